// Files that release 1.0 saved, each with the path that 1.0 gave. Never edit this test or those files.
#include <gtest/gtest.h>

#include <foothold/scenario.hpp>

namespace {

class SavedBy10 : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(, SavedBy10,
                         testing::Values("bounce", "motor-defaults", "motor-tuned", "motor-walls-240hz",
                                         "motor-y-down-30hz", "top-down", "recording-crushed",
                                         "recording-mid-drop", "recording-off-a-head", "recording-riding",
                                         "recording-round-a-planet", "recording-through-a-chain"));

TEST_P(SavedBy10, OpensAndTakesTheSamePath) {
  const std::string file = std::string{FOOTHOLD_RELEASED_FILES} + "/1.0/" + GetParam() + ".json";
  const foothold::Playback playback = foothold::Scenario::load(file).play();
  EXPECT_EQ(playback.failures, std::vector<std::string>{});
  EXPECT_GT(playback.path.size(), 40U);
}

}  // namespace
