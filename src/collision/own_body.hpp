// What a character's own body says about the things that it meets.
#pragma once

#include <foothold/config.hpp>

#include "box2d/access.hpp"

namespace foothold::detail {

inline box2d::Filter filterOf(const Config& config) {
  return {config.category, config.collisionMask, config.group};
}

struct OwnBody {
  /// The solid shape that stands for the box, if there is one.
  Shape shape{};
  /// That shape's.
  box2d::Filter filter = box2d::usualFilter;
  bool hasJoints = false;
  bool hasContactFilter = false;

  static OwnBody of(Body body, Shape shape, const box2d::Filter& filter) {
    return {shape, filter, box2d::hasJoints(body),
            !same(shape, Shape{}) && box2d::hasContactFilter(box2d::worldOf(body))};
  }

  static OwnBody of(Body body, Shape shape) {
    return of(body, shape, same(shape, Shape{}) ? box2d::usualFilter : box2d::filterOf(shape));
  }

  bool isSolid() const { return !same(shape, Shape{}); }

  /// With each field of the filter that the settings do not leave at its default.
  OwnBody under(const Config& config) const {
    OwnBody own = *this;
    if (config.category != box2d::usualFilter.category) own.filter.category = config.category;
    if (config.collisionMask != box2d::usualFilter.mask) own.filter.mask = config.collisionMask;
    if (config.group != box2d::usualFilter.group) own.filter.group = config.group;
    return own;
  }
};

/// Of a body's solid shapes, the one that was fitted to the box, or else the one most like it: the torso, and
/// not the feet or a weapon. `box` is its bounds in the world. Null if there is none.
Shape mainShapeOf(Body body, const Bounds& box);

}  // namespace foothold::detail
