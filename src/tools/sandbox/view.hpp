// Draws the world behind the panel, through a camera that follows the character.
#pragma once

#include <imgui.h>

#include "tools/drawing/figure.hpp"
#include "tools/sandbox/session.hpp"

namespace foothold::sandbox {

class View {
 public:
  /// `fraction` is how far the clock is between two steps, and `seconds` how long the frame took.
  void draw(const Session& session, float fraction, float seconds, float coveredWidth);

  /// The point of the world that was clicked in this frame, if one was.
  std::optional<b2Vec2> clickedPoint() const;

  bool showsOverlay = true;

 private:
  void follow(detail::Vec target, double boxHeight, float seconds);
  ImVec2 toScreen(detail::Vec point) const;
  void drawFigure(const drawing::Figure& figure, float fill, float opacity = 1) const;
  void drawCharacter(const Session& session, detail::Vec shift) const;
  void drawOverlay(const Session& session) const;

  std::optional<detail::Vec> centre_;
  ImVec2 middle_;
  double zoom_ = 1;
  double scale_ = 1;
  double upOnScreen_ = 1;
};

}  // namespace foothold::sandbox
