#include "support/scene.hpp"

#include <algorithm>

namespace foothold::test {

namespace box2d = detail::box2d;
namespace overlap = detail::overlap;

testing::AssertionResult isNear(b2Vec2 actual, b2Vec2 expected, float tolerance) {
  if (std::abs(actual.x - expected.x) <= tolerance && std::abs(actual.y - expected.y) <= tolerance) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << fmt::format("({}, {}) is not within {} of ({}, {})", actual.x,
                                                    actual.y, tolerance, expected.x, expected.y);
}

std::ostream& operator<<(std::ostream& out, const Variant& variant) {
  constexpr std::array<const char*, 3> builds{"polygons", "edges", "chains"};
  return out << builds.at(static_cast<std::size_t>(variant.build)) << variant.rate
             << (variant.mirror < 0 ? "HzMirrored" : "Hz") << (variant.up < 0 ? "YDown" : "");
}

std::vector<Variant> variants(const std::vector<Build>& builds) {
  std::vector<Variant> all;
  for (const Build build : builds) {
    for (const int rate : {30, 60, 240})
      all.insert(all.end(), {{1, rate, build}, {-1, rate, build}, {rate == 60 ? 1.0f : -1, rate, build, -1}});
  }
  return all;
}

Scene::Scene(Variant chosen)
    : variant(chosen), dt(1.0f / static_cast<float>(chosen.rate)), level_(addBody(BodyType::fixed)) {
  config.halfExtents = {0.4f, 0.8f};
  config.maxClimbAngle = degrees(50);
  config.stepHeight = 0;  // So that a test meets the lips and walls that it builds.
  config.oneWayMask = oneWayBit;
  config.up = mirrored({0, 1});
}

Body Scene::addBody(BodyType type, b2Vec2 position, float angle) {
  return stage.addBody(type, mirrored(position), angle * variant.winding());
}

Shape Scene::add(Body owner, ShapeDef shape) {
  for (b2Vec2& point : shape.points) point = mirrored(point);
  if (variant.winding() < 0) std::reverse(shape.points.begin(), shape.points.end());
  if (!shape.sensor && shape.filter.category != oneWayBit) solids_.push_back({owner, shape});
  return stage.addShape(owner, shape).front();
}

void Scene::ground(const Points& profile, std::uint64_t category) {
  const box2d::Filter filter{category, ~std::uint64_t{0}, 0};
  if (variant.build == Build::chains) {
    add({Form::chain, {profile.rbegin(), profile.rend()}, 0, filter});
    return;
  }
  for (std::size_t i = 1; i < profile.size(); ++i) {
    const b2Vec2 a = profile[i - 1];
    const b2Vec2 b = profile[i];
    if (variant.build == Build::edges) {
      add({Form::edge, {a, b}, 0, filter});
    } else if (a.x < b.x) {
      const float base = std::min(a.y, b.y) - (category == oneWayBit ? 0.2f : 20);
      add({Form::polygon, {{a.x, base}, {b.x, base}, b, a}, 0, filter});
    }
  }
}

void Scene::tiles(b2Vec2 low, int columns, int rows, float size) {
  const auto corner = [&](int column, int row) {
    return low + size * b2Vec2{static_cast<float>(column), static_cast<float>(row)};
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) block(corner(column, row), corner(column + 1, row + 1));
  }
}

Body Scene::addBlockBody(BodyType type, const ShapeDef& box) {
  const b2Vec2 centre = 0.5f * (box.points[0] + box.points[2]);
  ShapeDef local = box;
  for (b2Vec2& point : local.points) point = point - centre;
  const Body owner = addBody(type, centre);
  add(owner, local);
  return owner;
}

void Scene::setVelocity(Body owner, b2Vec2 linear, float angular) const {
  box2d::setLinearVelocity(owner, mirrored(linear));
  box2d::setAngularVelocity(owner, angular * variant.winding());
}

void Scene::destroy(Body owner) {
  const auto isOwned = [&](const Solid& solid) { return same(solid.body, owner); };
  solids_.erase(std::remove_if(solids_.begin(), solids_.end(), isOwned), solids_.end());
  stage.destroy(owner);
}

void Scene::spawn(b2Vec2 feet) {
  ASSERT_EQ(validate(config), "");
  if (box2d::exists(body)) stage.destroy(body);
  controller = Controller2D{config};
  body = addBody(BodyType::kinematic, feet + b2Vec2{0, config.halfExtents.y});
  stage.addShape(body, boxShape(-config.halfExtents, config.halfExtents));
  result = {};
  fallSpeed = 0;
}

void Scene::stand(b2Vec2 feet) {
  spawn(feet);
  for (int ticks = 0; !grounded() && ticks < 2 * variant.rate; ++ticks) tick();
  ASSERT_TRUE(grounded());
}

void Scene::move(b2Vec2 wanted) {
  const b2Vec2 start = positionOf(body);
  result = controller.move(body, mirrored(wanted), dt, options);
  options.dropThrough = false;
  ASSERT_EQ(result.status, Status::ok);
  ASSERT_EQ(applyDisplacement(body, result.displacement, dt), Status::ok);
  if (beforeStep) beforeStep();
  stage.step(dt, config.subSteps);

  const b2Vec2 end = start + result.displacement;
  const float floatSteps = 4 * std::numeric_limits<float>::epsilon() * (1 + lengthOf(start) + lengthOf(end));
  ASSERT_TRUE(isNear(positionOf(body), end, floatSteps));
  if (mayOverlap || result.condition == Condition::stuck) return;
  ASSERT_LE(depthIn(BodyType::fixed), flush + floatSteps) << fmt::format("at {}, {}: {}", x(), y(), result);
  if (result.condition == Condition::free) {
    ASSERT_LE(depthIn(BodyType::kinematic), skin + noDrift) << fmt::format("at {}, {}: {}", x(), y(), result);
  }
}

void Scene::tick(float speed) {
  fallSpeed += gravity * dt;
  move({speed * dt, -fallSpeed * dt});
  if (fallSpeed > 0 ? result.collisions.below : result.collisions.above) fallSpeed = 0;
}

void Scene::run(float seconds, float speed, const std::function<void()>& afterEachTick) {
  const long ticks = std::lround(seconds / dt);
  for (long i = 0; i < ticks && !testing::Test::HasFailure(); ++i) {
    tick(speed);
    if (afterEachTick) afterEachTick();
  }
}

float Scene::peakOver(float seconds, float speed) {
  float peak = y();
  run(seconds, speed, [&] { peak = std::max(peak, y()); });
  return peak;
}

b2Vec2 Scene::feet() const {
  const Config& now = controller.config();
  return placeOf(body) + b2Vec2{0, now.offset.y - now.halfExtents.y};
}

double Scene::depthIn(BodyType type) const {
  const overlap::Convex box = overlap::characterBox(controller.config(), positionOf(body));
  double deepest = -1;
  for (const Solid& solid : solids_) {
    if (box2d::typeOf(solid.body) != type) continue;
    deepest = std::max(deepest, overlap::depth(box, overlap::partsOf(solid.shape, solid.body), 1));
  }
  return deepest;
}

}  // namespace foothold::test
