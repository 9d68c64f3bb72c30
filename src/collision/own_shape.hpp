// The shape that `fitShape` gives a character's body.
#pragma once

#include "box2d/access.hpp"

namespace foothold::detail {

/// Counter-clockwise, in the body's own frame. `centre` is from the body's origin, in the world's axes.
inline box2d::Quad cornersOfBox(Body body, Vec centre, Vec up, Vec half) {
  const Rotation toBody = box2d::poseOf(body).rotation.inverse();
  const auto corner = [&](double x, double y) {
    return narrow(toBody(centre + tangentOf(up) * (x * half.x) + up * (y * half.y)));
  };
  return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
}

}  // namespace foothold::detail
