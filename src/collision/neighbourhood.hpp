// The obstacles near the box, gathered with one broad-phase query and kept on the stack.
#pragma once

#include "collision/context.hpp"
#include "collision/obstacle.hpp"
#include "geometry/maybe.hpp"

namespace foothold::detail {

/// What a search of the obstacles looks for, and what it does with them.
class Search {
 public:
  virtual bool wantsKind(Role role, Mobility mobility, Timing timing) const = 0;
  virtual bool wantsReach(const Bounds& reach) const = 0;
  virtual void visit(const Obstacle& obstacle) const = 0;

 protected:
  ~Search() = default;
};

/// It never changes once it is made. Its size is fixed, but it leaves nothing out, and has three ways of
/// knowing an obstacle so that the cost rises gently with their number:
///   kept      whole, which is enough for nearly every move
///   listed    by its bounds, and read from Box2D again by a search that wants those bounds
///   unlisted  by the bounds of them all, and found with a new query of those bounds by a search that wants
///   them
class Neighbourhood {
 public:
  static constexpr std::size_t keptCapacity = 12;

  /// Gathers what the box could touch, before or after the step, with its centre anywhere in `centres`.
  Neighbourhood(const Context& context, const Bounds& centres);

  const Context& context() const { return context_; }
  bool covers(const Bounds& centres) const { return centres_.contains(centres); }
  bool isEmpty() const { return keptCount_ == 0; }
  bool hasMovers() const { return hasMovers_; }
  bool hasCharacters() const { return hasCharacters_; }
  const box2d::Glimpse& glimpse() const { return glimpse_; }
  bool hasSensors() const { return hasSensors_; }
  bool hasInvalidSurface() const { return hasInvalidSurface_; }
  bool hasOneSided() const { return hasOneSided_; }

  const Obstacle* begin() const { return kept_.data(); }
  const Obstacle* end() const { return begin() + keptCount_; }
  bool keptAll() const { return keptAll_; }

  /// Searches those that were gathered but not kept.
  void searchRest(const Bounds& centres, const Search& search) const;
  /// Searches somewhere that it does not cover.
  void searchWorld(const Bounds& centres, const Search& search) const;

 private:
  struct Gatherer;

  bool wantsUnlisted(const Search& search) const;

  struct Listed {
    b2AABB reach;
    Shape shape;
    int child;
    Mobility mobility;
    Timing timing;
  };

  static constexpr std::size_t listedCapacity = 256;

  const Context& context_;
  Bounds centres_;
  std::size_t keptCount_ = 0;
  std::size_t listedCount_ = 0;
  // By `Timing`. A dynamic body may be wanted at either end of the step, so it counts as `always`.
  std::array<Maybe<Bounds>, 3> unlistedReach_;
  // Wherever they are during the step.
  Bounds unlistedArea_{{infinity, infinity}, {-infinity, -infinity}};
  double unlistedTravel_ = 0;
  box2d::Glimpse glimpse_;
  bool keptAll_ = true;
  bool keptAllSensors_ = true;
  bool hasMovers_ = false;
  bool hasCharacters_ = false;
  bool hasSensors_ = false;
  bool hasOneSided_ = false;
  bool hasInvalidSurface_ = false;
  // Not cleared, which would cost more than a move. The last is scratch space for those that do not fit.
  std::array<Obstacle, keptCapacity + 1> kept_;
  std::array<Listed, listedCapacity> listed_;
};

}  // namespace foothold::detail
