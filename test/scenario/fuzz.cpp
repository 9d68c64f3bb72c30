// libFuzzer's way in: whatever loads must build, and play a few ticks, without reaching an assert.
#include "scenario/files.hpp"
#include "scenario/playback.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace foothold::detail;
  try {
    ScenarioData scenario = parseScenario({data, data + size}, "fuzz");
    scenario.inputs.resize(std::min<std::size_t>(scenario.inputs.size(), 8));
    for (Input& input : scenario.inputs) input.ticks = std::min(input.ticks, 3);
    Game game{scenario};
    playInputs(scenario, game, [] {});
  } catch (const InputError&) {
    return 0;  // Refusing a file is the loader's job.
  }
  return 0;
}
