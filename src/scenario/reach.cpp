#include "scenario/reach.hpp"

#include <fmt/format.h>

#include <unordered_set>
#include <utility>

#include "scenario/level_field.hpp"

namespace foothold::detail {
namespace {

constexpr std::size_t searchMemory = std::size_t{768} << 20U;
constexpr std::int64_t stepsPerProgress = 100'000;
constexpr int mostRepairs = 50;

using Buttons = std::vector<MotorInput>;

void press(Game& game, const MotorInput& buttons) {
  Input input;
  input.buttons = buttons;
  game.tick(input);
}

bool isAt(const Target& target, const Game& game, const Walker& walker, const MoveResult& move) {
  if (target.sensor == nullptr) return walker.distanceTo(target.point) == 0;
  return std::any_of(move.sensors.begin(), move.sensors.end(),
                     [&](Shape sensor) { return &game.itemOf(sensor).shape == target.sensor; });
}

// One search, from where some buttons leave the character.
class Attempt {
 public:
  Attempt(const ScenarioData& scenario, const Buttons& lead, std::optional<Vec> beacon,
          const ReachLimits& limits)
      : game(scenario),
        field(scenario, after(game, lead), beacon),
        explorer(field.start(), {scenario.dt, actionsFor(Motor{scenario.character.motor}, field.options()),
                                 beacon, limits.budget, searchMemory, limits.order}),
        limits_(limits) {}

  RouteState run() {
    RouteState state = RouteState::searching;
    while ((state = explorer.advance(field, stepsPerProgress)) == RouteState::searching) {
      if (limits_.showProgress) limits_.showProgress(explorer.steps());
    }
    return state;
  }

  /// The explorer's route, with where it expects the body after each tick.
  std::pair<Buttons, std::vector<Vec>> plan() {
    const Buttons buttons = explorer.route();
    std::vector<Vec> path;
    Walker walker = field.start();
    for (const MotorInput& input : buttons) {
      walker.follow(field.step(walker, input).move);
      path.push_back(widen(walker.position));
    }
    return {buttons, path};
  }

  Game game;
  LevelField field;
  Explorer explorer;

 private:
  static Game& after(Game& game, const Buttons& lead) {
    for (const MotorInput& buttons : lead) press(game, buttons);
    return game;
  }

