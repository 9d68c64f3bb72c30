// Adding, removing, moving and copying characters, and bad input.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_CAST_SUITE(Lifetime);

TEST_P(Lifetime, ABadBodyOrBadSettingsAreRefusedWithTheCause) {
  const Body taken = join({0, 0}).body();
  EXPECT_EQ(characters.add(Body{}).status, Status::missingBody);
  EXPECT_EQ(characters.add(addBody(BodyType::dynamic)).status, Status::notKinematic);
  EXPECT_EQ(characters.add(taken).status, Status::alreadyAdded);
  const Body spare = addBody(BodyType::kinematic);
  def.strength = -1;
  EXPECT_EQ(validate(def), "CharacterDef::strength is -1, but must be finite and 0 or more");
  const CharacterId refused = characters.add(spare, def);
  EXPECT_TRUE(!refused && refused.status == Status::invalidConfig && characters.get(refused) == nullptr);
  EXPECT_TRUE(characters.ids().size() == 1 && same(solidShapeOf(spare), Shape{}));
  EXPECT_EQ(characters.step(-1), Status::invalidTimeStep);
}

TEST_P(Lifetime, ANaNStopsOneCharacterAndTheOthersGoOn) {
  floor();
  Character& broken = join({0, 0});
  Character& sound = join({-3, 0});
  steer(broken, 1);
  steer(sound, 1);
  play(0.2f);
  const b2Vec2 place = feetOf(broken);
  EXPECT_EQ(broken.move({NAN, 0}), Status::invalidDisplacement);
  broken.input.run = NAN;
  play(1, [&] { ASSERT_EQ(broken.result().move.status, Status::invalidArgument); });
  EXPECT_TRUE(isNear(feetOf(broken), place, 0) && isNear(feetOf(sound), place - b2Vec2{0.8f, 0}, flush));
  broken.input.run = 0;
  broken.timeScale = -1;
  step();
  EXPECT_EQ(broken.result().move.status, Status::invalidArgument);
}

TEST_P(Lifetime, ARemovedOneStopsAndItsIdGoesStale) {
  floor();
  Character& hero = join({0, 0});
  const CharacterId id = hero.id();
  const Body left = hero.body();
  steer(hero, 1);
  play(0.2f);
  const b2Vec2 place = placeOf(left);
  EXPECT_EQ(characters.remove(id), Status::ok);
  const CharacterId next = join({-9, 0}).id();
  play(0.2f);
  EXPECT_TRUE(characters.get(id) == nullptr && next != id && !characters.find(left));
  EXPECT_EQ(characters.remove(id), Status::missingCharacter);
  EXPECT_TRUE(isNear(placeOf(left), place, 0));
}

TEST_P(Lifetime, ADestroyedBodyIsNoticedThoughANewOneTakesItsPlace) {
  floor();
  Character& lost = join({0, 0});
  Character& other = join({-3, 0});
  steer(lost, 1);
  steer(other, 1);
  step();
  destroy(lost.body());
  // On Box2D 2.4 it has the same address, and so has its shape.
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({-0.4f, 0}, {0.4f, 1.6f}));
  play(1, [&] { ASSERT_EQ(lost.result().move.status, Status::missingBody); });
  EXPECT_TRUE(isNear(placeOf(wall), {0, 0.8f}, 0) && isNear(feetOf(other), {-0.8f, 0}, flush));
  EXPECT_TRUE(same(lost.body(), Body{}));
  EXPECT_EQ(lost.teleport({0, 0}), Status::missingBody);
  EXPECT_EQ(lost.overlaps({}).status, Status::missingBody);
  EXPECT_EQ(characters.remove(lost.id()), Status::ok);
}

TEST_P(Lifetime, ANewCharacterAtALostOnesAddressIsItsOwn) {
  floor();
  const Character& lost = join({0, 0});
  destroy(lost.body());
  Character& fresh = join({0, 0});
  steer(fresh, 1);
  step();
  EXPECT_EQ(lost.result().move.status, Status::missingBody);
  characters.remove(lost.id());
  play(0.5f);
  EXPECT_TRUE(feetOf(fresh).x > 3 && characters.find(fresh.body()) == fresh.id());
}

