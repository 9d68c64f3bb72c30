#include "scenario/proof.hpp"

#include "scenario/effects.hpp"

namespace foothold::detail {

NavigationRules rulesOf(const ScenarioData& scenario, const Game& game) {
  NavigationRules rules;
  rules.avoids = [&game](Shape shape) { return game.itemOf(shape).shape.purpose == Purpose::hazard; };
  rules.react = [&game](const MoveResult& move, Motor& motor) {
    return feelSensors(game, move.sensors, motor);
  };
  rules.seesCrates = true;
  for (std::size_t i = 0; i < scenario.bodies.size(); ++i) {
    const BodyData& data = scenario.bodies[i];
    if (data.path.empty()) continue;
    const auto poseAt = [&data](float time) {
      const Waypoint pose = poseOnPath(data, time);
      return PlatformPose{pose.position, pose.angle};
    };
    rules.platforms.push_back({game.bodies()[i], data.path.back().time, poseAt});
  }
  return rules;
}

MoveOptions rehearsalOptionsOf(const Game& game) {
  MoveOptions options = game.player().options;
  // Looking for ladders and water is a query in every step.
  const auto isZone = [](const Game::Item& item) { return item.shape.zone.has_value(); };
  if (std::none_of(game.items().begin(), game.items().end(), isZone)) options.classifySensor = nullptr;
  return options;
}

TargetFinder::TargetFinder(const std::vector<Target>& targets) {
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (targets[i].sensor != nullptr) sensors_[targets[i].sensor] = i;
    if (targets[i].sensor == nullptr) points_.emplace_back(targets[i].point, i);
  }
}

void TargetFinder::forEachTouched(const Game& game, const Walker& walker, const MoveResult& move,
                                  FunctionRef<void(std::size_t target)> visit) const {
  for (const Shape sensor : move.sensors) {
    if (const auto found = sensors_.find(&game.itemOf(sensor).shape); found != sensors_.end())
      visit(found->second);
  }
  for (const auto& [point, index] : points_) {
    if (walker.distanceTo(point) == 0) visit(index);
  }
}

Proof::Proof(const ScenarioData& scenario, Navigator& navigator, const std::vector<Target>& targets,
             std::vector<Reach>& reaches)
    : scenario_(scenario),
      navigator_(navigator),
      targets_(targets),
      reaches_(reaches),
      finder_(targets),
      areSnapshotsExact_(
          std::none_of(scenario.bodies.begin(), scenario.bodies.end(),
                       [](const BodyData& body) { return body.type == box2d::BodyType::dynamic; })),
      game_(std::make_unique<Game>(scenario)) {
  addNode();
}

// The tree.

std::vector<MotorInput> Proof::buttonsTo(Node node) const {
  std::vector<MotorInput> buttons;
  for (; node != 0; node = nodes_[node].parent)
    buttons.insert(buttons.end(), nodes_[node].buttons.rbegin(), nodes_[node].buttons.rend());
  std::reverse(buttons.begin(), buttons.end());
  return buttons;
}

void Proof::addNode() {
  nodes_.push_back(
      {last_, std::exchange(buttons_, {}), areSnapshotsExact_ ? game_->save() : Game::Snapshot{}, follower_});
  played_ = last_ = nodes_.size() - 1;
}

void Proof::resume() {
  buttons_.clear();
  follower_ = nodes_[last_].follower;
  if (std::exchange(played_, last_) == last_) return;
  if (areSnapshotsExact_) return game_->restore(nodes_[last_].snapshot);
  game_ = std::make_unique<Game>(scenario_);
  Input input;
  for (const MotorInput& buttons : buttonsTo(last_)) {
    input.buttons = buttons;
    game_->tick(input);
    ++steps_;
  }
}

Walker Proof::walker() const { return {game_->motor(), game_->controller(), game_->position()}; }

bool Proof::press(const MotorInput& buttons) {
  Input input;
  input.buttons = buttons_.emplace_back(buttons);
  game_->tick(input);
  played_.reset();
  ++steps_;
  const MoveResult& move = game_->last().move;
  if (move.status != Status::ok || move.condition != Condition::free || game_->touches(Purpose::hazard, move))
    return false;
  finder_.forEachTouched(*game_, walker(), move, [&](std::size_t target) {
    Reach& reach = reaches_[target];
    if (std::exchange(reach.state, RouteState::found) == RouteState::found) return;
    reach.buttons = inputsOf(buttonsTo(last_), buttons_);
    reach.end = game_->position();
  });
  return true;
}

// Along the graph.

bool Proof::drive(double seconds, Steering steering) {
  resume();
  const Gait& gait = navigator_.graph.gait;
  for (int tick = gait.ticksIn(seconds); tick > 0; --tick) {
    // The game applies a spring after the buttons are chosen, but a rehearsal has done so before.
    Motor motor = game_->motor();
    feelSensors(*game_, game_->last().move.sensors, motor);
    Pilot pilot{navigator_, follower_, motor, gait.axes.toOwn(widen(game_->position())), game_->state.time};
    const std::optional<MotorInput> buttons = steering(pilot);
    if (!buttons) addNode();
    if (!buttons || !press(*buttons)) return !buttons;
  }
  return false;
}

