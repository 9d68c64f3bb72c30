#include "tools/runner/soak.hpp"

#include <foothold/format.hpp>

#include "scenario/files.hpp"
#include "scenario/game.hpp"
#include "scenario/random.hpp"

namespace foothold::runner {
namespace {

using namespace detail;

constexpr int ticksPerSpawn = 1200;
constexpr float recordedSeconds = 5;

Input randomInput(Random& random, const ScenarioData& scenario) {
  const CharacterData& character = scenario.character;
  Input input;
  input.ticks = random.wholeBetween(1, 45);
  input.buttons = {random.oneOf({-1.0f, -1.0f, -0.3f, 0.0f, 0.3f, 1.0f, 1.0f}), random.chance(0.5f),
                   random.chance(0.15f), random.chance(0.15f)};
  input.buttons.climb = random.oneOf({-1.0f, 0.0f, 0.0f, 1.0f});
  input.grab = random.chance(0.5f);
  const float stride = 2 * character.motor.runSpeed * scenario.dt;
  if (character.config.mode != Mode::platformer)
    input.move = b2Vec2{random.between(-stride, stride), random.between(-stride, stride)};
  return input;
}

// Most levels are open, and a character that has fallen off one tests nothing.
Bounds playAreaOf(const Game& game, const std::vector<b2Vec2>& spawns) {
  Bounds area{widen(spawns[0]), widen(spawns[0])};
  for (const b2Vec2 spawn : spawns) area = area.including(widen(spawn));
  for (const Game::Item& item : game.items()) {
    const Pose pose = box2d::poseOf(item.body);
    for (const b2Vec2 point : item.shape.def.points) {
      const Vec corner{item.shape.def.radius, item.shape.def.radius};
      area = area.including(pose(widen(point)) - corner).including(pose(widen(point)) + corner);
    }
  }
  return area.grown(20 * largest(widen(game.controller().config().halfExtents)));
}

// The recording expects the path that it took, which is the wrong one; this expects a clear one.
std::string failingScenario(const Recorder& recorder, const std::string& name) {
  ScenarioData recorded = parseScenario(recorder.json(), name);
  recorded.name = name;
  Expectation clear;
  clear.name = "never inside a solid";
  clear.clear = true;
  recorded.expectations = {clear};
  for (OtherCharacter& other : recorded.others) other.expectations.clear();
  return recordingJson(recorded);
}

}  // namespace

std::optional<SoakFailure> soak(const ScenarioData& scenario, long long ticks, std::uint64_t seed,
                                const std::function<void(long long ticksDone)>& showProgress) {
  const std::vector<b2Vec2> spawns =
      scenario.spawns.empty() ? std::vector{scenario.character.position} : scenario.spawns;
  Game game{scenario};
  Recorder recorder{recordedSeconds};
  game.recorder = &recorder;
  const Bounds playArea = playAreaOf(game, spawns);
  Random random{seed};
  Input input;
  std::size_t spawnCount = 0;
  int ticksHere = ticksPerSpawn;
  for (long long tick = 1; tick <= ticks; ++tick) {
    if (++ticksHere > ticksPerSpawn || !playArea.contains(widen(game.position()))) {
      game.respawn(spawns[spawnCount++ % spawns.size()]);
      ticksHere = 0;
    }
    if (--input.ticks <= 0) input = randomInput(random, scenario);
    game.tick(input);
    showProgress(tick);

    const Status status = game.statusOf(0);
    if (status != Status::ok)
      throw InputError{
          fmt::format("{}: soak tick {}: the move was refused: {}", scenario.name, tick, status)};
    if (game.isInsideSolid()) {
      const std::string cause =
          fmt::format("the box is inside a solid at ({}, {})", game.position().x, game.position().y);
      return SoakFailure{tick, cause,
                         failingScenario(recorder, fmt::format("{}, soak seed {}", scenario.name, seed))};
    }
  }
  return std::nullopt;
}

}  // namespace foothold::runner
