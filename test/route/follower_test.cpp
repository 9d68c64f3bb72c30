#include <foothold/bodies.hpp>

#include "route/chase_scene.hpp"

namespace foothold::test {
namespace {

class Following : public ChaseTest {};
INSTANTIATE_TEST_SUITE_P(, Following, chaseVariants, testing::PrintToStringParamName());

TEST_P(Following, PreyThatKeepsWalkingIsCaughtWithoutAStopOrAJump) {
  block({-5, -1}, {60, 0});
  begin({0, 0});
  const auto prey = [&] { return static_cast<float>(8 + 4 * time); };
  while (prey() - x() > 1 && time < 10) chase({prey(), 0});
  // It gains 7 m at 3 m/s, and loses 0.35 m in getting up to speed.
  EXPECT_NEAR(time, 7.35 / 3, dt + 0.01);
  EXPECT_EQ(events, "");
}

TEST_P(Following, PreyOnTheFarBrinkIsReachedAndStayedWith) {
  block({-5, -1}, {1, 0});
  block({5, -1}, {9, 0});
  for (const float prey : {4.7f, 5.0f, 9.3f}) {
    begin({0, 0});
    expectToGet({prey, 0});
    for (int tick = 0; tick < variant.rate; ++tick) EXPECT_EQ(chase({prey, 0}), Pursuit::arrived);
    EXPECT_NEAR(y(), 0, flush);
  }
}

TEST_P(Following, AGapOfNearlyTheLongestJumpIsCrossed) {
  // A long step cannot use all of the coyote time: at 30 and 60 Hz the longest is about 6.15 m.
  const float gap = variant.rate == 240 ? 0.98f * longestJump : 6.05f;
  block({-5, -1}, {1, 0});
  block({1 + gap, -1}, {12, 0});
  begin({-4, 0});
  expectToGet({11, 0});
}

TEST_P(Following, WithNoWayItSaysSoAndGoesAsNearAsItCan) {
  block({-9, -1}, {-4, 0});
  block({-1, -1}, {3, 0});
  block({13, -1}, {16, 0});
  begin({-8, 0});
  EXPECT_EQ(goTo({15, 0}, 5), Pursuit::noWay);
  EXPECT_TRUE(isNear(feet(), {3.2f, 0}, 0.2f));
}

TEST_P(Following, ALadderIsClimbedBothWays) {
  settings.ladderMask = ladderBit;
  config.oneWayMask = oneWayBit;
  block({-5, -1}, {5, 0});
  add(oneWay(boxShape({-5, 7.8f}, {5, 8})));
  add(zone(ladderBit, {2, 0}, {3, 8}));
  begin({-3, 0});
  expectToGet({-4, 8});
  expectToGet({4, 0});
}

TEST_P(Following, AShaftIsClimbedByWallJumps) {
  settings.wallJumpSpeed = 7;
  block({-6, -1}, {6, 0});
  block({-6, 0}, {-1.5f, 9});
  block({1.5f, 0}, {6, 9});
  begin({0, 0});
  expectToGet({4, 9});
}

TEST_P(Following, ALakeIsSwum) {
  settings.waterMask = waterBit;
  block({-5, -4}, {1, 0});
  block({1, -5}, {15, -4});
  block({15, -4}, {20, 0});
  add(zone(waterBit, {1, -4}, {15, -0.2f}));
  begin({-3, 0});
  expectToGet({18, 0});
  EXPECT_NE(events.find("splash"), std::string::npos);
}

TEST_P(Following, ATunnelIsCrawled) {
  block({-5, -1}, {12, 0});
  block({2, 1}, {6, 12});
  begin({-3, 0});
  expectToGet({10, 0});
}

TEST_P(Following, HazardsAreJumped) {
  block({-5, -1}, {15, 0});
  const Shape spikes = add(sensor(boxShape({4, 0}, {6, 0.5f})));
  rules.avoids = [&](Shape shape) { return same(shape, spikes); };
  begin({0, 0});
  beforeStep = [&] { EXPECT_TRUE(result.sensors.empty()); };
  expectToGet({10, 0});
}

TEST_P(Following, ASpringIsUsed) {
  block({-5, -1}, {15, 0});
  block({4, 0}, {15, 7});
  add(sensor(boxShape({1, 0}, {2, 0.2f})));
  rules.react = [&](const MoveResult& move, Motor& itsMotor) {
    if (!move.sensors.empty() && mirrored(itsMotor.velocity()).y <= 0) itsMotor.launch(mirrored({0, 25}));
    return b2Vec2{0, 0};
  };
  begin({-4, 0});
  EXPECT_TRUE(hasLink(LinkKind::spring));
  expectToGet({10, 7});
}

TEST_P(Following, AFerryIsRidden) {
  block({-5, -1}, {2, 0});
  block({18, -1}, {22, 0});
  const auto poseAt = [&](float at) { return PlatformPose{mirrored({4 + 3 * std::abs(at - 4), 0})}; };
  const Body ferry = addBody(BodyType::kinematic, {16, 0});
  add(ferry, boxShape({-1.5f, -0.3f}, {1.5f, 0}));
  rules.platforms = {{ferry, 8, poseAt}};
  begin({0, 0});
  EXPECT_EQ(placeOf(ferry), (b2Vec2{16, 0}));
  Pursuit pursuit = Pursuit::following;
  while (pursuit != Pursuit::arrived && time < 30) {
    drivePlatform(ferry, poseAt(static_cast<float>(std::fmod(time + dt, 8))).position, 0, dt);
    pursuit = chase({20, 0});
  }
  EXPECT_TRUE(isNear(feet(), {20, 0}, 0.41f));
}

struct Rocket : Ability {
  static constexpr const char* name = "rocket";

