/// \file
/// The calls that change the world. Each takes effect in the coming step, of length `dt`.
#pragma once

#include <foothold/controller.hpp>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// Leaves a character's kinematic body at its position plus `displacement` after the next step.
/// It sets the velocity, so that Box2D's own bodies feel it. It places the body instead where a straight line
/// would cut through a dynamic body, past Box2D's speed limit, and if `dt` is 0. It also calls
/// `markAsCharacter`.
FOOTHOLD_API Status applyDisplacement(Body body, b2Vec2 displacement, float dt);

/// Tells other controllers that a kinematic body is a character, which never pushes or crushes them. Call it
/// on creating one, so that this holds before its first move. The mark is a linear damping too small to
/// have any effect, so setting the damping removes it.
FOOTHOLD_API Status markAsCharacter(Body body);

/// Gives a character's body a shape that fits the box, so that Box2D's bodies and other characters meet it.
/// Of the solid shapes that it has already, the one most like the box becomes the box, and keeps its filter,
/// material and user data; feet, sensors and weapons stay as they are. Call it again when the box changes, as
/// in a crouch; it does nothing if the shape fits. It also calls `markAsCharacter`.
FOOTHOLD_API Status fitShape(Body body, const Controller2D& controller);

/// Sets a kinematic platform's velocities so that it reaches a pose after the next step, turning the short
/// way. It clears its damping, and a fixed rotation that would stop it turning. It never teleports: past
/// Box2D's speed limits it takes several steps.
/// `subSteps` is the count that the game gives `b2World_Step`.
FOOTHOLD_API Status drivePlatform(Body platform, b2Vec2 position, float angle, float dt, int subSteps = 4);

/// How a character acts on dynamic bodies.
struct Push {
  /// The velocity that it wanted, before any clipping. Nothing is pushed faster.
  b2Vec2 velocity{0, 0};
  /// The greatest force on a body that it walked into.
  float strength = 0;
  /// The force on the body that it stands on, hangs from or climbs: its mass times gravity.
  b2Vec2 weight{0, 0};
};

/// Applies those forces to the dynamic bodies that a move touched. Call it before destroying any of them.
FOOTHOLD_API Status pushBodies(const MoveResult& result, const Push& push, float dt);

}  // namespace foothold

#pragma pop_macro("Status")