std::optional<Vec> Proof::land() {
  constexpr double longestFall = 12;
  const auto wait = [&](Pilot& /*pilot*/) {
    return buttons_.empty() || !placeKindOf(game_->motor()) ? std::optional{MotorInput{}} : std::nullopt;
  };
  if (!drive(longestFall, wait)) return std::nullopt;
  landing_ = last_;
  return navigator_.graph.gait.axes.toOwn(widen(game_->position()));
}

LinkId Proof::follow(const std::vector<LinkId>& links) {
  const auto known =
      std::find_if(links.rbegin(), links.rend(), [&](LinkId link) { return afterLink_.count(link) != 0; });
  last_ = known != links.rend() ? afterLink_[*known] : landing_;
  for (auto link = known.base(); link != links.end(); ++link) {
    if (!make(navigator_.graph.links[*link])) {
      return *link;
    }
    afterLink_[*link] = last_;
  }
  return noId;
}

namespace {

// To cross one place, and to recover from a miss or two.
double patienceOf(const Gait& gait) { return 15 + 48 * gait.size.x / gait.feel.runSpeed; }

}  // namespace

bool Proof::make(const NavLink& link) {
  const Graph& graph = navigator_.graph;
  bool hasBegun = false;
  return drive(patienceOf(graph.gait) + 2 * (link.seconds + link.period),
               [&](Pilot& pilot) -> std::optional<MotorInput> {
                 const Spot spot = pilot.spot();
                 const bool isThere =
                     spot && (link.strokes.empty() ? spot.place == link.to.place
                                                   : hasBegun && graph.places[spot.place].stretch ==
                                                                     graph.places[link.to.place].stretch);
                 if (isThere || (hasBegun && link.to.place == link.from.place && follower_.strokes.empty()))
                   return std::nullopt;
                 const MotorInput buttons =
                     spot.place == link.from.place ? pilot.along(link) : pilot.towards(link.from);
                 hasBegun = hasBegun || (spot.place == link.from.place && !follower_.strokes.empty());
                 return buttons;
               });
}

bool Proof::walkTo(const Spot& spot) {
  return drive(patienceOf(navigator_.graph.gait), [&](Pilot& pilot) -> std::optional<MotorInput> {
    const MotorInput buttons = pilot.towards(spot);
    return follower_.pursuit == Pursuit::arrived && follower_.strokes.empty() && pilot.spot()
               ? std::nullopt
               : std::optional{buttons};
  });
}

// Off the graph.

RouteState Proof::search(std::size_t target, const ReachLimits& limits) {
  const auto touchesIt = [&](const Walker& trial, const MotorResult& step) {
    bool isThere = false;
    finder_.forEachTouched(*game_, trial, step.move,
                           [&](std::size_t touched) { isThere = isThere || touched == target; });
    return isThere ? Verdict::arrived : Verdict::goesOn;
  };
  return explore(targets_[target].point, touchesIt, limits);
}

std::optional<Vec> Proof::findFirmGround(const ReachLimits& limits) {
  const auto standsOnIt = [](const MoveResult& move) {
    return move.collisions.below && box2d::typeOf(move.ground.body) == box2d::BodyType::fixed;
  };
  const auto restsOnIt = [&](const Walker& trial, const MotorResult& step) {
    return standsOnIt(step.move) && isZero(widen(trial.motor.velocity())) ? Verdict::arrived
                                                                          : Verdict::goesOn;
  };
  returnToStart();
  if (explore(widen(scenario_.character.position), restsOnIt, limits) != RouteState::found ||
      !standsOnIt(game_->last().move))
    return std::nullopt;
  addNode();
  return land();
}

RouteState Proof::explore(Vec beacon, const Referee& referee, const ReachLimits& limits) {
  constexpr std::size_t memory = std::size_t{768} << 20U;
  constexpr std::int64_t stepsPerProgress = 100'000;
  resume();
  Walker start = walker();
  start.wind = feelSensors(*game_, game_->last().move.sensors, start.motor);
  const MoveOptions options = rehearsalOptionsOf(*game_);
  Explorer explorer{start, {scenario_.dt, actionsFor(start.motor, options), beacon, limits.budget, memory}};
  RouteState state = RouteState::searching;
  {
    const NavigationRules rules = rulesOf(scenario_, *game_);
    Rehearsal world{game_->character(), options,           rules,
                    scenario_.dt,       *navigator_.level, Rehearsal::Others::standingStill};
    world.startTime = game_->state.time;
    while ((state = explorer.advance(world, referee, stepsPerProgress)) == RouteState::searching) {
      if (limits.showProgress) limits.showProgress(explorer.steps());
    }
  }
  steps_ += explorer.steps();
  played_.reset();
  if (state != RouteState::found) return state;
  resume();
  for (const MotorInput& buttons : explorer.route()) {
    if (!press(buttons)) break;
  }
  return state;
}

}  // namespace foothold::detail
