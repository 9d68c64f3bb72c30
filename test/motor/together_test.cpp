// Where one move meets another, and rolling back in the middle of each.
#include <foothold/scenario.hpp>
#include <set>

#include "motor/driver.hpp"
#include "property/playthrough.hpp"
#include "support/replay.hpp"

namespace foothold::test {
namespace {

// A yard with everything in it, and every move turned on.
class Together : public MotorTest {
 protected:
  Together() {
    settings.ladderMask = ladderBit;
    settings.waterMask = waterBit;
    settings.canGrabLedges = settings.canAimDash = true;
    settings.wallClimbSpeed = 3;
    settings.airJumps = 1;
    settings.apexGravityScale = 0.6f;
    settings.liftMemoryTime = 0.1f;
    block({-9, -5}, {0, 0});
    block({0, -5}, {4, -4});
    add(zone(waterBit, {0, -4}, {4, -0.2f}));
    block({4, -5}, {9, 3});
    add(zone(ladderBit, {1.7f, -3}, {2.3f, 4}));
    add(oneWay(boxShape({1, 3.8f}, {3, 4})));
    block({-9, 0}, {-5, 3.5f});
    for (const float x : {-10.0f, 9.0f}) block({x, -5}, {x + 1, 9});
    block({-10, 9}, {10, 10});
  }

  static MotorInput inputFor(MotorState state) {
    MotorInput input;
    if (state == MotorState::swinging) input.rope = Rope{{-2, 7}, 3};
    if (state == MotorState::wallClimbing) input.run = -1;
    return input;
  }

  void getInto(MotorState state) {
    if (state == MotorState::climbing || state == MotorState::swimming) {
      start({2, state == MotorState::climbing ? 1.0f : -1});
      until(state, climbing(state == MotorState::climbing ? 1 : 0));
    } else if (state == MotorState::swinging) {
      start({-2, 3.3f});
      hold(0.2f, inputFor(state));
    } else {
      start({-4.6f, state == MotorState::wallClimbing ? 0.5f : 2.5f});
      until(state == MotorState::pullingUp ? MotorState::hanging : state,
            climbing(state == MotorState::wallClimbing ? 1 : 0, {-1}));
      until(state, climbing(1));
    }
    ASSERT_EQ(last.state, state);
    events.clear();
  }

