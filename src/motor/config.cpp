#include <foothold/motor.hpp>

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
  return check.message();
}

}  // namespace foothold
