#pragma once

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

#include "scenario/data.hpp"

namespace foothold::detail {

/// Its message is for the user. It never leaves the scenario library's public calls.
class ScenarioError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string readFile(const std::string& file);

/// Writes beside the file and then renames, so that a failure leaves no half of one.
class OutputFile {
 public:
  explicit OutputFile(std::string file);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(const std::string& text);
  void finish();

 private:
  void check(bool isDone) const;

  std::string name_;
  std::filesystem::path target_;
  /// Empty when the target is written directly, or has been replaced.
  std::filesystem::path partial_;
  std::ofstream out_;
};

void writeFile(const std::string& file, const std::string& content);

ScenarioData parseScenario(const std::string& json, const std::string& name);
std::string memoryJson(const SavedMemory& memory);
std::string recordingJson(const ScenarioData& scenario);
/// The scenario in `json`, with a route's buttons as its inputs, and expecting to end at `end`.
std::string routeJson(const std::string& json, const std::vector<Input>& inputs, const std::string& goal,
                      b2Vec2 end);

}  // namespace foothold::detail
