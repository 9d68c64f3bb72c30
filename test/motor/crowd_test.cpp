// A motor among other characters, some of which have already moved in this step.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class AmongOthers : public MotorTest {
 protected:
  struct Other {
    Controller2D controller;
    Body body;
    float speed;
    float rise = -1;
  };

  void addOther(float x, float halfHeight, float speed = 0) {
    Config own = config;
    own.halfExtents.y = halfHeight;
    others.push_back({Controller2D{own}, addBody(BodyType::kinematic, {x, halfHeight}), speed});
    ASSERT_EQ(fitShape(others.back().body, others.back().controller), Status::ok);
  }

  void update(Other& other) const {
    const MoveResult made = other.controller.move(other.body, dt * mirrored({other.speed, other.rise}), dt);
    ASSERT_EQ(applyDisplacement(other.body, made.displacement, dt), Status::ok);
  }

  // The first of the others moves before the motor, and the rest after it.
  void play(const MotorInput& input) {
    update(others.front());
    beforeStep = [&] {
      ASSERT_EQ(fitShape(body, controller), Status::ok);
      for (std::size_t i = 1; i < others.size(); ++i) update(others[i]);
    };
    step(input);
  }

  // It strikes a character that stands, and passes over one that crouches.
  void startBeam() {
    setVelocity(addBlockBody(BodyType::kinematic, boxShape({-3, 1.2f}, {-0.4f, 2})), {6, 0});
  }

  std::vector<Other> others;
};
INSTANTIATE_TEST_SUITE_P(, AmongOthers, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(AmongOthers, OnALadderItIsNotLiftedByOneThatClimbsUpToIt) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.3f, 0}, {0.3f, 9}));
  for (const bool climberMovesFirst : {true, false}) {
    start({0, 2.55f});
    ASSERT_EQ(motor.setGrip(Grip::ladder), Status::ok);
    step({});
    const float height = y();
    addOther(0, 0.8f);
    others.back().rise = 4;
    if (!climberMovesFirst) beforeStep = [&] { update(others.back()); };
    for (int i = 0; i < variant.rate; ++i) {
      if (climberMovesFirst) update(others.back());
      step({});
      ASSERT_NEAR(y(), height, flush) << climberMovesFirst;
    }
    EXPECT_NEAR(placeOf(others.back().body).y, height - 0.8f, flush);
    destroy(others.back().body);
  }
}

TEST_P(AmongOthers, ItDucksABeamThatWasPushingItAndANeighbour) {
  floor();
  start({0, 0});
  addOther(0.8f, 0.5f);
  startBeam();
  play({});
  play(crouching);
  EXPECT_EQ(last.state, MotorState::crouching);
  EXPECT_NEAR(x(), 6 * dt, flush);
}

TEST_P(AmongOthers, AnOldVelocityThatPointsIntoItDoesNotDelayACrouch) {
  floor();
  start({0, 0});
  addOther(3, 0.5f);
  addOther(0.8f, 0.5f);
  setVelocity(others[1].body, {-6, 0});
  play(crouching);
  EXPECT_EQ(last.state, MotorState::crouching);
}

TEST_P(AmongOthers, ItDoesNotStandUpIntoWhereAnotherIsHeading) {
  floor();
  start({0, 0});
  hold(0.1f, crouching);
  const Body other = addBlockBody(BodyType::kinematic, boxShape({0.41f, 1}, {1.2f, 2}));
  applyDisplacement(other, mirrored({-0.2f, 0}), dt);
  step({});
  EXPECT_EQ(last.state, MotorState::crouching);
}

}  // namespace
}  // namespace foothold::test
