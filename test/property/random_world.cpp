#include "property/random_world.hpp"

#include <algorithm>

namespace foothold::test {

namespace box2d = detail::box2d;
namespace overlap = detail::overlap;
using box2d::Form;

namespace {

// Each draw is a statement, or an item in braces: the order of a call's arguments differs between compilers.
b2Vec2 pointIn(Random& random, float low, float high) {
  return {random.between(low, high), random.between(low, high)};
}

b2Vec2 turned(b2Vec2 v, float angle) { return detail::narrow(detail::Rotation::by(angle)(detail::widen(v))); }

std::vector<b2Vec2> convexAround(Random& random, b2Vec2 centre) {
  const int count = random.wholeBetween(3, 8);
  const float radius = random.between(0.1f, 1.6f);
  const float thinness = random.oneOf({1.0f, 1.0f, 0.3f, 0.02f});
  const float tilt = random.between(0, degrees(360));
  std::vector<b2Vec2> points;
  for (int i = 0; i < count; ++i) {
    const float angle =
        degrees(360) * (static_cast<float>(i) + random.between(-0.3f, 0.3f)) / static_cast<float>(count);
    const b2Vec2 onRing = turned({radius, 0}, angle);
    points.push_back(centre + turned({onRing.x, onRing.y * std::max(thinness, 0.02f / radius)}, tilt));
  }
  return points;
}

ShapeDef randomShape(Random& random, b2Vec2 centre) {
  const float tilt = static_cast<float>(random.wholeBetween(0, 23)) * degrees(15);
  const b2Vec2 arm = turned({random.between(0.1f, 2), 0}, tilt);
  const b2Vec2 half = pointIn(random, 0.02f, 1.2f);
  switch (random.wholeBetween(0, 8)) {
    case 0:
      return {Form::circle, {centre}, random.between(0.03f, 1.3f)};
    case 1:
      return {Form::edge, {centre - arm, centre + arm}};
    case 2:
      return {Form::capsule, {centre - arm, centre + arm}, random.between(0.03f, 0.5f)};
    case 3:
      return {Form::polygon, convexAround(random, centre), random.between(0.02f, 0.3f)};
    case 4:
      return box2d::boxShape(centre - half, centre + half);
    case 5:
      return {
          Form::loop,
          {centre - half, centre + b2Vec2{half.x, -half.y / 2}, centre + half, centre + b2Vec2{-half.x, 0}}};
    default:
      return {Form::polygon, convexAround(random, centre)};
  }
}

void addTileRun(Random& random, WorldPlan& plan) {
  const b2Vec2 start = pointIn(random, 0, arenaSize - 4);
  const float size = random.oneOf({0.1f, 0.3f, 0.5f});
  const auto stride = random.oneOf<b2Vec2>({{size, 0}, {size, 0}, {0, size}, {size, size / 2}});
  const float roughness = random.oneOf({0.0f, 0.006f});
  for (int i = 0; i < 12; ++i) {
    const b2Vec2 low = start + static_cast<float>(i) * stride + pointIn(random, -roughness, roughness);
    plan.shapes.push_back(box2d::boxShape(low, low + b2Vec2{size, size}));
  }
}

void addHills(Random& random, WorldPlan& plan) {
  for (b2Vec2 from{0, 1}; from.x < arenaSize;) {
    const b2Vec2 to{from.x + random.between(0.1f, 2), random.between(0.1f, 2)};
    plan.shapes.push_back({Form::polygon, {{from.x, 0}, {to.x, 0}, to, from}});
    from = to;
  }
}

// The loops here are convex, and the box has no business inside one.
std::vector<overlap::Convex> filledParts(const ShapeDef& shape, Body body) {
  return shape.form == Form::loop ? overlap::partsOf({Form::polygon, shape.points}, body)
                                  : overlap::partsOf(shape, body);
}

Config randomConfig(Random& random) {
  Config config;
  config.halfExtents = {random.between(0.15f, 0.7f), random.between(0.15f, 0.9f)};
  config.skinWidth = random.oneOf({0.015f, 0.015f, 0.005f, 0.04f});
  config.maxClimbAngle = degrees(random.oneOf({10.0f, 33.0f, 45.0f, 60.0f, 80.0f, 88.0f}));
  config.mode = random.chance(0.75f) ? Mode::platformer : random.oneOf({Mode::topDown, Mode::bounce});
  config.restitution = random.oneOf({0.0f, 0.5f, 1.0f});
  config.slopeSpeed = random.chance(0.8f) ? SlopeSpeed::constant : SlopeSpeed::projected;
  config.stickToGround = random.chance(0.8f);
  config.stepHeight = random.oneOf({0.0f, 0.0f, 0.2f, 0.4f});
  config.cornerCorrection = random.oneOf({0.0f, 0.0f, 0.12f});
  config.horizontalRayCount = config.verticalRayCount = random.oneOf({2, 2, 5});
  config.rayCasting = random.oneOf({RayCasting::world, RayCasting::batched});
  config.oneWayMask = oneWayCategory;
  return config;
}

}  // namespace

WorldPlan planWorld(Random& random, Movers movers) {
  WorldPlan plan;
  plan.config = randomConfig(random);
  plan.dt = 1 / random.oneOf({30.0f, 60.0f, 60.0f, 240.0f});
  plan.dividerFoot = {random.between(11, 15), -1};
  plan.dividerTop = {random.between(11, 15), arenaSize + 1};
  plan.shapes = {{Form::edge, {plan.dividerFoot, plan.dividerTop}},
                 {Form::edge, {{0, 0}, {arenaSize, 0}}},
                 {Form::edge, {{0, 0}, {0, arenaSize}}},
                 {Form::edge, {{0, arenaSize}, {arenaSize, arenaSize}}}};
  if (random.chance(0.5f)) addHills(random, plan);
  for (int i = random.wholeBetween(0, 3); i > 0; --i) addTileRun(random, plan);
  const auto sometimesOneWay = [&](ShapeDef shape) {
    if (random.chance(0.15f)) shape.filter.category = oneWayCategory;
    return shape;
  };
  for (int i = random.wholeBetween(4, 30); i > 0; --i) {
    const b2Vec2 centre{random.between(0, 13), random.between(0, 10)};
    plan.shapes.push_back(sometimesOneWay(randomShape(random, centre)));
  }
  for (int i = movers == Movers::some ? random.wholeBetween(1, 6) : 0; i > 0; --i) {
    const float speed = random.oneOf({1.0f, 4.0f, 30.0f});
    plan.movers.push_back({sometimesOneWay(randomShape(random, {0, 0})), pointIn(random, 0, 10),
                           pointIn(random, -speed, speed), random.oneOf({0.0f, 0.0f, 0.5f, -3.0f}),
                           random.wholeBetween(5, 30) * (speed > 10 ? 1 : 4)});
  }
  return plan;
}

b2Vec2 Placement::direction(b2Vec2 v) const { return scale * turned({v.x * mirror, v.y}, angle); }

b2Vec2 RandomPlayer::nextMove(const WorldPlan& plan, const CollisionInfo& touching, MoveOptions& options) {
  const bool falls = plan.config.mode == Mode::platformer;
  const auto randomSpeed = [&] {
    const float speed =
        random_.oneOf({0.0f, 0.05f, 1.0f, 6.0f, 6.0f, 12.0f, 20.0f, random_.chance(0.1f) ? 900.0f : 3});
    return random_.chance(0.5f) ? speed : -speed;
  };
  if (falls && (velocity_.y < 0 ? touching.below : touching.above)) velocity_.y = 0;
  options.dropThrough = false;
  if (--ticksLeft_ < 0) {
    velocity_.x = randomSpeed();
    ticksLeft_ = std::abs(velocity_.x) > 100 ? 1 : random_.wholeBetween(2, 50);
    if (!falls) velocity_.y = std::clamp(randomSpeed(), -20.0f, 20.0f);
    if (falls && random_.chance(touching.below ? 0.5f : 0.1f)) velocity_.y = random_.between(0, 20);
    options.dropThrough = random_.chance(0.1f);
  }
  if (falls) velocity_.y = std::max(velocity_.y - 30 * plan.dt, -25.0f);
  return plan.dt * velocity_;
}

RandomWorld::RandomWorld(const WorldPlan& plan, const Placement& placement)
    : stage(placement.direction({0, -30})), config(plan.config), plan_(plan), placement_(placement) {
  config.up = turned({0, 1}, placement.angle);
  config.halfExtents = placement.scale * config.halfExtents;
  config.skinWidth *= placement.scale;
  config.stepHeight *= placement.scale;
  config.cornerCorrection *= placement.scale;

  // The body holds the distance, so that slivers keep their shape.
  level_ = stage.addBody(box2d::BodyType::fixed, placement.origin);
  std::vector<ShapeDef> shapes = plan.shapes;
  if (placement.reversesCreationOrder) std::reverse(shapes.begin(), shapes.end());
  for (const ShapeDef& planned : shapes) {
    const ShapeDef shape = placed(planned);
    stage.addShape(level_, shape);
    std::vector<overlap::Convex>& list = shape.filter.category == oneWayCategory ? oneWays : solids;
    for (const overlap::Convex& part : filledParts(shape, level_)) list.push_back(part);
  }
  for (const Mover& mover : plan.movers) {
    movers_.push_back(stage.addBody(box2d::BodyType::kinematic, placement.point(mover.position)));
    stage.addShape(movers_.back(), moverShapes_.emplace_back(placed(mover.shape)));
  }
  character = stage.addBody(box2d::BodyType::kinematic, placement.origin);
}

ShapeDef RandomWorld::placed(ShapeDef shape) const {
  for (b2Vec2& point : shape.points) point = placement_.direction(point);
  if (placement_.mirror < 0) std::reverse(shape.points.begin(), shape.points.end());
  shape.radius *= placement_.scale;
  return shape;
}

bool RandomWorld::spawn(Random& random) const {
  const auto place = clearPlace(random, config, {});
  if (place) box2d::setPosition(character, *place);
  return place.has_value();
}

std::optional<b2Vec2> RandomWorld::clearPlace(Random& random, const Config& box,
                                              const std::vector<overlap::Convex>& taken) const {
  const std::vector<overlap::Convex> moving = movingSolids();
  for (int attempt = 0; attempt < 100; ++attempt) {
    const b2Vec2 at = placement_.point({random.between(1, 10), random.between(1, arenaSize - 1)});
    const auto isIn = [&](const std::vector<overlap::Convex>& parts) {
      return overlap::depth(overlap::characterBox(box, at), parts, 1) >= 0;
    };
    if (!isIn(solids) && !isIn(moving) && !isIn(taken)) return at;
  }
  return std::nullopt;
}

bool RandomWorld::isInArena(b2Vec2 point) const {
  using detail::widen;
  const detail::Vec at = detail::Rotation::by(-placement_.angle)(widen(point) - widen(placement_.origin));
  const detail::Vec divider = widen(plan_.dividerTop - plan_.dividerFoot);
  return at.x > 0 && at.y > 0 && at.y < arenaSize &&
         dot(tangentOf(divider), at - widen(plan_.dividerFoot)) < 0;
}

void RandomWorld::duplicateShapes(int copies) {
  for (int copy = 0; copy < copies; ++copy) {
    for (const ShapeDef& shape : plan_.shapes) stage.addShape(level_, placed(shape));
    // In each step, Box2D pairs every copy that moves with every copy that it passes.
    constexpr int mostMovingCopies = 3;
    if (copy >= mostMovingCopies) continue;
    for (std::size_t i = 0; i < movers_.size(); ++i) stage.addShape(movers_[i], moverShapes_[i]);
  }
}

void RandomWorld::driveMovers(int tick) {
  for (std::size_t i = 0; i < movers_.size(); ++i) {
    const Mover& mover = plan_.movers[i];
    const float way = (tick / mover.ticksEachWay) % 2 == 0 ? 1 : -1;
    box2d::setLinearVelocity(movers_[i], way * placement_.direction(mover.velocity));
    box2d::setAngularVelocity(movers_[i], way * placement_.mirror * mover.angularVelocity);
  }
}

void RandomWorld::replaceMover(std::size_t mover) {
  const detail::Pose pose = box2d::poseOf(movers_[mover]);
  stage.destroy(movers_[mover]);
  movers_[mover] = stage.addBody(box2d::BodyType::kinematic, detail::narrow(pose.position),
                                 static_cast<float>(pose.rotation.angle()));
  stage.addShape(movers_[mover], moverShapes_[mover]);
}

b2Vec2 RandomWorld::position() const { return detail::narrow(box2d::positionOf(character)); }

std::vector<overlap::Convex> RandomWorld::movingSolids(Loops loops) const {
  std::vector<overlap::Convex> parts;
  for (std::size_t i = 0; i < movers_.size(); ++i) {
    if (loops == Loops::leftOut && plan_.movers[i].shape.form == Form::loop) continue;
    for (overlap::Convex& part : solidsOf(i)) parts.push_back(std::move(part));
  }
  return parts;
}

std::vector<overlap::Convex> RandomWorld::partsOf(std::size_t mover) const {
  return filledParts(moverShapes_[mover], movers_[mover]);
}

std::vector<overlap::Convex> RandomWorld::solidsOf(std::size_t mover) const {
  if (plan_.movers[mover].shape.filter.category == oneWayCategory) return {};
  return partsOf(mover);
}

double RandomWorld::travelOf(std::size_t mover) const {
  constexpr double longestArm = 2.5;
  const Mover& planned = plan_.movers[mover];
  return (lengthOf(detail::widen(planned.velocity)) + longestArm * std::abs(planned.angularVelocity)) *
         plan_.dt;
}

}  // namespace foothold::test
