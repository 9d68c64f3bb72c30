// Each mode and action against each interruption. In every step a twin, which is new in a world of its own,
// loads the character's save, pauses, and must then do just the same.
#include "moves/glide.hpp"
#include "moves/ground_pound.hpp"
#include "moves/slope_slide.hpp"
#include "moves/wall_run.hpp"
#include "support/cast.hpp"

namespace foothold::test {
namespace {

// A floor with a wall, a ladder, a pool and a slope, all on one body.
class Yard : public Cast {
 public:
  explicit Yard(Variant chosen) : Cast(chosen) {
    def.motor.ladderMask = ladderBit;
    def.motor.waterMask = waterBit;
    def.motor.canGrabLedges = true;
    def.motor.wallClimbSpeed = 3;
    def.motor.airJumps = 1;
    for (const ShapeDef& shape :
         {boxShape({-60, -1}, {60, 0}), boxShape({10, 0}, {14, 6}), zone(ladderBit, {19.6f, 0}, {20.4f, 9}),
          zone(waterBit, {30, 0}, {50, 6}), ShapeDef{Form::polygon, {{-40, 0}, {-20, 0}, {-40, 10}}}})
      add(level, shape);
  }

  Character& recruit(b2Vec2 feet) {
    Character& character = join(feet);
    character.motor().add(Glide{});
    character.motor().add(GroundPound{});
    character.motor().add(SlopeSlide{});
    character.motor().add(WallRun{});
    return character;
  }

  void dismiss(Character& character) {
    const Body own = character.body();
    characters.remove(character.id());
    destroy(own);
  }

  Body level = addBody(BodyType::kinematic);
};

struct Situation {
  std::string state;
  b2Vec2 feet;
  MotorInput input;
  /// Held first, until the character is in this state.
  std::optional<std::pair<MotorState, MotorInput>> lead{};
};

MotorInput wallRunning(MotorInput input) {
  input.extra[0] = true;
  return input;
}

MotorInput roped(MotorInput input, b2Vec2 anchor, float length) {
  input.rope = Rope{anchor, length};
  return input;
}

std::vector<Situation> situations() {
  return {{"idle", {0, 0}, {}},
          {"running", {0, 0}, forward},
          {"crouching", {0, 0}, {1, false, true}},
          {"rising", {0, 0}, {1, true}},
          {"falling", {0, 20}, forward},
          {"dashing", {0, 3}, dashing},
          {"wallSliding", {9.6f, 3}, forward},
          {"climbing", {20, 2}, climbing(1)},
          {"hanging", {9.6f, 4.6f}, forward},
          {"pullingUp", {9.6f, 4.6f}, climbing(1), {{MotorState::hanging, forward}}},
          {"pullingUp", {9.6f, 5.7f}, climbing(1, forward)},
          {"wallClimbing", {9.6f, 1}, climbing(1, forward)},
          {"swimming", {40, 2}, forward},
          {"swinging", {0, 5}, roped({}, {3, 9.8f}, 5)},
          {"glide", {0, 20}, {1, true}, {{MotorState::falling, {}}}},
          {"groundPound", {0, 20}, crouching},
          {"slide", {-35.6f, 8}, crouching},
          {"wallRun", {9.6f, 0}, wallRunning(forward)}};
}

class Trial {
 public:
  Trial(Variant variant, const Situation& situation)
      : yard(variant), twinYard_(variant), hero(yard.recruit(situation.feet)) {
    if (situation.lead) reach(fmt::format("{}", situation.lead->first), situation.lead->second);
    // An air jump would come before a glide.
    if (situation.state == "glide") hero.motor().setAirJumpsLeft(0);
    reach(situation.state, situation.input);
  }

  std::string state() const {
    const MotorResult& last = hero.result();
    return last.state == MotorState::custom ? last.animation : fmt::format("{}", last.state);
  }

  void press(MotorInput input) {
    input.run *= yard.variant.mirror;
    if (input.rope) input.rope->anchor = yard.mirrored(input.rope->anchor);
    hero.input = input;
  }

  void play(float seconds) {
    for (long i = 0; i < std::lround(seconds / yard.dt) && !testing::Test::HasFailure(); ++i) step();
  }

  void moveLevel(b2Vec2 velocity) {
    levelSpeed_ = lengthOf(velocity);
    for (Yard* each : {&yard, &twinYard_}) each->setVelocity(each->level, velocity);
  }

  void destroyLevel() {
    for (Yard* each : {&yard, &twinYard_}) each->destroy(each->level);
    hasLevel = false;
  }

  Yard yard;

 private:
  Yard twinYard_;

 public:
  Character& hero;
  bool hasLevel = true;

 private:
  void reach(const std::string& wanted, const MotorInput& input) {
    press(input);
    for (int i = 0; i < yard.variant.rate && (i == 0 || state() != wanted); ++i) step();
    ASSERT_EQ(state(), wanted);
  }

  void step() {
    Character& twin = twinYard_.recruit({0, 50});
    const std::string saved = hero.save();
    ASSERT_EQ(twin.load(saved), Status::ok);
    ASSERT_EQ(twinYard_.characters.step(0), Status::ok);
    ASSERT_EQ(twin.save(), saved);
    const float speedBefore = lengthOf(hero.motor().velocity());
    const bool wasDashing = hero.motor().isRunning("dash");
    yard.step();
    twinYard_.step();
    ASSERT_EQ(hero.result().move.status, Status::ok);
    ASSERT_EQ(twin.save(), hero.save());
    ASSERT_EQ(fmt::format("{}", twin.result()), fmt::format("{}", hero.result()));
    twinYard_.dismiss(twin);
    expectNoLeap(speedBefore, wasDashing);
  }