  static constexpr std::array holds{MotorState::climbing,     MotorState::hanging,  MotorState::pullingUp,
                                    MotorState::wallClimbing, MotorState::swimming, MotorState::swinging};
};
INSTANTIATE_TEST_SUITE_P(, Together, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Together, ALaunchOrADictatedVelocityTakesItOutOfAnyMove) {
  for (const MotorState state : holds) {
    SCOPED_TRACE(fmt::format("{}", state));
    getInto(state);
    motor.launch(mirrored({5, 2}));
    step(climbing(1));
    EXPECT_NEAR(speed().x, 5, state == MotorState::swimming ? 5 * 5 * dt : 1e-3f);
    EXPECT_EQ(events, state == MotorState::swimming ? "" : "off ");
    getInto(state);
    MotorInput dictated = climbing(1);
    dictated.velocity = b2Vec2{1, 2};
    step(dictated);
    EXPECT_TRUE(isNear(speed(), {1, 2}, 1e-3f));
  }
}

TEST_P(Together, ADashOrATriggeredJumpLeavesAnyMove) {
  for (const MotorState state : holds) {
    SCOPED_TRACE(fmt::format("{}", state));
    getInto(state);
    MotorInput input = inputFor(state);
    input.run = 1;
    input.dash = true;
    step(input);
    EXPECT_TRUE(last.state == MotorState::dashing && speed().x > 17);
    getInto(state);
    motor.triggerJump();
    step(jumping);
    EXPECT_TRUE(last.state == MotorState::rising && speed().y > 11);
  }
}

TEST_P(Together, WindDoesNotBlowItOffWhatItGrips) {
  for (const MotorState state : {MotorState::climbing, MotorState::hanging, MotorState::wallClimbing}) {
    getInto(state);
    MotorInput input = inputFor(state);
    input.wind = {9, 0};
    stay(state, 0.5f, input);
    EXPECT_TRUE(isNear(speed(), {0, 0}, 1e-3f));
  }
}

TEST_P(Together, ATautRopePullsItOffWhatItGrips) {
  for (const MotorState state : {MotorState::climbing, MotorState::hanging, MotorState::wallClimbing}) {
    getInto(state);
    MotorInput input;
    input.rope = Rope{placeOf(body) + b2Vec2{0.6f, 0.8f}, 0.95f};
    stay(MotorState::swinging, 0.2f, input);
    EXPECT_EQ(events, "off grab ");
  }
}

TEST_P(Together, ALadderAndAWallLeadOutOfWaterAndARopeIntoIt) {
  getInto(MotorState::swimming);
  until([&] { return last.events.climbedOver; }, climbing(1));
  EXPECT_EQ(events, "grab dry off over ");
  getInto(MotorState::swimming);
  hold(1, forward);
  until([&] { return last.events.climbedOver; }, climbing(1, forward));
  EXPECT_EQ(events, "grab dry off over ");
  start({3, 1});
  MotorInput input;
  input.rope = Rope{{3, 3}, 5};
  hold(1, input);
  EXPECT_EQ(events, "grab off splash ");
}

TEST_P(Together, ALadderGivesBackTheAirJump) {
  start({2, 1});
  hold(0.1f, jumping);
  step(climbing(1));
  for (const MotorInput& input : {jumping, MotorInput{}, jumping}) step(input);
  EXPECT_EQ(events, "air grab ladder off air ");
}

MotorInput randomButtons(Random& random, b2Vec2 centre) {
  MotorInput input{random.oneOf({-1.0f, 0.0f, 1.0f}), random.chance(0.4f), random.chance(0.1f),
                   random.chance(0.1f), random.oneOf({-1.0f, 0.0f, 0.0f, 1.0f, 1.0f})};
  if (random.chance(0.1f)) input.wind = {random.between(-5, 5), random.between(-5, 5)};
  if (random.chance(0.1f)) input.rope = Rope{centre + b2Vec2{random.between(-2, 2), 2}, 2.9f};
  return input;
}

TEST_P(Together, ARollbackInTheMiddleOfEveryMoveReplaysTheSameBits) {
  Random random{7};
  std::set<MotorState> seen;
  start({-2, 0});
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    seen.insert(last.state);
    const MotorInput input = randomButtons(random, placeOf(body));
    const float seconds = random.between(0.04f, 0.4f);
    const auto play = [&] {
      std::uint64_t hash = 0;
      hold(seconds, input, [&] {
        hash = fingerprint(result, hash + static_cast<unsigned>(last.state));
        ASSERT_EQ(result.condition, Condition::free);
        ASSERT_LT(lengthOf(velocity()), 40) << "speed from nowhere";
      });
      return hash;
    };
    const auto saved = std::tuple{motor, controller, stage.save()};
    const std::uint64_t first = play();
    std::tie(motor, controller, std::ignore) = saved;
    Stage::restore(std::get<2>(saved));
    ASSERT_EQ(play(), first) << round;
  }
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(MotorState::swinging) + 1);
}

TEST_P(Together, ARecordingOfRandomButtonsReplays) {
  Random random{11};
  Recorder recorder{30};
  start({-2, 0});
  for (int round = 0; round < 50; ++round) {
    const MotorInput input = randomButtons(random, positionOf(body));
    if (round % 9 == 0) motor.launch({6, 9});
    if (round % 11 == 0) motor.setVelocity({-6, 2});
    if (round == 40) controller.setUp(-controller.up());
    for (int i = 0; i < variant.rate / 4; ++i) {
      applyDisplacement(body, recorder.step(motor, controller, body, input, dt).move.displacement, dt);
      stage.step(dt);
    }
  }
  ASSERT_TRUE(replaysUnaided(recorder.json()));
  const Playback playback = Scenario::parse(recorder.json()).play();
  EXPECT_TRUE(isNear(playback.path.back(), positionOf(body), flush));
}

}  // namespace
}  // namespace foothold::test
