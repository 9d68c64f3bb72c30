#include "characters/drifts.hpp"

namespace foothold::detail {
namespace {

// Returns the gap within which a neighbour can meet an actor that drifts by `travel`, and asks for all the
// neighbours within it. Half a box allows for the two's own moves.
double watchReach(Actor& actor, Vec travel) {
  const double reach = largest(travel) + largest(actor.half);
  actor.surroundings.lookAt(actor.context->boundsToWorld(Bounds::around({0, 0}, actor.half).grown(reach)));
  return reach;
}

Vec uncarriedTravelOf(const Actor& actor) { return actor.move ? actor.move->travelOfLastLevel() : Vec{0, 0}; }

Vec driftOf(Actor& actor) {
  const Vec travel = uncarriedTravelOf(actor);
  Vec drift{0, 0};
  if (isZero(travel)) return drift;
  const double reach = watchReach(actor, travel);
  for (const Neighbour& neighbour : actor.neighbours()) {
    if (depthBetween(actor, *neighbour.box) <= -reach) continue;
    const Vec theirs = withoutNoise(actor.toOwn(Actor::of(neighbour).levelTravel));
    if (goSameWay(travel.x, theirs.x)) drift.x = travel.x;
    if (goSameWay(travel.y, theirs.y)) drift.y = travel.y;
  }
  return drift;
}

}  // namespace

void findDrifts(const std::vector<Actor*>& actors) {
  for (Actor* actor : actors) {
    if (!actor->canMove()) continue;
    actor->levelTravel = actor->carrier != nullptr
                             ? actor->carrier->levelTravel
                             : actor->toWorld(actor->move->carry() + actor->move->travelOfLastLevel());
  }
  for (Actor* actor : actors) {
    if (actor->canMove()) actor->drift = driftOf(*actor);
  }
}

void watchForNeighbours(Actor& actor) {
  if (const Vec travel = uncarriedTravelOf(actor); !isZero(travel)) watchReach(actor, travel);
}

}  // namespace foothold::detail
