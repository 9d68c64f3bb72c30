// Rows and stacks of three, in every order of adding or of update.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

void settle(Cast& crowd, const Points& feet, std::optional<std::size_t> withNoShape = {}) {
  crowd.place(feet, withNoShape);
  crowd.play(0.1f);
}

// A lone rider that moves before its carrier follows a step late.
void allowLateRiders(Cast& crowd) { crowd.mayOverlap = crowd.stepping == Stepping::lone; }

class Crowds : public testing::TestWithParam<Variant> {
 protected:
  static void inEveryOrder(const std::function<void(Cast&)>& test, Stepping stepping = Stepping::together) {
    std::vector<std::size_t> order{0, 1, 2};
    do {
      SCOPED_TRACE(
          fmt::format("{}{}{}{}", order[0], order[1], order[2], stepping == Stepping::lone ? ", lone" : ""));
      Cast crowd{GetParam()};
      crowd.order = order;
      crowd.stepping = stepping;
      test(crowd);
    } while (!HasFailure() && std::next_permutation(order.begin(), order.end()));
  }

  static void togetherAndAlone(const std::function<void(Cast&)>& test) {
    inEveryOrder(test);
    inEveryOrder(test, Stepping::lone);
  }
};
INSTANTIATE_TEST_SUITE_P(, Crowds, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Crowds, AStackKeepsItsHeightsOnALift) {
  inEveryOrder([](Cast& crowd) {
    const Body lift = crowd.addBlockBody(BodyType::kinematic, boxShape({-5, -1}, {5, 1}));
    settle(crowd, {{0, 1}, {0.1f, 2.6f}, {0, 4.2f}});
    for (const float speed : {1.0f, -3.0f, 6.0f, 0.0f}) {
      crowd.setVelocity(lift, {0, speed});
      crowd.play(0.5f, [&] { ASSERT_EQ(crowd.crushed(), 0); });
      for (std::size_t i = 0; i < 3; ++i)
        EXPECT_NEAR(crowd.feetOf(i).y - crowd.placeOf(lift).y, 1 + 1.6f * static_cast<float>(i), flush)
            << speed;
    }
  });
}

TEST_P(Crowds, NobodyIsShovedOnATrain) {
  for (const float speed : {-3.0f, 3.0f}) {
    togetherAndAlone([&](Cast& crowd) {
      const Body train = crowd.addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 1}));
      settle(crowd, {{-2, 1}, {0, 1}, {2, 1}});
      crowd.setVelocity(train, {speed, 0});
      crowd.walkers[0].velocity.x = runSpeed;
      crowd.walkers[2].velocity.x = -runSpeed;
      crowd.play(1, [&] { ASSERT_NEAR(crowd.feetOf(1).x, crowd.placeOf(train).x, flush); });
      EXPECT_NEAR(crowd.feetOf(2).x - crowd.feetOf(0).x, 1.6f, flush);
    });
  }
}

TEST_P(Crowds, AMovingWallPushesTheWholeRowAndThenCrushesIt) {
  inEveryOrder([](Cast& crowd) {
    crowd.floor();
    crowd.block({6, 0}, {7, 5});
    const Body wall = crowd.addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-1, 5}));
    settle(crowd, {{0, 0}, {1.03f, 0}, {1.83f, 0}});
    crowd.walkers[1].velocity.x = -1;
    crowd.setVelocity(wall, {3, 0});
    crowd.play(1.5f, [&] { ASSERT_EQ(crowd.crushed(), 0); });
    EXPECT_NEAR(crowd.feetOf(2).x, 3.5f + 2, flush);
    crowd.play(0.2f);
    EXPECT_GE(crowd.crushed(), 1);
    EXPECT_NEAR(crowd.feetOf(2).x, 5.6f, flush);
  });
}

TEST_P(Crowds, RidersGoWithAWalkerWithoutMerging) {
  togetherAndAlone([](Cast& crowd) {
    crowd.ground({{-9, 2}, {3, 2}, {9, 0}, {11, 0}, {15, 2}, {20, 2}});
    settle(crowd, {{0, 2}, {0.1f, 3.6f}, {0, 5.2f}});
    crowd.walkers[0].velocity.x = 3;
    crowd.play(4);
    EXPECT_GT(crowd.feetOf(0).x, 10);
    EXPECT_NEAR(crowd.feetOf(2).y - crowd.feetOf(0).y, 3.2f, flush);
  });
}

