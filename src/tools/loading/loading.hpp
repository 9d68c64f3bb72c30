// A scenario from any file that the tools take: a scenario's, Tiled's or LDtk's.
#pragma once

#include <foothold/level.hpp>

#include "files/input.hpp"
#include "scenario/data.hpp"

namespace foothold::loading {

/// Which file to open, and how to read it if it is a level.
struct Request {
  std::string file;
  std::string level;
  std::vector<std::string> rules;
  std::string rulesFile;
  float tileSize = 1;
};

struct Loaded {
  detail::ScenarioData scenario;
  /// As a scenario's file.
  std::string json;
  /// All that were read.
  std::vector<std::string> files;
  /// Of a level: what was taken for what.
  std::string report;
  /// The same, but only what the user should see without asking.
  std::string notes;
  std::vector<LevelLayer> layers;
  /// Of all the levels in the file. Empty for a scenario.
  std::vector<std::string> levelNames;
};

/// A level that did not load, with what helps to mend that.
class LevelError : public detail::InputError {
 public:
  explicit LevelError(Level itsLevel) : InputError(itsLevel.error), level(std::move(itsLevel)) {}

  Level level;
};

/// It throws an `InputError`.
Loaded load(const Request& request);

}  // namespace foothold::loading
