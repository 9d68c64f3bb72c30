// How much work a step of `Characters` does, counted and not timed.
#include "characters/workspace.hpp"
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class StepWork : public testing::Test, public Yard {
 protected:
  StepWork() {
    def.drive = Drive::displacements;
    def.config = config;
  }

  /// From now on, each question that the character's `classify` is asked is counted.
  const int& questionsOf(Character& character) {
    int& questions = counts_.emplace_back();
    character.options.classify = [&questions](Shape /*shape*/, Surface usual) {
      ++questions;
      return usual;
    };
    return questions;
  }

  detail::Workspace& work() const { return *detail::Store::of(characters).workspace; }
  const detail::Member& memberOf(const Character& character) const {
    return detail::Store::of(characters).members[character.id().index];
  }
  const detail::MemberStep& stepOf(const Character& character) const {
    return work().memberSteps[character.id().index];
  }

 private:
  std::deque<int> counts_;
};

TEST_F(StepWork, WithNoCrateNearASteadyStepLeavesTheCommitOnlyAVelocityToSet) {
  addPlatform({-9, -1}, {9, 0}, {0.01f, 0});
  join({0, 0});
  join({2, 0}).enabled = false;
  join({4, 0}).timeScale = -1;
  def.isSolid = false;
  join({6, 0});
  play(2 * dt);
  for (const detail::MemberStep& each : work().memberSteps)
    EXPECT_FALSE(each.needsFilter || each.needsShape || each.isNearCrates || each.pushesBodies);
  for (const detail::QueryCluster& cluster : work().clusters) EXPECT_FALSE(cluster.hasLooseBodies);
  EXPECT_EQ(work().jobs[0].parts.size(), work().clusters.size()) << "the platform, once for each";
}

TEST_F(StepWork, OnlyOneThatTookPartHasMovedAndOnlyButtonsAloneCountAsTheMotors) {
  Character& idle = join({0, 0});
  idle.enabled = false;
  const Character& moved = join({5, 0});
  def.drive = Drive::buttons;
  const Character& steered = join({10, 0});
  Character& both = join({15, 0});
  ask(both, {1, 0});
  step();
  EXPECT_TRUE(!stepOf(idle).hasMoved && !stepOf(idle).isByMotorAlone && stepOf(moved).hasMoved);
  EXPECT_TRUE(stepOf(steered).isByMotorAlone && !stepOf(moved).isByMotorAlone &&
              !stepOf(both).isByMotorAlone);
}

TEST_F(StepWork, ALongMoveThatWasAskedForIsMadeOnceAndRemembersHowFarItLooked) {
  Character& mover = join({0, 0});
  join({1.6f, 0});
  const int& questions = questionsOf(mover);
  ask(mover, {0.6f, 0});
  step();
  EXPECT_EQ(questions, 1);
  EXPECT_NEAR(memberOf(mover).reach, 0.6, 0.1);
  EXPECT_TRUE(work().jobs[0].lists.touches.empty());
}

TEST_F(StepWork, OnlyAnIslandThatGainsANeighbourIsSteppedAgain) {
  block({20, -1}, {30, 0});
  Character& far = join({25, 0});
  def.drive = Drive::buttons;
  join({0, 0}).motor().launch({1.9f / dt, 0});
  join({2.5f, 0});
  const int& questions = questionsOf(far);
  step();
  EXPECT_EQ(questions, 1);
}

TEST_F(StepWork, ClustersAreEightBoxesWideFromTheFirstStepInWhateverOrderTheyJoined) {
  for (int i = 0; i < 20; ++i) join({2.0f * static_cast<float>(i * 7 % 20), 0});
  step();
  // The fat bounds are 1.2 m wide, so 9.6 m hold five.
  EXPECT_EQ(work().clusters.size(), 4U);
}

TEST_F(StepWork, AHordeOfOneNegativeGroupIsSkippedInOneGo) {
  def.config.group = -1;
  for (int i = 0; i < 9; ++i) join({0.1f * static_cast<float>(i), 0});
  def.config.group = 0;
  join({0.95f, 0});
  step();
  EXPECT_EQ(work().islands.order().front().pastGroup, 9U);
}

