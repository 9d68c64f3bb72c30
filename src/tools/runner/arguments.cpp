#include "tools/runner/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <filesystem>

#include "scenario/files.hpp"
#include "tools/loading/options.hpp"

namespace foothold::runner {
namespace {

using namespace detail;

bool isSameFile(const std::string& a, const std::string& b) {
  std::error_code ignored;
  const auto full = [&](const std::string& file) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
  };
  return !a.empty() && !b.empty() && full(a) == full(b);
}

b2Vec2 goalOf(const std::string& text) {
  std::istringstream in{text};
  b2Vec2 goal{0, 0};
  char comma = 0;
  if (in >> goal.x >> comma >> goal.y && comma == ',' && (in >> std::ws).eof() &&
      largest(widen(goal)) <= limits::coordinate)
    return goal;
  throw InputError{
      fmt::format("--reach: the goal is \"{}\", but must be X,Y: two finite numbers within {} of 0", text,
                  limits::coordinate)};
}

// Only by its look can a goal after --reach be told from the scenario or from another option.
std::vector<std::string> withGoalJoined(int argc, char** argv) {
  std::vector<std::string> words;
  for (const std::string word : Span<char*>{argv + 1, static_cast<std::size_t>(argc - 1)}) {
    std::error_code ignored;
    const bool isPoint =
        word.find(',') != std::string::npos || word.find_first_not_of("+-.0123456789") == std::string::npos;
    if (!words.empty() && words.back() == "--reach" && isPoint && !std::filesystem::exists(word, ignored)) {
      words.back() += "=" + word;
    } else {
      words.push_back(word);
    }
  }
  return words;
}

// CLI11 would read a leading zero as octal.
std::string withoutLeadingZeros(const std::string& number) {
  return number.substr(std::min(number.find_first_not_of('0'), number.empty() ? 0 : number.size() - 1));
}

}  // namespace

void refuseOverwrites(const Arguments& arguments, const std::vector<std::string>& inputs) {
  const std::vector<std::pair<const char*, std::string>> outputs{{"--svg", arguments.svg},
                                                                 {"--trace", arguments.trace},
                                                                 {"--failure", arguments.failure},
                                                                 {"--route", arguments.route},
                                                                 {"--save", arguments.save}};
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    const std::string& file = output->second;
    if (isSameFile(file, arguments.source.file)) throw InputError{file + ": would overwrite the scenario"};
    for (const std::string& input : inputs) {
      if (isSameFile(file, input)) throw InputError{file + ": would overwrite a file of the level"};
    }
    for (auto other = output + 1; other != outputs.end(); ++other) {
      if (isSameFile(file, other->second))
        throw InputError{fmt::format("{}: is given for both {} and {}", file, output->first, other->first)};
    }
  }
}

std::variant<Arguments, ExitCode> readArguments(int argc, char** argv) {
  Arguments arguments;
  CLI::App app{"Plays a Foothold scenario without a window, and checks what it expects.", "foothold-run"};
  app.footer("Exit code: 0 passed, 1 failed, 2 bad input.");
  app.set_version_flag("--version", "foothold-run " FOOTHOLD_VERSION);
  app.add_option("SCENARIO", arguments.source.file, "A scenario, or a file of Tiled's or LDtk's")->required();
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
          ->transform(withoutLeadingZeros)
          ->check(range(1))
          ->excludes(svg)
          ->excludes(trace);
  app.add_option("--seed", arguments.seed, "The soak's seed (default: 1)")
      ->type_name("N")
      ->transform(withoutLeadingZeros)
      ->check(range(0))
      ->needs(soakOption);
  app.add_option("--failure", arguments.failure,
                 "Where a failed soak is saved (default: soak-failure-N.json)")
      ->type_name("FILE")
      ->needs(soakOption);
  app.add_flag("--rays", arguments.drawsRays, "Draw the rays of the last tick too")->needs(svg);
  std::string goal;
  auto* reach = app.add_flag("--reach", goal,
                             "Find a route to the point X,Y that follows; with none, to each goal and pickup")
                    ->excludes(soakOption)
                    ->excludes(trace);
  app.add_option("--route", arguments.route, "Save the route to the point as a scenario")
      ->type_name("FILE")
      ->needs(reach);
  app.add_option("--budget", arguments.budget,
                 fmt::format("The most steps in a search (default: {})", arguments.budget))
      ->type_name("STEPS")
      ->transform(withoutLeadingZeros)
      ->check(range(1))
      ->needs(reach);
  loading::addOptions(app, arguments.source);
  app.add_option("--save", arguments.save, "Write the level as a scenario")->type_name("FILE");
  app.add_flag("--roles", arguments.printsRoles, "Print what in a level was taken for what");
  try {
    const std::vector<std::string> words = withGoalJoined(argc, argv);
    app.parse(std::vector<std::string>{words.rbegin(), words.rend()});
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? passed : badInput;
  }
  if (*reach) arguments.command = Command::reach;
  if (*soakOption) arguments.command = Command::soak;
  if (*reach && goal != "true") arguments.goal = goalOf(goal);
  if (!arguments.route.empty() && !arguments.goal)
    throw InputError{"--route needs a point: give --reach X,Y"};
  if (*soakOption && arguments.failure.empty())
    arguments.failure = fmt::format("soak-failure-{}.json", arguments.seed);
  return arguments;
}

}  // namespace foothold::runner
