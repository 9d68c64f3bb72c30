// What a character is told when it meets another, and how far each of them goes.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

constexpr std::uint64_t ghostBit = 16;

class Meetings : public CastTest {
 protected:
  Meetings() { def.drive = Drive::displacements; }

  void passThroughEachOther() { def.config.category = def.config.passThroughMask = ghostBit; }

  const Contact* contactBehind(const Character& character) const {
    for (const Contact& contact : character.result().move.contacts) {
      if (contact.side == (variant.mirror > 0 ? Side::left : Side::right)) return &contact;
    }
    return nullptr;
  }

  /// A train that goes by `carry` in a step, with a wall at x = -0.4 that gains `push` on it. Call it once
  /// all have joined.
  void driveTrainAndWall(b2Vec2 carry, float push) {
    const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
    const Body wall = addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 1.5f}));
    step();
    setVelocity(train, (1 / dt) * carry);
    setVelocity(wall, (1 / dt) * (carry + b2Vec2{push, 0}));
  }
};
INSTANTIATE_TEST_SUITE_P(, Meetings, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Meetings, OneThatIsShovedOnATrainIsToldWhereAndHowFast) {
  const std::vector<Character*> row = joinPile({0, 0}, 2);
  driveTrainAndWall({0.05f, 0.02f}, 0.03f);
  step();
  const Contact* const contact = contactBehind(*row[1]);
  ASSERT_NE(contact, nullptr);
  EXPECT_TRUE(isNear(mirrored(contact->point), feetOf(*row[1]) + b2Vec2{-0.4f, 0.8f}, flush));
  EXPECT_TRUE(isNear(dt * mirrored(contact->velocity), {0.08f, 0.02f}, noDrift));
}

TEST_P(Meetings, AJumpWithDownHeldIsAJumpOnAHeadToo) {
  def.drive = Drive::buttons;
  floor();
  Character& rider = *joinPile({0, 0}, 1, 2).back();
  play(0.1f);
  rider.input = {0, true, true};
  step();
  EXPECT_EQ(rider.result().events.jumped, Jump::ground);
  EXPECT_FALSE(rider.result().events.droppedThrough);
}

TEST_P(Meetings, AShoveCountsTowardsAWalkAndIsNotFeltByOneThatOutrunsIt) {
  const std::vector<Character*> row = joinPile({0, 0}, 2);
  driveTrainAndWall({0.05f, 0}, 0.03f);
  for (const float walk : {-0.01f, 0.02f, 0.03f, 0.04f}) {
    ask(*row[1], {walk, 0});
    step();
    EXPECT_NEAR(movedBy(*row[1]).x, 0.05f + std::max(walk, 0.03f), noDrift) << walk;
    EXPECT_EQ(contactBehind(*row[1]) != nullptr, walk < 0.03f) << walk;
  }
}

TEST_P(Meetings, AShoveOfBothARiderAndItsCarrierMovesTheRiderOnce) {
  def.config.halfExtents = {0.4f, 0.35f};
  std::vector<Character*> all;
  for (const b2Vec2 feet : {b2Vec2{0, 0}, {0.8f, 0}, {0, 0.7f}, {0.8f, 0.7f}, {0.4f, 1.4f}})
    all.push_back(&join(feet));
  driveTrainAndWall({0.05f, 0.02f}, 0.03f);
  play(3 * dt, [&] {
    for (const Character* each : all)
      ASSERT_TRUE(isNear(movedBy(*each), {0.08f, 0.02f}, noDrift)) << each->id().index;
  });
}

TEST_P(Meetings, TheSpeedOfAShoveIsWhatItMeetsASensorWithEvenAfterAPauseOrALoad) {
  def.drive = Drive::buttons;
  const std::vector<Character*> row = joinPile({0, 0}, 2);
  driveTrainAndWall({0, 0}, 0.03f);
  play(2 * dt);
  characters.step(0);
  const std::string saved = row[1]->save();
  row[1]->teleport(positionOf(row[1]->body()));
  row[1]->load(saved);
  const Shape coin = add(sensor(boxShape({1.27f, 0.2f}, {2, 1})));
  step();
  const auto touch = std::find_if(row[1]->touches().begin(), row[1]->touches().end(),
                                  [&](const Touch& each) { return same(each.shape, coin); });
  ASSERT_NE(touch, row[1]->touches().end());
  EXPECT_NEAR(touch->closingSpeed * dt, 0.03f, noDrift);
}

