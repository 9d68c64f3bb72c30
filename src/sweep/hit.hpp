#pragma once

#include "math/maybe.hpp"
#include "sweep/impact.hpp"
#include "sweep/setting.hpp"

namespace foothold::detail {

/// A surface that the box has met. It stays good while the box slides along that surface.
struct Hit {
  Source source;
  Vec normal;
  /// Along the path, to where the box is flush.
  double distance;
  /// Along the normal, at the start of the path. Negative if the box was sunk in.
  double gap;
  /// How far back along the path it would have been flush, if so.
  double sunk;
  /// The plane's offset along the normal.
  double level;
  double radius;
  Interval face;
  Interval foot;

  static Hit on(const Piece& piece, const Impact& impact, const Setting& setting) {
    const double slop = setting.tolerances.slop;
    return {piece.source,
            impact.normal,
            impact.distance,
            impact.gap,
            impact.sunk,
            piece.extentAlong(impact.normal),
            piece.radius,
            faceOf(piece, impact.normal, slop),
            footOf(setting.half, impact.normal, slop)};
  }

  Vec pointInPlane(double along) const { return normal * level + tangentOf(normal) * along; }

  /// The point of contact nearest to the middle of the box's side.
  Vec pointAt(Vec centre) const {
    const double middle = dot(tangentOf(normal), centre) + (foot.low + foot.high) / 2;
    return pointInPlane(std::clamp(middle, face.low, face.high));
  }

  /// How far the box can slide in `direction` before it runs off the end of this face.
  double runout(Vec centre, Vec direction) const {
    const double along = dot(tangentOf(normal), centre);
    const bool forward = dot(tangentOf(normal), direction) > 0;
    return std::max(0.0, forward ? face.high - (along + foot.low) : along + foot.high - face.low);
  }
};

}  // namespace foothold::detail
