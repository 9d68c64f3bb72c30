// Characters meet each other on a train or a lift as they do on a level at rest.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

struct Passenger {
  b2Vec2 feet;
  MotorInput input{};
};

struct Outing {
  std::vector<Passenger> passengers;
  b2Vec2 velocity;
  /// On the train too.
  std::vector<ShapeDef> crates{};
};

class OnATrain : public testing::TestWithParam<Variant> {
 protected:
  /// Each passenger's place on the train, after each step.
  static Points placesDuring(const Outing& outing, b2Vec2 velocity) {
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
    for (std::size_t i = 0; i < all.size(); ++i) {
      all[i]->input = outing.passengers[i].input;
      cast.steer(*all[i], outing.passengers[i].input.run);
    }
    Points places;
    cast.play(0.35f, [&] {
      for (const Character* each : all) places.push_back(cast.feetOf(*each) - cast.placeOf(train));
    });
    return places;
  }

  static void expectAsAtRest(const Outing& outing) {
    const Points atRest = placesDuring(outing, {0, 0});
    for (const b2Vec2 velocity : {outing.velocity, -outing.velocity}) {
      const Points moving = placesDuring(outing, velocity);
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

}  // namespace
}  // namespace foothold::test
