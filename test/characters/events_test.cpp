// Touches, events and hitboxes.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_CAST_SUITE(Events);

std::string storyOf(Span<const Event> events) {
  std::string story;
  for (const Event& event : events) story += fmt::format("{} ", event.kind);
  return story;
}

TEST_P(Events, AFallThroughASensorTellsEachThingOnce) {
  floor();
  add(sensor(boxShape({-1, 4}, {1, 4.5f})));
  const Character& hero = join({0, 5});
  std::string story;
  play(1, [&] {
    story += storyOf(hero.events());
    ASSERT_EQ(storyOf(characters.events()), storyOf(hero.events()));
    for (const Event& event : hero.events()) {
      // From 5 m at the motor's falling gravity, and no faster than its limit.
      if (event.kind != EventKind::landed) continue;
      EXPECT_NEAR(event.speed, 22, fallGravity * dt);
    }
  });
  EXPECT_TRUE(story == "touched entered left landed touched " ||
              story == "touched entered left touched landed ")
      << story;
}

TEST_P(Events, ABulletIsATouchAmongTinyTiles) {
  tiles({-1, -0.025f}, 80, 1, 0.025f);
  def.config.minBlockingMass = 1;
  const Character& hero = join({0, 0});
  step();
  const Body bullet = addBody(BodyType::dynamic, {1.5f, 0.8f});
  const Shape shot = add(bullet, {Form::circle, {{0, 0}}, 0.02f});
  setVelocity(bullet, {-1.6f / dt, 0});
  step();
  EXPECT_TRUE(touches(hero, shot));
  EXPECT_GT(hero.touches().size(), 32U);
}

TEST_P(Events, ASpikeIsEnteredAmongAHundredCoins) {
  floor();
  for (int i = 0; i < 100; ++i)
    add(sensor({Form::circle, {{0, 0.1f + 0.01f * static_cast<float>(i)}}, 0.05f}));
  const Shape spike = add(sensor(boxShape({0.3f, 1.4f}, {0.5f, 1.5f})));
  Character& hero = join({0, 0});
  step();
  EXPECT_TRUE(touches(hero, spike) && hero.result().move.sensors.truncated());
  EXPECT_EQ(count(EventKind::entered), 101);
  step();
  EXPECT_TRUE(characters.events().empty());
  hero.teleport(mirrored({9, 0.8f}));
  step();
  EXPECT_EQ(count(EventKind::left), 101);
}

TEST_P(Events, APickupThatIsReplacedInOneStepIsEnteredAgain) {
  floor();
  join({0, 0});
  for (const float y : {0.3f, 0.8f, 1.3f}) {
    const Body coin = addBlockBody(BodyType::fixed, sensor(boxShape({-0.1f, y}, {0.1f, y + 0.2f})));
    step();
    EXPECT_EQ(count(EventKind::entered), 1);
    EXPECT_EQ(count(EventKind::left), 0);
    destroy(coin);
  }
  step();
  EXPECT_EQ(count(EventKind::left), 0);
}

TEST_P(Events, ASensorThatIsTeleportedAwayIsLeft) {
  floor();
  join({0, 0});
  const Body zone = addBlockBody(BodyType::kinematic, sensor(boxShape({-1, 0}, {1, 1})));
  step();
  Stage::setPose(zone, {30, 0}, 0);
  step();
  EXPECT_EQ(count(EventKind::left), 1);
}

TEST_P(Events, AHordePassesThroughItselfAndIsStillTouched) {
  floor();
  Character& hero = join({0, 0});
  def.config.category = def.config.passThroughMask = 16;
  def.config.passThroughMask |= 1;
  const Character& enemy = join({2, 0});
  join({2, 0});
  steer(hero, 1);
  std::string story;
  play(1, [&] {
    for (const Event& event : hero.events()) {
      if (event.other != enemy.id()) continue;
      story += fmt::format("{} ", event.kind);
      EXPECT_TRUE(event.kind != EventKind::touched ||
                  (event.side == ahead() && std::abs(event.speed - 7) < 0.01f));
    }
  });
  EXPECT_EQ(story, "touched entered left ");
  EXPECT_TRUE(feetOf(hero).x > 6 && isNear(feetOf(enemy), {2, 0}, 0));
}

