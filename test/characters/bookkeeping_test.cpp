// What `Characters` keeps of each character between steps, and what it tells Box2D.
#include "characters/workspace.hpp"
#include "support/cast.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

class Bookkeeping : public testing::Test, public Cast {};

TEST_F(Bookkeeping, TheShapeTakesTheCategoryAndTheMaskOfTheSettingsAndFollowsAChange) {
  Character& hero = join({0, 0});
  for (const std::uint64_t bit : {4U, 8U}) {
    def.config.category = bit;
    def.config.collisionMask = 2 * bit;
    hero.controller().setConfig(def.config);
    step();
    const box2d::Filter filter = box2d::filterOf(solidShapeOf(hero.body()));
    EXPECT_TRUE(filter.category == bit && filter.mask == 2 * bit);
  }
}

TEST_F(Bookkeeping, MovesThatAddUpToTooLongAOneAreRefused) {
  Character& hero = join({0, 0});
  EXPECT_EQ(hero.move({1e4f, 0}), Status::ok);
  EXPECT_EQ(hero.move({1e4f, 0}), Status::moveTooLong);
  EXPECT_EQ(hero.move({-1e4f, 0}), Status::ok);
}

TEST_F(Bookkeeping, OneThatIsTooFarOutOrWhoseClassifyIsBadStandsStill) {
  def.config.halfExtents = {0.02f, 0.02f};
  const Character& far = join({6e4f, 0});
  def.config = config;
  join({0.8f, 0});
  Character& confused = join({0, 0});
  confused.options.classify = [](Shape /*shape*/, Surface usual) {
    usual.grip = -1;
    return usual;
  };
  step();
  EXPECT_EQ(far.result().move.status, Status::outOfRange);
  EXPECT_EQ(confused.result().move.status, Status::invalidSurface);
  EXPECT_TRUE(isNear(feetOf(confused), {0, 0}, 0));
}

TEST_F(Bookkeeping, ADisabledOneKeepsItsFacingAndItsBodyAndTouchesNothing) {
  floor();
  join({5, 0});
  Character& hero = join({0, 0});
  steer(hero, -1);
  step();
  hero.enabled = false;
  play(0.1f, [&] { ASSERT_TRUE(hero.touches().empty() && hero.events().empty()); });
  EXPECT_EQ(hero.result().facing, Side::left);
  Stage::setPose(hero.body(), {50, 0.8f}, 0);
  play(0.1f);
  hero.enabled = true;
  step();
  EXPECT_EQ(hero.result().move.status, Status::ok);
  EXPECT_LT(feetOf(hero).x, 50);
}

TEST_F(Bookkeeping, ACopyHasTheTouchesTheEventsAndWhatALoadLeft) {
  floor();
  Character& hero = join({0, 0});
  step();
  const Characters copy = characters;
  ASSERT_EQ(copy.get(hero.id())->touches().size(), 1U);
  EXPECT_EQ(copy.get(hero.id())->touches()[0].side, Side::below);
  EXPECT_EQ(copy.events().size(), 1U);
  const std::string saved = hero.save();
  hero.load(saved);
  EXPECT_TRUE(hero.touches().empty() && hero.events().empty());
  EXPECT_EQ(Characters{characters}.get(hero.id())->save(), saved);
}

TEST_F(Bookkeeping, ARollbackToBeforeARemovalStepsThatCharacterAgain) {
  join({0, 0});
  const CharacterId second = join({5, 0}).id();
  const Characters before = characters;
  characters.remove(second);
  step();
  characters = before;
  step();
  EXPECT_LT(feetOf(*characters.get(second)).y, 0);
}

TEST_F(Bookkeeping, ANewBodyMeetsItsSensorsAndItsGroundAfresh) {
  def.drive = Drive::displacements;
  floor();
  add(sensor(boxShape({-9, 0}, {9, 9})));
  Character& hero = join({0, 0});
  step();
  const Body old = hero.body();
  ASSERT_EQ(hero.setBody(addBody(BodyType::kinematic, {3, 0.81f})), Status::ok);
  step();
  EXPECT_EQ(count(EventKind::entered), 1);
  EXPECT_FALSE(hero.result().move.collisions.below);
  EXPECT_FALSE(characters.find(old));
}

TEST_F(Bookkeeping, AHitboxFindsOneWithNoShapeAsSoonAsItIsAddedTeleportedOrLoaded) {
  const Character& hero = join({0, 0});
  def.isSolid = false;
  Character& ghost = join({1, 0});
  const auto found = [&] { return hero.overlaps({{1, 0}, {1, 0.5f}}).all.size(); };
  EXPECT_EQ(found(), 1U);
  const std::string near = ghost.save();
  ghost.teleport({30, 0});
  EXPECT_EQ(found(), 0U);
  ghost.load(near);
  EXPECT_EQ(found(), 1U);
  ghost.teleport({30, 0});
  characters.step(0);
  ghost.teleport({1, 0.8f});
  EXPECT_EQ(found(), 1U);
}

