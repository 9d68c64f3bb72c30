/// \file
/// Finds buttons that take a character to a goal, by rehearsing its real motor. Not part of foothold.hpp.
#pragma once

#include <cstdint>
#include <foothold/motor.hpp>
#include <memory>
#include <vector>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// Where a route should lead, and what finding it may cost.
struct RouteRequest {
  /// The route ends when the box covers this point.
  b2Vec2 goal{0, 0};
  /// The most steps of the motor that are rehearsed. Above 0.
  std::int64_t budget = 200'000;
  /// The most bytes that the search holds. At least 64 KiB.
  std::size_t memory = std::size_t{16} << 20U;
  /// How far from the start it looks, above 0. Unset, it looks as far as the level goes.
  std::optional<float> range{};
  /// If set, says which shapes the box must not touch, sensors included.
  std::function<bool(Shape shape)> avoids{};
  /// The route also ends when the box is this near the goal, as it must for a goal inside a solid. 0 or more.
  float radius = 0;
  /// The route ends only when the character is there, on the ground and at rest.
  bool endsStanding = false;
};

/// Empty if the request is valid, and otherwise a message that names the first bad field and its value.
FOOTHOLD_API std::string validate(const RouteRequest& request);

/// How far a search has got.
enum class RouteState {
  searching,    ///< Advance it again.
  found,        ///< `RouteSearch::buttons` has the route.
  exhausted,    ///< Nothing is left to try.
  outOfBudget,  ///< It ran out of steps or of memory, so there may be a route.
};

/// The answer of `RouteSearch::advance`.
struct RouteProgress {
  Status status = Status::ok;                ///< `invalidConfig` for a request that `validate` refuses.
  RouteState state = RouteState::searching;  ///< Where the search stands.
  std::int64_t steps = 0;                    ///< Of the motor, since it began.
};

namespace detail {
class RouteFinder;
}

/// One search, in a world that stands still. It holds no Box2D handle, and the same calls give the same
/// route.
class FOOTHOLD_API RouteSearch {
 public:
  /// For copies of the motor and the controller, with the body's origin at `start`, and steps of `dt`.
  RouteSearch(const Motor& motor, const Controller2D& controller, b2Vec2 start, float dt,
              const RouteRequest& request);
  ~RouteSearch();
  /// A copy goes on by itself from where the search is.
  RouteSearch(const RouteSearch& other);
  /// The same.
  RouteSearch& operator=(const RouteSearch& other);

  /// Rehearses up to `steps` more steps, 1 or more. How they are spread over calls does not change the route.
  RouteProgress advance(Body body, std::int64_t steps, const MoveOptions& options = {});
  /// The input for each step of the route. Empty until one is found.
  const std::vector<MotorInput>& buttons() const;

 private:
  std::unique_ptr<detail::RouteFinder> finder_;
};

}  // namespace foothold

#pragma pop_macro("Status")
