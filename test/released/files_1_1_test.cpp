// Files that release 1.1 saved, each with the path that 1.1 gave. Never edit this test or those files.
#include <gtest/gtest.h>

#include <foothold/scenario.hpp>

namespace {

class SavedBy11 : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(, SavedBy11,
                         testing::Values("recording-beside-a-crate", "recording-in-a-crowd",
                                         "recording-with-another"));

// These would take another path with today's defaults.
INSTANTIATE_TEST_SUITE_P(WithItsDefaults, SavedBy11,
                         testing::Values("recording-at-a-lip", "recording-on-a-placed-platform",
                                         "recording-pushed-at-a-kerb", "scenario-with-no-settings"));

TEST_P(SavedBy11, OpensAndTakesTheSamePath) {
  const std::string file = std::string{FOOTHOLD_RELEASED_FILES} + "/1.1/" + GetParam() + ".json";
  const foothold::Playback playback = foothold::Scenario::load(file).play();
  EXPECT_EQ(playback.failures, std::vector<std::string>{});
  EXPECT_GT(playback.path.size(), 40U);
}

}  // namespace
