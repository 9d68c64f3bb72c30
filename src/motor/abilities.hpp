// Each ability has a file of its own. Those that move the character return this step's displacement.
#pragma once

#include "motor/step.hpp"

namespace foothold::detail {

// axes.cpp
enum class UpTurn { gentle, sharp };
/// Brings the memory into the controller's axes, and takes in what the game has added.
UpTurn turnWithUp(Step& step);

// crouch.cpp
void crouch(Step& step);

// run.cpp
double targetSpeed(const Step& step);
double steer(Step& step);

// push.cpp
/// Whether it is still steering into the dynamic body that stopped its last move.
bool isPushingOn(const Step& step);
/// That move cut the speed to the body's, and the push came after it. This takes up what the push has added,
/// and returns how much further the box must go to be sure of touching the body again.
double keepUpWithCrate(Step& step);

// gravity.cpp
/// On the way up, for this step.
double gravityOf(const Step& step);
double jumpSpeedOf(const MotorConfig& config);
double applyGravity(Step& step);

// jump.cpp
void jumpOrDrop(Step& step);
void rememberJump(Step& step);

// dash.cpp
void startDash(Step& step);
Vec dash(Step& step);
/// Stops a dash that is under way, and starts its cooldown.
void interruptDash(const MotorConfig& config, DashMemory& dash);
/// The same, and it slows to a run.
void endDash(Step& step);

// These take hold or let go as the buttons say, and give nothing unless they are in charge.
std::optional<Vec> climbLadder(Step& step);
std::optional<Vec> hangFromLedge(Step& step);
std::optional<Vec> climbWall(Step& step);
std::optional<Vec> swim(Step& step);
std::optional<Vec> swing(Step& step);

// rope.cpp
/// What is left of a move within the rope's length.
Vec holdToRope(Step& step, Vec wanted);
void rememberRope(Step& step);

// contacts.cpp
/// Lands, leaves the ground, and cuts the velocity to that of whatever the move met.
void feelContacts(Step& step, const MoveResult& move);

}  // namespace foothold::detail
