// Clipper's time grows faster than its input. So the level is cut into patches of a few dozen solids, Clipper
// merges those of each, and the edges that two patches then share cancel each other.
#include "level/outlines.hpp"

#include <array>
#include <numeric>
#include <optional>
#include <tuple>

#include "files/input.hpp"
#include "geometry/trigonometry.hpp"
#include "level/limits.hpp"

namespace foothold::detail::level {
namespace {

constexpr std::size_t solidsInPatch = 48;
constexpr GridUnit smallestPatch = 2 * unitsPerTile;

// Edges can cross no more often than their number times how many there are side by side, which is also
// Clipper's time.
double tangleOf(const GridPaths& paths) {
  double edges = 0;
  double climb = 0;
  GridBox all = GridBox::round(paths.front());
  for (const GridPath& path : paths) {
    all = all.including(GridBox::round(path));
    edges += static_cast<double>(path.size());
    for (std::size_t i = 0; i < path.size(); ++i)
      climb += static_cast<double>(std::abs(path[i].Y - path[(i + 1) % path.size()].Y));
  }
  return edges * std::max(1.0, climb / static_cast<double>(all.top - all.bottom + 1));
}

[[noreturn]] void failAsTangled(const GridBox& near) {
  throw InputError{fmt::format("too many edges lie on top of each other near tile ({}, {})",
                               near.left / unitsPerTile, -near.top / unitsPerTile)};
}

void checkTangle(const GridPaths& paths) {
  constexpr double most = 2e7;
  if (tangleOf(paths) > most) failAsTangled(GridBox::round(paths.front()));
}

struct Edge {
  GridPoint from;
  GridPoint to;
};

bool startsEarlier(const Edge& a, const Edge& b) {
  return std::tie(a.from.X, a.from.Y) < std::tie(b.from.X, b.from.Y);
}

class Merger {
 public:
  Merger(const std::vector<GridBox>& boxes, const std::vector<GridPaths>& groups)
      : boxes_(boxes), groups_(groups) {
    for (const GridPaths& group : groups) {
      GridBox& bounds = groupBounds_.emplace_back(GridBox::round(group.front()));
      for (const GridPath& path : group) bounds = bounds.including(GridBox::round(path));
    }
  }

  std::vector<Edge> edges() {
    Solids all(boxes_.size() + groups_.size());
    std::iota(all.begin(), all.end(), 0);
    if (all.empty()) return {};
    GridBox area = boundsOf(0);
    for (const std::uint32_t solid : all) area = area.including(boundsOf(solid));
    std::vector<std::pair<GridBox, Solids>> waiting;
    waiting.emplace_back(area, std::move(all));
    while (!waiting.empty()) {
      const auto [patch, solids] = std::move(waiting.back());
      waiting.pop_back();
      spend(solids.size(), patch);
      if (solids.size() <= solidsInPatch ||
          std::max(patch.right - patch.left, patch.top - patch.bottom) <= smallestPatch) {
        merge(patch, solids);
      } else {
        for (const GridBox& half : halvesOf(patch)) waiting.emplace_back(half, within(half, solids));
      }
    }
    cancelBorders();
    return std::move(edges_);
  }

 private:
  /// The boxes are numbered first, and then the groups.
  using Solids = std::vector<std::uint32_t>;

  /// Where a level or upright edge begins or ends.
  struct Mark {
    bool isUpright;
    GridUnit line;
    GridUnit along;
    /// Of the number of edges that run forward, less those that run back.
    int change;
  };

  const GridBox& boundsOf(std::uint32_t solid) const {
    return solid < boxes_.size() ? boxes_[solid] : groupBounds_[solid - boxes_.size()];
  }

  // Large solids on top of each other would be in every patch, however small.
  void spend(std::size_t work, const GridBox& patch) {
    constexpr std::size_t most = 400'000'000;
    if ((work_ += work) > most) failAsTangled(patch);
  }

  // Between two tiles, so that few edges are cut.
  static std::array<GridBox, 2> halvesOf(const GridBox& patch) {
    const auto middleOf = [](GridUnit low, GridUnit high) {
      return (low + high) / 2 / unitsPerTile * unitsPerTile;
    };
    std::array<GridBox, 2> halves{patch, patch};
    if (patch.right - patch.left > patch.top - patch.bottom) {
      halves[0].right = halves[1].left = middleOf(patch.left, patch.right);
    } else {
      halves[0].top = halves[1].bottom = middleOf(patch.bottom, patch.top);
    }
    return halves;
  }

  Solids within(const GridBox& patch, const Solids& solids) const {
    Solids inside;
    std::copy_if(solids.begin(), solids.end(), std::back_inserter(inside),
                 [&](std::uint32_t solid) { return boundsOf(solid).overlaps(patch); });
    return inside;
  }

