// A motor among other characters, some of which have already moved in this step.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

class AmongOthers : public CastTest {
 protected:
  AmongOthers() {
    stepping = Stepping::lone;
    pull = 0;
  }

  void addOther(float x, float halfHeight) {
    const b2Vec2 usual = std::exchange(config.halfExtents, {config.halfExtents.x, halfHeight});
    addWalker({x, 0}).velocity.y = -1;
    config.halfExtents = usual;
  }

  // The first of the others moves before the motor, and the rest after it.
  void stepAmongThem(const MotorInput& input) {
    walk(walkers.front());
    beforeStep = [&] {
      ASSERT_EQ(fitShape(body, controller), Status::ok);
      for (std::size_t i = 1; i < walkers.size(); ++i) walk(walkers[i]);
    };
    step(input);
  }

  // It strikes a character that stands, and passes over one that crouches.
  void startBeam() {
    setVelocity(addBlockBody(BodyType::kinematic, boxShape({-3, 1.2f}, {-0.4f, 2})), {6, 0});
  }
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
    walkers.back().velocity.y = 4;
    if (!climberMovesFirst) beforeStep = [&] { walk(walkers.back()); };
    for (int i = 0; i < variant.rate; ++i) {
      if (climberMovesFirst) walk(walkers.back());
      step({});
      ASSERT_NEAR(y(), height, flush) << climberMovesFirst;
    }
    EXPECT_NEAR(placeOf(walkers.back().body).y, height - 0.8f, flush);
    destroy(walkers.back().body);
  }
}

TEST_P(AmongOthers, ItDucksABeamThatWasPushingItAndANeighbour) {
  floor();
  start({0, 0});
  addOther(0.8f, 0.5f);
  startBeam();
  stepAmongThem({});
  stepAmongThem(crouching);
  EXPECT_EQ(last.state, MotorState::crouching);
  EXPECT_NEAR(x(), 6 * dt, flush);
}

TEST_P(AmongOthers, AnOldVelocityThatPointsIntoItDoesNotDelayACrouch) {
  floor();
  start({0, 0});
  addOther(3, 0.5f);
  addOther(0.8f, 0.5f);
  setVelocity(walkers[1].body, {-6, 0});
  stepAmongThem(crouching);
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
