// Box2D takes a kinematic shape along a straight line. The part of a move that would cut a crate is applied
// as a change of position instead.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class Sweep : public YardTest {
 protected:
  Sweep() {
    setGravity(0);
    spawn({0, 0});
    fitShape(body, controller);
    margin = static_cast<float>(box2d::solverMargin(solidShapeOf(body)));
  }

  void addCrateGoing(b2Vec2 low, b2Vec2 high, b2Vec2 travel) {
    setVelocity(addCrate(low, high, 10), (1 / dt) * travel);
  }

  /// The part of the displacement that is applied at once.
  b2Vec2 placedPartOf(b2Vec2 displacement) {
    EXPECT_EQ(applyDisplacement(body, mirrored(displacement), dt), Status::ok);
    EXPECT_TRUE(isNear(feet() + dt * velocityOf(body), displacement, noDrift));
    return feet();
  }

  float margin = 0;
};
INSTANTIATE_TEST_SUITE_P(, Sweep, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Sweep, ALineThatCutsACornerStartsLevelWithTheCratesTop) {
  addCrateGoing({0.5f, -1}, {2, 0.2f}, {0, 0});
  EXPECT_TRUE(isNear(placedPartOf({0.3f, 0.3f}), {0, 0.2f + margin}, flush));
}

TEST_P(Sweep, OneThatIsClearOfACrateAsThatMovesIsLeftAlone) {
  addCrateGoing({0.5f, -1}, {2, 0.2f}, {0.25f, 0});
  EXPECT_TRUE(isNear(placedPartOf({0.3f, 0.3f}), {0, 0}, 0));
}

TEST_P(Sweep, ACrateThatComesAtTheBoxIsMetWithTheWholeVelocity) {
  addCrateGoing({0.6f, 0}, {2, 1}, {-0.3f, 0});
  EXPECT_TRUE(isNear(placedPartOf({0.1f, 0}), {0, 0}, 0));
}

TEST_P(Sweep, ButItsCornerIsStillNotCut) {
  addCrateGoing({0.5f, 1.4f}, {2, 3}, {0, -0.2f});
  EXPECT_TRUE(isNear(placedPartOf({0.3f, -0.3f}), {0, -0.2f - margin}, flush));
}

TEST_P(Sweep, ACrateThatFliesRightThroughIsNotDodged) {
  addCrateGoing({0.5f, 0.5f}, {0.7f, 0.7f}, {-1.5f, 0});
  EXPECT_TRUE(isNear(placedPartOf({0.05f, 0}), {0, 0}, 0));
}

TEST_P(Sweep, TwoCornersAreEachCleared) {
  addCrateGoing({0.5f, -1}, {2, 0.1f}, {0, 0});
  addCrateGoing({-2, 1.75f}, {-0.25f, 3}, {0, 0});
  const b2Vec2 placed = placedPartOf({0.25f, 0.5f});
  EXPECT_GE(placed.y, 0);
  EXPECT_NEAR(placed.x, 0.15f + margin, flush);
}

TEST_P(Sweep, OnBox2D24AWalkOverTwoPlanksIsPlacedUnlessSomethingLeansOnIt) {
  setGravity(earthGravity);
  for (const float left : {-1.0f, 0.0f}) addCrateGoing({left, -0.2f}, {left + 1, -margin}, {0, 0});
  EXPECT_NEAR(placedPartOf({0.1f, 0}).x, box2d::sweepsKinematicShapes ? 0.1f : 0, noDrift);
  spawn({0, 0});
  fitShape(body, controller);
  addCrateGoing({-1, 1.6f + 2 * margin}, {1, 2}, {0, 0});
  EXPECT_NEAR(placedPartOf({0.1f, 0}).x, box2d::sweepsKinematicShapes ? 0.1f : 0, noDrift);
  spawn({0, 0});
  fitShape(body, controller);
  addCrateGoing({0, 1.6f}, {0.2f, 1.61f}, {0, 0});
  EXPECT_EQ(placedPartOf({0.1f, 0}).x, 0);
}

TEST_P(Sweep, ABoxThatStandsStillStaysPutAsACrateLeavesIt) {
  addCrateGoing({0.4f, 0}, {2, 1}, {0.1f, 0});
  EXPECT_TRUE(isNear(placedPartOf({0, 0}), {0, 0}, 0));
}

TEST_P(Sweep, WithNoGravityUnderfootIsBeyondTheSole) {
  for (const float left : {-1.0f, 0.0f}) addCrateGoing({left, -0.2f}, {left + 1, -margin}, {0, 0});
  EXPECT_NEAR(placedPartOf({0.1f, 0}).x, box2d::sweepsKinematicShapes ? 0.1f : 0, noDrift);
}

TEST_P(Sweep, ACrateThatTheBoxStartsInAndEndsInIsNotDodged) {
  addCrateGoing({0.3f, 0}, {2, 1}, {0, 0});
  EXPECT_TRUE(isNear(placedPartOf({0.05f, 0}), {0, 0}, 0));
}

TEST_P(Sweep, NorIsOneThatItRunsIntoFromOutside) {
  addCrateGoing({0.45f, 0}, {2, 1}, {0, 0});
  EXPECT_TRUE(isNear(placedPartOf({0.1f, 0}), {0, 0}, 0));
}

}  // namespace
}  // namespace foothold::test