TEST_P(Lifetime, ABodyThatTheGameMovesIsFoundAndMeetsItsNewNeighbours) {
  floor();
  Character& hero = join({0, 0});
  join({102, 0});
  step();
  Stage::setPose(hero.body(), mirrored({100, 0.8f}), 0);
  steer(hero, 1);
  play(1);
  EXPECT_TRUE(isNear(feetOf(hero), {101.2f, 0}, flush));
}

TEST_P(Lifetime, ADisabledOneStandsStillAndIsPassedThrough) {
  floor();
  add(sensor(boxShape({1, 0}, {9, 1})));
  Character& sleeper = join({2, 0});
  Character& runner = join({-2, 0});
  steer(sleeper, 1);
  steer(runner, 1);
  play(0.1f);
  const b2Vec2 place = feetOf(sleeper);
  sleeper.enabled = false;
  step();
  EXPECT_EQ(count(EventKind::left), 1);
  play(1);
  EXPECT_TRUE(isNear(feetOf(sleeper), place, 0) && feetOf(runner).x > place.x + 1);
  sleeper.enabled = true;
  step();
  EXPECT_NEAR(feetOf(sleeper).x - place.x, 7 * dt, 1e-3f);
}

TEST_P(Lifetime, ATeleportStopsIt) {
  floor();
  Character& hero = join({0, 30});
  play(0.5f);
  ASSERT_EQ(hero.teleport(mirrored({50, 10.8f})), Status::ok);
  step();
  EXPECT_TRUE(isNear(feetOf(hero), {50, 10 - fallGravity * dt * dt / 2}, 1e-4f));
}

TEST_P(Lifetime, ItMovesToAnotherWorldWithItsSpeedAndMeetsNobodyOfTheFirst) {
  floor();
  join({2, 0});
  auto first = std::make_unique<Scene>(variant);
  first->floor();
  Character& hero = *characters.get(characters.add(first->addBody(BodyType::kinematic, {0, 0.8f}), def));
  steer(hero, 1);
  play(1, [&] { first->stage.step(dt); });
  EXPECT_GT(feetOf(hero).x, 6);
  first.reset();
  ASSERT_EQ(hero.setBody(addBody(BodyType::kinematic, {0, 0.8f})), Status::ok);
  step();
  EXPECT_NEAR(feetOf(hero).x, 7 * dt, noDrift);
  play(1);
  EXPECT_NEAR(feetOf(hero).x, 1.2f, flush);
}

TEST_P(Lifetime, ACopyRollsBackACrowdAndItsEvents) {
  floor();
  add(sensor(boxShape({1, 0}, {3, 1})));
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5})), {2, 0});
  joinPile({0, 0}, 3, 2)[3]->input = {variant.mirror, true};
  play(0.2f);
  const Characters saved = characters;
  const auto bodies = stage.save();
  const auto story = [&] {
    std::string all;
    play(1, [&] {
      for (const CharacterId id : characters.ids())
        all += fmt::format("{} {}\n", characters.get(id)->result(), characters.get(id)->events().size());
    });
    return all;
  };
  const std::string first = story();
  characters.remove(characters.ids()[0]);
  characters = saved;
  Stage::restore(bodies);
  EXPECT_EQ(story(), first);
}

TEST_P(Lifetime, EachBadValueStopsItsCharacterWithItsCauseAndLeavesItAsItWas) {
  floor();
  Character& hero = join({0, 0});
  join({0.8f, 0});
  play(0.1f);
  const Characters sound = characters;
  const auto statusAfter = [&](const std::function<void()>& spoil) {
    characters = sound;
    hero.input.jump = true;
    spoil();
    const std::string before = hero.motor().save() + hero.controller().save();
    step();
    EXPECT_EQ(hero.motor().save() + hero.controller().save(), before);
    EXPECT_TRUE(isNear(feetOf(hero), {0, 0}, noDrift));
    return hero.result().move.status;
  };
  EXPECT_EQ(statusAfter([&] { hero.timeScale = -1; }), Status::invalidArgument);
  EXPECT_EQ(statusAfter([&] { hero.strength = -1; }), Status::invalidArgument);
  EXPECT_EQ(statusAfter([&] { hero.weight = NAN; }), Status::invalidArgument);
  EXPECT_EQ(statusAfter([&] { hero.input.wind = {1e9f, 0}; }), Status::moveTooLong);
  EXPECT_EQ(statusAfter([&] { hero.motor() = Motor{MotorConfig{-1}}; }), Status::invalidConfig);
  config.skinWidth = -1;
  EXPECT_EQ(statusAfter([&] { hero.controller() = Controller2D{config}; }), Status::invalidConfig);
  for (const SurfaceKind spoilt : {SurfaceKind::solid, SurfaceKind::character}) {
    const auto classify = [&](Shape /*shape*/, Surface usual) {
      return Surface{usual.kind, 0, {}, usual.kind == spoilt ? -1.0f : 1};
    };
    EXPECT_EQ(statusAfter([&] { hero.options.classify = classify; }), Status::invalidSurface);
  }
}