TEST_P(Crowds, ACarrierMayLiftItsRidersAsFarAsTheyHaveRoom) {
  togetherAndAlone([](Cast& crowd) {
    crowd.config.carriesRiders = true;
    crowd.floor();
    crowd.block({-2, 4.4f}, {2, 9});
    settle(crowd, {{0, 0}, {0.1f, 1.6f}, {5, 0}});
    allowLateRiders(crowd);
    crowd.walkers[0].velocity.y = jumpSpeed;
    float peak = 0;
    crowd.play(1.5f, [&] {
      peak = std::max(peak, crowd.feetOf(0).y);
      ASSERT_GT(crowd.feetOf(1).y - crowd.feetOf(0).y, 1.6f - jumpSpeed * crowd.dt);
    });
    EXPECT_NEAR(peak, 4.4f - 3.2f, jumpSpeed * crowd.dt);
    EXPECT_TRUE(isNear(crowd.feetOf(1), {0.1f, 1.6f}, flush));
  });
}

TEST_P(Crowds, FollowingASlowerOneIsSteady) {
  togetherAndAlone([](Cast& crowd) {
    crowd.floor();
    settle(crowd, {{0, 0}, {1, 0}, {2, 0}});
    for (std::size_t i = 0; i < 3; ++i) crowd.walkers[i].velocity.x = i < 2 ? runSpeed : 2;
    crowd.play(0.5f);
    crowd.play(0.5f, [&] {
      const MoveResult& last = crowd.walkers[0].result;
      ASSERT_NEAR(crowd.mirrored(last.displacement).x, 2 * crowd.dt, noDrift);
      ASSERT_TRUE(last.collisions.left || last.collisions.right);
    });
  });
}

TEST_P(Crowds, AnOverhangDoesNotForceARiderIntoItsCarrier) {
  togetherAndAlone([](Cast& crowd) {
    crowd.floor();
    crowd.add({Form::polygon, {{1, 3.6f}, {3, 2}, {3, 3.6f}}});
    settle(crowd, {{0, 0}, {0, 1.6f}, {-5, 0}});
    crowd.walkers[0].velocity.x = 3;
    crowd.play(1.5f);
    EXPECT_NEAR(crowd.feetOf(0).x, 4.5f, flush);
  });
}

TEST_P(Crowds, ALiftCrushesAStackAgainstTheRoofWithoutMergingIt) {
  inEveryOrder([](Cast& crowd) {
    const Body lift = crowd.addBlockBody(BodyType::kinematic, boxShape({-5, -1}, {5, 0}));
    crowd.block({-1, 4}, {1, 5});
    settle(crowd, {{0, 0}, {0.1f, 1.6f}, {4, 0}});
    crowd.setVelocity(lift, {0, 3.1f});
    crowd.play(0.4f);
    EXPECT_GE(crowd.crushed(), 1);
    EXPECT_NEAR(crowd.feetOf(1).y, 2.4f, flush);
  });
}

TEST_P(Crowds, ARowOnATrainPassesTheSideOfAOneWay) {
  togetherAndAlone([](Cast& crowd) {
    const Body train = crowd.addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
    crowd.add(oneWay(boxShape({2.5f, 0.7f}, {4, 0.9f})));
    settle(crowd, {{0, 0}, {0.8f, 0}, {1.6f, 0}});
    crowd.setVelocity(train, {3, 0});
    crowd.play(1);
    EXPECT_NEAR(crowd.feetOf(0).x, 3, flush);
  });
}

TEST_P(Crowds, ASlantedPloughPushesTheWholeRow) {
  inEveryOrder([](Cast& crowd) {
    crowd.floor();
    const Body plough = crowd.addBody(BodyType::kinematic);
    crowd.add(plough, {Form::polygon, {{-3, 0}, {0, 3}, {-3, 3}}});
    settle(crowd, {{0, 0}, {0.9f, 0}, {1.7f, 0}});
    crowd.setVelocity(plough, {3, 0});
    crowd.play(1, [&] { ASSERT_EQ(crowd.crushed(), 0); });
    EXPECT_NEAR(crowd.feetOf(2).x, -1.4f + 3 + 0.4f + 1.6f, flush);
  });
}

TEST_P(Crowds, AWallPushesARowUpASlope) {
  inEveryOrder([](Cast& crowd) {
    crowd.ground({{-9, 0}, {3, 0}, {13, 5}});
    const Body wall = crowd.addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-1, 9}));
    settle(crowd, {{0, 0}, {0.9f, 0}, {1.7f, 0}});
    crowd.setVelocity(wall, {4, 0});
    crowd.play(1.5f, [&] { ASSERT_EQ(crowd.crushed(), 0); });
    EXPECT_TRUE(isNear(crowd.feetOf(2), {7, 2.2f}, flush));
  });
}

