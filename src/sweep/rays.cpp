#include "sweep/rays.hpp"

namespace foothold::detail {

namespace {

// A ray with both ends in front of one of a piece's faces cannot hit it.
bool staysInFront(const Segment& ray, const Piece& piece, Vec half) {
  for (std::size_t i = 0; i < piece.slantCount; ++i) {
    const Plane& plane = piece.slants[i];
    if (std::min(plane.gapAt(ray.from), plane.gapAt(ray.to)) + dot(absolute(plane.normal), half) > 0)
      return true;
  }
  return false;
}

}  // namespace

bool CornerRays::find(const Piece& piece) {
  piece.found = piece.found || hasVertexInPath(piece);
  for (std::size_t corner = 0; corner < cast_.size() && !piece.found; ++corner) castTowards(piece, corner);
  return piece.found;
}

// This also catches what rays leak through: the joints of chains and the seams between tiles.
bool CornerRays::hasVertexInPath(const Piece& piece) const {
  const Setting& setting = surroundings_.setting();
  const Bounds centres = path_.bounds().grown(setting.tolerances.skin + setting.tolerances.slop);
  const Bounds swept{centres.low - setting.half, centres.high + setting.half};
  for (std::size_t i = 0; i < piece.vertexCount; ++i) {
    if (swept.contains(piece.vertices[i])) return true;
  }
  return false;
}

// A ray parallel to the path would see a shallow slope only once the skin was used up. This one is aimed
// from a skin inside the corner to a skin outside where the corner will end.
void CornerRays::castTowards(const Piece& piece, std::size_t cornerIndex) {
  constexpr std::array<Vec, 4> corners{{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
  const Vec corner = corners[cornerIndex];
  const bool leads = corner.x * path_.direction.x > 0 || corner.y * path_.direction.y > 0;
  if (!leads || cast_[cornerIndex]) return;
  const Setting& setting = surroundings_.setting();
  const Vec tip{corner.x * setting.half.x, corner.y * setting.half.y};
  const Vec inset = corner * setting.tolerances.skin;
  const Segment ray{path_.from + tip - inset, path_.end() + tip + inset};
  if (!ray.isNear(piece, setting.half) || staysInFront(ray, piece, setting.half)) return;
  cast_[cornerIndex] = true;
  castRay(surroundings_, path_.bounds(), ray,
          [](const Piece& hit, const box2d::RayHit&) { hit.found = true; });
}

}  // namespace foothold::detail
