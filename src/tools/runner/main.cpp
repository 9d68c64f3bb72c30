#include <foothold/format.hpp>

#include "scenario/files.hpp"
#include "tools/runner/level_check.hpp"
#include "tools/runner/log.hpp"
#include "tools/runner/progress.hpp"
#include "tools/runner/soak.hpp"

namespace foothold::runner {
namespace {

using namespace detail;

ExitCode play(const ScenarioData& scenario, const Arguments& arguments) {
  Game game{scenario};
  RunLog log = arguments.svg.empty() ? RunLog{} : beginLog(game);
  std::optional<OutputFile> trace;
  if (!arguments.trace.empty()) trace.emplace(arguments.trace).write(traceHeader());
  const int lastTick = scenario.tickCount();
  const auto keepLastRays = [&](const Ray& ray) {
    if (game.state.tick == lastTick) log.rays.push_back(ray);
  };
  if (arguments.drawsRays) game.player().options.onRay = keepLastRays;
  int grounded = 0;
  std::map<Purpose, int> firstTouches;
  log.failures = playInputs(scenario, game, [&] {
    grounded += game.last().move.collisions.below ? 1 : 0;
    for (const Purpose purpose : {Purpose::hazard, Purpose::goal}) {
      if (game.touches(purpose, game.last().move)) firstTouches.emplace(purpose, game.state.tick);
    }
    if (trace) trace->write(traceRow(game));
    if (!arguments.svg.empty()) logTick(game, log);
  });
  const Progress progress;
  for (const Failure& failure : checkReach(scenario, progress.ofSearch())) log.failures.push_back(failure);
  progress.clear();

  const char* verdict = log.failures.empty() ? "passed" : "failed";
  fmt::print("{}: {} ticks ({:.2f} s), {} of them on the ground\n", printable(scenario.name), game.state.tick,
             game.state.time, grounded);
  fmt::print("ended at ({:.3f}, {:.3f}), touching: {}\n", game.position().x, game.position().y,
             game.last().move.collisions);
  for (const auto& [purpose, tick] : firstTouches)
    fmt::print("touched a {} at tick {}\n", nameOf(purpose), tick);
  for (const Failure& failure : log.failures) fmt::print("FAILED {}\n", printable(failure.message));
  if (!arguments.svg.empty()) {
    endLog(game, log);
    log.verdict = fmt::format("{} tick{}, {}", game.state.tick, game.state.tick == 1 ? "" : "s", verdict);
    writeFile(arguments.svg, pictureSvg(scenario, log, Framing::path));
  }
  if (trace) trace->finish();
  fmt::print("{} (expectations: {}, failures: {})\n", verdict,
             scenario.expectations.size() + scenario.reachExpectations.size(), log.failures.size());
  return log.failures.empty() ? passed : failed;
}

ExitCode playAtRandom(const ScenarioData& scenario, const Arguments& arguments) {
  const Progress progress;
  const long long onePercent = std::max(1LL, arguments.soakTicks / 100);
  const auto failure =
      soak(scenario, arguments.soakTicks, static_cast<std::uint64_t>(arguments.seed), [&](long long done) {
        if (done % onePercent == 0) progress.show("soaking", done / onePercent, "%");
      });
  progress.clear();
  if (!failure) {
    fmt::print("passed: {}: {} ticks with seed {}, never inside a solid\n", printable(scenario.name),
               arguments.soakTicks, arguments.seed);
    return passed;
  }
  fmt::print("failed: {}: tick {} with seed {}: {}\n", printable(scenario.name), failure->tick,
             arguments.seed, failure->cause);
  writeFile(arguments.failure, failure->json);
  fmt::print("the last seconds are in {}\n", arguments.failure);
  return failed;
}

ExitCode runCommand(int argc, char** argv) {
  const std::variant<Arguments, ExitCode> read = readArguments(argc, argv);
  if (const auto* code = std::get_if<ExitCode>(&read)) return *code;
  const auto& arguments = std::get<Arguments>(read);
  const loading::Loaded loaded = loading::load(arguments.source);
  const ScenarioData& scenario = loaded.scenario;
  refuseOverwrites(arguments, loaded.files);
  fmt::print("{}", arguments.printsRoles ? loaded.report : "");
  fmt::print(stderr, "{}", loaded.notes);
  if (!arguments.save.empty()) writeFile(arguments.save, loaded.json);
  if (arguments.command == Command::reach) return checkLevel(scenario, loaded.json, arguments);
  return arguments.command == Command::soak ? playAtRandom(scenario, arguments) : play(scenario, arguments);
}

}  // namespace
}  // namespace foothold::runner

int main(int argc, char** argv) {
  try {
    return foothold::runner::runCommand(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return foothold::runner::badInput;
  }
}
