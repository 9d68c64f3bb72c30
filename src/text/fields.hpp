// The name of every setting and enumerator, once, for whatever prints, saves or loads them.
#pragma once

#include <array>
#include <foothold/characters.hpp>
#include <string_view>

namespace foothold::detail {

template <class... Names>
constexpr auto names(Names... all) {
  return std::array<std::string_view, sizeof...(all)>{all...};
}

constexpr auto namesOf(Mode /*tag*/) { return names("platformer", "topDown", "bounce"); }
constexpr auto namesOf(SlopeSpeed /*tag*/) { return names("constant", "projected", "horizontal"); }
constexpr auto namesOf(RayCasting /*tag*/) { return names("world", "batched"); }
constexpr auto namesOf(RightSide /*tag*/) { return names("plusX", "clockwise", "counterClockwise"); }
constexpr auto namesOf(Zone /*tag*/) { return names("none", "ladder", "water", "floor"); }
constexpr auto namesOf(Side /*tag*/) { return names("below", "above", "left", "right"); }
constexpr auto namesOf(SurfaceKind /*tag*/) {
  return names("solid", "oneWay", "character", "ignored", "trigger");
}
constexpr auto namesOf(Condition /*tag*/) { return names("free", "stuck", "crushed"); }
constexpr auto namesOf(Drive /*tag*/) { return names("buttons", "displacements"); }
constexpr auto namesOf(EventKind /*tag*/) {
  return names("landed", "touched", "entered", "left", "crushed", "stuck");
}
constexpr auto namesOf(Grip /*tag*/) { return names("none", "ladder", "ledge", "wall", "rope", "custom"); }
constexpr auto namesOf(Jump /*tag*/) {
  return names("none", "ground", "air", "wall", "ladder", "ledge", "water", "triggered", "custom");
}
constexpr auto namesOf(MotorState /*tag*/) {
  return names("idle", "running", "crouching", "rising", "falling", "wallSliding", "dashing", "climbing",
               "hanging", "pullingUp", "wallClimbing", "swimming", "swinging", "custom");
}

template <class Enum>
std::string_view nameOf(Enum value) {
  constexpr auto all = namesOf(Enum{});
  const auto index = static_cast<std::size_t>(value);
  return index < all.size() ? all[index] : "invalid";
}

/// Visits each field's name and its pointer to member.
template <class Visit>
void forEachField(const Config& /*tag*/, Visit&& visit) {
  visit("halfExtents", &Config::halfExtents);
  visit("offset", &Config::offset);
  visit("skinWidth", &Config::skinWidth);
  visit("up", &Config::up);
  visit("mode", &Config::mode);
  visit("restitution", &Config::restitution);
  visit("maxClimbAngle", &Config::maxClimbAngle);
  visit("slopeSpeed", &Config::slopeSpeed);
  visit("stickToGround", &Config::stickToGround);
  visit("stepHeight", &Config::stepHeight);
  visit("cornerCorrection", &Config::cornerCorrection);
  visit("maxRecovery", &Config::maxRecovery);
  visit("collisionMask", &Config::collisionMask);
  visit("oneWayMask", &Config::oneWayMask);
  visit("passThroughMask", &Config::passThroughMask);
  visit("sensorMask", &Config::sensorMask);
  visit("category", &Config::category);
  visit("group", &Config::group);
  visit("minBlockingMass", &Config::minBlockingMass);
  visit("horizontalRayCount", &Config::horizontalRayCount);
  visit("verticalRayCount", &Config::verticalRayCount);
  visit("rayCasting", &Config::rayCasting);
  visit("subSteps", &Config::subSteps);
  visit("rightSide", &Config::rightSide);
  visit("mass", &Config::mass);
  visit("floorMask", &Config::floorMask);
  visit("carriesRiders", &Config::carriesRiders);
}

template <class Visit>
void forEachField(const MotorConfig& /*tag*/, Visit&& visit) {
  visit("runSpeed", &MotorConfig::runSpeed);
  visit("accelerationTime", &MotorConfig::accelerationTime);
  visit("brakingTime", &MotorConfig::brakingTime);
  visit("airControl", &MotorConfig::airControl);
  visit("jumpHeight", &MotorConfig::jumpHeight);
  visit("timeToApex", &MotorConfig::timeToApex);
  visit("jumpCut", &MotorConfig::jumpCut);
  visit("fallGravityScale", &MotorConfig::fallGravityScale);
  visit("maxFallSpeed", &MotorConfig::maxFallSpeed);
  visit("coyoteTime", &MotorConfig::coyoteTime);
  visit("jumpBufferTime", &MotorConfig::jumpBufferTime);
  visit("airJumps", &MotorConfig::airJumps);
  visit("wallSlideSpeed", &MotorConfig::wallSlideSpeed);
  visit("wallJumpSpeed", &MotorConfig::wallJumpSpeed);
  visit("wallJumpLockTime", &MotorConfig::wallJumpLockTime);
  visit("dashSpeed", &MotorConfig::dashSpeed);
  visit("dashTime", &MotorConfig::dashTime);
  visit("dashCooldown", &MotorConfig::dashCooldown);
  visit("crouchHeightScale", &MotorConfig::crouchHeightScale);
  visit("crouchSpeedScale", &MotorConfig::crouchSpeedScale);
  visit("canJump", &MotorConfig::canJump);
  visit("canDropThrough", &MotorConfig::canDropThrough);
  visit("keepPlatformVelocity", &MotorConfig::keepPlatformVelocity);
  visit("ladderMask", &MotorConfig::ladderMask);
  visit("climbSpeed", &MotorConfig::climbSpeed);
  visit("canGrabLedges", &MotorConfig::canGrabLedges);
  visit("wallClimbSpeed", &MotorConfig::wallClimbSpeed);
  visit("regrabTime", &MotorConfig::regrabTime);
  visit("waterMask", &MotorConfig::waterMask);
  visit("swimSpeed", &MotorConfig::swimSpeed);
  visit("floatSpeed", &MotorConfig::floatSpeed);
  visit("waterDrag", &MotorConfig::waterDrag);
  visit("swingAcceleration", &MotorConfig::swingAcceleration);
  visit("canAimDash", &MotorConfig::canAimDash);
  visit("apexGravityScale", &MotorConfig::apexGravityScale);
  visit("apexSpeed", &MotorConfig::apexSpeed);
  visit("liftMemoryTime", &MotorConfig::liftMemoryTime);
}

}  // namespace foothold::detail
