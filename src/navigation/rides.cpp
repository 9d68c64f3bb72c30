// A ride is one link: it boards a platform at a known time, waits, and leaves for a place or for another
// platform.
#include "navigation/builder.hpp"

namespace foothold::detail {
namespace {

constexpr double secondsBetweenTries = 0.3;

// The least time after which both cycles repeat, if that is worth waiting for.
std::optional<double> commonPeriodOf(double first, double second, double dt) {
  constexpr int mostCycles = 8;
  for (int cycles = 1; cycles <= mostCycles; ++cycles) {
    if (std::abs(std::remainder(first * cycles, second)) < dt / 64) return first * cycles;
  }
  return std::nullopt;
}

// With no run-up, which a small platform has no room for.
std::vector<Manoeuvre> hopsFor(int direction, const Gait& gait) {
  const int rise = gait.ticksIn(gait.feel.timeToApex);
  return {{direction, 0, Manoeuvre::never},
          {direction, 0, Manoeuvre::never, 0, rise},
          {direction, 0, Manoeuvre::never, rise * 2 / 3},
          {direction, 0, 0, 0, rise}};
}

}  // namespace

void Builder::planRides(PlaceId id) {
  const NavPlace& place = graph_.places[id];
  for (std::size_t platform = 0; platform < navigator_.rules.platforms.size(); ++platform) {
    const Bounds& world = scout_.rehearsal.rangeOf(platform, navigator_.model);
    const Bounds range = Bounds::between(gait_.axes.toOwn(world.low), gait_.axes.toOwn(world.high));
    const double inset = std::min(gait_.size.x / 2, (place.high() - place.low()) / 2);
    std::vector<double> starts;
    for (const double x : {range.low.x + gait_.size.x, range.centre().x, range.high.x - gait_.size.x}) {
      const double along =
          std::clamp(x, place.low() + inset, std::max(place.low() + inset, place.high() - inset));
      const Vec position = place.at(along);
      const Vec gap = absolute(range.nearestTo(position) - position);
      if (gap.x < gait_.longestJump / 3 && gap.y < gait_.feel.jumpHeight &&
          (starts.empty() || along > starts.back() + gait_.size.x))
        starts.push_back(along);
    }
    const int ticksBetween = gait_.ticksIn(secondsBetweenTries);
    for (int tick = 0; tick * gait_.dt < navigator_.rules.platforms[platform].period; tick += ticksBetween) {
      for (const double along : starts)
        navigator_.tasks.push_back(
            {BuildTask::Job::ride, {id, place.at(along)}, {}, 0, platform, tick * gait_.dt});
    }
  }
}

void Builder::board(const BuildTask& task) {
  const double period = navigator_.rules.platforms[task.platform].period;
  constexpr int partsOfCycle = 3;
  const std::tuple boarding{task.spot.place, task.platform,
                            static_cast<int>(partsOfCycle * task.phase / period)};
  auto& boardings = navigator_.boardings;
  if (std::find(boardings.begin(), boardings.end(), boarding) != boardings.end()) return;
  const std::optional<Walker> start = scout_.settle(task.spot);
  if (!start) return;
  scout_.rehearsal.platforms = Rehearsal::Platforms::moving;
  scout_.rehearsal.startTime = task.phase;
  scout_.period = period;
  for (const int direction : {1, -1}) {
    for (const Manoeuvre& hop : hopsFor(direction, gait_)) {
      Walker walker = *start;
      const Flight flight = scout_.fly(
          walker, PlaceKind::ground, [&](int tick) { return hop.at(tick); },
          hop.steerUntil % Manoeuvre::never + 2);
      // With its middle over the platform, so that a small error still lands.
      const b2Vec2 feet = narrow(gait_.axes.toWorld(flight.end));
      const auto isOver = [&](double shift) {
        const Probe floor = walker.controller.castFrom(
            scout_.rehearsal.body(), feet + narrow(gait_.axes.toWorld({shift, gait_.size.y / 4})),
            narrow(gait_.axes.toWorld({0, -gait_.size.y / 2})), scout_.rehearsal.options());
        return floor && scout_.rehearsal.platformOf(box2d::bodyOf(floor.contact.shape)) == task.platform;
      };
      if (!flight.arrival || flight.platform != task.platform || !isOver(-gait_.size.x / 3) ||
          !isOver(gait_.size.x / 3))
        continue;
      boardings.push_back(boarding);
      std::vector<std::size_t> ridden;
      return ride({LinkKind::ride, task.spot, {}, 0, flight.strokes, 0, 0, 0, task.phase, period}, walker,
                  task.platform, ridden);
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): each platform is ridden once
void Builder::alight(const NavLink& link, const Walker& walker, std::vector<std::size_t>& ridden) {
  for (const int direction : {1, -1}) {
    for (const Manoeuvre& hop : hopsFor(direction, gait_)) {
      if (hop.jumpFor == 0) continue;
      Walker leaver = walker;
      const Flight flight = scout_.fly(
          leaver, PlaceKind::ground, [&](int tick) { return hop.at(tick); }, 2);
      keep(link, flight, 0);
      if (!flight.arrival || !flight.platform ||
          std::find(ridden.begin(), ridden.end(), *flight.platform) != ridden.end())
        continue;
      const auto period =
          commonPeriodOf(link.period, navigator_.rules.platforms[*flight.platform].period, gait_.dt);
      if (!period) continue;
      NavLink onward = link;
      onward.period = *period;
      for (const Stroke& stroke : flight.strokes) appendTo(onward.strokes, stroke);
      ride(onward, leaver, *flight.platform, ridden);
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): the same
void Builder::ride(const NavLink& soFar, Walker walker, std::size_t platform,
                   std::vector<std::size_t>& ridden) {
  ridden.push_back(platform);
  NavLink link = soFar;
  const int end = walker.tick + gait_.ticksIn(navigator_.rules.platforms[platform].period);
  while (walker.tick < end) {
    scout_.period = link.period;
    link.earliestEnd = walker.tick + 2;
    link.seconds = walker.tick * gait_.dt;
    alight(link, walker, ridden);
    for (int tick = gait_.ticksIn(secondsBetweenTries); tick > 0; --tick) {
      const auto result = scout_.step(walker, {});
      if (!result || !result->move.collisions.below ||
          scout_.rehearsal.platformOf(result->move.ground.body) != platform)
        return;
      appendTo(link.strokes, strokeOf({}));
    }
  }
}

}  // namespace foothold::detail
