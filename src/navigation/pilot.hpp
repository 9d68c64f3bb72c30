// One step of a follower: along its place to the next link, and then through that link's buttons.
#pragma once

#include "navigation/builder.hpp"

namespace foothold::detail {

class FOOTHOLD_API Pilot {
 public:
  /// `position` is in the graph's axes, and `time` by the platforms' clock.
  Pilot(Navigator& navigator, FollowerMemory& memory, const Motor& motor, Vec position, double time);

  /// `goal` is on a place that is no wall.
  MotorInput towards(const Spot& goal);
  /// To the start of a link from the place that it is on, and through it.
  MotorInput along(const NavLink& link);
  /// The place that the character is on, unless it is making a link.
  Spot spot() const { return spot_; }

 private:
  bool isStillInLink();
  MotorInput nextOfLink();
  MotorInput begin(const NavLink& link, int tick);
  MotorInput approach(const NavLink& link);
  std::optional<MotorInput> runInto(const NavLink& link);
  bool isWaitingFor(const NavLink& link) const;
  bool isReadyFor(const NavLink& link) const { return motor_.heldButtons == 0 && !isWaitingFor(link); }
  MotorInput headFor(Vec target) const;
  float stickToStopAt(double x) const;
  MotorInput recover(const Spot& goal);
  MotorInput hopIfBlocked(MotorInput input);

  Navigator& navigator_;
  const Graph& graph_;
  const Gait& gait_;
  FollowerMemory& memory_;
  const MotorMemory& motor_;
  std::optional<PlaceKind> kind_;
  Vec position_;
  double time_;
  Spot spot_;
};

}  // namespace foothold::detail
