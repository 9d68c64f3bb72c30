#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "files/input.hpp"
#include "scenario/data.hpp"

namespace foothold::detail {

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
/// "Tiled" or "LDtk" if the text is one of theirs, even one that is cut off, and otherwise null.
const char* levelFormatOf(const std::string& text);
/// Its static shapes and its spawns.
std::string levelJson(const ScenarioData& scenario);
std::string memoryJson(const SavedMemory& memory);
std::string recordingJson(const ScenarioData& scenario);
/// The scenario in `json`, with a route's buttons as its inputs, and expecting to end at `end`.
std::string routeJson(const std::string& json, const std::vector<Input>& inputs, const std::string& goal,
                      b2Vec2 end);

}  // namespace foothold::detail
