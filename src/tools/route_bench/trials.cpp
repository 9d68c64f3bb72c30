#include "tools/route_bench/trials.hpp"

#include <fmt/format.h>

#include "navigation/survey.hpp"
#include "scenario/proof.hpp"
#include "scenario/random.hpp"

namespace foothold::bench {
namespace {

using namespace detail;

bool isDead(const Game& game, const Bounds& level) {
  const MoveResult& move = game.last().move;
  return move.condition != Condition::free || game.touches(Purpose::hazard, move) ||
         Walker{game.motor(), game.controller(), game.position()}.hasLeft(level);
}

// Of the body's origin, on ground that stays put.
std::optional<Vec> placeAfterRandomButtons(const ScenarioData& level, const Bounds& bounds, Random& random) {
  Game game{level};
  Input input;
  const float leaning = random.oneOf({-1.0f, 1.0f});
  const float seconds = random.between(2, 30);
  for (int ticksLeft = 0; game.state.time < seconds; --ticksLeft) {
    if (ticksLeft <= 0) {
      input.buttons = {random.oneOf({-1.0f, 0.0f, 1.0f, leaning, leaning}), random.chance(0.5f),
                       random.chance(0.1f), random.chance(0.15f), random.oneOf({-1.0f, 0.0f, 0.0f, 1.0f})};
      ticksLeft = random.wholeBetween(1, 30);
    }
    game.tick(input);
    if (isDead(game, bounds)) return std::nullopt;
  }
  const MoveResult& last = game.last().move;
  const bool stands = last.collisions.below &&
                      (game.last().state == MotorState::idle || game.last().state == MotorState::running);
  return stands && box2d::typeOf(last.ground.body) == box2d::BodyType::fixed
             ? std::optional{widen(game.position())}
             : std::nullopt;
}

void tryPlaces(const ScenarioData& level, const Navigator& navigator, int count, Tally& tally) {
  Random random{1};
  std::vector<Target> targets;
  for (int tries = 0; static_cast<int>(targets.size()) < count && tries < 100 * count; ++tries) {
    if (const auto place = placeAfterRandomButtons(level, *navigator.level, random))
      targets.push_back({*place});
  }
  const Graph& graph = navigator.graph;
  Game game{level};
  while (game.state.time < 12 && !game.last().move.collisions.below) game.tick({});
  Ways ways{graph, graph.locate(PlaceKind::ground, graph.gait.axes.toOwn(widen(game.position())))};
  const Survey survey = surveyLevel(level, targets, {});
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const Spot spot = graph.locate(PlaceKind::ground, graph.gait.axes.toOwn(targets[i].point));
    const bool isOnGraph = spot && ways.costTo(spot) < infinity;
    tally.onGraph.add(isOnGraph);
    tally.reached.add(survey.reaches[i].state == RouteState::found);
    if (!isOnGraph || survey.reaches[i].state != RouteState::found)
      fmt::print("  ({:.2f}, {:.2f}) is {} the graph; {}\n", targets[i].point.x, targets[i].point.y,
                 isOnGraph ? "on"
                 : spot    ? "cut off in"
                           : "off",
                 describe(survey.reaches[i]));
  }
}

// Nothing if a knock has left no way.
std::optional<bool> makeTrip(const ScenarioData& level, NavigationGraph& graph, b2Vec2 from, b2Vec2 to,
                             double seconds, std::optional<b2Vec2> knock, Random& random) {
  Game game{level};
  game.respawn(from);
  game.tick({});
  Follower follower;
  const double knockTime = random.between(0, static_cast<float>(seconds) / 2);
  bool isReeling = false;
  for (Input input; game.state.time < 4 * seconds + 60; game.tick(input)) {
    if (isDead(game, *Navigator::of(graph).level)) return isReeling ? std::nullopt : std::optional{false};
    isReeling = isReeling && !game.last().move.collisions.below;
    const bool wasKnocked = knock && game.state.time >= knockTime;
    if (wasKnocked && game.state.time < knockTime + level.dt) {
      game.motor().launch(*knock, 0.2f);
      isReeling = true;
    }
    const Guidance guidance =
        follower.steer(graph, game.motor(), game.controller(), game.position(), to, game.state.time);
    if (guidance.pursuit == Pursuit::arrived) return true;
    if (guidance.pursuit == Pursuit::noWay && wasKnocked) return std::nullopt;
    input.buttons = guidance.input;
  }
  return false;
}

void tryTrips(const ScenarioData& level, NavigationGraph& shared, int count, Tally& tally) {
  const Graph& graph = Navigator::of(shared).graph;
  Random random{2};
  const auto anySpot = [&] {
    const auto id = static_cast<PlaceId>(random.wholeBetween(0, static_cast<int>(graph.places.size()) - 1));
    const NavPlace& place = graph.places[id];
    return place.kind == PlaceKind::ground
               ? Spot{id, place.at(place.low() + (place.high() - place.low()) * random.between(0.1f, 0.9f))}
               : Spot{};
  };
  for (int tries = 0; count > 0 && tries < 100'000; ++tries) {
    const Spot from = anySpot();
    const Spot to = anySpot();
    const double seconds = from && to ? Ways{graph, from}.costTo(to) : infinity;
    if (seconds == infinity) continue;
    --count;
    const b2Vec2 start = narrow(graph.gait.axes.toWorld(from.position));
    const b2Vec2 goal = narrow(graph.gait.axes.toWorld(to.position));
    const b2Vec2 knock = narrow(graph.gait.axes.toWorld({random.between(-8, 8), random.between(2, 8)}));
    for (const auto& [share, blow] :
         {std::pair{&tally.finished, std::optional<b2Vec2>{}}, {&tally.finishedAfterKnock, knock}}) {
      const std::optional<bool> hasFinished =
          makeTrip(level, shared, start, goal, std::max(seconds, 0.1), blow, random);
      if (hasFinished) share->add(*hasFinished);
      if (hasFinished == false)
        fmt::print("  the trip from ({}, {}) to ({}, {}) failed{}\n", start.x, start.y, goal.x, goal.y,
                   blow ? " after a knock" : "");
    }
  }
}

}  // namespace

void tryLevel(const ScenarioData& level, int count, Tally& tally) {
  const Game game{level};
  NavigationRules rules = rulesOf(level, game);
  rules.seesCrates = false;
  NavigationGraph graph{game.motor(), game.controller(), level.dt, rules, rehearsalOptionsOf(game)};
  graph.build(game.character());
  if (Navigator::of(graph).graph.places.empty()) return;
  tryPlaces(level, Navigator::of(graph), count, tally);
  tryTrips(level, graph, count, tally);
}

}  // namespace foothold::bench
