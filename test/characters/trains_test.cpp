// Characters meet each other on a train or a lift as they do on a level at rest.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

struct Passenger {
  b2Vec2 feet;
  MotorInput input{};
  /// Held instead in the second half of the outing.
  std::optional<MotorInput> later{};
};

struct Outing {
  std::vector<Passenger> passengers;
  b2Vec2 velocity;
  /// On the train too.
  std::vector<ShapeDef> crates{};
  float halfTime = 0.175f;
};

class OnATrain : public testing::TestWithParam<Variant> {
 protected:
  enum class Saves { none, afterEachStep };

  static void reload(const std::vector<Character*>& all) {
    for (Character* each : all) ASSERT_EQ(each->load(each->save()), Status::ok);
  }

  /// Each passenger's place on the train, after each step.
  static Points placesDuring(const Outing& outing, b2Vec2 velocity, Saves saves = Saves::none) {
    Cast cast{GetParam()};
    // A jump off a rising lift peaks later, so a heavier fall would begin later too.
    cast.def.motor.fallGravityScale = 1;
    const Body train = cast.addPlatform({-20, -1}, {20, 0});
    cast.def.motor.ladderMask = ladderBit;
    cast.add(train, zone(ladderBit, {-0.4f, 0}, {0.4f, 5}));
    std::vector<Body> moving{train};
    for (const ShapeDef& crate : outing.crates) moving.push_back(cast.addBlockBody(BodyType::dynamic, crate));
    std::vector<Character*> all;
    for (const Passenger& passenger : outing.passengers) all.push_back(&cast.join(passenger.feet));
    cast.play(0.3f);
    for (const Body each : moving) cast.setVelocity(each, velocity);
    cast.play(0.1f);
    Points places;
    for (const bool isLater : {false, true}) {
      for (std::size_t i = 0; i < all.size(); ++i) {
        const Passenger& passenger = outing.passengers[i];
        all[i]->input = isLater ? passenger.later.value_or(passenger.input) : passenger.input;
        cast.steer(*all[i], all[i]->input.run);
      }
      cast.play(outing.halfTime, [&] {
        for (const Character* each : all) places.push_back(cast.feetOf(*each) - cast.placeOf(train));
        if (saves == Saves::afterEachStep) reload(all);
      });
    }
    return places;
  }

