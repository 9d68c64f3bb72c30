#include "scenario/reach.hpp"

#include <fmt/format.h>

#include "geometry/tolerances.hpp"
#include "navigation/survey.hpp"
#include "scenario/proof.hpp"

namespace foothold::detail {
namespace {

constexpr std::size_t mostTries = 4;

class Surveyor {
 public:
  Surveyor(const ScenarioData& scenario, const std::vector<Target>& targets, const ReachLimits& limits)
      : targets_(targets),
        limits_(limits),
        workshop_(scenario),
        navigator_(workshop_.motor(), workshop_.controller(), scenario.dt, rulesOf(scenario, workshop_),
                   rehearsalOptionsOf(workshop_)),
        sightings_(targets.size()),
        survey_{false, 0, std::vector<Reach>(targets.size()), {}, {}},
        proof_(scenario, navigator_, targets, survey_.reaches),
        approaches_(targets.size()) {}

  Survey run() {
    boundLevel();
    buildFrom(proof_.land());
    survey_.isGraphComplete = start_ && navigator_.isComplete();
    // Other ground may be within reach of such a start too, so this graph rules nothing out.
    if (!start_) buildFrom(proof_.findFirmGround(limits_));
    showSoFar();
    Ways ways{graph_, start_};
    std::vector<std::size_t> missed;
    std::vector<bool> wasOffered;
    wasOffered.reserve(targets_.size());
    for (std::size_t target = 0; target < targets_.size(); ++target)
      wasOffered.push_back(!offersFor(target, ways).empty());
    for (std::size_t target = 0; target < targets_.size(); ++target) playOffers(target, ways);
    for (std::size_t target = 0; target < targets_.size(); ++target) {
      if (!isReached(target)) missed.push_back(target);
    }
    // Seconds of play that each search may rehearse.
    const double effort = std::clamp(4000.0 / static_cast<double>(missed.size() + 1), 100.0, 1000.0);
    for (const std::size_t target : missed) {
      if (navigator_.steps + proof_.steps() > stepsAtNextShow_) showSoFar();
      search(target, wasOffered[target], static_cast<std::int64_t>(effort / graph_.gait.dt), ways);
    }
    timeJumps(ways);
    for (const auto& [link, seconds] : closed_) navigator_.graph.links[link].seconds = seconds;
    ways.restart();
    describePlaces(ways, trapsAmong(ways), survey_);
    survey_.steps = navigator_.steps + proof_.steps();
    return std::move(survey_);
  }

 private:
  bool isReached(std::size_t target) const { return survey_.reaches[target].state == RouteState::found; }
  bool isGoal(std::size_t target) const {
    return targets_[target].sensor != nullptr && targets_[target].sensor->purpose == Purpose::goal;
  }
  Vec feetAt(Vec origin) const {
    return graph_.gait.axes.toWorld(origin + graph_.gait.offset - Vec{0, graph_.gait.size.y / 2});
  }

  void boundLevel() {
    const Vec start = widen(workshop_.position());
    Bounds level{start, start};
    for (const Target& target : targets_) level = level.including(target.point);
    navigator_.level = levelBounds(workshop_.character(),
                                   Bounds::around(start, {furthestCoordinate, furthestCoordinate}), level);
  }

  // Only what can be reached from there is built.
  void buildFrom(std::optional<Vec> landing) {
    navigator_.regionsToSeed.clear();
    if (!landing || navigator_.check(workshop_.character()) != Status::ok) return;
    navigator_.tasks.push_back({BuildTask::Job::seed, {noId, *landing}});

    const TargetFinder finder{targets_};
    const auto observe = [&](const Scout::Sight& sight) {
      sightings_.follow(sight);
      finder.forEachTouched(workshop_, sight.walker, sight.move,
                            [&](std::size_t target) { sightings_.note(target, sight, graph_.gait.dt); });
    };
    constexpr std::int64_t stepsPerProgress = 5'000;
    while (!navigator_.isComplete() && navigator_.steps < limits_.budget) {
      navigator_.build(workshop_.character(), std::min(stepsPerProgress, limits_.budget - navigator_.steps),
                       observe);
      if (limits_.showProgress) limits_.showProgress(navigator_.steps);
      if (!limits_.showSoFar || navigator_.steps < stepsAtNextShow_) continue;
      start_ = spotAt(*landing);
      showSoFar();
    }
    start_ = spotAt(*landing);
  }

  Spot spotAt(Vec origin) const {
    const Spot ground = graph_.locate(PlaceKind::ground, origin);
    return ground ? ground : graph_.locate(PlaceKind::water, origin);
  }

  // The gaps between shows grow, since each show walks the whole graph.
  void showSoFar() {
    if (!limits_.showSoFar) return;
    stepsAtNextShow_ = (navigator_.steps + proof_.steps()) * 3 / 2;
    Ways ways{graph_, start_};
    Survey partial = survey_;
    describePlaces(ways, {}, partial);
    limits_.showSoFar(partial);
  }