TEST_P(Meetings, TwoThatMeetPartwayThroughAStepEachMakeTheRestOfTheirMoveOnce) {
  def.config.mode = Mode::topDown;
  Character& first = join({0, 0});
  Character& second = join({0.9f, 0});
  ask(first, {0.1f, 0.2f});
  ask(second, {-0.1f, -0.3f});
  step();
  EXPECT_TRUE(isNear(movedBy(first), {0.05f, 0.2f}, noDrift));
  EXPECT_TRUE(isNear(movedBy(second), {-0.05f, -0.3f}, noDrift));
}

TEST_P(Meetings, AWalkUphillLiftsOnlyWhoeverIsOnItsHeadAndAJumpLiftsNobody) {
  ground({{-9, -4.5f}, {9, 4.5f}});
  Character& walker = join({0, 0.2f});
  Character& hoverer = join({0, 1.83f});
  step();
  ask(walker, {0.2f, 0});
  step();
  EXPECT_TRUE(isNear(feetOf(walker), {0.06f, 0.23f}, flush));
  ask(walker, {0.1f, 0.3f});
  step();
  EXPECT_NEAR(feetOf(hoverer).y, 1.83f, flush);
}

TEST_P(Meetings, ASlowWalkUphillDoesNotCreepIntoARiderThatCannotRise) {
  ground({{-9, -4.5f}, {9, 4.5f}});
  block({-2, 3.4f}, {2, 4});
  Character& walker = join({0, 0.2f});
  join({0, 1.8f});
  step();
  play(8 * dt, [&] {
    ask(walker, {skin / 32, 0});
    ASSERT_TRUE(isNear(feetOf(walker), {0, 0.2f}, noDrift));
  });
  EXPECT_TRUE(walker.result().move.collisions.above);
}

TEST_P(Meetings, ACarrierLiftsWhoeverItRisesIntoButIsStoppedByOneBesideIt) {
  def.config.carriesRiders = true;
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  Character& carrier = join({0, 0});
  Character& beside = join({0.85f, 0});
  Character& hoverer = join({0, 1.75f});
  step();
  setVelocity(train, {0, 0.1f / dt});
  ask(carrier, {0.2f, 0.2f});
  step();
  EXPECT_TRUE(isNear(feetOf(carrier), {0.05f, 0.3f}, flush));
  EXPECT_TRUE(isNear(feetOf(beside), {0.85f, 0.1f}, flush));
  EXPECT_NEAR(feetOf(hoverer).y, 1.9f, flush);
}

TEST_P(Meetings, AHeadThatRisesLiftsItsRiderAndWhoeverThatMeets) {
  def.config.carriesRiders = true;
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  const std::vector<Character*> stack = joinPile({0, 0}, 1, 2);
  Character& hoverer = join({0, 3.25f});
  step();
  setVelocity(lift, {0, 0.2f / dt});
  step();
  EXPECT_NEAR(feetOf(*stack[1]).y, 1.8f, flush);
  EXPECT_NEAR(feetOf(hoverer).y, 3.4f, flush);
}

TEST_P(Meetings, ALiftThatIsTriedAndUndoneLeavesNoTraceInTheWalk) {
  ground({{-9, -4.5f}, {9, 4.5f}});
  block({-9, 3.43f}, {9, 5});
  const Shape coin = add(sensor(boxShape({0.6f, 0.5f}, {1, 1.5f})));
  const std::vector<Character*> stack = joinPile({0, 0.2f}, 1, 2);
  step();
  ask(*stack[0], {0.4f, 0});
  step();
  // The rider is lifted to the roof, and the walker gets as far as that allows.
  EXPECT_TRUE(isNear(feetOf(*stack[0]), {0.06f, 0.23f}, flush));
  EXPECT_NEAR(feetOf(*stack[1]).y, 1.83f, flush);
  EXPECT_FALSE(touches(*stack[0], coin));
}

