// Files that release 1.1 saved or played, whose paths depend on the defaults of its day. Never edit this test
// or those files.
#include <gtest/gtest.h>

#include <foothold/scenario.hpp>

namespace {

class DefaultsOf11 : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(, DefaultsOf11,
                         testing::Values("recording-at-a-lip", "recording-on-a-placed-platform",
                                         "recording-pushed-at-a-kerb", "scenario-with-no-settings"));

TEST_P(DefaultsOf11, StillHold) {
  const std::string file = std::string{FOOTHOLD_RELEASED_FILES} + "/1.1/" + GetParam() + ".json";
  const foothold::Playback playback = foothold::Scenario::load(file).play();
  EXPECT_EQ(playback.failures, std::vector<std::string>{});
  EXPECT_GT(playback.path.size(), 40U);
}

}  // namespace
