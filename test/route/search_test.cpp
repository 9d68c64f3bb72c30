#include <foothold/route.hpp>

#include "motor/driver.hpp"

namespace foothold::test {
namespace {

constexpr std::int64_t plenty = 100'000'000;

class Routes : public MotorTest {
 protected:
  Routes() {
    settings.dashSpeed = settings.wallJumpSpeed = settings.crouchHeightScale = 0;
    settings.canDropThrough = false;
  }

  RouteSearch searchFor(b2Vec2 goal) {
    start({0, 0});
    request.goal = mirrored(goal);
    return {motor, controller, positionOf(body), dt, request};
  }

  // A route that is found is played too, and must end on the goal.
  RouteState reach(b2Vec2 goal) {
    RouteSearch search = searchFor(goal);
    const RouteProgress progress = search.advance(body, plenty, options);
    EXPECT_EQ(progress.status, Status::ok);
    EXPECT_LE(progress.steps, request.budget);
    EXPECT_EQ(search.buttons().empty(), progress.state != RouteState::found);
    for (const MotorInput& buttons : search.buttons()) stepAsGiven(buttons);
    const b2Vec2 half = controller.config().halfExtents;
    const bool covers =
        std::abs(x() - goal.x) < half.x + flush && std::abs(y() + half.y - goal.y) < half.y + flush;
    EXPECT_EQ(covers, progress.state == RouteState::found);
    return progress.state;
  }

  void expectToNeed(const std::function<void()>& allow, b2Vec2 goal) {
    EXPECT_EQ(reach(goal), RouteState::exhausted);
    allow();
    EXPECT_EQ(reach(goal), RouteState::found);
  }