TEST_P(Meetings, ACrushedOneDoesNotShoveThoseThatItNeverReaches) {
  floor();
  block({1.2f, 0}, {3, 0.5f});
  def.config.halfExtents = {0.4f, 0.3f};
  join({0.8f, 0});
  const Character& upper = join({0.81f, 0.9f});
  def.config.halfExtents = {0.4f, 0.8f};
  const Character& crushed = join({0, 0});
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 2})), {0.1f / dt, 0});
  step();
  EXPECT_EQ(crushed.result().move.condition, Condition::crushed);
  EXPECT_TRUE(isNear(movedBy(upper), {0, 0}, 0));
}

TEST_P(Meetings, OneInTheAirInsideATrainMeetsItsWallsAsAtRestThoughAnotherIsNear) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  add(train, boxShape({-2, 0.5f}, {-0.4f, 9}));
  Character& flier = join({0, 0.5f});
  join({0.9f, 0});
  step();
  setVelocity(train, {0.2f / dt, 0});
  ask(flier, {0.4f, 0});
  step();
  EXPECT_NEAR(movedBy(flier).x, 0.3f, flush);
  EXPECT_EQ(contactBehind(flier), nullptr);
}

TEST_P(Meetings, TwoThatSwapPlacesWithinAStepEnterEachOtherWhereTheyMet) {
  passThroughEachOther();
  Character& first = join({0, 0});
  Character& second = join({1, 0});
  ask(first, {1, 0});
  ask(second, {-1, 0});
  step();
  ASSERT_EQ(first.touches().size(), 1U);
  EXPECT_EQ(first.touches()[0].side, ahead());
  EXPECT_NEAR(mirrored(first.touches()[0].point).x, 0.5f, flush);
  EXPECT_EQ(first.result().move.sensors.size(), 1U);
  EXPECT_EQ(count(EventKind::entered), 2);
}

TEST_P(Meetings, WhatIsOnlyGrazedIsTouchedButNotEntered) {
  Character& hero = join({0, 0});
  join({-0.805f, 0});
  add(sensor(boxShape({-0.3f, 1.605f}, {0.3f, 3})));
  block({-0.3f, -1}, {0.3f, -0.005f});
  passThroughEachOther();
  join({0.805f, 0});
  step();
  EXPECT_EQ(hero.touches().size(), 4U);
  EXPECT_EQ(count(EventKind::entered), 0);
}

TEST_P(Meetings, AStompOnOneThatItPassesThroughKeepsTheSpeedOfThatOnesLift) {
  passThroughEachOther();
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  join({0, 0});
  step();
  def.drive = Drive::buttons;
  Character& hero = join({0, 2});
  hero.timeScale = 0.5f;
  hero.input.jump = true;
  setVelocity(lift, {0, 2});
  for (int i = 0; i < variant.rate && hero.touches().empty(); ++i) step();
  hero.input.gravityScale = 0;
  hero.motor().triggerJump();
  step();
  EXPECT_NEAR(movedBy(hero).y / dt, 2 + takeOffSpeed / 2, 0.01f);
}

TEST_P(Meetings, TouchesComeContactsFirstAndThenInTheOrderMet) {
  std::vector<Shape> expected{block({1.9f, -9}, {3, 9}), block({-9, -1}, {9, 0})};
  for (const float left : {0.9f, 0.5f, 0.7f})
    expected.push_back(add(sensor(boxShape({left, 1}, {left + 0.1f, 1.1f}))));
  std::rotate(expected.begin() + 2, expected.begin() + 3, expected.end());
  Character& hero = join({0, 0});
  ask(hero, {2, -0.01f});
  step();
  EXPECT_TRUE(std::equal(expected.begin(), expected.end(), hero.touches().begin(), hero.touches().end(),
                         [](Shape shape, const Touch& touch) { return same(shape, touch.shape); }));
}