TEST_F(Bookkeeping, AHitboxFindsWhatTheAttackerItselfWouldPassThrough) {
  def.config.group = -1;
  def.config.minBlockingMass = 50;
  const Character& hero = join({0, 0});
  ShapeDef shape = boxShape({1, 0.5f}, {1.2f, 0.7f});
  const Body light = addBlockBody(BodyType::dynamic, shape);
  setVelocity(light, {0, 9});
  shape.filter.group = -1;
  add(shape);
  shape.filter = {1, 2, 0};
  add(shape);
  EXPECT_EQ(hero.overlaps({{1, 0}}).all.size(), 3U);
}

TEST_F(Bookkeeping, ALoadTellsApartSensorsThatShareACentreOrOverlapAndKeepsTheSideThatMetThem) {
  def.drive = Drive::displacements;
  for (const float radius : {1.0f, 1.2f}) add(sensor({Form::circle, {{1.6f, 0.8f}}, radius}));
  for (const float width : {0.0f, 0.0f, 0.1f}) add(sensor(boxShape({0.6f, 0}, {2 + width, 1})));
  Character& hero = join({-0.5f, 0});
  hero.move({1, 0});
  step();
  ASSERT_EQ(count(EventKind::entered), 5);
  const std::string saved = hero.save();
  Cast fresh;
  Character& twin = fresh.join({0, 0});
  ASSERT_EQ(twin.load(saved), Status::ok);
  ASSERT_EQ(hero.load(twin.save()), Status::ok);
  hero.move({1.6f, 0});
  step();
  hero.load(hero.save());
  step();
  EXPECT_TRUE(characters.events().empty());
  for (const Touch& touch : hero.touches()) EXPECT_EQ(touch.side, Side::right);
}

TEST_F(Bookkeeping, ASaveHoldsTheBoundsOfWhatItTouchesWhicheverWasBuiltFirst) {
  std::array<std::string, 2> saves;
  for (const float first : {-1.0f, 1.0f}) {
    Cast scene;
    for (const float side : {first, -first}) {
      scene.add(sensor({Form::circle, {{side, 1}}, 0.75f}));
      scene.addBlockBody(BodyType::kinematic,
                         boxShape({side * 0.75f - 0.25f, 2}, {side * 0.75f + 0.25f, 2.5f}));
      scene.addBlockBody(BodyType::fixed,
                         boxShape({side * 0.75f - 0.25f, -1}, {side * 0.75f + 0.25f, -0.5f}));
    }
    scene.add(sensor(boxShape({0, 0}, {4, 1})));
    scene.def.drive = Drive::displacements;
    const Character& hero = scene.join({0, 0});
    scene.step();
    saves.at(first > 0 ? 1 : 0) = hero.save();
  }
  EXPECT_EQ(saves[0], saves[1]);
  for (const char* line :
       {"touch.0.centre = -1 1\n", "touch.0.halfExtents = 0.75 0.75\n", "touch.2.centre = 2 0.5\n",
        "touch.2.halfExtents = 2 0.5\n", "controller.bodies = 2\n", "body.0.position = -0.75 2.25\n"})
    EXPECT_NE(saves[0].find(line), std::string::npos) << line;
}

TEST_F(Bookkeeping, ASteadyCrowdOnSeveralFloorsKeepsItsListsAsShortAsItsLastStepNeeds) {
  for (int row = 0; row < 4; ++row) {
    const auto y = static_cast<float>(40 * row);
    block({-9, y - 1}, {9, y});
    for (Character* each : joinPile({0, y}, 3)) steer(*each, 0.1f);
  }
  play(0.2f);
  const detail::Store& store = detail::Store::of(characters);
  const detail::Workspace& work = *store.workspace;
  // Each touches its floor, and the two pairs on each floor touch each other.
  EXPECT_EQ(store.touches.size(), 4U * (3 + 4));
  EXPECT_EQ(store.visits.size(), store.touches.size());
  const detail::EventLists& lists = work.jobs[0].lists;
  EXPECT_TRUE(lists.touches.size() == store.touches.size() && lists.visits.size() == store.visits.size() &&
              lists.events.empty());
  // One query for each floor, which finds just that floor.
  EXPECT_EQ(work.clusters.size(), 4U);
  EXPECT_EQ(work.jobs[0].parts.size(), 4U);
  for (const detail::Member& member : store.members) {
    EXPECT_TRUE(member.reach > 0 && member.reach < 0.2);
    const b2Vec2 centre = detail::narrow(member.predictedBounds.centre());
    EXPECT_TRUE(isNear(centre, positionOf(member.attachment.body), 1e-4f));
    EXPECT_NEAR(member.predictedBounds.half().x, 0.4 + 0.2 + member.reach, 1e-6);
    EXPECT_TRUE(
        work.clusters[work.memberSteps[member.id.index].cluster].area.contains(detail::widen(centre)));
  }
}

