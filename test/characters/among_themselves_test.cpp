// How characters block, ride, push and part from each other.
#include <utility>

#include "support/cast.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_CAST_SUITE(AmongThemselves);

TEST_P(AmongThemselves, AWallPushesARowOfAnyLength) {
  floor();
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5})), {1, 0});
  const auto row = joinPile({0, 0}, 100);
  play(0.2f, [&] { ASSERT_EQ(count(EventKind::crushed), 0); });
  for (std::size_t i = 0; i < row.size(); ++i)
    EXPECT_TRUE(isNear(feetOf(*row[i]), {0.2f + 0.8f * static_cast<float>(i), 0}, flush)) << i;
}

TEST_P(AmongThemselves, AFastWallGathersUpThoseWhoStandApart) {
  floor();
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5})), {1.5f / dt, 0});
  std::vector<Character*> row;
  for (float x = 0; row.size() < 20; x += 1.9f) row.push_back(&join({x, 0}));
  for (int tick = 1; tick <= 20; ++tick) {
    step();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto place = static_cast<float>(i);
      ASSERT_NEAR(feetOf(*row[i]).x, std::max(1.9f * place, 1.5f * static_cast<float>(tick) + 0.8f * place),
                  flush)
          << i;
    }
  }
}

TEST_P(AmongThemselves, OnlyTheNearestOfABlockedRowIsCrushed) {
  floor();
  block({3.7f, 0}, {5, 5});
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5})), {1, 0});
  const auto row = joinPile({0, 0}, 5);
  long crushes = 0;
  play(0.4f, [&] { crushes += count(EventKind::crushed); });
  EXPECT_EQ(crushes, 1);
  EXPECT_EQ(row[0]->result().move.condition, Condition::crushed);
  EXPECT_NEAR(feetOf(*row[0]).x, 0.1f, flush);
}

TEST_P(AmongThemselves, ALiftCarriesAPileInAnyDirection) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  const auto pile = joinPile({0, 0}, 8, 5);
  step();
  for (const b2Vec2 velocity : Points{{0, 2}, {3, 2}, {-3, -4}, {2, -1}, {-5, 0}}) {
    const b2Vec2 before = placeOf(lift);
    Points places;
    for (const Character* each : pile) places.push_back(feetOf(*each));
    setVelocity(lift, velocity);
    play(0.1f, [&] { ASSERT_EQ(count(EventKind::crushed), 0); });
    for (std::size_t i = 0; i < pile.size(); ++i) {
      ASSERT_TRUE(isNear(feetOf(*pile[i]), places[i] + (placeOf(lift) - before), flush)) << i;
      ASSERT_TRUE(pile[i]->result().move.collisions.below) << i;
    }
  }
}

TEST_P(AmongThemselves, APushReachesOneWhoseMaskLeavesTheWallOut) {
  floor();
  ShapeDef face = boxShape({-2, 0}, {-0.4f, 5});
  face.filter.category = 16;
  setVelocity(addBlockBody(BodyType::kinematic, face), {1, 0});
  const Character& first = join({0, 0});
  def.config.collisionMask = 1;
  const Character& second = join({0.8f, 0});
  play(1, [&] { ASSERT_EQ(count(EventKind::crushed), 0); });
  EXPECT_TRUE(isNear(feetOf(first), {1, 0}, flush) && isNear(feetOf(second), {1.8f, 0}, flush));
}

TEST_P(AmongThemselves, ARideIntoATooSteepFaceDoesNotClimbIt) {
  def.config.maxClimbAngle = degrees(45);
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-20, -1}, {20, 0})), {6, 0});
  add({Form::polygon, {{1, 0}, {3, 0}, {3, 4}}});
  const Character& rider = join({0, 0});
  play(1, [&] {
    ASSERT_TRUE(rider.result().move.collisions.below);
    ASSERT_NEAR(feetOf(rider).y, 0, flush);
  });
  EXPECT_NEAR(feetOf(rider).x, 0.6f, flush);
}

TEST_P(AmongThemselves, ARiderStaysOnAHeadThatFalls) {
  const Body deck = addBlockBody(BodyType::fixed, boxShape({-9, -1}, {9, 0}));
  const auto stack = joinPile({0, 0}, 1, 3);
  play(0.1f);
  destroy(deck);
  play(1, [&] { ASSERT_TRUE(isNear(feetOf(*stack[2]) - feetOf(*stack[0]), {0, 3.2f}, flush)); });
  EXPECT_LT(feetOf(*stack[0]).y, -10);
}

