#include "route/chase_scene.hpp"

namespace foothold::test {
namespace {

class Graphs : public ChaseTest {
 protected:
  Graphs() {
    block({-5, -1}, {1, 0});
    block({4, -1}, {60, 0});
    block({8, 1.8f}, {11, 2});
  }

  NavigationGraph blank() const { return {motor, controller, dt, rules, options}; }
};
INSTANTIATE_TEST_SUITE_P(, Graphs, chaseVariants, testing::PrintToStringParamName());

TEST_P(Graphs, ItIsTheSameWhenBuiltALittleAtATime) {
  begin({0, 0});
  NavigationGraph slow = blank();
  int calls = 1;
  while (!slow.build(body, 200).isComplete) ++calls;
  EXPECT_GT(calls, 10);
  EXPECT_EQ(slow.save(body), graph->save(body));
}

TEST_P(Graphs, OneThatIsNotCompleteNeverSaysNoWay) {
  begin({0, 0});
  *graph = blank();
  while (!graph->build(body, 50).isComplete) {
    const Pursuit pursuit = guidanceFor({50, 0}).pursuit;
    EXPECT_TRUE(pursuit == Pursuit::undecided || pursuit == Pursuit::following);
  }
}

TEST_P(Graphs, OnlyThePartRoundADoorIsBuiltAgain) {
  const Body door = addBlockBody(BodyType::fixed, boxShape({50, 0}, {51, 20}));
  begin({0, 0});
  const std::int64_t whole = graph->build(body).steps;
  EXPECT_EQ(guidanceFor({58, 0}).pursuit, Pursuit::noWay);
  destroy(door);
  ASSERT_EQ(graph->forget(mirrored({50, 0}), mirrored({51, 20})), Status::ok);
  EXPECT_LT(graph->build(body).steps - whole, whole / 2);
  expectToGet({58, 0});
  expectToGet({0, 0});

  block({50, 0}, {51, 20});
  graph->forget(mirrored({50, 0}), mirrored({51, 20}));
  graph->build(body);
  EXPECT_EQ(guidanceFor({58, 0}).pursuit, Pursuit::noWay);
}

TEST_P(Graphs, ASavedOneIsFollowedAsItWas) {
  begin({0, 0});
  const std::string text = graph->save(body);
  *graph = blank();
  ASSERT_EQ(graph->load(body, text), Status::ok);
  EXPECT_EQ(graph->build(body).steps, 0);
  EXPECT_EQ(graph->save(body), text);
  expectToGet({10, 2});
}

TEST_P(Graphs, ASavedOneThatNoLongerFitsIsRefusedAndChangesNothing) {
  begin({0, 0});
  const std::string text = graph->save(body);
  for (std::size_t length = 0; length + 1 < text.size(); length += 37)
    EXPECT_NE(graph->load(body, text.substr(0, length)), Status::ok) << length;
  EXPECT_EQ(graph->save(body), text);
  settings.runSpeed = 6;
  EXPECT_EQ(NavigationGraph(Motor{settings}, controller, dt).load(body, text), Status::otherSettings);
  EXPECT_EQ(NavigationGraph(motor, controller, dt / 2).load(body, text), Status::otherSettings);
  block({20, 0}, {21, 1});
  EXPECT_EQ(graph->load(body, text), Status::otherLevel);
}

TEST_P(Graphs, BadArgumentsAreRefused) {
  begin({0, 0});
  EXPECT_EQ(NavigationGraph(motor, controller, 0).build(body).status, Status::invalidTimeStep);
  EXPECT_EQ(blank().build(body, 0).status, Status::invalidArgument);
  EXPECT_EQ(blank().build(Body{}).status, Status::missingBody);
  EXPECT_EQ(graph->forget({std::nanf(""), 0}, {1, 1}), Status::invalidArgument);
  rules.platforms = {{body, -1, {}}};
  EXPECT_EQ(blank().build(body).status, Status::invalidArgument);
}

}  // namespace
}  // namespace foothold::test
