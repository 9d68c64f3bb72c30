#include "collision/surroundings.hpp"

namespace foothold::detail {

void Neighbour::build(const Context& context, Obstacle& obstacle) const {
  const b2Vec2 half = narrow(box->half);
  const box2d::Quad corners{{{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}}};
  const box2d::Quad normals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const Outline outline{corners.data(), normals.data(), corners.size(), 0, false};
  const Rotation toLocal = context.frame.rotation.inverse();
  const Pose pose{context.frame.toLocal(box->pose.position), toLocal.after(box->pose.rotation)};
  obstacle.place(outline, pose, context.half, 0);
  obstacle.addSlants(outline, pose.rotation, context.half);
  const bool moves = context.worldStep > 0 && !isZero(box->moved);
  obstacle.info = {{box->shape, 0},
                   box->body,
                   role,
                   Mobility::neighbour,
                   Timing::always,
                   moves,
                   surfaceSpeed,
                   facing,
                   narrow(toLocal(box->carried)),
                   {moves ? toLocal(box->moved) : Vec{0, 0}, {0, 0}, {1, 0}}};
  obstacle.isKept = false;
}

}  // namespace foothold::detail
