#include "navigation/survey.hpp"

namespace foothold::detail {

// Trials branch from one another depth first, so the walker's tick tells how much of the last one still
// applies.
void Sightings::follow(const Scout::Sight& sight) {
  trial_.resize(static_cast<std::size_t>(sight.walker.tick));
  trial_.back() = strokeOf(sight.input);
}

void Sightings::note(std::size_t target, const Scout::Sight& sight, double dt) {
  std::vector<NavLink>& all = byTarget_[target];
  const bool isRival = !all.empty() && all.back().from.place == sight.from.place &&
                       isZero(all.back().from.position - sight.from.position);
  if (isRival && all.back().earliestEnd <= sight.walker.tick) return;
  NavLink link{LinkKind::ride, sight.from,  sight.from, sight.walker.tick * dt, {}, sight.walker.tick, 0, 0,
               sight.phase,    sight.period};
  for (const Stroke& stroke : trial_) appendTo(link.strokes, stroke);
  if (link.strokes.size() > decltype(FollowerMemory::strokes)::capacity) return;
  (isRival ? all.back() : all.emplace_back()) = std::move(link);
}

Ways::Ways(const Graph& graph, const Spot& start) : graph_(graph), start_(start) { restart(); }

void Ways::restart() {
  costs_.clear(graph_, PathCosts::Way::fromSpot);
  if (start_) costs_.alsoAt(graph_, start_);
}

std::vector<LinkId> Ways::linksTo(const Spot& spot) {
  std::vector<LinkId> links;
  for (LinkId link = costs_.best(graph_, spot).link; link != noId; link = costs_.neighbourOf(link))
    links.push_back(link);
  std::reverse(links.begin(), links.end());
  return links;
}

std::vector<Spot> Ways::withinAJumpOf(Vec point) {
  const Gait& gait = graph_.gait;
  const double highest = gait.feel.jumpHeight * (1.0 + gait.feel.airJumps) + gait.size.y +
                         (gait.feel.canAimDash ? gait.feel.dashSpeed * gait.feel.dashTime : 0);
  const Bounds region{point - Vec{gait.longestJump, highest},
                      point + Vec{gait.longestJump, 2 * gait.longestJump}};
  std::vector<Spot> spots;
  graph_.forEachNear(region, [&](PlaceId id) {
    const Spot spot = graph_.nearestOn(id, point);
    if (graph_.places[id].kind != PlaceKind::wall && region.contains(spot.position) &&
        costTo(spot) < infinity)
      spots.push_back(spot);
  });
  // To climb is harder than to fall.
  const auto rankOf = [&](const Spot& spot) {
    return std::pair{lengthOf(point - spot.position) + std::max(0.0, point.y - spot.position.y), spot.place};
  };
  std::sort(spots.begin(), spots.end(), [&](const Spot& a, const Spot& b) { return rankOf(a) < rankOf(b); });
  std::vector<Spot> nearest;
  for (const Spot& spot : spots) {
    const auto isOnItsStretch = [&](const Spot& other) {
      return graph_.places[other.place].stretch == graph_.places[spot.place].stretch;
    };
    if (std::none_of(nearest.begin(), nearest.end(), isOnItsStretch)) nearest.push_back(spot);
  }
  return nearest;
}

Spot Ways::nearestTo(Vec point) {
  Spot best;
  for (const PlaceId id : places()) {
    const Spot spot = graph_.nearestOn(id, point);
    if (!best || lengthOf(spot.position - point) < lengthOf(best.position - point)) best = spot;
  }
  return best;
}

std::vector<PlaceId> Ways::places() {
  std::vector<PlaceId> reached;
  for (PlaceId id = 0; id < graph_.places.size(); ++id) {
    const NavPlace& place = graph_.places[id];
    if (place.kind != PlaceKind::wall && costTo({id, place.points.front()}) < infinity) reached.push_back(id);
  }
  return reached;
}

std::vector<PlaceId> Ways::trapsFor(const std::vector<Spot>& exits) {
  PathCosts out;
  out.clear(graph_, PathCosts::Way::toSpot);
  for (const Spot& exit : exits) out.alsoAt(graph_, exit);
  std::vector<PlaceId> traps;
  for (const PlaceId id : places()) {
    if (out.best(graph_, {id, graph_.places[id].points.front()}).cost == infinity) traps.push_back(id);
  }
  return traps;
}

std::optional<double> timingWindowOf(const NavLink& link, const Graph& graph, Scout& scout) {
  const Gait& gait = graph.gait;
  const bool isRunningJump = graph.places[link.from.place].kind == PlaceKind::ground && link.period == 0 &&
                             link.strokes.size() > 1 && link.strokes[0].run != 0 &&
                             link.strokes[0].buttons == 0 && inputOf(link.strokes[1]).jump;
  if (!isRunningJump) return std::nullopt;
  // An early press is the same run-up from further back.
  const auto lands = [&](int lateness) {
    const double x = link.from.position.x + std::min(lateness, 0) * link.strokes[0].run * gait.stride;
    const Spot start = graph.locate(PlaceKind::ground, {x, graph.places[link.from.place].at(x).y});
    std::optional<Walker> walker =
        start ? scout.settle(graph.nearestOn(start.place, start.position)) : std::nullopt;
    if (!walker) return false;
    const auto buttons = [&](int tick) {
      return inputOf(strokeAt(link.strokes, std::max(0, tick - std::max(lateness, 0))));
    };
    const Flight flight =
        scout.fly(*walker, PlaceKind::ground, buttons, gait.ticksIn(link.seconds) + lateness);
    const Spot end = flight.arrival ? graph.locate(*flight.arrival, flight.end, flight.side) : Spot{};
    return end && graph.places[end.place].stretch == graph.places[link.to.place].stretch;
  };
  constexpr double mostEachWay = 1;
  int ticks = 1;
  for (const int way : {-1, 1}) {
    for (int shift = 1; shift <= gait.ticksIn(mostEachWay) && lands(way * shift); ++shift) ++ticks;
  }
  return ticks * gait.dt;
}

}  // namespace foothold::detail
