// What a shape is to a character.
#pragma once

#include <foothold/config.hpp>
#include <foothold/options.hpp>
#include <optional>

#include "collision/own_body.hpp"

namespace foothold::detail {

/// -1 where the side clockwise from `up` is what the game calls left.
inline double handednessOf(const Config& config, Vec up) {
  if (config.rightSide == RightSide::plusX) return signOf(up.y);
  return config.rightSide == RightSide::clockwise ? 1 : -1;
}

/// Box2D's own rule.
inline bool filtersMeet(const box2d::Filter& a, const box2d::Filter& b) {
  if (a.group != 0 && a.group == b.group) return a.group > 0;
  return (a.category & b.mask) != 0 && (a.mask & b.category) != 0;
}

/// `usual`, unless the game's contact filter overrules the two shapes' own filters.
inline bool passesContactFilter(const OwnBody& own, Shape shape, bool usual) {
  return own.hasContactFilter ? box2d::contactFilterVerdict(own.shape, shape).value_or(usual) : usual;
}

/// Whether the game's joints and contact filter let a character meet a shape that its own filter does.
inline bool mayMeet(const OwnBody& own, Body character, Shape shape) {
  return passesContactFilter(own, shape, true) &&
         !(own.hasJoints && box2d::jointForbidsContact(character, box2d::bodyOf(shape)));
}

/// What `Config::minBlockingMass` makes of a body.
enum class Weight {
  blocking,
  debris,
  /// Debris that must be stood on, or the character's own shape would squeeze it out of the level.
  debrisUnderfoot,
};

inline Weight weightOf(Body body, const OwnBody& own, const Config& config) {
  if (config.minBlockingMass == 0 || box2d::massOf(body) >= config.minBlockingMass) return Weight::blocking;
  if (!own.isSolid()) return Weight::debris;
  // In flight it can be pushed aside. At rest it moves by less than its character's height in a second.
  const bool isAtRest =
      std::abs(dot(box2d::velocityOf(body).linear, unit(widen(config.up)))) < 2 * config.halfExtents.y;
  return isAtRest ? Weight::debrisUnderfoot : Weight::debris;
}

/// What the shapes of one body share.
struct Owner {
  Body body{};
  box2d::BodyType type = box2d::BodyType::fixed;
  bool isCharacter = false;
  Weight weight = Weight::blocking;
  /// By a joint to the character that has no `collideConnected`.
  bool isAttached = false;

  static Owner of(Body body, Body character, const OwnBody& own, const Config& config) {
    const box2d::BodyType type = box2d::typeOf(body);
    return {body, type, type == box2d::BodyType::kinematic && box2d::isCharacter(body),
            type == box2d::BodyType::dynamic ? weightOf(body, own, config) : Weight::blocking,
            own.hasJoints && box2d::jointForbidsContact(character, body)};
  }
};

/// What `validate` checks, without the words.
inline bool isValid(const Surface& surface) {
  const std::optional<Vector>& facing = surface.facing;
  return (!facing || (isFinite(*facing) && !isZero(widen(*facing)))) && isFiniteAndNotNegative(surface.grip);
}

/// The game's last word on a shape.
inline Surface classified(Shape shape, const Surface& usual, const MoveOptions& options) {
  if (!options.classify) return usual;
  Surface surface = options.classify(shape, usual);
  if (!isFinite(surface.speed)) surface.speed = 0;
  return surface;
}

/// A sensor is a `trigger`, and what the character neither meets nor reports is `ignored`.
inline Surface surfaceFor(Shape shape, const Owner& owner, const OwnBody& own, const Config& config,
                          const MoveOptions& options) {
  const box2d::Filter filter = box2d::filterOf(shape);
  const bool isSensor = box2d::isSensor(shape);
  const box2d::Filter ownFilter{own.filter.category, isSensor ? config.sensorMask : own.filter.mask,
                                own.filter.group};
  if (owner.isAttached || !passesContactFilter(own, shape, filtersMeet(ownFilter, filter)))
    return {SurfaceKind::ignored};
  if (isSensor) return {SurfaceKind::trigger};

  SurfaceKind kind = owner.isCharacter ? SurfaceKind::character : SurfaceKind::solid;
  if ((filter.category & config.oneWayMask) != 0) kind = SurfaceKind::oneWay;
  if (owner.isCharacter && (filter.category & config.passThroughMask) != 0) kind = SurfaceKind::trigger;
  if (owner.weight != Weight::blocking)
    kind = owner.weight == Weight::debris ? SurfaceKind::ignored : SurfaceKind::oneWay;
  const float belt = box2d::tangentSpeedOf(shape);
  return classified(shape,
                    {kind, belt == 0 ? 0 : belt * static_cast<float>(handednessOf(config, widen(config.up)))},
                    options);
}

}  // namespace foothold::detail
