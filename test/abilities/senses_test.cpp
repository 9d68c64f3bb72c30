// What a `Step` tells an ability, and what its calls do.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

using ability::Area;
using ability::Step;
using Act = std::function<void(Step&)>;

constexpr double close = 1e-4;

struct Script : Ability {
  static constexpr const char* name = "script";
  static constexpr Kind kind = Kind::passive;
  static constexpr Rank rank = Rank::first;
  const Act* act;

  void tick(Step& step) const {
    if (*act) (*act)(step);
  }
};

class Senses : public testing::Test, public MotorScene {
 protected:
  /// Starts afresh with the box's centre there, and makes one step in which the script runs.
  void at(b2Vec2 centre, const Act& script, const MotorInput& input = {}) {
    settings.ladderMask = ladderBit;
    motor = Motor{settings};
    ASSERT_EQ(motor.add(Script{{}, &act_}), Status::ok);
    spawn(centre - b2Vec2{0, config.halfExtents.y});
    inNextStep(script, input);
  }

  void inNextStep(const Act& script, const MotorInput& input = {}) {
    act_ = script;
    step(input);
    act_ = {};
  }

  Area ladderFrom(b2Vec2 centre, double reachBelow = 0) {
    Area area;
    at(centre, [&](Step& step) { area = step.find(Zone::ladder, reachBelow); });
    return area;
  }

  void addLadder(const Points& corners) {
    ShapeDef ladder = sensor({Form::polygon, corners});
    ladder.filter.category = ladderBit;
    add(ladder);
  }

  static void expectRow(const Area& area, double left, double right, double lean) {
    EXPECT_NEAR(area.left, left, close);
    EXPECT_NEAR(area.right, right, close);
    EXPECT_NEAR(area.lean, lean, close);
  }

  ability::WallRise riseFrom(b2Vec2 centre, double rise) {
    ability::WallRise way{-1, false};
    at(centre, [&](Step& step) {
      if (const auto wall = ability::wallToGrab(step, 1)) way = ability::riseAlong(step, *wall, rise);
    });
    return way;
  }

 private:
  Act act_;
};

TEST_F(Senses, ALeaningLadderIsMeasuredAtTheBoxsHeightButClearOfItsEnds) {
  addLadder({{-2, -4}, {-1, -4}, {3, 4}, {2, 4}});
  expectRow(ladderFrom({0, 0}), 0, 1, 0.5);
  // Half the box's width from an end.
  expectRow(ladderFrom({2.5f, 4.2f}), -0.7, 0.3, 0);
  expectRow(ladderFrom({-1.5f, -4.2f}), -0.3, 0.7, 0);
  addLadder({{22, -4}, {23, -4}, {21, 4}, {20, 4}});
  expectRow(ladderFrom({21, 0}), 0, 1, -0.25);
}

TEST_F(Senses, AZoneThatIsLowerThanTheBoxIsWideIsMeasuredHalfwayUp) {
  addLadder({{-1, 0.1f}, {1, 0.1f}, {0, 0.5f}});
  expectRow(ladderFrom({0, 0}), -0.5, 0.5, 0);
  addLadder({{9, -0.25f}, {10, -0.25f}, {11, 0.25f}, {10, 0.25f}});
  expectRow(ladderFrom({10, 0}), -0.5, 0.5, 0);
}

TEST_F(Senses, OfSeveralPiecesTheNearestGiveTheRowAndTheColumn) {
  add(zone(ladderBit, {-0.2f, -0.5f}, {0.3f, 3}));
  add(zone(ladderBit, {-3, -1.5f}, {3, -1}));
  add(zone(ladderBit, {0.35f, 0.6f}, {0.9f, 7}));
  const Area area = ladderFrom({0, 0}, 1);
  expectRow(area, -0.2, 0.3, 0);
  EXPECT_NEAR(area.bottom, -1.5, close);
  EXPECT_NEAR(area.top, 3, close);
  EXPECT_NEAR(area.high.y, 7, close);
}

TEST_F(Senses, ANaNFindsNothingAndFitsNowhere) {
  floor();
  at({0, 1}, [](Step& step) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_FALSE(step.cast({nan, 0}, {0, -1}));
    EXPECT_FALSE(step.fits({0.1, 0.1}, {nan, 0}));
    EXPECT_FALSE(step.fits({nan, 0.1}, {0, 0}));
    EXPECT_TRUE(step.fits({0.1, 0.1}, {0, 0}));
  });
}

TEST_F(Senses, AWallIsUprightWhicheverWayItLeans) {
  for (const double lean : {-0.09, 0.09}) EXPECT_TRUE(ability::isUpright({1, lean}));
  for (const double lean : {-0.11, 0.11}) EXPECT_FALSE(ability::isUpright({1, lean}));
}

TEST_F(Senses, AWallIsFoundUnderAnOverhangThatTouchesTheHead) {
  block({0.45f, -9}, {2, 9});
  add({Form::polygon, {{0.45f, 0.75f}, {0.45f, 3}, {-1.8f, 3}}});
  at({0, 0}, [](Step& step) {
    const auto wall = ability::wallToGrab(step, 1);
    ASSERT_TRUE(wall);
    EXPECT_NEAR(wall->gap, 0.05, close);
    EXPECT_FALSE(ability::wallToGrab(step, -1));
  });
}

