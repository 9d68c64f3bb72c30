#include "tools/play/draw_list.hpp"

#include <tuple>

namespace foothold::play {

using namespace detail;

namespace {

auto fieldsOf(const Brush& brush) {
  return std::tuple{brush.mark, brush.colour, brush.width, brush.opacity, brush.fillOpacity};
}

// Cohen and Sutherland's outcode: a bit for each edge of the screen that the point is beyond.
unsigned outcodeOf(Vec point, const Bounds& screen) {
  return (point.x < screen.low.x ? 1U : 0U) | (point.x > screen.high.x ? 2U : 0U) |
         (point.y < screen.low.y ? 4U : 0U) | (point.y > screen.high.y ? 8U : 0U);
}

// A vertex that is beyond the same edge as both its neighbours changes nothing that can be seen.
PixelPath visiblePartOf(const PixelPath& path, const Bounds& screen) {
  PixelPath kept;
  unsigned sharedByAll = ~0U;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const unsigned code = outcodeOf(path[i], screen);
    sharedByAll &= code;
    const bool isEnd = i == 0 || i + 1 == path.size();
    if (isEnd || (code & outcodeOf(kept.back(), screen) & outcodeOf(path[i + 1], screen)) == 0)
      kept.push_back(path[i]);
  }
  return sharedByAll == 0 ? kept : PixelPath{};
}

}  // namespace

void DrawList::add(const Brush& brush, const PixelPath& path) {
  PixelPath visible = visiblePartOf(path, screen_);
  if (visible.empty()) return;
  const auto found =
      std::find_if(batches.begin() + static_cast<std::ptrdiff_t>(layerStart_), batches.end(),
                   [&](const Batch& batch) { return fieldsOf(batch.brush) == fieldsOf(brush); });
  Batch& batch = found != batches.end() ? *found : batches.emplace_back(Batch{brush, {}});
  batch.paths.push_back(std::move(visible));
}

void DrawList::add(Caption caption) {
  if (screen_.contains(caption.at)) captions.push_back(std::move(caption));
}

}  // namespace foothold::play
