// The buttons and sliders beside the view.
#pragma once

#include "tools/play/session.hpp"
#include "tools/sandbox/controls.hpp"

namespace foothold::sandbox {

inline constexpr float panelWidth = 350;

struct PanelState {
  bool rewinding = false;
  std::string message;
};

/// Applies the sliders to the session, and returns the command of any button that was clicked.
std::optional<Command> showPanel(play::Session& session, PanelState& state);

}  // namespace foothold::sandbox
