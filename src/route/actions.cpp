#include "route/actions.hpp"

namespace foothold::detail {

MotorInput Action::buttonsAt(int tick, const Action& before) const {
  const int pressedFor = tick - delayAfter(before);
  return {static_cast<float>(run), jump != Jumping::no && pressedFor >= 0, down, dash && pressedFor >= 0,
          static_cast<float>(climb)};
}

bool Action::tookEffect(const MotorResult& first) const {
  const MotorEvents& events = first.events;
  if (dash) return events.dashed;
  if (jump == Jumping::pressed)
    return down ? events.droppedThrough || events.letGo : events.jumped != Jump::none;
  if (jump == Jumping::stillHeld) return first.state == MotorState::rising;
  if (down) return first.state == MotorState::crouching;
  return climb == 0 || first.state >= MotorState::climbing || events.letGo || events.climbedOver;
}

std::vector<Action> actionsFor(const MotorConfig& config, const MoveOptions& options) {
  using Jumping = Action::Jumping;
  const bool climbs = config.ladderMask != 0 || config.waterMask != 0 || options.classifySensor ||
                      config.canGrabLedges || config.wallClimbSpeed > 0;
  const bool dashes = config.dashSpeed > 0 && config.dashTime > 0;
  std::vector<Action> actions;
  const auto offer = [&](bool isAllowed, const Action& action) {
    if (isAllowed) actions.push_back(action);
  };
  for (const std::int8_t run : std::initializer_list<std::int8_t>{0, 1, -1}) {
    offer(true, {run});
    offer(config.canJump, {run, Jumping::pressed});
    offer(config.canJump, {run, Jumping::stillHeld});
    offer(config.canDropThrough && run == 0, {run, Jumping::pressed, 0, true});
    offer(config.crouchHeightScale > 0 && run != 0, {run, Jumping::no, 0, true});
    offer(dashes && run != 0, {run, Jumping::no, 0, false, true});
    for (const std::int8_t climb : std::initializer_list<std::int8_t>{1, -1}) {
      offer(climbs, {run, Jumping::no, climb});
      offer(dashes && config.canAimDash, {run, Jumping::no, climb, false, true});
    }
  }
  return actions;
}

}  // namespace foothold::detail
