#include "tools/runner/level_check.hpp"

#include "scenario/files.hpp"
#include "scenario/reach.hpp"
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

RunLog logOfRoute(const ScenarioData& scenario, const std::vector<MotorInput>& buttons) {
  Game game{scenario};
  RunLog log = beginLog(game);
  Input input;
  for (const MotorInput& each : buttons) {
    input.buttons = each;
    game.tick(input);
    logTick(game, log);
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
  const Survey survey = surveyLevel(
      scenario, sensors,
      arguments.svg.empty() ? SurveyExtent::untilSensorsAreFound : SurveyExtent::wholeLevel, limits);
  const std::vector<Reach> results =
      arguments.goal ? std::vector{findRoute(scenario, targets[0], limits)} : survey.sensors;
  progress.clear();

  RunLog log = logOfRoute(scenario, arguments.goal ? results[0].buttons : std::vector<MotorInput>{});
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const Target& target = targets[i];
    const std::string name = target.sensor != nullptr && !target.sensor->name.empty()
                                 ? printable(target.sensor->name) + " at "
                                 : "";
    fmt::print("{}{}: {}\n", name, pointText(target.point), describe(results[i]));
    (results[i].state == RouteState::found ? log.reached : log.missed).push_back(target.point);
  }
  if (!log.missed.empty() && hasPartsThatAreNotSearched(scenario))
    fmt::print(
        "Not searched: pushing crates, ropes, and waiting for anything but a body that follows a path.\n");
  if (!arguments.route.empty() && log.missed.empty())
    writeFile(arguments.route,
              routeJson(json, inputsOf(results[0].buttons), pointText(targets[0].point), results[0].end));
  if (!arguments.svg.empty()) {
    log.standing = survey.standing;
    log.verdict =
        fmt::format("{} of {} reached{}", log.reached.size(), targets.size(),
                    survey.state == RouteState::outOfBudget ? "; the shading ran out of budget" : "");
    writeFile(arguments.svg, pictureSvg(scenario, log, Framing::level));
  }
  return log.missed.empty() ? passed : failed;
}

}  // namespace foothold::runner