TEST_F(Bookkeeping, EachIsAskedAboutItsFloorOnceAStepAndJobsShareThemEvenly) {
  block({-9, -1}, {99, 0});
  std::vector<int> questions(4);
  std::size_t job = 0;
  def.options.classify = [&](Shape /*shape*/, Surface usual) {
    ++questions.at(job);
    return usual;
  };
  def.drive = Drive::displacements;
  for (int i = 0; i < 32; ++i) join({2.5f * static_cast<float>(i), 0});
  step();
  questions.assign(4, 0);
  characters.step(dt, [&](int count, const std::function<void(int)>& run) {
    ASSERT_EQ(count, 4);
    for (job = 0; job < 4; ++job) run(static_cast<int>(job));
  });
  EXPECT_EQ(questions, std::vector<int>(4, 8));
}

TEST_F(Bookkeeping, APauseAfterALoadRepeatsNoEvent) {
  add(sensor(boxShape({-9, -9}, {9, 9})));
  Character& hero = join({0, 0});
  step();
  hero.load(hero.save());
  characters.step(0);
  step();
  EXPECT_TRUE(hero.events().empty());
}

TEST_F(Bookkeeping, ALoadKeepsTheSideThatMetASensorAndDropsTheLastResult) {
  def.drive = Drive::displacements;
  add(sensor(boxShape({0.5f, -9}, {9, 9})));
  Character& hero = join({0, 0});
  hero.move({0.2f, 0});
  step();
  hero.load(hero.save());
  EXPECT_NE(hero.save().find("touch.0.side = right"), std::string::npos);
  EXPECT_TRUE(isNear(hero.result().move.displacement, {0, 0}, 0) && hero.result().move.sensors.empty());
  step();
  EXPECT_EQ(hero.touches()[0].side, Side::right);
}

TEST_F(Bookkeeping, ASensorThatHadFlownOffByTheSaveIsLeftAfterTheLoad) {
  def.drive = Drive::displacements;
  Character& hero = join({0, 0});
  const Body spark = addBlockBody(BodyType::kinematic, sensor(boxShape({0.2f, 1}, {0.3f, 1.1f})));
  setVelocity(spark, {1.5f / dt, 0});
  step();
  ASSERT_EQ(count(EventKind::entered), 1);
  hero.load(hero.save());
  step();
  EXPECT_EQ(count(EventKind::left), 1);
}

TEST_F(Bookkeeping, ANewBodyAfterALoadMeetsItsSensorsAfresh) {
  add(sensor(boxShape({-9, -9}, {9, 9})));
  Character& hero = join({0, 0});
  step();
  hero.load(hero.save());
  hero.setBody(addBody(BodyType::kinematic, {0, 0.8f}));
  step();
  EXPECT_EQ(count(EventKind::entered), 1);
}

TEST_F(Bookkeeping, AFloorThatTheGameShiftsIsNotTouchedAnew) {
  def.drive = Drive::displacements;
  const Body slab = addBlockBody(BodyType::fixed, boxShape({-0.35f, -1}, {-0.3f, 0}));
  const Character& hero = join({0, 0});
  step();
  Stage::setPose(slab, positionOf(slab) + b2Vec2{0.1f, 0}, 0);
  step();
  EXPECT_TRUE(flagsOf(hero).below && hero.events().empty());
}

TEST_F(Bookkeeping, ALandingsEventHasTheMotorsSpeedByTheWorldsClock) {
  def.drive = Drive::displacements;
  join({0, 0});
  def.drive = Drive::buttons;
  Character& hero = join({0, 1.55f});
  hero.timeScale = 2;
  step();
  ASSERT_EQ(hero.events()[0].kind, EventKind::landed);
  EXPECT_EQ(hero.events()[0].speed, 2 * hero.result().events.landingSpeed);
}

TEST_F(Bookkeeping, ADisabledOneKeepsItsFilterUntilItIsBack) {
  Character& hero = join({0, 0});
  hero.enabled = false;
  def.config.category = 8;
  hero.controller().setConfig(def.config);
  step();
  EXPECT_EQ(box2d::filterOf(solidShapeOf(hero.body())).category, 1U);
  hero.enabled = true;
  step();
  EXPECT_EQ(box2d::filterOf(solidShapeOf(hero.body())).category, 8U);
}

