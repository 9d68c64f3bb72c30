// Each check of each call, one at a time.
#include "motor/driver.hpp"
#include "text/fields.hpp"

namespace foothold::test {
namespace {

class Refusals : public testing::Test, public MotorScene {
 protected:
  Refusals() {
    floor();
    start({0, 0});
  }
};

template <class Settings>
void expectEachNamed(std::initializer_list<std::pair<const char*, std::function<void(Settings&)>>> faults) {
  for (const auto& [field, spoil] : faults) {
    Settings settings;
    spoil(settings);
    EXPECT_NE(validate(settings).find(std::string{"::"} + field), std::string::npos) << field;
  }
}

TEST_F(Refusals, EveryNumberOfTheSettingsIsChecked) {
  const auto check = [](auto usual) {
    detail::forEachField(usual, [&](const char* name, auto field) {
      using Field = std::decay_t<decltype(usual.*field)>;
      if constexpr (std::is_same_v<Field, float> || std::is_same_v<Field, std::optional<float>>) {
        for (const float bad : {-1.0f, INFINITY, NAN}) {
          auto spoilt = usual;
          spoilt.*field = bad;
          EXPECT_NE(validate(spoilt).find(std::string{"::"} + name + " is"), std::string::npos)
              << name << " " << bad;
        }
      }
    });
  };
  check(Config{});
  check(MotorConfig{});
  expectEachNamed<Config>({{"subSteps", [](Config& c) { c.subSteps = 0; }},
                           {"subSteps", [](Config& c) { c.subSteps = 1025; }},
                           {"verticalRayCount", [](Config& c) { c.verticalRayCount = 1025; }},
                           {"horizontalRayCount", [](Config& c) { c.horizontalRayCount = 1; }},
                           {"stepHeight", [](Config& c) { c.stepHeight = 2e4f; }},
                           {"category", [](Config& c) { c.category = 0; }},
                           {"offset.y", [](Config& c) { c.offset.y = NAN; }},
                           {"up",
                            [](Config& c) {
                              c.up = {0, 0};
                            }},
                           {"halfExtents.x", [](Config& c) { c.halfExtents.x = 2e4f; }},
                           {"halfExtents.y", [](Config& c) { c.halfExtents.y = 0.01f; }},
                           {"mode", [](Config& c) { c.mode = static_cast<Mode>(3); }},
                           {"slopeSpeed", [](Config& c) { c.slopeSpeed = static_cast<SlopeSpeed>(-1); }},
                           {"rayCasting", [](Config& c) { c.rayCasting = static_cast<RayCasting>(2); }},
                           {"rightSide", [](Config& c) { c.rightSide = static_cast<RightSide>(3); }}});
  expectEachNamed<MotorConfig>({{"airJumps", [](MotorConfig& c) { c.airJumps = -1; }},
                                {"apexGravityScale", [](MotorConfig& c) { c.apexGravityScale = 0; }},
                                {"apexGravityScale", [](MotorConfig& c) { c.apexGravityScale = 2; }}});
  expectEachNamed<MotorInput>({{"run", [](MotorInput& i) { i.run = NAN; }},
                               {"climb", [](MotorInput& i) { i.climb = NAN; }},
                               {"wind.x", [](MotorInput& i) { i.wind.x = NAN; }},
                               {"velocity.y",
                                [](MotorInput& i) {
                                  i.velocity = Vector{0, NAN};
                                }},
                               {"rope.anchor.x",
                                [](MotorInput& i) {
                                  i.rope = Rope{{NAN, 0}, 1};
                                }},
                               {"rope.length", [](MotorInput& i) { i.rope = Rope{}; }},
                               {"gravityScale", [](MotorInput& i) { i.gravityScale = -1; }}});
}

TEST_F(Refusals, ASurfaceThatIsInvalidStopsEveryCall) {
  for (const Surface& bad :
       {Surface{SurfaceKind::solid, 0, Vector{0, 0}}, Surface{SurfaceKind::solid, 0, {}, -1}}) {
    options.classify = [&](Shape /*shape*/, Surface /*usual*/) { return bad; };
    EXPECT_EQ(controller.overlapAt(body, {0, 0.5f}, options).status, Status::invalidSurface);
    EXPECT_EQ(controller.ledgeAhead(body, 1, options).status, Status::invalidSurface);
    EXPECT_EQ(controller.resize(body, {0.4f, 0.5f}, options), Status::invalidSurface);
    EXPECT_EQ(motor.step(controller, body, forward, dt, options).move.status, Status::invalidSurface);
    EXPECT_TRUE(isNear(velocity(), {0, 0}, 0));
  }
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::solid, NAN}; };
  EXPECT_TRUE(isNear(controller.move(body, {0, 0}, dt, options).displacement, {0, 0}, noDrift));
}

