// Which places of a scenario's level its character can get to. A route counts only once it has been played.
#pragma once

#include <foothold/route.hpp>
#include <functional>

#include "route/explorer.hpp"
#include "scenario/game.hpp"

namespace foothold::detail {

/// A point for the box to cover, or else a sensor for it to touch.
struct Target {
  Vec point;
  const ShapeData* sensor = nullptr;
};

struct ReachLimits {
  std::int64_t budget = limits::usualBudget;
  std::function<void(std::int64_t steps)> showProgress{};
  Order order = Order::promisingFirst;
};

struct Reach {
  RouteState state = RouteState::searching;
  std::int64_t steps = 0;
  std::vector<MotorInput> buttons{};
  /// Where the route leaves the body.
  b2Vec2 end{0, 0};
};

Reach findRoute(const ScenarioData& scenario, const Target& target, const ReachLimits& limits);

/// The sensors that have that name, or any name if it is empty.
std::vector<Target> sensorsNamed(const ScenarioData& scenario, const std::string& name);

struct Survey {
  /// `exhausted`, `outOfBudget`, or `found` if it stopped at the last of its sensors.
  RouteState state;
  std::int64_t steps;
  /// One for each sensor that was asked about.
  std::vector<Reach> sensors;
  /// Points of the ground that it stood on, about half its width apart.
  std::vector<Vec> standing;
};

enum class SurveyExtent { untilSensorsAreFound, wholeLevel };

Survey surveyLevel(const ScenarioData& scenario, const std::vector<Target>& sensors, SurveyExtent extent,
                   const ReachLimits& limits);

/// In words, for a message.
std::string describe(const Reach& reach);
/// The buttons as runs of ticks.
std::vector<Input> inputsOf(const std::vector<MotorInput>& buttons);

}  // namespace foothold::detail
