// Moves that must take the same path in a level that travels as in one at rest.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Journey : public MotorScene {
 public:
  Journey(Variant chosen, b2Vec2 levelVelocity) : MotorScene(chosen), travel_(levelVelocity) {
    settings.waterMask = waterBit;
    settings.ladderMask = ladderBit;
  }

  void build(const ShapeDef& shape) { add(level_, shape); }
  void board(b2Vec2 at) {
    start(at);
    setVelocity(level_, travel_);
    step({});
  }

  /// The rope's anchor is given in the level.
  void play(float seconds, const MotorInput& input) {
    for (long i = 0; i < std::lround(seconds / dt); ++i) {
      MotorInput now = input;
      if (now.rope) now.rope->anchor = b2Vec2(now.rope->anchor) + placeOf(level_) + dt * travel_;
      step(now);
      path.push_back(feet() - placeOf(level_));
    }
  }

  Points path;

 private:
  Body level_ = addBody(BodyType::kinematic);
  b2Vec2 travel_;
};

class Train : public testing::TestWithParam<Variant> {
 protected:
  static void expectSamePath(const Points& velocities, const std::function<void(Journey&)>& script) {
    Journey still{GetParam(), {0, 0}};
    script(still);
    for (const b2Vec2 velocity : velocities) {
      Journey moving{GetParam(), velocity};
      script(moving);
      for (std::size_t i = 0; i < still.path.size(); ++i)
        ASSERT_TRUE(isNear(moving.path[i], still.path[i], skin)) << velocity.x << " m/s, tick " << i;
    }
  }

  static MotorInput tied(b2Vec2 anchor, float length, MotorInput input = {}) {
    input.rope = Rope{anchor, length};
    return input;
  }

  Points sideways{{5, 0}, {-5, 0}};
};
INSTANTIATE_TEST_SUITE_P(, Train, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Train, ASwingFromALedgeIntoAWall) {
  expectSamePath(sideways, [](Journey& journey) {
    journey.build(boxShape({-5, -1}, {0, 0}));
    journey.build(boxShape({2.5f, -9}, {4, 9}));
    journey.board({-0.5f, 0});
    journey.play(0.25f, forward);
    journey.play(1, tied({4.5f, 3}, 4.5f));
  });
}

TEST_P(Train, AWalkToTheEndOfALeadAndALiftByIt) {
  expectSamePath(sideways, [](Journey& journey) {
    journey.build(boxShape({-9, -1}, {9, 0}));
    journey.board({0, 0});
    journey.play(0.5f, tied({0, 3}, 2.5f, forward));
    journey.play(0.3f, tied({0, 3}, 2.1f));
  });
}

TEST_P(Train, AJumpAlongAWallThatLeansAway) {
  expectSamePath(sideways, [](Journey& journey) {
    journey.build(boxShape({-9, -1}, {9, 0}));
    journey.build({Form::polygon, {{1, 0}, {9, 0}, {9, 9}, {3, 9}}});
    journey.board({0, 0});
    journey.play(0.3f, {1, true});
    journey.play(0.5f, {});
  });
}

TEST_P(Train, ASwimAlongTheBedAndUnderARoof) {
  expectSamePath({{5, 0}, {-5, 0}, {0, 1}, {2, -1}}, [](Journey& journey) {
    journey.build(zone(waterBit, {-20, -1}, {20, 20}));
    journey.build(boxShape({-20, -1}, {20, 0}));
    journey.build({Form::polygon, {{-20, 1}, {20, 3}, {20, 9}, {-20, 9}}});
    journey.settings.floatSpeed = 0;
    journey.board({0, 0.2f});
    journey.play(0.5f, climbing(-1));
    journey.play(0.3f, climbing(-1, forward));
    journey.play(0.5f, climbing(1));
    journey.play(0.3f, climbing(-1));
  });
}

}  // namespace
}  // namespace foothold::test
