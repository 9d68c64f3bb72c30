#include <cfloat>

#include "tools/bench/baselines.hpp"

namespace foothold::bench {
namespace {

// Box2D 3.2 takes an origin before the capsule.
#ifdef FOOTHOLD_BOX2D_3_2
#define ORIGIN b2Vec2{0, 0},
#else
#define ORIGIN
#endif

// The level's category, and not the character's.
constexpr b2QueryFilter levelOnly{1, 1};

float moveCapsule(const Request& request) {
  constexpr int mostIterations = 5;
  constexpr float closeEnough = 0.01f;
  struct Planes {
    std::array<b2CollisionPlane, 8> all;
    std::size_t count;
  };
  const auto collect = [](b2ShapeId /*shape*/, const b2PlaneResult* result, void* context) {
    auto& planes = *static_cast<Planes*>(context);
    if (planes.count < planes.all.size()) planes.all[planes.count++] = {result->plane, FLT_MAX, 0, true};
    return true;
  };

  const b2Vec2 target = request.position + request.wanted;
  const b2Vec2 axis{0, request.half.y - request.half.x};
  b2Vec2 position = request.position;
  Planes planes{};
  for (int i = 0; i < mostIterations; ++i) {
    const b2Capsule capsule{position - axis, position + axis, request.half.x};
    planes.count = 0;
    b2World_CollideMover(request.world, ORIGIN & capsule, levelOnly, collect, &planes);
    const auto [solved, iterations] =
        b2SolvePlanes(target - position, planes.all.data(), static_cast<int>(planes.count));
    const b2Vec2 step = b2World_CastMover(request.world, ORIGIN & capsule, solved, levelOnly) * solved;
    position += step;
    if (b2LengthSquared(step) < closeEnough * closeEnough) break;
  }
  return position.x + position.y;
}

}  // namespace

float closestHit(const Request& request, b2Vec2 from, b2Vec2 translation) {
  const b2RayResult result = b2World_CastRayClosest(request.world, from, translation, levelOnly);
  return result.hit ? result.fraction : 1;
}

float bareQuery(const Request& request) {
  float count = 0;
  const auto tally = [](b2ShapeId /*shape*/, void* context) {
    ++*static_cast<float*>(context);
    return true;
  };
  detail::box2d::overlapAabb(request.world, sweptBox(request), levelOnly, tally, &count);
  return count;
}

const std::optional<float (*)(const Request&)> box2dMover = moveCapsule;

}  // namespace foothold::bench
