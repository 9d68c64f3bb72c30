// Measures navigation, in generated levels or in the given ones: foothold-route-bench [--as RULE] [LEVEL...]
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <numeric>

#include "navigation/builder.hpp"
#include "scenario/proof.hpp"
#include "tools/loading/options.hpp"
#include "tools/route_bench/levels.hpp"
#include "tools/route_bench/trials.hpp"

namespace foothold::bench {
namespace {

using namespace detail;

template <class Work>
double secondsOf(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void measureLevels(const std::vector<ScenarioData>& levels, int count) {
  Tally tally;
  for (const ScenarioData& level : levels) {
    const Survey survey = surveyLevel(level, sensorsNamed(level, ""), {});
    const auto countOf = [&](RouteState state) {
      return std::count_if(survey.reaches.begin(), survey.reaches.end(),
                           [&](const Reach& reach) { return reach.state == state; });
    };
    fmt::print("{}: the check takes {} steps; {} reached, {} not, {} undecided\n", level.name, survey.steps,
               countOf(RouteState::found), countOf(RouteState::exhausted), countOf(RouteState::outOfBudget));
    if (count > 0) tryLevel(level, 1 + (count - 1) / static_cast<int>(levels.size()), tally);
  }
  for (const auto& [name, share] : {std::pair{"standing places that the graph reaches", tally.onGraph},
                                    {"that the level check reaches", tally.reached},
                                    {"trips finished", tally.finished},
                                    {"after a knock", tally.finishedAfterKnock}})
    fmt::print("{:40}{} of {}\n", name, share.passed, share.tried);
}

std::size_t bytesOf(const Graph& graph) {
  std::size_t bytes = 0;
  for (const NavPlace& place : graph.places)
    bytes += sizeof place + place.points.capacity() * sizeof(Vec) +
             (place.linksIn.capacity() + place.linksOut.capacity()) * sizeof(LinkId);
  for (const NavLink& link : graph.links) bytes += sizeof link + link.strokes.capacity() * sizeof(Stroke);
  return bytes;
}

void measureScaling() {
  const auto costOf = [](int sections) {
    const ScenarioData level = generatedLevel(1, sections);
    const Game game{level};
    NavigationGraph graph{game.player(), level.dt};
    const double seconds = secondsOf([&] { graph.build(game.character()); });
    return std::pair{seconds, static_cast<double>(bytesOf(Navigator::of(graph).graph))};
  };
  const auto [seconds, bytes] = costOf(1);
  const auto [moreSeconds, moreBytes] = costOf(10);
  fmt::print("ten times the level takes {:.1f} times the time, and its graph {:.1f} times the memory\n",
             moreSeconds / seconds, moreBytes / bytes);
}

// The least time of each tick over some runs, so that the machine's hiccups do not count as the worst.
void measureFollowers() {
  constexpr int followers = 100;
  constexpr std::size_t ticks = 1800;
  const ScenarioData level = generatedLevel(1);
  std::vector<double> steering(ticks, infinity);
  std::vector<double> stepping(ticks, infinity);
  for (int run = 0; run < 3; ++run) {
    box2d::Stage stage;
    const Body ground = stage.addBody(box2d::BodyType::fixed, {0, 0});
    for (const ShapeData& shape : level.bodies[0].shapes) stage.addShape(ground, shape.def);
    Characters characters;
    CharacterDef def;
    def.options.classify = [](Shape shape, Surface usual) {
      return box2d::isCharacter(box2d::bodyOf(shape)) ? Surface{SurfaceKind::ignored} : usual;
    };
    std::vector<std::pair<CharacterId, Follower>> all;
    for (int i = 0; i <= followers; ++i) {
      const int floor = i % 8;
      const int rank = i / 8;
      const b2Vec2 start{12.0f * static_cast<float>(floor - 4) + 1 + 0.45f * static_cast<float>(rank), 0.7f};
      all.emplace_back(characters.add(stage.addBody(box2d::BodyType::kinematic, start), def), Follower{});
    }
    Character& player = *characters.get(all[0].first);
    NavigationGraph graph{player, level.dt};
    graph.build(player.body());
    for (std::size_t tick = 0; tick < ticks; ++tick) {
      all[0].second.steer(graph, player, {tick / 600 % 2 == 0 ? 40.0f : -44.0f, 0.7f});
      const b2Vec2 prey = narrow(box2d::positionOf(player.body()));
      steering[tick] = std::min(steering[tick], secondsOf([&] {
                                  for (std::size_t i = 1; i < all.size(); ++i)
                                    all[i].second.steer(graph, *characters.get(all[i].first), prey);
                                }));
      stepping[tick] = std::min(stepping[tick], secondsOf([&] { characters.step(level.dt); }));
      stage.step(level.dt);
    }
  }
  const double step = std::accumulate(stepping.begin(), stepping.end(), 0.0) / ticks;
  fmt::print("{} followers add {:.2f} times their own steps on average, and {:.2f} in the worst tick\n",
             followers, std::accumulate(steering.begin(), steering.end(), 0.0) / ticks / step,
             *std::max_element(steering.begin(), steering.end()) / step);
}

}  // namespace
}  // namespace foothold::bench

int main(int argc, char** argv) {
  using namespace foothold;
  try {
    CLI::App app{"Measures navigation, in generated levels or in the given ones."};
    std::vector<std::string> files;
    loading::Request request;
    int count = 1000;
    app.add_option("levels", files, "Scenarios, Tiled maps or LDtk projects");
    app.add_option("--count", count, "How many places and trips to try in all")
        ->check(CLI::Range(0, 1'000'000));
    loading::addOptions(app, request);
    CLI11_PARSE(app, argc, argv);

    std::vector<detail::ScenarioData> levels;
    for (const std::string& file : files) {
      request.file = file;
      levels.push_back(loading::load(request).scenario);
    }
    for (std::uint64_t seed = 1; files.empty() && seed <= 3; ++seed)
      levels.push_back(bench::generatedLevel(seed));
    bench::measureLevels(levels, count);
    if (!files.empty()) return 0;
    bench::measureScaling();
    bench::measureFollowers();
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 2;
  }
}