TEST_P(Events, ANegativeGroupPassesThroughUnreported) {
  floor();
  def.config.group = -1;
  Character& runner = join({0, 0});
  const Character& other = join({2, 0});
  steer(runner, 1);
  play(1, [&] { ASSERT_EQ(runner.touches().size(), 1U) << "the floor"; });
  EXPECT_TRUE(feetOf(runner).x > 6 && isNear(feetOf(other), {2, 0}, 0));
}

TEST_P(Events, AStompOnALiftBouncesAsHighAsOnTheGround) {
  for (const std::uint64_t passes : {0U, 1U}) {
    for (const float speed : {-3.0f, 0.0f, 3.0f}) {
      // From several heights, so that some touch a step before they land.
      for (int drop = 0; drop < 12; ++drop) {
        Cast game{variant};
        const Body lift = game.addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
        game.setVelocity(lift, {0, speed});
        const CharacterId enemy = game.join({0, 0}).id();
        game.def.config.passThroughMask = passes;
        Character& hero = game.join({0, 1.7f + 0.011f * static_cast<float>(drop)});
        const auto stomps = [&](const Event& event) {
          return event.other == enemy && event.side == Side::below;
        };
        for (int i = 0; i < variant.rate && std::none_of(hero.events().begin(), hero.events().end(), stomps);
             ++i)
          game.step();
        hero.motor().triggerJump();
        hero.input.jump = true;
        game.destroy(game.characters.get(enemy)->body());
        const auto height = [&] { return game.feetOf(hero).y - game.placeOf(lift).y; };
        const float start = height();
        float highest = start;
        game.play(0.5f, [&] { highest = std::max(highest, height()); });
        // The fall is heavier than the rise, and starts early or late as the lift sees it.
        ASSERT_NEAR(highest - start, 2.4f, 0.06f) << passes << ", " << speed << ", " << drop;
      }
    }
  }
}

TEST_P(Events, OneThatIsPushedIntoSomethingMeetsItAtThePushersSpeed) {
  floor();
  const Shape wall = block({4, 0}, {5, 5});
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.5f, 5})), {4, 0});
  join({0, 0});
  const Character& second = join({2, 0});
  step();
  std::vector<Event> blows;
  play(0.76f, [&] {
    for (const Event& event : second.events()) {
      if (event.kind == EventKind::touched) blows.push_back(event);
    }
  });
  ASSERT_EQ(blows.size(), 2U);
  EXPECT_TRUE(blows[0].other && same(blows[1].shape, wall));
  for (const Event& blow : blows) EXPECT_NEAR(blow.speed, 4, 0.01f);
}

TEST_P(Events, ALandingsSpeedIsByTheWorldsClock) {
  floor();
  Character& slow = join({0, 30});
  slow.timeScale = 0.5f;
  float speed = 0;
  play(4, [&] {
    for (const Event& event : slow.events()) speed += event.kind == EventKind::landed ? event.speed : 0;
  });
  EXPECT_NEAR(speed, def.motor.maxFallSpeed / 2, 0.01f);
}

TEST_P(Events, AHitboxFindsACharacterByItsBoxWhateverItsShape) {
  floor();
  const CharacterId attacker = join({0, 0}).id();
  const CharacterId victim = join({1, 0}).id();
  def.isSolid = false;
  const CharacterId ghost = join({-1, 0}).id();
  step();
  const auto hitAtHeadHeight = [&](float side) {
    const Overlaps found = characters.get(attacker)->overlaps({{side * variant.mirror, 0.6f}, {0.3f, 0.1f}});
    return found.all.size() == 1 ? found.all[0].character : CharacterId{};
  };
  EXPECT_TRUE(hitAtHeadHeight(-1) == ghost);

  const Characters standing = characters;
  characters.get(victim)->input.down = true;
  play(0.1f);
  EXPECT_FALSE(hitAtHeadHeight(1));
  characters = standing;
  EXPECT_TRUE(hitAtHeadHeight(1) == victim);
}

