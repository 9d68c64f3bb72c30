// Which places of a scenario's level its character can get to. A route counts only once it has been played.
#pragma once

#include <foothold/navigation.hpp>
#include <foothold/route.hpp>
#include <functional>

#include "scenario/game.hpp"

namespace foothold::detail {

/// A point for the box to cover, or else a sensor for it to touch.
struct Target {
  Vec point;
  const ShapeData* sensor = nullptr;
};

struct Survey;

struct ReachLimits {
  /// In steps of the motor: for the graph, and again for the searches.
  std::int64_t budget = limits::usualBudget;
  std::function<void(std::int64_t steps)> showProgress{};
  /// Is handed the places and the verdicts that are known so far. Those to come are `searching`.
  std::function<void(const Survey& survey)> showSoFar{};
};

/// Buttons, held for some ticks.
struct Press {
  MotorInput buttons;
  int ticks;
};

struct Reach {
  /// `found`, `exhausted` for "not reached", or `outOfBudget` for "undecided".
  RouteState state = RouteState::searching;
  std::vector<Press> buttons{};
  /// Where the route leaves the body.
  b2Vec2 end{0, 0};
  /// Of the body's origin, if the target was not reached.
  std::optional<Vec> nearest{};
  /// The seconds within which the tightest running jump on the way must be pressed, and where it starts.
  std::optional<std::pair<double, Vec>> tightestJump{};
};

/// A place that can be reached. Its points are of the character's feet.
struct SurveyedPlace {
  PlaceKind kind;
  std::vector<Vec> points;
  /// No goal can be reached from it.
  bool isTrap = false;
  /// It goes on from another piece of the same stretch.
  bool isSequel = false;
};

struct Survey {
  bool isGraphComplete = false;
  std::int64_t steps = 0;
  /// One for each target.
  std::vector<Reach> reaches;
  std::vector<SurveyedPlace> places;
  /// From feet to feet, for the links that leave those places.
  std::vector<std::pair<Vec, Vec>> links;
};

Survey surveyLevel(const ScenarioData& scenario, const std::vector<Target>& targets,
                   const ReachLimits& limits);

/// The sensors that have that name, or all the goals, pickups and named ones if it is empty.
std::vector<Target> sensorsNamed(const ScenarioData& scenario, const std::string& name);

/// One point of each stretch from which no goal can be reached.
std::vector<Vec> trapsOf(const Survey& survey);

/// In words, for a message.
std::string describe(const Reach& reach);
/// One list of buttons and then another, as runs of ticks.
std::vector<Press> inputsOf(const std::vector<MotorInput>& first, const std::vector<MotorInput>& then = {});

}  // namespace foothold::detail
