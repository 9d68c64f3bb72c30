// The example scenario of release 1.1, a minute of buttons that uses every move. Never edit that file.
#include <gtest/gtest.h>

#include <foothold/scenario.hpp>

namespace {

TEST(ExampleOf11, StillMeetsItsExpectations) {
  const std::string file = std::string{FOOTHOLD_RELEASED_FILES} + "/1.1/playground.json";
  EXPECT_EQ(foothold::Scenario::load(file).play().failures, std::vector<std::string>{});
}

}  // namespace
