// The vector tools.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

TEST(VectorTools, WorkForANormalOfAnyLength) {
  for (const float length : {1.0f, 2.0f, 1e-30f, 1e30f}) {
    const b2Vec2 normal{-length, 0};
    EXPECT_TRUE(isNear(slide({2, 1}, normal), {0, 1}, 0));
    EXPECT_TRUE(isNear(slide({-2, 1}, normal), {-2, 1}, 0));
    EXPECT_TRUE(isNear(reflect({2, 1}, normal), {-2, 1}, 0));
    EXPECT_TRUE(isNear(project({2, 1}, normal), {2, 0}, 0));
    EXPECT_TRUE(isNear(projectOnPlane({-2, 1}, normal), {0, 1}, 0));
  }
}

TEST(VectorTools, SlideUpASlope) { EXPECT_TRUE(isNear(slide({5, 0}, {-0.6f, 0.8f}), {3.2f, 2.4f}, 1e-6f)); }

TEST(VectorTools, AZeroNormalIsNoSurface) {
  EXPECT_TRUE(isNear(project({2, 1}, {0, 0}), {0, 0}, 0));
  EXPECT_TRUE(isNear(reflect({2, 1}, {0, 0}), {2, 1}, 0));
}

}  // namespace
}  // namespace foothold::test
