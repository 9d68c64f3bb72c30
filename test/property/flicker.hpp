// Watches a character's flags and state for a flicker against a steady surface.
#pragma once

#include <array>
#include <foothold/motor.hpp>

#include "geometry/vec.hpp"

namespace foothold::test {

class FlickerWatch {
 public:
  /// The buttons have changed, so any flag may.
  void restart() { *this = {}; }

  /// True once one surface has come and gone in three steps running, or the state has gone to and fro as
  /// often, while the box kept its place against all that it touched and that kept its velocity, whatever it
  /// is.
  bool flickers(const MotorResult& result, double skinWidth, float dt) {
    using detail::widen;
    if (result.events.jumped != Jump::none || !isZero(widen(result.move.velocityChange))) restart();
    bool isSteady = true;
    for (const Contact& contact : result.move.contacts) {
      if (!frame_) frame_ = widen(contact.velocity);
      // A surface that changes its speed by a skin a second is shaking the box.
      isSteady = isSteady && largest(widen(contact.velocity) - *frame_) < skinWidth;
    }
    isSteady = isSteady && frame_;
    steadySteps_ = isSteady ? steadySteps_ + 1 : 0;
    const detail::Vec drift = widen(result.move.displacement) - frame_.value_or(detail::Vec{0, 0}) * dt;
    if (!isSteady || largest(drift) > skinWidth) frame_.reset();
    std::rotate(history_.begin(), history_.begin() + 1, history_.end());
    Seen& seen = history_.back() = {{}, result.state, drift};
    for (const Contact& contact : result.move.contacts) {
      Shape& first = seen.shapes.at(static_cast<std::size_t>(contact.side));
      if (same(first, Shape{})) first = contact.shape;
    }
    const bool doesFlicker = steadySteps_ >= history_.size() &&
                             keptItsPlace(std::min<double>(skinWidth, Config{}.skinWidth)) && goesToAndFro();
    return doesFlicker;
  }

 private:
  struct Seen {
    /// By `Side`.
    std::array<Shape, 4> shapes;
    MotorState state;
    detail::Vec drift;
  };

  bool keptItsPlace(double skinWidth) const {
    detail::Vec total{0, 0};
    return std::all_of(history_.begin(), history_.end(),
                       [&](const Seen& seen) { return largest(total += seen.drift) < skinWidth; });
  }

  bool goesToAndFro() const {
    const auto& [a, b, c, d] = history_;
    for (std::size_t side = 0; side < a.shapes.size(); ++side) {
      const bool isRaisedInTurn = same(a.shapes[side], Shape{}) != same(b.shapes[side], Shape{});
      if (isRaisedInTurn && same(a.shapes[side], c.shapes[side]) && same(b.shapes[side], d.shapes[side]))
        return true;
    }
    return a.state != b.state && a.state == c.state && b.state == d.state;
  }

  std::array<Seen, 4> history_{};
  std::size_t steadySteps_ = 0;
  /// The velocity of what it has been touching.
  std::optional<detail::Vec> frame_;
};

}  // namespace foothold::test
