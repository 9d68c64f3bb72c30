// Two rules that each undo the other's step would shake a character, or make its state flicker, for as long
// as the buttons are held. Each test is a place where two rules meet.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

constexpr std::uint64_t slopeBit = 16;

class NoShaking : public CastTest {
 protected:
  NoShaking() {
    def.motor.ladderMask = ladderBit;
    def.motor.waterMask = waterBit;
    def.config.maxClimbAngle = degrees(45);
  }

  Character& joinHolding(b2Vec2 feet, const MotorInput& input) {
    Character& character = join(feet);
    character.input = input;
    steer(character, input.run);
    return character;
  }

  Body addMoving(const ShapeDef& shape, b2Vec2 velocity) {
    const Body mover = addBody(BodyType::kinematic);
    add(mover, shape);
    setVelocity(mover, velocity);
    return mover;
  }

  /// Checks the state and the velocity in each step.
  void expectSteady(const Character& character, float seconds, MotorState state, b2Vec2 velocity) {
    play(seconds, [&] {
      ASSERT_EQ(character.result().state, state);
      ASSERT_TRUE(isNear(movedBy(character), dt * velocity, flush));
    });
  }

  bool touchesAhead(const Character& character) const {
    return variant.mirror > 0 ? flagsOf(character).right : flagsOf(character).left;
  }

  /// Falls by 2 in 1 to the right. The box's corner is on it when its feet are at the origin.
  void addSteepSlope() {
    ShapeDef slope{Form::polygon, {{-1.4f, 2}, {-1.4f, -40}, {19.6f, -40}}};
    slope.filter.category = slopeBit;
    add(slope);
  }
};
INSTANTIATE_TEST_SUITE_P(, NoShaking, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(NoShaking, AClimberThatSteersOnToADeckWithNoRoomToLeaveTheLadder) {
  add(zone(ladderBit, {-0.4f, -3}, {0.4f, 0.3f}));
  block({0.4f, -3}, {3, 0});
  block({1.1f, 0}, {3, 3});
  const Character& climber = joinHolding({0, 0.2f}, climbing(1, forward));
  play(1);
  EXPECT_NEAR(feetOf(climber).x, 0.7f, flush);
  expectSteady(climber, 0.3f, climber.result().state, {0, 0});
}

TEST_P(NoShaking, AClimberThatSteersOffTheEdgeOfAFloorIsNotDrawnBack) {
  add(zone(ladderBit, {-0.4f, 0}, {0.4f, 4}));
  add(oneWay(boxShape({-9, -1}, {0.3f, 0})));
  MotorInput input = climbing(-1);
  input.run = 0.3f;
  const Character& climber = joinHolding({0, 0}, input);
  play(1);
  expectSteady(climber, 0.5f, MotorState::climbing, {0, 0});
}

TEST_P(NoShaking, AClimberThatSteersAwayFromAHatchIsStillDrawnThroughIt) {
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 20}));
  block({0.45f, 2}, {9, 3});
  const Character& climber = joinHolding({0.3f, 0}, climbing(1, forward));
  play(1);
  expectSteady(climber, 0.3f, MotorState::climbing, {0, def.motor.climbSpeed});
}

TEST_P(NoShaking, RidingARisingPlatformIntoASlope) {
  def.config.maxClimbAngle = degrees(80);
  addSteepSlope();
  addMoving(boxShape({-1, -1}, {30, 0}), {-3, 1.5f});
  const Character& rider = join({0, 0});
  play(0.1f);
  expectSteady(rider, 0.5f, MotorState::idle, {-0.75f, 1.5f});
}

TEST_P(NoShaking, ClimbingARollerThatTurnsDownward) {
  def.motor.wallClimbSpeed = 3;
  const Body roller = addBody(BodyType::kinematic, {2.4f, 0});
  add(roller, {Form::circle, {{0, 0}}, 2});
  setVelocity(roller, {0, 0}, 0.5f);
  const Character& climber = joinHolding({0, -0.8f}, climbing(1, forward));
  play(1);
  expectSteady(climber, 0.5f, MotorState::wallClimbing, {0, 0});
}

TEST_P(NoShaking, WedgedBetweenAWallAndALeaningCrate) {
  def.config.maxClimbAngle = degrees(80);
  def.config.mass = 0;
  block({-9, -9}, {9, -3});
  block({-2, -3}, {-0.4f, 9});
  add(addBody(BodyType::dynamic), {Form::polygon, {{0.05f, -2.98f}, {6, -2.98f}, {6, 3}, {0.75f, 3}}});
  const Character& wedged = joinHolding({0, 0.5f}, {-1});
  play(1.5f);
  play(0.5f, [&] { ASSERT_TRUE(flagsOf(wedged).below && !touchesAhead(wedged)); });
}

TEST_P(NoShaking, RunningUphillUnderACrateThatIsTooHeavyToLift) {
  add({Form::polygon, {{-9.6f, -5}, {10.4f, -5}, {10.4f, 5}}});
  ShapeDef lid = boxShape({-3, 2.02f}, {4.3f, 3});
  lid.density = 5000;
  addBlockBody(BodyType::dynamic, lid);
  block({-3, 1}, {-2, 2});
  const Character& runner = joinHolding({0, 0}, forward);
  play(1.5f);
  expectSteady(runner, 0.5f, MotorState::idle, {0, 0});
}

TEST_P(NoShaking, WedgedAgainstASteepSlopeByAWallThatDrawsAway) {
  addSteepSlope();
  const Body wall = addMoving(boxShape({0.4f, -40}, {2, 9}), {0, 0});
  const Character& wedged = join({0, 0});
  play(0.1f);
  setVelocity(wall, {1, 0});
  play(0.3f);
  expectSteady(wedged, 0.5f, MotorState::idle, {1, -2});
}

