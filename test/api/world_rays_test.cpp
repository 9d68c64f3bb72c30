// Counts the real calls to Box2D's ray cast. The linker sends them here, so this program has no other tests.
#include "support/cast.hpp"

namespace {

int worldRays = 0;

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names are the linker's
extern "C" {
#ifdef b2_polygonRadius
void __real__ZNK7b2World7RayCastEP17b2RayCastCallbackRK6b2Vec2S4_(const b2World*, b2RayCastCallback*,
                                                                  const b2Vec2&, const b2Vec2&);
void __wrap__ZNK7b2World7RayCastEP17b2RayCastCallbackRK6b2Vec2S4_(const b2World* world,
                                                                  b2RayCastCallback* callback,
                                                                  const b2Vec2& from, const b2Vec2& to) {
  ++worldRays;
  __real__ZNK7b2World7RayCastEP17b2RayCastCallbackRK6b2Vec2S4_(world, callback, from, to);
}
#else
b2TreeStats __real_b2World_CastRay(b2WorldId, b2Vec2, b2Vec2, b2QueryFilter, b2CastResultFcn*, void*);
b2TreeStats __wrap_b2World_CastRay(b2WorldId world, b2Vec2 from, b2Vec2 translation, b2QueryFilter filter,
                                   b2CastResultFcn* callback, void* context) {
  ++worldRays;
  return __real_b2World_CastRay(world, from, translation, filter, callback, context);
}
#endif
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace foothold::test {
namespace {

// A box in the air goes into the corner of a wall and a floor, so each pass has a fan that can hit something.
class WorldRays : public testing::Test, public Cast {
 protected:
  WorldRays() {
    block({-9, -1}, {9, 0});
    block({0.6f, -1}, {2, 9});
    def.drive = Drive::displacements;
    worldRays = 0;
  }

  const b2Vec2 start{0, 0.2f};
  const b2Vec2 downAndRight{0.3f, -0.3f};
};

TEST_F(WorldRays, ALoneMoveCastsBothFansUnlessItIsBatched) {
  spawn(start);
  move(downAndRight);
  EXPECT_EQ(worldRays, 4);
  config.rayCasting = RayCasting::batched;
  spawn(start);
  move(downAndRight);
  EXPECT_EQ(worldRays, 4);
}

TEST_F(WorldRays, SoDoesEachCharacterAloneOrAmongOthers) {
  join(start).move(downAndRight);
  step();
  EXPECT_EQ(worldRays, 4);

  characters.get(characters.ids()[0])->teleport(start + b2Vec2{0, 0.8f});
  characters.get(characters.ids()[0])->move(downAndRight);
  def.config.rayCasting = RayCasting::batched;
  join({-0.85f, 0});
  step();
  EXPECT_EQ(worldRays, 8);
}

}  // namespace
}  // namespace foothold::test
