#include "navigation/graph.hpp"

#include <utility>

#include "text/fields.hpp"

namespace foothold::detail {
namespace {

using ability::Button;

constexpr unsigned bitOf(Button button) { return 1U << static_cast<unsigned>(button); }

double standingHalfHeightOf(const Motor& motor, const Controller2D& controller) {
  const MotorMemory& memory = MotorAccess::memoryOf(motor);
  return memory.isCrouched() ? memory.size.standingHalfHeight : controller.config().halfExtents.y;
}

}  // namespace

Gait::Gait(const Motor& motor, const Controller2D& controller, float itsDt)
    : feel(motor.config()),
      axes{controller.right(), controller.up()},
      dt(itsDt),
      size{2 * controller.config().halfExtents.x, 2 * standingHalfHeightOf(motor, controller)},
      offset(widen(controller.config().offset) + Vec{0, size.y / 2 - controller.config().halfExtents.y}),
      skin(controller.config().skinWidth),
      stepHeight(controller.config().stepHeight),
      stride(feel.runSpeed * dt),
      longestJump(size.x +
                  feel.runSpeed *
                      (feel.coyoteTime + 2.0 * feel.timeToApex * (1 + std::min(feel.airJumps, 3))) +
                  feel.dashSpeed * feel.dashTime) {}

double Gait::speedOn(PlaceKind kind) const {
  if (kind == PlaceKind::ladder) return feel.climbSpeed;
  if (kind == PlaceKind::wall) return feel.wallSlideSpeed;
  return kind == PlaceKind::water ? feel.swimSpeed : feel.runSpeed;
}

// The least push of a stick is a tenth, so that much of a step is as near as a character can be steered.
double Gait::leewayOn(PlaceKind kind) const {
  if (kind == PlaceKind::water) return size.x / 3;
  return skin + speedOn(kind) * dt * (kind == PlaceKind::wall ? 0.5 : 0.1);
}

std::uint64_t hashOfSettings(const Motor& motor, const Controller2D& controller) {
  const Config& box = controller.config();
  std::uint64_t hash = MotorAccess::memoryOf(motor).roster.off;
  const auto mix = [&](auto value) { hash = mixed(hash, bitsOf(static_cast<double>(value))); };
  forEachField(motor.config(), [&](const char* /*name*/, auto field) { mix(motor.config().*field); });
  for (const float value : {box.halfExtents.x, box.skinWidth, box.up.x + 0.0f, box.up.y + 0.0f,
                            box.maxClimbAngle, box.stepHeight, box.cornerCorrection})
    mix(value);
  mix(standingHalfHeightOf(motor, controller));
  for (const int value : {static_cast<int>(box.mode), static_cast<int>(box.slopeSpeed),
                          static_cast<int>(box.rightSide), box.stickToGround ? 1 : 0})
    mix(value);
  hash = mixed(mixed(hash, box.collisionMask), box.oneWayMask);
  if (!MotorAccess::hasGameAbilities(motor)) return hash;
  MotorAccess::forEachAbility(motor, [&](const auto& ability, AbilitySet bit) {
    for (const char* letter = ability.name; (bit & BuiltIns::all) == 0 && *letter != 0; ++letter)
      mix(static_cast<unsigned char>(*letter));
  });
  return hash;
}

std::optional<PlaceKind> placeKindOf(const Motor& motor) {
  const MotorMemory& memory = MotorAccess::memoryOf(motor);
  if (memory.shown == MotorState::dashing || (memory.shown == MotorState::custom && runningMode(motor) != 0))
    return std::nullopt;
  if (memory.stance == Stance::ground) return PlaceKind::ground;
  if (memory.stance == Stance::ladder) return PlaceKind::ladder;
  if (memory.stance == Stance::ledge) return PlaceKind::ledge;
  if (memory.stance == Stance::water) return PlaceKind::water;
  const bool canUseWall = motor.config().wallJumpSpeed > 0 || motor.config().wallClimbSpeed > 0;
  return memory.shown == MotorState::wallSliding && canUseWall ? std::optional{PlaceKind::wall}
                                                               : std::nullopt;
}

Vec NavPlace::at(double along) const {
  const auto after = std::partition_point(points.begin(), points.end(),
                                          [&](Vec point) { return alongOf(kind, point) < along; });
  if (after == points.begin() || after == points.end())
    return after == points.begin() ? points.front() : points.back();
  const Vec before = *(after - 1);
  return before + (*after - before) * ((along - alongOf(kind, before)) / alongOf(kind, *after - before));
}

Bounds NavPlace::bounds() const {
  Bounds all{points.front(), points.front()};
  for (const Vec point : points) all = all.including(point);
  return all;
}

double NavLink::cost() const {
  if (strokes.empty()) return seconds;
  constexpr double feat = 0.2;
  const double stop = joinTick == 0 ? feat : 0;
  const bool isShowy = kind == LinkKind::wallJump || kind == LinkKind::dash || kind == LinkKind::ability;
  return seconds + feat + stop + (isShowy ? 2 * feat : 0) + period / 2;
}

MotorInput inputOf(const Stroke& stroke) {
  const auto has = [&](unsigned bit) { return (stroke.buttons & bit) != 0; };
  MotorInput input{static_cast<float>(stroke.run), has(bitOf(Button::jump)), has(bitOf(Button::down)),
                   has(bitOf(Button::dash)), static_cast<float>(stroke.climb)};
  for (std::size_t i = 0; i < input.extra.size(); ++i) input.extra[i] = has(1U << i);
  return input;
}

Stroke strokeOf(const MotorInput& input) {
  unsigned buttons = (input.jump ? bitOf(Button::jump) : 0) | (input.down ? bitOf(Button::down) : 0) |
                     (input.dash ? bitOf(Button::dash) : 0);
  for (std::size_t i = 0; i < input.extra.size(); ++i) buttons |= input.extra[i] ? 1U << i : 0;
  return {1, static_cast<std::int8_t>(input.run), static_cast<std::int8_t>(input.climb),
          static_cast<std::uint16_t>(buttons)};
}

PlaceId Graph::add(NavPlace place) {
  const auto id = static_cast<PlaceId>(places.size());
  const Bounds near = place.bounds().grown(largest(gait.size));
  bounds_ = bounds_.including(near);
  forEachCell(near, [&](std::uint64_t cell) { cells_[cell].push_back(id); });
  places.push_back(std::move(place));
  ++revision;
  return id;
}

LinkId Graph::add(NavLink link) {
  const auto id = static_cast<LinkId>(links.size());
  places[link.from.place].linksOut.push_back(id);
  places[link.to.place].linksIn.push_back(id);
  links.push_back(std::move(link));
  ++revision;
  return id;
}

std::vector<PlaceId> Graph::remove(const std::vector<bool>& gone, const std::vector<bool>& stale) {
  std::vector<NavPlace> oldPlaces = std::exchange(places, {});
  std::vector<NavLink> oldLinks = std::exchange(links, {});
  cells_.clear();
  ++revision;
  std::vector<PlaceId> ids(oldPlaces.size(), noId);
  for (std::size_t i = 0; i < oldPlaces.size(); ++i) {
    if (gone[i]) continue;
    NavPlace& place = oldPlaces[i];
    ids[i] = static_cast<PlaceId>(places.size());
    place.stretch = ids[place.stretch] != noId ? ids[place.stretch] : ids[i];
    place.linksIn = place.linksOut = {};
    add(std::move(place));
  }
  for (NavLink& link : oldLinks) {
    if (gone[link.from.place] || gone[link.to.place] || stale[link.from.place]) continue;
    link.from.place = ids[link.from.place];
    link.to.place = ids[link.to.place];
    add(std::move(link));
  }
  return ids;
}

Spot Graph::nearestOn(PlaceId place, Vec position) const {
  return {place, places[place].at(alongOf(places[place].kind, position))};
}

Spot Graph::locate(PlaceKind kind, Vec position, double side) const {
  // Along the place, and across it. A trace has a point for each step, so it cuts corners by up to one.
  Vec slack{2 * gait.leewayOn(kind), gait.stride + gait.stepHeight + gait.skin};
  // A ladder can be caught with just the top of the box, which is lower than it can be climbed down to.
  if (kind == PlaceKind::ladder) slack = {gait.size.y / 2 + gait.skin, gait.size.x};
  if (kind == PlaceKind::wall) slack = {gait.size.y / 4, 2 * gait.skin};
  if (kind == PlaceKind::ledge) slack = {gait.size.y / 4, gait.size.x / 4};
  if (kind == PlaceKind::water) slack = Vec{1, 1} * (0.6 * gait.size.y);
  Spot best;
  double least = infinity;
  forEachNear({position, position}, [&](PlaceId id) {
    const NavPlace& place = places[id];
    const double along = alongOf(kind, position);
    if (place.kind != kind || (place.side != 0 && place.side != side) || along < place.low() - slack.x ||
        along > place.high() + slack.x)
      return;
    const Vec off = absolute(place.at(along) - position);
    if ((isUpright(kind) ? off.x : off.y) <= slack.y && dot(off, off) < least) {
      least = dot(off, off);
      best = {id, position};
    }
  });
  return best;
}

Spot Graph::placeUnder(Vec position) const {
  if (const Spot water = locate(PlaceKind::water, position)) return nearestOn(water.place, position);
  // A point of the floor itself is half a box under the body's origin.
  const double above = gait.size.y / 2 - gait.offset.y + gait.skin;
  const double below = 2 * gait.feel.jumpHeight + gait.size.y;
  Spot best;
  forEachNear({position - Vec{0, below}, position + Vec{0, above}}, [&](PlaceId id) {
    const NavPlace& place = places[id];
    if (place.kind != PlaceKind::ground || position.x < place.low() - gait.size.x / 2 - gait.skin ||
        position.x > place.high() + gait.size.x / 2 + gait.skin)
      return;
    const Spot spot = nearestOn(id, position);
    const auto remoteness = [&](const Spot& each) {
      return std::abs(position.y - each.position.y) + 4 * std::abs(position.x - each.position.x);
    };
    const double drop = position.y - spot.position.y;
    if (drop >= -above && drop <= below && (!best || remoteness(spot) < remoteness(best))) best = spot;
  });
  const bool isOnGround = best && position.y - best.position.y <= gait.size.y / 2;
  const Spot ladder = isOnGround ? Spot{} : locate(PlaceKind::ladder, position);
  return ladder ? nearestOn(ladder.place, position) : best;
}

Spot Graph::nearest(Vec position) const {
  Spot best;
  double least = infinity;
  const auto consider = [&](PlaceId id) {
    if (places[id].kind == PlaceKind::wall) return;
    const Spot spot = nearestOn(id, position);
    if (const double distance = lengthOf(spot.position - position);
        distance < least || (distance == least && id < best.place)) {
      least = distance;
      best = spot;
    }
  };
  forEachNear(Bounds{position, position}.grown(gait.longestJump), consider);
  if (least <= gait.longestJump) return best;
  for (PlaceId id = 0; id < places.size(); ++id) consider(id);
  return best;
}

double Graph::secondsAlong(PlaceId place, Vec from, Vec to) const {
  const PlaceKind kind = places[place].kind;
  if (kind == PlaceKind::wall && to.y > from.y + gait.leewayOn(kind)) return infinity;
  const double distance = lengthOf(to - from);
  return distance > 0 ? distance / gait.speedOn(kind) : 0;
}

}  // namespace foothold::detail
