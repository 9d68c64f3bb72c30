// How a session looks.
#pragma once

#include "tools/play/camera.hpp"
#include "tools/play/draw_list.hpp"

namespace foothold::play {

struct View {
  /// `seconds` is how long the frame took.
  DrawList draw(const Session& session, detail::Vec pixels, float seconds);

  Camera camera;
  /// The rays, the contacts and the check's links.
  bool showsOverlay = false;
};

/// The character's state, contacts and velocity in a few lines, to go with the overlay.
std::string overlayText(const Session& session);

}  // namespace foothold::play
