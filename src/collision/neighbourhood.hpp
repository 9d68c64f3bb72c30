// The obstacles near the box, gathered with one broad-phase query.
#pragma once

#include <foothold/span.hpp>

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

struct ListedPart {
  b2AABB reach;
  Shape shape;
  int child;
  Mobility mobility;
  Timing timing;
};

/// Where a `Neighbourhood` puts what it finds. The last of `kept` is scratch space for those that do not fit.
struct ObstacleSpace {
  Span<Obstacle> kept;
  Span<ListedPart> listed;
};

/// The most obstacles that any `ObstacleSpace` keeps whole.
inline constexpr std::size_t mostKept = 12;

/// It is not cleared, which would cost more than a move.
template <std::size_t Kept = mostKept, std::size_t Listed = 256>
struct FixedRoom {
  FixedRoom() {}  // NOLINT(modernize-use-equals-default)
  ObstacleSpace room() { return {{kept.data(), kept.size()}, {listed.data(), listed.size()}}; }

  std::array<Obstacle, Kept + 1> kept;
  std::array<ListedPart, Listed> listed;
};

/// It never changes once it is made. Its size is fixed, but it leaves nothing out, and has three ways of
/// knowing an obstacle so that the cost rises gently with their number:
///   kept      whole, which is enough for nearly every move
///   listed    by its bounds, and read from Box2D again by a search that wants those bounds
///   unlisted  by the bounds of them all, and found with a new query of those bounds by a search that wants
///   them
class Neighbourhood {
 public:
  /// Gathers what the box could touch, before or after the step, with its centre anywhere in `centres`.
  Neighbourhood(const Context& context, const Bounds& centres, ObstacleSpace room);

  const Context& context() const { return context_; }
  bool covers(const Bounds& centres) const { return centres_.contains(centres); }
  bool isEmpty() const { return keptCount_ == 0; }
  bool hasMovers() const { return hasMovers_; }
  bool hasCrates() const { return hasCrates_; }
  bool hasSensors() const { return hasSensors_; }
  bool hasInvalidSurface() const { return hasInvalidSurface_; }
  bool hasOneSided() const { return hasOneSided_; }

  const Obstacle* begin() const { return room_.kept.begin(); }
  const Obstacle* end() const { return begin() + keptCount_; }
  bool keptAll() const { return keptAll_; }

  bool mayHave(Body body) const {
    return !keptAll_ ||
           std::any_of(begin(), end(), [&](const Obstacle& each) { return same(each.info.body, body); });
  }

  /// Searches those that were gathered but not kept.
  void searchRest(const Bounds& centres, const Search& search) const;
  /// Searches somewhere that it does not cover.
  void searchWorld(const Bounds& centres, const Search& search) const;

 private:
  struct Gatherer;

  bool wantsUnlisted(const Search& search) const;

  const Context& context_;
  Bounds centres_;
  ObstacleSpace room_;
  std::size_t keptCount_ = 0;
  std::size_t listedCount_ = 0;
  // By `Timing`. A dynamic body may be wanted at either end of the step, so it counts as `always`.
  std::array<Maybe<Bounds>, 3> unlistedReach_;
  // Wherever they are during the step.
  Bounds unlistedArea_{{infinity, infinity}, {-infinity, -infinity}};
  double unlistedTravel_ = 0;
  bool keptAll_ = true;
  bool keptAllSensors_ = true;
  bool hasMovers_ = false;
  bool hasCrates_ = false;
  bool hasSensors_ = false;
  bool hasOneSided_ = false;
  bool hasInvalidSurface_ = false;
};

/// A `Neighbourhood` on the stack.
template <std::size_t Kept, std::size_t Listed>
class NeighbourhoodWithRoom : FixedRoom<Kept, Listed>, public Neighbourhood {
 public:
  NeighbourhoodWithRoom(const Context& context, const Bounds& centres)
      : Neighbourhood(context, centres, this->room()) {}
};

using LocalNeighbourhood = NeighbourhoodWithRoom<mostKept, 256>;

}  // namespace foothold::detail
