// What a shape is to a character.
#pragma once

#include <foothold/config.hpp>
#include <foothold/options.hpp>
#include <optional>

#include "box2d/access.hpp"

namespace foothold::detail {

inline bool passesFilter(const box2d::Filter& filter, std::uint64_t mask, const Config& config) {
  if (config.group != 0 && filter.group == config.group) return config.group > 0;
  return (filter.category & mask) != 0 && (filter.mask & config.category) != 0;
}

/// What `Config::minBlockingMass` makes of a body.
enum class Weight {
  blocking,
  debris,
  /// Debris that must be stood on, or the character's own shape would squeeze it out of the level.
  debrisUnderfoot,
};

inline Weight weightOf(Body body, Body character, const Config& config) {
  if (config.minBlockingMass == 0 || box2d::massOf(body) >= config.minBlockingMass) return Weight::blocking;
  if (!box2d::exists(character) || !box2d::hasSolidShape(character)) return Weight::debris;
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

  static Owner of(Body body, Body character, const Config& config) {
    const box2d::BodyType type = box2d::typeOf(body);
    return {body, type, type == box2d::BodyType::kinematic && box2d::isCharacter(body),
            type == box2d::BodyType::dynamic ? weightOf(body, character, config) : Weight::blocking};
  }
};

/// What `validate` checks, without the words.
inline bool isValid(const Surface& surface) {
  const std::optional<Vector>& facing = surface.facing;
  return (!facing || (isFinite(*facing) && !isZero(widen(*facing)))) && isFiniteAndNotNegative(surface.grip);
}

/// The game's last word on a shape that would usually be of that kind.
inline Surface classified(Shape shape, SurfaceKind usual, const MoveOptions& options) {
  if (!options.classify) return {usual};
  Surface surface = options.classify(shape, {usual});
  if (!isFinite(surface.speed)) surface.speed = 0;
  return surface;
}

/// A sensor is a `trigger`, and what the character neither meets nor reports is `ignored`.
inline Surface surfaceFor(Shape shape, const Owner& owner, const Config& config, const MoveOptions& options) {
  const box2d::Filter filter = box2d::filterOf(shape);
  const bool isSensor = box2d::isSensor(shape);
  if (!passesFilter(filter, isSensor ? config.sensorMask : config.collisionMask, config))
    return {SurfaceKind::ignored};
  if (isSensor) return {SurfaceKind::trigger};

  SurfaceKind kind = owner.isCharacter ? SurfaceKind::character : SurfaceKind::solid;
  if ((filter.category & config.oneWayMask) != 0) kind = SurfaceKind::oneWay;
  if (owner.isCharacter && (filter.category & config.passThroughMask) != 0) kind = SurfaceKind::trigger;
  if (owner.weight != Weight::blocking)
    kind = owner.weight == Weight::debris ? SurfaceKind::ignored : SurfaceKind::oneWay;
  return classified(shape, kind, options);
}

}  // namespace foothold::detail
