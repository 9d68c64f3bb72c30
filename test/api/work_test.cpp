// How much work a move does, counted and not timed. Each look at the world asks `classify` about what is
// near.
#include "move/follow.hpp"
#include "support/scene.hpp"

namespace foothold::test {
namespace {

class Work : public SceneTest {
 protected:
  Work() {
    options.classify = [this](Shape /*shape*/, Surface usual) {
      ++questions;
      return usual;
    };
  }

  int questionsOf(b2Vec2 wanted) {
    questions = 0;
    move(wanted);
    return questions;
  }

  int questions = 0;
};
INSTANTIATE_TEST_SUITE_P(, Work, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Work, AWalkUpOrDownASlopeLooksOnce) {
  add({Form::edge, {{-9, -6}, {9, 6}}});
  stand({0, 0.5f});
  for (const float across : {0.0f, 0.2f, -0.2f}) EXPECT_EQ(questionsOf({across, -0.01f}), 1) << across;
}

TEST_P(Work, StillShapesOutOfReachAreNotAskedAbout) {
  floor();
  block({1.5f, 0}, {2, 2});
  block({-2, 3}, {2, 4});
  stand({0, 0});
  EXPECT_EQ(questionsOf({0.1f, -0.01f}), 1);
}

TEST_P(Work, NorAreTheyForTheSakeOfACrowd) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  markAsCharacter(addBlockBody(BodyType::kinematic, boxShape({-1.2f, 0}, {-0.4f, 1.6f})));
  const Shape distant = block({4, 0}, {5, 2});
  stand({0, 0});
  setVelocity(lift, {1, 0});
  options.classify = [&](Shape shape, Surface usual) {
    questions += same(shape, distant) ? 1 : 0;
    return usual;
  };
  EXPECT_EQ(questionsOf({0, -0.01f}), 0);
}

TEST_P(Work, ARideLooksAgainOnlyWhenItSetsOff) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  stand({0, 0});
  setVelocity(lift, {0.2f / dt, 0.1f / dt});
  EXPECT_EQ(questionsOf({0.1f, -0.01f}), 2);
  EXPECT_EQ(questionsOf({0.1f, -0.01f}), 1);
  EXPECT_EQ(questionsOf({-0.1f, -0.01f}), 1);
}

TEST_P(Work, AFlightBesideAMovingWallLooksAgainOnlyWhenThatSetsOff) {
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, -9}, {2, 9}));
  spawn({0, 0});
  setVelocity(wall, {0, 0.3f / dt});
  EXPECT_EQ(questionsOf({0.01f, 0}), 2);
  EXPECT_EQ(questionsOf({0.01f, 0.3f}), 1);
}

TEST_P(Work, NobodyIsAskedAboutTheCharactersOwnShape) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  markAsCharacter(addBlockBody(BodyType::kinematic, boxShape({-1.2f, 0}, {-0.4f, 1.6f})));
  stand({0, 0});
  ASSERT_EQ(fitShape(body, controller), Status::ok);
  setVelocity(lift, {1, 0});
  options.classify = [&](Shape shape, Surface usual) {
    questions += same(detail::box2d::bodyOf(shape), body) ? 1 : 0;
    return usual;
  };
  EXPECT_EQ(questionsOf({0, -0.01f}), 0);
}

TEST_P(Work, ALongMoveLooksOnceForEachSliceUntilItIsStopped) {
  floor();
  stand({0, 0});
  // A slice is as long as the box is wide.
  EXPECT_EQ(questionsOf({7.9f, 0}), 10);
  block({x() + 0.4f, 0}, {x() + 1, 2});
  EXPECT_EQ(questionsOf({7.9f, 0}), 2);
}

TEST_P(Work, ABouncerInTheOpenLooksOnce) {
  config.mode = Mode::bounce;
  floor();
  spawn({0, 0.01f});
  EXPECT_EQ(questionsOf({0.2f, 0}), 1);
}

TEST_P(Work, GettingOutOfADeepOverlapLooksAllRoundOnce) {
  floor();
  spawn({0, -0.3f});
  EXPECT_EQ(questionsOf({0, 0}), 2);
  EXPECT_NEAR(y(), 0, flush);
}

TEST(Legs, EndAfterAFewThatGoNowhereOrAGreatMany) {
  const auto legsOf = [](const std::function<double(int)>& length) {
    int legs = 0;
    for (detail::LegBudget budget; budget.hasMore() && legs < 10000; ++legs) budget.spend(length(legs));
    return legs;
  };
  EXPECT_EQ(legsOf([](int /*leg*/) { return 0; }), detail::maxIdleLegs);
  EXPECT_EQ(legsOf([](int leg) { return leg % 2; }), detail::maxLegs);
}

TEST_P(Work, AMoveIntoASharpCornerStopsAtItsSecondWall) {
  config.mode = Mode::topDown;
  add({Form::edge, {{-0.6f, -0.3f}, {1.4f, 0.3f}}});
  add({Form::edge, {{-0.6f, 1.9f}, {1.4f, 1.3f}}});
  spawn({0, 0});
  int rays = 0;
  options.onRay = [&](const Ray& /*ray*/) { ++rays; };
  move({0.1f, 0});
  // Two go straight ahead, and four along the first wall.
  EXPECT_EQ(rays, 6);
}

TEST_P(Work, ALongMoveStopsLookingOnceItIsBlocked) {
  block({0.5f, -9}, {9, 9});
  spawn({0, 0});
  EXPECT_LE(questionsOf({9, 0}), 2);
}

TEST_P(Work, ABounceLooksOnceForEachWidthOfTheBoxThatItGoes) {
  config.mode = Mode::bounce;
  floor();
  spawn({0, 0.01f});
  EXPECT_LE(questionsOf({4, 0}), 1 + 5);
}

TEST_P(Work, ARideOnABeltThatGoesOnLooksNoFurther) {
  floor();
  const Shape distant = block({0.6f, 0}, {2, 2});
  stand({0, 0});
  options.classify = [&](Shape shape, Surface usual) {
    questions += same(shape, distant) ? 1 : 0;
    usual.speed = 0.02f / dt * variant.mirror;
    return usual;
  };
  EXPECT_EQ(questionsOf({0, -0.01f}), 0);
}

TEST_P(Work, AWayOutOfASolidTakesOneWiderLook) {
  block({-9, -9}, {9, 1.5f});
  mayOverlap = true;
  spawn({0, 0});
  EXPECT_EQ(questionsOf({0, 0}), 2);
}

}  // namespace
}  // namespace foothold::test