TEST_P(Meetings, OneWithNoShapeOrThatIsIgnoredIsWalkedThroughUnreported) {
  for (const bool hasShape : {false, true}) {
    def.isSolid = hasShape;
    const Character& other = join({1, 0});
    def.isSolid = true;
    Character& hero = join({0, 0});
    if (hasShape)
      hero.options.classify = [](Shape /*shape*/, Surface /*usual*/) {
        return Surface{SurfaceKind::ignored};
      };
    ask(hero, {0.7f, 0});
    step();
    EXPECT_TRUE(isNear(movedBy(hero), {0.7f, 0}, noDrift) && hero.touches().empty()) << hasShape;
    if (!hasShape)
      play(0.2f, [&] {
        ASSERT_TRUE(isNear(movedBy(hero) + movedBy(other), {0, 0}, 0) && movedBy(hero).x == 0);
      });
    for (const CharacterId id : {hero.id(), other.id()}) {
      destroy(characters.get(id)->body());
      characters.remove(id);
    }
  }
}

TEST_P(Meetings, NoLeftEventNamesACharacterThatWasRemoved) {
  passThroughEachOther();
  join({0, 0});
  const CharacterId other = join({0.2f, 0}).id();
  step();
  const Body its = characters.get(other)->body();
  characters.remove(other);
  Stage::setPose(its, {9, 9}, 0);
  characters.add(its, def);
  step();
  EXPECT_EQ(count(EventKind::left), 0);
}

TEST_P(Meetings, OnlyAnOverlapOfMoreThanTheSkinPartsTwoAndNeverOnAHead) {
  for (const auto& [offset, parts] : {std::pair{b2Vec2{0.79f, 0}, false},
                                      {{0.77f, 0}, true},
                                      {{0.1f, 1.45f}, false},
                                      {{0.1f, 1.3f}, true},
                                      {{0.7f, 1.45f}, true}}) {
    Cast pair{variant};
    pair.def = def;
    const Character& first = pair.join({0, 0});
    const Character& second = pair.join(offset);
    pair.play(0.5f);
    EXPECT_NEAR(pair.feetOf(second).x - pair.feetOf(first).x, parts ? 0.8f : offset.x, flush / 2)
        << offset.x << ", " << offset.y;
  }
}

TEST_P(Meetings, APartingThatAWallStopsIsNoRecovery) {
  block({-2, -9}, {-0.4f, 9});
  const Character& pinned = join({0, 0});
  const Character& free = join({0.3f, 0});
  block({-2, -9}, {9, 0});
  step();
  EXPECT_TRUE(isNear(pinned.result().move.recovery, {0, 0}, 0));
  EXPECT_GT(mirrored(free.result().move.recovery).x, 0);
}

TEST_P(Meetings, OneThatWalksFasterThanItIsPushedMeetsThingsAtItsOwnSpeed) {
  Character& hero = join({0, 0});
  driveTrainAndWall({0, 0}, 0.03f);
  step();
  add(sensor(boxShape({0.45f, 0.2f}, {2, 1})));
  ask(hero, {0.1f, 0});
  step();
  EXPECT_NEAR((characters.events().end() - 1)->speed * dt, 0.1f, noDrift);
}

TEST_P(Meetings, TwoSolidOnesInsideEachOtherRaiseNoEnteredAndPartByTheThickerSkin) {
  const Character& first = join({0, 0});
  def.config.skinWidth = 0.05f;
  join({0.77f, 0});
  play(0.1f, [&] { ASSERT_TRUE(count(EventKind::entered) == 0 && isNear(movedBy(first), {0, 0}, 0)); });
}