  void merge(const GridBox& patch, const Solids& solids) {
    GridPaths paths;
    for (const std::uint32_t solid : solids) {
      if (solid < boxes_.size()) {
        paths.push_back(boxes_[solid].corners());
      } else {
        const GridPaths& group = groups_[solid - boxes_.size()];
        paths.insert(paths.end(), group.begin(), group.end());
      }
    }
    if (paths.empty()) return;
    checkTangle(paths);
    constexpr std::size_t workPerPoint = 12;
    for (const GridPath& path : paths) spend(workPerPoint * path.size(), patch);
    ClipperLib::Clipper clipper;
    clipper.AddPaths(paths, ClipperLib::ptSubject, true);
    clipper.AddPath(patch.corners(), ClipperLib::ptClip, true);
    GridPaths merged;
    if (!clipper.Execute(ClipperLib::ctIntersection, merged, ClipperLib::pftNonZero, ClipperLib::pftNonZero))
      failAsTangled(patch);
    for (const GridPath& path : merged) {
      for (std::size_t i = 0; i < path.size(); ++i) add({path[i], path[(i + 1) % path.size()]});
    }
    if (edges_.size() + marks_.size() / 2 > 4 * limits::parts)
      throw InputError{fmt::format("its outlines have more than {} segments", limits::parts)};
  }

  // All that are level or upright, since Clipper too may leave two parts with such an edge between them.
  void add(const Edge& edge) {
    const bool isUpright = edge.from.X == edge.to.X;
    if (!isUpright && edge.from.Y != edge.to.Y) return edges_.push_back(edge);
    const GridUnit line = isUpright ? edge.from.X : edge.from.Y;
    marks_.push_back({isUpright, line, isUpright ? edge.from.Y : edge.from.X, 1});
    marks_.push_back({isUpright, line, isUpright ? edge.to.Y : edge.to.X, -1});
  }

  void cancelBorders() {
    const auto keyOf = [](const Mark& mark) { return std::tie(mark.isUpright, mark.line, mark.along); };
    std::sort(marks_.begin(), marks_.end(),
              [&](const Mark& a, const Mark& b) { return keyOf(a) < keyOf(b); });
    const auto pointOf = [](const Mark& mark) {
      return mark.isUpright ? GridPoint{mark.line, mark.along} : GridPoint{mark.along, mark.line};
    };
    int forward = 0;
    for (std::size_t i = 0; i + 1 < marks_.size(); ++i) {
      forward += marks_[i].change;
      const GridPoint from = pointOf(marks_[i]);
      const GridPoint to = pointOf(marks_[i + 1]);
      for (int count = 0; count < std::abs(forward) && from != to; ++count)
        edges_.push_back(forward > 0 ? Edge{from, to} : Edge{to, from});
    }
  }

  const std::vector<GridBox>& boxes_;
  const std::vector<GridPaths>& groups_;
  std::vector<GridBox> groupBounds_;
  std::vector<Edge> edges_;
  std::vector<Mark> marks_;
  std::size_t work_ = 0;
};

// Where several edges meet, the sharpest turn to the left stays with the same solid.
GridPaths linked(std::vector<Edge> edges) {
  std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) {
    return std::tie(a.from.X, a.from.Y, a.to.X, a.to.Y) < std::tie(b.from.X, b.from.Y, b.to.X, b.to.Y);
  });
  std::vector<bool> isUsed(edges.size());
  const auto angleAfter = [&](const Edge& edge, std::size_t next) {
    return angleOf({dot(vecOf(edge.to) - vecOf(edge.from), vecOf(edges[next].to) - vecOf(edge.to)),
                    turnOf(edge.from, edge.to, edges[next].to)});
  };
  GridPaths loops;
  for (std::size_t first = 0; first < edges.size(); ++first) {
    if (isUsed[first]) continue;
    GridPath& loop = loops.emplace_back();
    for (std::optional<std::size_t> at = first; at && !isUsed[*at];) {
      const Edge edge = edges[*at];
      isUsed[*at] = true;
      loop.push_back(edge.from);
      at.reset();
      auto next = static_cast<std::size_t>(
          std::lower_bound(edges.begin(), edges.end(), Edge{edge.to, {}}, startsEarlier) - edges.begin());
      for (; next < edges.size() && edges[next].from == edge.to; ++next) {
        if ((!isUsed[next] || next == first) && (!at || angleAfter(edge, next) > angleAfter(edge, *at)))
          at = next;
      }
    }
  }
  return loops;
}

}  // namespace

GridPaths untangled(const GridPath& polygon) {
  checkTangle({polygon});
  ClipperLib::Clipper clipper;
  clipper.AddPath(polygon, ClipperLib::ptSubject, true);
  GridPaths paths;
  clipper.Execute(ClipperLib::ctUnion, paths, ClipperLib::pftEvenOdd, ClipperLib::pftEvenOdd);
  return paths;
}

GridPaths outlinesOf(const std::vector<GridBox>& boxes, const std::vector<GridPaths>& groups) {
  GridPaths loops = linked(Merger{boxes, groups}.edges());
  // The points at which a patch cut an edge are off it by their rounding.
  constexpr double rounding = 3;
  ClipperLib::CleanPolygons(loops, rounding);
  return loops;
}

}  // namespace foothold::detail::level
