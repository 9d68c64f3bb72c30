// The driver of the navigation tests. Goals are feet, as if nothing were mirrored.
#pragma once

#include <foothold/navigation.hpp>

#include "motor/driver.hpp"

namespace foothold::test {

// At a run: the coyote time, in which it falls 0.249 m, the rise, and the fall that is left. And the box's
// width.
inline constexpr float longestJump = 7 * (0.1f + 0.38f + 0.2937f) + 0.8f;

class ChaseTest : public MotorTest {
 protected:
  ChaseTest() { settings.dashSpeed = settings.wallJumpSpeed = 0; }

  void begin(b2Vec2 at) {
    start(at);
    follower = {};
    graph = std::make_unique<NavigationGraph>(motor, controller, dt, rules, options);
    const GraphProgress progress = graph->build(body);
    ASSERT_EQ(progress.status, Status::ok);
    ASSERT_TRUE(progress.isComplete);
  }

  Guidance guidanceFor(b2Vec2 goal) {
    return follower.steer(*graph, motor, controller, positionOf(body), mirrored(goal + b2Vec2{0, 0.7f}),
                          time);
  }

  Pursuit chase(b2Vec2 goal) {
    const Guidance guidance = guidanceFor(goal);
    EXPECT_EQ(guidance.status, Status::ok);
    stepAsGiven(guidance.input);
    if (rules.react) rules.react(result, motor);
    time += dt;
    return guidance.pursuit;
  }

  /// Until it has arrived, or that long.
  Pursuit goTo(b2Vec2 goal, float seconds = 15) {
    Pursuit pursuit = Pursuit::following;
    for (const double end = time + seconds; time < end && pursuit != Pursuit::arrived && !HasFailure();)
      pursuit = chase(goal);
    return pursuit;
  }

  void expectToGet(b2Vec2 goal, float seconds = 15) {
    EXPECT_EQ(goTo(goal, seconds), Pursuit::arrived) << events;
    EXPECT_TRUE(isNear(feet(), goal, 0.41f));
  }

  bool hasLink(LinkKind kind) const {
    const std::vector<GraphLink> links = graph->links();
    return std::any_of(links.begin(), links.end(), [&](const GraphLink& link) { return link.kind == kind; });
  }

  NavigationRules rules;
  std::unique_ptr<NavigationGraph> graph;
  Follower follower;
  double time = 0;
};

inline const auto chaseVariants =
    testing::Values(Variant{1, 60}, Variant{-1, 30, Build::polygons, -1}, Variant{1, 240});

}  // namespace foothold::test
