#pragma once

#include <foothold/config.hpp>
#include <foothold/options.hpp>

#include "collision/last_poses.hpp"
#include "collision/obstacle.hpp"
#include "collision/own_body.hpp"
#include "collision/passengers.hpp"
#include "geometry/slopes.hpp"

namespace foothold::detail {

struct Surroundings;

/// Whether a dynamic body is free, and so light that the speed which the character would lose to it is too
/// little to see.
inline bool isDebrisFor(const Config& config, Body dynamic) {
  constexpr double heaviestShare = 0.05;
  return box2d::massOf(dynamic) <= heaviestShare * config.mass && !box2d::hasJoints(dynamic);
}

/// A push on a crate that goes on from the last move, in the box's frame.
struct CratePush {
  /// -1 or 1. It is 0 if the box is not pushing, or has contacts on both sides.
  double direction = 0;
  /// How far the level under the box goes sideways in a step.
  double levelTravel = 0;
  Body ground{};

  /// How far to set back the foreseen place of a crate that goes by `travel`. On a level at rest the box
  /// meets the crate where it is. To match that on a train, foresee only the train's part of its travel.
  double setbackOf(Body crate, Vec travel) const {
    return same(crate, ground) ? 0 : direction * std::max(0.0, direction * (travel.x - levelTravel));
  }
};

/// What stays the same throughout one call to the controller.
struct Context {
  const Config& config;
  const MoveOptions& options;
  box2d::World world;
  Body self;
  double dt;
  /// How long the bodies move for: `dt`, or 0 in a rehearsal.
  double worldStep;
  /// From the box's frame to the world's. In the box's frame y is up, and its centre starts at the origin.
  Pose frame;
  Vec half;
  Tolerances tolerances;
  Slopes slopes;
  /// -1 where the frame's +x is what the game calls left, as it is when up points down the y axis.
  double handedness;
  OwnBody own;
  LastPoses lastPoses;
  /// Set in `Characters`, which has gathered the level already and knows where the other characters are.
  Surroundings* surroundings = nullptr;
  /// Set in a move, which leaves the poses that it sees for the next.
  PoseCollector* poses = nullptr;
  /// How much further to look for bodies that have been moved by `SetTransform`, which count from where they
  /// were.
  double jumpAllowance = 0;
  /// How far the ground took the box in the last move.
  double lastCarry = 0;
  CratePush cratePush{};
  /// For touches: light bodies count too.
  bool wantsAllBodies = false;
  /// Where `self` is some other body: the character that the call is for.
  Body caller{};
  /// Null to leave other characters out.
  const Passengers* passengers = &passengersOfLevel;

  bool seesLevelOnly() const { return passengers == nullptr; }

  /// For looking at the world as the shape of another body meets it.
  Context as(Shape shape, const Bounds& bounds) const {
    Context theirs = *this;
    theirs.caller = self;
    theirs.self = box2d::bodyOf(shape);
    theirs.own = OwnBody::of(theirs.self, shape);
    theirs.poses = nullptr;
    theirs.half = bounds.half();
    return theirs;
  }

  /// A dynamic body that comes at the box does nothing to it, unless this is so.
  bool foreseesDynamicBodies() const { return wantsAllBodies || takesMomentum(); }

  /// It is the character's shape that slows the other body, so a character with none takes no momentum.
  bool takesMomentum() const { return config.mass > 0 && own.isSolid(); }
  /// The gap that the box keeps from a part.
  double marginTo(const ShapeInfo& info) const {
    const bool isCrate = info.mobility == Mobility::dynamic && info.role != Role::sensor;
    return isCrate && own.isSolid() ? box2d::solverMargin(info.part.shape) : 0;
  }

  bool isDebris(const ShapeInfo& info) const {
    return info.mobility == Mobility::dynamic && isDebrisFor(config, info.body);
  }

  /// How much of its own travel the ground passes on to the box. A pebble rolls out from under a foot, where
  /// a light plank would still bear the whole sole.
  Vec carryBy(const ShapeInfo& ground, Vec travel) const {
    const bool isPebble = isDebris(ground) && largest(box2d::boundsOf(ground.part.shape).half()) < half.x / 2;
    return {isPebble ? std::clamp(travel.x, -lastCarry, lastCarry) : travel.x, travel.y};
  }

  /// The side of a dynamic body is for pushing, however steep a slope of the level may be.
  bool isWalkable(const ShapeInfo& info, Vec normal) const {
    return normal.y >= (info.mobility == Mobility::dynamic ? slopes.crateCosine : slopes.climbCosine);
  }

  bool isPlatformer() const { return config.mode == Mode::platformer; }
  Vec directionToLocal(b2Vec2 direction) const { return frame.rotation.inverse()(widen(direction)); }
  b2Vec2 directionToWorld(Vec direction) const { return narrow(frame.rotation(direction)); }
  b2Vec2 pointToWorld(Vec point) const { return narrow(frame(point)); }
  /// A conveyor's speed and a one-way shape's facing, in the box's frame.
  float speedOf(const Surface& surface) const { return surface.speed * static_cast<float>(handedness); }
  b2Vec2 facingOf(const Surface& surface) const {
    return surface.facing ? narrow(unit(directionToLocal(*surface.facing))) : b2Vec2{0, 1};
  }
  Bounds boundsToWorld(const Bounds& area) const {
    return Bounds::around(frame(area.centre()), frame.rotation.halfAround(area.half()));
  }
  /// How far the box's corners can dip into a surface that turns under it.
  double cornerDip(const Motion& motion) const { return std::abs(motion.turn.sine) * (half.x + half.y); }
};

}  // namespace foothold::detail
