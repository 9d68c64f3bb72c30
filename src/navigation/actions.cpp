#include "navigation/actions.hpp"

#include "motor/memory.hpp"

namespace foothold::detail {

MotorInput Action::buttonsAt(int tick, const Action& before) const {
  const int pressedFor = tick - delayAfter(before);
  MotorInput buttons{static_cast<float>(run), jump != Jumping::no && pressedFor >= 0, down,
                     dash && pressedFor >= 0, static_cast<float>(climb)};
  if (extra >= 0) buttons.extra[static_cast<std::uint8_t>(extra)] = pressedFor >= 0;
  return buttons;
}

bool Action::tookEffect(const MotorResult& first, const Motor& motor) const {
  // There is no telling which buttons a game's ability answers to.
  if (MotorAccess::memoryOf(motor).hasGameAbilityActed) return true;
  if (extra >= 0) return false;
  const MotorEvents& events = first.events;
  if (dash) return events.dashed;
  if (jump == Jumping::pressed)
    return down ? events.droppedThrough || events.letGo : events.jumped != Jump::none;
  if (jump == Jumping::stillHeld) return first.state == MotorState::rising;
  if (down) return first.state == MotorState::crouching;
  return climb == 0 || first.state >= MotorState::climbing || events.letGo || events.climbedOver;
}

std::vector<Action> actionsFor(const Motor& motor, const MoveOptions& options) {
  const MotorConfig& config = motor.config();
  const bool hasOwn = MotorAccess::hasGameAbilities(motor);
  using Jumping = Action::Jumping;
  const bool climbs = config.ladderMask != 0 || config.waterMask != 0 || options.classifySensor ||
                      config.canGrabLedges || config.wallClimbSpeed > 0 || hasOwn;
  const bool dashes = motor.isEnabled("dash") || hasOwn;
  std::vector<Action> actions;
  const auto offer = [&](bool isAllowed, const Action& action) {
    if (isAllowed) actions.push_back(action);
  };
  for (const std::int8_t run : std::initializer_list<std::int8_t>{0, 1, -1}) {
    offer(true, {run});
    offer(config.canJump || hasOwn, {run, Jumping::pressed});
    offer(config.canJump || hasOwn, {run, Jumping::stillHeld});
    offer(config.canDropThrough && run == 0, {run, Jumping::pressed, 0, true});
    offer((config.crouchHeightScale > 0 && run != 0) || hasOwn, {run, Jumping::no, 0, true});
    offer(dashes && run != 0, {run, Jumping::no, 0, false, true});
    for (const std::int8_t climb : std::initializer_list<std::int8_t>{1, -1}) {
      offer(climbs, {run, Jumping::no, climb});
      offer(dashes && config.canAimDash, {run, Jumping::no, climb, false, true});
    }
    for (std::int8_t extra = 0; hasOwn && extra < static_cast<std::int8_t>(MotorInput{}.extra.size());
         ++extra) {
      for (const bool isPress : {true, false})
        actions.push_back({run, Jumping::no, 0, false, false, extra, isPress});
    }
  }
  return actions;
}

}  // namespace foothold::detail
