#pragma once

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
void writeFile(const std::string& file, const std::string& content);

ScenarioData parseScenario(const std::string& json, const std::string& name);
std::string memoryJson(const SavedMemory& memory);
std::string recordingJson(const ScenarioData& scenario);

}  // namespace foothold::detail