TEST_P(NoShaking, WedgedAgainstASteepSlopeByACharacterThatWalksAway) {
  addSteepSlope();
  const Character& wedged = join({0, 0});
  block({0.4f, -7}, {9, -6});
  def.config.halfExtents.y = 4;
  def.config.collisionMask = ~slopeBit;
  Character& tall = join({0.8f, -6});
  play(0.1f);
  steer(tall, 0.3f);
  play(0.5f);
  expectSteady(wedged, 0.3f, MotorState::idle, {2.1f, -4.2f});
}

TEST_P(NoShaking, PushedAlongTheFloorByASteepFace) {
  floor();
  addMoving({Form::polygon, {{-0.4f, 0}, {-2.4f, 3}, {-2.4f, -3}, {1.6f, -3}}}, {3, 0});
  const Character& pushed = join({0, 0});
  play(0.1f);
  expectSteady(pushed, 0.5f, MotorState::idle, {3, 0});
}

TEST_P(NoShaking, HoldingAWallWithItsFeetOnATrainThatRunsIntoTheWall) {
  def.motor.wallClimbSpeed = 3;
  block({0.4f, 0.1f}, {2, 5});
  block({-2, 1.6f}, {0.4f, 3});
  addMoving(boxShape({-20, -1}, {20, 0}), {3, 0});
  const Character& climber = joinHolding({0, 0}, climbing(1, forward));
  play(0.2f);
  expectSteady(climber, 0.5f, MotorState::wallClimbing, {0, 0});
}

TEST_P(NoShaking, ASwimmerOverATrainThatRunsIntoTheWallBesideIt) {
  add(zone(waterBit, {-9, -9}, {9, 9}));
  block({0.4f, 0.1f}, {2, 5});
  addMoving(boxShape({-20, -1}, {20, 0}), {3, 0});
  const Character& diver = joinHolding({0, 0}, climbing(-1));
  play(0.2f);
  expectSteady(diver, 0.5f, MotorState::swimming, {0, 0});
  EXPECT_NEAR(feetOf(diver).x, 0, flush);
}

TEST_P(NoShaking, ABeltDoesNotCarryADiver) {
  add(zone(waterBit, {-9, -9}, {9, 9}));
  const Shape belt = floor();
  def.options.classify = [belt](Shape shape, Surface usual) {
    if (same(shape, belt)) usual.speed = 3;
    return usual;
  };
  const Character& diver = joinHolding({0, 0.1f}, climbing(-1));
  play(0.5f);
  ASSERT_TRUE(flagsOf(diver).below);
  expectSteady(diver, 0.3f, MotorState::swimming, {0, 0});
}

TEST_P(NoShaking, ClimbingAWallWhoseTopIsTooSteepToStandOn) {
  def.motor.wallClimbSpeed = 3;
  def.config.maxClimbAngle = degrees(20);
  add({Form::polygon, {{0.4f, -9}, {9, -9}, {9, 4}, {0.4f, 0}}});
  const Character& climber = joinHolding({0, -0.925f}, climbing(1, forward));
  play(0.6f);
  expectSteady(climber, 0.5f, MotorState::wallClimbing, {0, 0});
}

TEST_P(NoShaking, ADiverThatARisingSwimmerLiftsStaysOnItsHead) {
  add(zone(waterBit, {-9, -9}, {9, 30}));
  def.config.carriesRiders = true;
  joinHolding({0, 0}, climbing(1));
  const Character& diver = joinHolding({0, 1.6f}, climbing(-1));
  play(0.1f);
  play(1, [&] { ASSERT_TRUE(flagsOf(diver).below); });
}

TEST_P(NoShaking, ASwimmerThatASinkingRoofPressesDownASlope) {
  add(zone(waterBit, {-9, -9}, {9, 9}));
  def.config.maxClimbAngle = degrees(80);
  addSteepSlope();
  addMoving(boxShape({-1, 1.6f}, {9, 3}), {0, -2});
  const Character& diver = joinHolding({0, 0}, climbing(-1));
  play(0.1f);
  play(0.5f, [&] { ASSERT_TRUE(flagsOf(diver).above && flagsOf(diver).below); });
}

TEST_P(NoShaking, RunningAtAWallWhileInsideAnotherCharacter) {
  floor();
  block({0.5f, 0}, {2, 5});
  const Character& runner = joinHolding({0, 0}, forward);
  join({0.1f, 0});
  play(0.7f);
  play(0.5f, [&] { ASSERT_TRUE(touchesAhead(runner) && isNear(movedBy(runner), {0, 0}, noDrift)); });
}

TEST_P(NoShaking, RunningAtTwoThatAreBeingPartedAtAWall) {
  floor();
  block({1.3f, 0}, {2, 5});
  const Character& runner = joinHolding({0, 0}, forward);
  join({0.8f, 0});
  join({0.9f, 0});
  play(1.5f);
  EXPECT_NEAR(feetOf(runner).x, -0.7f, flush);
  play(0.3f, [&] { ASSERT_TRUE(touchesAhead(runner) && isNear(movedBy(runner), {0, 0}, noDrift)); });
}

TEST_P(NoShaking, ADiverThatSwimsDownARisingSlope) {
  add(zone(waterBit, {-30, -30}, {30, 30}));
  addMoving({Form::polygon, {{-10.4f, -5}, {9.6f, -5}, {-10.4f, 5}}}, {0, 3});
  const Character& diver = joinHolding({0, 0}, climbing(-1, forward));
  play(0.2f);
  play(1, [&] { ASSERT_TRUE(flagsOf(diver).below); });
}

}  // namespace
}  // namespace foothold::test
