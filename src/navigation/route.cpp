// The public search: an explorer in a world that stands still.
#include <foothold/route.hpp>

#include "controller/call.hpp"
#include "controller/settings_check.hpp"
#include "navigation/explorer.hpp"

namespace foothold {
namespace detail {

class RouteFinder {
 public:
  RouteFinder(Walker start, float dt, RouteRequest request)
      : start_(std::move(start)), dt_(dt), request_(std::move(request)) {}

  RouteProgress advance(Body body, std::int64_t steps, const MoveOptions& options) {
    const Status status = check(body, steps, options);
    if (status == Status::ok && state_ == RouteState::searching) {
      if (!explorer_) begin(body, options);
      const NavigationRules rules{request_.avoids};
      Rehearsal world{body, options, rules, dt_, level_, Rehearsal::Others::standingStill};
      state_ = explorer_->advance(
          world, [this](const Walker& walker, const MotorResult& step) { return judge(walker, step); },
          steps);
      steps_ = explorer_->steps();
      if (state_ == RouteState::found) buttons_ = explorer_->route();
      if (state_ != RouteState::searching) explorer_.reset();
    }
    return {status, state_, steps_};
  }

  const std::vector<MotorInput>& buttons() const { return buttons_; }

 private:
  Verdict judge(const Walker& walker, const MotorResult& step) const {
    if (request_.range && lengthOf(widen(walker.position) - widen(start_.position)) > *request_.range)
      return Verdict::deadEnd;
    const bool stands = step.move.collisions.below && step.state != MotorState::dashing &&
                        isZero(widen(walker.motor.velocity()));
    return walker.distanceTo(widen(request_.goal)) <= request_.radius && (stands || !request_.endsStanding)
               ? Verdict::arrived
               : Verdict::goesOn;
  }

  // A step from the start shows whether the motor, the controller and the body will do.
  Status check(Body body, std::int64_t steps, const MoveOptions& options) const {
    if (!validate(request_).empty()) return Status::invalidConfig;
    if (!isFinite(dt_) || dt_ <= 0) return Status::invalidTimeStep;
    if (steps < 1) return Status::invalidArgument;
    Walker trial = start_;
    return trial.motor.stepFrom(trial.controller, body, trial.position, {}, dt_, options).move.status;
  }

  void begin(Body body, const MoveOptions& options) {
    const Vec start = widen(start_.position);
    const double range = request_.range ? *request_.range : furthestCoordinate;
    level_ = levelBounds(body, Bounds::around(start, {range, range}),
                         Bounds::between(start, widen(request_.goal)));
    explorer_.emplace(start_, Exploration{dt_, actionsFor(start_.motor, options), widen(request_.goal),
                                          request_.budget, request_.memory});
  }

  Walker start_;
  float dt_;
  RouteRequest request_;
  Bounds level_{};
  std::optional<Explorer> explorer_;
  RouteState state_ = RouteState::searching;
  std::int64_t steps_ = 0;
  std::vector<MotorInput> buttons_;
};

}  // namespace detail

std::string validate(const RouteRequest& request) {
  detail::SettingsCheck check{"RouteRequest"};
  check.finite("goal", request.goal);
  check.require(request.budget > 0, "budget", request.budget, "above 0");
  check.require(request.memory >= 65536, "memory", request.memory, "at least 65536 bytes");
  check.notNegative("radius", request.radius);
  if (request.range) check.positive("range", *request.range);
  return check.message();
}

RouteSearch::RouteSearch(const Motor& motor, const Controller2D& controller, b2Vec2 start, float dt,
                         const RouteRequest& request)
    : finder_(std::make_unique<detail::RouteFinder>(detail::Walker{motor, controller, start}, dt, request)) {}

RouteSearch::~RouteSearch() = default;

RouteSearch::RouteSearch(const RouteSearch& other)
    : finder_(std::make_unique<detail::RouteFinder>(*other.finder_)) {}

RouteSearch& RouteSearch::operator=(const RouteSearch& other) {
  if (this != &other) *finder_ = *other.finder_;
  return *this;
}

RouteProgress RouteSearch::advance(Body body, std::int64_t steps, const MoveOptions& options) {
  return finder_->advance(body, steps, options);
}

const std::vector<MotorInput>& RouteSearch::buttons() const { return finder_->buttons(); }

}  // namespace foothold
