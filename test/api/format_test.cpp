// The public types in words.
#include <set>

#include "support/scene.hpp"

namespace foothold::test {
namespace {

TEST(Format, ShowsThePublicTypes) {
  Scene scene;
  scene.floor();
  scene.block({0.9f, 0}, {2, 2});
  scene.spawn({0, 0});
  scene.move({1, 0});
  EXPECT_EQ(fmt::format("{}", scene.result.collisions), "below, right");
  EXPECT_EQ(fmt::format("{}", scene.result.contacts[0]), "right at (0.9, 0.8), normal (-1, 0)");
  EXPECT_EQ(fmt::format("{}", MoveResult{}), "moved (0, 0); touching none; free");
  EXPECT_EQ(fmt::format("{:>9}|{}", Mode::topDown, Status::noRoom), "  topDown|there is no room for the box");
  EXPECT_EQ(fmt::format("{}", MotorInput{-1, true}), "run -1, jump");
  EXPECT_EQ(fmt::format("{}", Config{}).rfind("halfExtents (0.4, 0.7), offset (0, 0), skinWidth 0.015,", 0),
            0U);
}

// These must stay usable in constant expressions, so they cannot hold Box2D 2.4's b2Vec2.
static_assert(Surface{}.speed == 0 && MotorConfig{}.canJump && !MotorEvents{}.landed &&
              !CollisionInfo{}.below);

TEST(Statuses, EachHasWordsOfItsOwn) {
  std::set<std::string> seen{describe(static_cast<Status>(-1))};
  for (int status = 0; status <= static_cast<int>(Status::damagedText); ++status)
    EXPECT_TRUE(seen.insert(describe(static_cast<Status>(status))).second) << status;
}

TEST(Format, ShowsWhatAQueryOrAnEventHolds) {
  const auto textOf = [](const auto& value) { return fmt::format("{}", value); };
  Scene scene;
  const Contact contact{scene.floor(), {1, 2}, {0, 1}};
  EXPECT_EQ(textOf(Ray{{1, 2}, {3, 4}, true, {2, 3}}), "(1, 2) to (3, 4): hit at (2, 3)");
  EXPECT_EQ(textOf(Ray{}), "(0, 0) to (0, 0): no hit");
  EXPECT_EQ(textOf(Ground{{}, contact.shape, {1, 2}, {0, 1}, {3, 0}}),
            "at (1, 2), normal (0, 1), velocity (3, 0)");
  EXPECT_EQ(textOf(Probe{Status::ok, true, 5, contact}), "5 away, below at (1, 2), normal (0, 1)");
  EXPECT_EQ(textOf(Extent{Status::ok, true, {1, 2}, {3, 4}}), "from (1, 2) to (3, 4)");
  EXPECT_EQ(fmt::format("{}, {}, {}", Ground{}, Probe{}, Extent{}), "none, nothing, nothing");
  EXPECT_EQ(textOf(Touch{{}, Side::left, {1, 2}, {}, 3, true}), "left at (1, 2), closing at 3, began");
  EXPECT_EQ(textOf(Event{EventKind::touched, {1, 1}, {}, {2, 2}, Side::above, {1, 2}}),
            "character 1 touched character 2, above at (1, 2)");
  EXPECT_EQ(textOf(Event{EventKind::left, {1, 1}, {}, {}}), "character 1 left");
  EXPECT_EQ(textOf(SensorEvents{}), "entered 0, exited 0");
  MoveResult move;
  SensorEvents events;
  Probe probe;
  Extent extent;
  move.status = events.status = probe.status = extent.status = Status::noRoom;
  for (const std::string& text : {textOf(move), textOf(events), textOf(probe), textOf(extent)})
    EXPECT_EQ(text, "refused: there is no room for the box");
  EXPECT_EQ(textOf(static_cast<Mode>(3)), "invalid");
}

TEST(Format, ShowsOnlyWhatIsSetOfInputsFlagsAndEvents) {
  MotorInput input{0, false, true, true, 0.5f, {0, 2}, Vector{1, 0}, Rope{{3, 4}, 5}, 2};
  input.extra[1] = input.extra[4] = true;
  EXPECT_EQ(fmt::format("{}", input),
            "down, dash, climb 0.5, wind (0, 2), velocity (1, 0), rope 5 long from (3, 4), gravity times 2, "
            "extra 1 4");
  CollisionInfo flags;
  flags.slopeAngle = degrees(30);
  EXPECT_EQ(fmt::format("{}", flags), "slope 30.0 deg");
  MotorResult result;
  EXPECT_EQ(fmt::format("{}", result), "idle, facing right; events none; moved (0, 0); touching none; free");
  result.state = MotorState::custom;
  result.animation = "gliding";
  result.events.jumped = Jump::wall;
  result.events.custom = {"opened", "whistled"};
  EXPECT_EQ(fmt::format("{}", result).rfind("gliding, facing right; events wall jump, opened, whistled;", 0),
            0U);
}

}  // namespace
}  // namespace foothold::test
