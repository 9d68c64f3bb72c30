#include "navigation/paths.hpp"

namespace foothold::detail {

void PathCosts::clear(const Graph& graph, Way way) {
  for (const LinkId link : touched_) entries_[link] = {};
  entries_.resize(graph.links.size());
  touched_.clear();
  heap_.clear();
  spots_.clear();
  way_ = way;
}

void PathCosts::restart(const Graph& graph, const Spot& spot, Way way) {
  clear(graph, way);
  alsoAt(graph, spot);
}

void PathCosts::alsoAt(const Graph& graph, const Spot& spot) {
  spots_.push_back(spot);
  spreadFrom(graph, spot, 0, noId);
}

double PathCosts::secondsBetween(const Graph& graph, const Spot& nearer, Vec further) const {
  return way_ == Way::toSpot ? graph.secondsAlong(nearer.place, further, nearer.position)
                             : graph.secondsAlong(nearer.place, nearer.position, further);
}

void PathCosts::spreadFrom(const Graph& graph, const Spot& spot, double cost, LinkId neighbour) {
  const NavPlace& place = graph.places[spot.place];
  for (const LinkId id : way_ == Way::toSpot ? place.linksIn : place.linksOut) {
    Entry& entry = entries_[id];
    if (entry.isFinal) continue;
    const NavLink& link = graph.links[id];
    const double total = cost +
                         secondsBetween(graph, spot, (way_ == Way::toSpot ? link.to : link.from).position) +
                         link.cost();
    if (total >= entry.cost) continue;
    if (entry.cost == infinity) touched_.push_back(id);
    entry = {total, neighbour, false};
    heap_.emplace_back(total, id);
    std::push_heap(heap_.begin(), heap_.end(), std::greater{});
  }
}

void PathCosts::settleOne(const Graph& graph) {
  std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
  const auto [cost, id] = heap_.back();
  heap_.pop_back();
  if (std::exchange(entries_[id].isFinal, true)) return;
  spreadFrom(graph, way_ == Way::toSpot ? graph.links[id].from : graph.links[id].to, cost, id);
}

PathCosts::Choice PathCosts::bestSoFar(const Graph& graph, const Spot& other, LinkId favoured) const {
  const NavPlace& place = graph.places[other.place];
  Choice choice;
  for (const Spot& spot : spots_) {
    if (spot.place == other.place)
      choice.cost = std::min(choice.cost, secondsBetween(graph, spot, other.position) - nearTie);
  }
  for (const LinkId id : way_ == Way::toSpot ? place.linksOut : place.linksIn) {
    if (!entries_[id].isFinal) continue;
    const Spot& end = way_ == Way::toSpot ? graph.links[id].from : graph.links[id].to;
    const double cost =
        entries_[id].cost + secondsBetween(graph, end, other.position) - (id == favoured ? nearTie : 0);
    if (cost < choice.cost) choice = {id, cost};
  }
  return choice;
}

// A link that is not final costs at least the heap's least. So the answer does not depend on how far others
// have asked.
PathCosts::Choice PathCosts::best(const Graph& graph, const Spot& other, LinkId favoured) {
  for (;;) {
    const Choice choice = bestSoFar(graph, other, favoured);
    if (heap_.empty() || heap_.front().first - nearTie > choice.cost) return choice;
    constexpr int batch = 8;
    for (int i = 0; i < batch && !heap_.empty(); ++i) settleOne(graph);
  }
}

// A goal counts as at the middle of its part of its place, so that the ways change seldom as it moves.
PathCache::Field& PathCache::fieldFor(const Graph& graph, const Spot& goal) {
  const NavPlace& place = graph.places[goal.place];
  const double part = 4 * graph.gait.size.x;
  const double middle = (std::floor(alongOf(place.kind, goal.position) / part) + 0.5) * part;
  const Spot spot{goal.place, place.at(middle)};
  auto field = std::find_if(fields_.begin(), fields_.end(), [&](const Field& each) {
    return each.revision == graph.revision && each.spot.place == spot.place &&
           isZero(each.spot.position - spot.position);
  });
  if (field == fields_.end()) {
    field = std::min_element(fields_.begin(), fields_.end(),
                             [](const Field& a, const Field& b) { return a.lastUse < b.lastUse; });
    field->spot = spot;
    field->revision = graph.revision;
    field->costs.restart(graph, spot, PathCosts::Way::toSpot);
    field->substitutes.clear();
  }
  field->lastUse = ++uses_;
  return *field;
}

Spot PathCache::nearestReachable(const Graph& graph, const Spot& from, Vec goal) {
  const NavPlace& start = graph.places[from.place];
  scratch_.restart(graph, {from.place, start.points.front()}, PathCosts::Way::fromSpot);
  Spot best = graph.nearestOn(from.place, goal);
  for (PlaceId id = 0; id < graph.places.size(); ++id) {
    const Spot spot = graph.nearestOn(id, goal);
    const bool isNearer = graph.places[best.place].kind == PlaceKind::wall ||
                          lengthOf(spot.position - goal) < lengthOf(best.position - goal);
    if (graph.places[id].kind != PlaceKind::wall && isNearer && scratch_.best(graph, spot).cost < infinity)
      best = spot;
  }
  return best;
}

const PathCache::Goal& PathCache::locateGoal(const Graph& graph, Vec point) {
  if (goal_.revision == graph.revision && isZero(goal_.point - point)) return goal_;
  const Spot under = graph.placeUnder(point);
  const Spot spot = under ? under : graph.nearest(point);
  goal_ = {point, spot ? spot : graph.nearestOn(0, point), static_cast<bool>(under), graph.revision};
  return goal_;
}

PathCache::Plan PathCache::planFor(const Graph& graph, const Spot& from, const Spot& goal, LinkId favoured) {
  if (from.place == goal.place) return {goal, noId, true};
  Field& field = fieldFor(graph, goal);
  if (const PathCosts::Choice choice = field.costs.best(graph, from, favoured); choice.cost < infinity)
    return {goal, choice.link, true};
  auto known = field.substitutes.find(from.place);
  if (known == field.substitutes.end())
    known = field.substitutes.emplace(from.place, nearestReachable(graph, from, field.spot.position)).first;
  const Spot end = graph.nearestOn(known->second.place, goal.position);
  return {end, end.place == from.place ? noId : fieldFor(graph, end).costs.best(graph, from, favoured).link,
          false};
}

}  // namespace foothold::detail
