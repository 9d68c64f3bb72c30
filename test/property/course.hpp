// A random obstacle course that can be built in any units and either way up. Powers of two scale floats
// exactly, so nothing but the units may differ between two builds of it.
#pragma once

#include "motor/driver.hpp"
#include "scenario/random.hpp"

namespace foothold::test {

struct Units {
  float metre = 1;
  float second = 1;
  /// -1 for a game whose y axis points down.
  float up = 1;
  /// -1 for the mirror image.
  float mirror = 1;

  b2Vec2 length(b2Vec2 v) const { return {v.x * metre * mirror, v.y * metre * up}; }
  b2Vec2 speed(b2Vec2 v) const { return (1 / second) * length(v); }
  b2Vec2 inMetres(b2Vec2 v) const { return {v.x / metre * mirror, v.y / metre * up}; }
};

class Course {
 public:
  Course(std::uint64_t seed, Units chosen)
      : units(chosen), random(seed), dt(chosen.second / random.oneOf({30.0f, 60.0f})) {
    def.config.oneWayMask = oneWayBit;
    def.config.cornerCorrection = 0.1f;
    def.config.maxClimbAngle = degrees(50);
    def.motor.ladderMask = ladderBit;
    def.motor.waterMask = waterBit;
    def.motor.canGrabLedges = def.motor.canAimDash = random.chance(0.7f);
    def.motor.wallClimbSpeed = random.oneOf({0.0f, 3.0f});
    def.motor.airJumps = random.wholeBetween(0, 1);
    def.motor.apexGravityScale = 0.5f;
    def.motor.liftMemoryTime = 0.1f;
    def = scaled(def, units.metre);
    def.config.up = {0, units.up};
    stretchTimes(def.motor);
    buildLevel();
  }

  Character& join(b2Vec2 centre) {
    return *characters.get(characters.add(stage.addBody(BodyType::kinematic, units.length(centre)), def));
  }

  Body addBody(BodyType type, ShapeDef shape) {
    for (b2Vec2& point : shape.points) point = units.length(point);
    if (units.up * units.mirror < 0) std::reverse(shape.points.begin(), shape.points.end());
    shape.radius *= units.metre;
    const Body body = stage.addBody(type, {0, 0});
    stage.addShape(body, shape);
    return body;
  }

  void step() {
    characters.step(dt);
    stage.step(dt);
  }

  Units units;
  detail::Random random;
  float dt;
  Stage stage;
  CharacterDef def;
  Characters characters;

 private:
  void stretchTimes(MotorConfig& motor) const {
    for (float* time : {&motor.accelerationTime, &motor.brakingTime, &motor.timeToApex, &motor.coyoteTime,
                        &motor.jumpBufferTime, &motor.wallJumpLockTime, &motor.dashTime, &motor.dashCooldown,
                        &motor.liftMemoryTime, &motor.regrabTime})
      *time *= units.second;
    for (float* rate : {&motor.runSpeed, &motor.apexSpeed, &motor.maxFallSpeed, &motor.wallSlideSpeed,
                        &motor.wallJumpSpeed, &motor.dashSpeed, &motor.climbSpeed, &motor.wallClimbSpeed,
                        &motor.swimSpeed, &motor.floatSpeed, &motor.waterDrag})
      *rate /= units.second;
    motor.swingAcceleration /= units.second * units.second;
  }

  // A room of 20 by 10 with a pool on the right. The start, at (1, 0.7), is clear.
  void buildLevel() {
    const auto add = [&](const ShapeDef& shape) { addBody(BodyType::fixed, shape); };
    for (const ShapeDef& part :
         {boxShape({-1, -4}, {15, 0}), boxShape({15, -4}, {20, -3}), boxShape({-1, 0}, {0, 10}),
          boxShape({20, -4}, {21, 10}), boxShape({-1, 10}, {21, 11}), zone(waterBit, {15, -3}, {20, -0.2f})})
      add(part);
    const float foot = random.between(3, 9);
    add({Form::polygon, {{foot, 0}, {foot + 3, 0}, {foot + 2, random.between(0.5f, 2.5f)}}});
    add({Form::circle, {{random.between(5, 13), 0}}, 0.6f});
    const b2Vec2 top{random.between(2, 17), random.between(3, 7)};
    add(zone(ladderBit, {top.x, -1}, top + b2Vec2{1, 0}));
    add(oneWay(boxShape(top - b2Vec2{1, random.between(0, 0.6f) + 0.2f}, top + b2Vec2{2, -0.1f})));
    for (int block = 0; block < 5; ++block) {
      const b2Vec2 low{random.between(3, 17), random.between(1, 7)};
      add(boxShape(low, low + b2Vec2{random.between(0.5f, 3), random.oneOf({0.3f, 1.0f, 2.5f})}));
    }
  }
};

}  // namespace foothold::test
