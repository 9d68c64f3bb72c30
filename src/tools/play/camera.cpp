#include "tools/play/camera.hpp"

namespace foothold::play {

using namespace detail;

namespace {

constexpr double metresPerScreen = 15;
constexpr double followRate = 7;

// As near to `wanted` as keeps a view of that half size within the level, if the level is that large.
double keptWithin(double wanted, double low, double high, double half) {
  return high - low > 2 * half ? std::clamp(wanted, low + half, high - half) : (low + high) / 2;
}

}  // namespace

void Camera::follow(const Session& session, Vec pixels, float seconds) {
  middle_ = Vec{std::max(1.0, pixels.x), std::max(1.0, pixels.y)} / 2;
  upOnScreen_ = drawing::upOnScreen(session.scenario);
  const Vec character = session.poseOf(session.game.character()).position;
  const Bounds level = session.levelBounds()
                           .grown(session.metre())
                           .including(character + Vec{4, 4} * session.metre())
                           .including(character - Vec{4, 4} * session.metre());
  const double scale = showsWholeLevel
                           ? std::min(middle_.x / level.half().x, middle_.y / level.half().y)
                           : zoom_ * 2 * std::min(middle_.x, middle_.y) / (metresPerScreen * session.metre());
  const Vec half = middle_ / scale;
  const Vec target{keptWithin(character.x, level.low.x, level.high.x, half.x),
                   keptWithin(character.y + upOnScreen_ * half.y / 6, level.low.y, level.high.y, half.y)};
  const double share = std::exchange(hasStarted_, true) ? 1 - std::exp(-followRate * seconds) : 1;
  centre_ += (target - centre_) * share;
  scale_ *= std::pow(scale / scale_, share);
}

void Camera::zoomBy(double factor) {
  showsWholeLevel = false;
  zoom_ = std::clamp(zoom_ * factor, 0.1, 20.0);
}

Vec Camera::toPixels(Vec point) const {
  const Vec offset = (point - centre_) * scale_;
  return {middle_.x + offset.x, middle_.y - offset.y * upOnScreen_};
}

Vec Camera::toWorld(Vec pixel) const {
  return centre_ + Vec{pixel.x - middle_.x, (middle_.y - pixel.y) * upOnScreen_} / scale_;
}

}  // namespace foothold::play
