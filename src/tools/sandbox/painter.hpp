// Paints a draw list behind the panel, with Dear ImGui.
#pragma once

#include "tools/play/draw_list.hpp"

namespace foothold::sandbox {

void paint(const play::DrawList& list);
/// In a box at the top left corner.
void paintNote(const std::string& text);

}  // namespace foothold::sandbox
