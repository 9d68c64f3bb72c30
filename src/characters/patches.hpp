// The first part of a step: one query of the world for each few metres of characters. It gathers the level
// for all of them, and proves which of their bodies still exist.
#pragma once

#include "characters/turn.hpp"
#include "collision/surroundings.hpp"

namespace foothold::detail {

struct Patch {
  box2d::World world;
  Bounds area;
  /// Of `Islands::order`.
  Range members;
  /// Whose list holds its parts.
  Index job;
  Range parts;
  /// Whether it has a dynamic body or a character that moves by itself, which moves and touches see
  /// differently.
  bool hasLooseBodies;
};

/// Groups the members by where they are expected.
void layPatches(const Store& store, Workspace& work);

/// Gathers a patch into a job's list, and starts the turn of each member that is found there.
void gatherPatch(const Store& store, Workspace& work, Index patch, Index job, float dt);

/// Starts the turns of the rest, which the game has moved, disabled or destroyed.
void findStrays(Store& store, Workspace& work);

/// Whether a shape that Box2D has reported is a member's, and so no part of the level. Its sensors are.
bool isMemberShape(const Member* member, Shape shape);

}  // namespace foothold::detail