TEST_P(Crowds, APressFromAboveCrushesAStackWithoutMergingIt) {
  inEveryOrder([](Cast& crowd) {
    crowd.floor();
    const Body press = crowd.addBlockBody(BodyType::kinematic, boxShape({-1, 3.5f}, {1, 5}));
    settle(crowd, {{0, 0}, {0.1f, 1.6f}, {0.9f, 0}});
    crowd.setVelocity(press, {0, -2});
    crowd.play(0.4f);
    EXPECT_TRUE(crowd.crushed() == 1 && isNear(crowd.feetOf(1), {0.1f, 1.6f}, flush));
  });
}

TEST_P(Crowds, OneThatKeepsItsPlaceOnATrainIsNotWalkedInto) {
  togetherAndAlone([](Cast& crowd) {
    const Body train = crowd.addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
    settle(crowd, {{-0.8f, 0}, {0, 0}, {5, 0}});
    crowd.setVelocity(train, {3, 0});
    crowd.walkers[0].velocity.x = runSpeed;
    crowd.walkers[1].velocity.x = -3;
    crowd.play(1);
    EXPECT_NEAR(crowd.feetOf(1).x - crowd.feetOf(0).x, 0.8f, 3 * crowd.dt + flush);
  });
}

TEST_P(Crowds, ABlowTooFastForBox2DDoesNotMergeAStack) {
  inEveryOrder([](Cast& crowd) {
    crowd.pull = 0;
    const Body bat = crowd.addBody(BodyType::kinematic, {-1.9f, 0});
    crowd.add(bat, boxShape({0, -0.2f}, {4, -0.05f}));
    settle(crowd, {{1.5f, 0}, {1.5f, 1.6f}, {1.5f, 3.2f}});
    crowd.setVelocity(bat, {0, 0}, 0.6f / crowd.dt);
    crowd.play(crowd.dt);
  });
}

TEST_P(Crowds, AWallThatComesNearlyABoxInAStepStillPushesTheRow) {
  inEveryOrder([](Cast& crowd) {
    crowd.floor();
    const Body wall = crowd.addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.5f, 5}));
    settle(crowd, {{0, 0}, {1.3f, 0}, {2.7f, 0}});
    crowd.setVelocity(wall, {0.75f / crowd.dt, 0});
    crowd.play(4 * crowd.dt, [&] { ASSERT_EQ(crowd.crushed(), 0); });
    EXPECT_NEAR(crowd.feetOf(2).x, 2.5f + 2, flush);
  });
}

TEST_P(Crowds, AWallThatComesMoreThanABoxInAStepGathersUpThoseWhoStandApart) {
  for (const int otherBodies : {0, 40}) {
    inEveryOrder([&](Cast& crowd) {
      crowd.floor();
      for (int i = 0; i < otherBodies; ++i) crowd.addBody(BodyType::fixed);
      const Body wall = crowd.addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.5f, 5}));
      settle(crowd, {{0, 0}, {0.8f, 0}, {2.8f, 0}});
      crowd.walkers[2].velocity.x = -runSpeed;
      crowd.setVelocity(wall, {1.5f / crowd.dt, 0});
      crowd.play(3 * crowd.dt, [&] { ASSERT_EQ(crowd.crushed(), 0); });
      EXPECT_NEAR(crowd.feetOf(2).x, 4 + 2, flush);
    });
  }
}

TEST_P(Crowds, ARaftCarriesARowInATopDownGame) {
  togetherAndAlone([](Cast& crowd) {
    crowd.config.mode = Mode::topDown;
    crowd.config.floorMask = 4;
    crowd.pull = 0;
    ShapeDef deck = sensor(boxShape({-9, -9}, {9, 9}));
    deck.filter.category = 4;
    const Body raft = crowd.addBlockBody(BodyType::kinematic, deck);
    settle(crowd, {{0, 0}, {0.8f, 0}, {0.8f, 1.6f}});
    crowd.setVelocity(raft, {3, 2});
    crowd.play(1);
    EXPECT_TRUE(isNear(crowd.feetOf(0), {3, 2}, flush) && isNear(crowd.feetOf(2), {3.8f, 3.6f}, flush));
  });
}

