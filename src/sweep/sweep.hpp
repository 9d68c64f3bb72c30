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

Maybe<Hit> sweep(Surroundings& surroundings, const Path& path, const SweepRules& rules = {});

/// Whether an impact counts, given that one-way pieces and chains can be passed from behind.
bool blocks(Surroundings& surroundings, const Piece& piece, const Path& path, const Impact& impact,
            OneWays oneWays);

/// The deepest that the box can be in a one-way piece and still be standing on it.
double holdingDepth(const Setting& setting, const Piece& piece);

/// How deep the box is in a piece, and the shortest way out, if that is deeper than `depth`.
inline std::optional<Separation> overlapDeeperThan(double depth, const Piece& piece, Vec centre, Vec half) {
  const Bounds& reach = piece.reach;
  if (centre.y >= reach.high.y - depth || centre.x >= reach.high.x - depth ||
      centre.x <= reach.low.x + depth || centre.y <= reach.low.y + depth) {
    return std::nullopt;
  }
  const Separation separation = separationOf(piece, centre, half);
  if (separation.gap >= -depth) return std::nullopt;
  return separation;
}

/// Keeps the hit with the least rank, and breaks ties by geometry.
class BestHit {
 public:
  using Rank = std::array<double, 4>;

  BestHit() {}  // NOLINT(modernize-use-equals-default): not cleared
  BestHit(const BestHit&) = delete;
  BestHit& operator=(const BestHit&) = delete;

  bool couldWin(double firstRank) const { return piece_ == nullptr || firstRank <= rank_[0]; }

  void offer(const Rank& rank, const Piece& piece, const Impact& impact) {
    if (piece_ != nullptr && (rank_ < rank || (rank_ == rank && PieceOrder{*piece_} < PieceOrder{piece})))
      return;
    rank_ = rank;
    impact_ = impact;
    piece_ = piece.isKept ? &piece : &(copy_ = piece);
  }

  Maybe<Hit> hit(const Setting& setting) const {
    if (piece_ == nullptr) return std::nullopt;
    return {std::in_place, [&] { return Hit::on(*piece_, impact_, setting); }};
  }

 private:
  const Piece* piece_ = nullptr;
  Rank rank_;
  Impact impact_;
  Piece copy_;
};

}  // namespace foothold::detail
