#pragma once

#include <optional>
#include <string>
#include <variant>

#include "scenario/data.hpp"

namespace foothold::runner {

enum ExitCode { passed = 0, failed = 1, badInput = 2 };

enum class Command { play, soak, reach };

struct Arguments {
  Command command = Command::play;
  std::string scenario;
  std::string svg;
  bool drawsRays = false;
  std::string trace;
  long long soakTicks = 0;
  long long seed = 1;
  std::string failure;
  std::optional<b2Vec2> goal;
  std::string route;
  std::int64_t budget = detail::limits::usualBudget;
};

/// Or the code to exit with, once it has printed the help or what was wrong.
std::variant<Arguments, ExitCode> readArguments(int argc, char** argv);

}  // namespace foothold::runner
