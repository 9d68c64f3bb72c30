#include "tools/runner/level_check.hpp"

#include "scenario/files.hpp"
#include "scenario/reach.hpp"
#include "tools/drawing/graph.hpp"
#include "tools/runner/log.hpp"
#include "tools/runner/progress.hpp"

namespace foothold::runner {
namespace {

using namespace detail;

std::string pointText(Vec point) { return fmt::format("({:.6g}, {:.6g})", point.x, point.y); }

bool hasPartsThatAreNotSearched(const ScenarioData& scenario) {
  return std::any_of(scenario.bodies.begin(), scenario.bodies.end(), [](const BodyData& body) {
    const auto isNotSearched = [](const ShapeData& shape) {
      return shape.ropeAnchor || !shape.absent.empty();
    };
    return (body.type != box2d::BodyType::fixed && body.path.empty()) ||
           std::any_of(body.shapes.begin(), body.shapes.end(), isNotSearched);
  });
}

std::vector<Input> asInputs(const std::vector<Press>& presses) {
  std::vector<Input> inputs;
  for (const Press& press : presses) {
    inputs.emplace_back().buttons = press.buttons;
    inputs.back().ticks = press.ticks;
  }
  return inputs;
}

void printTraps(const Survey& survey) {
  constexpr std::size_t mostShown = 10;
  const std::vector<Vec> traps = trapsOf(survey);
  for (std::size_t i = 0; i < std::min(traps.size(), mostShown); ++i)
    fmt::print("trap at ({:.1f}, {:.1f}): no goal can be reached from there\n", traps[i].x, traps[i].y);
  if (traps.size() > mostShown)
    fmt::print("and {} more traps; --svg shows them all\n", traps.size() - mostShown);
}

RunLog logOfRoute(const ScenarioData& scenario, const std::vector<Input>& route) {
  Game game{scenario};
  RunLog log = beginLog(game);
  for (const Input& input : route) {
    for (int tick = 0; tick < input.ticks; ++tick) {
      game.tick(input);
      logTick(game, log);
    }
  }
  log.contacts.clear();
  return log;
}

}  // namespace

ExitCode checkLevel(const ScenarioData& scenario, const std::string& json, const Arguments& arguments) {
  if (scenario.character.config.mode != Mode::platformer)
    throw InputError{arguments.source.file + R"(: a route needs the "platformer" mode)"};
  const std::vector<Target> sensors = arguments.goal ? std::vector<Target>{} : sensorsNamed(scenario, "");
  if (!arguments.goal && sensors.empty() && arguments.svg.empty())
    throw InputError{arguments.source.file + ": has no named sensor to reach; give --reach X,Y, or --svg"};

  const Progress progress;
  const ReachLimits limits{arguments.budget, progress.ofSearch()};
  const std::vector<Target> targets = arguments.goal ? std::vector{Target{widen(*arguments.goal)}} : sensors;
  const Survey survey = surveyLevel(scenario, targets, limits);
  const std::vector<Reach>& results = survey.reaches;
  progress.clear();

  const std::vector<Input> route = arguments.goal ? asInputs(results[0].buttons) : std::vector<Input>{};
  RunLog log = logOfRoute(scenario, route);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const Target& target = targets[i];
    const std::string name = target.sensor != nullptr && !target.sensor->name.empty()
                                 ? printable(target.sensor->name) + " at "
                                 : "";
    fmt::print("{}{}: {}\n", name, pointText(target.point), describe(results[i]));
    (results[i].state == RouteState::found ? log.reached : log.missed).push_back(target.point);
  }
  printTraps(survey);
  if (!log.missed.empty() && hasPartsThatAreNotSearched(scenario))
    fmt::print(
        "Not searched: pushing crates, ropes, and waiting for anything but a body that follows a path.\n");
  if (!arguments.route.empty() && log.missed.empty())
    writeFile(arguments.route, routeJson(json, route, pointText(targets[0].point), results[0].end));
  if (!arguments.svg.empty()) {
    log.graph = drawing::figuresOf(survey);
    log.verdict = fmt::format("{} of {} reached{}", log.reached.size(), targets.size(),
                              survey.isGraphComplete ? "" : "; the shading is not complete");
    writeFile(arguments.svg, pictureSvg(scenario, log, Framing::level));
  }
  return log.missed.empty() ? passed : failed;
}

}  // namespace foothold::runner
