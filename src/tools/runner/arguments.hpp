#pragma once

#include <optional>
#include <string>
#include <variant>

#include "tools/loading/loading.hpp"

namespace foothold::runner {

enum ExitCode { passed = 0, failed = 1, badInput = 2 };

enum class Command { play, soak, reach };

struct Arguments {
  Command command = Command::play;
  loading::Request source;
  std::string save;
  bool printsRoles = false;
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

/// Throws if an output is one of the files that were read.
void refuseOverwrites(const Arguments& arguments, const std::vector<std::string>& inputs);

}  // namespace foothold::runner
