// Which debris is kicked, and how hard. A kick is an impulse, so it shows before the world is stepped.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class Kicks : public YardTest {
 protected:
  Kicks() {
    setGravity(0);
    def.drive = Drive::displacements;
  }

  Body addPebble(b2Vec2 low, b2Vec2 travel = {0, 0}) {
    const Body pebble = addCrate(low, low + b2Vec2{0.1f, 0.1f}, 1);
    setVelocity(pebble, (1 / dt) * travel);
    return pebble;
  }

  /// How far the pebble will go in the step in which the hero asks for that move. The pebble is then removed.
  b2Vec2 kickOf(Character& hero, b2Vec2 wanted, Body pebble) {
    hero.move(mirrored(wanted));
    characters.step(dt);
    const b2Vec2 travel = dt * velocityOf(pebble);
    destroy(pebble);
    return travel;
  }

  Character& rideATrain(b2Vec2 carry) {
    train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
    Character& hero = join({0, 0});
    step();
    setVelocity(train, (1 / dt) * carry);
    step();
    return hero;
  }

  Body train{};
};
INSTANTIATE_TEST_SUITE_P(, Kicks, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Kicks, APebbleInTheWayGetsTheWalksSpeedAndAnEighthMoreIfItLags) {
  Character& hero = join({0, 0});
  EXPECT_TRUE(isNear(kickOf(hero, {0.1f, 0}, addPebble({0.47f, 0.5f})), {0.1f, 0}, noDrift));
  EXPECT_TRUE(isNear(kickOf(hero, {0.02f, 0}, addPebble({0.4f, 0.5f})), {0.0225f, 0}, noDrift));
  // One that is faster already is not slowed.
  EXPECT_TRUE(isNear(kickOf(hero, {0.1f, 0}, addPebble({0.47f, 0.5f}, {0.3f, 0})), {0.3f, 0}, noDrift));
}

TEST_P(Kicks, AFallDoesNotCountButAJumpOrATopDownMoveDoes) {
  Character& hero = join({0, 0});
  EXPECT_TRUE(isNear(kickOf(hero, {0.1f, -0.05f}, addPebble({0.47f, 0.5f})), {0.1f, 0}, noDrift));
  EXPECT_TRUE(isNear(kickOf(hero, {0.1f, 0.05f}, addPebble({0.47f, 0.5f})), {0.1f, 0.05f}, noDrift));
  def.config.mode = Mode::topDown;
  Character& roamer = join({9, 0});
  EXPECT_TRUE(isNear(kickOf(roamer, {0, -0.1f}, addPebble({9, -0.17f})), {0, -0.1f}, noDrift));
}

TEST_P(Kicks, AWalkKicksAlongItsSlopeAndAJumpFromItDoesNot) {
  add({Form::polygon, {{-4, -3}, {4, -3}, {4, 3}}});
  Character& hero = join({0, 0.3f});
  step();
  EXPECT_TRUE(isNear(kickOf(hero, {0.1f, -0.01f}, addPebble({0.45f, 1})), {0.08f, 0.06f}, 1e-4f));
  EXPECT_TRUE(isNear(kickOf(hero, {0.1f, 0.09f}, addPebble({0.45f, 1})), {0.1f, 0.09f}, 1e-4f));
}

TEST_P(Kicks, OnATrainTheKickIsOnTopOfTheRide) {
  Character& hero = rideATrain({-0.2f, 0});
  EXPECT_TRUE(isNear(kickOf(hero, {0.1f, 0}, addPebble({0.27f, 0.5f}, {-0.2f, 0})), {-0.1f, 0}, 1e-4f));
  // A train that changes speed spoils the plan.
  setVelocity(train, {0, 0});
  kickOf(hero, {0.1f, 0}, addPebble({0.27f, 0.5f}));
  EXPECT_LT(mirrored(hero.result().move.displacement).x, 0.08f);
}

TEST_P(Kicks, APebbleOnTheHeadGetsTheRiseOfTheLiftAndTheJump) {
  Character& hero = rideATrain({0, 0.05f});
  EXPECT_TRUE(isNear(kickOf(hero, {0, 0.1f}, addPebble({0, 1.451f})), {0, 0.15f}, 1e-4f));
}

TEST_P(Kicks, APebbleOnTheHeadIsACeilingIfItHasNoRoomToBeLifted) {
  Character& hero = rideATrain({0, 0.05f});
  // It needs the ride, the jump, the run and a step's height: 0.35.
  for (const float room : {0.33f, 0.38f}) {
    const Body roof = addBlockBody(BodyType::fixed, boxShape({-9, 1.551f + room}, {9, 3}));
    Characters saved = characters;
    const CharacterId id = hero.id();
    kickOf(*characters.get(id), {-0.1f, 0.1f}, addPebble({0, 1.451f}));
    EXPECT_EQ(characters.get(id)->result().move.collisions.above, room < 0.35f) << room;
    characters = saved;
    destroy(roof);
  }
}

TEST_P(Kicks, NoneIsKickedThatComesAtItOrIsOnlyGlancedOrHasACharacterInItsWay) {
  const auto isIgnored = [&](b2Vec2 wanted, Body pebble) {
    Character& hero = join({0, 0});
    kickOf(hero, wanted, pebble);
    const bool isUnhindered = hero.result().move.contacts.empty();
    destroy(hero.body());
    return isUnhindered;
  };
  EXPECT_TRUE(isIgnored({0.1f, 0}, addPebble({0.47f, 0.5f})));
  EXPECT_FALSE(isIgnored({0.1f, 0}, addPebble({0.47f, 0.5f}, {-0.01f, 0})));
  EXPECT_FALSE(isIgnored({0.1f, 0.2f}, addPebble({0.47f, 0.5f})));
  // Its way ends at 0.67, and is half a box wider.
  const Character& far = join({1.55f, 0});
  EXPECT_TRUE(isIgnored({0.1f, 0}, addPebble({0.47f, 0.5f})));
  Stage::setPose(far.body(), mirrored({1.4f, 0.7f}), 0);
  EXPECT_FALSE(isIgnored({0.1f, 0}, addPebble({0.47f, 0.5f})));
  destroy(far.body());
  def.strength = 0;
  EXPECT_FALSE(isIgnored({0.1f, 0}, addPebble({0.47f, 0.5f})));
}

TEST_P(Kicks, OneThatIsBeingPushedOrRidesAHeadKicksNothing) {
  floor();
  const std::array stack{&join({5, 0}), &join({5, 1.4f})};
  Character& pushed = join({0, 0});
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 2}));
  setVelocity(wall, {0.01f / dt, 0});
  step();
  setVelocity(wall, {0, 0});
  kickOf(pushed, {0.1f, 0}, addPebble({0.48f, 0.5f}));
  EXPECT_LT(mirrored(pushed.result().move.displacement).x, 0.08f);
  kickOf(*stack[1], {0.1f, 0}, addPebble({5.47f, 2}));
  EXPECT_LT(mirrored(stack[1]->result().move.displacement).x, 0.08f);
}

TEST_P(Kicks, APebbleThatFallsOnTheHeadSharesItsMomentum) {
  const Character& hero = join({0, 0});
  addPebble({-0.05f, 1.5f}, {0, -0.5f});
  step();
  EXPECT_NEAR(mirrored(hero.result().move.velocityChange).y, -0.5f / dt / (70 + 1), 0.01f);
}

}  // namespace
}  // namespace foothold::test
