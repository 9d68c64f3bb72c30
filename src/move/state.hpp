// The box during one move.
#pragma once

#include <foothold/result.hpp>

#include "collision/cast.hpp"

namespace foothold::detail {

/// The second of two steep faces that hold the box between them.
struct Wedge {
  Contact contact;
  /// Whether it moves as the first face does.
  bool movesAlike;
};

/// What holds the box up.
struct Support {
  explicit Support(const Hit& floor) : hit(floor) {}

  Hit hit;
  Maybe<Wedge> wedge;

  Vec normal() const { return wedge ? upward : hit.normal; }
  bool carries() const { return hit.info.moves && (!wedge || wedge->movesAlike); }
};

/// The side of the box that a surface with this normal is on, given that it acts as a wall.
inline Side wallSide(const Context& context, Vec normal) {
  return goOppositeWays(normal.x, context.handedness) ? Side::right : Side::left;
}

/// The side of the box that a surface with this normal mostly faces.
inline Side sideFacing(const Context& context, Vec normal) {
  if (std::abs(normal.y) < diagonalCosine) return wallSide(context, normal);
  return normal.y > 0 ? Side::below : Side::above;
}

/// A point of a shape, in the world's terms.
Contact contactAt(const Context& context, const ShapeInfo& info, Vec point, Vec normal, Side side);

/// The same for a hit, with the box's centre at `centre`.
inline Contact contactWith(const Context& context, const Hit& hit, Vec centre, Side side) {
  return contactAt(context, hit.info, hit.pointAt(centre), hit.normal, side);
}

using ContactList = decltype(MoveResult::contacts);

/// For a list that is full.
inline void markTruncated(ContactList& contacts) { contacts.add({}); }

/// What each phase takes from the one before, and hands to the next.
struct MoveState {
  /// The box's centre.
  Vec at{0, 0};
  Maybe<Support> ground;
  /// The normal of the too-steep face that it is sliding down.
  std::optional<Vec> slidingOn;
  Maybe<DropLevel> dropLevel;
  /// Which dynamic bodies it can fall on to.
  Crates crates = Crates::unlessSunkIn;

  // What it has met so far.
  CollisionInfo collisions;
  ContactList contacts;
  float stepRise = 0;
  /// Whether it has walked into a dynamic body.
  bool isPushing = false;

  void startAgainAt(Vec place) {
    at = place;
    collisions = {};
    contacts = {};
  }
  void standOn(const Hit& floor) { ground.emplace(floor); }

  /// Adds a contact and raises its side's flag.
  void touch(const Context& context, const Contact& contact);
  void touch(const Context& context, const Hit& hit, Side side) {
    touch(context, contactWith(context, hit, at, side));
  }
  void touch(const Context& context, const Hit& hit) { touch(context, hit, sideFacing(context, hit.normal)); }
};

}  // namespace foothold::detail
