// What drives a character, its clock, and what the step does for it.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_CAST_SUITE(OwnSettings);

TEST_P(OwnSettings, OneAloneGivesTheBitsOfALoneMotor) {
  const auto build = [](Scene& scene) {
    scene.ground({{-9, 0}, {2, 0}, {5, 2}, {7, 2}, {7, 5}, {20, 5}});
    scene.setVelocity(scene.addBlockBody(BodyType::kinematic, boxShape({-3, -2}, {-1, 0})), {0.2f, 0.3f});
  };
  MotorScene twin{variant};
  build(twin);
  twin.motor = Motor{};
  twin.spawn({0, 0});
  build(*this);
  Character& hero = join({0, 0});
  for (int tick = 0; tick < 6 * variant.rate; ++tick) {
    const int tenths = 10 * tick / variant.rate;
    hero.input = {(tenths % 30 < 18 ? 1.0f : -1) * variant.mirror, tenths % 7 < 3, tenths % 11 == 5,
                  tenths % 13 == 9};
    twin.stepAsGiven(hero.input);
    step();
    ASSERT_EQ(fmt::format("{}", hero.result()), fmt::format("{}", twin.last)) << tick;
  }
}

TEST_P(OwnSettings, DisplacementsAddUpAndWithoutAnyItStays) {
  floor();
  block({2, 0}, {3, 3});
  def.drive = Drive::displacements;
  Character& hero = join({0, 0});
  hero.move(mirrored({0.25f, 0}));
  hero.move(mirrored({0.5f, 0}));
  play(1);
  EXPECT_TRUE(isNear(feetOf(hero), {0.75f, 0}, noDrift));
}

TEST_P(OwnSettings, EachModeHasItsOwnWayWithAWall) {
  block({1, -50}, {2, 50});
  def.drive = Drive::displacements;
  def.config.mode = Mode::bounce;
  Character& ball = join({0, 0});
  def.drive = Drive::buttons;
  def.config.mode = Mode::topDown;
  Character& walker = join({0, 10});
  ball.move(mirrored({1, 0}));
  walker.input = climbing(1, {variant.mirror});
  play(1);
  EXPECT_TRUE(isNear(feetOf(ball), {0.2f, 0}, noDrift));
  EXPECT_TRUE(isNear(feetOf(walker), {0.6f, 10 + 7 / std::sqrt(2.0f)}, flush));
}

TEST_P(OwnSettings, EachHasItsOwnClassify) {
  floor();
  const Shape door = block({2, 0}, {3, 3});
  def.config.group = -1;
  Character& locked = join({0, 0});
  def.options.classify = [&](Shape shape, Surface usual) {
    return same(shape, door) ? Surface{SurfaceKind::ignored} : usual;
  };
  Character& keyholder = join({0, 0});
  steer(locked, 1);
  steer(keyholder, 1);
  play(1);
  EXPECT_TRUE(std::abs(feetOf(locked).x - 1.6f) < flush && feetOf(keyholder).x > 6);
}

TEST_P(OwnSettings, ASlowClockStretchesAJumpAndKeepsItsPlaceOnAPlatform) {
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  setVelocity(deck, {2, 0});
  Character& hero = join({0, 0});
  play(0.5f);
  const float place = feetOf(hero).x - placeOf(deck).x;
  const auto keepsItsPlace = [&] { ASSERT_NEAR(feetOf(hero).x - placeOf(deck).x, place, flush); };
  hero.timeScale = 0.25f;
  play(0.5f, keepsItsPlace);
  hero.input.jump = true;
  play(4 * 0.19f, keepsItsPlace);
  EXPECT_NEAR(feetOf(hero).y, 0.75f * 2.4f, takeOffSpeed * dt / 4);

  const float height = feetOf(hero).y;
  hero.timeScale = 0;
  play(0.5f, keepsItsPlace);
  EXPECT_EQ(feetOf(hero).y, height);
  hero.timeScale = 1;
  float highest = 0;
  play(1, [&] {
    keepsItsPlace();
    highest = std::max(highest, feetOf(hero).y);
  });
  EXPECT_NEAR(highest, 2.4f, flush);
}

TEST_P(OwnSettings, AFrozenOneStillRidesAndIsPushed) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0})), {0, 1});
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5})), {1, 1});
  Character& hero = join({0, 0});
  steer(hero, 1);
  hero.timeScale = 0;
  play(1);
  EXPECT_TRUE(isNear(feetOf(hero), {1, 1}, flush));
}

TEST_P(OwnSettings, APauseStopsEveryBodyAndLosesNothing) {
  floor();
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(0.5f);
  const b2Vec2 place = feetOf(hero);
  ASSERT_EQ(characters.step(0), Status::ok);
  stage.step(dt);
  EXPECT_TRUE(isNear(feetOf(hero), place, 0));
  step();
  EXPECT_NEAR(feetOf(hero).x - place.x, 7 * dt, noDrift);
}

TEST_P(OwnSettings, TheStepFitsItsShapeAndPushesCrates) {
  floor();
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({1, 0}, {2, 1}));
  Character& hero = join({0, 0});
  hero.input = {variant.mirror, false, true};
  play(1);
  const float before = placeOf(crate).x;
  play(1);
  // A crouching run is 0.45 of 7 m/s.
  EXPECT_NEAR(placeOf(crate).x - before, 0.45f * 7, 0.05f);
  const detail::Bounds shape = detail::box2d::boundsOf(solidShapeOf(hero.body()));
  EXPECT_NEAR(shape.half().y, 0.55 * 0.8, 0.03);
}

TEST_P(OwnSettings, AChangeOfGroupTakesEffectAndCanBeUndone) {
  floor();
  Character& runner = join({0, 0});
  Character& other = join({2, 0});
  const auto setGroups = [&](int group) {
    def.config.group = group;
    for (Character* each : {&runner, &other}) each->controller().setConfig(def.config);
  };
  setGroups(-1);
  steer(runner, 1);
  play(0.6f);
  setGroups(0);
  steer(runner, -1);
  play(1);
  EXPECT_NEAR(feetOf(runner).x, 2.8f, flush);
}

}  // namespace
}  // namespace foothold::test
