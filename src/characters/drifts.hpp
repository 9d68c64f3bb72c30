// A character that has jumped on a train or a lift goes on at that level's velocity. Near neighbours that go
// the same way, it makes that part of its move, its drift, while they ride. The rest of each one's move is
// then relative to the level, so they meet as they would on a level at rest.
#pragma once

#include "characters/actor.hpp"

namespace foothold::detail {

/// Sets `Actor::levelTravel` and `Actor::drift`. The actors are by rank, and their moves have started.
void findDrifts(const std::vector<Actor*>& actors);

/// For an actor alone in its island: has the step rerun if a character turns out near enough to drift with.
void lookForCompany(Actor& actor);

}  // namespace foothold::detail
