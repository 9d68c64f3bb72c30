#include "sweep/piece.hpp"

#include "box2d/access.hpp"

namespace foothold::detail {

PieceOrder::PieceOrder(const Piece& piece) : key(), part(piece.source.part) {
  const Source& source = piece.source;
  double outline = piece.radius;
  for (std::size_t i = 0; i < piece.vertexCount; ++i) outline += dot(piece.vertices[i], {1, pi});
  const double kind = 8 * static_cast<double>(source.role) + static_cast<double>(source.mobility);
  const Vec travel = source.motion.of({0, 0});
  key = {kind,    piece.reach.low.x, piece.reach.low.y, piece.reach.high.x, piece.reach.high.y,
         outline, travel.x,          travel.y,          source.surfaceSpeed};
}

bool PieceOrder::operator<(const PieceOrder& other) const {
  return key != other.key ? key < other.key : box2d::precedes(part.shape, other.part.shape);
}

}  // namespace foothold::detail
