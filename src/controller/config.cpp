#include <foothold/config.hpp>
#include <foothold/options.hpp>

#include "box2d/access.hpp"
#include "controller/settings_check.hpp"

namespace foothold {
namespace {

using detail::SettingsCheck;

void checkBox(const Config& config, SettingsCheck& check) {
  check.positive("skinWidth", config.skinWidth);
  const auto checkHalf = [&](const char* field, float half) {
    check.require(half > config.skinWidth && half <= maxMoveInSkins * config.skinWidth, field, half,
                  "greater than skinWidth, and at most a million times that");
  };
  checkHalf("halfExtents.x", config.halfExtents.x);
  checkHalf("halfExtents.y", config.halfExtents.y);
  check.finite("offset", config.offset);
  check.direction("up", config.up);
}

void checkMovement(const Config& config, SettingsCheck& check) {
  check.share("restitution", config.restitution);
  check.require(config.maxClimbAngle >= 0 && config.maxClimbAngle <= degrees(89), "maxClimbAngle",
                config.maxClimbAngle, "in radians, from 0 to degrees(89)");
  const auto checkLength = [&](const char* field, float length) {
    check.require(length >= 0 && length <= maxMoveInSkins * config.skinWidth, field, length,
                  "0 or more, and at most a million times skinWidth");
  };
  checkLength("stepHeight", config.stepHeight);
  checkLength("cornerCorrection", config.cornerCorrection);
  checkLength("maxRecovery", config.maxRecovery.value_or(0));
  check.notNegative("minBlockingMass", config.minBlockingMass);
  check.notNegative("mass", config.mass);
}

template <class Enum>
void checkEnum(SettingsCheck& check, const char* field, Enum value, Enum last) {
  check.require(value >= Enum{} && value <= last, field, static_cast<int>(value), "one of its enumerators");
}

void checkRayCount(SettingsCheck& check, const char* field, int count) {
  check.require(count >= 2 && count <= 1024, field, count, "from 2 to 1024");
}

}  // namespace

std::string validate(const Config& config) {
  SettingsCheck check{"Config"};
  checkBox(config, check);
  checkMovement(config, check);
  checkEnum(check, "mode", config.mode, Mode::bounce);
  checkEnum(check, "slopeSpeed", config.slopeSpeed, SlopeSpeed::horizontal);
  checkEnum(check, "rayCasting", config.rayCasting, RayCasting::batched);
  checkEnum(check, "rightSide", config.rightSide, RightSide::counterClockwise);
  check.require(config.category != 0, "category", config.category, "one or more bits");
  check.require(detail::box2d::canHold({config.category, 0, 0}), "category", config.category,
                "within the low 16 bits on Box2D 2.4");
  check.require(detail::box2d::canHold({0, 0, config.group}), "group", config.group,
                "from -32768 to 32767 on Box2D 2.4");
  checkRayCount(check, "horizontalRayCount", config.horizontalRayCount);
  checkRayCount(check, "verticalRayCount", config.verticalRayCount);
  check.require(config.subSteps >= 1 && config.subSteps <= 1024, "subSteps", config.subSteps,
                "from 1 to 1024");
  return check.message();
}

Config scaled(const Config& config, float factor) {
  Config next = config;
  next.halfExtents = factor * config.halfExtents;
  next.offset = factor * config.offset;
  for (float* length : {&next.skinWidth, &next.stepHeight, &next.cornerCorrection}) *length *= factor;
  if (next.maxRecovery) *next.maxRecovery *= factor;
  for (float* mass : {&next.mass, &next.minBlockingMass}) *mass *= factor * factor;
  return next;
}

std::string validate(const Surface& surface) {
  SettingsCheck check{"Surface"};
  if (surface.facing) check.direction("facing", *surface.facing);
  check.notNegative("grip", surface.grip);
  return check.message();
}

}  // namespace foothold
