#include "navigation/builder.hpp"

namespace foothold::detail {
namespace {

using Job = BuildTask::Job;
using End = NavPlace::End;

// Without those on a straight stretch.
std::vector<Vec> thinned(const std::vector<Vec>& points, double tolerance) {
  std::vector<Vec> kept{points.front()};
  for (std::size_t anchor = 0, i = 1; i < points.size(); ++i) {
    const auto strays = [&](Vec point) {
      return std::abs(dot(point - points[anchor], tangentOf(unit(points[i + 1] - points[anchor])))) >
             tolerance;
    };
    if (i + 1 < points.size() && !strays(points[i]) && !strays(points[(anchor + i) / 2])) continue;
    kept.push_back(points[i]);
    anchor = i;
  }
  return kept;
}

}  // namespace

Builder::Builder(Navigator& navigator, Rehearsal& rehearsal, const Scout::Observer& observer)
    : navigator_(navigator),
      graph_(navigator.graph),
      gait_(graph_.gait),
      scout_(graph_, navigator.model, rehearsal) {
  scout_.observer = observer;
}

void Builder::work() {
  scout_.rehearsal.platforms = Rehearsal::Platforms::leftOut;
  if (navigator_.tasks.empty()) {
    plan(navigator_.placesToPlan.front());
    return navigator_.placesToPlan.pop_front();
  }
  const BuildTask task = navigator_.tasks.front();
  navigator_.tasks.pop_front();
  scout_.origin = task.spot;
  scout_.period = 0;
  if (task.job == Job::seed) seed(task.spot.position);
  if (task.job == Job::join) join(task.spot, task.direction);
  if (task.job == Job::launch) launch(task);
  if (task.job == Job::ride) board(task);
}

// Places.

Spot Builder::placeAt(PlaceKind kind, Vec position, double side) {
  if (const Spot known = graph_.locate(kind, position, side)) return known;
  const Scout::Unobserved unobserved{scout_};
  const auto platforms = std::exchange(scout_.rehearsal.platforms, Rehearsal::Platforms::leftOut);
  const NavPlace whole = scout_.trace(kind, position, side);
  scout_.rehearsal.platforms = platforms;
  if (!whole.points.empty() && !graph_.locate(kind, whole.at(alongOf(kind, position)), side))
    addPieces(whole);
  return graph_.locate(kind, position, side);
}

// A path's search takes each way in to a place with each way out, so none may have very many.
void Builder::addPieces(const NavPlace& whole) {
  const double length = whole.high() - whole.low();
  const int count = std::max(1, static_cast<int>(length / (12 * gait_.size.x)));
  const auto first = static_cast<PlaceId>(graph_.places.size());
  auto next = whole.points.begin();
  for (int i = 0; i < count; ++i) {
    NavPlace piece{whole.kind,
                   {whole.at(whole.low() + length * i / count)},
                   whole.side,
                   {i == 0 ? whole.ends[0] : End::goesOn, i + 1 == count ? whole.ends[1] : End::goesOn},
                   first};
    const Vec last = i + 1 == count ? whole.points.back() : whole.at(whole.low() + length * (i + 1) / count);
    for (; alongOf(whole.kind, *next - last) < 0; ++next) {
      if (alongOf(whole.kind, *next - piece.points.back()) > 0) piece.points.push_back(*next);
    }
    if (length > 0) piece.points.push_back(last);
    piece.points = thinned(piece.points, gait_.skin / 8);
    piece.explored = piece.bounds();
    navigator_.placesToPlan.push_back(graph_.add(std::move(piece)));
  }
}

void Builder::plan(PlaceId id) {
  const NavPlace& place = graph_.places[id];
  const auto add = [&](Job job, Launch launch, double along, int direction) {
    navigator_.tasks.push_back({job, {id, place.at(along)}, launch, direction});
  };
  constexpr std::array launches{Launch::ground, Launch::ladder, Launch::wall, Launch::ledge, Launch::water};
  for (const int direction : {1, -1}) {
    const double end = direction < 0 ? place.low() : place.high();
    const End how = place.ends[direction < 0 ? 0 : 1];
    if (place.kind != PlaceKind::ground || how == End::goesOn) add(Job::join, {}, end, direction);
    if (place.kind == PlaceKind::ground && how != End::goesOn)
      add(Job::launch, how == End::brink ? Launch::brink : Launch::wallFoot, end, direction);
  }
  const double length = place.high() - place.low();
  const int count = std::max(
      1,
      static_cast<int>(std::ceil(length / (isUpright(place.kind) ? gait_.size.y / 2 : 1.25 * gait_.size.x))));
  for (int i = 0; i < count; ++i) {
    for (const int direction : {1, -1})
      add(Job::launch, launches[static_cast<std::size_t>(place.kind)],
          place.low() + length * (i + 0.5) / count, direction);
  }
  if (place.kind == PlaceKind::ground) planRides(id);
}

void Builder::seed(Vec position) {
  if (graph_.locate(PlaceKind::ground, position)) return;
  Walker walker = scout_.walkerAt(position);
  if (!walker.controller.fits(scout_.rehearsal.body(), walker.position, scout_.rehearsal.options()))
    return void(++scout_.rehearsal.steps);
  const Flight fall = scout_.fly(
      walker, std::nullopt, [](int /*tick*/) { return MotorInput{}; }, Manoeuvre::never);
  if (fall.arrival) placeAt(*fall.arrival, fall.end, fall.side);
}

// Links that need no buttons of their own.

void Builder::join(const Spot& end, int direction) {
  const PlaceKind kind = graph_.places[end.place].kind;
  if (kind == PlaceKind::water && direction > 0) swimFrom(end);
  if (kind == PlaceKind::water || kind == PlaceKind::ledge || (kind == PlaceKind::wall && direction > 0))
    return;
  if (!joinNextPiece(end, direction) && kind != PlaceKind::ground) leaveByEnd(end, direction);
}

bool Builder::joinNextPiece(const Spot& end, int direction) {
  const PlaceKind kind = graph_.places[end.place].kind;
  const double side = graph_.places[end.place].side;
  std::optional<Walker> walker = scout_.settle(end);
  const auto push = static_cast<float>(direction);
  const MotorInput onward = kind == PlaceKind::ladder
                                ? MotorInput{0, false, false, false, push}
                                : MotorInput{kind == PlaceKind::wall ? static_cast<float>(side) : push};
  while (walker && walker->tick < gait_.ticksIn(1) && scout_.step(*walker, onward) &&
         placeKindOf(walker->motor) == kind) {
    const Spot next = placeAt(kind, scout_.placeOf(*walker), side);
    if (!next || next.place == end.place) continue;
    const std::array kinds{LinkKind::walk, LinkKind::climb, LinkKind::drop};
    graph_.add({kinds[static_cast<std::size_t>(kind)], end, next,
                lengthOf(next.position - end.position) / gait_.speedOn(kind)});
    return true;
  }
  return false;
}

// From a little short of the end, since a ladder cannot be taken at the very point where it meets a floor.
void Builder::leaveByEnd(const Spot& end, int direction) {
  const NavPlace& place = graph_.places[end.place];
  const PlaceKind kind = place.kind;
  const int side = static_cast<int>(place.side);
  const Spot inside{end.place, place.at(alongOf(kind, end.position) - direction * 2 * gait_.leewayOn(kind))};
  const std::optional<Walker> start = scout_.settle(inside);
  if (!start) return;
  for (const int run : {0, 1, -1}) {
    Manoeuvre off{kind == PlaceKind::wall ? side * run : run};
    off.climb = kind == PlaceKind::ladder ? direction : 0;
    tryManoeuvre(inside, *start, off);
  }
}

// Until it is at another point, or out of the water.
void Builder::swimFrom(const Spot& spot) {
  const std::optional<Walker> start = scout_.settle(spot);
  for (const auto& [run, climb] :
       {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}) {
    if (!start) return;
    Walker walker = *start;
    Manoeuvre stroke{run};
    stroke.climb = climb;
    while (walker.tick < gait_.ticksIn(1.5) && scout_.step(walker, stroke.at(0))) {
      if (placeKindOf(walker.motor) != PlaceKind::water) {
        tryManoeuvre(spot, *start, stroke);
        break;
      }
      const Spot next = placeAt(PlaceKind::water, scout_.placeOf(walker), 0);
      if (!next || next.place == spot.place) continue;
      const NavLink link{LinkKind::swim, spot, graph_.nearestOn(next.place, next.position), 0};
      if (rivalOf(link) == nullptr)
        graph_.links[graph_.add(link)].seconds =
            lengthOf(link.to.position - spot.position) / gait_.feel.swimSpeed;
      break;
    }
  }
}

// Links that are proved by their buttons.

void Builder::crawlFrom(const Spot& spot, int direction) {
  std::optional<Walker> walker = scout_.settle(spot);
  if (!walker || !walker->motor.isEnabled("crouch")) return;
  const Walker start = *walker;
  const MotorInput low{static_cast<float>(direction), false, true};
  int ticks = 0;
  for (bool isLow = true; isLow; ticks += 2) {
    const double before = scout_.placeOf(*walker).x;
    if (!scout_.step(*walker, low) || !scout_.step(*walker, low) ||
        std::abs(scout_.placeOf(*walker).x - before) < gait_.skin / 16)
      return;
    Walker standing = *walker;
    isLow = scout_.step(standing, {}) && MotorAccess::memoryOf(standing.motor).isCrouched();
  }
  ticks += gait_.ticksIn(0.05);
  walker = start;
  const Flight flight = scout_.fly(
      *walker, std::nullopt, [&](int tick) { return tick < ticks ? low : MotorInput{}; }, ticks, ticks + 1);
  NavLink link{LinkKind::walk, spot, {}};
  link.earliestEnd = ticks + 1;
  keep(link, flight, 0);
}

void Builder::launch(const BuildTask& task) {
  const NavPlace& place = graph_.places[task.spot.place];
  const double side = place.side;
  Spot from = task.spot;
  // A full run, and a step to spare.
  int runUp = gait_.ticksIn(gait_.feel.accelerationTime) + 2;
  if (task.launch == Launch::brink) {
    // The start is put where a whole number of steps end on the brink, which gives the longest jump at any
    // rate.
    const double brink = from.position.x - task.direction * gait_.leewayOn(PlaceKind::ground);
    const double room = place.high() - place.low() - 2 * gait_.leewayOn(PlaceKind::ground);
    const auto runOf = [&](int ticks) {
      double speed = 0;
      return ability::accelerate(speed, gait_.feel.runSpeed,
                                 gait_.feel.runSpeed / double{gait_.feel.accelerationTime}, ticks * gait_.dt);
    };
    while (runUp > 0 && runOf(runUp) > room) --runUp;
    const Vec slope = place.at(brink) - place.at(brink - task.direction * runOf(runUp));
    from.position =
        place.at(brink - task.direction * runOf(runUp) * (isZero(slope) ? 1 : std::abs(unit(slope).x)));
  }
  const std::optional<Walker> start = scout_.settle(from);
  if (!start) return;
  if (task.launch == Launch::wallFoot) crawlFrom(from, task.direction);
  for (Manoeuvre manoeuvre : manoeuvresFor(task.launch, task.direction, runUp, side, gait_, start->motor)) {
    if (!tryManoeuvre(from, *start, manoeuvre).touchedLadder || manoeuvre.climb != 0) continue;
    manoeuvre.climb = 1;
    manoeuvre.climbFrom = 2;
    tryManoeuvre(from, *start, manoeuvre);
  }
}

Flight Builder::tryManoeuvre(const Spot& from, const Walker& start, const Manoeuvre& manoeuvre) {
  const PlaceKind kind = graph_.places[from.place].kind;
  // A ladder's end, or the water's edge, takes a while to get to.
  const int patience = kind == PlaceKind::ground
                           ? gait_.ticksIn(manoeuvre.runUp > 0 && manoeuvre.jumpFor == 0 ? 0.3 : 0) + 2
                           : gait_.ticksIn(manoeuvre.jumpFor > 0 ? 0.15 : 1.5);
  Walker walker = start;
  scout_.origin = from;
  Flight flight = scout_.fly(
      walker, kind, [&](int tick) { return manoeuvre.at(tick); }, manoeuvre.runUp + patience);
  keep({flight.kind, from, {}}, flight, manoeuvre.runUp);
  return flight;
}

// One link is enough from each part of a place to another place, for each way that it goes.
NavLink* Builder::rivalOf(const NavLink& link) {
  const NavPlace& from = graph_.places[link.from.place];
  const double part = from.kind == PlaceKind::wall ? gait_.size.y / 4 : 4 * gait_.size.x;
  const auto wayOf = [](const NavLink& each) { return signOf(each.to.position.x - each.from.position.x); };
  const auto heightOf = [&](const NavLink& each) {
    return graph_.places[each.to.place].kind == PlaceKind::wall ? each.to.position.y : 0;
  };
  for (const LinkId id : from.linksOut) {
    NavLink& other = graph_.links[id];
    if (other.to.place == link.to.place && wayOf(other) == wayOf(link) &&
        lengthOf(other.from.position - link.from.position) < part &&
        heightOf(link) < heightOf(other) + gait_.size.y / 2)
      return &other;
  }
  return nullptr;
}

// Whether the buttons lead to the same stretch from a little to either side. On a wall, the lowest arrival is
// what counts.
bool Builder::holdsFrom(NavLink& link, double shift) {
  const PlaceKind kind = graph_.places[link.from.place].kind;
  const PlaceKind arrival = graph_.places[link.to.place].kind;
  const int ticks = gait_.ticksIn(link.seconds);
  Spot lowest = link.to;
  for (const double way : {-1.0, 1.0}) {
    const NavPlace& place = graph_.places[link.from.place];
    const Vec start = kind == PlaceKind::water ? link.from.position + Vec{way * shift, 0}
                                               : place.at(alongOf(kind, link.from.position) + way * shift);
    std::optional<Walker> walker = scout_.settle({link.from.place, start});
    if (!walker) continue;
    const auto buttons = [&](int tick) { return inputOf(strokeAt(link.strokes, tick)); };
    const Flight flight = scout_.fly(*walker, link.earliestEnd > 0 ? std::nullopt : std::optional{kind},
                                     buttons, ticks, link.earliestEnd);
    const Spot end = flight.arrival == arrival && !flight.platform
                         ? graph_.locate(arrival, flight.end, flight.side)
                         : Spot{};
    const bool isSameWater = flight.arrival == PlaceKind::water && arrival == PlaceKind::water;
    if (!isSameWater && (!end || graph_.places[end.place].stretch != graph_.places[link.to.place].stretch))
      return false;
    if (arrival == PlaceKind::wall && end.position.y < lowest.position.y) lowest = end;
  }
  if (lowest.place == link.to.place) link.to = lowest;
  return true;
}

// A follower may be up to half a step past the join when it takes it up, so the ground must go on beyond.
void Builder::findJoin(NavLink& link) {
  std::optional<Walker> walker = scout_.settle(link.from);
  const MotorInput run = inputOf(link.strokes.front());
  while (walker && walker->tick < link.joinTick) scout_.rehearsal.step(*walker, run);
  if (walker) link.joinX = scout_.placeOf(*walker).x;
  if (walker) scout_.rehearsal.step(*walker, run);
  if (!walker || placeKindOf(walker->motor) != PlaceKind::ground ||
      link.strokes.front().ticks < link.joinTick)
    link.joinTick = 0;
}

void Builder::keep(NavLink link, const Flight& flight, int runUp) {
  Bounds& explored = graph_.places[link.from.place].explored;
  explored = explored.including(flight.bounds);
  for (const Stroke& stroke : flight.strokes) appendTo(link.strokes, stroke);
  if (!flight.arrival || flight.platform || link.strokes.size() > decltype(FollowerMemory::strokes)::capacity)
    return;
  link.to = placeAt(*flight.arrival, flight.end, flight.side);
  if (!link.to) return;
  const NavPlace& from = graph_.places[link.from.place];
  const bool climbsWall = from.kind == PlaceKind::wall && link.to.position.y > link.from.position.y;
  if (from.stretch == graph_.places[link.to.place].stretch && !climbsWall) return;
  link.seconds += flight.ticks * gait_.dt;

  const int ticksToFullRun = std::max(1, gait_.ticksIn(gait_.feel.accelerationTime));
  const bool hasFullRun = runUp >= ticksToFullRun;
  NavLink* const rival = rivalOf(link);
  link.joinTick = hasFullRun ? ticksToFullRun : 0;
  constexpr double worthwhile = 0.15;
  const auto isWanted = [&] { return rival == nullptr || link.cost() < rival->cost() - worthwhile; };
  if (!isWanted()) return;
  const double leeway = gait_.leewayOn(from.kind);
  const Scout::Unobserved unobserved{scout_};
  if (hasFullRun && holdsFrom(link, gait_.stride / 2 + gait_.skin)) {
    findJoin(link);
  } else {
    link.joinTick = 0;
    if (!isWanted() || !holdsFrom(link, leeway)) return;
  }
  // It slides a little while it lets go of jump, but never past the start of the link off the wall's foot.
  if (const NavPlace& to = graph_.places[link.to.place]; to.kind == PlaceKind::wall)
    link.to.position.y = std::max(link.to.position.y - 2 * gait_.feel.wallSlideSpeed * gait_.dt,
                                  to.low() + gait_.leewayOn(to.kind) * 1.5);
  if (rival != nullptr) {
    *rival = std::move(link);
    ++graph_.revision;
  } else {
    graph_.add(std::move(link));
  }
}

}  // namespace foothold::detail
