// The one way to rehearse: for the graph, and for the search over buttons.
#pragma once

#include <foothold/navigation.hpp>

#include "box2d/access.hpp"
#include "navigation/walker.hpp"

namespace foothold::detail {

/// A world that stands still, but for the known platforms, which move with each walker's own time.
class FOOTHOLD_API Rehearsal {
 public:
  enum class Platforms { leftOut, moving };
  enum class Others { leftOut, standingStill };

  /// The rules must outlive it. `level` bounds where a walker may go.
  Rehearsal(Body body, const MoveOptions& options, const NavigationRules& rules, float dt,
            const Bounds& level, Others others);
  /// Puts back all that it has moved.
  ~Rehearsal();
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;

  /// Steps the walker, and moves it on.
  MotorResult step(Walker& walker, const MotorInput& buttons);
  /// Whether the walker is free after that move, within the level, and has touched nothing to avoid.
  bool isSafe(const Walker& walker, const MoveResult& move) const;
  /// Tells apart the times at which the level round the walker differs.
  std::uint64_t phaseAt(const Walker& walker) const;

  /// The index of a known platform.
  std::optional<std::size_t> platformOf(Body body) const;
  /// The origins from which a walker could meet it.
  const Bounds& rangeOf(std::size_t platform, const Walker& walker);

  Body body() const { return body_; }
  const MoveOptions& options() const { return options_; }
  const NavigationRules& rules() const { return rules_; }

  Platforms platforms = Platforms::moving;
  /// The platforms' clock at a walker's tick 0.
  double startTime = 0;
  std::int64_t steps = 0;

 private:
  struct Moved {
    Body body;
    box2d::ExactPose pose;
    box2d::Velocity velocity;
  };

  bool poseNearPlatforms(const Walker& walker);
  void remember(Body body);
  float timeOf(const KnownPlatform& platform, int tick) const;

  Body body_;
  MoveOptions options_;
  const NavigationRules& rules_;
  float dt_;
  Bounds level_;
  std::vector<std::optional<Bounds>> ranges_;
  std::vector<Moved> moved_;
};

/// The bounds of the shapes within `region`, and of `including`.
FOOTHOLD_API Bounds levelBounds(Body character, const Bounds& region, Bounds including);

}  // namespace foothold::detail