  RouteRequest request{{0, 0}, plenty, std::size_t{256} << 20U};
};

INSTANTIATE_TEST_SUITE_P(, Routes, testing::Values(Variant{1, 60}, Variant{-1, 30, Build::polygons, -1}),
                         testing::PrintToStringParamName());

// By mechanics: the rise and the heavier fall at a run, and the box's own width.
constexpr float longestPlainJump = 7 * (0.38f + 0.31f) + 0.8f;

TEST_P(Routes, AGapOfNearlyTheLongestJumpIsCrossed) {
  block({-3, -1}, {1, 0});
  block({1 + longestPlainJump - 0.1f, -1}, {12, 0});
  EXPECT_EQ(reach({11, 0.5f}), RouteState::found);
}

TEST_P(Routes, ARouteToABrinkCanBeAskedToEndStanding) {
  block({-3, -1}, {1, 0});
  block({5, -1}, {12, 0});
  request.endsStanding = true;
  ASSERT_EQ(reach({5.1f, 0.7f}), RouteState::found);
  hold(1, {});
  EXPECT_NEAR(y(), 0, flush);
}

TEST_P(Routes, AWiderGapNeedsADash) {
  block({-3, -1}, {1, 0});
  block({1 + longestPlainJump + 1.5f, -1}, {12, 0});
  expectToNeed([&] { settings.dashSpeed = 18; }, {11, 0.5f});
}

TEST_P(Routes, AShaftNeedsWallJumps) {
  ground({{-1.5f, 9}, {-1.5f, 0}, {1.5f, 0}, {1.5f, 9}});
  block({-2, 0}, {-1.5f, 9});
  block({1.5f, 0}, {2, 9});
  expectToNeed([&] { settings.wallJumpSpeed = 7; }, {0, 9});
}

class WalledRoutes : public Routes {
 protected:
  WalledRoutes() {
    block({-3, -1}, {6, 0});
    block({-3, 0}, {-2, 20});
    block({5, 0}, {6, 20});
  }
};

INSTANTIATE_TEST_SUITE_P(, WalledRoutes,
                         testing::Values(Variant{1, 60}, Variant{-1, 240, Build::polygons, -1}),
                         testing::PrintToStringParamName());

TEST_P(WalledRoutes, AHighLedgeNeedsAGrab) {
  block({2, 0}, {5, 3.5f});
  expectToNeed([&] { settings.canGrabLedges = true; }, {4, 4});
}

TEST_P(WalledRoutes, AHigherOneNeedsALadder) {
  block({2, 0}, {5, 7});
  add(zone(ladderBit, {1, 0}, {2, 7}));
  expectToNeed([&] { settings.ladderMask = ladderBit; }, {4, 7.5f});
}

TEST_P(WalledRoutes, ATunnelNeedsACrouch) {
  block({1, 1}, {3, 20});
  expectToNeed([&] { settings.crouchHeightScale = 0.5f; }, {4, 0.5f});
}

TEST_P(WalledRoutes, ItKeepsOffWhatTheGameAvoidsWithAShortHop) {
  const Shape spikes = add(sensor(boxShape({1.5f, 0}, {2.5f, 0.3f})));
  const Shape roof = block({-2, 3}, {5, 4});
  request.avoids = [&](Shape shape) { return same(shape, spikes) || same(shape, roof); };
  beforeStep = [&] { ASSERT_TRUE(result.sensors.empty() && !result.collisions.above); };
  EXPECT_EQ(reach({4.5f, 0.5f}), RouteState::found);
}

TEST_P(Routes, ACellarNeedsADrop) {
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  for (const float left : {-3.0f, 2.0f}) block({left, -4}, {left + 1, 9});
  block({-3, -5}, {3, -4});
  expectToNeed([&] { settings.canDropThrough = true; }, {0, -3.5f});
}

TEST_P(WalledRoutes, RunningOutIsNotTakenForHavingTriedEverything) {
  request.budget = 500;
  EXPECT_EQ(reach({0, 15}), RouteState::outOfBudget);
  request.budget = plenty;
  request.memory = 65536;
  EXPECT_EQ(reach({0, 15}), RouteState::outOfBudget);
}

TEST_P(WalledRoutes, AGoalInsideASolidNeedsARadius) {
  for (const float radius : {0.45f, 0.55f}) {
    request.radius = radius;
    EXPECT_EQ(searchFor({5.5f, 1}).advance(body, plenty).state,
              radius < 0.5f ? RouteState::exhausted : RouteState::found);
  }
}

TEST_P(WalledRoutes, ItLooksNoFurtherThanItsRange) {
  request.range = 2;
  expectToNeed([&] { request.range = 5; }, {4, 0.5f});
}

TEST_P(WalledRoutes, SpreadingASearchOverFramesOrCopyingItChangesNothing) {
  block({2, 0}, {3, 2});
  RouteSearch atOnce = searchFor({4, 0.5f});
  RouteSearch inBits = atOnce;
  const std::int64_t steps = atOnce.advance(body, plenty).steps;
  for (std::int64_t done = 7; done < steps; done += 7) {
    const RouteProgress progress = inBits.advance(body, 7);
    ASSERT_TRUE(progress.state == RouteState::searching && progress.steps == done);
    if (done == 70) inBits = RouteSearch{inBits};
  }
  EXPECT_EQ(inBits.advance(body, 7).state, RouteState::found);
  const auto same = [](const MotorInput& a, const MotorInput& b) {
    return fmt::format("{}", a) == fmt::format("{}", b);
  };
  EXPECT_TRUE(std::equal(inBits.buttons().begin(), inBits.buttons().end(), atOnce.buttons().begin(),
                         atOnce.buttons().end(), same));
}

TEST_P(Routes, BadInputIsRefusedByName) {
  EXPECT_EQ(searchFor({NAN, 0}).advance(body, 1).status, Status::invalidConfig);
  EXPECT_EQ(validate(RouteRequest{{0, INFINITY}}), "RouteRequest::goal.y is inf, but must be finite");
  EXPECT_EQ(validate(RouteRequest{{0, 0}, 0}), "RouteRequest::budget is 0, but must be above 0");
  RouteSearch search = searchFor({1, 0});
  EXPECT_EQ(search.advance(body, 0).status, Status::invalidArgument);
  EXPECT_EQ(search.advance(Body{}, 1).status, Status::missingBody);
  EXPECT_EQ(search.advance(body, 1).steps, 1);
  EXPECT_EQ(RouteSearch(motor, controller, {0, 0}, 0, request).advance(body, 1).status,
            Status::invalidTimeStep);
}

TEST(RouteRequests, EachBadFieldIsNamed) {
  const auto errorWith = [](const std::function<void(RouteRequest&)>& change) {
    RouteRequest request;
    change(request);
    return validate(request);
  };
  EXPECT_NE(errorWith([](RouteRequest& request) { request.memory = 1000; }).find("memory"),
            std::string::npos);
  EXPECT_NE(errorWith([](RouteRequest& request) { request.radius = -1; }).find("radius"), std::string::npos);
  EXPECT_NE(errorWith([](RouteRequest& request) { request.range = 0; }).find("range"), std::string::npos);
}

TEST(RouteRequests, ASearchHeadsStraightForItsGoalWithinARangeThatIsRoundItsStart) {
  MotorScene scene;
  scene.floor();
  scene.start({50, 0});
  RouteRequest request{{30, 0.8f}};
  request.range = 21;
  RouteSearch search{scene.motor, scene.controller, {0, 0}, scene.dt, {}};
  search = RouteSearch{scene.motor, scene.controller, positionOf(scene.body), scene.dt, request};
  // A run takes 171 steps, and each is tried with at most twenty other buttons.
  EXPECT_EQ(search.advance(scene.body, std::int64_t{171} * 20).state, RouteState::found);
  EXPECT_LT(search.buttons().size(), 171U * 3 / 2);
}

TEST_P(Routes, ASearchCanBeAssignedPartwayAndGoesOnAlike) {
  floor();
  RouteSearch copy = searchFor({-9, 1});
  RouteSearch search = searchFor({6, 1});
  search.advance(body, 20, options);
  copy = search;
  EXPECT_EQ(copy.advance(body, plenty, options).steps, search.advance(body, plenty, options).steps);
  EXPECT_EQ(copy.buttons().size(), search.buttons().size());
}

TEST_P(Routes, OneThatMustEndStandingEndsAtRest) {
  floor();
  request.endsStanding = true;
  ASSERT_EQ(reach({3, 1}), RouteState::found);
  EXPECT_TRUE(grounded() && isNear(velocity(), {0, 0}, 0));
}

}  // namespace
}  // namespace foothold::test
