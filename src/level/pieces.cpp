#include "level/pieces.hpp"

#include <map>
#include <tuple>

namespace foothold::detail::level {
namespace {

void transpose(std::vector<GridBox>& boxes) {
  for (GridBox& box : boxes) box = {box.bottom, box.left, box.top, box.right};
}

struct Slant {
  GridPoint low;
  GridPoint high;

  GridPoint at(GridUnit y) const {
    const double share = static_cast<double>(y - low.Y) / static_cast<double>(high.Y - low.Y);
    return {low.X + std::llround(share * static_cast<double>(high.X - low.X)), y};
  }
};

std::vector<Slant> slantsOf(const GridPaths& paths) {
  std::vector<Slant> slants;
  for (const GridPath& path : paths) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      const GridPoint from = path[i];
      const GridPoint to = path[(i + 1) % path.size()];
      if (from.Y != to.Y) slants.push_back(from.Y < to.Y ? Slant{from, to} : Slant{to, from});
    }
  }
  std::stable_sort(slants.begin(), slants.end(),
                   [](const Slant& a, const Slant& b) { return a.low.Y < b.low.Y; });
  return slants;
}

}  // namespace

void mergeAlongRows(std::vector<GridBox>& boxes) {
  std::sort(boxes.begin(), boxes.end(), [](const GridBox& a, const GridBox& b) {
    return std::tie(a.top, a.bottom, a.left, a.right) < std::tie(b.top, b.bottom, b.left, b.right);
  });
  std::size_t kept = 0;
  for (const GridBox& box : boxes) {
    GridBox* const last = kept > 0 ? &boxes[kept - 1] : nullptr;
    if (last != nullptr && last->top == box.top && last->bottom == box.bottom && last->right >= box.left) {
      last->right = std::max(last->right, box.right);
    } else {
      boxes[kept++] = box;
    }
  }
  boxes.resize(kept);
}

void mergeAlongColumns(std::vector<GridBox>& boxes) {
  transpose(boxes);
  mergeAlongRows(boxes);
  transpose(boxes);
}

bool isSimple(const GridPath& path) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (turnOf(path[i], path[(i + 1) % path.size()], path[(i + 2) % path.size()]) <= 0) return false;
  }
  return path.size() >= 3 && path.size() <= std::min<std::size_t>(maxVertices, 8);
}

// Between the heights of two vertices, the edges that are there bound the strips in pairs. A strip goes on up
// for as long as it has the same two.
GridPaths stripsOf(const GridPaths& paths) {
  const std::vector<Slant> slants = slantsOf(paths);
  std::vector<GridUnit> heights;
  for (const Slant& slant : slants) heights.insert(heights.end(), {slant.low.Y, slant.high.Y});
  std::sort(heights.begin(), heights.end());
  heights.erase(std::unique(heights.begin(), heights.end()), heights.end());

  using Sides = std::pair<std::size_t, std::size_t>;
  std::map<Sides, std::size_t> stripBetween;
  std::vector<std::size_t> present;
  std::size_t next = 0;
  GridPaths strips;
  for (std::size_t level = 0; level + 1 < heights.size(); ++level) {
    const GridUnit bottom = heights[level];
    const GridUnit top = heights[level + 1];
    present.erase(std::remove_if(present.begin(), present.end(),
                                 [&](std::size_t i) { return slants[i].high.Y <= bottom; }),
                  present.end());
    while (next < slants.size() && slants[next].low.Y <= bottom) present.push_back(next++);
    const auto keyOf = [&](std::size_t i) {
      return std::pair{slants[i].at(bottom).X + slants[i].at(top).X, i};
    };
    std::sort(present.begin(), present.end(),
              [&](std::size_t a, std::size_t b) { return keyOf(a) < keyOf(b); });
    for (std::size_t i = 0; i + 1 < present.size(); i += 2) {
      const Slant& left = slants[present[i]];
      const Slant& right = slants[present[i + 1]];
      const auto [entry, isNew] = stripBetween.try_emplace({present[i], present[i + 1]}, strips.size());
      if (isNew || strips[entry->second][2].Y != bottom) {
        entry->second = strips.size();
        strips.push_back({left.at(bottom), right.at(bottom), {}, {}});
      }
      strips[entry->second][2] = right.at(top);
      strips[entry->second][3] = left.at(top);
    }
  }
  return strips;
}

}  // namespace foothold::detail::level
