// One leg of a move: what the box meets first along a straight path.
#pragma once

#include "sweep/hit.hpp"
#include "sweep/surroundings.hpp"

namespace foothold::detail {

enum class OneWays {
  fromAbove,
  alsoFromSides,  // So that a walker notices a lip that it should step onto.
  notUnderfoot,   // Dropping through.
};

/// Who is moving the box, which decides what gives way to it.
enum class Agent {
  itself,
  carrier,  // Other characters are carried too, so only where they will be counts.
  pusher,   // Characters and crates give way, until a crate shows that it cannot.
};

struct SweepRules {
  OneWays oneWays = OneWays::fromAbove;
  Agent agent = Agent::itself;
  Body exceptBody{};
  box2d::Part exceptPart{};
  Body onlyBody{};
};

std::optional<Hit> sweep(Surroundings& surroundings, const Path& path, const SweepRules& rules = {});

/// Whether an impact counts, given that one-way pieces and chains can be passed from behind.
bool blocks(Surroundings& surroundings, const Piece& piece, const Path& path, const Impact& impact,
            OneWays oneWays);

/// The deepest that the box can be in a one-way piece and still be standing on it.
double holdingDepth(const Setting& setting, const Piece& piece);

/// How deep the box is in a piece, and the shortest way out, if that is deeper than `depth`.
inline std::optional<Separation> overlapDeeperThan(double depth, const Piece& piece, Vec centre, Vec half) {
  if (!piece.reach.grown(-depth).contains(centre)) return std::nullopt;
  const Separation separation = separationOf(piece, centre, half);
  if (separation.gap >= -depth) return std::nullopt;
  return separation;
}

/// Keeps the hit with the least rank, and breaks ties by geometry.
class BestHit {
 public:
  using Rank = std::array<double, 4>;

  void offer(const Rank& rank, const Piece& piece, const Impact& impact, const Setting& setting);
  bool couldWin(double firstRank) const { return !hit_ || firstRank <= rank_[0]; }
  const std::optional<Hit>& hit() const { return hit_; }

 private:
  std::optional<Hit> hit_;
  std::optional<PieceOrder> order_;
  Rank rank_{};
};

}  // namespace foothold::detail