TEST_F(Bookkeeping, TheBodyOfOneWithNoShapeIsKnownAsACharactersToo) {
  def.isSolid = false;
  EXPECT_TRUE(box2d::isCharacter(join({0, 0}).body()));
}

TEST_F(Bookkeeping, ABodyThatIsAddedAfterARollbackIsNotTakenForOneAddedBeforeIt) {
  const Characters before = characters;
  const CharacterId first = join({0, 0}).id();
  const Characters after = characters;
  destroy(characters.get(first)->body());
  characters = before;
  join({0, 0});
  characters = after;
  step();
  EXPECT_EQ(characters.get(first)->result().move.status, Status::missingBody);
}

TEST_F(Bookkeeping, ACopyThatIsAssignedTheOriginalGivesItsOwnNewBodiesOtherStamps) {
  if (!box2d::reusesHandles) GTEST_SKIP() << "Box2D 3 never reuses a handle";
  const Body first = join({0, 0}).body();
  Characters copy;
  copy = characters;
  const Body second = addBody(BodyType::kinematic, {5, 0});
  copy.add(second, def);
  EXPECT_NE(box2d::stampOf(solidShapeOf(first)), box2d::stampOf(solidShapeOf(second)));
}

TEST_F(Bookkeeping, AMoveThatANeighbourFoundLateMakesInvalidLeavesTheBodyStill) {
  Character& hero = join({0, 0});
  const Shape distant = solidShapeOf(join({3, 0}).body());
  hero.options.classify = [&](Shape shape, Surface usual) {
    usual.grip = same(shape, distant) ? -1 : 1;
    return usual;
  };
  hero.motor().launch({1.9f / dt, 0});
  step();
  EXPECT_EQ(hero.result().move.status, Status::invalidSurface);
  EXPECT_TRUE(isNear(feetOf(hero), {0, 0}, 0));
}

TEST_F(Bookkeeping, EachJobSeesItsOwnPartOfTheLevel) {
  for (int i = 0; i < 16; ++i) {
    const auto x = static_cast<float>(30 * i);
    block({x - 1, -1}, {x + 1, 0});
    join({x, 0});
  }
  characters.step(dt, [](int count, const std::function<void(int)>& run) {
    for (int job = 0; job < count; ++job) run(job);
  });
  for (const CharacterId id : characters.ids()) EXPECT_TRUE(flagsOf(*characters.get(id)).below) << id.index;
}

TEST_F(Bookkeeping, ASaveNamesThePlatformUnderfootAmongThoseNearAndKeepsThatThroughALoad) {
  block({5, -1}, {9, 0});
  addPlatform({-1, -1}, {1, 0});
  addPlatform({-1, 1}, {-0.5f, 1.2f});
  const Character& onTheLevel = join({7, 0});
  Character& hero = join({0, 0});
  step();
  EXPECT_NE(onTheLevel.save().find("groundBody = -1\n"), std::string::npos);
  const std::string saved = hero.save();
  EXPECT_NE(saved.find("bodies = 2\ncontroller.groundBody = 1\n"), std::string::npos);
  hero.load(saved);
  EXPECT_EQ(hero.save(), saved);
  const Controller2D& loaded = hero.controller();
  EXPECT_TRUE(same(detail::MemoryAccess::of(loaded).contacts.ground, Body{}));
  EXPECT_EQ(detail::MemoryAccess::sceneryOf(loaded).bodies.size(), 2U);
}

TEST_F(Bookkeeping, AStepThatTheLevelMakesInvalidLeavesNoSensor) {
  floor();
  add(sensor(boxShape({-9, 0}, {9, 9})));
  Character& hero = join({0, 0});
  step();
  hero.options.classify = [](Shape /*shape*/, Surface usual) {
    usual.grip = -1;
    return usual;
  };
  step();
  EXPECT_TRUE(hero.result().move.status == Status::invalidSurface && hero.events().empty() &&
              hero.touches().empty());
}

TEST_F(Bookkeeping, ABodyThatACharacterHasLeftCanBeTakenByAnother) {
  Character& hero = join({0, 0});
  const Body old = hero.body();
  hero.setBody(addBody(BodyType::kinematic, {5, 0}));
  const CharacterId heir = characters.add(old, def);
  step();
  EXPECT_TRUE(hero.result().move.status == Status::ok && characters.find(old) == heir);
}

TEST_F(Bookkeeping, ANewCharacterOnARecycledBodyDoesNotHideThatTheOldOneIsGone) {
  const Character& first = join({0, 0});
  destroy(first.body());
  const Character& second = join({0, 0});
  step();
  EXPECT_TRUE(first.result().move.status == Status::missingBody && second.result().move.status == Status::ok);
}

}  // namespace
}  // namespace foothold::test
