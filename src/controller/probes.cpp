#include "controller/probes.hpp"

#include "collision/cast.hpp"
#include "collision/overlap.hpp"
#include "collision/sensors.hpp"
#include "geometry/ray.hpp"
#include "move/horizontal_pass.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {
namespace {

constexpr Vec origin{0, 0};

// A body that the game moves by `SetTransform` has a motion but no velocity.
b2Vec2 velocityOf(const Context& context, const ShapeInfo& info, Vec point) {
  const double dt = context.lastPoses.dt;
  if (info.moves && dt > 0) return context.directionToWorld(info.motion.of(point) / dt);
  return narrow(box2d::velocityAt(info.body, widen(context.pointToWorld(point))));
}

// As in a move, a slope that is too steep to stand on is a wall, however low the limit is.
Side sideOf(const Context& context, const Hit& hit) {
  if (context.isWalkable(hit.info, hit.normal)) return Side::below;
  const bool isTooSteep = context.isPlatformer() && hit.normal.y > 0;
  return isTooSteep ? wallSide(context, hit.normal) : sideFacing(context, hit.normal);
}

Probe finding(const Context& context, const Hit& hit, Vec centre, double distance) {
  Contact contact = contactWith(context, hit, centre, sideOf(context, hit));
  contact.velocity = velocityOf(context, hit.info, hit.pointAt(centre));
  return {Status::ok, true, static_cast<float>(distance), contact};
}

b2Vec2& velocityIn(Probe& probe) { return probe.contact.velocity; }
b2Vec2& velocityIn(Extent& extent) { return extent.velocity; }

// Checks the reach, and hands `ask` the context of the box at the site.
template <class Ask>
auto query(const Prober& prober, b2Vec2 reach, Ask ask, double dt = 0) {
  using Answer = std::invoke_result_t<Ask, Context>;
  if (const Status status = checkDisplacement(prober.controller.config(), reach); status != Status::ok)
    return refusal<Answer>(status);
  const Context context =
      ControllerCall::contextFor(prober.controller, prober.site, largest(widen(reach)), dt, prober.options);
  if (checkRange(context) != Status::ok) return refusal<Answer>(Status::outOfRange);
  Answer answer = ask(context);
  if (prober.site.isRehearsal) velocityIn(answer) = {0, 0};
  return answer;
}

double gapOf(const Convex& convex, Vec half, const Bounds& otherBox) {
  return separationOf(withoutBox(convex, half - otherBox.half()), otherBox.centre(), otherBox.half()).gap;
}

// The deepest overlap with a solid. After a resize, only those count that are deeper than `before` was.
Probe findOverlap(const Context& context, const std::optional<Bounds>& before) {
  const LocalNeighbourhood nearby{context, {origin, origin}};
  if (nearby.hasInvalidSurface()) return refusal<Probe>(Status::invalidSurface);
  const auto deepest =
      deepestOverlap(Obstacles{nearby}, origin, [&](const Obstacle& obstacle, const Separation& way) {
        if (obstacle.info.role != Role::solid || !obstacle.isSolidFrom(before ? before->centre() : origin))
          return false;
        return !before || gapOf(obstacle, context.half, *before) > way.gap + context.tolerances.rounding;
      });
  return deepest ? finding(context, deepest->face, origin, -deepest->face.gap) : Probe{};
}

Probe castBox(const Context& context, b2Vec2 translation) {
  const Path whole = pathBetween(origin, context.directionToLocal(translation));
  const int slices = sliceCount(whole.end(), context.half);
  Path slice{origin, whole.direction, whole.length / slices};
  for (int i = 0; i < slices && slice.length > 0; ++i) {
    const LocalNeighbourhood nearby{context, slice.bounds().grown(context.tolerances.skin)};
    if (nearby.hasInvalidSurface()) return refusal<Probe>(Status::invalidSurface);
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
    const LocalNeighbourhood nearby{context, Bounds{box.at, box.at}.grown(half.x + tolerances.skin)};
    if (nearby.hasInvalidSurface()) return refusal<Probe>(Status::invalidSurface);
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

Extent measureSensors(const Context& context, b2Vec2 translation, FunctionRef<bool(Shape)> counts,
                      SensorShape* outline) {
  const Stretch stretch{origin, context.directionToLocal(translation)};
  const Bounds centres = Bounds::between(stretch.from, stretch.to);
  const LocalNeighbourhood nearby{context, centres};
  Bounds all{{infinity, infinity}, {-infinity, -infinity}};
  Best<double, ShapeInfo> nearest;
  SensorShapeFinder finder{context.half, context.tolerances.skin};
  const auto forEachTouched = [&](auto visit) {
    Obstacles{nearby}.forEachSensor(centres, [&](const Obstacle& sensor) {
      if (box2d::isSensor(sensor.info.part.shape) && counts(sensor.info.part.shape) &&
          firstTouch(sensor, stretch, context))
        visit(sensor);
    });
  };
  forEachTouched([&](const Obstacle& sensor) {
    const Bounds bounds = sensor.bounds(context.half);
    all = all.including(bounds);
    nearest.offer(lengthOf(bounds.nearestTo(origin)), sensor, sensor.info);
    finder.approach(sensor);
  });
  if (!nearest) return {};
  if (outline != nullptr) {
    forEachTouched([&](const Obstacle& sensor) { finder.measure(sensor); });
    *outline = finder.result(context.handedness);
  }
  const auto toRight = [&](Vec v) { return Vec{v.x * context.handedness, v.y}; };
  all = Bounds::between(toRight(all.low), toRight(all.high));
  return {Status::ok,
          true,
          narrow(all.low),
          narrow(all.high),
          velocityOf(context, nearest.value(), origin),
          nearest.value().part.shape};
}

}  // namespace

Probe Prober::overlap() const {
  return query(*this, {0, 0}, [](const Context& context) { return findOverlap(context, {}); });
}

Probe Prober::cast(b2Vec2 translation) const {
  return query(*this, translation, [&](const Context& context) { return castBox(context, translation); });
}

Probe Prober::ledgeAhead(float distance) const {
  Controller2D walker = controller;
  ControllerCall::configOf(walker).stickToGround = true;
  ControllerCall::configOf(walker).slopeSpeed = SlopeSpeed::constant;
  return query({walker, site, options}, {distance, 0},
               [&](const Context& context) { return findLedge(context, distance); });
}

Extent Prober::sensorExtent(b2Vec2 translation, FunctionRef<bool(Shape)> counts, SensorShape* outline) const {
  Controller2D senser = controller;
  ControllerCall::configOf(senser).collisionMask = 0;
  ControllerCall::configOf(senser).sensorMask = ~std::uint64_t{0};
  return query({senser, site, {}}, translation,
               [&](const Context& context) { return measureSensors(context, translation, counts, outline); });
}

Status resizeBox(Controller2D& controller, const Site& site, b2Vec2 halfExtents, double dt,
                 const MoveOptions& options) {
  const b2Vec2 oldHalf = controller.config().halfExtents;
  const float growth = halfExtents.y - oldHalf.y;
  Config config = controller.config();
  config.halfExtents = halfExtents;
  config.offset.y += growth;
  Controller2D resized = controller;
  if (resized.setConfig(config) != Status::ok) return Status::invalidArgument;

  const auto findNewOverlap = [&](const Context& context) {
    return findOverlap(context, Bounds::around({0, -growth}, widen(oldHalf)));
  };
  const Probe obstacle = query({resized, site, options}, {0, 0}, findNewOverlap, dt);
  if (obstacle.status != Status::ok) return obstacle.status;
  const bool grows = growth > 0 || halfExtents.x > oldHalf.x;
  if (grows && obstacle) return Status::noRoom;
  controller = resized;
  return Status::ok;
}

}  // namespace foothold::detail
