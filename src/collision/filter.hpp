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

/// What the shapes of one body share.
struct Owner {
  Body body{};
  box2d::BodyType type = box2d::BodyType::fixed;
  bool isCharacter = false;

  static Owner of(Body body) {
    const box2d::BodyType type = box2d::typeOf(body);
    return {body, type, type == box2d::BodyType::kinematic && box2d::isCharacter(body)};
  }
};

/// What `validate` checks, without the words.
inline bool isValid(const Surface& surface) {
  const std::optional<b2Vec2>& facing = surface.facing;
  return (!facing || (isFinite(*facing) && !isZero(widen(*facing)))) && isFiniteAndNotNegative(surface.grip);
}

struct Treatment {
  bool isSensor;
  Surface surface;
};

/// Nothing, if the character neither meets nor reports the shape.
inline std::optional<Treatment> treatmentOf(Shape shape, const Owner& owner, const Config& config,
                                            const MoveOptions& options) {
  const box2d::Filter filter = box2d::filterOf(shape);
  const bool isSensor = box2d::isSensor(shape);
  if (!passesFilter(filter, isSensor ? config.sensorMask : config.collisionMask, config)) return std::nullopt;
  if (isSensor) return Treatment{true, {}};

  Surface surface;
  if (owner.isCharacter) surface.kind = SurfaceKind::character;
  if ((filter.category & config.oneWayMask) != 0) surface.kind = SurfaceKind::oneWay;
  if (owner.type == box2d::BodyType::dynamic && box2d::massOf(owner.body) < config.minBlockingMass) {
    surface.kind = SurfaceKind::ignored;
  }
  if (options.classify) surface = options.classify(shape, surface);
  if (surface.kind == SurfaceKind::ignored) return std::nullopt;
  if (!std::isfinite(surface.speed)) surface.speed = 0;
  return Treatment{false, surface};
}

}  // namespace foothold::detail