TEST_P(Events, AHitboxTurnsWithTheAttackerAndListsEachCharacterOnce) {
  floor();
  def.config.group = -1;
  Character& hero = join({0, 0});
  def.config.category = 16;
  const Character& inFront = join({1, 0});
  const Character& behind = join({-1, 0});
  ShapeDef weakSpot = sensor(boxShape({-0.2f, 0}, {0.2f, 0.2f}));
  weakSpot.filter.category = 16;
  add(inFront.body(), weakSpot);
  ShapeDef pot = boxShape({1.45f, 0.5f}, {2, 1});
  pot.filter.category = 32;
  const Shape potShape = add(pot);
  Hitbox sword{{1, 0}, {0.5f, 0.3f}, 16 | 32};

  ASSERT_EQ(hero.motor().setFacing(ahead()), Status::ok);
  step();
  Overlaps found = hero.overlaps(sword);
  ASSERT_EQ(found.all.size(), 2U);
  EXPECT_TRUE(found.all[0].character == inFront.id() &&
              isNear(mirrored(found.all[0].point), {0.6f, 0.8f}, flush));
  EXPECT_TRUE(!found.all[1].character && same(found.all[1].shape, potShape));
  sword.mask = 32;
  EXPECT_EQ(hero.overlaps(sword).all.size(), 1U);

  sword.mask = 16 | 32;
  ASSERT_EQ(hero.motor().setFacing(variant.mirror > 0 ? Side::left : Side::right), Status::ok);
  step();
  found = hero.overlaps(sword);
  EXPECT_TRUE(found.all.size() == 1 && found.all[0].character == behind.id());
  sword.halfExtents.x = 0;
  EXPECT_EQ(hero.overlaps(sword).status, Status::invalidArgument);
}

TEST_P(Events, AStepOfBeingDisabledIsNoLanding) {
  floor();
  def.drive = Drive::displacements;
  Character& hero = join({0, 0});
  for (const bool isEnabled : {true, true, false, true, true}) {
    hero.enabled = isEnabled;
    hero.move(mirrored({0, -0.1f}));
    step();
    EXPECT_EQ(count(EventKind::landed), 0);
  }
}

TEST_P(Events, ATeleportAfterALoadEntersTheSensorThere) {
  floor();
  add(sensor(boxShape({9, 0}, {11, 2})));
  Character& hero = join({0, 0});
  step();
  ASSERT_EQ(hero.load(hero.save()), Status::ok);
  hero.teleport(mirrored({10, 0.8f}));
  step();
  EXPECT_EQ(count(EventKind::entered), 1);
}

TEST_P(Events, APauseKeepsInTheSaveWhatALongMoveTouchedAtItsStart) {
  add(boxShape({-0.5f, 1.7f}, {0.5f, 2}));
  Character& hero = join({0, 0});
  hero.move(mirrored({2, 2}));
  step();
  const std::string saved = hero.save();
  EXPECT_NE(saved.find("character.touches = 1"), std::string::npos);
  ASSERT_EQ(characters.step(0), Status::ok);
  EXPECT_EQ(hero.save(), saved);
}

TEST_P(Events, AHitboxTurnsAtOnceWithSetFacing) {
  floor();
  Character& hero = join({0, 0});
  for (const float x : {-1.0f, 1.0f}) join({x * variant.mirror, 0});
  step();
  for (const Side side : {Side::left, Side::right}) {
    hero.motor().setFacing(side);
    const Overlaps found = hero.overlaps({{1, 0}, {0.3f, 0.1f}});
    ASSERT_EQ(found.all.size(), 1U);
    EXPECT_EQ(found.all[0].point.x < 0, side == Side::left);
  }
}

TEST_P(Events, AJumpOutOfAnEnemyIsNoStomp) {
  floor();
  def.config.passThroughMask = 1;
  Character& hero = join({0, 0});
  const CharacterId enemy = join({1, 0}).id();
  steer(hero, 0.3f);
  play(0.45f);
  hero.input = jumping;
  int touchesOfEnemy = 0;
  play(0.35f, [&] {
    for (const Touch& touch : hero.touches()) {
      if (touch.character != enemy) continue;
      ++touchesOfEnemy;
      ASSERT_EQ(touch.side, ahead());
    }
  });
  EXPECT_GT(touchesOfEnemy, 2);
}

