// For tests of recordings.
#pragma once

#include <gtest/gtest.h>

#include <foothold/scenario.hpp>

namespace foothold::test {

/// Whether a recording passes with every move worked out again. The recorder places a character that would
/// stray, so that passing alone proves nothing.
inline testing::AssertionResult replaysUnaided(const std::string& json) {
  const Playback playback = Scenario::parse(json).play();
  if (!playback.passed()) return testing::AssertionFailure() << playback.failures.front();
  if (json.find("\"end\"") != std::string::npos) return testing::AssertionFailure() << "a move was corrected";
  return testing::AssertionSuccess();
}

}  // namespace foothold::test
