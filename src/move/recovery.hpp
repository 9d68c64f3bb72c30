// Getting out of the solids that a move starts in.
#pragma once

#include "collision/traps.hpp"

namespace foothold::detail {

/// The nearest free place that a box at `from` can get to from its deepest trap, or none if it is stuck.
std::optional<Vec> recover(const Obstacles& obstacles, const Trap& inside, Vec from, Chains chains);

/// Where the box is clear of a crate that is sunk in its side. Box2D lets a fast crate sink into a wall, and
/// a box that followed it in would hold it there.
Vec backOffFromCrate(const Obstacles& obstacles, Vec from);

/// Where a rider is clear of the character under it, which moved second and has risen into it.
Vec riseOutOfHead(const Obstacles& obstacles, Vec at);

/// Whether the box is partway through a chain or a one-sided edge.
bool isCrossingChain(const Obstacles& obstacles, Vec at);

}  // namespace foothold::detail
