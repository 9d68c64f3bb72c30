// The first part of a step: one broad-phase query for each cluster of characters, a few metres across. The
// query gathers the level for all of them, and proves which of their bodies still exist.
#pragma once

#include "characters/member_step.hpp"
#include "collision/surroundings.hpp"

namespace foothold::detail {

struct QueryCluster {
  box2d::World world;
  Bounds area;
  /// A range of `Islands::order`.
  Range members;
  /// The job whose `Job::parts` holds `parts`.
  Index job;
  Range parts;
  /// Whether the cluster has a dynamic body or a character outside this `Characters`. Touches see those
  /// differently from a move, so they need their own gather.
  bool hasLooseBodies;
};

/// Groups the members into clusters, by `Member::predictedBounds`.
void formClusters(const Store& store, Workspace& work);

/// Gathers a cluster into a job's list, and starts the step of each member that is found there.
void gatherCluster(const Store& store, Workspace& work, Index cluster, Index job, float dt);

/// Looks for the bodies that no cluster's query found, which the game has moved, disabled or destroyed.
/// Starts the step of each member whose body still exists.
void findUnreportedBodies(Store& store, Workspace& work);

/// Whether a shape that Box2D has reported stands for a member, and so is no part of the level. The game's
/// own sensors on a member's body do count as level.
bool isMemberShape(const Member* member, Shape shape);

}  // namespace foothold::detail
