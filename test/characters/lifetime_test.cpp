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

}  // namespace
}  // namespace foothold::test
