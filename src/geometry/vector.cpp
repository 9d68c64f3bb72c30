#include <foothold/vector.hpp>

#include "geometry/vec.hpp"

namespace foothold {

using detail::narrow;
using detail::Vec;
using detail::widen;

namespace {

Vec alongNormal(b2Vec2 v, b2Vec2 normal) {
  const Vec n = widen(normal);
  return isZero(n) ? n : n * (dot(widen(v), n) / dot(n, n));
}

}  // namespace

b2Vec2 project(b2Vec2 v, b2Vec2 normal) { return narrow(alongNormal(v, normal)); }

b2Vec2 projectOnPlane(b2Vec2 v, b2Vec2 normal) { return narrow(widen(v) - alongNormal(v, normal)); }

b2Vec2 reflect(b2Vec2 v, b2Vec2 normal) { return narrow(widen(v) - alongNormal(v, normal) * 2); }

b2Vec2 slide(b2Vec2 v, b2Vec2 normal) {
  return dot(widen(v), widen(normal)) < 0 ? projectOnPlane(v, normal) : v;
}

}  // namespace foothold
