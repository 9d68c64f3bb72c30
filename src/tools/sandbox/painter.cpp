#include "tools/sandbox/painter.hpp"

#include <imgui.h>

namespace foothold::sandbox {
namespace {

using drawing::Colour;
using play::Mark;

ImU32 packed(Colour colour, float opacity = 1) {
  const auto rgb = static_cast<std::uint32_t>(colour);
  return IM_COL32(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U, static_cast<std::uint32_t>(255 * opacity));
}

ImVec2 imVecOf(detail::Vec pixel) { return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)}; }

ImDrawList& canvas() { return *ImGui::GetBackgroundDrawList(); }

void paintPath(const play::Brush& brush, const play::PixelPath& path) {
  std::vector<ImVec2> points(path.size());
  std::transform(path.begin(), path.end(), points.begin(), imVecOf);
  const ImU32 colour = packed(brush.colour, brush.opacity);
  if (brush.mark == Mark::dots) {
    for (const ImVec2 point : points) canvas().AddCircleFilled(point, brush.width / 2, colour);
    return;
  }
  if (brush.mark == Mark::polygons)
    canvas().AddConvexPolyFilled(points.data(), static_cast<int>(points.size()),
                                 packed(brush.colour, brush.fillOpacity));
  // Line by line, because one long chain would overflow ImGui's 16-bit indices.
  for (std::size_t i = brush.mark == Mark::lines ? 1 : 0; i < points.size(); ++i)
    canvas().AddLine(points[(i + points.size() - 1) % points.size()], points[i], colour, brush.width);
}

}  // namespace

void paint(const play::DrawList& list) {
  canvas().AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize, packed(Colour::background));
  for (const play::Batch& batch : list.batches) {
    for (const play::PixelPath& path : batch.paths) paintPath(batch.brush, path);
  }
  for (const play::Caption& caption : list.captions) {
    const ImVec2 size = ImGui::CalcTextSize(caption.text.c_str());
    const ImVec2 at = imVecOf(caption.at);
    canvas().AddText({std::round(at.x - size.x / 2), std::round(at.y - size.y)}, packed(caption.colour),
                     caption.text.c_str());
  }
}

void paintNote(const std::string& text) {
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  canvas().AddRectFilled({8, 8}, {std::max(size.x, 230.0f) + 28, size.y + 24}, IM_COL32(15, 18, 26, 220), 4);
  canvas().AddText({18, 16}, packed(Colour::text), text.c_str());
}

}  // namespace foothold::sandbox
