// Bouncing off an enemy that rides a platform is the same as off one on still ground.
#include <foothold/touches.hpp>
#include <utility>

#include "support/cast.hpp"

namespace foothold::test {
namespace {

enum class Order { enemyFirst, playerFirst };

class Stomp : public Cast {
 public:
  Stomp(Variant chosen, b2Vec2 travel, Order turns, float drop = 2.5f)
      : Cast(chosen), travel_(travel), order_(turns) {
    stepping = Stepping::lone;
    pull = 0;
    addWalker({0, 0}).velocity.y = -1;
    start({0, drop});
    fitShape(body, controller);
    moveEnemy();
    setVelocity(platform_, travel);
    // It falls past no platform, and has only its own speed.
    motor.launch(mirrored({travel.x, std::min(travel.y, 0.0f)}));
    for (int i = 0; i < variant.rate && !touchesEnemy; ++i) playStep();
    motor.triggerJump();
  }

  void playStep() {
    if (order_ == Order::enemyFirst) moveEnemy();
    beforeStep = [&] {
      const Touches touches = tracker_.update(controller, body, last.wanted, dt, result);
      touchesEnemy = !touches.all.empty();
      if (order_ == Order::playerFirst) moveEnemy();
    };
    step(jumping);
  }

  void destroyEnemy() {
    destroy(walkers[0].body);
    walkers.clear();
  }

  /// The mean velocity in the nth step of a jump that starts with the platform's.
  b2Vec2 jumpAfter(float steps) const {
    return travel_ + b2Vec2{0, takeOffSpeed - riseGravity * (steps - 0.5f) * dt};
  }

  bool touchesEnemy = false;

 private:
  void moveEnemy() {
    for (Walker& enemy : walkers) walk(enemy);
  }

  b2Vec2 travel_;
  Order order_;
  Body platform_ = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  TouchTracker tracker_;
};

class Stomps : public testing::TestWithParam<Variant> {
 protected:
  static void onEachPlatform(const std::function<void(Stomp&)>& check) {
    for (const b2Vec2 travel : Points{{0, 0}, {5, 0}, {0, 3}, {0, -3}, {-2, 6}}) {
      for (const Order order : {Order::enemyFirst, Order::playerFirst}) {
        SCOPED_TRACE(fmt::format("at {}, {}, in order {}", travel.x, travel.y, static_cast<int>(order)));
        Stomp stomp{GetParam(), travel, order};
        ASSERT_TRUE(stomp.touchesEnemy);
        check(stomp);
      }
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Stomps, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Stomps, TheBounceIsNoSecondTouch) {
  onEachPlatform([](Stomp& stomp) {
    stomp.playStep();
    EXPECT_FALSE(stomp.touchesEnemy);
  });
}

TEST_P(Stomps, TheBounceKeepsThePlatformsVelocityWhetherOrNotTheEnemyLives) {
  for (const bool dies : {false, true}) {
    onEachPlatform([dies](Stomp& stomp) {
      if (dies) stomp.destroyEnemy();
      for (const float steps : {1.0f, 2.0f, 3.0f}) {
        stomp.playStep();
        EXPECT_TRUE(isNear(stomp.speed(), stomp.jumpAfter(steps), 0.01f)) << dies << ", step " << steps;
      }
    });
  }
}

TEST_P(Stomps, ABounceOffATouchBeforeTheLandingHasTheLiftsSpeedToo) {
  int earlyTouches = 0;
  for (int i = 0; i < 60; ++i) {
    Stomp stomp{GetParam(), {0, 3}, Order::enemyFirst, 2.5f + 0.007f * static_cast<float>(i)};
    earlyTouches += stomp.grounded() ? 0 : 1;
    stomp.destroyEnemy();
    stomp.playStep();
    EXPECT_NEAR(stomp.speed().y, stomp.jumpAfter(1).y, 0.01f) << i;
  }
  EXPECT_GT(earlyTouches, 0);
}

}  // namespace
}  // namespace foothold::test
