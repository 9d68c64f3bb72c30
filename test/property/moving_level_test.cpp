// A level that moves plays like one at rest.
#include "motor/driver.hpp"
#include "property/random_world.hpp"

namespace foothold::test {
namespace {

enum class Bodies { one, oneForEachShape };

struct Train {
  b2Vec2 velocity;
  Bodies bodies;
};

// Four seconds of random buttons in a random world, as seen from the level. Empty if it found nowhere to
// stand.
Points pathOn(const Train& train, std::uint64_t seed, bool staysOnTheGround) {
  Random random{seed};
  WorldPlan plan = planWorld(random, Movers::none);
  plan.config.mode = Mode::platformer;
  plan.config.stickToGround = true;
  RandomWorld still{plan, {}};
  if (!still.spawn(random)) return {};

  Stage stage;
  std::vector<Body> bodies;
  for (const ShapeDef& shape : plan.shapes) {
    if (bodies.empty() || train.bodies == Bodies::oneForEachShape)
      bodies.push_back(stage.addBody(BodyType::kinematic, {0, 0}));
    stage.addShape(bodies.back(), shape);
  }
  const Body body = stage.addBody(BodyType::kinematic, still.position());
  Controller2D controller{plan.config};
  Motor motor;
  const auto step = [&](const MotorInput& input) {
    const MoveResult move = motor.step(controller, body, input, plan.dt).move;
    applyDisplacement(body, move.displacement, plan.dt);
    stage.step(plan.dt);
    return move.collisions.below;
  };
  for (int i = 0; !step({}); ++i) {
    if (i == 1000) return {};
  }
  for (const Body part : bodies) detail::box2d::setLinearVelocity(part, train.velocity);
  step({});

  Points path;
  for (int round = 0; round < 16; ++round) {
    MotorInput input{random.oneOf({-1.0f, 1.0f, 0.4f, 0.0f}), random.chance(0.4f), random.chance(0.1f),
                     random.chance(0.1f)};
    if (staysOnTheGround) input = {input.run};
    for (long i = 0; i < std::lround(0.25f / plan.dt); ++i) {
      if (!step(input) && staysOnTheGround) return path;
      path.push_back(positionOf(body) - positionOf(bodies.front()));
    }
  }
  return path;
}

// Rounding differs, and now and then decides whether the box catches a corner. So a few runs may part.
void expectMostPathsToMatch(const std::vector<b2Vec2>& velocities, bool staysOnTheGround) {
  int runs = 0;
  std::string parted;
  int matches = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Points expected = pathOn({{0, 0}, Bodies::one}, seed, staysOnTheGround);
    if (expected.empty()) continue;
    const Train train{velocities[seed / 2 % velocities.size()],
                      seed % 2 == 0 ? Bodies::one : Bodies::oneForEachShape};
    const Points actual = pathOn(train, seed, staysOnTheGround);
    const bool isAlike = std::equal(actual.begin(), actual.end(), expected.begin(), expected.end(),
                                    [](b2Vec2 a, b2Vec2 b) { return lengthOf(a - b) <= 0.05f; });
    ++runs;
    matches += isAlike ? 1 : 0;
    if (!isAlike) parted += fmt::format(" {}", seed);
  }
  EXPECT_GT(runs, 150);
  EXPECT_GE(matches, 0.95 * runs) << "seeds that parted:" << parted;
}

TEST(MovingLevel, TheSameButtonsGiveTheSamePathOnATrain) {
  expectMostPathsToMatch({{8, 0}, {-3, 0}, {0.5f, 0}, {-20, 0}}, false);
}

TEST(MovingLevel, WalkingIsTheSameWhicheverWayItGoes) {
  expectMostPathsToMatch({{0, 4}, {0, -6}, {2, 2}, {-5, -3}}, true);
}

}  // namespace
}  // namespace foothold::test
