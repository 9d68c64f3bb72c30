#include "controller/visits.hpp"

namespace foothold::detail {
namespace {

// A tracker is not told the length of a step, so it allows for the longest that a game would take.
constexpr double longestStepInSeconds = 0.1;

// A shape that has jumped by more than a quarter of its width is taken for a new one, unless the character
// has jumped with it, as both do when the world's origin is shifted.
bool isInSamePlace(const Visit& earlier, const Visit& visit) {
  const double leeway = visit.size / 2 + std::max(earlier.travel, visit.travel);
  const Vec moved = widen(visit.place) - widen(earlier.place);
  const Vec movedPastCharacter = widen(visit.placeFromCharacter) - widen(earlier.placeFromCharacter);
  const Vec characterMoved = moved - movedPastCharacter;
  const double stride = earlier.characterTravel + visit.characterTravel;
  return largest(moved) <= leeway ||
         largest(movedPastCharacter) <= leeway + (largest(characterMoved) > 2 * stride ? stride : 0);
}

}  // namespace

double furthestTravelOf(Body body, Vec point) {
  return largest(box2d::velocityAt(body, point)) * longestStepInSeconds;
}

Visit visitTo(Shape shape, const Visitor& visitor) {
  Visit visit{shape};
  if (!box2d::reusesHandles) return visit;
  const Bounds bounds = box2d::boundsOf(shape);
  visit.body = box2d::bodyOf(shape);
  visit.place = narrow(bounds.centre());
  visit.placeFromCharacter = narrow(bounds.centre() - visitor.position);
  visit.size = static_cast<float>(std::min(bounds.half().x, bounds.half().y));
  visit.travel = static_cast<float>(furthestTravelOf(visit.body, bounds.centre()));
  visit.characterTravel = static_cast<float>(largest(visitor.displacement));
  visit.isSensor = box2d::isSensor(shape);
  return visit;
}

const Visit* findEarlier(Span<const Visit> earlier, const Visit& visit) {
  const Visit* const found = std::find_if(earlier.begin(), earlier.end(),
                                          [&](const Visit& each) { return same(each.shape, visit.shape); });
  const bool isSame = found != earlier.end() && same(found->body, visit.body) &&
                      found->isSensor == visit.isSensor && found->character == visit.character &&
                      (visit.character || isInSamePlace(*found, visit));
  return isSame ? found : nullptr;
}

bool stillExists(const Visit& earlier, const Visitor& visitor) {
  if (!box2d::survives(visitor.world, earlier.shape, earlier.body, widen(earlier.place))) return false;
  if (earlier.character) return true;
  const Visit now = visitTo(earlier.shape, visitor);
  // Only an exact twin at the same address can pass for a shape that was teleported.
  const bool isTwin = std::abs(now.size - earlier.size) <=
                      axisNoise * (now.size + largest(widen(now.place)) + largest(widen(earlier.place)));
  return same(now.body, earlier.body) && now.isSensor == earlier.isSensor &&
         (isTwin || isInSamePlace(earlier, now));
}

bool isLeft(const Visit& earlier, Span<const Visit> latest, const Visitor& visitor) {
  const auto isSame = [&](const Visit& each) { return same(each.shape, earlier.shape); };
  return std::none_of(latest.begin(), latest.end(), isSame) && stillExists(earlier, visitor);
}

SensorEvents Visits::replace(SensorTracker& tracker, const Visitor& visitor, const SensorList& touched) {
  SensorEvents events;
  SensorTracker next;
  next.world_ = box2d::keyOf(visitor.world);
  const Span<const Visit> earlier{tracker.visits_.begin(),
                                  tracker.world_ == next.world_ ? tracker.visits_.size() : 0};
  for (const Shape shape : touched) {
    if (!box2d::exists(shape)) continue;
    const Visit visit = visitTo(shape, visitor);
    if (findEarlier(earlier, visit) == nullptr) events.entered.add(shape);
    next.visits_.add(visit);
  }
  for (const Visit& visit : earlier) {
    if (isLeft(visit, {next.visits_.begin(), next.visits_.size()}, visitor)) events.exited.add(visit.shape);
  }
  tracker = next;
  return events;
}

}  // namespace foothold::detail