TEST_F(StepWork, ADisabledOneIsParkedWhereItIsAndNotLookedForOrWrittenTo) {
  Character& hero = join({30, 0});
  step();
  EXPECT_FALSE(memberOf(hero).isParked);
  hero.enabled = false;
  step();
  ASSERT_TRUE(memberOf(hero).isParked);
  destroy(hero.body());
  step();
  EXPECT_EQ(stepOf(hero).presence, detail::Presence::missing);
  EXPECT_FALSE(memberOf(hero).attachment.isLost);
  EXPECT_TRUE(memberOf(hero).predictedBounds.contains(detail::Vec{30, 0.8}));
}

TEST_F(StepWork, AParkedOneThatGetsANewBodyOrALoadIsStoppedAgain) {
  Character& hero = join({0, 0});
  hero.enabled = false;
  step();
  hero.load(hero.save());
  EXPECT_FALSE(memberOf(hero).isParked);
  step();
  hero.setBody(addBody(BodyType::kinematic, {50, 0}));
  EXPECT_FALSE(memberOf(hero).isParked);
}

TEST_F(StepWork, KicksAreKeptOnlyForTheirStep) {
  setGravity(0);
  Character& hero = join({0, 0});
  const Body pebble = addCrate({0.45f, 0.5f}, {0.55f, 0.6f}, 1);
  ask(hero, {0.1f, 0});
  step();
  ASSERT_EQ(stepOf(hero).kicks.count, 1U);
  destroy(pebble);
  step();
  EXPECT_TRUE(work().jobs[0].kicks.empty());
}

TEST_F(StepWork, OneAmongManyShapesAsksAboutEachOnceFromItsSecondStep) {
  join({0, 0});
  Character& second = join({0.85f, 0});
  tiles({0.45f, -0.2f}, 4, 1, 0.2f);
  const int& questions = questionsOf(second);
  step();
  EXPECT_EQ(questions, 4 + 1);
  tiles({0.45f, 1.61f}, 4, 1, 0.2f);
  step();
  const int before = questions;
  step();
  EXPECT_EQ(questions - before, 8 + 1);
}

TEST_F(StepWork, ASensorThatTheMoveListedIsNotLookedForAgain) {
  def.config.stepHeight = 0.1f;
  floor();
  add(sensor(boxShape({-3, -3}, {3, 1})));
  const int& questions = questionsOf(join({0, 0}));
  step();
  EXPECT_EQ(questions, 1);
}

TEST_F(StepWork, ARiderLooksOnceMoreWhenItsCarrierSetsOffAndThenAllowsForIt) {
  block({-9, 3.22f}, {9, 4});
  Character& carrier = join({0, 0});
  Character& rider = join({0, 1.6f});
  step();
  const int& questions = questionsOf(rider);
  for (const int looks : {2, 1}) {
    const int before = questions;
    ask(carrier, {0.15f, 0});
    step();
    EXPECT_EQ(questions - before, 1 + looks) << "its neighbour, and the roof at each look";
  }
}

TEST_F(StepWork, TheStepAfterALoadOnAPlatformLooksForItOnce) {
  addPlatform({-9, -1}, {9, 0});
  Character& hero = join({0, 0});
  step();
  hero.load(hero.save());
  const int& questions = questionsOf(hero);
  step();
  EXPECT_EQ(questions, 1);
}

TEST_F(StepWork, ALoneControllersBodyCountsAsLoose) {
  stepping = Stepping::lone;
  addWalker({0.9f, 0});
  join({0, 0});
  step();
  EXPECT_TRUE(work().clusters[0].hasLooseBodies);
}

TEST_F(StepWork, TheFatBoundsTakeInAMoveThatWasAskedFor) {
  Character& hero = join({0, 0});
  ask(hero, {0.1f, 0});
  step();
  EXPECT_NEAR(stepOf(hero).fatBounds.half().x, 0.4 + 0.1 + 0.2, 1e-6);
}

}  // namespace
}  // namespace foothold::test