TEST_P(AmongThemselves, ARiderIsTakenUpAHillAndOverItsCrest) {
  const float rise = 4 * tanOf(17);
  ground({{-9, 0}, {1, 0}, {5, rise}, {9, 0}, {30, 0}});
  const auto stack = joinPile({0, 0}, 1, 2);
  steer(*stack[0], 1);
  play(2, [&] { ASSERT_TRUE(isNear(feetOf(*stack[1]) - feetOf(*stack[0]), {0, 1.6f}, flush)); });
  EXPECT_GT(feetOf(*stack[0]).x, 13);
}

TEST_P(AmongThemselves, ALandingOnARisingHeadIsTheSameInEitherOrder) {
  floor();
  for (const bool lifts : {false, true}) {
    def.config.carriesRiders = lifts;
    for (int drop = 0; drop < 6; ++drop) {
      const b2Vec2 above{0.1f, 2.5f + 0.13f * static_cast<float>(drop)};
      Character& jumper = join({0, 0});
      const Character& faller = join(above);
      const Character& otherFaller = join(above + b2Vec2{8, 0});
      Character& otherJumper = join({8, 0});
      step();
      jumper.input.jump = otherJumper.input.jump = true;
      float highest = 0;
      play(0.5f, [&] {
        ASSERT_GT(feetOf(faller).y - feetOf(jumper).y, 1.6f - flush);
        ASSERT_NEAR(feetOf(faller).y, feetOf(otherFaller).y, 1e-4f);
        highest = std::max(highest, feetOf(jumper).y);
      });
      EXPECT_EQ(highest > 2.39f, lifts) << highest;
      for (const Character* each :
           {&std::as_const(jumper), &faller, &otherFaller, &std::as_const(otherJumper)})
        destroy(each->body());
      characters = Characters{};
    }
  }
}

TEST_P(AmongThemselves, TwoThatMeetHeadOnShareTheGapByTheirSpeeds) {
  floor();
  def.drive = Drive::displacements;
  Character& left = join({0, 0});
  Character& right = join({1.1f, 0});
  left.move(mirrored({0.4f, 0}));
  right.move(mirrored({-0.2f, 0}));
  step();
  EXPECT_TRUE(isNear(feetOf(left), {0.2f, 0}, noDrift) && isNear(feetOf(right), {1, 0}, noDrift));
  EXPECT_EQ(count(EventKind::touched), 4) << "each touches the floor and the other";
}

TEST_P(AmongThemselves, ARowRunsAsOne) {
  floor();
  const auto row = joinPile({0, 0}, 6);
  const Character& loner = join({50, 0});
  for (const float run : {1.0f, -1.0f}) {
    for (const CharacterId id : characters.ids()) steer(*characters.get(id), run);
    play(0.5f);
    for (std::size_t i = 0; i < row.size(); ++i)
      EXPECT_NEAR(feetOf(*row[i]).x - 0.8f * static_cast<float>(i), feetOf(loner).x - 50, flush);
  }
}

TEST_P(AmongThemselves, ThoseThatStartInsideEachOtherPartSmoothly) {
  floor();
  for (const auto& [number, spacing] : {std::pair{2, 0.1f}, {10, 0.0f}}) {
    const float start = 10 * static_cast<float>(number);
    std::vector<Character*> all;
    all.reserve(static_cast<std::size_t>(number));
    for (int i = 0; i < number; ++i) all.push_back(&join({start + spacing * static_cast<float>(i), 0}));
    float lastSpeed = 0;
    play(2, [&] {
      const float speed = lengthOf(all[0]->result().move.displacement) / dt;
      ASSERT_LT(speed, runSpeed * 0.6f);
      ASSERT_LT(std::abs(speed - std::exchange(lastSpeed, speed)), 1);
    });
    std::vector<float> places;
    places.reserve(all.size());
    for (const Character* each : all) places.push_back(feetOf(*each).x);
    std::sort(places.begin(), places.end());
    for (std::size_t i = 1; i < places.size(); ++i) EXPECT_NEAR(places[i] - places[i - 1], 0.8f, flush);
    EXPECT_NEAR(places.front() + places.back(), 2 * start + spacing, 0.01f);
  }
}

TEST_P(AmongThemselves, TwoInsideEachOtherBesideAWallPartAwayFromIt) {
  floor();
  block({-2, 0}, {-0.4f, 5});
  const Character& inner = join({0, 0});
  const Character& outer = join({0.1f, 0});
  play(2);
  EXPECT_TRUE(isNear(feetOf(inner), {0, 0}, flush) && isNear(feetOf(outer), {0.8f, 0}, flush));
}

TEST_P(AmongThemselves, TopDownCharactersPartByTheShorterWay) {
  def.config.mode = Mode::topDown;
  const Character& lower = join({0, 0});
  const Character& upper = join({0.1f, 1.2f});
  play(1);
  EXPECT_TRUE(isNear(feetOf(lower), {0, -0.2f}, flush) && isNear(feetOf(upper), {0.1f, 1.4f}, flush));
}

