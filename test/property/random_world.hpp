// A seeded arena full of awkward shapes, with random settings and input, that can be built mirrored, turned,
// scaled or far away.
#pragma once

#include <cstdint>
#include <foothold/foothold.hpp>
#include <vector>

#include "scenario/overlap.hpp"
#include "scenario/random.hpp"

namespace foothold::test {

using detail::Random;
using detail::box2d::ShapeDef;

inline constexpr std::uint64_t oneWayCategory = 2;
/// The arena is a square of bare edges, from 0 to this on each axis, with one more edge across it.
inline constexpr float arenaSize = 16;

struct Mover {
  ShapeDef shape;
  b2Vec2 position;
  b2Vec2 velocity;
  float angularVelocity;
  int ticksEachWay;
};

/// A world before it is placed. Up is +y.
struct WorldPlan {
  Config config;
  float dt = 0;
  std::vector<ShapeDef> shapes;
  std::vector<Mover> movers;
  /// The edge across the arena, from the floor to the roof. The character starts to its left.
  b2Vec2 dividerFoot{0, 0};
  b2Vec2 dividerTop{0, 0};
};

enum class Movers { none, some };

WorldPlan planWorld(Random& random, Movers movers);

inline void stopTurning(WorldPlan& plan) {
  for (Mover& mover : plan.movers) mover.angularVelocity = 0;
}

struct Placement {
  float mirror = 1;
  float angle = 0;
  float scale = 1;
  b2Vec2 origin{0, 0};
  bool reversesCreationOrder = false;

  b2Vec2 direction(b2Vec2 v) const;
  b2Vec2 point(b2Vec2 p) const { return origin + direction(p); }
};

/// A player who runs, jumps, dashes and drops at random, in the plan's axes.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  b2Vec2 nextMove(const WorldPlan& plan, const CollisionInfo& touching, MoveOptions& options);

 private:
  Random random_;
  b2Vec2 velocity_{0, 0};
  int ticksLeft_ = 0;
};

enum class Loops { included, leftOut };

class RandomWorld {
 public:
  RandomWorld(const WorldPlan& plan, const Placement& placement);

  /// Puts the character somewhere clear, left of the divider. Returns false if it finds no such place.
  bool spawn(Random& random) const;
  /// Such a place for a box, which is also clear of what is `taken`.
  std::optional<b2Vec2> clearPlace(Random& random, const Config& box,
                                   const std::vector<detail::overlap::Convex>& taken) const;
  bool isInArena(b2Vec2 point) const;
  void driveMovers(int tick);
  /// Destroys a mover, and makes another like it in its place.
  void replaceMover(std::size_t mover);
  /// Gives the level so many more copies of each of its shapes, and the movers a few.
  void duplicateShapes(int copies);
  b2Vec2 position() const;
  std::vector<detail::overlap::Convex> movingSolids(Loops loops = Loops::included) const;
  std::vector<detail::overlap::Convex> partsOf(std::size_t mover) const;
  /// The same, but none if it is one-way.
  std::vector<detail::overlap::Convex> solidsOf(std::size_t mover) const;
  /// The furthest that any point of a mover goes in a step.
  double travelOf(std::size_t mover) const;
  const std::vector<Body>& movers() const { return movers_; }

  detail::box2d::Stage stage;
  Config config;
  Body character{};
  std::vector<detail::overlap::Convex> solids;
  std::vector<detail::overlap::Convex> oneWays;

 private:
  ShapeDef placed(ShapeDef shape) const;

  const WorldPlan& plan_;
  Placement placement_;
  Body level_{};
  std::vector<Body> movers_;
  std::vector<ShapeDef> moverShapes_;
};

}  // namespace foothold::test
