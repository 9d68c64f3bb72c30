#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

/// Whether the box is coming through a chain from behind, in which case the chain lets it.
enum class Chains { solid, beingCrossed };

/// A quick look, which spares most moves the rest of recovery.
inline bool overlapsAnything(Traveller& box) {
  bool overlaps = false;
  box.surroundings.forEach({box.at, box.at}, [&](const Piece& piece) {
    overlaps = overlaps || overlapDeeperThan(box.tolerances().slop, piece, box.at, box.setting.half);
  });
  return overlaps;
}

/// Moves a box that is inside solids out by the shortest free way. Returns false if it is stuck.
bool recover(Traveller& box, Chains chains);

/// Steps back from a crate that is sunk in the box's side. Box2D lets a fast crate sink into a wall, and a
/// box that followed it in would hold it there.
void backOffFromCrate(Traveller& box);

/// Whether the box is partway through a chain or a one-sided edge.
bool isCrossingChain(Traveller& box);

}  // namespace foothold::detail