TEST_P(AmongThemselves, ACrouchAndAStandInAPushedRowWaitForNobody) {
  floor();
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-3, 1.2f}, {-0.4f, 2})), {6, 0});
  const auto row = joinPile({0, 0}, 3);
  step();
  row[1]->input.down = true;
  step();
  EXPECT_EQ(row[1]->result().state, MotorState::crouching);
  row[1]->input.down = false;
  step();
  EXPECT_EQ(row[1]->result().state, MotorState::idle);
  EXPECT_NEAR(feetOf(*row[2]).x, 1.6f + 18 * dt, flush);
}

TEST_P(AmongThemselves, DampingDoesNotDecideWhoIsACharacter) {
  floor();
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({-2, 0}, {-0.4f, 5}));
  detail::box2d::setLinearDamping(wall, -0.0f);
  setVelocity(wall, {1, 0});
  const auto row = joinPile({0, 0}, 3);
  steer(*row[2], -1);
  for (int i = 0; i < variant.rate; ++i) {
    for (const Character* each : row) detail::box2d::setLinearDamping(each->body(), 0);
    step();
    ASSERT_EQ(count(EventKind::crushed), 0);
  }
  EXPECT_NEAR(feetOf(*row[2]).x, 2.6f, flush);
}

TEST_P(AmongThemselves, ALoneCharacterBlocksAMemberAndNeverShovesIt) {
  floor();
  const Character& member = join({2, 0});
  stand({0, 0});
  beforeStep = [&] { ASSERT_EQ(characters.step(dt), Status::ok); };
  mayOverlap = true;
  run(1, runSpeed);
  EXPECT_TRUE(isNear(feetOf(member), {2, 0}, noDrift) && isNear(feet(), {1.2f, 0}, flush));
}

TEST_P(AmongThemselves, ARiderIsNotBouncedByAWalkThatAnotherRiderStops) {
  ground({{-8, -2}, {8, 2}});
  Character& bearer = join({0, 0.1f});
  const Character& unhindered = join({-0.45f, 1.7f});
  join({0.45f, 1.7f});
  block({0.3f, 3.3f}, {3, 4});
  steer(bearer, 1);
  play(0.5f, [&] {
    ASSERT_NEAR(feetOf(unhindered).y, feetOf(bearer).y + 1.6f, noDrift);
    ASSERT_TRUE(unhindered.result().move.collisions.below);
  });
}

TEST_P(AmongThemselves, AOneWayCharacterIsWalkedThroughAndStoodOn) {
  floor();
  def.config.category = oneWayBit;
  def.config.collisionMask = ~std::uint64_t{0};
  def.config.oneWayMask = 16;
  const Character& mushroom = join({2, 0});
  def.config = config;
  def.config.category = 16;
  Character& hero = join({0, 0});
  steer(hero, 0.5f);
  play(1.2f);
  EXPECT_TRUE(feetOf(hero).x > 4 && isNear(feetOf(mushroom), {2, 0}, noDrift));
  ASSERT_EQ(hero.teleport(mirrored({2, 4})), Status::ok);
  steer(hero, 0);
  play(1);
  EXPECT_TRUE(isNear(feetOf(hero), {2, 1.6f}, flush));
}

TEST_P(AmongThemselves, TwoInsideEachOtherPartOnlyIfEachBlocksTheOther) {
  floor();
  for (const SurfaceKind kind : {SurfaceKind::character, SurfaceKind::ignored, SurfaceKind::trigger}) {
    const float x = 10 * static_cast<float>(kind);
    Character& first = join({x, 0});
    const Character& second = join({x + 0.2f, 0});
    first.options.classify = [kind](Shape /*shape*/, Surface usual) {
      return usual.kind == SurfaceKind::character ? Surface{kind} : usual;
    };
    play(1);
    EXPECT_NEAR(feetOf(second).x - feetOf(first).x, kind == SurfaceKind::character ? 0.8f : 0.2f, flush);
  }
}

TEST_P(AmongThemselves, APartingGathersSpeedGentlyAndIsReportedAsRecovery) {
  floor();
  join({0, 0});
  const Character& right = join({0.02f, 0});
  // Sixteen box widths a second, each second.
  for (int tick = 1; tick <= 3; ++tick) {
    step();
    const b2Vec2 expected{16 * 0.8f * static_cast<float>(tick) * dt * dt, 0};
    EXPECT_TRUE(isNear(mirrored(right.result().move.recovery), expected, noDrift));
    EXPECT_TRUE(isNear(mirrored(right.result().move.displacement), expected, noDrift));
  }
}

}  // namespace
}  // namespace foothold::test
