// The calls of Controller2D that look at the world without making a move.
#include <foothold/controller.hpp>

#include "collision/cast.hpp"
#include "collision/filter.hpp"
#include "collision/overlap.hpp"
#include "collision/sensors.hpp"
#include "controller/call.hpp"
#include "geometry/ray.hpp"
#include "move/horizontal_pass.hpp"
#include "move/resize.hpp"
#include "move/vertical_pass.hpp"

namespace foothold {

using namespace detail;

namespace {

constexpr Vec start{0, 0};

template <class Answer = Probe>
Answer refusal(Status status) {
  Answer answer;
  answer.status = status;
  return answer;
}

Probe finding(const Context& context, const Hit& hit, Vec centre, double distance) {
  const Side side = context.slopes.isWalkable(hit.normal) ? Side::below : sideFacing(context, hit.normal);
  Contact contact = contactWith(context, hit, centre, side);
  contact.velocity = narrow(box2d::velocityAt(hit.info.body, widen(contact.point)));
  return {Status::ok, true, static_cast<float>(distance), contact};
}

b2Vec2& velocityIn(Probe& probe) { return probe.contact.velocity; }
b2Vec2& velocityIn(Extent& extent) { return extent.velocity; }

// Checks the arguments, and hands `ask` the context of a body whose origin is at `position`, or where it is.
template <class Ask>
auto query(const Controller2D& controller, Body body, std::optional<b2Vec2> position, b2Vec2 reach,
           const MoveOptions& options, Ask ask) {
  using Answer = std::invoke_result_t<Ask, Context>;
  Status status = ControllerCall::check(controller, body);
  if (status == Status::ok && position && !isFinite(*position)) status = Status::invalidArgument;
  if (status == Status::ok) status = checkDisplacement(controller.config(), reach);
  if (status != Status::ok) return refusal<Answer>(status);
  const Vec origin = position ? widen(*position) : ControllerCall::positionOf(controller, body);
  const Context context =
      ControllerCall::contextFor(controller, body, origin, largest(widen(reach)), 0, options);
  if (checkRange(context) != Status::ok) return refusal<Answer>(Status::outOfRange);
  Answer answer = ask(context);
  if (ControllerCall::isRehearsing(controller)) velocityIn(answer) = {0, 0};
  return answer;
}

double gapOf(const Convex& convex, Vec half, const Bounds& otherBox) {
  return separationOf(withoutBox(convex, half - otherBox.half()), otherBox.centre(), otherBox.half()).gap;
}

// The deepest overlap with a solid. After a resize, only those count that are deeper than `before` was.
Probe findOverlap(const Context& context, const std::optional<Bounds>& before) {
  const Neighbourhood nearby{context, {start, start}};
  if (nearby.hasInvalidSurface()) return refusal(Status::invalidSurface);
  const auto deepest =
      deepestOverlap(Obstacles{nearby}, start, [&](const Obstacle& obstacle, const Separation& way) {
        if (obstacle.info.role != Role::solid || !obstacle.isSolidFrom(before ? before->centre() : start))
          return false;
        return !before || gapOf(obstacle, context.half, *before) > way.gap + context.tolerances.rounding;
      });
  return deepest ? finding(context, deepest->face, start, -deepest->face.gap) : Probe{};
}

Probe castBox(const Context& context, b2Vec2 translation) {
  const Path whole = pathBetween(start, context.directionToLocal(translation));
  const int slices = sliceCount(whole.end(), context.half);
  Path slice{start, whole.direction, whole.length / slices};
  for (int i = 0; i < slices && slice.length > 0; ++i) {
    const Neighbourhood nearby{context, slice.bounds().grown(context.tolerances.skin)};
    if (nearby.hasInvalidSurface()) return refusal(Status::invalidSurface);
    const auto hit = cast(Obstacles{nearby}, slice);
    slice.from = endOf(slice, hit);
    if (hit) return finding(context, *hit, slice.from, i * slice.length + hit->distance);
  }
  return {};
}

// The box falls only once its trailing side has passed the brink, so it walks its own width further.
Probe findLedge(const Context& context, double distance) {
  const Vec half = context.half;
  const Tolerances& tolerances = context.tolerances;
  const double side = signOf(distance) * context.handedness;
  const double furthest = std::abs(distance) + 2 * half.x + tolerances.pastVertex();
  MoveState box;
  while (side * box.at.x < furthest) {
    const Neighbourhood nearby{context, Bounds{box.at, box.at}.grown(half.x + tolerances.skin)};
    if (nearby.hasInvalidSurface()) return refusal(Status::invalidSurface);
    const Obstacles obstacles{nearby};
    if (!box.ground) settle(obstacles, box, tolerances.skin);
    const double before = side * box.at.x;
    if (const auto brink = walkToBrink(obstacles, box, side * half.x)) {
      const double ahead = side * brink->pointAt(box.at).x - half.x;
      return ahead <= std::abs(distance) ? finding(context, *brink, box.at, std::max(ahead, 0.0)) : Probe{};
    }
    if (side * box.at.x - before <= tolerances.slop) break;
  }
  return {};
}

Extent measureSensors(const Context& context, b2Vec2 translation, const std::function<bool(Shape)>& counts) {
  const Stretch stretch{start, context.directionToLocal(translation)};
  const Bounds centres = Bounds::between(stretch.from, stretch.to);
  const Neighbourhood nearby{context, centres};
  Bounds all{{infinity, infinity}, {-infinity, -infinity}};
  Best<double, Body> nearest;
  Obstacles{nearby}.forEachSensor(centres, [&](const Obstacle& sensor) {
    if (!box2d::isSensor(sensor.info.part.shape) || !counts(sensor.info.part.shape) ||
        !firstTouch(sensor, stretch, context))
      return;
    const Bounds bounds = sensor.bounds(context.half);
    all = all.including(bounds);
    nearest.offer(lengthOf(bounds.nearestTo(start)), sensor, sensor.info.body);
  });
  if (!nearest) return {};
  const auto toRight = [&](Vec v) { return Vec{v.x * context.handedness, v.y}; };
  all = Bounds::between(toRight(all.low), toRight(all.high));
  return {Status::ok, true, narrow(all.low), narrow(all.high),
          narrow(box2d::velocityAt(nearest.value(), context.frame.position))};
}

}  // namespace

bool Controller2D::fits(Body body, b2Vec2 position, const MoveOptions& options) const {
  const Probe overlap = overlapAt(body, position, options);
  return overlap.status == Status::ok && !overlap;
}

Probe Controller2D::overlapAt(Body body, b2Vec2 position, const MoveOptions& options) const {
  return query(*this, body, position, {0, 0}, options,
               [](const Context& context) { return findOverlap(context, {}); });
}

Probe Controller2D::cast(Body body, b2Vec2 translation, const MoveOptions& options) const {
  return query(*this, body, {}, translation, options,
               [&](const Context& context) { return castBox(context, translation); });
}

Probe Controller2D::castFrom(Body body, b2Vec2 position, b2Vec2 translation,
                             const MoveOptions& options) const {
  return query(*this, body, position, translation, options,
               [&](const Context& context) { return castBox(context, translation); });
}

Probe Controller2D::ledgeAhead(Body body, float distance, const MoveOptions& options) const {
  Controller2D walker = *this;
  walker.config_.stickToGround = true;
  walker.config_.slopeSpeed = SlopeSpeed::constant;
  return query(walker, body, {}, {distance, 0}, options,
               [&](const Context& context) { return findLedge(context, distance); });
}

Extent Controller2D::sensorExtent(Body body, b2Vec2 translation,
                                  const std::function<bool(Shape)>& counts) const {
  if (!counts) return refusal<Extent>(Status::invalidArgument);
  Controller2D senser = *this;
  senser.config_.collisionMask = 0;
  senser.config_.sensorMask = ~std::uint64_t{0};
  return query(senser, body, {}, translation, {},
               [&](const Context& context) { return measureSensors(context, translation, counts); });
}

Surface Controller2D::surfaceOf(Shape shape, const MoveOptions& options) const {
  if (!box2d::exists(shape) || box2d::isSensor(shape)) return {SurfaceKind::ignored};
  return surfaceFor(shape, Owner::of(box2d::bodyOf(shape), Body{}, config_), config_, options);
}

Status Controller2D::resize(Body body, b2Vec2 halfExtents, const MoveOptions& options) {
  return resizeBox(*this, body, halfExtents, 0, options);
}

Status detail::resizeBox(Controller2D& controller, Body body, b2Vec2 halfExtents, double dt,
                         const MoveOptions& options) {
  if (const Status status = ControllerCall::check(controller, body); status != Status::ok) return status;
  const b2Vec2 oldHalf = controller.config().halfExtents;
  const float growth = halfExtents.y - oldHalf.y;
  Config config = controller.config();
  config.halfExtents = halfExtents;
  config.offset.y += growth;
  Controller2D resized = controller;
  if (resized.setConfig(config) != Status::ok) return Status::invalidArgument;

  const Probe obstacle = query(resized, body, {}, {0, 0}, options, [&](const Context& context) {
    return findOverlap(context, Bounds::around({0, -growth}, widen(oldHalf)));
  });
  if (obstacle.status != Status::ok) return obstacle.status;
  const bool grows = growth > 0 || halfExtents.x > oldHalf.x;
  if (grows && obstacle) return Status::noRoom;
  const auto contextOf = [&](const Controller2D& sized) {
    return ControllerCall::contextFor(sized, body, ControllerCall::positionOf(sized, body), 0, dt, options);
  };
  if (upsetsCrowd(contextOf(controller), contextOf(resized))) return Status::noRoom;
  controller = resized;
  return Status::ok;
}

}  // namespace foothold