  const ReachLimits& limits_;
};

// Plays the proven buttons and then the planned ones in the real game. If they miss the target, as they may
// among crates and other characters, only those are kept that led where they were meant to.
void prove(const ScenarioData& scenario, const Target& target, Attempt& attempt, Reach& reach) {
  const auto [planned, path] = attempt.plan();
  Game game{scenario};
  for (const MotorInput& buttons : reach.buttons) press(game, buttons);
  std::size_t sound = 0;
  for (std::size_t i = 0; i < planned.size() && reach.state != RouteState::found; ++i) {
    press(game, planned[i]);
    const MoveResult& move = game.last().move;
    if (move.status != Status::ok || move.condition != Condition::free || game.touches(Purpose::hazard, move))
      break;
    if (sound == i &&
        (i == 0 || lengthOf(widen(game.position()) - path[i]) < scenario.character.config.halfExtents.x / 2))
      ++sound;
    if (!isAt(target, game, {game.motor(), game.controller(), game.position()}, move)) continue;
    sound = i + 1;
    reach.state = RouteState::found;
    reach.end = game.position();
  }
  reach.buttons.insert(reach.buttons.end(), planned.begin(),
                       planned.begin() + static_cast<std::ptrdiff_t>(sound));
}

// Searches on from the buttons that `reach` has so far, for as long as it is `searching`.
void complete(const ScenarioData& scenario, const Target& target, ReachLimits limits, Reach& reach) {
  for (int repairs = 0; reach.state == RouteState::searching; ++repairs) {
    Attempt attempt{scenario, reach.buttons, target.point, limits};
    attempt.field.hasArrived = [&](const Walker& walker, const MoveResult& move) {
      return isAt(target, attempt.game, walker, move);
    };
    const RouteState state = repairs < mostRepairs ? attempt.run() : RouteState::outOfBudget;
    reach.steps += attempt.explorer.steps();
    limits.budget -= attempt.explorer.steps();
    if (state == RouteState::found) {
      prove(scenario, target, attempt, reach);
    } else {
      // Only a search from the start can say that nothing is left to try.
      reach.state = reach.buttons.empty() ? state : RouteState::outOfBudget;
      reach.buttons.clear();
    }
  }
}

}  // namespace

Reach findRoute(const ScenarioData& scenario, const Target& target, const ReachLimits& limits) {
  Reach reach;
  complete(scenario, target, limits, reach);
  return reach;
}

std::vector<Target> sensorsNamed(const ScenarioData& scenario, const std::string& name) {
  std::vector<Target> sensors;
  for (const BodyData& body : scenario.bodies) {
    for (const ShapeData& shape : body.shapes) {
      const bool isWanted = name.empty()
                                ? shape.purpose != Purpose::hazard && (shape.purpose || !shape.name.empty())
                                : shape.name == name;
      if (!shape.def.sensor || !isWanted) continue;
      Vec sum{0, 0};
      for (const b2Vec2 point : shape.def.points) sum += widen(point);
      const Pose pose{widen(body.start.position), Rotation::by(body.start.angle)};
      sensors.push_back({pose(sum / static_cast<double>(shape.def.points.size())), &shape});
    }
  }
  return sensors;
}

Survey surveyLevel(const ScenarioData& scenario, const std::vector<Target>& sensors, SurveyExtent extent,
                   const ReachLimits& limits) {
  Survey survey{RouteState::found, 0, std::vector<Reach>(sensors.size()), {}};
  std::map<const ShapeData*, std::size_t> untouched;
  for (std::size_t i = 0; i < sensors.size(); ++i) untouched[sensors[i].sensor] = i;
  std::vector<std::size_t> touched;
  std::unordered_set<std::uint64_t> stoodIn;

  Attempt attempt{scenario, {}, std::nullopt, limits};
  attempt.field.hasArrived = [&](const Walker& walker, const MoveResult& move) {
    const Vec size = Vec{1, 1} * scenario.character.config.halfExtents.x;
    if (move.collisions.below && stoodIn.insert(withCell(0, widen(walker.position), size)).second)
      survey.standing.push_back(widen(move.ground.point));
    for (const Shape sensor : move.sensors) {
      if (auto entry = untouched.extract(&attempt.game.itemOf(sensor).shape))
        touched.push_back(entry.mapped());
    }
    return !touched.empty();
  };
  while (survey.state == RouteState::found && (extent == SurveyExtent::wholeLevel || !untouched.empty())) {
    survey.state = attempt.run();
    for (const std::size_t index : std::exchange(touched, {})) {
      prove(scenario, sensors[index], attempt, survey.sensors[index]);
      complete(scenario, sensors[index], limits, survey.sensors[index]);
    }
  }
  survey.steps = attempt.explorer.steps();
  for (const auto& [sensor, index] : untouched) survey.sensors[index] = {survey.state, survey.steps};
  return survey;
}

std::string describe(const Reach& reach) {
  if (reach.state == RouteState::found) return fmt::format("reached in {} ticks", reach.buttons.size());
  if (reach.state == RouteState::exhausted)
    return fmt::format("no route: nothing was left to try after {} steps", reach.steps);
  return fmt::format("undecided: the search gave up after {} steps, so there may be a route", reach.steps);
}

std::vector<Input> inputsOf(const std::vector<MotorInput>& buttons) {
  const auto pressed = [](const MotorInput& input) {
    return std::tuple{input.run, input.jump, input.down, input.dash, input.climb};
  };
  std::vector<Input> inputs;
  for (const MotorInput& input : buttons) {
    if (!inputs.empty() && pressed(inputs.back().buttons) == pressed(input)) {
      ++inputs.back().ticks;
    } else {
      inputs.emplace_back().buttons = input;
    }
  }
  return inputs;
}

}  // namespace foothold::detail
