// A `Move` that neighbours can act on between its phases: they carry the box, shove it and separate from it.
#pragma once

#include "move/move.hpp"

namespace foothold::detail {

/// A push from a neighbour: the box must gain `depth` along `normal`.
struct Shove {
  Vec normal;
  double depth;
};

enum class Among { levelOnly, neighbours };

/// Whether a box could get out on the far side of the characters that it overlaps.
enum class WayThrough { open, blocked };

class MemberMove : public Move {
 public:
  using Move::Move;

  /// Rides by `carry` with the neighbour that the box stands on.
  void followHead(Vec carry);
  /// Takes an airborne box along with a moving level, and takes that off the box's own move.
  void drift(Vec travel);
  /// Adds a separation from overlapping characters to the box's own move. It is reported as `recovery`.
  /// If the way through them is blocked, a box that would go further in keeps only its `drift`.
  void addParting(Vec displacement, WayThrough way, Vec drift);
  /// Where the box would end after `takePushes` with no neighbours, or after a shove. Neither moves the box.
  Vec placeAfterPushes();
  Vec placeAfter(const Shove& push, Among among);
  /// Applies a shove from `pusher`, which leaves the box at `place`.
  void takeShove(const Shove& push, Shape pusher, Vec place);

  /// All that `travel` or a shove changes, so that either can be tried and undone.
  struct TravelSnapshot {
    MoveState box;
    Vec wanted;
    Vec wholeWanted;
    Vec pushed;
    double neighbourCarry;
    SensorList sensors;
    bool hasBegunTravel;
    bool isGroundStale;
  };
  TravelSnapshot progress() const {
    return {box_,          wanted_, wholeWanted_, pushed_, neighbourCarry_, result_.sensors, hasBegunTravel_,
            isGroundStale_};
  }
  void goBackTo(const TravelSnapshot& progress);

  bool isOnGround() const { return static_cast<bool>(box_.ground) || (floor_ && isGroundStale_); }
  /// What is left of the box's own displacement, with what a belt is about to add to it.
  Vec wanted() const {
    const bool awaitsBelt = floor_ && !hasBegunTravel_ && !wasInAir();
    return wanted_ + Vec{awaitsBelt ? floor_->hit.info.surfaceSpeed * context_.dt : 0, 0};
  }
  /// How far solids and neighbours have pushed the box.
  Vec pushed() const { return pushed_; }
  /// The body of the neighbour that carries the box, or null.
  Body head() const { return carrierNeighbour_; }
};

}  // namespace foothold::detail