TEST_P(Lifetime, ARefusedCallChangesNothing) {
  Character& hero = join({0, 0});
  const Body body0 = hero.body();
  hero.motor().launch({3, 0});
  const std::string before = hero.save();
  EXPECT_EQ(hero.teleport({NAN, 0}), Status::invalidArgument);
  EXPECT_EQ(hero.move({NAN, 0}), Status::invalidDisplacement);
  EXPECT_EQ(hero.setBody(addBody(BodyType::dynamic)), Status::notKinematic);
  EXPECT_EQ(hero.setBody(join({9, 0}).body()), Status::alreadyAdded);
  EXPECT_TRUE(hero.save() == before && same(hero.body(), body0));
  EXPECT_FALSE(characters.find({}) || characters.find(addBody(BodyType::kinematic)));
  EXPECT_EQ(std::as_const(characters).get({7, 7}), nullptr);
  for (const auto field : {&CharacterDef::strength, &CharacterDef::weight}) {
    CharacterDef bad;
    bad.*field = -1;
    EXPECT_EQ(validate(bad).rfind("CharacterDef::", 0), 0U);
  }
  def.drive = static_cast<Drive>(2);
  EXPECT_EQ(validate(def).rfind("CharacterDef::drive", 0), 0U);
}

TEST_P(Lifetime, ANewBodyInTheSameWorldLeavesTheOldOneAtRestAndFree) {
  floor();
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(0.2f);
  const Body old = hero.body();
  const b2Vec2 left = placeOf(old);
  ASSERT_EQ(hero.setBody(addBody(BodyType::kinematic, {20, 0.8f})), Status::ok);
  play(0.1f);
  EXPECT_TRUE(isNear(placeOf(old), left, 0) && !characters.find(old) &&
              characters.find(hero.body()) == hero.id());
  EXPECT_NEAR(feetOf(hero).x, 20.7f, flush);
}

TEST_P(Lifetime, ACopyHasTheHolesAndTheCharactersOfItsOriginal) {
  const CharacterId first = join({0, 0}).id();
  const CharacterId second = join({5, 0}).id();
  const Characters both = characters;
  characters.remove(first);
  Characters copy = characters;
  EXPECT_TRUE(copy.get(first) == nullptr && copy.ids().size() == 1 &&
              copy.get(second) != characters.get(second));
  copy = both;
  EXPECT_EQ(copy.find(both.get(first)->body()), first);
  copy = characters;
  const CharacterId third = copy.add(addBody(BodyType::kinematic, {9, 0}));
  EXPECT_TRUE(third.index == first.index && third != first && third != second);
}

TEST_P(Lifetime, ABodyThatIsDisabledLeavesItsCharacterOutWithoutLosingIt) {
  add(sensor(boxShape({-1, -1}, {1, 1})));
  Character& hero = join({0, 0});
  step();
  const b2Vec2 place = feetOf(hero);
  Stage::disable(hero.body());
  step();
  EXPECT_TRUE(hero.result().move.status == Status::ok && count(EventKind::left) == 1);
  play(0.1f);
  EXPECT_TRUE(isNear(feetOf(hero), place, 0) && characters.find(hero.body()) == hero.id());
}

TEST_P(Lifetime, ATeleportDropsAMoveThatWasAskedForBeforeIt) {
  def.drive = Drive::displacements;
  Character& slime = join({0, 0});
  ASSERT_EQ(slime.move({1, 1}), Status::ok);
  ASSERT_EQ(slime.teleport(mirrored({9, 0.8f})), Status::ok);
  step();
  EXPECT_TRUE(isNear(feetOf(slime), {9, 0}, noDrift));
}

}  // namespace
}  // namespace foothold::test
