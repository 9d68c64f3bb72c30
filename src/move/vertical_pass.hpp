// The vertical pass. It casts a fan of rays up or down, and resolves the nearest hit: the ground, a ceiling,
// or a steep face to slide along. Looking for ground is a short fall that is only measured.
//
//    +---------+
//    | o  o  o |
//    +-|--|--|-+
//      |  X==X====
//      v
#pragma once

#include "collision/cast.hpp"
#include "move/state.hpp"

namespace foothold::detail {

/// `run` is how far the same slice was to go sideways.
void rise(const Obstacles& obstacles, MoveState& box, double height, double run);
void fall(const Obstacles& obstacles, MoveState& box, double depth);

/// Falls at least far enough that the one-way platform underfoot no longer holds the box. False if there is
/// no such platform.
bool dropThrough(const Obstacles& obstacles, MoveState& box, double depth);

struct Landing {
  Landing(Vec centre, const Hit& floor) : at(centre), support(floor) {}

  Vec at;
  Support support;
};

struct GroundRules {
  Sight sight = Sight::exact;
  OneWays oneWays = OneWays::fromFront;
  DynamicGround crates = DynamicGround::unlessSunkIn;
};

/// Where a box at `from` would come to rest within `reach` below it.
Maybe<Landing> findGround(const Obstacles& obstacles, Vec from, double reach, const GroundRules& rules = {});

/// Puts the box flush on a landing.
void land(const Obstacles& obstacles, MoveState& box, const Landing& landing);

/// Lands on any ground within `reach`, and otherwise leaves the box in the air where it is.
void settle(const Obstacles& obstacles, MoveState& box, double reach, const GroundRules& rules = {});

}  // namespace foothold::detail