  // A link may go wrong in the real game, as among crates. It is then closed, and another way is tried.
  bool goTo(const Spot& spot, Ways& ways) {
    proof_.follow({});
    while (ways.costTo(spot) < infinity && proof_.steps() < limits_.budget) {
      const LinkId failed = proof_.follow(ways.linksTo(spot));
      if (failed == noId) return true;
      closed_.emplace_back(failed, std::exchange(navigator_.graph.links[failed].seconds, infinity));
      ++navigator_.graph.revision;
      ways.restart();
    }
    return false;
  }

  // The sightings that the graph has a way to, the best first.
  std::vector<std::pair<double, const NavLink*>> offersFor(std::size_t target, Ways& ways) const {
    std::vector<std::pair<double, const NavLink*>> offers;
    for (const NavLink& sighting : sightings_.of(target)) {
      // The less there is to the last leap, the surer it is.
      const double cost = ways.costTo(sighting.from) + 3 * sighting.seconds + sighting.period;
      if (cost < infinity) offers.emplace_back(cost, &sighting);
    }
    std::stable_sort(offers.begin(), offers.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    return offers;
  }

  void playOffers(std::size_t target, Ways& ways) {
    std::size_t tries = 0;
    const auto offers = offersFor(target, ways);
    if (!offers.empty()) approaches_[target] = offers.front().second->from;
    for (const auto& [cost, sighting] : offers) {
      if (isReached(target) || tries == mostTries) break;
      if (!goTo(sighting->from, ways)) continue;
      approaches_[target] = sighting->from;
      if (!isReached(target)) proof_.make(*sighting);
      ++tries;
    }
  }

  bool isBesideFirstFall(Vec point) const {
    const Gait& gait = graph_.gait;
    const Vec spawn = gait.axes.toOwn(widen(workshop_.position()));
    return spawn.y > start_.position.y + gait.size.y &&
           Bounds::between(spawn, start_.position).grown(gait.longestJump).contains(point);
  }

  void search(std::size_t target, bool wasOffered, std::int64_t effort, Ways& ways) {
    const Vec point = graph_.gait.axes.toOwn(targets_[target].point);
    bool isInDoubt = wasOffered;
    const auto searchNearby = [&] {
      const RouteState state =
          proof_.search(target, {std::min(effort, limits_.budget), limits_.showProgress});
      isInDoubt = isInDoubt || state == RouteState::found ||
                  (state == RouteState::outOfBudget && limits_.budget < effort);
    };
    std::vector<Spot> spots = ways.withinAJumpOf(point);
    spots.resize(std::min(spots.size(), mostTries));
    if (approaches_[target]) spots.push_back(approaches_[target]);
    for (const Spot& spot : spots) {
      if (isReached(target)) return;
      if (goTo(spot, ways) && graph_.places[spot.place].kind != PlaceKind::wall) proof_.walkTo(spot);
      searchNearby();
      if (isReached(target)) approaches_[target] = spot;
    }
    proof_.returnToStart();
    if (!isReached(target) && !survey_.isGraphComplete) {
      const std::int64_t before = proof_.steps();
      isInDoubt = proof_.search(target, {wideBudget_, limits_.showProgress}) != RouteState::exhausted;
      wideBudget_ -= proof_.steps() - before;
    } else if (!isReached(target) && isBesideFirstFall(point)) {
      searchNearby();
    }
    if (isReached(target)) return;
    Reach& reach = survey_.reaches[target];
    reach.state = isInDoubt ? RouteState::outOfBudget : RouteState::exhausted;
    if (const Spot nearest = ways.nearestTo(point))
      reach.nearest = graph_.gait.axes.toWorld(nearest.position);
  }

  void timeJumps(Ways& ways) {
    Rehearsal rehearsal{workshop_.character(), navigator_.options,
                        navigator_.rules,      static_cast<float>(graph_.gait.dt),
                        *navigator_.level,     Rehearsal::Others::leftOut};
    rehearsal.platforms = Rehearsal::Platforms::leftOut;
    Scout scout{graph_, navigator_.model, rehearsal};
    std::unordered_map<LinkId, std::optional<double>> windows;
    for (std::size_t target = 0; target < targets_.size(); ++target) {
      if (!isReached(target) || !approaches_[target]) continue;
      auto& tightest = survey_.reaches[target].tightestJump;
      for (const LinkId link : ways.linksTo(approaches_[target])) {
        if (windows.count(link) == 0) windows[link] = timingWindowOf(graph_.links[link], graph_, scout);
        const std::optional<double> window = windows[link];
        if (window && (!tightest || *window < tightest->first))
          tightest = {*window, feetAt(graph_.links[link].from.position)};
      }
    }
    navigator_.steps += rehearsal.steps;
  }

  std::vector<PlaceId> trapsAmong(Ways& ways) const {
    std::vector<Spot> exits;
    for (std::size_t target = 0; target < targets_.size(); ++target) {
      if (!isGoal(target) || !isReached(target)) continue;
      if (approaches_[target]) exits.push_back(approaches_[target]);
      for (const NavLink& sighting : sightings_.of(target)) exits.push_back(sighting.from);
    }
    return exits.empty() || !survey_.isGraphComplete ? std::vector<PlaceId>{} : ways.trapsFor(exits);
  }

  void describePlaces(Ways& ways, const std::vector<PlaceId>& traps, Survey& survey) const {
    for (const PlaceId id : ways.places()) {
      const NavPlace& place = graph_.places[id];
      survey.places.push_back(
          {place.kind, {}, std::binary_search(traps.begin(), traps.end(), id), place.stretch != id});
      for (const Vec point : place.points) survey.places.back().points.push_back(feetAt(point));
      for (const LinkId link : place.linksOut) {
        const NavLink& each = graph_.links[link];
        if (!each.strokes.empty() && graph_.places[each.to.place].kind != PlaceKind::wall)
          survey.links.emplace_back(feetAt(each.from.position), feetAt(each.to.position));
      }
    }
  }

  const std::vector<Target>& targets_;
  const ReachLimits& limits_;
  /// The world that the graph is rehearsed in, which is never stepped.
  Game workshop_;
  Navigator navigator_;
  const Graph& graph_ = navigator_.graph;
  Sightings sightings_;
  Survey survey_;
  Proof proof_;
  Spot start_;
  /// For each target, the spot that it is best reached from.
  std::vector<Spot> approaches_;
  /// What is left for searches of the whole level, where the graph is not complete.
  std::int64_t wideBudget_ = limits_.budget;
  std::int64_t stepsAtNextShow_ = 0;
  /// With their seconds.
  std::vector<std::pair<LinkId, double>> closed_;
};

}  // namespace

Survey surveyLevel(const ScenarioData& scenario, const std::vector<Target>& targets,
                   const ReachLimits& limits) {
  return Surveyor{scenario, targets, limits}.run();
}

std::vector<Target> sensorsNamed(const ScenarioData& scenario, const std::string& name) {
  std::vector<Target> sensors;
  for (const BodyData& body : scenario.bodies) {
    for (const ShapeData& shape : body.shapes) {
      const bool isWanted = name.empty()
                                ? shape.purpose != Purpose::hazard && (shape.purpose || !shape.name.empty())
                                : shape.name == name;
      if (!shape.def.sensor || !isWanted) continue;
      Vec sum{0, 0};
      for (const b2Vec2 point : shape.def.points) sum += widen(point);
      const Pose pose{widen(body.start.position), Rotation::by(body.start.angle)};
      sensors.push_back({pose(sum / static_cast<double>(shape.def.points.size())), &shape});
    }
  }
  return sensors;
}

std::vector<Vec> trapsOf(const Survey& survey) {
  std::vector<Vec> traps;
  for (const SurveyedPlace& place : survey.places) {
    if (place.isTrap && !place.isSequel && place.kind != PlaceKind::ledge) traps.push_back(place.points[0]);
  }
  return traps;
}

std::string describe(const Reach& reach) {
  if (reach.state == RouteState::found) {
    int ticks = 0;
    for (const Press& press : reach.buttons) ticks += press.ticks;
    if (!reach.tightestJump) return fmt::format("reached in {} ticks", ticks);
    const auto [seconds, from] = *reach.tightestJump;
    return fmt::format("reached in {} ticks; the tightest jump, from ({:.1f}, {:.1f}), leaves {:.0f} ms",
                       ticks, from.x, from.y, 1000 * seconds);
  }
  if (reach.state != RouteState::exhausted)
    return "undecided: the budget ran out, or a route did not replay, so there may be one";
  if (!reach.nearest) return "no route, so not reached";
  return fmt::format("no route, so not reached; the nearest place is ({:.1f}, {:.1f})", reach.nearest->x,
                     reach.nearest->y);
}

std::vector<Press> inputsOf(const std::vector<MotorInput>& first, const std::vector<MotorInput>& then) {
  const auto pressed = [](const MotorInput& input) {
    return std::tuple{input.run, input.jump, input.down, input.dash, input.climb};
  };
  std::vector<Press> presses;
  for (const std::vector<MotorInput>* list : {&first, &then}) {
    for (const MotorInput& input : *list) {
      if (presses.empty() || pressed(presses.back().buttons) != pressed(input)) presses.push_back({input, 0});
      ++presses.back().ticks;
    }
  }
  return presses;
}

}  // namespace foothold::detail
