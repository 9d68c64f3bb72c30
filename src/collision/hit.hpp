#pragma once

#include "collision/context.hpp"
#include "collision/obstacle.hpp"
#include "geometry/face.hpp"
#include "geometry/impact.hpp"
#include "geometry/maybe.hpp"

namespace foothold::detail {

/// A face that the box has met. The last three fields are those of the `Impact`.
struct Hit : Face {
  ShapeInfo info;
  double distance;
  double gap;
  double sunk;

  static Hit on(const Obstacle& obstacle, const Impact& impact, const Context& context) {
    return {Face::of(obstacle, impact.normal, context.half, context.tolerances.slop), obstacle.info,
            impact.distance, impact.gap, impact.sunk};
  }

  /// For a box that is not on its way anywhere.
  static Hit on(const Obstacle& obstacle, const Separation& separation, const Context& context) {
    return on(obstacle, Impact{0, 0, separation.normal, separation.gap}, context);
  }
};

/// Keeps the offer with the least rank, and breaks ties by the obstacles' own order.
template <class Rank, class Value>
class Best {
 public:
  Best() {}  // NOLINT(modernize-use-equals-default): clearing it would slow every cast
  Best(const Best&) = delete;
  Best& operator=(const Best&) = delete;

  void offer(const Rank& rank, const Obstacle& obstacle, const Value& value) {
    if (obstacle_ != nullptr &&
        (rank_ < rank || (rank_ == rank && ObstacleOrder{*obstacle_} < ObstacleOrder{obstacle}))) {
      return;
    }
    rank_ = rank;
    value_ = value;
    obstacle_ = obstacle.isKept ? &obstacle : &(copy_ = obstacle);
  }

  explicit operator bool() const { return obstacle_ != nullptr; }
  const Rank& rank() const { return rank_; }
  const Obstacle& obstacle() const { return *obstacle_; }
  const Value& value() const { return value_; }

 private:
  const Obstacle* obstacle_ = nullptr;
  Rank rank_;
  Value value_;
  Obstacle copy_;
};

}  // namespace foothold::detail
