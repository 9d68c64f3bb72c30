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

TEST_P(Graphs, APlatformOrACharacterThatCannotBeRehearsedIsRefused) {
  begin({0, 0});
  const Body deck = addBody(BodyType::kinematic);
  const auto statusWith = [&](Body platform, float period) {
    rules.platforms = {{platform, period, [](float /*time*/) { return PlatformPose{}; }}};
    return blank().build(body, 1).status;
  };
  EXPECT_EQ(statusWith(deck, 600), Status::ok);
  EXPECT_TRUE(statusWith(deck, 0) == Status::invalidArgument &&
              statusWith(deck, 601) == Status::invalidArgument);
  EXPECT_EQ(statusWith({}, 1), Status::missingBody);
  EXPECT_EQ(statusWith(addBody(BodyType::fixed), 1), Status::notKinematic);
  rules.platforms = {{deck, 1, {}}};
  EXPECT_EQ(blank().build(body).status, Status::invalidArgument);
  settings.runSpeed = 0;
  EXPECT_EQ(NavigationGraph(Motor{settings}, controller, dt).build(body).status, Status::invalidConfig);
  EXPECT_EQ(NavigationGraph(motor, controller, NAN).build(body).status, Status::invalidTimeStep);
  EXPECT_EQ(graph->load({}, graph->save(body)), Status::missingBody);
  EXPECT_TRUE(graph->save({}).empty() && NavigationGraph(motor, controller, dt).save(body).empty());
  for (const b2Vec2 bad : {b2Vec2{0, NAN}, b2Vec2{0, 1e30f}}) {
    EXPECT_EQ(graph->forget(bad, {0, 0}), Status::invalidArgument);
    EXPECT_EQ(graph->forget({0, 0}, bad), Status::invalidArgument);
  }
}

TEST_P(Graphs, ADamagedLineIsRefused) {
  begin({0, 0});
  const std::string text = graph->save(body);
  const auto statusWith = [&](const std::string& name, const std::string& value) {
    const std::size_t start = text.find("\n" + name + " =") + 1;
    return blank().load(
        body, std::string{text}.replace(start, text.find('\n', start) - start, name + " = " + value));
  };
  const std::string place = "0 0 1 1 0 0 0 0 0";
  const std::string link = "4 0 1 1 1 2 2 0.5 0 0 0 0 0";
  EXPECT_EQ(statusWith("place.0", place + " 1 0 2 0"), Status::ok);
  EXPECT_EQ(statusWith("link.0", link + " 5 -1 1 256"), Status::ok);
  std::string endless = link;
  for (int i = 0; i < 25; ++i) endless += " 1 0 0 0";
  for (const auto& [name, value] : std::vector<std::pair<std::string, std::string>>{
           {"settings", ""},
           {"level", "1 2"},
           {"counts", "1"},
           {"counts", "1 1"},
           {"place.0", place},
           {"place.0", place + " 1 0 2"},
           {"place.0", place + " 2 0 1 0"},
           {"place.0", place + " 0 0 9000 0"},
           {"place.0", "5 0 1 1 0 0 0 0 0 1 0"},
           {"place.0", "0 0 1 1 1 0 0 0 0 1 0"},
           {"link.0", "4 0 1 1 " + std::to_string(graph->places().size()) + " 2 2 0.5 0 0 0 0 0"},
           {"link.0", "4 0 1 1 1 2 2 -1 0 0 0 0 0"},
           {"link.0", link + " 0 0 0 0"},
           {"link.0", endless}})
    EXPECT_EQ(statusWith(name, value), Status::damagedText) << name << " = " << value;
}

TEST_P(Graphs, ADamagedPlaceIsRefusedEvenIfNoLinkNeedsIt) {
  begin({0, 0});
  const std::string text = graph->save(body);
  const auto statusOf = [&](const std::string& lines) {
    return blank().load(body, text.substr(0, text.find("counts =")) + lines + "\nend\n");
  };
  const std::string place = "counts = 1 0\nplace.0 = 0 0 1 1 0 0 0 0 0";
  EXPECT_EQ(statusOf(place + " 0 0 3000 0"), Status::ok);
  for (const std::string& lines : {place, place + " 2 0 1 0", std::string{"counts = 0"}})
    EXPECT_EQ(statusOf(lines), Status::damagedText) << lines;
  EXPECT_EQ(blank().load(body, "foothold graph 2" + text.substr(text.find('\n'))), Status::newerText);
}

TEST_P(Graphs, ALoadedOneIsCompleteAndItsFollowersForgetTheOldWays) {
  begin({0, 0});
  const std::string text = graph->save(body);
  NavigationGraph loaded = blank();
  ASSERT_EQ(loaded.load(body, text), Status::ok);
  EXPECT_EQ(loaded.save(body), text);
  const GraphProgress progress = loaded.build(body, 1);
  EXPECT_TRUE(progress.isComplete && progress.steps == 0);

  const auto pursuitOnGroundAt = [&](int y) {
    loaded.load(body, text.substr(0, text.find("counts =")) +
                          fmt::format("counts = 1 0\nplace.0 = 0 0 1 1 0 0 0 0 0 -9 {0} 9 {0}\nend\n", y));
    return Follower{}.steer(loaded, motor, controller, positionOf(body), mirrored({5, 1})).pursuit;
  };
  EXPECT_NE(pursuitOnGroundAt(1), Pursuit::goalOffGraph);
  EXPECT_EQ(pursuitOnGroundAt(9), Pursuit::goalOffGraph);
}