TEST_P(Events, ASensorOnAnothersBodyNamesThatCharacter) {
  floor();
  const Character& boss = join({4, 0});
  add(boss.body(), sensor(boxShape({-3, -0.5f}, {-2.5f, 0})));
  Character& hero = join({0, 0});
  steer(hero, 1);
  std::string story;
  play(0.8f, [&] {
    for (const Event& event : hero.events())
      story += event.other == boss.id() ? fmt::format("{} ", event.kind) : "";
  });
  EXPECT_EQ(story, "touched entered left touched ");
}

TEST_P(Events, AHitboxListsWhatItIsInNearestFirstWithTheNearestPointOfEach) {
  Character& hero = join({0, 0});
  hero.motor().setFacing(ahead());
  const Shape far = block({2.5f, 1}, {9, 2});
  const Shape near = add(sensor(boxShape({1, 0}, {1.2f, 1})));
  block({3.01f, 0}, {4, 0.9f});
  add({Form::circle, {{3.5f, -0.2f}}, 0.7f});
  join({2, 0}).enabled = false;
  const Hitbox sword{{2, 0}, {1, 0.5f}};
  const Overlaps hits = hero.overlaps(sword);
  ASSERT_EQ(hits.all.size(), 2U);
  EXPECT_TRUE(same(hits.all[0].shape, near) && isNear(mirrored(hits.all[0].point), {1, 0.8f}, flush));
  EXPECT_TRUE(same(hits.all[1].shape, far) && isNear(mirrored(hits.all[1].point), {2.5f, 1}, flush));
  for (const Hitbox& bad :
       {Hitbox{{NAN, 0}}, Hitbox{{0, 0}, {1, NAN}}, Hitbox{{0, 0}, {1, 0}}, Hitbox{{0, 0}, {1e9f, 1}}})
    EXPECT_EQ(hero.overlaps(bad).status, Status::invalidArgument);
  destroy(hero.body());
  EXPECT_EQ(hero.overlaps(sword).status, Status::missingBody);
}

TEST_P(Events, ACharacterWithNoMotorFacesLandsAndShowsItsStateByItsMoves) {
  floor();
  def.drive = Drive::displacements;
  Character& slime = join({0, 0.25f});
  const auto stateAfter = [&](b2Vec2 move) {
    slime.move(mirrored(move));
    step();
    return slime.result().state;
  };
  EXPECT_EQ(stateAfter({-0.1f, 0.05f}), MotorState::rising);
  EXPECT_NE(slime.result().facing, ahead());
  EXPECT_EQ(stateAfter({0, -0.1f}), MotorState::falling);
  EXPECT_NE(slime.result().facing, ahead());
  EXPECT_EQ(stateAfter({0, -0.5f}), MotorState::idle);
  EXPECT_NEAR(slime.result().events.landingSpeed, 0.5f / dt, 1e-3f);
  EXPECT_EQ(count(EventKind::landed), 1);
  EXPECT_EQ(stateAfter({0.1f, -0.1f}), MotorState::running);
  EXPECT_TRUE(slime.result().facing == ahead() && count(EventKind::landed) == 0);
  EXPECT_EQ(slime.overlaps({{1, -0.8f}}).all.at(0).point.x * variant.mirror, 0.5f);
}

TEST(TouchTrackers, TellWhenAMembersTouchOfASolidEnds) {
  Cast cast;
  const Shape floor = cast.floor();
  Character& hero = cast.join({0, 0});
  TouchTracker tracker;
  std::vector<Shape> ended;
  for (const bool jumps : {false, false, true, true}) {
    hero.input.jump = jumps;
    cast.characters.step(cast.dt);
    const MotorResult& result = hero.result();
    for (const Shape shape :
         tracker.update(hero.controller(), hero.body(), result.wanted, cast.dt, result.move).ended)
      ended.push_back(shape);
    cast.stage.step(cast.dt);
    EXPECT_EQ(ended.size(), jumps ? 1U : 0U);
  }
  EXPECT_TRUE(same(ended.at(0), floor));
}

}  // namespace
}  // namespace foothold::test
