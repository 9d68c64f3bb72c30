#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

/// Whether the box is coming through a chain from behind, in which case the chain lets it.
enum class Chains { solid, beingCrossed };

/// Moves a box that is inside solids out by the shortest free way. Returns false if it is stuck.
bool recover(Traveller& box, Chains chains);

/// Steps back from a crate that is sunk in the box's side. Box2D lets a fast crate sink into a wall, and a
/// box that followed it in would hold it there.
void backOffFromCrate(Traveller& box);

/// Whether the box is partway through a chain or a one-sided edge.
bool isCrossingChain(Traveller& box);

}  // namespace foothold::detail
