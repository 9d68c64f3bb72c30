// Where things are, and how they move.
#pragma once

#include "geometry/trigonometry.hpp"

namespace foothold::detail {

struct Rotation {
  double cosine;
  double sine;

  static Rotation by(double angle) {
    const Vec direction = directionAt(angle);
    return {direction.x, direction.y};
  }
  double angle() const { return angleOf({cosine, sine}); }
  Vec operator()(Vec v) const { return {cosine * v.x - sine * v.y, sine * v.x + cosine * v.y}; }
  Rotation after(Rotation first) const {
    const Vec turned = (*this)({first.cosine, first.sine});
    return {turned.x, turned.y};
  }
  Rotation inverse() const { return {cosine, -sine}; }
  /// Half the size of the upright box round a box of half-size `half` that has been turned.
  Vec halfAround(Vec half) const {
    const Vec axis = absolute({cosine, sine});
    return {dot(axis, half), dot({axis.y, axis.x}, half)};
  }
};

struct Pose {
  Vec position;
  Rotation rotation;

  Vec operator()(Vec point) const { return position + rotation(point); }
  Vec toLocal(Vec point) const { return rotation.inverse()(point - position); }
};

/// How a rigid body moves in one step.
struct Motion {
  Vec translation;
  Vec pivot;
  Rotation turn;

  static Motion none() { return {{0, 0}, {0, 0}, {1, 0}}; }
  bool isStill() const { return isZero(translation) && turn.sine == 0; }
  Pose after(const Pose& pose) const {
    return {pose.position + of(pose.position), turn.after(pose.rotation)};
  }
  /// How far a point would go if it kept its velocity. `of` follows the arc, which on a fast wheel bends
  /// inward.
  Vec straightFrom(Vec point) const { return translation - tangentOf(point - pivot) * turn.sine; }
  Vec of(Vec point) const { return translation + (turn(point - pivot) - (point - pivot)); }
};

}  // namespace foothold::detail
