#include "motor/config.hpp"

#include "controller/settings_check.hpp"

namespace foothold {

std::string validate(const MotorConfig& config) {
  detail::SettingsCheck check{"MotorConfig"};
  check.notNegative("runSpeed", config.runSpeed);
  check.notNegative("accelerationTime", config.accelerationTime);
  check.notNegative("brakingTime", config.brakingTime);
  check.share("airControl", config.airControl);
  check.positive("jumpHeight", config.jumpHeight);
  check.positive("timeToApex", config.timeToApex);
  check.share("jumpCut", config.jumpCut);
  check.positive("fallGravityScale", config.fallGravityScale);
  check.notNegative("maxFallSpeed", config.maxFallSpeed);
  check.notNegative("coyoteTime", config.coyoteTime);
  check.notNegative("jumpBufferTime", config.jumpBufferTime);
  check.require(config.airJumps >= 0, "airJumps", config.airJumps, "0 or more");
  check.notNegative("wallSlideSpeed", config.wallSlideSpeed);
  check.notNegative("wallJumpSpeed", config.wallJumpSpeed);
  check.notNegative("wallJumpLockTime", config.wallJumpLockTime);
  check.notNegative("dashSpeed", config.dashSpeed);
  check.notNegative("dashTime", config.dashTime);
  check.notNegative("dashCooldown", config.dashCooldown);
  check.share("crouchHeightScale", config.crouchHeightScale);
  check.share("crouchSpeedScale", config.crouchSpeedScale);
  check.positive("climbSpeed", config.climbSpeed);
  check.notNegative("wallClimbSpeed", config.wallClimbSpeed);
  check.notNegative("regrabTime", config.regrabTime);
  check.notNegative("swimSpeed", config.swimSpeed);
  check.notNegative("floatSpeed", config.floatSpeed);
  check.positive("waterDrag", config.waterDrag);
  check.notNegative("swingAcceleration", config.swingAcceleration);
  check.positive("apexGravityScale", config.apexGravityScale);
  check.share("apexGravityScale", config.apexGravityScale);
  check.notNegative("apexSpeed", config.apexSpeed);
  check.notNegative("liftMemoryTime", config.liftMemoryTime);
  return check.message();
}

MotorConfig scaled(const MotorConfig& config, float factor) {
  MotorConfig next = config;
  for (float* value : {&next.runSpeed, &next.jumpHeight, &next.apexSpeed, &next.maxFallSpeed,
                       &next.wallSlideSpeed, &next.wallJumpSpeed, &next.dashSpeed, &next.climbSpeed,
                       &next.wallClimbSpeed, &next.swimSpeed, &next.floatSpeed, &next.swingAcceleration})
    *value *= factor;
  return next;
}

namespace {

void checkInput(const MotorInput& input, detail::SettingsCheck& check) {
  check.finite("run", input.run);
  check.finite("climb", input.climb);
  check.finite("wind", input.wind);
  if (input.velocity) check.finite("velocity", *input.velocity);
  if (input.rope) {
    check.finite("rope.anchor", input.rope->anchor);
    check.positive("rope.length", input.rope->length);
  }
  check.notNegative("gravityScale", input.gravityScale);
}

}  // namespace

bool detail::isValid(const MotorInput& input) {
  SettingsCheck check;
  checkInput(input, check);
  return check.passed();
}

std::string validate(const MotorInput& input) {
  detail::SettingsCheck check{"MotorInput"};
  checkInput(input, check);
  return check.message();
}

}  // namespace foothold