TEST_F(Senses, ARiseAlongAWallEndsAtItsTopOrUnderACeiling) {
  block({0.4f, -9}, {2, 0});
  const ability::WallRise toTop = riseFrom({0, 0.7f}, 0.3);
  EXPECT_TRUE(toTop.reachesTop);
  EXPECT_NEAR(toTop.rise, 0.1, flush);
  block({-2, -3}, {0.4f, -2});
  EXPECT_NEAR(riseFrom({0, -4}, 0.3).rise, 0.2, flush);
  // From the ground, a rise that the next move would undo is not made.
  block({-2, -9}, {0.4f, -4.601f});
  EXPECT_EQ(riseFrom({0, -3.801f}, 0.3).rise, 0);
}

TEST_F(Senses, ARiseStopsShortOfAPartThatCannotBeGrabbed) {
  block({0.4f, -9}, {2, 0});
  const Shape ice = block({0.4f, 0}, {2, 9});
  options.classify = [&](Shape shape, Surface usual) {
    usual.canGrab = !same(shape, ice);
    return usual;
  };
  EXPECT_EQ(riseFrom({0, -2}, 0.3).rise, 0.3);
  // The centre stays a skin under the ice.
  EXPECT_NEAR(riseFrom({0, -0.1f}, 1).rise, 0.1 - skin, flush);
  block({-2, 1.6f}, {0.4f, 3});
  EXPECT_NEAR(riseFrom({0, -0.1f}, 1).rise, 0.1 - skin, flush);
}

TEST_F(Senses, TravelUsesOnlyItsOwnTimeAndFillsTheHands) {
  at({0, 0}, [&](Step& step) {
    EXPECT_TRUE(step.travelTo({0, 0}, 6) && step.hasFreeHands());
    EXPECT_TRUE(step.travelTo({0.05f, 0}, 6));
    EXPECT_NEAR(step.timeLeft(), dt - 0.05 / 6, 1e-7);
    EXPECT_FALSE(step.hasFreeHands());
    step.drive({0, 0});
  });
  EXPECT_TRUE(isNear(moved(), {0.05f, 0}, noDrift));
}

TEST_F(Senses, TravelDoesNothingOnceEitherAxisIsDecided) {
  for (const bool isX : {true, false}) {
    at({0, 0}, [&](Step& step) {
      if (isX) step.driveX(0);
      if (!isX) step.driveY(0);
      step.travel({6, 6}, dt / 2);
      step.drive({0, 0});
    });
    EXPECT_TRUE(isNear(moved(), {0, 0}, 0)) << isX;
  }
}

TEST_F(Senses, TheFirstAnimationToBeShownStays) {
  at({0, 0}, [](Step& step) {
    for (const char* animation : {static_cast<const char*>(nullptr), "first", "second"}) step.show(animation);
  });
  EXPECT_STREQ(last.animation, "first");
}

TEST_F(Senses, AnAbilitysJumpIsCutOnlyIfTheButtonWasDown) {
  floor();
  for (const bool isButtonDown : {false, true}) {
    at(
        {0, 0.8f}, [](Step& step) { step.jump(); }, isButtonDown ? jumping : MotorInput{});
    step({});
    const float cut = isButtonDown ? settings.jumpCut : 1;
    EXPECT_NEAR(velocity().y, (takeOffSpeed - riseGravity * dt) * cut - riseGravity * dt, 0.01f);
  }
}

TEST_F(Senses, LettingGoOfNothingDoesNothing) {
  floor();
  at({0, 0.8f}, [](Step& step) {
    step.jump();
    step.letGo();
  });
  EXPECT_NEAR(velocity().y, takeOffSpeed - riseGravity * dt, 0.01f);
}

TEST_F(Senses, AJumpThatAnAbilityMakesFromABufferedPressIsCutToo) {
  at({0, 0}, {}, jumping);
  inNextStep([](Step& step) { step.jump(); });
  EXPECT_LT(velocity().y, takeOffSpeed * 0.6f);
}

TEST_F(Senses, AGripLastsOnTwiceTheLeanThatItCanStartOn) {
  for (const double lean : {0.15, 0.25}) {
    const Body wall = addBody(BodyType::fixed, {0.45f, -0.8f}, static_cast<float>(-std::asin(lean)));
    add(wall, boxShape({0, -3}, {1, 3}));
    at({0, 0}, [&](Step& step) {
      EXPECT_FALSE(ability::wallToGrab(step, 1));
      step.hold(ability::Stance::wall, {0, 0});
      EXPECT_EQ(ability::wallToGrab(step, 1).has_value(), lean < 0.2);
    });
    destroy(wall);
  }
}

TEST_F(Senses, AMoveOnAWallFacesItAndKeepsHalfASkinFromOneThatSways) {
  stage.setGravity({0, 0});
  for (const float sway : {0.0f, 0.1f}) {
    ShapeDef slab = boxShape({-2, -3}, {-0.5f, 3});
    slab.density = 1e4f;
    const Body wall = addBlockBody(BodyType::dynamic, slab);
    setVelocity(wall, {0, sway});
    at({0, 0}, [&](Step& step) {
      moveOnWall(step, ability::Stance::wall, ability::wallToGrab(step, -1).value(), 0, 0);
    });
    const auto margin = static_cast<float>(detail::box2d::solverMargin(solidShapeOf(wall)));
    EXPECT_NEAR(x(), -0.1f + margin + (sway > 0 ? skin / 2 : 0), 1e-4f) << sway;
    EXPECT_EQ(last.facing, Side::left);
    destroy(wall);
  }
}

}  // namespace
}  // namespace foothold::test
