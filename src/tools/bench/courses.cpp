#include "tools/bench/courses.hpp"

#include "scenario/random.hpp"

namespace foothold::bench {
namespace {

namespace box2d = detail::box2d;
using box2d::BodyType;
using box2d::boxShape;
using box2d::Form;

Body addLevel(Stage& stage) { return stage.addBody(BodyType::fixed, {0, 0}); }

// Centred on the origin, and running right to left so that it is solid from above.
void addHills(Stage& stage, Body owner, int vertices, float spacing) {
  box2d::ShapeDef chain{Form::chain, {}};
  for (int i = vertices / 2; i > -vertices / 2; --i) {
    const float x = spacing * static_cast<float>(i);
    const b2Vec2 point{x, std::sin(x / 2) + 0.3f * std::sin(1.3f * x)};
    chain.points.push_back(point);
  }
  stage.addShape(owner, chain);
}

void addRubble(Stage& stage) {
  const Body level = addLevel(stage);
  stage.addShape(level, boxShape({-40, -1}, {40, 0}));
  detail::Random random{1};
  for (int i = 0; i < 120; ++i) {
    const b2Vec2 centre{random.between(-35, 35), random.between(-0.3f, 0.8f)};
    box2d::ShapeDef rock{Form::circle, {centre}, random.between(0.2f, 0.9f)};
    if (i % 5 != 0) {
      const int corners = random.wholeBetween(3, 7);
      const float tilt = random.between(0, 7);
      rock.points.clear();
      for (int k = 0; k < corners; ++k) {
        rock.points.push_back(centre + detail::narrow(detail::Rotation::by(
                                           tilt + 2 * detail::pi * k / corners)({rock.radius, 0})));
      }
      rock = {Form::polygon, rock.points};
    }
    stage.addShape(level, rock);
  }
}

void addPlatform(Stage& stage) {
  addTiles(stage, {0, 0}, {200, 3, 1});
  const Body deck = stage.addBody(BodyType::kinematic, {0, 1});
  stage.addShape(deck, boxShape({-3, -0.2f}, {3, 0.2f}));
  box2d::setLinearVelocity(deck, {0.5f, 0});
}

void addTileBodies(Stage& stage) {
  for (int i = 0; i < 600; ++i) {
    const Body tile = stage.addBody(
        BodyType::fixed, {static_cast<float>(i % 200 - 100), -1 - std::floor(static_cast<float>(i) / 200)});
    stage.addShape(tile, boxShape({0, 0}, {1, 1}));
  }
}

Course onTiles(std::string name, Tiles tiles, float speed = 6, int ticksEachWay = 200) {
  return {std::move(name),
          [=](Stage& stage) {
            addTiles(stage, {0, 0}, tiles);
          },
          {0, 0.7f},
          speed,
          ticksEachWay};
}

Course onHills(std::string name, int vertices, float spacing) {
  return {std::move(name),
          [=](Stage& stage) { addHills(stage, addLevel(stage), vertices, spacing); },
          {0, 2},
          6,
          200};
}

Course onMovingChain(std::string name, float spacing) {
  const auto build = [=](Stage& stage) {
    const Body train = stage.addBody(BodyType::kinematic, {0, 0});
    addHills(stage, train, static_cast<int>(10 / spacing), spacing);
    box2d::setLinearVelocity(train, {0.5f, 0});
  };
  return {std::move(name), build, {0, 2}, 6, 20};
}

Course amongSensors(std::string name, int count) {
  const auto build = [=](Stage& stage) {
    addTiles(stage, {0, 0}, {10, 1, 1});
    const Body level = addLevel(stage);
    detail::Random random{1};
    for (int i = 0; i < count; ++i) {
      box2d::ShapeDef coin{Form::circle, {{random.between(-0.3f, 0.3f), random.between(0.1f, 1.3f)}}, 0.1f};
      coin.sensor = true;
      stage.addShape(level, coin);
    }
  };
  return {std::move(name), build, {0, 0.7f}, 1, 5};
}

}  // namespace

void addTiles(Stage& stage, b2Vec2 top, const Tiles& tiles) {
  const auto [columns, rows, size, search] = tiles;
  const Body level = addLevel(stage);
  for (int row = 0; row < rows; ++row) {
    for (int column = -columns / 2; column < columns / 2; ++column) {
      const b2Vec2 corner = top + size * b2Vec2{static_cast<float>(column), static_cast<float>(-row)};
      box2d::ShapeDef tile = boxShape(corner - b2Vec2{0, size}, corner + b2Vec2{size, 0});
      tile.search = search;
      stage.addShape(level, tile);
    }
  }
}

std::vector<Course> everydayCourses() {
  Course midAir = onTiles("mid-air", {200, 3, 1});
  midAir.start.y = 3;
  midAir.gravity = 0;
  return {onTiles("idle", {200, 3, 1}, 0),
          onTiles("tiles", {200, 3, 1}),
          onHills("hills", 200, 1),
          {"rubble", addRubble, {0, 4}, 6, 300, 50},
          midAir,
          {"platform", addPlatform, {0, 2}, 3, 30}};
}

std::vector<std::pair<Course, Course>> scalingCourses() {
  return {{onTiles("1,000 tiles", {100, 10, 1}), onTiles("1,000,000 tiles", {10'000, 100, 1})},
          {onTiles("1,000 quiet tiles", {100, 10, 1, ContactSearch::none}),
           onTiles("1,000,000 quiet tiles", {10'000, 100, 1, ContactSearch::none})},
          {onHills("100 vertices", 100, 1), onHills("100,000 vertices", 100'000, 1)},
          {onTiles("0.2 m tiles", {300, 1, 0.2f}), onTiles("0.02 m tiles", {3000, 1, 0.02f})},
          {onMovingChain("a moving 2 cm chain", 0.02f), onMovingChain("a moving 1 cm chain", 0.01f)},
          {onTiles("2 cm tiles", {3000, 1, 0.02f}), onTiles("1 cm tiles", {6000, 1, 0.01f})},
          {amongSensors("150 sensors", 150), amongSensors("300 sensors", 300)},
          {onTiles("1 m moves", {200, 1, 1}, 60, 5), onTiles("10 m moves", {200, 1, 1}, 600, 5)},
          {onTiles("one level body", {200, 3, 1}), {"a body per tile", addTileBodies, {0, 0.7f}, 6, 200}}};
}

Player::Player(Stage& stage, const Course& course, b2Vec2 start, RayCasting casting)
    : course_(course), world_(stage.world()), body_(stage.addBody(BodyType::kinematic, start)) {
  Config config;
  config.maxClimbAngle = degrees(60);
  config.rayCasting = casting;
  controller_ = Controller2D{config};
  MotorConfig feel;
  feel.runSpeed = course.speed;
  feel.timeToApex = 0.4f;
  feel.fallGravityScale = feel.jumpCut = 1;
  motor_ = Motor{feel};
  box2d::ShapeDef box = boxShape(-config.halfExtents, config.halfExtents);
  box.filter.category = 2;
  stage.addShape(body_, box);
}

Request Player::nextRequest() {
  if (grounded_ && course_.ticksPerJump > 0 && tick_ % course_.ticksPerJump < 10) rise_ = 12;
  rise_ -= course_.gravity * dt;
  const float way = (tick_ / course_.ticksEachWay) % 2 == 0 ? 1 : -1;
  ++tick_;
  return {world_, body_, detail::narrow(box2d::positionOf(body_)), controller_.config().halfExtents,
          dt * b2Vec2{way * course_.speed, rise_}};
}

MoveResult Player::stepMotor(const Request& request) {
  MotorInput input{request.wanted.x < 0 ? -1.0f : 1, request.wanted.y > 0};
  input.gravityScale = course_.gravity / 30;
  return motor_.step(controller_, body_, input, dt).move;
}

void Player::apply(const MoveResult& result) {
  applyDisplacement(body_, result.displacement, dt);
  grounded_ = result.collisions.below;
  rise_ = controller_.clipVelocity({0, rise_}, result).y;
}

}  // namespace foothold::bench
