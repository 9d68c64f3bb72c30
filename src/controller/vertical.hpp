// The vertical pass, and the sensing of ground, which is a short fall that may be taken back.
#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

struct Landing {
  Vec at;
  Support support;
};

/// Where the box would come to rest within `reach` below it.
Maybe<Landing> findGround(Traveller& box, double reach);

/// Puts the box flush on a landing.
void land(Traveller& box, const Landing& landing);

/// Lands on any ground within `reach`, and otherwise leaves the box in the air where it is.
void settle(Traveller& box, double reach);

void rise(Traveller& box, double height);
void fall(Traveller& box, double depth);

/// Falls at least far enough to be partway through the one-way level underfoot. False if there is none.
bool dropThrough(Traveller& box, double depth);

}  // namespace foothold::detail
