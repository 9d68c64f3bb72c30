// Depenetration: getting the box out of the solids that it starts a move in.
#pragma once

#include "collision/traps.hpp"

namespace foothold::detail {

/// The nearest free place that a box at `from` can reach from `inside`, the solid that it is deepest in. None
/// if the box is stuck.
std::optional<Vec> recover(const Obstacles& obstacles, const Trap& inside, Vec from, Chains chains);

/// Moves the box sideways out of a crate that has penetrated it. Box2D lets a fast crate sink into a wall,
/// and a box that followed the crate in would pin it there.
Vec backOffFromCrate(const Obstacles& obstacles, Vec from);

/// Lifts a rider out of the character under it. That character moved after the rider, and rose into it.
Vec riseOutOfHead(const Obstacles& obstacles, Vec at);

/// Whether the box is partway through a chain or a one-sided edge.
bool isCrossingChain(const Obstacles& obstacles, Vec at);

}  // namespace foothold::detail
