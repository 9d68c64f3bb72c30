// The box during one move.
#pragma once

#include <foothold/result.hpp>

#include "collision/cast.hpp"

namespace foothold::detail {

/// The second of two steep faces that hold the box between them.
struct Wedge {
  Contact contact;
  /// Whether the two faces move together.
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

inline bool isWall(const Contact& contact) {
  return contact.side == Side::left || contact.side == Side::right;
}

/// Whether a face leans enough to count as a wall. A level crate trembles, so it must lean further.
inline bool facesSideways(const ShapeInfo& info, Vec normal) {
  return std::abs(normal.x) > (info.mobility == Mobility::dynamic ? nearlyLevelSine : angleAllowance);
}

/// A contact in world coordinates, from a point and a normal in the box's frame.
Contact contactAt(const Context& context, const ShapeInfo& info, Vec point, Vec normal, Side side);

/// The same for a hit, with the box's centre at `centre`.
inline Contact contactWith(const Context& context, const Hit& hit, Vec centre, Side side) {
  return contactAt(context, hit.info, hit.pointAt(centre), hit.normal, side);
}

using ContactList = decltype(MoveResult::contacts);

/// The list must be full: adding to a full list only sets its `truncated` flag.
inline void markTruncated(ContactList& contacts) { contacts.add({}); }

/// Which dynamic bodies count as ground.
enum class DynamicGround {
  unlessSunkIn,  // Not a crate that has penetrated the box and has room to move down.
  evenSunkIn,    // Any crate, since the crate underfoot may have bounced into the box.
  leftOut,
};

/// Where a wall or a roof ended the horizontal pass.
struct WallStop {
  Vec at;
  Vec normal;
  /// The unit direction in which the box was going.
  Vec heading;
};

/// What each phase takes from the one before, and hands to the next.
struct MoveState {
  /// The box's centre.
  Vec at{0, 0};
  Maybe<Support> ground;
  /// The normal of the too-steep face that the box is sliding down.
  std::optional<Vec> slidingOn;
  Maybe<DropLevel> dropLevel;
  /// Which dynamic bodies the box can land on.
  DynamicGround crates = DynamicGround::unlessSunkIn;
  /// As in `MoveRequest`.
  bool holdsWall = false;

  // What the box has met so far.
  CollisionInfo collisions;
  ContactList contacts;
  std::optional<WallStop> stop;
  float stepRise = 0;
  /// Whether the box has walked into a dynamic body.
  bool isPushing = false;

  void standOn(const Hit& floor) { ground.emplace(floor); }

  /// Adds a contact and raises its side's flag.
  void touch(const Context& context, const Contact& contact);
  void touch(const Context& context, const Hit& hit, Side side) {
    touch(context, contactWith(context, hit, at, side));
  }
  void touch(const Context& context, const Hit& hit) { touch(context, hit, sideFacing(context, hit.normal)); }
  /// For a face that is too steep to walk on, which may be a ceiling and a wall at once.
  void touchWall(const Context& context, const Hit& wall) {
    if (context.slopes.isCeiling(wall.normal)) touch(context, wall, Side::above);
    if (facesSideways(wall.info, wall.normal)) touch(context, wall, wallSide(context, wall.normal));
  }
};

}  // namespace foothold::detail
