// A character that has jumped from a train or a lift goes on at that level's velocity. Near neighbours that
// go the same way, it makes the level's share of its move (its drift) early, in the ride phase. The rest of
// every move is then relative to the level, so the characters meet as they would on a level at rest.
#pragma once

#include "characters/actor.hpp"

namespace foothold::detail {

/// Sets `Actor::levelTravel` and `Actor::drift`. The actors are by rank, and their moves have started.
void findDrifts(const std::vector<Actor*>& actors);

/// For an actor alone in its island: has the step rerun if a character turns out near enough to drift with.
void watchForNeighbours(Actor& actor);

}  // namespace foothold::detail
