// The passes, the short path over one face, and the order that breaks their ties.
#include "collision/sensors.hpp"
#include "kernel/bench.hpp"
#include "move/follow.hpp"
#include "move/horizontal_pass.hpp"
#include "move/memory_axes.hpp"
#include "move/same_face.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::test {
namespace {

using detail::MoveState;
using detail::ObstacleOrder;

class Passes : public Bench {};

TEST_F(Passes, TheShortPathIsTakenOnAPlainBlockUntilItsEnd) {
  block({-9, -2}, {-0.2f, -0.8f});
  const Shape under = block({-0.2f, -2}, {0.2f, -0.8f});
  block({0.2f, -2}, {9, -0.8f});
  gather();
  MoveState box;
  ASSERT_TRUE(walkOnSameFace(*nearby, box, 0.1));
  EXPECT_TRUE(isAt(box.at, {0.1f, 0}) && same(box.ground->hit.info.part.shape, under));
  EXPECT_FALSE(walkOnSameFace(*nearby, box, 0.7));
}

TEST_F(Passes, TiesGoToSolidsThenToWhatIsStillThenByPlaceAndOutlineButNeverByAge) {
  for (const bool isBuiltBackwards : {false, true}) {
    std::vector<std::pair<BodyType, ShapeDef>> shapes{
        {BodyType::fixed, {Form::polygon, {{1, 0}, {2, 0}, {1, 1}}}},
        {BodyType::fixed, {Form::polygon, {{1, 0}, {2, 1}, {1, 1}}}},
        {BodyType::fixed, boxShape({3, 0}, {4, 1})},
        {BodyType::dynamic, boxShape({-3, 0}, {-2, 1})},
        {BodyType::fixed, oneWay(boxShape({-5, 0}, {-4, 1}))}};
    std::vector<Body> bodies(shapes.size());
    for (std::size_t built = 0; built < shapes.size(); ++built) {
      const std::size_t i = isBuiltBackwards ? shapes.size() - 1 - built : built;
      add(bodies[i] = addBody(shapes[i].first), shapes[i].second);
    }
    for (std::size_t i = 1; i < bodies.size(); ++i)
      EXPECT_TRUE(ObstacleOrder{obstacleOf(bodies[i - 1])} < ObstacleOrder{obstacleOf(bodies[i])}) << i;
    for (const Body each : bodies) Stage::disable(each);
  }
}

TEST_F(Passes, AHeadThatIsLevelWithTheFloorIsNotTheGround) {
  markAsCharacter(addMover(BodyType::kinematic, {-0.3f, -2.4f}, {0.3f, -0.8f}));
  const Shape floor = block({0.3f, -2}, {9, -0.8f});
  EXPECT_TRUE(same(findGround(gather(), {0, 0}, 0.1)->support.hit.info.part.shape, floor));
}

TEST_F(Passes, AProbeForGroundKeepsItsDepthDownASteepFace) {
  add({Form::polygon, {{-9, -9}, {3.7f, -9}, {-5, 8.4f}}});
  block({-9, -9}, {9, -1.8f});
  EXPECT_TRUE(findGround(gather(), {0, 0}, 1.01));
  EXPECT_FALSE(findGround(gather(), {0, 0}, 0.99));
}

TEST_F(Passes, AJumpOverACrestIsNotDrawnDownItsFarSide) {
  ground({{-9, -5.5f}, {0.5f, -0.75f}, {9, -5}});
  MoveState box;
  detail::walk(gather(), box, 2, 0.2);
  EXPECT_TRUE(!box.ground && box.at.y >= 0.05);
}

TEST_F(Passes, ADropWithNoSpeedStillGetsThroughASlopingOneWay) {
  add(oneWay({Form::edge, {{-4, -5.2f}, {4, 2.8f}}}));
  MoveState box;
  ASSERT_TRUE(dropThrough(gather(), box, 0));
  // A skin and two grazes, square to the slope.
  EXPECT_NEAR(box.at.y, -1.125 * skin * std::sqrt(2), 1e-4);
}

TEST_F(Passes, ALevelThatItDropsThroughIsForgottenOnceItIsADiagonalAway) {
  gather();
  for (const double depth : {1.7, 1.9}) {
    detail::Memory memory;
    rememberDrop(*context, {{detail::upward, 0}, 0}, {0, -depth}, memory);
    EXPECT_EQ(static_cast<bool>(recallDrop(*context, memory)), depth < std::hypot(0.8, 1.6));
  }
}

TEST_F(Passes, ASensorThatSweepsRightAcrossTheBoxInAStepIsTouched) {
  setVelocity(addBlockBody(BodyType::kinematic, sensor(boxShape({-0.7f, 0}, {-0.6f, 1}))), {1.3f / dt, 0});
  for (const bool isDuringStep : {true, false}) {
    SensorList sensors;
    detail::Stretch stretch{{0, 0}, {0, 0}};
    if (isDuringStep) stretch.when = detail::Stretch::When::duringStep;
    addSensors(gather().afterStep({}), stretch, sensors);
    EXPECT_EQ(sensors.size(), isDuringStep ? 1U : 0U);
  }
}

TEST_F(Passes, TheSixNearestBodiesAreWatchedInWhateverOrderTheyWereBuilt) {
  for (const int stride : {1, 4, 7, 8}) {
    Yard yard;
    for (int i = 0; i < 9; ++i) {
      const float left = 0.5f + 0.05f * static_cast<float>(i * stride % 9);
      yard.addBlockBody(BodyType::kinematic, boxShape({left, 0}, {left + 0.02f, 1}));
    }
    yard.spawn({0, 0});
    yard.move({0, 0});
    const detail::SeenBodies& watched = detail::MemoryAccess::sceneryOf(yard.controller).bodies;
    EXPECT_EQ(watched.size(), 6U);
    for (const detail::SeenBody& seen : watched) EXPECT_LT(seen.position.x, 0.78f) << stride;
  }
}

TEST_F(Passes, ABodysMainShapeIsTheFittedOneOrElseTheMostLikeTheBox) {
  const Body owner = addBody(BodyType::kinematic);
  add(owner, boxShape({-3, -3}, {3, 3}));
  const Shape torso = add(owner, boxShape({-0.3f, -0.6f}, {0.3f, 0.6f}));
  const detail::Bounds box{{-0.4, -0.8}, {0.4, 0.8}};
  EXPECT_TRUE(same(mainShapeOf(owner, box), torso));
  config.halfExtents = {0.25f, 0.5f};
  fitShape(owner, Controller2D{config});
  add(owner, boxShape({-0.4f, -0.8f}, {0.4f, 0.8f}));
  EXPECT_TRUE(same(mainShapeOf(owner, box), torso));
}

TEST(LegBudgets, EndAfterEightIdleLegsInARowOrAfterAllTheLegs) {
  const auto legsOf = [](const std::function<double(int)>& travel) {
    int legs = 0;
    for (detail::LegBudget budget; legs < 9999 && budget.hasMore(); ++legs) budget.spend(travel(legs));
    return legs;
  };
  EXPECT_EQ(legsOf([](int /*leg*/) { return 0; }), detail::maxIdleLegs);
  EXPECT_EQ(legsOf([](int leg) { return leg % 2; }), detail::maxLegs);
}

TEST_F(Passes, ACrateMustLeanFurtherThanTheLevelToFaceSideways) {
  detail::Hit face{};
  face.normal = {0.03, -1};
  face.info.mobility = detail::Mobility::fixed;
  EXPECT_TRUE(facesSideways(face.info, face.normal));
  face.info.mobility = detail::Mobility::dynamic;
  EXPECT_FALSE(facesSideways(face.info, face.normal));
}

TEST_F(Passes, AHoldersArrivalAtItsWallIsNoCollisionButAnyoneElsesIs) {
  block({0.5f, -9}, {9, 9});
  for (const bool holdsWall : {false, true}) {
    MoveState box;
    box.holdsWall = holdsWall;
    detail::walk(gather(), box, 0.1 + skin / 32, 0);
    EXPECT_EQ(box.collisions.right, !holdsWall);
  }
}

TEST_F(Passes, ABoxThatSettlesOnNothingHasNoGround) {
  block({-9, -2}, {0.5f, -0.8f});
  const Obstacles obstacles = gather();
  MoveState box;
  settle(obstacles, box, 0.1);
  ASSERT_TRUE(box.ground);
  box.at = {2, 0};
  settle(obstacles, box, 0.1);
  EXPECT_FALSE(box.ground);
}

}  // namespace
}  // namespace foothold::test