  static bool wantsToStart(const Step& step) { return step.isPressed(1) && step.isOnGround(); }
  static void tick(Step& step) {
    step.driveY(22);
    step.finish();
  }
};

TEST_P(Following, AGamesOwnAbilityIsUsed) {
  block({-5, -1}, {15, 0});
  block({4, 0}, {15, 6});
  begin({0, 0});
  EXPECT_EQ(guidanceFor({10, 6}).pursuit, Pursuit::noWay);
  motor.add(Rocket{});
  EXPECT_EQ(guidanceFor({10, 6}).status, Status::otherSettings);
  *graph = {motor, controller, dt};
  graph->build(body);
  EXPECT_TRUE(hasLink(LinkKind::ability));
  expectToGet({10, 6});
}

TEST_P(Following, AKnockIsRecoveredFrom) {
  block({-15, -1}, {1, 0});
  block({4, -1}, {9, 1.5f});
  begin({-4, 0});
  goTo({8, 1.5f}, 0.5f);
  motor.launch(mirrored({-9, 8}), 0.3f);
  expectToGet({8, 1.5f});
}

TEST_P(Following, ACrateInTheWayIsHopped) {
  block({-5, -1}, {15, 0});
  begin({0, 0});
  block({5, 0}, {6, 1});
  expectToGet({12, 0});
}

TEST_P(Following, ACopyIsASnapshot) {
  block({-5, -1}, {1, 0});
  block({5, -1}, {9, 1});
  block({12, -1}, {19, 0});
  begin({0, 0});
  goTo({18, 0}, 0.5f);
  const std::tuple saved{follower, motor, controller};
  const b2Vec2 savedPosition = positionOf(body);
  goTo({18, 0}, 1.5f);
  const b2Vec2 first = positionOf(body);
  goTo({-4, 0}, 1);
  std::tie(follower, motor, controller) = saved;
  Stage::setPose(body, savedPosition, 0);
  goTo({18, 0}, 1.5f);
  EXPECT_EQ(positionOf(body), first);
}

TEST_P(Following, BadGoalsAndOtherSettingsGetAStatus) {
  block({-5, -1}, {5, 0});
  block({5, -9}, {15, 9});
  begin({0, 0});
  EXPECT_EQ(guidanceFor({std::nanf(""), 0}).status, Status::invalidArgument);
  EXPECT_EQ(guidanceFor({10, 3}).pursuit, Pursuit::goalOffGraph);
  EXPECT_EQ(guidanceFor({-500, 3}).pursuit, Pursuit::goalOffGraph);
  settings.jumpHeight = 3;
  motor.setConfig(settings);
  EXPECT_EQ(guidanceFor({1, 0}).status, Status::otherSettings);
}

TEST_P(Following, AnEmptyGraphHasNoGoalOnItOnceItIsComplete) {
  start({0, 0});
  graph = std::make_unique<NavigationGraph>(motor, controller, dt);
  EXPECT_EQ(guidanceFor({1, 0}).pursuit, Pursuit::undecided);
  graph->build(body);
  EXPECT_EQ(guidanceFor({1, 0}).pursuit, Pursuit::goalOffGraph);
  EXPECT_EQ(follower.steer(*graph, motor, controller, {0, 1e30f}, {0, 0}).status, Status::invalidArgument);
  EXPECT_EQ(follower.steer(*graph, motor, controller, {0, 0}, {0, 0}, NAN).status, Status::invalidArgument);
}

TEST_P(Following, ACharacterKeepsTheInputsThatAreNotItsButtonsAndStopsWithoutItsBody) {
  floor();
  Characters characters;
  CharacterDef def;
  def.config = config;
  Character& hunter = *characters.get(characters.add(addBody(BodyType::kinematic, {0, 0.8f}), def));
  NavigationGraph level{hunter, dt};
  level.build(hunter.body(), 1);
  hunter.input = {1, true, true, true, 1, {2, 0}};
  hunter.input.gravityScale = 3;
  destroy(hunter.body());
  EXPECT_EQ(follower.steer(level, hunter, {5, 0}).status, Status::missingBody);
  EXPECT_EQ(fmt::format("{}", hunter.input), "wind (2, 0), gravity times 3");
}

}  // namespace
}  // namespace foothold::test