TEST_P(Meetings, APartingPushesAheadOnlyThoseInLineWithIt) {
  join({0, 0});
  join({0.2f, 0});
  const Character& inLine = join({1.1f, 0});
  const Character& clear = join({-1.15f, 0});
  const Character& overhead = join({0.9f, 1.62f});
  play(1);
  EXPECT_GT(feetOf(inLine).x, 1.15f);
  EXPECT_TRUE(isNear(feetOf(overhead), {0.9f, 1.62f}, noDrift));
  EXPECT_GE(feetOf(clear).x, -1.25f);
}

TEST_P(Meetings, OneThatIsLiftedUnderASlantedRoofShovesItsNeighbourAside) {
  def.config.carriesRiders = true;
  floor();
  add({Form::polygon, {{-3.4f, 0.2f}, {2.6f, 6.2f}, {-3.4f, 6.2f}}});
  const std::vector<Character*> stack = joinPile({0, 0}, 1, 2);
  const Character& beside = join({0.8f, 2});
  step();
  ask(*stack[0], {0, 0.1f});
  step();
  EXPECT_TRUE(isNear(feetOf(*stack[1]), {0.1f, 1.7f}, flush));
  EXPECT_NEAR(feetOf(beside).x, 0.9f, flush);
}

TEST_P(Meetings, AWallPushesARowThroughOneThatItPassesThrough) {
  const std::vector<Character*> row = joinPile({0, 0}, 2);
  passThroughEachOther();
  def.config.passThroughMask = 1;
  const Character& ghost = join({1.6f, 0});
  driveTrainAndWall({0, 0}, 0.03f);
  step();
  EXPECT_TRUE(isNear(movedBy(*row[1]), {0.03f, 0}, noDrift) && isNear(movedBy(ghost), {0, 0}, 0));
}

TEST_P(Meetings, BrushingTheSideOfOneOnALiftAddsNothingToAJump) {
  passThroughEachOther();
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({0.1f, -1}, {2, 0}));
  join({0.8f, 0});
  step();
  setVelocity(lift, {0, 1});
  def.drive = Drive::buttons;
  Character& brushing = join({-0.02f, 0.5f});
  Character& alone = join({-9, 0.5f});
  for (Character* each : {&brushing, &alone}) each->motor().addVelocity(mirrored({0.05f / dt, 0}));
  step();
  ASSERT_EQ(brushing.touches().size(), 1u);
  for (Character* each : {&brushing, &alone}) each->motor().triggerJump();
  step();
  EXPECT_NEAR(movedBy(brushing).y, movedBy(alone).y, noDrift);
}

TEST_P(Meetings, ALoneOneThatStartsOnAHeadRisesWithTheLiftUnderThat) {
  stepping = Stepping::lone;
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  addWalker({0, 0});
  setVelocity(lift, {0, 3});
  play(0.2f);
  const Walker& rider = addWalker(feetOf(0) + b2Vec2{0, 1.6f});
  step();
  EXPECT_NEAR(mirrored(rider.result.displacement).y, 3 * dt, noDrift);
  EXPECT_TRUE(isNear(mirrored(rider.result.ground.velocity), {0, 3}, flush));
  EXPECT_EQ(rider.result.contacts.size(), 1u);
}

TEST_P(Meetings, ARiderDoesNotGoAlongWithItsCarriersWayOutOfAWall) {
  floor();
  const std::vector<Character*> stack = joinPile({0, 0}, 1, 2);
  step();
  block({-2, 0}, {-0.3f, 1});
  step();
  EXPECT_NEAR(feetOf(*stack[0]).x, 0.1f, flush);
  EXPECT_NEAR(feetOf(*stack[1]).x, 0, noDrift);
}

TEST_P(Meetings, OneThatIsShovedOffABrinkLeavesTheGroundInThatStep) {
  block({-9, -1}, {0.42f, 0});
  const std::vector<Character*> row = joinPile({0, 0}, 2);
  step();
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-1, 0}, {-0.4f, 1})), {0.1f / dt, 0});
  step();
  EXPECT_FALSE(row[1]->result().move.collisions.below);
}

}  // namespace
}  // namespace foothold::test