TEST_F(Refusals, BadArguments) {
  EXPECT_EQ(controller.setUp({NAN, 1}), Status::invalidArgument);
  EXPECT_EQ(controller.setUp({0, 0}), Status::invalidArgument);
  EXPECT_EQ(controller.teleport(Body{}, {0, 0}), Status::missingBody);
  EXPECT_EQ(controller.resize(Body{}, {1, 1}), Status::missingBody);
  EXPECT_EQ(controller.overlapAt(body, {1e8f, 0}).status, Status::outOfRange);
  EXPECT_EQ(controller.sensorExtent(body, {0, 0}, nullptr).status, Status::invalidArgument);
  EXPECT_EQ(controller.surfaceOf(Shape{}).kind, SurfaceKind::ignored);
  EXPECT_EQ(motor.addVelocity({INFINITY, 0}), Status::invalidArgument);
  EXPECT_EQ(markAsCharacter(Body{}), Status::missingBody);
  config.skinWidth = 0;
  EXPECT_EQ(fitShape(body, Controller2D{config}), Status::invalidConfig);
  EXPECT_EQ(drivePlatform(body, {0, 0}, NAN, dt), Status::invalidArgument);
  EXPECT_EQ(drivePlatform(body, {NAN, 0}, 0, dt), Status::invalidArgument);
  EXPECT_EQ(drivePlatform(body, {2e9f, 0}, 0, dt), Status::outOfRange);
  EXPECT_EQ(pushBodies(result, {}, -1), Status::invalidTimeStep);
  for (const Push& push : {Push{{NAN, 0}}, Push{{0, 0}, -1}, Push{{0, 0}, 0, {0, NAN}}})
    EXPECT_EQ(pushBodies(result, push, dt), Status::invalidArgument);
  EXPECT_EQ(FixedTimestep{INFINITY}.advance(1).status, Status::invalidTimeStep);
  const MoveResult refused = controller.move(body, {0, 0}, -1);
  EXPECT_EQ(TouchTracker{}.update(controller, body, {0, 0}, dt, refused).status, Status::invalidTimeStep);
  result.displacement.x = NAN;
  EXPECT_EQ(TouchTracker{}.update(controller, body, {0, 0}, dt, result).status, Status::invalidDisplacement);
}

TEST_F(Refusals, AVelocityThatNoStepCouldTakeIsRefused) {
  const std::string before = motor.save();
  EXPECT_EQ(motor.launch({1e7f, 0}, 1), Status::invalidArgument);
  EXPECT_EQ(motor.setVelocity({0, -3e38f}), Status::invalidArgument);
  EXPECT_EQ(motor.save(), before);
  ASSERT_EQ(motor.addVelocity({1e4f, 0}), Status::ok);
  EXPECT_EQ(motor.addVelocity({1e4f, 0}), Status::invalidArgument);
}

TEST_F(Refusals, BadInputsAndSettingsAreRefusedByName) {
  const auto expectRefused = [&](const auto& spoil, const std::string& start) {
    MotorInput input;
    spoil(input);
    EXPECT_EQ(validate(input).rfind("MotorInput::" + start, 0), 0U) << validate(input);
    EXPECT_EQ(motor.step(controller, body, input, dt).move.status, Status::invalidArgument);
  };
  expectRefused([](MotorInput& input) { input.climb = NAN; }, "climb is nan");
  expectRefused([](MotorInput& input) { input.wind.y = INFINITY; }, "wind.y is inf");
  expectRefused([](MotorInput& input) { input.velocity = b2Vec2{NAN, 0}; }, "velocity.x");
  expectRefused([](MotorInput& input) { input.rope = Rope{{0, 0}, 0}; }, "rope.length is 0");
  expectRefused([](MotorInput& input) { input.rope = Rope{{0, NAN}, 1}; }, "rope.anchor.y");
  expectRefused([](MotorInput& input) { input.gravityScale = -1; }, "gravityScale is -1");
  detail::forEachField(settings, [](const char* name, auto field) {
    if constexpr (std::is_same_v<decltype(field), float MotorConfig::*>) {
      MotorConfig spoilt;
      spoilt.*field = -1;
      EXPECT_EQ(validate(spoilt).rfind(fmt::format("MotorConfig::{} is -1", name), 0), 0U) << name;
    }
  });
}

TEST(PushBodies, PassesOverAContactThatNamesNoShape) {
  MoveResult made;
  made.contacts.add({Shape{}, {0, 0}, {-1, 0}});
  EXPECT_EQ(pushBodies(made, {{1, 0}, 10}, 0.01f), Status::ok);
}

}  // namespace
}  // namespace foothold::test
