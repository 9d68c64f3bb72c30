// One-way platforms for crates and loot, from the game's own `PreSolve`.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

#ifdef b2_polygonRadius
class OneWayListener : public b2ContactListener {
 public:
  explicit OneWayListener(Yard& yard) : def_(yard.def) { yard.stage.world()->SetContactListener(this); }
  static void watch(Body /*body*/) {}

  void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
    if (!keepsContact(contact, def_.config, def_.options)) contact->SetEnabled(false);
  }

 private:
  const CharacterDef& def_;
};
#else
class OneWayListener {
 public:
  explicit OneWayListener(Yard& yard) {
#ifdef FOOTHOLD_BOX2D_3_2
    b2World_SetPreSolveCallback(yard.stage.world(), preSolve, preContinuous, &yard.def);
#else
    b2World_SetPreSolveCallback(yard.stage.world(), preSolve, &yard.def);
#endif
  }
  static void watch(Body body) {
    box2d::forEachSolidShape(body, [](Shape shape) { b2Shape_EnablePreSolveEvents(shape, true); });
  }

 private:
  static bool isKept(Shape a, Shape b, const b2Manifold* manifold, void* context) {
    const auto& def = *static_cast<const CharacterDef*>(context);
    return keepsContact(a, b, manifold, def.config, def.options);
  }

#ifdef FOOTHOLD_BOX2D_3_2
  static void preSolve(Shape a, Shape b, b2Manifold* manifold, void* context) {
    if (!isKept(a, b, manifold, context)) manifold->pointCount = 0;
  }

  static bool preContinuous(Shape a, Shape b, b2Vec2 point, b2Vec2 normal, void* context) {
    const auto& def = *static_cast<const CharacterDef*>(context);
    return keepsContact(a, b, point, normal, def.config, def.options);
  }
#else
  static bool preSolve(Shape a, Shape b, b2Manifold* manifold, void* context) {
    return isKept(a, b, manifold, context);
  }
#endif
};
#endif

class OneWayBodies : public YardTest {
 protected:
  OneWayBodies() {
    def.config.oneWayMask = oneWayBit;
    floor();
  }

  Body launch(b2Vec2 centre, b2Vec2 velocity, bool isRound = false) {
    const Body loot = isRound ? addBall(centre, 0.2f, 1)
                              : addCrate(centre - b2Vec2{0.2f, 0.2f}, centre + b2Vec2{0.2f, 0.2f}, 1);
    OneWayListener::watch(loot);
    setVelocity(loot, velocity);
    return loot;
  }

  OneWayListener listener{*this};
};
INSTANTIATE_TEST_SUITE_P(, OneWayBodies, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(OneWayBodies, LootIsThrownUpThroughAPlatformAndLandsOnIt) {
  add(oneWay(boxShape({-9, 1.8f}, {0, 2})));
  add(oneWay({Form::edge, {{0, 2}, {9, 2}}}));
  for (const float across : {-4.0f, 4.0f}) {
    for (const bool isRound : {false, true}) {
      const Body loot = launch({across, 0.5f}, {0, 8}, isRound);
      float highest = 0;
      play(2.5f, [&] { highest = std::max(highest, placeOf(loot).y); });
      EXPECT_NEAR(highest, 0.5f + 3.2f, 8 * dt);
      EXPECT_NEAR(placeOf(loot).y, 2.2f, 0.021f);
      destroy(loot);
    }
  }
}

TEST_P(OneWayBodies, LootThatIsThrownWellShortFallsBack) {
  add(oneWay(boxShape({-9, 1.9f}, {9, 2})));
  // Its bottom peaks 0.16 m under the top.
  const Body loot = launch({0, 1.24f}, {0, 4});
  play(2);
  EXPECT_NEAR(placeOf(loot).y, 0.2f, 0.021f);
}

TEST_P(OneWayBodies, ItHoldsAFallAtAnySpeed) {
  add(oneWay(boxShape({-9, 1.9f}, {9, 2})));
  for (const float speed : {0.0f, 2.0f, 5.0f, 20.0f, 55.0f}) {
    const Body loot = launch({0, 2.53f}, {0, -speed});
    play(1.5f);
    EXPECT_NEAR(placeOf(loot).y, 2.2f, 0.021f) << speed;
    destroy(loot);
  }
}

TEST_P(OneWayBodies, ItsSideAndItsUndersideArePassed) {
  add(oneWay(boxShape({0, 0}, {1, 2})));
  const Body loot = launch({-1, 0.21f}, {8, 0});
  play(1);
  EXPECT_TRUE(placeOf(loot).x > 2 && placeOf(loot).y < 0.25f);
}

TEST_P(OneWayBodies, ClassifyHasTheLastWord) {
  const Shape gate = block({0, 0}, {0.2f, 2});
  def.options.classify = [&](Shape shape, Surface usual) {
    return same(shape, gate) ? Surface{SurfaceKind::oneWay, 0, mirrored({1, 0})} : usual;
  };
  const Body loot = launch({-1, 0.21f}, {6, 0});
  play(0.5f);
  ASSERT_GT(placeOf(loot).x, 0.4f);
  setVelocity(loot, {-6, 0});
  play(1);
  EXPECT_GT(placeOf(loot).x, 0.38f);
}

TEST_P(OneWayBodies, AOneWayCrateLiesOnTheLevelAndIsWalkedThrough) {
  const Body crate = addBlockBody(BodyType::dynamic, oneWay(boxShape({2, 0.01f}, {3, 2})));
  OneWayListener::watch(crate);
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(1);
  EXPECT_TRUE(feetOf(hero).x > 6 && isNear(placeOf(crate), {2.5f, 1}, 0.021f));
}

}  // namespace
}  // namespace foothold::test
