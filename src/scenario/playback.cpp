#include "scenario/playback.hpp"

#include <foothold/format.hpp>
#include <set>

#include "scenario/reach.hpp"

namespace foothold::detail {
namespace {

std::string pointText(b2Vec2 point) { return fmt::format("({:.6g}, {:.6g})", point.x, point.y); }

b2Vec2 positionOf(const Character& character) { return narrow(box2d::positionOf(character.body())); }

std::string checkPlace(const Expectation& expected, const Game& game, const Character& character) {
  const b2Vec2 at = positionOf(character);
  const float tolerance = expected.tolerance.value_or(character.controller().config().skinWidth);
  std::optional<b2Vec2> onPath;
  if (!expected.path.empty()) onPath = expected.path[static_cast<std::size_t>(game.state.tick - 1)];
  for (const std::optional<b2Vec2>& place : {expected.position, onPath}) {
    if (!place || lengthOf(widen(at - *place)) <= tolerance) continue;
    return fmt::format("expected to be within {} of {}, but was at {}", tolerance, pointText(*place),
                       pointText(at));
  }
  const auto checkRange = [](char axis, float value, const std::optional<b2Vec2>& range) {
    if (!range || (range->x <= value && value <= range->y)) return std::string{};
    return fmt::format("expected {} from {} to {}, but it was {:.6g}", axis, range->x, range->y, value);
  };
  const std::string across = checkRange('x', at.x, expected.xRange);
  return across.empty() ? checkRange('y', at.y, expected.yRange) : across;
}

std::string checkResult(const Expectation& expected, const Game& game, const Character& character) {
  const MotorResult& last = character.result();
  const CollisionInfo& flags = last.move.collisions;
  const std::array<bool, 4> touching{flags.below, flags.above, flags.left, flags.right};
  for (std::size_t side = 0; side < touching.size(); ++side) {
    if (expected.touching.at(side).value_or(touching.at(side)) == touching.at(side)) continue;
    return fmt::format("expected \"{}\" to be {}, but was touching: {}", static_cast<Side>(side),
                       !touching.at(side), flags);
  }
  if (expected.condition && *expected.condition != last.move.condition) {
    return fmt::format("expected to be {}, but was {}", *expected.condition, last.move.condition);
  }
  if (expected.state && *expected.state != last.state) {
    return fmt::format("expected to be {}, but was {}", *expected.state, last.state);
  }
  const auto isTheSensor = [&](Shape shape) { return game.itemOf(shape).shape.name == *expected.sensor; };
  if (expected.sensor && std::none_of(last.move.sensors.begin(), last.move.sensors.end(), isTheSensor)) {
    return fmt::format("expected to touch the sensor \"{}\"", *expected.sensor);
  }
  for (const auto& [purpose, wanted] :
       {std::pair{Purpose::hazard, expected.hazard}, {Purpose::goal, expected.goal}}) {
    if (wanted && *wanted != game.touches(purpose, last.move))
      return fmt::format("expected to touch {} {}", *wanted ? "a" : "no", nameOf(purpose));
  }
  return {};
}

// Checks one character's expectations.
class Judge {
 public:
  Judge(const std::vector<Expectation>& expectations, std::size_t number, Game& game, int lastTick)
      : expectations_(expectations),
        number_(number),
        game_(game),
        lastTick_(lastTick),
        watchesOverlap_(std::any_of(expectations_.begin(), expectations_.end(),
                                    [](const Expectation& each) { return each.clear; })) {
    for (std::size_t i = 0; i < expectations_.size(); ++i) waiting_.emplace(ticksOf(i).first, i);
  }

  /// Returns false if the character's move was refused.
  bool checkTick(std::vector<Failure>& failures) {
    const Character& character = game_.player(number_);
    const int tick = game_.state.tick;
    const auto fail = [&](const std::string& message) {
      const std::string who = number_ == 0 ? "" : fmt::format("character {}: ", number_);
      failures.push_back({tick, positionOf(character), fmt::format("tick {}: {}{}", tick, who, message)});
    };
    if (const Status status = game_.statusOf(number_); status != Status::ok) {
      fail(fmt::format("the move was refused: {}", status));
      return false;
    }
    // At every tick, because it follows the chains that the box is passing from behind.
    const bool isInside = watchesOverlap_ && game_.isInsideSolid();
    for (; !waiting_.empty() && waiting_.begin()->first <= tick; waiting_.erase(waiting_.begin()))
      due_.insert(waiting_.begin()->second);
    for (auto next = due_.begin(); next != due_.end();) {
      const std::size_t i = *next;
      const Expectation& expected = expectations_[i];
      std::string problem = checkPlace(expected, game_, character);
      if (problem.empty()) problem = checkResult(expected, game_, character);
      if (problem.empty() && expected.clear && isInside)
        problem = "expected to be clear, but was inside a solid";
      next = problem.empty() && tick < ticksOf(i).last ? std::next(next) : due_.erase(next);
      if (problem.empty()) continue;
      fail(fmt::format("{}: {}", expected.name.empty() ? fmt::format("expect[{}]", i) : expected.name,
                       problem));
    }
    return true;
  }

 private:
  TickRange ticksOf(std::size_t index) const {
    return expectations_[index].ticks.value_or(TickRange{lastTick_, lastTick_});
  }

  const std::vector<Expectation>& expectations_;
  std::size_t number_;
  Game& game_;
  int lastTick_;
  /// Expectations by their first tick, and then those that apply now and have not failed.
  std::multimap<int, std::size_t> waiting_;
  std::set<std::size_t> due_;
  bool watchesOverlap_;
};

}  // namespace

std::vector<Failure> playInputs(const ScenarioData& scenario, Game& game,
                                const std::function<void()>& afterEachTick) {
  const int lastTick = scenario.tickCount();
  std::vector<Judge> judges{{scenario.expectations, 0, game, lastTick}};
  for (const OtherCharacter& other : scenario.others)
    judges.emplace_back(other.expectations, judges.size(), game, lastTick);
  std::vector<Failure> failures;
  if (scenario.isStepwise) game.playStepwise();
  for (const Input& input : scenario.inputs) {
    game.begin(input);
    for (int i = 0; i < input.ticks; ++i) {
      game.tick(input);
      afterEachTick();
      for (Judge& judge : judges) {
        if (!judge.checkTick(failures)) return failures;
      }
    }
  }
  return failures;
}

std::vector<Failure> checkReach(const ScenarioData& scenario,
                                const std::function<void(std::int64_t steps)>& showProgress) {
  std::vector<Failure> failures;
  for (const ReachExpectation& expected : scenario.reachExpectations) {
    const ReachLimits limits{expected.budget, showProgress};
    const std::vector<Target> targets = expected.point ? std::vector{Target{widen(*expected.point)}}
                                                       : sensorsNamed(scenario, expected.sensor);
    const std::vector<Reach> results = surveyLevel(scenario, targets, limits).reaches;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (results[i].state == (expected.isReachable ? RouteState::found : RouteState::exhausted)) continue;
      const b2Vec2 point = narrow(targets[i].point);
      const std::string place = (expected.point ? "" : expected.sensor + " at ") + pointText(point);
      failures.push_back(
          {0, point,
           fmt::format("{}expected {} to be {}, but: {}", expected.name.empty() ? "" : expected.name + ": ",
                       place, expected.isReachable ? "reachable" : "unreachable", describe(results[i]))});
    }
  }
  return failures;
}

}  // namespace foothold::detail
