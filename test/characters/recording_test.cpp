// Recordings and scenarios of several characters.
#include <foothold/scenario.hpp>

#include "support/cast.hpp"
#include "support/replay.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_CAST_SUITE(Recordings);

TEST_P(Recordings, HoldEveryCharacterAndReplayEachToItsPath) {
  floor();
  ShapeDef door = boxShape({4, 0}, {4.5f, 3});
  door.filter.category = 16;
  add(door);
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5})), {1, 0});
  const auto pile = joinPile({0, 0}, 2, 2);
  pile[3]->input = {variant.mirror, true};
  def.config.collisionMask = 1;
  def.config.passThroughMask = 1;
  steer(join({0.4f, 0}), 0.6f);
  def.config = config;
  Recorder recorder;
  for (int tick = 0; tick < 2 * variant.rate; ++tick) {
    if (tick == 5) join({1.2f, 0});
    if (tick == variant.rate) pile[0]->enabled = false;
    ASSERT_EQ(recorder.step(characters, dt), Status::ok);
    stage.step(dt);
  }
  std::string json = recorder.json();
  EXPECT_TRUE(replaysUnaided(json));

  // The others' paths are checked too: without the door, the one that it stopped goes on.
  const std::string seen = R"("seenBy": 3)";
  for (std::size_t at = 0; (at = json.find(seen, at)) != std::string::npos;)
    json.replace(at, seen.size(), R"("seenBy": 4)");
  const Playback spoilt = Scenario::parse(json).play();
  EXPECT_TRUE(std::any_of(spoilt.failures.begin(), spoilt.failures.end(), [](const std::string& failure) {
    return failure.find("character 3") != std::string::npos;
  }));
}

TEST_P(Recordings, ReplayAMasslessCharacterThatDropsOnToARollingBall) {
  floor();
  const Body ball = addBody(BodyType::dynamic, {0, 0.15f});
  add(ball, {Form::circle, {{0, 0}}, 0.15f});
  setVelocity(ball, {2, 0}, -2 / 0.15f);
  def.config.mass = 0;
  const Character& rider = join({0, 0.36f});
  Recorder recorder;
  for (int tick = 0; tick < variant.rate / 4; ++tick) {
    ASSERT_EQ(recorder.step(characters, dt), Status::ok);
    stage.step(dt);
  }
  ASSERT_TRUE(same(rider.result().move.ground.body, ball));
  EXPECT_TRUE(replaysUnaided(recorder.json()));
}

// A replay lacks the game's own abilities. This one holds a wall, which a plain move would step up on to.
struct LeanOnKerb : Ability {
  static constexpr const char* name = "leanOnKerb";
  static bool wantsToStart(const ability::Step& /*step*/) { return true; }
  static void tick(ability::Step& step) {
    step.leanOnWall();
    step.move({step.steering() * step.cast({0, 0}, {step.steering(), 0}).distance, 0});
  }
};

TEST_P(Recordings, PlaceACharacterWhereItsReplayWouldStray) {
  floor();
  block({0.5f, 0}, {2, 0.1f});
  def.config.stepHeight = 0.2f;
  Character& hero = join({0, 0});
  steer(hero, 1);
  hero.motor().add(LeanOnKerb{});
  Recorder recorder;
  for (int tick = 0; tick < 10; ++tick) {
    if (tick == 1) hero.motor().setEnabled(LeanOnKerb::name, false);
    ASSERT_EQ(recorder.step(characters, dt), Status::ok);
    stage.step(dt);
  }
  EXPECT_EQ(Scenario::parse(recorder.json()).play().failures, std::vector<std::string>{});
  EXPECT_FALSE(replaysUnaided(recorder.json()));
}

TEST(Others, HaveTheirOwnInputsAndChecks) {
  const std::string level =
      R"({"shapes": [{"type": "polygon", "points": [[-9, -1], [9, -1], [9, 0], [-9, 0]]}],
    "character": {"position": [0, 0.7]}, "inputs": [{"ticks": 60, "run": 1}], "expect": [{"position": [1.6, 0.7]}],
    "others": [{"position": [4, 0.7], "inputs": [{"ticks": 60, "run": -1}], )";
  EXPECT_TRUE(
      Scenario::parse(level + R"("expect": [{"position": [2.4, 0.7], "left": true}]}]})").play().passed());
  EXPECT_FALSE(Scenario::parse(level + R"("expect": [{"right": true}]}]})").play().passed());
  EXPECT_EQ(Scenario::parse(level + R"("expect": [{"clear": true}]}]})").error(),
            "scenario: others[0].expect[0].clear: only the scenario's own character has this");
}

}  // namespace
}  // namespace foothold::test
