// Finds routes to places where random buttons left the character, beside a breadth-first search over the same
// buttons: foothold-route-bench [LEVEL...]
#include <fmt/format.h>

#include <chrono>

#include "scenario/files.hpp"
#include "scenario/random.hpp"
#include "scenario/reach.hpp"

namespace foothold::bench {
namespace {

using namespace detail;

constexpr int goalsPerLevel = 20;
constexpr double nearbyMetres = 20;

// Floating blocks and one-way platforms over a floor with gaps in it.
ScenarioData generatedLevel(std::uint64_t seed) {
  Random random{seed};
  ScenarioData level;
  level.name = fmt::format("generated {}", seed);
  level.spawns = {{2, 0.7f}};
  const auto add = [&](b2Vec2 low, b2Vec2 size) -> ShapeData& {
    ShapeData& shape = level.bodies[0].shapes.emplace_back();
    shape.def = box2d::boxShape(low, low + size);
    return shape;
  };
  for (int i = -4; i < 4; ++i) add({12.0f * static_cast<float>(i), -1}, {random.between(8, 12), 1});
  for (int i = 0; i < 80; ++i) {
    const b2Vec2 low{random.between(-48, 44), random.between(1.6f, 18)};
    ShapeData& block = add(low, {random.between(1, 6), random.oneOf({0.3f, 1.0f, 4.0f})});
    if (random.chance(0.2f)) block.kind = SurfaceKind::oneWay;
  }
  return level;
}

std::optional<Vec> standingPlaceAfterTenSeconds(const ScenarioData& level, Random& random) {
  Game game{level};
  Input input;
  const float leaning = random.oneOf({-1.0f, 1.0f});
  for (int ticksLeft = 0; game.state.time < 10; --ticksLeft) {
    if (ticksLeft <= 0) {
      input.buttons = {random.oneOf({-1.0f, 0.0f, 1.0f, leaning, leaning}), random.chance(0.5f),
                       random.chance(0.1f), random.chance(0.15f)};
      ticksLeft = random.wholeBetween(1, 30);
    }
    game.tick(input);
  }
  const MoveResult& last = game.last().move;
  return last.collisions.below && last.condition == Condition::free ? std::optional{game.centre()}
                                                                    : std::nullopt;
}

struct Tally {
  int goals = 0;
  int found = 0;
  double slowestSeconds = 0;
  std::vector<double> nearbySteps;
  double steps = 0;

  void add(const ScenarioData& level, Vec goal, Order order) {
    const auto start = std::chrono::steady_clock::now();
    const Reach reach = findRoute(level, {goal}, {limits::usualBudget, {}, order});
    slowestSeconds = std::max(
        slowestSeconds, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    ++goals;
    found += reach.state == RouteState::found ? 1 : 0;
    steps += static_cast<double>(reach.steps);
    if (reach.state != RouteState::found && order == Order::promisingFirst)
      fmt::print("{}: from ({}, {}) to ({}, {}): {}\n", level.name, level.character.position.x,
                 level.character.position.y, goal.x, goal.y, describe(reach));
    if (lengthOf(goal - widen(level.character.position)) <= nearbyMetres)
      nearbySteps.push_back(static_cast<double>(reach.steps));
  }

  double nearbyMedian() {
    std::sort(nearbySteps.begin(), nearbySteps.end());
    return nearbySteps.empty() ? 0 : nearbySteps[nearbySteps.size() / 2];
  }

  void print(const char* name) {
    fmt::print("{:15}{:>6} of {:<5}{:>22.0f}{:>12.0f}{:>11.2f}\n", name, found, goals, nearbyMedian(),
               steps / goals, slowestSeconds);
  }
};

void run(std::vector<ScenarioData> levels) {
  Tally search;
  Tally baseline;
  Random random{1};
  for (ScenarioData& level : levels) {
    const int wanted = search.goals + goalsPerLevel;
    for (std::size_t tries = 0; search.goals < wanted && tries < 2000; ++tries) {
      if (!level.spawns.empty()) level.character.position = level.spawns[tries % level.spawns.size()];
      const auto goal = standingPlaceAfterTenSeconds(level, random);
      if (!goal) continue;
      search.add(level, *goal, Order::promisingFirst);
      baseline.add(level, *goal, Order::breadthFirst);
    }
  }
  fmt::print("{:15}{:>15}{:>22}{:>12}{:>11}\n", "motor steps", "found     ", "median within 20 m", "mean",
             "slowest, s");
  search.print("RouteSearch");
  baseline.print("breadth first");
  fmt::print("breadth first takes {:.0f} times the steps at that median, and {:.0f} times in all\n",
             baseline.nearbyMedian() / search.nearbyMedian(), baseline.steps / search.steps);
}

}  // namespace
}  // namespace foothold::bench

int main(int argc, char** argv) {
  using namespace foothold::detail;
  try {
    std::vector<ScenarioData> levels;
    for (int i = 1; i < argc; ++i) levels.push_back(parseScenario(readFile(argv[i]), argv[i]));
    for (std::uint64_t seed = 1; argc == 1 && seed <= 3; ++seed)
      levels.push_back(foothold::bench::generatedLevel(seed));
    foothold::bench::run(levels);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 2;
  }
}