  static void expectAsAtRest(const Outing& outing) {
    const Points atRest = placesDuring(outing, {0, 0});
    for (const auto& [velocity, saves] : {std::pair{outing.velocity, Saves::none},
                                          {-outing.velocity, Saves::none},
                                          {outing.velocity, Saves::afterEachStep}}) {
      const Points moving = placesDuring(outing, velocity, saves);
      for (std::size_t i = 0; i < atRest.size(); ++i)
        ASSERT_TRUE(isNear(moving.at(i), atRest[i], flush))
            << "passenger " << i % outing.passengers.size() << " in step " << i / outing.passengers.size()
            << " at " << velocity.x << ", " << velocity.y;
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, OnATrain, testing::ValuesIn(variants()), testing::PrintToStringParamName());

constexpr MotorInput jumpingForward{1, true};
constexpr MotorInput jumpingBack{-1, true};

TEST_P(OnATrain, OneThatJumpsDoesNotHoldBackAStackBesideIt) {
  expectAsAtRest({{{{0, 0}}, {{0.8f, 0}, jumping}, {{-0.1f, 1.6f}}}, {12, 0}});
}

TEST_P(OnATrain, AJumpIntoAnotherDoesNotPushIt) {
  expectAsAtRest({{{{0, 0}, jumpingForward}, {{0.83f, 0}}}, {5, 0}});
}

TEST_P(OnATrain, TwoThatJumpIntoEachOtherKeepTheTrainsSpeed) {
  expectAsAtRest({{{{0, 0}, jumpingForward}, {{1.17f, 0}, jumpingBack}}, {5, 0}});
}

TEST_P(OnATrain, ARunIntoOneThatJumpsDoesNotTakeTheTrainsSpeedFromIt) {
  expectAsAtRest({{{{0, 0}, forward}, {{0.8f, 0}, jumpingBack}}, {5, 0}});
}

TEST_P(OnATrain, ARunIntoAnotherDoesNotPushItWhileARiderLiesAcrossBoth) {
  expectAsAtRest({{{{0, 0}, forward}, {{0.8f, 0}}, {{0.47f, 1.6f}}}, {-5, 3}});
}

TEST_P(OnATrain, AJumpUnderARiderLiftsNeitherOffALift) {
  expectAsAtRest({{{{0, 0}, jumping}, {{0, 1.6f}}}, {0, 3}});
}

TEST_P(OnATrain, AJumpOrAClimbBesideACrateIsNotHeldBack) {
  for (const MotorInput& input : {jumping, climbing(1)})
    expectAsAtRest({{{{0, 0}, input}}, {5, 0}, {boxShape({0.43f, 0.02f}, {2.5f, 2})}});
}

TEST_P(OnATrain, AJumpFromBesideACrateIntoAnotherDoesNotPushIt) {
  expectAsAtRest({{{{0, 0}, jumpingBack}, {{-0.8f, 0}}}, {5, 0}, {boxShape({0.43f, 0.02f}, {2.5f, 2})}});
}

TEST_P(OnATrain, AClimberKeepsItsPlaceWhenTheHeadUnderItDucks) {
  expectAsAtRest({{{{0, 0}, crouching}, {{0, 1.6f}, climbing(1)}}, {5, 0}});
}

TEST_P(OnATrain, OneThatStepsOffARunningHeadDoesNotPushIt) {
  expectAsAtRest({{{{0, 0}, forward, MotorInput{}}, {{0, 1.6f}, {-1}, MotorInput{}}}, {5, 0}, {}, 0.22f});
}

TEST_P(OnATrain, OneWhoseCarrierDucksDoesNotPushAJumperBesideIt) {
  expectAsAtRest(
      {{{{0, 0}, {}, MotorInput{1, false, true}}, {{0, 1.6f}}, {{0.8f, 0}, jumping}}, {5, 0}, {}, 1.0f / 30});
}

TEST_P(OnATrain, TwoThatMeetInTheAirKeepTheLiftsSpeed) {
  expectAsAtRest({{{{0, 0}, {0, true, true}}, {{0, 1.6f}}}, {0, 3}});
}

TEST_P(OnATrain, APushOnACrateStartsWithNoJerk) {
  ShapeDef crate = boxShape({0.9f, 0.02f}, {1.7f, 2});
  crate.density = 12;
  for (const b2Vec2 velocity : {b2Vec2{5, 0}, {-5, 0}, {0, 3}}) {
    const Points places = placesDuring({{{{0, 0}, forward, jumpingForward}}, velocity, {crate}}, velocity);
    // A stride of the run, and a little more to close on the crate.
    const float longestStride = MotorConfig{}.runSpeed / static_cast<float>(GetParam().rate) + 2 * skin;
    for (std::size_t i = 1; i < places.size(); ++i)
      ASSERT_LE(places[i].x - places[i - 1].x, longestStride) << "step " << i << " at " << velocity.x;
    EXPECT_GT(places.back().x, 1);
  }
}

TEST_P(OnATrain, ADiversJumpOffTheBottomInheritsTheLiftsSpeedOnce) {
  Cast cast{GetParam()};
  cast.def.motor.waterMask = waterBit;
  const Body lift = cast.addBody(BodyType::kinematic);
  cast.add(lift, boxShape({-20, -1}, {20, 0}));
  cast.add(lift, zone(waterBit, {-9, -1}, {9, 1.2f}));
  Character& diver = cast.join({0, 0});
  diver.input = climbing(-1);
  cast.setVelocity(lift, {0, -1});
  cast.play(1);
  ASSERT_TRUE(Cast::flagsOf(diver).below && diver.result().state == MotorState::swimming);
  diver.input = jumping;
  cast.step();
  const MotorConfig& feel = cast.def.motor;
  const float speed = 2 * feel.jumpHeight / feel.timeToApex;
  EXPECT_NEAR(cast.movedBy(diver).y, (-1 + speed - speed / feel.timeToApex * cast.dt / 2) * cast.dt, flush);
}

TEST_P(OnATrain, TwoThatArePartedInTheAirKeepTheTrainsSpeed) {
  Cast cast{GetParam()};
  const Body train = cast.addPlatform({-20, -1}, {20, 0});
  const std::vector<Character*> pair = cast.joinPile({0, 0}, 2);
  cast.setVelocity(train, {12, 0});
  cast.play(0.1f);
  for (Character* each : pair) each->input = jumping;
  cast.play(0.1f);
  const b2Vec2 start = cast.feetOf(*pair[0]) - cast.placeOf(train);
  Stage::setPose(pair[1]->body(), positionOf(pair[1]->body()) + cast.mirrored({-0.1f, 0}), 0);
  cast.play(0.3f);
  // They share the overlap but for its last skin, which the one behind gives up alone.
  EXPECT_NEAR(cast.feetOf(*pair[0]).x - cast.placeOf(train).x, start.x - 0.05f, skin / 2);
}

TEST_P(OnATrain, OneThatStandsOnTheStationStopsAJumperFromTheTrain) {
  Cast cast{GetParam()};
  const Body train = cast.addPlatform({-20, -1}, {20, 0});
  Character& jumper = cast.join({0, 0});
  cast.block({3, 0.1f}, {5, 0.2f});
  cast.def.config.halfExtents.y = 3;
  cast.join({3.4f, 0.2f});
  cast.setVelocity(train, {10, 0});
  cast.play(0.1f);
  jumper.input = jumping;
  cast.play(0.3f);
  EXPECT_NEAR(cast.feetOf(jumper).x, 2.6f, flush);
  EXPECT_NEAR(jumper.motor().velocity().x, 0, flush);
}

TEST_P(OnATrain, AJumpFromALiftGetsNoHigherBesideAnother) {
  const auto peakUnder = [](std::optional<float> ledge, int jumpers) {
    Cast cast{GetParam()};
    const Body lift = cast.addPlatform({-20, -1}, {20, 0});
    if (ledge) cast.add(oneWay(boxShape({-9, *ledge - 0.1f}, {9, *ledge})));
    const std::vector<Character*> all = cast.joinPile({0, 0}, jumpers);
    cast.setVelocity(lift, {0, 10});
    cast.play(0.1f);
    for (Character* each : all) each->input = jumping;
    cast.step();
    cast.setVelocity(lift, {0, 0});
    float peak = 0;
    cast.play(1, [&] { peak = std::max(peak, cast.feetOf(*all[0]).y); });
    return peak;
  };
  const float alone = peakUnder({}, 1);
  EXPECT_NEAR(peakUnder(alone + 0.03f, 2), alone, flush);
}

TEST_P(OnATrain, AWallJumpOffAWalkerKeepsTheTrainsSpeed) {
  Cast cast{GetParam()};
  const Body train = cast.addPlatform({-20, -1}, {20, 0});
  Character& jumper = cast.join({0, 0});
  cast.def.config.halfExtents.y = 3;
  cast.steer(cast.join({-0.8f, 0}), -0.3f);
  cast.setVelocity(train, {5, 0});
  cast.steer(jumper, -1);
  for (const bool isHeld : {false, true, false, true}) {
    jumper.input.jump = isHeld;
    cast.play(0.1f);
  }
  EXPECT_NEAR(cast.movedBy(jumper).x, (5 + cast.def.motor.wallJumpSpeed) * cast.dt, flush);
}

TEST_P(OnATrain, ARiderWalksOnAHeadThatAWallPushes) {
  Cast cast{GetParam()};
  cast.floor();
  const Body wall = cast.addPlatform({-2, 0}, {-0.4f, 9});
  const std::vector<Character*> pile = cast.joinPile({0, 0}, 1, 2);
  cast.setVelocity(wall, {3, 0});
  cast.play(0.1f);
  cast.steer(*pile[1], 0.3f);
  cast.play(0.2f);
  EXPECT_NEAR(cast.movedBy(*pile[1]).x, (3 + 0.3f * cast.def.motor.runSpeed) * cast.dt, flush);
}

TEST_P(OnATrain, ASlideDownAnotherIsAsSlowOnALift) {
  Cast cast{GetParam()};
  const Body lift = cast.addPlatform({-20, -1}, {20, 0});
  Character& slider = cast.join({0, 0});
  cast.def.config.halfExtents.y = 3;
  cast.join({0.8f, 0});
  cast.setVelocity(lift, {0, 3});
  cast.play(0.1f);
  slider.input = jumping;
  cast.steer(slider, 1);
  cast.play(0.8f);
  ASSERT_EQ(slider.result().state, MotorState::wallSliding);
  EXPECT_NEAR(cast.movedBy(slider).y, (3 - cast.def.motor.wallSlideSpeed) * cast.dt, flush);
}

TEST_P(OnATrain, APushOnACrateBeginsAsAtRest) {
  const auto placeAfterTwoSteps = [](float travel) {
    Cast cast{GetParam()};
    cast.stage.setGravity({0, 0});
    cast.def.drive = Drive::displacements;
    const Body train = cast.addPlatform({-9, -1}, {9, 0}, {travel, 0});
    ShapeDef box = boxShape({0.45f, 0.1f}, {1.45f, 1.5f});
    box.density = 100;
    const Body crate = cast.addBlockBody(BodyType::dynamic, box);
    cast.setVelocity(crate, {travel / cast.dt, 0});
    Character& pusher = cast.join({0, 0});
    cast.step();
    for (int i = 0; i < 2; ++i) {
      cast.ask(pusher, {0.2f, 0});
      cast.step();
    }
    return cast.feetOf(pusher).x - cast.placeOf(train).x;
  };
  for (const float travel : {-0.05f, 0.05f})
    EXPECT_NEAR(placeAfterTwoSteps(travel), placeAfterTwoSteps(0), flush);
}

TEST_P(OnATrain, AJumpThatARoofStopsAtOnceKeepsItsPlace) {
  Cast cast{GetParam()};
  const Body train = cast.addBody(BodyType::kinematic);
  cast.add(train, boxShape({-20, -1}, {20, 0}));
  cast.add(train, boxShape({-20, 1.6f}, {20, 2}));
  Character& jumper = cast.join({0, 0});
  cast.setVelocity(train, {5, 0});
  cast.play(0.1f);
  for (int i = 0; i < 6; ++i) {
    if (i % 3 == 0) jumper.motor().launch(cast.mirrored({0, 5}));
    cast.step();
    ASSERT_NEAR(cast.movedBy(jumper).x, 5 * cast.dt, flush) << i;
  }
}

TEST_P(OnATrain, ACrateOnTheHeadDoesNotSlowARunUphill) {
  const auto climbOn = [](float speed) {
    Cast cast{GetParam()};
    const Body train = cast.addBody(BodyType::kinematic);
    cast.add(train, {Form::polygon, {{-3.6f, -1}, {12.4f, -1}, {12.4f, 3}}});
    ShapeDef hat = boxShape({-2, 1.62f}, {2, 1.8f});
    hat.density = 10;
    const Body crate = cast.addBlockBody(BodyType::dynamic, hat);
    Character& runner = cast.join({0, 0});
    for (const Body each : {train, crate}) cast.setVelocity(each, {speed, 0});
    cast.play(0.1f);
    cast.steer(runner, 0.3f);
    cast.play(0.3f);
    return cast.feetOf(runner).y;
  };
  for (const float speed : {-5.0f, 5.0f}) EXPECT_NEAR(climbOn(speed), climbOn(0), skin) << speed;
}

}  // namespace
}  // namespace foothold::test
