#include "navigation/pilot.hpp"

#include "characters/store.hpp"
#include "geometry/tolerances.hpp"

namespace foothold {
namespace detail {
namespace {

// The motor takes less for none.
constexpr double leastStick = 0.1001;

float stickFor(double share) {
  return static_cast<float>(signOf(share) * std::clamp(std::abs(share), leastStick, 1.0));
}

}  // namespace

Pilot::Pilot(Navigator& navigator, FollowerMemory& memory, const Motor& motor, Vec position, double time)
    : navigator_(navigator),
      graph_(navigator.graph),
      gait_(graph_.gait),
      memory_(memory),
      motor_(MotorAccess::memoryOf(motor)),
      kind_(placeKindOf(motor)),
      position_(position),
      time_(time) {
  if (!isStillInLink()) memory_.strokes.clear();
  if (kind_ && memory_.strokes.empty()) spot_ = graph_.locate(*kind_, position, motor_.facesLeft ? -1 : 1);
}

// In a link.

// It ends as the rehearsal did, or when something has knocked the character out of it.
bool Pilot::isStillInLink() {
  if (memory_.strokes.empty()) return false;
  const bool isThrown = motor_.roster.passiveStopReason == Reason::launched;
  const bool wasKnocked =
      isThrown ? memory_.kind < LinkKind::spring : motor_.roster.passiveStopReason != Reason::finished;
  memory_.hasLeft = memory_.hasLeft || kind_ != memory_.fromKind || memory_.earliestEnd > 0;
  int ticks = 0;
  for (const Stroke& stroke : memory_.strokes) ticks += stroke.ticks;
  const bool hasArrived = memory_.hasLeft && kind_ && memory_.tick >= memory_.earliestEnd && !isThrown;
  return !wasKnocked && !hasArrived && memory_.tick < ticks + gait_.ticksIn(0.25);
}

MotorInput Pilot::nextOfLink() { return inputOf(strokeAt(memory_.strokes, memory_.tick++)); }

MotorInput Pilot::begin(const NavLink& link, int tick) {
  memory_ = {{}, link.kind, graph_.places[link.from.place].kind, memory_.pursuit, tick, link.earliestEnd};
  for (const Stroke& stroke : link.strokes) memory_.strokes.add(stroke);
  return nextOfLink();
}

// On a place.

float Pilot::stickToStopAt(double x) const {
  const double gap = x - position_.x;
  const double speed = motor_.velocity.x;
  const double control = kind_ ? motor_.grip : gait_.feel.airControl;
  const double braking =
      gait_.feel.brakingTime > 0 ? control * gait_.feel.runSpeed / gait_.feel.brakingTime : infinity;
  const double coasting = braking > 0 ? speed * std::abs(speed) / (2 * braking) : 0;
  if (std::abs(gap - coasting) <= gait_.leewayOn(PlaceKind::ground) / 2) return 0;
  // As fast as still lets it stop, one step later.
  const double lag = braking * gait_.dt;
  const double byBraking =
      braking < infinity ? std::sqrt(lag * lag + 2 * braking * std::abs(gap)) - lag : infinity;
  return stickFor(signOf(gap) * std::min(byBraking, std::abs(gap) / gait_.dt) / gait_.feel.runSpeed);
}

MotorInput Pilot::headFor(Vec target) const {
  MotorInput input;
  const Vec gap = target - position_;
  const double leeway = gait_.leewayOn(*kind_);
  if (kind_ == PlaceKind::ground) {
    input.run = stickToStopAt(target.x);
  } else if (kind_ == PlaceKind::ladder) {
    const double step = gait_.feel.climbSpeed * gait_.dt;
    if (std::abs(gap.y) > leeway / 2) input.climb = stickFor(gap.y / step);
    if (std::abs(gap.x) > leeway && input.climb == 0) input.run = stickFor(gap.x / step);
  } else if (kind_ == PlaceKind::water) {
    // Less what it would drift. With no push up or down it would float, and a push that is mainly that takes
    // a ladder.
    const Vec push = (gap - motor_.velocity / gait_.feel.waterDrag) / (2 * leeway);
    const Vec stick = push / std::max(1.0, largest(push));
    input.run = std::abs(stick.x) > leastStick ? stickFor(stick.x) : 0;
    input.climb = stickFor(stick.y);
  } else if (kind_ == PlaceKind::wall) {
    input.run = motor_.facesLeft ? -1 : 1;
  }
  return input;
}

// The link was proved with no timer running.
bool Pilot::isWaitingFor(const NavLink& link) const {
  const PlaceKind arrival = graph_.places[link.to.place].kind;
  const bool cannotGrab =
      (arrival == PlaceKind::ladder || arrival == PlaceKind::ledge) && motor_.regrabLock > 0;
  const bool cannotDash = link.kind >= LinkKind::dash && motor_.builtIns.dash.cooldown > 0;
  return motor_.lock > 0 || motor_.stun > 0 || cannotDash || cannotGrab;
}

// Nothing if it is too late to be at a full run by the take-off.
std::optional<MotorInput> Pilot::runInto(const NavLink& link) {
  const double direction = link.strokes.front().run;
  const double speed = direction * motor_.velocity.x;
  const double toGo = direction * (link.joinX - position_.x);
  const double stride = gait_.stride * motor_.groundNormal.y;
  const double top = gait_.feel.runSpeed;
  if (std::abs(toGo) <= stride / 2 + gait_.skin / 2 && speed >= 0.99 * top)
    return isReadyFor(link) ? std::optional{begin(link, link.joinTick)} : std::nullopt;
  const double gaining = motor_.grip * top / gait_.feel.accelerationTime;
  const double needed =
      gaining > 0 ? (top * top - std::max(speed, 0.0) * std::max(speed, 0.0)) / (2 * gaining) : infinity;
  // The room to spare shrinks as it gains speed, so that it never gives up a run halfway.
  const double spare = stride * (1 - std::clamp(speed / top, 0.0, 1.0));
  if (toGo < needed * motor_.groundNormal.y + spare ||
      (isWaitingFor(link) && toGo < 2 * std::abs(link.joinX - link.from.position.x)))
    return std::nullopt;
  return MotorInput{static_cast<float>(direction)};
}

MotorInput Pilot::approach(const NavLink& link) {
  if (link.strokes.empty()) {
    MotorInput input = headFor(link.to.position);
    // It goes straight through into the next piece of the place.
    if (kind_ == PlaceKind::ground)
      input.run = static_cast<float>(signOf(link.to.position.x - link.from.position.x));
    if (kind_ == PlaceKind::ladder)
      input.climb = static_cast<float>(signOf(link.to.position.y - link.from.position.y));
    return input;
  }
  if (const auto input = link.joinTick > 0 ? runInto(link) : std::nullopt) return *input;
  const Vec gap = absolute(link.from.position - position_);
  const double leeway = gait_.leewayOn(*kind_);
  const bool isNear = kind_ == PlaceKind::water ? largest(gap) <= leeway
                                                : kind_ == PlaceKind::ledge || alongOf(*kind_, gap) <= leeway;
  const bool isStill =
      kind_ == PlaceKind::ground ? motor_.velocity.x == 0 : kind_ != PlaceKind::ladder || gap.x <= 2 * leeway;
  const bool isDue =
      link.period == 0 || std::abs(std::remainder(time_ - link.phase, link.period)) <= gait_.dt / 2;
  // On a conveyor, or in a jostle, it never comes to rest.
  const bool isImpatient =
      largest(gap) <= gait_.size.x / 2 && ++memory_.stalledTicks > gait_.ticksIn(1.5 + link.period);
  if (((isNear && isStill) || isImpatient) && isDue && isReadyFor(link)) return begin(link, 0);
  return headFor(link.from.position);
}

// Over a crate or another character, if there is ground to land on.
MotorInput Pilot::hopIfBlocked(MotorInput input) {
  const bool isBlocked = kind_ == PlaceKind::ground && std::abs(input.run) == 1 && motor_.isStalled;
  memory_.hopTicks = isBlocked ? std::min(memory_.hopTicks, 0) - 1 : 0;
  if (-memory_.hopTicks <= gait_.ticksIn(0.4)) return input;
  memory_.hopTicks = gait_.ticksIn(gait_.feel.timeToApex);
  input.jump = true;
  return input;
}

// Off the graph.

// It makes for the ground that it can best get to: the one that is least far to the side, and then towards
// the goal.
MotorInput Pilot::recover(const Spot& goal) {
  const bool isHopping = memory_.hopTicks > 0;
  const double ahead = isHopping ? (motor_.facesLeft ? -3 : 3) * gait_.size.x
                                 : (motor_.velocity.x + motor_.frame.x) * gait_.feel.brakingTime;
  const double gravity = 2 * gait_.feel.jumpHeight / (gait_.feel.timeToApex * gait_.feel.timeToApex);
  const double rise = motor_.velocity.y > 0 ? motor_.velocity.y * motor_.velocity.y / (2 * gravity) : 0;
  const Vec top = position_ + Vec{ahead, rise + (kind_ ? gait_.feel.jumpHeight : gait_.skin)};
  Spot best;
  double least = infinity;
  graph_.forEachNear(
      {top - Vec{gait_.longestJump, 2 * gait_.longestJump}, top + Vec{gait_.longestJump, 0}},
      [&](PlaceId id) {
        const NavPlace& place = graph_.places[id];
        if (place.kind != PlaceKind::ground && place.kind != PlaceKind::water) return;
        const double inset = std::min(gait_.size.x / 2, (place.high() - place.low()) / 2);
        const Vec point = place.at(std::max(place.low() + inset, std::min(top.x, place.high() - inset)));
        const double remoteness = 4 * std::abs(point.x - top.x) + (top.y - point.y) / 2;
        if (point.y <= top.y && (remoteness < least || (remoteness == least && id < best.place))) {
          least = remoteness;
          best = {id, point};
        }
      });
  Vec target = best ? best.position : goal.position;
  // On a head or a crate, it must first get off that.
  if (kind_ == PlaceKind::ground && std::abs(target.x - position_.x) < gait_.size.x)
    target.x += signOf(goal.position.x - position_.x) * 2 * gait_.size.x;
  MotorInput input{stickToStopAt(target.x), isHopping};
  if (isHopping) --memory_.hopTicks;
  if (!kind_) return input;
  memory_.pursuit = Pursuit::lost;
  if (kind_ == PlaceKind::ground) return hopIfBlocked(input);
  input.climb = kind_ == PlaceKind::wall ? 0 : 1;
  input.jump = motor_.heldButtons == 0 && ++memory_.stalledTicks % gait_.ticksIn(1) == 0;
  return input;
}

MotorInput Pilot::along(const NavLink& link) {
  const MotorInput input = approach(link);
  return memory_.strokes.empty() ? hopIfBlocked(input) : input;
}

MotorInput Pilot::towards(const Spot& goal) {
  if (!memory_.strokes.empty()) return nextOfLink();
  if (!spot_ && kind_ == PlaceKind::ground && !navigator_.isComplete()) {
    memory_.pursuit = Pursuit::undecided;
    return {};
  }
  if (!spot_) return recover(goal);
  const PathCache::Plan plan = navigator_.paths.planFor(graph_, spot_, goal, memory_.nextLink);
  if (std::exchange(memory_.nextLink, plan.link) != plan.link) memory_.stalledTicks = 0;
  const Pursuit without = navigator_.isComplete() ? Pursuit::noWay : Pursuit::undecided;
  // From too low on a wall, it slides down to the ground and sees from there.
  if (plan.hasWay || kind_ != PlaceKind::wall) memory_.pursuit = plan.hasWay ? Pursuit::following : without;
  if (plan.link != noId) return along(graph_.links[plan.link]);
  if (kind_ == PlaceKind::wall) return headFor(position_);
  const NavPlace& place = graph_.places[spot_.place];
  const double margin = std::min(gait_.size.x / 8, (place.high() - place.low()) / 2);
  const auto insetAt = [&](std::size_t end) { return place.ends[end] == NavPlace::End::brink ? margin : 0; };
  const Vec target = place.at(std::max(
      place.low() + insetAt(0), std::min(alongOf(place.kind, plan.end.position), place.high() - insetAt(1))));
  const double gap = kind_ == PlaceKind::water ? 0 : std::abs(alongOf(place.kind, target - position_));
  if (plan.hasWay && gap <= gait_.size.x / 2) memory_.pursuit = Pursuit::arrived;
  // What blocks it this near to the goal is most likely the prey.
  return gap > 2 * gait_.size.x ? hopIfBlocked(headFor(target)) : headFor(target);
}

}  // namespace detail

using namespace detail;

Guidance Follower::steer(NavigationGraph& graph, const Motor& motor, const Controller2D& controller,
                         b2Vec2 position, b2Vec2 goal, double time) {
  Navigator& navigator = Navigator::of(graph);
  const auto isInRange = [](b2Vec2 point) {
    return isFinite(point) && largest(widen(point)) < furthestCoordinate;
  };
  if (!isInRange(goal) || !isInRange(position) || !isFinite(static_cast<float>(time)))
    return {Status::invalidArgument, {}, {}};
  if (hashOfSettings(motor, controller) != navigator.settings) return {Status::otherSettings, {}, {}};
  if (navigator.graph.places.empty())
    return {Status::ok, navigator.isComplete() ? Pursuit::goalOffGraph : Pursuit::undecided, {}};

  const Axes& axes = navigator.graph.gait.axes;
  const PathCache::Goal& found = navigator.paths.locateGoal(navigator.graph, axes.toOwn(widen(goal)));
  const MotorInput input =
      Pilot{navigator, memory_, motor, axes.toOwn(widen(position)), time}.towards(found.spot);
  const Pursuit offGraph = navigator.isComplete() ? Pursuit::goalOffGraph : Pursuit::undecided;
  return {Status::ok, found.isOnGraph ? memory_.pursuit : offGraph, input};
}

Guidance Follower::steer(NavigationGraph& graph, Character& character, b2Vec2 goal, double time) {
  const Status status = Store::checkBodyOf(character);
  Guidance guidance = status == Status::ok ? steer(graph, character.motor(), character.controller(),
                                                   narrow(box2d::positionOf(character.body())), goal, time)
                                           : Guidance{status, {}, {}};
  MotorInput& input = character.input;
  input = {guidance.input.run,   guidance.input.jump, guidance.input.down, guidance.input.dash,
           guidance.input.climb, input.wind,          input.velocity,      input.rope,
           input.gravityScale,   guidance.input.extra};
  return guidance;
}

}  // namespace foothold
