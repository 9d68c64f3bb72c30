// The box against one shape, with no world.
#include <gtest/gtest.h>

#include <vector>

#include "geometry/face.hpp"
#include "geometry/impact.hpp"
#include "geometry/ray.hpp"
#include "geometry/slopes.hpp"

namespace foothold::detail {
namespace {

constexpr Vec half{0.5, 1};
constexpr Vec rightward{1, 0};
constexpr double exact = 1e-6;  // The outlines are floats.
const Tolerances tolerances{0.016, 1};
const Pose unmoved{{0, 0}, {1, 0}};

Convex shape(const std::vector<b2Vec2>& points, float radius = 0, const Pose& pose = unmoved,
             double margin = 0) {
  std::vector<b2Vec2> normals;
  for (std::size_t i = 0; points.size() > 2 && i < points.size(); ++i)
    normals.push_back(narrow(unit(tangentOf(widen(points[(i + 1) % points.size()]) - widen(points[i])))));
  const Outline outline{points.data(), normals.data(), points.size(), radius, points.size() == 2};
  Convex convex{};
  convex.place(outline, pose, half, margin);
  convex.addSlants(outline, pose.rotation, half);
  return convex;
}

Convex block(b2Vec2 low, b2Vec2 high) { return shape({low, {high.x, low.y}, high, {low.x, high.y}}); }
// Rises 3 in 4 from (2, -1), the level of the box's underside.
Convex ramp() { return shape({{2, -1}, {10, -1}, {10, 5}}); }

std::optional<Impact> impact(const Convex& convex, const Path& path) {
  return impactOn(convex, path, half, tolerances);
}

testing::AssertionResult isAt(Vec actual, Vec expected) {
  if (largest(actual - expected) <= exact) return testing::AssertionSuccess();
  return testing::AssertionFailure() << actual.x << ", " << actual.y;
}

TEST(Impact, AWallStopsTheBoxFlush) {
  const auto hit = impact(block({2, -5}, {3, 5}), {{0, 0}, rightward, 9});
  ASSERT_TRUE(hit);
  EXPECT_DOUBLE_EQ(hit->distance, 1.5);
  EXPECT_DOUBLE_EQ(hit->distancePastGraze, 1.5 + tolerances.slop);
  EXPECT_TRUE(isAt(hit->normal, {-1, 0}));
  EXPECT_FALSE(impact(block({2, -5}, {3, 5}), {{0, 0}, rightward, 1.49}));
  EXPECT_FALSE(impact(block({2, -5}, {3, 5}), {{0, 0}, -rightward, 9}));
}

TEST(Impact, ACornerMeetsASlope) {
  const auto hit = impact(ramp(), {{0, 0.75}, rightward, 9});
  ASSERT_TRUE(hit);
  EXPECT_NEAR(hit->distance, 2.5, exact);
  EXPECT_NEAR(hit->gap, 2.5 * 0.6, exact);
  EXPECT_TRUE(isAt(hit->normal, {-0.6, 0.8}));
}

TEST(Impact, AVertexMeetsASide) {
  const auto hit = impact(shape({{3, 0.2f}, {6, 0.19f}, {6, 0.21f}}), {{0, 0}, rightward, 9});
  ASSERT_TRUE(hit);
  EXPECT_NEAR(hit->distance, 2.5, exact);
  EXPECT_TRUE(isAt(hit->normal, {-1, 0}));
}

TEST(Impact, AGrazeIsPassedAndAnythingDeeperIsNot) {
  EXPECT_FALSE(impact(block({2, -2}, {3, -0.9991f}), {{0, 0}, rightward, 9}));
  EXPECT_TRUE(impact(block({2, -2}, {3, -0.9989f}), {{0, 0}, rightward, 9}));
}

TEST(Impact, FromInsideOnlyGoingDeeperIsStopped) {
  const Convex floor = block({-9, -5}, {9, -0.9f});
  const auto hit = impact(floor, {{0, 0}, downward, 1});
  ASSERT_TRUE(hit);
  EXPECT_EQ(hit->distance, 0);
  EXPECT_NEAR(hit->sunk, 0.1, exact);
  EXPECT_FALSE(impact(floor, {{0, 0}, upward, 1}));
  EXPECT_FALSE(impact(floor, {{0, 0}, rightward, 1}));
}

TEST(Impact, ACornerMeetsACircleOnItsCurve) {
  const auto hit = impact(shape({{5, -1.8f}}, 1), {{0, 0}, rightward, 9});
  ASSERT_TRUE(hit);
  EXPECT_NEAR(hit->distance, 5 - 0.6 - 0.5, exact);
  EXPECT_TRUE(isAt(hit->normal, {-0.6, 0.8}));
  EXPECT_FALSE(impact(shape({{5, -1.9995f}}, 1), {{0, 0}, rightward, 9}));
}

TEST(Separation, IsTheWidestGapOrTheShortestWayOut) {
  const Separation outside = separationOf(ramp(), {3.5, 2.5}, half);
  EXPECT_NEAR(outside.gap, 0.8, exact);
  EXPECT_TRUE(isAt(outside.normal, {-0.6, 0.8}));
  const auto inside = overlapDeeperThan(0.1, block({0.25f, -5}, {9, 5}), {0, 0}, half);
  ASSERT_TRUE(inside);
  EXPECT_DOUBLE_EQ(inside->gap, -0.25);
  EXPECT_FALSE(overlapDeeperThan(0.3, block({0.25f, -5}, {9, 5}), {0, 0}, half));
}

TEST(Convex, IsPlacedByItsPoseAndGrownByItsMargin) {
  const Convex turned = shape({{0, 0}, {2, 0}}, 0, {{3, 4}, {0, 1}}, 0.25);
  EXPECT_TRUE(isAt(turned.bounds(half).low, {2.75, 3.75}) && isAt(turned.bounds(half).high, {3.25, 6.25}));
  EXPECT_TRUE(turned.isSolidFrom({5, 5}));
  EXPECT_FALSE(turned.isSolidFrom({1, 5}));
}

TEST(Face, EndsWhereTheLastOfTheBoxLeavesIt) {
  const Face top = Face::of(block({-2, -3}, {4, -1}), upward, half, tolerances.slop);
  EXPECT_DOUBLE_EQ(top.runout({0, 0}, rightward), 4.5);
  EXPECT_DOUBLE_EQ(top.runout({0, 0}, -rightward), 2.5);
  EXPECT_TRUE(isAt(top.pointAt({4.3, 0}), {4, -1}));
  EXPECT_DOUBLE_EQ(top.gapAt({0, 2}, half), 2);

  const Face slope = Face::of(ramp(), {-0.6, 0.8}, half, tolerances.slop);
  EXPECT_TRUE(isAt(slope.pointAt({5.5, 3}), {6, 2}));
  EXPECT_NEAR(slope.runout({5.5, 3}, {0.8, 0.6}), 5, exact);
  EXPECT_EQ(Face::ended().runout({0, 0}, rightward), 0);
}

TEST(Slopes, SortNormals) {
  const Slopes upTo60{0.5, std::sqrt(3.0)};
  EXPECT_EQ(upTo60.crateCosine, diagonalCosine);
  EXPECT_TRUE(upTo60.isCeiling({0.8, -0.6}) && !upTo60.isCeiling({0.96, -0.28}));
  EXPECT_TRUE(upTo60.isFalling({0.28, -0.96}) && !upTo60.isFalling({0.8, -0.6}));
}

TEST(Motion, TurnsAboutItsPivotAndThenTranslates) {
  EXPECT_TRUE(isAt(Motion{{1, 0}, {2, 2}, {0, 1}}.of({3, 2}), {0, 1}));
}

TEST(Paths, AreCutIntoSlicesNoLongerThanTheBox) {
  EXPECT_EQ(sliceCount({1, -2}, half), 1);
  EXPECT_EQ(sliceCount({-2.5, 0}, half), 3);
  EXPECT_EQ(sliceCount({0, 4.5}, half), 3);
}

TEST(Noise, IsOnlyWhatFloatsLeaveOnTheOtherAxis) {
  EXPECT_EQ(withoutNoise({7, 1e-6}).y, 0);
  EXPECT_EQ(withoutNoise({7, 1e-3}).y, 1e-3);
  EXPECT_EQ(withoutNoise({0, 1e-9}).y, 1e-9);
}

TEST(Rays, AreSpreadBetweenTheInsetCorners) {
  const RayFan fan{{10, 20}, half, 0.25, downward, 3};
  EXPECT_TRUE(isAt(fan.origin(0), {9.75, 19.25}) && isAt(fan.origin(1), {10, 19.25}) &&
              isAt(fan.origin(2), {10.25, 19.25}));
}

TEST(Rays, HitFacesCurvesAndSeamsButNotFromInside) {
  const auto hitOn = [](const Convex& convex, const Path& ray) {
    return rayHitOn(convex, ray, half, tolerances);
  };
  const auto onRamp = hitOn(ramp(), {{6, 5}, downward, 9});
  ASSERT_TRUE(onRamp);
  EXPECT_NEAR(onRamp->distance, 3, exact);
  const auto onCircle = hitOn(shape({{0, 0}}, 5), {{3, 9}, downward, 9});
  ASSERT_TRUE(onCircle);
  EXPECT_TRUE(std::abs(onCircle->distance - 5) < exact && isAt(onCircle->normal, {0.6, 0.8}));
  EXPECT_TRUE(hitOn(block({0, -1}, {1, 0}), {{1, 1}, downward, 2}));
  EXPECT_FALSE(hitOn(block({0, -1}, {1, 0}), {{1.001, 1}, downward, 2}));
  EXPECT_FALSE(hitOn(ramp(), {{6, 0}, downward, 9}));
}

TEST(Rays, SeeALongFaceButNotAVertexAShallowSlopeOrWhatTheyStartIn) {
  const auto slips = [](const Convex& convex) {
    return slipsPastRays(convex, {{0, 0}, rightward, 1}, half, tolerances);
  };
  EXPECT_FALSE(slips(block({1, -9}, {9, 9})));
  EXPECT_TRUE(slips(block({1, 0.1f}, {9, 0.11f})));
  EXPECT_TRUE(slips(shape({{-9, -1.1f}, {11, -1.1f}, {11, -0.9f}})));
  EXPECT_TRUE(slips(block({0.4f, -9}, {9, 9})));
}

TEST(Trigonometry, AgreesWithTheCLibrary) {
  for (int i = -2000; i <= 2000; ++i) {
    const double angle = i * 0.01;
    const Vec reference{std::cos(angle), std::sin(angle)};
    ASSERT_LT(largest(directionAt(angle) - reference), 4e-15) << angle;
    ASSERT_NEAR(angleOf(reference * 3), std::atan2(reference.y, reference.x), 2e-15) << angle;
  }
  EXPECT_TRUE(isZero(directionAt(0) - Vec{1, 0}));
  EXPECT_EQ(angleOf({0, 0}), 0);
  EXPECT_NEAR(lengthOf(directionAt(3e38)), 1, 1e-15);
}

}  // namespace
}  // namespace foothold::detail
