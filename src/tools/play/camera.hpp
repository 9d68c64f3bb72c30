// Follows the character, or shows the whole level.
#pragma once

#include "tools/play/session.hpp"

namespace foothold::play {

class Camera {
 public:
  /// Moves on by `seconds`, for a screen of that size.
  void follow(const Session& session, detail::Vec pixels, float seconds);
  void zoomBy(double factor);

  detail::Vec toPixels(detail::Vec point) const;
  detail::Vec toWorld(detail::Vec pixel) const;
  /// Pixels to one of the world's units.
  double scale() const { return scale_; }
  detail::Bounds visible() const { return detail::Bounds::between(toWorld({0, 0}), toWorld(middle_ * 2)); }

  bool showsWholeLevel = false;

 private:
  bool hasStarted_ = false;
  detail::Vec centre_{0, 0};
  detail::Vec middle_{0, 0};
  double zoom_ = 1;
  double scale_ = 1;
  double upOnScreen_ = 1;
};

}  // namespace foothold::play
