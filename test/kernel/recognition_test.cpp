// Telling whether a body or a shape is the one that the last move saw.
#include "controller/recognise.hpp"
#include "controller/shape.hpp"
#include "controller/visits.hpp"
#include "kernel/bench.hpp"

namespace foothold::test {
namespace {

using detail::MemoryAccess;
using detail::SeenBody;
using detail::Visit;

class Recognition : public Bench {
 protected:
  /// Saves and loads the character, makes a change, and has it look for its bodies again.
  static Controller2D& reload(Character& hero, const std::function<void()>& change = {}) {
    hero.load(hero.save());
    if (change) change();
    recogniseBodies(hero.controller(), detail::ControllerCall::siteOf(hero.controller(), hero.body(), 0.1f),
                    {});
    return hero.controller();
  }
};

TEST_F(Recognition, ALoadFindsItsPlatformAmongOthersWithTheSameOriginByItsAngle) {
  std::vector<Body> spokes;
  for (const float angle : {0.3f, 0.0f, -0.3f}) {
    spokes.push_back(addBody(BodyType::kinematic, {0, -0.5f}, angle));
    add(spokes.back(), boxShape({-0.2f, -0.1f}, {0.2f, angle == 0 ? 0.5f : 0.1f}));
  }
  Character& hero = join({0, 0});
  step();
  Controller2D& loaded = reload(hero);
  EXPECT_TRUE(same(MemoryAccess::of(loaded).contacts.ground, spokes[1]));
  EXPECT_FALSE(MemoryAccess::of(loaded).wasLoaded);
  for (const SeenBody& seen : MemoryAccess::sceneryOf(loaded).bodies)
    EXPECT_EQ(box2d::poseOf(seen.body).rotation.sine, seen.axis.y);
}

TEST_F(Recognition, ButNotOneThatHasBeenMovedByMoreThanTheBoxsLength) {
  const Body deck = addPlatform({-9, -1}, {9, 0});
  Character& hero = join({0, 0});
  for (const float shift : {1.39f, 1.41f}) {
    step();
    Controller2D& loaded = reload(hero, [&] {
      Stage::setPose(deck, positionOf(deck) + b2Vec2{shift, 0}, 0);
    });
    EXPECT_EQ(same(MemoryAccess::of(loaded).contacts.ground, deck), shift < 1.4f);
    hero.teleport({0, 0.7f});
  }
}

TEST_F(Recognition, NorACrateThatIsMoreThanHalfABoxBelow) {
  const Body crate = addCrate({-2, -1}, {2, 0}, 5000);
  Character& hero = join({0, 0.03f});
  play(0.2f);
  for (const float drop : {0.6f, 0.8f}) {
    const b2Vec2 place = positionOf(hero.body()) - b2Vec2{0, 0.7f + drop + 0.5f};
    Controller2D& loaded = reload(hero, [&] { Stage::setPose(crate, place, 0); });
    EXPECT_EQ(same(MemoryAccess::of(loaded).contacts.ground, crate), drop < 0.7f);
  }
}

TEST_F(Recognition, AShiftOfTheOriginIsTakenOutOfAPlatformsMoveButATeleportOfTheCharacterIsNot) {
  const Body deck = addPlatform({-1, -1}, {1, 1});
  detail::SeenBodies seen;
  seen.add(SeenBody{deck, {}, 0, SeenBody::Kind::kinematic, 0, {0, 0}, {1, 0}});
  detail::notePart(seen[0], {solidShapeOf(deck), 0});
  const auto lastPlace = [&](double ownShift, double now) {
    return detail::LastPoses{&seen, {ownShift, 0}, dt}.find(deck, {{now, 0}, {1, 0}}, {now, 1}, {0.4, 0.8});
  };
  EXPECT_EQ(lastPlace(100, 100.1).value().position.x, 100);
  EXPECT_EQ(lastPlace(0.3, 0.1).value().position.x, 0);
  const Body twin = addPlatform({-1, -1}, {1, 1});
  seen[0].shape = solidShapeOf(twin);
  destroy(twin);
  EXPECT_FALSE(lastPlace(0, 0.1)) << "the shape that it had is gone";
}

TEST(Visits, AShapeMayLagByTheCharactersStridesOnlyAcrossAShiftOfTheOrigin) {
  Visit earlier{};
  earlier.size = 0.1f;
  earlier.characterTravel = 0.2f;
  const auto isSameAfter = [&](float originShift, float lag) {
    Visit now = earlier;
    now.place = {originShift + lag, 0};
    now.placeFromCharacter = {lag, 0};
    return detail::findEarlier({&earlier, 1}, now) != nullptr;
  };
  EXPECT_TRUE(isSameAfter(1, 0.44f));
  EXPECT_FALSE(isSameAfter(1, 0.46f) || isSameAfter(0, 0.44f));
}

TEST_F(Recognition, AShapeAtAReusedAddressMustBeOfTheSameKindAndInItsPlaceOrATwin) {
  if (!box2d::reusesHandles) GTEST_SKIP() << "Box2D 3 never reuses a handle";
  const detail::Visitor visitor{stage.world(), {0, 0}, {0, 0}};
  const Visit visit = detail::visitTo(add(sensor(boxShape({-1, -1}, {1, 1}))), visitor);
  ASSERT_TRUE(stillExists(visit, visitor));
  Visit solid = visit;
  solid.isSensor = false;
  Visit larger = visit;
  larger.size *= 2;
  larger.place = larger.placeFromCharacter = {0.9f, 0};
  for (const Visit& other : {solid, larger}) EXPECT_FALSE(stillExists(other, visitor));
}

TEST_F(Recognition, ATriangleOnThreeOfTheBoxsCornersIsNoFit) {
  spawn({0, -0.8f});
  const Shape triangle = add(body, {Form::polygon, {{-0.4f, -0.8f}, {0.4f, -0.8f}, {0.4f, 0.8f}}});
  EXPECT_TRUE(detail::needsRefit(triangle, controller));
}

}  // namespace
}  // namespace foothold::test
