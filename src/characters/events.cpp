#include "characters/events.hpp"

#include <tuple>

#include "controller/touches.hpp"
#include "controller/visits.hpp"

namespace foothold::detail {
namespace {

// A sort key that puts the move's contacts before every `Graze::when`.
constexpr double whenOfContacts = -100;

Event eventOf(EventKind kind, CharacterId character, const Touch& touch) {
  return {kind,       character,   touch.shape,  touch.character,
          touch.side, touch.point, touch.normal, touch.closingSpeed};
}

Event landingOf(const Actor& actor, const Touch& ground) {
  Event landing = eventOf(EventKind::landed, actor.member().id, ground);
  // The motor's speeds are by the character's own clock.
  const float clockRate = actor.hasMotor() ? actor.character->timeScale : 1;
  landing.speed = actor.character->result().events.landingSpeed * clockRate;
  return landing;
}

// The closing speed uses both characters' velocities from before the collision, which may have stopped both.
Touch touchWith(const Actor& actor, Contact contact, const Actor* neighbour) {
  if (neighbour != nullptr) contact.velocity = narrow(neighbour->approachVelocity());
  Touch touch = touchOf(contact, actor.approachVelocity());
  if (neighbour != nullptr) touch.character = neighbour->member().id;
  return touch;
}

Visit visitToMember(const Member& member, Vec place) {
  return {member.attachment.shape, member.attachment.body, member.id, narrow(place)};
}

// Box2D 2.4 reuses handles, so a visit records enough to tell a shape from a new one at the same address.
// Static solids are seldom replaced in play, and skip that cost.
Visit visitToLevel(Shape shape, bool isEntered, const Visitor& visitor) {
  if (!box2d::reusesHandles) return {shape};
  const bool isWall =
      !isEntered && !box2d::isSensor(shape) && box2d::typeOf(box2d::bodyOf(shape)) == box2d::BodyType::fixed;
  return isWall ? Visit{shape} : visitTo(shape, visitor);
}

// A stomp on a pass-through character is no landing, so `applyGround` does not see it. Record the level's
// upward speed under that character here.
void noteStompBase(Actor& actor, const Actor& under) {
  MotorMemory& memory = MotorAccess::memoryOf(actor.character->motor());
  if (actor.context->dt > 0)
    memory.jump.stompBaseSpeed =
        static_cast<float>(actor.toOwn(under.carried).y / actor.context->dt / memory.timeScale);
}

// While the box is inside something, it keeps the side that met it. Otherwise a jump out of an enemy would
// count as a stomp.
Side sideThatMet(const Touch& touch, const Visit* earlier) {
  return earlier != nullptr && earlier->isEntered ? earlier->side : touch.side;
}

}  // namespace

void EventLists::clear() {
  touches.clear();
  visits.clear();
  events.clear();
}

void EventLists::begin(MemberStep& memberStep) const {
  memberStep.touches.first = static_cast<Index>(touches.size());
  memberStep.visits.first = static_cast<Index>(visits.size());
  memberStep.events.first = static_cast<Index>(events.size());
}

void EventLists::end(MemberStep& memberStep) const {
  memberStep.touches.count = static_cast<Index>(touches.size()) - memberStep.touches.first;
  memberStep.visits.count = static_cast<Index>(visits.size()) - memberStep.visits.first;
  memberStep.events.count = static_cast<Index>(events.size()) - memberStep.events.first;
}

void EventLists::add(const Store& store, Actor& actor) {
  begin(*actor.memberStep);
  if (!actor.move) {
    const Span<const Visit> unchanged = actor.member().visits.in(store.visits);
    visits.insert(visits.end(), unchanged.begin(), unchanged.end());
    return end(*actor.memberStep);
  }
  const MotorResult& result = actor.character->result();
  found_.clear();
  for (const Contact& contact : result.move.contacts) {
    const Actor* const neighbour = actor.neighbourWith(contact.shape);
    found_.push_back({touchWith(actor, contact, neighbour),
                      whenOfContacts + static_cast<double>(found_.size()), false, neighbour});
  }
  findInLevel(actor);
  findAmongNeighbours(actor);
  keepFirstOfEachShape();
  const Member& member = actor.member();
  const Span<const Visit> earlier = lastVisitsOf(store, member, *actor.memberStep);
  addTouchEvents(store, actor, earlier);
  addLeftEvents(store, member, *actor.memberStep, earlier);
  end(*actor.memberStep);
}

void EventLists::addLeftOut(const Store& store, Index member, MemberStep& memberStep) {
  begin(memberStep);
  entered_.clear();
  if (memberStep.presence == Presence::disabled)
    addLeftEvents(store, store.members[member], memberStep,
                  lastVisitsOf(store, store.members[member], memberStep));
  end(memberStep);
}

void EventLists::findInLevel(Actor& actor) {
  Context& context = *actor.context;
  const MotorResult& result = actor.character->result();
  const Stretch stretch{{0, 0}, actor.move->at()};
  const auto add = [&](const Obstacle& obstacle, const Graze& graze) {
    // Trust the move's sensor list (`when` < 0), which follows the real path, unless that list overflowed.
    const bool isEntered = obstacle.info.role == Role::sensor && graze.isInside &&
                           (graze.when < 0 || result.move.sensors.truncated());
    found_.push_back({touchOf(contactOf(context, obstacle, graze), actor.approachVelocity()), graze.when,
                      isEntered, nullptr});
  };
  const Bounds region = grazedRegion(context, stretch);
  const double stray = furthestStray(context, result.wanted);
  const QueryCluster& cluster = actor.cluster();
  if (!cluster.hasLooseBodies && actor.move->nearby().covers(region) &&
      cluster.area.contains(actor.surroundings.looked))
    return forEachGraze(actor.move->nearby(), stretch, result.move, stray, add);
  context.wantsAllBodies = true;
  forEachGraze(LocalNeighbourhood{context, region}, stretch, result.move, stray, add);
}

void EventLists::findAmongNeighbours(Actor& actor) {
  const Context& context = *actor.context;
  const Stretch stretch{{0, 0}, actor.move->at()};
  const Bounds region = grazedRegion(context, stretch);
  MoveResult& result = Store::resultOf(*actor.character).move;
  for (const Neighbour& neighbour : actor.neighbours()) {
    const Actor& other = Actor::of(neighbour);
    const auto isThisOne = [&](const Contact& contact) { return same(contact.shape, other.shape); };
    if (!neighbour.reachFor(context).swept(-actor.toOwn(other.moved)).overlaps(region) ||
        std::any_of(result.contacts.begin(), result.contacts.end(), isThisOne))
      continue;
    CharacterBox atStart = other;  // NOLINT(cppcoreguidelines-slicing): only the box is wanted
    if (context.worldStep > 0) atStart.pose.position += -other.moved;
    Neighbour seen = neighbour;
    seen.box = &atStart;
    Obstacle obstacle;
    seen.build(context, obstacle);
    const auto graze = grazeOn(context, obstacle, stretch, false);
    if (!graze) continue;
    const Contact contact{other.shape,
                          context.pointToWorld(graze->point),
                          context.directionToWorld(graze->normal),
                          {0, 0},
                          sideFacing(context, graze->normal)};
    const bool isEntered = neighbour.role == Role::sensor && graze->isInside;
    found_.push_back({touchWith(actor, contact, &other), graze->when, isEntered, &other});
    if (isEntered) result.sensors.add(other.shape);
    if (contact.side == Side::below && neighbour.role == Role::sensor) noteStompBase(actor, other);
  }
}

// Also sorts the touches in the order met. Ties go by position, so the broad phase's order cannot matter.
void EventLists::keepFirstOfEachShape() {
  const auto isEarlier = [](const Found& a, const Found& b) {
    const auto keyOf = [](const Found& each) {
      return std::tuple{each.touch.point.x, each.touch.point.y, each.touch.normal.x, each.touch.normal.y};
    };
    if (a.when != b.when) return a.when < b.when;
    return keyOf(a) != keyOf(b) ? keyOf(a) < keyOf(b) : box2d::precedes(a.touch.shape, b.touch.shape);
  };
  if (!std::is_sorted(found_.begin(), found_.end(), isEarlier))
    std::sort(found_.begin(), found_.end(), isEarlier);
  auto kept = found_.begin();
  for (const Found& found : found_) {
    const auto isSame = [&](const Found& earlier) { return same(earlier.touch.shape, found.touch.shape); };
    if (std::none_of(found_.begin(), kept, isSame)) *kept++ = found;
  }
  found_.erase(kept, found_.end());
}

Span<const Visit> EventLists::lastVisitsOf(const Store& store, const Member& member,
                                           const MemberStep& memberStep) {
  if (!member.wasLoaded) return member.visits.in(store.visits);
  const Visitor visitor{member.attachment.world, memberStep.position, widen(memberStep.displacement)};
  const Vec half = widen(store.characterAt(member.id.index).controller().config().halfExtents);
  recalled_.clear();
  for (const SavedTouch& touch : store.loadedTouches[member.id.index]) {
    const Shape shape =
        findTouchedShape(touch, {recalled_.data(), recalled_.size()}, visitor, 2 * largest(half));
    if (same(shape, Shape{})) continue;
    const Member* const owner = store.memberOf(box2d::bodyOf(shape), visitor.world);
    Visit& visit = recalled_.emplace_back(owner != nullptr && same(owner->attachment.shape, shape)
                                              ? visitToMember(*owner, widen(touch.centre))
                                              : visitToLevel(shape, touch.isEntered, visitor));
    visit.isEntered = touch.isEntered;
    visit.side = touch.side;
  }
  return {recalled_.data(), recalled_.size()};
}

void EventLists::addTouchEvents(const Store& store, const Actor& actor, Span<const Visit> earlierVisits) {
  const Member& member = actor.member();
  const MotorResult& result = actor.character->result();
  const Visitor visitor{actor.context->world, actor.memberStep->position, actor.moved};
  const bool conditionHasChanged = result.move.condition != actor.before().last.condition;
  const EventKind trouble = result.move.condition == Condition::stuck ? EventKind::stuck : EventKind::crushed;
  Event troubleEvent{trouble, member.id, result.move.crush.pusher, {}};
  entered_.clear();
  for (Found& found : found_) {
    Touch& touch = found.touch;
    Visit visit = found.neighbour != nullptr
                      ? visitToMember(found.neighbour->member(), found.neighbour->pose.position)
                      : visitToLevel(touch.shape, found.isEntered, visitor);
    visit.isEntered = found.isEntered;
    const Visit* const earlier = findEarlier(earlierVisits, visit);
    touch.began = earlier == nullptr;
    touch.side = sideThatMet(touch, earlier);
    visit.side = touch.side;
    // A sensor on a character's body, such as its weak spot.
    if (found.neighbour == nullptr && box2d::isSensor(touch.shape)) {
      if (const Member* const owner = store.memberOf(box2d::bodyOf(touch.shape), visitor.world))
        touch.character = owner->id;
    }
    touches.push_back(touch);
    visits.push_back(visit);
    if (visit.isEntered) entered_.push_back(visit);
    if (result.events.landed && same(touch.shape, result.move.ground.shape))
      events.push_back(landingOf(actor, touch));
    if (touch.began) events.push_back(eventOf(EventKind::touched, member.id, touch));
    if (visit.isEntered && (touch.began || !earlier->isEntered))
      events.push_back(eventOf(EventKind::entered, member.id, touch));
    if (same(touch.shape, troubleEvent.shape)) troubleEvent = eventOf(trouble, member.id, touch);
  }
  if (conditionHasChanged && result.move.condition != Condition::free) events.push_back(troubleEvent);
}

void EventLists::addLeftEvents(const Store& store, const Member& member, const MemberStep& memberStep,
                               Span<const Visit> earlierVisits) {
  const Visitor visitor{member.attachment.world, memberStep.position, widen(memberStep.displacement)};
  for (const Visit& visit : earlierVisits) {
    if (!visit.isEntered || !isLeft(visit, {entered_.data(), entered_.size()}, visitor)) continue;
    const Member* const owner = store.memberOf(box2d::bodyOf(visit.shape), visitor.world);
    if (!visit.character || (owner != nullptr && owner->id == visit.character))
      events.push_back(
          {EventKind::left, member.id, visit.shape, owner != nullptr ? owner->id : CharacterId{}});
  }
}

}  // namespace foothold::detail