TEST_P(Graphs, ASavedOneFitsOnlyWhileAllThatItDependsOnIsTheSame) {
  settings.ladderMask = ladderBit;
  begin({0, 0});
  std::string text = graph->save(body);
  const auto fitsWith = [&](BodyType type, const ShapeDef& shape) {
    const Body added = addBody(type);
    add(added, shape);
    const Status status = blank().load(body, text);
    destroy(added);
    return status == Status::ok;
  };
  const ShapeDef box = boxShape({70, 0}, {71, 1});
  EXPECT_TRUE(fitsWith(BodyType::fixed, sensor(box)) && fitsWith(BodyType::dynamic, box));
  EXPECT_FALSE(fitsWith(BodyType::fixed, zone(ladderBit, {70, 0}, {71, 1})));
  rules.avoids = [](Shape shape) { return detail::box2d::isSensor(shape); };
  EXPECT_FALSE(fitsWith(BodyType::fixed, sensor(box)));

  for (const Surface& surface :
       {Surface{SurfaceKind::oneWay}, Surface{SurfaceKind::solid, 1},
        Surface{SurfaceKind::solid, 0, {}, 0.5f}, Surface{SurfaceKind::solid, 0, {}, 1, false},
        Surface{SurfaceKind::solid, 0, {}, 1, true, false}}) {
    options.classify = [&](Shape /*shape*/, Surface /*usual*/) { return surface; };
    EXPECT_EQ(blank().load(body, text), Status::otherLevel);
  }
  options.classify = {};

  const Body ball = addBody(BodyType::fixed);
  add(ball, {Form::circle, {{70, 0}}, 1});
  begin({0, 0});
  text = graph->save(body);
  destroy(ball);
  EXPECT_TRUE(fitsWith(BodyType::fixed, {Form::circle, {{70, 0}}, 1}));
  for (const ShapeDef& other : {ShapeDef{Form::circle, {{71, 0}}, 1}, ShapeDef{Form::circle, {{70, 1}}, 1},
                                ShapeDef{Form::circle, {{70, 0}}, 2}})
    EXPECT_FALSE(fitsWith(BodyType::fixed, other));
}

TEST_P(Graphs, ASavedOneKnowsThePathsOfItsPlatforms) {
  const auto movingAt = [](float speed) { return [=](float at) { return PlatformPose{{200, speed * at}}; }; };
  rules.platforms = {{addBody(BodyType::kinematic), 2, movingAt(1)}};
  begin({0, 0});
  const std::string text = graph->save(body);
  EXPECT_EQ(blank().load(body, text), Status::ok);
  rules.platforms[0].poseAt = movingAt(2);
  EXPECT_EQ(blank().load(body, text), Status::otherLevel);
}

TEST_P(Graphs, ALoadEndsABuildThatHasBegunAndItsGraphCanBeMended) {
  begin({0, 0});
  const std::string text = graph->save(body);
  *graph = blank();
  ASSERT_FALSE(graph->build(body, 3000).isComplete);
  guidanceFor({50, 0});
  ASSERT_EQ(graph->load(body, text), Status::ok);
  EXPECT_EQ(graph->save(body), text);
  block({62, -1}, {66, 0});
  graph->forget(mirrored({62, -1}), mirrored({66, 0}));
  graph->build(body);
  expectToGet({65, 0});
}

TEST_P(Graphs, ForgettingInTheMiddleOfABuildLosesNothing) {
  start({0, 0});
  for (const std::int64_t steps : {1, 700, 4000}) {
    graph = std::make_unique<NavigationGraph>(blank());
    ASSERT_FALSE(graph->build(body, steps).isComplete);
    graph->forget(mirrored({30, 0}), mirrored({31, 1}));
    graph->build(body);
    for (const b2Vec2 goal : {b2Vec2{10, 2}, b2Vec2{58, 0}})
      EXPECT_EQ(guidanceFor(goal).pursuit, Pursuit::following);
  }
}

TEST_P(Graphs, AWallThatCutsAJumpShortIsNoticedThoughItTouchesNoPlace) {
  block({65, -1}, {70, 0});
  begin({0, 0});
  EXPECT_EQ(guidanceFor({68, 0}).pursuit, Pursuit::following);
  block({62.4f, -9}, {62.6f, 9});
  graph->forget(mirrored({62.4f, 1}), mirrored({62.6f, 3}));
  graph->build(body);
  EXPECT_EQ(guidanceFor({68, 0}).pursuit, Pursuit::noWay);
}

TEST_P(Graphs, TheSignOfAZeroInUpIsNoOtherSetting) {
  body = addBody(BodyType::kinematic);
  const auto textWith = [&](b2Vec2 up) {
    config.up = up;
    controller = Controller2D{config};
    return blank().save(body);
  };
  EXPECT_EQ(textWith({-0.0f, 1}), textWith({0, 1}));
  EXPECT_EQ(textWith({1, -0.0f}), textWith({1, 0}));
}

TEST_P(Graphs, NorIsThatOfABeltsSpeedAnotherLevel) {
  body = addBody(BodyType::kinematic);
  const auto textWith = [&](float speed) {
    options.classify = [=](Shape /*shape*/, Surface usual) {
      usual.speed = speed;
      return usual;
    };
    NavigationGraph built = blank();
    built.build(body, 1);
    return built.save(body);
  };
  EXPECT_EQ(textWith(-0.0f), textWith(0.0f));
}

}  // namespace
}  // namespace foothold::test
