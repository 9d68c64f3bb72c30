// Finds the pieces that lie in a path. A convex piece can be in the way in two ways only: it has a vertex in
// the area that the box sweeps, or one of its faces crosses that area and so crosses a leading corner's ray.
#pragma once

#include "sweep/impact.hpp"
#include "sweep/surroundings.hpp"

namespace foothold::detail {

struct Segment {
  Vec from;
  Vec to;

  bool isNear(const Piece& piece, Vec half) const {
    return Bounds{from, from}.including(to).overlaps(piece.bounds(half));
  }
};

/// Casts one ray from a box whose centre is in `centres`, and visits every piece that it hits. This is the
/// only place where the two ways of casting differ.
template <class Visit>
void castRay(Surroundings& surroundings, const Bounds& centres, const Segment& segment, Visit&& visit) {
  const Setting& setting = surroundings.setting();
  Ray ray{setting.pointToWorld(segment.from), setting.pointToWorld(segment.to)};
  float nearest = 1;
  const auto report = [&](const Piece& piece, const box2d::RayHit& hit) {
    visit(piece, hit);
    if (hit.fraction > nearest) return;
    nearest = hit.fraction;
    ray = {ray.from, ray.to, true, hit.point, hit.normal};
  };
  const auto isTarget = [&](const Piece& piece) {
    return piece.source.role != Role::sensor && segment.isNear(piece, setting.half);
  };

  if (setting.config.rayCasting == RayCasting::world) {
    box2d::castRay(setting.world, ray.from, ray.to, [&](Shape shape, const box2d::RayHit& hit) {
      surroundings.forEach(centres, [&](const Piece& piece) {
        if (same(piece.source.part.shape, shape) && isTarget(piece)) report(piece, hit);
      });
    });
  } else {
    surroundings.forEach(centres, [&](const Piece& piece) {
      if (!isTarget(piece)) return;
      if (const auto hit = box2d::castRayAt(piece.source.part, ray.from, ray.to)) report(piece, *hit);
    });
  }
  if (setting.options.onRay) setting.options.onRay(ray);
}

/// The rays of one sweep. Each is cast only once there is a piece that it could find.
class CornerRays {
 public:
  CornerRays(Surroundings& surroundings, const Path& path) : surroundings_(surroundings), path_(path) {}

  bool find(const Piece& piece);

 private:
  bool hasVertexInPath(const Piece& piece) const;
  void castTowards(const Piece& piece, std::size_t cornerIndex);

  Surroundings& surroundings_;
  const Path& path_;
  std::array<bool, 4> cast_{};
};

}  // namespace foothold::detail
