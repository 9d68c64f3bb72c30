#pragma once

#include <functional>

#include "scenario/game.hpp"

namespace foothold::detail {

struct Failure {
  int tick;
  b2Vec2 position;
  std::string message;
};

/// Plays the scenario's inputs, and returns the first failure of each expectation.
std::vector<Failure> playInputs(const ScenarioData& scenario, Game& game,
                                const std::function<void()>& afterEachTick);

/// Searches for each route that the scenario expects, or expects not to be.
std::vector<Failure> checkReach(const ScenarioData& scenario,
                                const std::function<void(std::int64_t steps)>& showProgress);

}  // namespace foothold::detail
