// Getting past a low obstacle by shifting aside. Lips, steps and corner correction are all this one test.
#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

struct Detour {
  Vec aside;
  double shift;
  /// How far forward the box must go before it is on the landing.
  double run;
  Hit landing;
};

/// Looks for a shift of at most `reach` along `aside` after which the box can go `forward` past `obstacle`,
/// alongside a surface that would not have stopped it. Both directions are along the box's axes.
Maybe<Detour> findDetour(Traveller& box, const Hit& obstacle, Vec forward, Vec aside, double reach);

/// Takes the shorter of the detours to either side, and says whether there was one.
bool dodge(Traveller& box, const Hit& obstacle, Vec forward, double reach);

/// Dodges a lip lower than the skin, whichever way the box is going.
bool passLip(Traveller& box, const Hit& obstacle);

}  // namespace foothold::detail
