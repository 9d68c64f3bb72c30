// The box during one move, and the record of what it has met.
#pragma once

#include <foothold/result.hpp>

#include "sweep/sweep.hpp"

namespace foothold::detail {

/// The second of two steep faces that hold the box between them.
struct Wedge {
  Contact contact;
  Body body;
};

/// What holds the box up.
struct Support {
  Hit hit;
  std::optional<Wedge> wedge;

  Vec normal() const { return wedge ? upward : hit.normal; }
  bool carries() const {
    return !hit.source.motion.isStill() && (!wedge || same(wedge->body, hit.source.body));
  }
};

struct Traveller {
  Traveller(const Setting& callSetting, MoveResult& moveResult)
      : setting(callSetting), surroundings(callSetting), result(moveResult) {}

  const Setting& setting;
  Surroundings surroundings;
  MoveResult& result;
  /// The box's centre.
  Vec at{0, 0};
  Maybe<Support> ground;
  /// The too-steep face that it is sliding down.
  std::optional<Vec> slidingOn;

  const Config& config() const { return setting.config; }
  const Tolerances& tolerances() const { return setting.tolerances; }
  const Slopes& slopes() const { return setting.slopes; }

  Maybe<Hit> probe(const Path& path, const SweepRules& rules = {}) {
    if (surroundings.isEmpty() && surroundings.covers(path.bounds())) return std::nullopt;
    return sweep(surroundings, path, rules);
  }

  /// Moves as far as it can in a straight line.
  Maybe<Hit> advance(Vec direction, double length, const SweepRules& rules = {}) {
    auto hit = probe({at, direction, length}, rules);
    at += direction * (hit ? hit->distance : length);
    return hit;
  }

  /// The side of the box that a surface with this normal mostly faces.
  Side sideFacing(Vec normal) const;
  /// The same, for a surface that is known to act as a wall.
  Side wallSide(Vec normal) const { return normal.x * setting.handedness() < 0 ? Side::right : Side::left; }

  Contact contactWith(const Hit& hit, Side side) const;
  /// Adds a contact and raises its side's flag.
  void touch(const Hit& hit, Side side) { touch(contactWith(hit, side)); }
  void touch(const Contact& contact);
};

}  // namespace foothold::detail
