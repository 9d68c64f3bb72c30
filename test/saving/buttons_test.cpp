// Recordings keep the buttons.
#include "moves/glide.hpp"
#include "property/pilot.hpp"
#include "support/cast.hpp"
#include "support/replay.hpp"

namespace foothold::test {
namespace {

long countOf(const std::string& text, const std::string& part) {
  long count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST(RecordedButtons, ReplayThroughTheMotorFromTheMiddleOfAnyMove) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    PilotedWorld game{seed};
    Recorder recorder{2};
    for (int tick = 0; tick < 600; ++tick) {
      game.press();
      game.step(&recorder);
    }
    const std::string json = recorder.json();
    EXPECT_TRUE(replaysUnaided(json)) << "seed " << seed;
    EXPECT_EQ(countOf(json, "\"move\""), 0);
  }
}

TEST(RecordedButtons, AnotherMotorTakesAnotherPath) {
  Cast game;
  game.floor();
  game.def.motor.jumpHeight = 3;
  game.join({0, 0}).input = {1, true};
  Recorder recorder;
  for (int tick = 0; tick < 60; ++tick) {
    recorder.step(game.characters, game.dt);
    game.stage.step(game.dt);
  }
  std::string json = recorder.json();
  EXPECT_TRUE(Scenario::parse(json).play().passed() && countOf(json, "motorState") == 1);
  const std::string height = "\"jumpHeight\": 3";
  EXPECT_FALSE(
      Scenario::parse(json.replace(json.find(height), height.size(), "\"jumpHeight\": 2")).play().passed());
}

TEST(RecordedButtons, TheStepsOfAGamesOwnAbilityAreKeptAsMoves) {
  Cast game;
  game.floor();
  Character& hero = game.join({0, 0});
  hero.motor().add(Glide{});
  hero.input = {1, true};
  Recorder recorder;
  long glided = 0;
  for (int tick = 0; tick < 180; ++tick) {
    hero.timeScale = tick < 20 ? 0.5f : 1;
    recorder.step(game.characters, game.dt);
    game.stage.step(game.dt);
    glided += hero.result().state == MotorState::custom ? 1 : 0;
  }
  EXPECT_TRUE(replaysUnaided(recorder.json()));
  EXPECT_TRUE(glided > 30 && countOf(recorder.json(), "\"move\"") == glided + 1)
      << "and the step in which it stops";
}

TEST(RecordedButtons, AmongCratesTheyStillReplay) {
  long corrected = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    PilotedWorld game{seed};
    Random random{seed};
    for (int i = 0; i < 12; ++i) {
      ShapeDef crate = boxShape({-0.4f, -0.4f}, {0.4f, 0.4f});
      crate.density = random.oneOf({5.0f, 50.0f, 500.0f});
      game.stage().addShape(
          game.stage().addBody(BodyType::dynamic, {random.between(1, 10), random.between(1, 15)}), crate);
    }
    Recorder recorder{2};
    for (int tick = 0; tick < 600; ++tick) {
      game.press();
      game.step(&recorder);
    }
    const std::string json = recorder.json();
    EXPECT_EQ(Scenario::parse(json).play().failures, std::vector<std::string>{}) << "seed " << seed;
    corrected += countOf(json, "\"end\"");
  }
  EXPECT_LT(corrected, 12) << "one in a thousand of the recorded moves";
}

}  // namespace
}  // namespace foothold::test
