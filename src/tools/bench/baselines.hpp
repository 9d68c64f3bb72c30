// What a move is compared with. Each returns something that depends on all of its work.
#pragma once

#include <array>
#include <cmath>
#include <foothold/config.hpp>
#include <optional>

#include "box2d/access.hpp"

namespace foothold::bench {

using detail::box2d::World;

struct Request {
  World world;
  Body body;
  b2Vec2 position;
  b2Vec2 half;
  b2Vec2 wanted;
};

/// The fraction of the closest hit on any body but the character's, or 1.
float closestHit(const Request& request, b2Vec2 from, b2Vec2 translation);

/// The floor under any controller: one broad-phase query round the move, which counts what it finds.
float bareQuery(const Request& request);

/// A collide, solve and cast loop over Box2D's own mover calls. Empty where there are none.
extern const std::optional<float (*)(const Request&)> box2dMover;

/// Four rays sideways and four up or down, from a box inset by the skin.
inline float rayFan(const Request& request) {
  constexpr float skin = 0.015f;
  const b2Vec2 inset{request.half.x - skin, request.half.y - skin};
  const b2Vec2 way{request.wanted.x < 0 ? -1.0f : 1.0f, request.wanted.y > 0 ? 1.0f : -1.0f};
  const b2Vec2 reach{std::abs(request.wanted.x) + 2 * skin, std::abs(request.wanted.y) + 2 * skin};
  constexpr std::array<float, 4> spread{-1, -1.0f / 3, 1.0f / 3, 1};
  float across = 1;
  for (const float share : spread) {
    across = std::min(across, closestHit(request, request.position + b2Vec2{way.x * inset.x, share * inset.y},
                                         {way.x * reach.x, 0}));
  }
  const b2Vec2 moved = request.position + b2Vec2{across * request.wanted.x, 0};
  float along = 1;
  for (const float share : spread) {
    along = std::min(
        along, closestHit(request, moved + b2Vec2{share * inset.x, way.y * inset.y}, {0, way.y * reach.y}));
  }
  return across + along;
}

inline b2AABB sweptBox(const Request& request) {
  using detail::widen;
  return detail::box2d::toAabb(
      detail::Bounds::around(widen(request.position), widen(request.half)).swept(widen(request.wanted)));
}

}  // namespace foothold::bench
