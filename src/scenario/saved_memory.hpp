// The controller's memory as files hold it. Files outlive the private state, so this struct is part of the
// format: its fields keep their names and meanings, and the two conversions follow the controller.
#pragma once

#include <foothold/controller.hpp>

#include "text/fields.hpp"

namespace foothold::detail {

struct SavedMemory {
  enum class Footing { none, firm, loose };

  Footing footing = Footing::none;
  bool crossingChain = false;
  float slopeAngle = 0;
  float turn = 0;
  float carry = 0;
  b2Vec2 crush{0, 0};
  b2Vec2 dropNormal{0, 0};
  float dropGap = 0;
  float dropSpeed = 0;
  // Since version 2.
  b2Vec2 swing{0, 0};
  bool hasMoved = false;
  bool wasPushing = false;
  b2Vec2 impactNormal{0, 0};
  float impactSpeed = 0;
  float impactExcess = 0;
  // Since version 3.
  float partingSpeed = 0;
  b2Vec2 groundVelocity{0, 0};
  std::optional<float> gapLeft{};
  std::optional<float> gapRight{};
  std::optional<float> gapAbove{};
  bool wasTeleported = false;
  /// Set if the footing is loose.
  std::optional<b2Vec2> pointOnCrate{};
  float heightOfPoint = 0;

  static SavedMemory of(const Controller2D& controller);
  void restoreTo(Controller2D& controller) const;
};

constexpr auto namesOf(SavedMemory::Footing /*tag*/) { return names("none", "firm", "loose"); }

template <class Visit>
void forEachField(const SavedMemory& /*tag*/, Visit&& visit) {
  visit("footing", &SavedMemory::footing);
  visit("crossingChain", &SavedMemory::crossingChain);
  visit("slopeAngle", &SavedMemory::slopeAngle);
  visit("turn", &SavedMemory::turn);
  visit("carry", &SavedMemory::carry);
  visit("crush", &SavedMemory::crush);
  visit("dropNormal", &SavedMemory::dropNormal);
  visit("dropGap", &SavedMemory::dropGap);
  visit("dropSpeed", &SavedMemory::dropSpeed);
  visit("swing", &SavedMemory::swing);
  visit("hasMoved", &SavedMemory::hasMoved);
  visit("wasPushing", &SavedMemory::wasPushing);
  visit("impactNormal", &SavedMemory::impactNormal);
  visit("impactSpeed", &SavedMemory::impactSpeed);
  visit("impactExcess", &SavedMemory::impactExcess);
  visit("partingSpeed", &SavedMemory::partingSpeed);
  visit("groundVelocity", &SavedMemory::groundVelocity);
  visit("gapLeft", &SavedMemory::gapLeft);
  visit("gapRight", &SavedMemory::gapRight);
  visit("gapAbove", &SavedMemory::gapAbove);
  visit("wasTeleported", &SavedMemory::wasTeleported);
  visit("pointOnCrate", &SavedMemory::pointOnCrate);
  visit("heightOfPoint", &SavedMemory::heightOfPoint);
}

}  // namespace foothold::detail
