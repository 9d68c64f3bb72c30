// What `Characters` hands to a move: the level, gathered once for several characters, and the other
// characters as plain boxes. Their shapes in Box2D are left out, since those are a step behind.
#pragma once

#include <foothold/span.hpp>

#include "collision/context.hpp"
#include "collision/obstacle.hpp"
#include "geometry/function_ref.hpp"

namespace foothold::detail {

struct GatheredPart {
  box2d::Part part;
  Body body;
  /// Everywhere that it may be during the step.
  b2AABB sweep;
};

/// A character's box as far as the step has got, in the world's coordinates.
struct CharacterBox {
  Pose pose;
  Vec half;
  /// How far it has gone in this step, and the part of that which is the level's doing.
  Vec moved;
  Vec carried;
  Body body;
  Shape shape;
  /// Of the level that carried it in the last step, or that last did.
  b2Vec2 levelVelocity{0, 0};
};

/// Another character, and what it is to this one.
struct Neighbour {
  CharacterBox* box;
  Role role;
  /// Left out of searches: the two are parting, or it is about to be lifted out of the way.
  bool isHidden;
  float surfaceSpeed;
  /// As in `ShapeInfo`.
  b2Vec2 facing;

  /// As `Convex::reach`, without building the obstacle.
  Bounds reachFor(const Context& context) const {
    const Rotation turn = context.frame.rotation.inverse().after(box->pose.rotation);
    return Bounds::around(context.frame.toLocal(box->pose.position),
                          turn.halfAround(box->half) + context.half);
  }

  void build(const Context& context, Obstacle& obstacle) const;
};

/// A light body that the character knocks out of its way.
struct Kick {
  Body body;
  /// In the world: a unit direction, and the speed that the body needs that way if the box goes as planned.
  b2Vec2 direction;
  float speed;
  /// The body gets no more than this above the speed that the box turns out to have.
  float lead = 0;
};

inline bool isAmong(Span<const Kick> kicks, Body body) {
  return std::any_of(kicks.begin(), kicks.end(), [&](const Kick& kick) { return same(kick.body, body); });
}

struct Surroundings {
  /// `parts` has everything in this area of the world. Beyond it, Box2D is asked.
  Bounds area;
  Span<const GatheredPart> parts;
  /// Whether a shape that Box2D reports belongs to one of the characters, and so is no part of the level.
  FunctionRef<bool(Shape, Body)> isCharacterShape;
  Span<Neighbour> neighbours;
  /// Everywhere that the character has looked. It must have been given all the neighbours that came there.
  Bounds looked;
  /// Its move leaves these out.
  Span<const Kick> kicks{};

  /// Call it before relying on `neighbours` to hold every character in an area of the world.
  void lookAt(const Bounds& region) { looked = looked.including(region); }

  /// Null if the body is no neighbour's.
  const CharacterBox* boxOf(Body body) const {
    for (const Neighbour& neighbour : neighbours) {
      if (same(neighbour.box->body, body)) return neighbour.box;
    }
    return nullptr;
  }

  bool isNeighbour(Body body) const { return boxOf(body) != nullptr; }
};

}  // namespace foothold::detail
