#include <CLI/CLI.hpp>
#include <filesystem>
#include <foothold/format.hpp>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "scenario/files.hpp"
#include "tools/runner/log.hpp"
#include "tools/runner/soak.hpp"

namespace foothold::runner {
namespace {

using namespace detail;

enum ExitCode { passed = 0, failed = 1, badInput = 2 };

struct Arguments {
  std::string scenario;
  std::string svg;
  std::string trace;
  long long soakTicks = 0;
  long long seed = 1;
  std::string failure;
};

bool isSameFile(const std::string& a, const std::string& b) {
  std::error_code ignored;
  const auto full = [&](const std::string& file) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
  };
  return !a.empty() && !b.empty() && full(a) == full(b);
}

void refuseOverwrites(const Arguments& arguments) {
  for (const std::string& output : {arguments.svg, arguments.trace, arguments.failure}) {
    if (isSameFile(output, arguments.scenario))
      throw ScenarioError{output + ": would overwrite the scenario"};
  }
  if (isSameFile(arguments.svg, arguments.trace))
    throw ScenarioError{arguments.svg + ": is given for both --svg and --trace"};
}

ExitCode play(const ScenarioData& scenario, const Arguments& arguments) {
  const RunLog log = run(scenario);
  const TickLog& last = log.ticks.back();
  const auto grounded = std::count_if(log.ticks.begin(), log.ticks.end(),
                                      [](const TickLog& tick) { return tick.collisions.below; });
  fmt::print("{}: {} ticks ({:.2f} s), {} of them on the ground\n", printable(scenario.name),
             log.ticks.size(), last.time, grounded);
  fmt::print("ended at ({:.3f}, {:.3f}), touching: {}\n", last.position.x, last.position.y, last.collisions);
  for (const Failure& failure : log.failures) fmt::print("FAILED {}\n", printable(failure.message));
  if (!arguments.svg.empty()) writeFile(arguments.svg, pictureSvg(scenario, log));
  if (!arguments.trace.empty()) writeFile(arguments.trace, traceCsv(log));
  fmt::print("{} (expectations: {}, failures: {})\n", log.failures.empty() ? "passed" : "failed",
             scenario.expectations.size(), log.failures.size());
  return log.failures.empty() ? passed : failed;
}

ExitCode playAtRandom(const ScenarioData& scenario, const Arguments& arguments) {
  const bool isTerminal = isatty(fileno(stderr)) != 0;
  const long long onePercent = std::max(1LL, arguments.soakTicks / 100);
  const auto failure =
      soak(scenario, arguments.soakTicks, static_cast<std::uint64_t>(arguments.seed), [&](long long done) {
        if (isTerminal && done % onePercent == 0)
          fmt::print(stderr, "\rsoaking: {} of {} ticks", done, arguments.soakTicks);
      });
  if (isTerminal) fmt::print(stderr, "\r\033[K");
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

int runCommand(int argc, char** argv) {
  Arguments arguments;
  CLI::App app{"Plays a Foothold scenario without a window, and checks what it expects.", "foothold-run"};
  app.footer("Exit code: 0 passed, 1 failed, 2 bad input.");
  app.set_version_flag("--version", "foothold-run " FOOTHOLD_VERSION);
  app.add_option("SCENARIO", arguments.scenario, "A scenario or level file")->required();
  auto* svg =
      app.add_option("--svg", arguments.svg, "Draw the level, the path, the contacts and any failures")
          ->type_name("FILE");
  auto* trace =
      app.add_option("--trace", arguments.trace, "Write a CSV row for each tick")->type_name("FILE");
  const auto range = [](long long low) { return CLI::Range(low, 1'000'000'000'000'000LL).description(""); };
  auto* soakOption =
      app.add_option("--soak", arguments.soakTicks,
                     "Drive random input from the spawns, and check that the box is never inside a solid")
          ->type_name("TICKS")
          ->check(range(1))
          ->excludes(svg)
          ->excludes(trace);
  app.add_option("--seed", arguments.seed, "The soak's seed (default: 1)")
      ->type_name("N")
      ->check(range(0))
      ->needs(soakOption);
  app.add_option("--failure", arguments.failure,
                 "Where a failed soak is saved (default: soak-failure-N.json)")
      ->type_name("FILE")
      ->needs(soakOption);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? passed : badInput;
  }
  if (arguments.soakTicks > 0 && arguments.failure.empty())
    arguments.failure = fmt::format("soak-failure-{}.json", arguments.seed);
  refuseOverwrites(arguments);
  const ScenarioData scenario = parseScenario(readFile(arguments.scenario), arguments.scenario);
  return arguments.soakTicks > 0 ? playAtRandom(scenario, arguments) : play(scenario, arguments);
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
