// A scenario from any file that the tools take: a scenario's, Tiled's or LDtk's.
#pragma once

#include <CLI/App.hpp>
#include <filesystem>
#include <foothold/level.hpp>

#include "scenario/data.hpp"

namespace foothold::loading {

/// What the command line says of the file.
struct Request {
  std::string file;
  std::string level;
  std::vector<std::string> rules;
  std::string rulesFile;
  float tileSize = 1;
};

/// All but `file`.
void addOptions(CLI::App& app, Request& request);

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
};

/// It throws an `InputError`.
Loaded load(const Request& request);

/// Tells when any of some files has been saved.
class FileWatch {
 public:
  explicit FileWatch(std::vector<std::string> files = {})
      : files_(std::move(files)), known_(times()), seen_(known_) {}

  /// True once for each change, when the files have been the same for two calls, so that none is half
  /// written.
  bool hasChanged();

 private:
  using Times = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

  Times times() const;

  std::vector<std::string> files_;
  Times known_;
  Times seen_;
};

}  // namespace foothold::loading