  // The speeds at the two ends of a step bound its move, unless one of these began and ended within it.
  void expectNoLeap(float speedBefore, bool wasDashing) const {
    const MotorResult& last = hero.result();
    float speed = std::max(speedBefore, lengthOf(hero.motor().velocity())) + fallGravity * yard.dt;
    if (wasDashing || last.events.dashed) speed = std::max(speed, 18.0f);
    if (last.events.jumped != Jump::none) speed += takeOffSpeed;
    if (last.events.has("slam")) speed = 30;
    const float reachForWall = last.events.grabbed || state() == "pullingUp" ? 8 * skin : 0;
    const float drawn = hero.motor().grip() != Grip::none || last.events.letGo || hero.input.rope ? 4 : 0;
    ASSERT_LE(lengthOf(last.move.displacement),
              (speed + levelSpeed_ + drawn) * yard.dt + reachForWall + flush)
        << fmt::format("{}", last);
  }

  float levelSpeed_ = 0;
};

struct Interruption {
  const char* name;
  std::function<void(Trial&, const MotorInput& held)> apply;
};

std::vector<Interruption> interruptions() {
  const auto pressing = [](const std::function<void(MotorInput&)>& change) {
    return [change](Trial& trial, MotorInput input) {
      change(input);
      trial.press(input);
    };
  };
  const auto calling = [](const std::function<void(Trial&)>& call) {
    return [call](Trial& trial, const MotorInput& /*held*/) { call(trial); };
  };
  return {
      {"jump", pressing([](MotorInput& input) { input.jump = !input.jump; })},
      {"dash", pressing([](MotorInput& input) { input.dash = !input.dash; })},
      {"down", pressing([](MotorInput& input) { input.down = !input.down; })},
      {"drop", pressing([](MotorInput& input) { input.down = input.jump = true; })},
      {"climbUp", pressing([](MotorInput& input) { input.climb = 1; })},
      {"climbDown", pressing([](MotorInput& input) { input.climb = -1; })},
      {"turnBack", pressing([](MotorInput& input) { input.run = -1; })},
      {"wallRun", pressing([](MotorInput& input) { input = wallRunning(input); })},
      {"dictated", pressing([](MotorInput& input) { input.velocity = Vector{}; })},
      {"rope",
       [](Trial& trial, const MotorInput& held) {
         trial.press(roped(held, trial.yard.feetOf(trial.hero) + b2Vec2{-3, 4.8f}, 4));
       }},
      {"launch", calling([](Trial& trial) {
         trial.hero.motor().launch(trial.yard.mirrored({-8, 5}), 0.2f);
       })},
      {"stun", calling([](Trial& trial) { trial.hero.motor().stun(0.2f); })},
      {"stomp", calling([](Trial& trial) { trial.hero.motor().triggerJump(); })},
      {"freeze", calling([](Trial& trial) { trial.hero.timeScale = 0; })},
      {"respawn", calling([](Trial& trial) {
         trial.hero.teleport(trial.yard.mirrored({0, 9}));
       })},
      {"portal", calling([](Trial& trial) {
         trial.hero.controller().teleport(trial.hero.body(), trial.yard.mirrored({0, 9}));
       })},
      {"flip", calling([](Trial& trial) { trial.hero.controller().setUp(-trial.hero.controller().up()); })},
      {"carrierMoves", calling([](Trial& trial) {
         trial.moveLevel({4, 1});
       })},
      {"carrierDestroyed", calling([](Trial& trial) { trial.destroyLevel(); })}};
}

class Interrupted : public testing::TestWithParam<std::tuple<Variant, std::size_t>> {};
INSTANTIATE_TEST_SUITE_P(, Interrupted,
                         testing::Combine(testing::Values(Variant{1, 60},
                                                          Variant{-1, 30, Build::polygons, -1}),
                                          testing::Range(std::size_t{0}, situations().size())));

TEST_P(Interrupted, ItMakesNoLeapCanBeLeftAndSurvivesAPauseAndAReload) {
  const Situation situation = situations()[std::get<std::size_t>(GetParam())];
  for (const Interruption& interruption : interruptions()) {
    SCOPED_TRACE(situation.state + ", " + interruption.name);
    Trial trial{std::get<Variant>(GetParam()), situation};
    trial.play(trial.yard.dt);
    interruption.apply(trial, situation.input);
    trial.play(0.25f);
    if (!trial.hasLevel) {
      EXPECT_TRUE(trial.hero.motor().grip() == Grip::none || situation.input.rope) << trial.state();
    }
    trial.hero.timeScale = 1;
    for (const bool jumps : {false, true, false}) {
      trial.press({0, jumps});
      trial.yard.play(0.2f);
    }
    const std::string state = trial.state();
    EXPECT_TRUE(state == "idle" || state == "rising" || state == "falling" ||
                (state == "swimming" && trial.hasLevel))
        << state;
    EXPECT_EQ(trial.hero.controller().config().halfExtents.y, 0.8f);
    EXPECT_TRUE(isNear(trial.hero.controller().config().offset, {0, 0}, noDrift));
    if (HasFailure()) return;
  }
}

}  // namespace
}  // namespace foothold::test