TEST_P(Crowds, TheTopOfAStackLimitsItsCarriersJump) {
  inEveryOrder([](Cast& crowd) {
    crowd.config.carriesRiders = true;
    crowd.floor();
    crowd.block({-2, 5.8f}, {2, 9});
    settle(crowd, {{0, 0}, {0.1f, 1.6f}, {0, 3.2f}});
    allowLateRiders(crowd);
    crowd.walkers[0].velocity.y = jumpSpeed;
    float peak = 0;
    crowd.play(1.5f, [&] { peak = std::max(peak, crowd.feetOf(0).y); });
    EXPECT_NEAR(peak, 5.8f - 4.8f, jumpSpeed * crowd.dt);
    EXPECT_TRUE(isNear(crowd.feetOf(2), {0, 3.2f}, flush));
  });
}

TEST(Throng, OfFortyNineOnARaftIsCarriedAsOne) {
  Scene scene;
  scene.config.mode = Mode::topDown;
  scene.config.floorMask = 4;
  ShapeDef deck = sensor(boxShape({-20, -20}, {20, 20}));
  deck.filter.category = 4;
  scene.setVelocity(scene.addBlockBody(BodyType::kinematic, deck), {3, 2});
  std::vector<Body> throng;
  for (const float x : {-3.0f, -2.0f, -1.0f, 0.0f, 1.0f, 2.0f, 3.0f}) {
    for (const float y : {3.0f, 2.0f, 1.0f, 0.0f, -1.0f, -2.0f, -3.0f}) {
      throng.push_back(scene.addBody(BodyType::kinematic, {0.8f * x, 1.6f * y}));
      fitShape(throng.back(), Controller2D{scene.config});
    }
  }
  for (const Body member : throng) {
    const MoveResult result = Controller2D{scene.config}.move(member, {0, 0}, scene.dt);
    EXPECT_TRUE(isNear(result.displacement, scene.dt * b2Vec2{3, 2}, flush));
  }
}

TEST_P(Crowds, ARiderOnTheEdgeOfAHeadIsLiftedToo) {
  togetherAndAlone([](Cast& crowd) {
    crowd.config.carriesRiders = true;
    crowd.floor();
    settle(crowd, {{0, 0}, {0.77f, 1.6f}, {5, 0}});
    allowLateRiders(crowd);
    crowd.walkers[0].velocity.y = jumpSpeed;
    float highest = 0;
    crowd.play(1.5f, [&] {
      ASSERT_GT(crowd.feetOf(1).y - crowd.feetOf(0).y, 1.6f - jumpSpeed * crowd.dt);
      highest = std::max(highest, crowd.feetOf(1).y);
    });
    EXPECT_NEAR(highest, 1.6f + jumpSpeed * jumpSpeed / (2 * gravity), jumpSpeed * crowd.dt);
    EXPECT_TRUE(isNear(crowd.feetOf(1), {0.77f, 1.6f}, flush));
  });
}

TEST_P(Crowds, EachOfAPushedRowFeelsTheOneBehindIt) {
  inEveryOrder([](Cast& crowd) {
    crowd.floor();
    const Body wall = crowd.addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5}));
    settle(crowd, {{0, 0}, {0.8f, 0}, {1.6f, 0}});
    crowd.setVelocity(wall, {3, 0});
    crowd.play(0.3f, [&] {
      for (const Walker& member : crowd.walkers) {
        const CollisionInfo& flags = member.result.collisions;
        ASSERT_TRUE(crowd.variant.mirror > 0 ? flags.left : flags.right);
      }
    });
  });
}

TEST_P(Crowds, OneWithNoShapeIsPushedThroughTheOthersWithoutMovingThem) {
  togetherAndAlone([](Cast& crowd) {
    crowd.floor();
    const Body wall = crowd.addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5}));
    settle(crowd, {{0, 0}, {0.8f, 0}, {1.6f, 0}}, 0);
    crowd.mayOverlap = true;
    crowd.setVelocity(wall, {3, 0});
    crowd.play(0.1f, [&] { ASSERT_EQ(crowd.crushed(), 0); });
    EXPECT_NEAR(crowd.feetOf(0).x, 0.3f, flush);
    EXPECT_NEAR(crowd.feetOf(1).x, 0.8f, flush);
  });
}

TEST_P(Crowds, AStackOnALiftKeepsUpFromTheFirstStep) {
  inEveryOrder([](Cast& crowd) {
    const Body lift = crowd.addBlockBody(BodyType::kinematic, boxShape({-5, -1}, {5, 1}));
    settle(crowd, {{0, 1}, {0.1f, 2.6f}, {0, 4.2f}});
    crowd.setVelocity(lift, {0, 6});
    crowd.play(0.1f, [&] { ASSERT_NEAR(crowd.feetOf(2).y - crowd.placeOf(lift).y, 4.2f, flush); });
  });
}

}  // namespace
}  // namespace foothold::test
