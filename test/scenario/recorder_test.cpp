#include <filesystem>
#include <foothold/scenario.hpp>

#include "property/playthrough.hpp"
#include "support/replay.hpp"
#include "support/scene.hpp"

namespace foothold::test {
namespace {

void expectReplayOf(const Recorder& recorder, const Points& path) {
  ASSERT_TRUE(replaysUnaided(recorder.json()));
  const Playback playback = Scenario::parse(recorder.json()).play();
  ASSERT_GT(playback.path.size(), 1U);
  ASSERT_LE(playback.path.size() - 1, path.size());
  for (std::size_t back = 1; back < playback.path.size(); ++back) {
    ASSERT_TRUE(isNear(playback.path[playback.path.size() - back], path[path.size() - back], flush));
  }
}

TEST(Recording, TheLastSecondsOfARandomWorldReplayToTheSamePath) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random{seed};
    const WorldPlan plan = planWorld(random, seed % 2 == 0 ? Movers::none : Movers::some);
    Playthrough game{plan, seed, {1, seed % 3 == 0 ? 2.0f : 0}};
    Recorder recorder{149.5f * plan.dt};
    Points path;
    for (int tick = 0; tick < 400; ++tick) {
      const b2Vec2 wanted = game.nextMove();
      game.step([&] {
        return recorder.move(game.state.controller, game.world.character, wanted, plan.dt, game.options);
      });
      path.push_back(game.world.position());
    }
    EXPECT_EQ(Scenario::parse(recorder.json()).play().path.size(), 151U);
    expectReplayOf(recorder, path);
  }
}

TEST(Recording, HoldsWhatTheGameDidBetweenMoves) {
  Scene scene;
  scene.floor();
  const Shape belt = scene.add(oneWay(boxShape({-3, 2}, {3, 2.2f})));
  scene.options.classify = [&](Shape shape, Surface usual) {
    return Surface{usual.kind, same(shape, belt) ? 1.0f : 0};
  };
  const Body door = scene.addBlockBody(BodyType::fixed, boxShape({4, 0}, {5, 9}));
  scene.addBlockBody(BodyType::dynamic, boxShape({7, 0}, {8, 1}));
  scene.spawn({0, 2.2f});
  Motor motor;
  Recorder recorder;
  Points path;
  const auto play = [&](int ticks, const MotorInput& input, float dt = 1.0f / 60) {
    for (int i = 0; i < ticks; ++i) {
      const MotorResult result = recorder.step(motor, scene.controller, scene.body, input, dt, scene.options);
      applyDisplacement(scene.body, result.move.displacement, dt);
      pushBodies(result.move, {{7, 0}, 30}, dt);
      scene.stage.step(dt);
      path.push_back(positionOf(scene.body));
    }
  };
  play(20, {0, false, true});
  play(30, {0, true, true});
  play(50, {1});
  scene.destroy(door);
  play(40, {1}, 1.0f / 30);
  EXPECT_GT(scene.x(), 7);
  scene.controller.teleport(scene.body, {-20, 3});
  scene.controller.setUp({0.1f, 1});
  play(60, {-1});
  expectReplayOf(recorder, path);
}

TEST(Recording, SavesAWholeFileOrNone) {
  const std::filesystem::path folder = std::filesystem::current_path() / "recorder-test";
  std::filesystem::remove_all(folder);
  const std::string file = (folder / "saved.json").string();
  Scene scene;
  scene.spawn({0, 0});
  Recorder recorder;
  EXPECT_EQ(recorder.save(file), file + ": no move has been recorded");
  for (int i = 0; i < 3; ++i)
    EXPECT_EQ(recorder.move(scene.controller, scene.body, {1, 0}, scene.dt).status, Status::ok);
  recorder.discardLast(2);
  EXPECT_EQ(recorder.save(file), file + ": cannot be written: No such file or directory");
  std::filesystem::create_directory(folder);
  ASSERT_EQ(recorder.save(file), "");
  EXPECT_EQ(Scenario::load(file).play().path.size(), 2U);

  scene.controller.teleport(scene.body, {30000, 0});
  EXPECT_EQ(recorder.move(scene.controller, scene.body, {1, 0}, scene.dt).status, Status::ok);
  EXPECT_NE(recorder.save(file), "");
  EXPECT_EQ(Scenario::load(file).play().path.size(), 2U);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder}, {}), 1);
  std::filesystem::remove_all(folder);
}

TEST(Recording, AKnockReplaysWithTheMassOfWhatHit) {
  Scene scene;
  scene.config.mass = 70;
  ShapeDef boulder = boxShape({2, -1}, {4, 1});
  boulder.density = 70.0f / 4;
  scene.setVelocity(scene.addBlockBody(BodyType::dynamic, boulder), {-12, 0});
  scene.spawn({0, -0.8f});
  Motor motor;
  Recorder recorder;
  Points path;
  for (int tick = 0; tick < 20; ++tick) {
    const MotorResult result = recorder.step(motor, scene.controller, scene.body, {}, scene.dt);
    applyDisplacement(scene.body, result.move.displacement, scene.dt);
    scene.stage.step(scene.dt);
    path.push_back(positionOf(scene.body));
  }
  EXPECT_NEAR(motor.velocity().x, -6, 0.3f);
  expectReplayOf(recorder, path);
}

TEST(Recording, AMassIsOnlyForABodyWithFrames) {
  const Scenario scenario = Scenario::parse(R"({"spawns": [[0, 0]], "bodies": [{"type": "dynamic", "mass": 5,
      "shapes": [{"type": "circle", "center": [0, 0], "radius": 1}]}]})");
  EXPECT_NE(scenario.error().find("bodies[0].mass: it needs a dynamic body with"), std::string::npos);
}

}  // namespace
}  // namespace foothold::test
