// One frame as a list of things to draw, in pixels from the top left corner. A window or a page paints it.
#pragma once

#include "tools/drawing/figure.hpp"

namespace foothold::play {

enum class Mark {
  lines,
  /// Closed and convex.
  polygons,
  /// Closed, and filled together by the non-zero rule. A painter that cannot do that leaves them hollow.
  outlines,
  /// A disc on each point, `Brush::width` across.
  dots,
};

struct Brush {
  Mark mark;
  drawing::Colour colour;
  float width = 2;
  float opacity = 1;
  float fillOpacity = 0;
};

using PixelPath = std::vector<detail::Vec>;

/// Paths that share a brush, which a canvas paints faster together.
struct Batch {
  Brush brush;
  std::vector<PixelPath> paths;
};

struct Caption {
  /// The middle of its lower edge.
  detail::Vec at;
  std::string text;
  drawing::Colour colour;
};

class DrawList {
 public:
  explicit DrawList(detail::Vec size) : screen_(detail::Bounds{{0, 0}, size}.grown(margin)) {}

  /// Leaves out what is off the screen.
  void add(const Brush& brush, const PixelPath& path);
  void add(Caption caption);
  /// What follows is in front of what came before. Within a layer, paths are sorted by brush.
  void beginLayer() { layerStart_ = batches.size(); }

  /// From the back to the front, with the captions on top.
  std::vector<Batch> batches;
  std::vector<Caption> captions;

 private:
  static constexpr double margin = 60;

  detail::Bounds screen_;
  std::size_t layerStart_ = 0;
};

}  // namespace foothold::play
