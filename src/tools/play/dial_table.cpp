// What each dial is called, its range and its help. Values, types and defaults come from the library.
#include "tools/play/dials.hpp"

namespace foothold::play {

const std::vector<DialGroup>& dialGroups() {
  constexpr Range share{0, 1, 0.01};
  constexpr Range moment{0, 0.5, 0.01};
  // clang-format off
  static const std::vector<DialGroup> groups{
    {"Jumping", {
      {"jumpHeight", "Jump height", Unit::length, {0.2, 8, 0.05}, "How high a held jump goes."},
      {"timeToApex", "Time to apex", Unit::seconds, {0.1, 1, 0.01}, "From take-off to the top. With the height, it sets gravity."},
      {"jumpCut", "Jump cut", Unit::share, share, "The speed kept when the button is let go early."},
      {"fallGravityScale", "Fall gravity", Unit::factor, {0.5, 4, 0.05}, "Above 1, it falls faster than it rose."},
      {"maxFallSpeed", "Fastest fall", Unit::speed, {0, 60, 0.5}, "The limit of a fall's speed. 0 is no limit."},
      {"apexGravityScale", "Apex gravity", Unit::factor, {0.1, 1, 0.05}, "Below 1, a held jump hangs at its top."},
      {"apexSpeed", "Apex speed", Unit::speed, {0, 8, 0.1}, "The top of a jump is where it is slower than this."},
      {"airJumps", "Air jumps", Unit::count, {0, 3, 1}, "Extra jumps before it lands. 1 is a double jump."},
      {"canJump", "Can jump", Unit::flag, {}, "Off, the button only drops through platforms."}}},
    {"Running", {
      {"runSpeed", "Run speed", Unit::speed, {0.5, 25, 0.1}, "The top speed."},
      {"accelerationTime", "Acceleration time", Unit::seconds, share, "From rest to the top speed."},
      {"brakingTime", "Braking time", Unit::seconds, share, "From the top speed to rest."},
      {"airControl", "Air control", Unit::share, share, "How well it steers in the air, compared with the ground."}}},
    {"Forgiveness", {
      {"coyoteTime", "Coyote time", Unit::seconds, moment, "A jump still works this long after a ledge."},
      {"jumpBufferTime", "Jump buffer", Unit::seconds, moment, "A press this long before landing still jumps."},
      {"cornerCorrection", "Corner correction", Unit::length, {0, 0.4, 0.01}, "It is nudged past a corner that it clips by this much."},
      {"keepPlatformVelocity", "Keep platform speed", Unit::flag, {}, "A jump takes a moving platform's speed with it."},
      {"liftMemoryTime", "Lift memory", Unit::seconds, moment, "A jump still gets that speed this long after it stops."}}},
    {"Walls and ledges", {
      {"wallSlideSpeed", "Wall slide speed", Unit::speed, {0, 15, 0.1}, "The fastest fall while pressing on a wall. 0 is off."},
      {"wallJumpSpeed", "Wall jump speed", Unit::speed, {0, 20, 0.1}, "The push away from the wall. 0 is off."},
      {"wallJumpLockTime", "Wall jump lock", Unit::seconds, moment, "Steering is ignored this long after a wall jump."},
      {"wallClimbSpeed", "Wall climb speed", Unit::speed, {0, 12, 0.1}, "Steer at a wall and hold up to climb it. 0 is off."},
      {"canGrabLedges", "Grab ledges", Unit::flag, {}, "It catches a ledge that it steers at while falling."},
      {"regrabTime", "Regrab time", Unit::seconds, share, "After letting go, nothing takes hold for this long."}}},
    {"Dash and crouch", {
      {"dashSpeed", "Dash speed", Unit::speed, {0, 50, 0.5}, "The speed for the length of a dash. 0 is off."},
      {"dashTime", "Dash time", Unit::seconds, moment, "How long a dash lasts."},
      {"dashCooldown", "Dash cooldown", Unit::seconds, {0, 2, 0.05}, "From the end of one dash to the next."},
      {"canAimDash", "Aim the dash", Unit::flag, {}, "It dashes in any of eight directions."},
      {"crouchHeightScale", "Crouch height", Unit::share, share, "Compared with standing. 0 is no crouch."},
      {"crouchSpeedScale", "Crouch speed", Unit::share, share, "Compared with running."},
      {"canDropThrough", "Drop through", Unit::flag, {}, "Down and jump drop through a one-way platform."}}},
    {"Ladders, water and rope", {
      {"climbSpeed", "Climb speed", Unit::speed, {0.5, 12, 0.1}, "On a ladder, and when pulling up on to a ledge."},
      {"swimSpeed", "Swim speed", Unit::speed, {0, 12, 0.1}, "In any direction."},
      {"floatSpeed", "Float speed", Unit::speed, {0, 6, 0.1}, "How fast an idle swimmer rises."},
      {"waterDrag", "Water drag", Unit::perSecond, {0.5, 15, 0.5}, "How quickly water slows a dive."},
      {"swingAcceleration", "Swing", Unit::acceleration, {0, 25, 0.5}, "How hard steering pumps a rope."}}},
    {"Body and terrain", {
      {"halfExtents.x", "Half width", Unit::length, {0.15, 1, 0.01}, "Half the width of its box."},
      {"halfExtents.y", "Half height", Unit::length, {0.15, 1.5, 0.01}, "Half the height of its box."},
      {"maxClimbAngle", "Steepest slope", Unit::degrees, {0, 88, 1}, "Anything steeper is a wall."},
      {"stepHeight", "Step height", Unit::length, share, "The highest stair that it walks up without a jump."},
      {"stickToGround", "Stick to the ground", Unit::flag, {}, "Off, ramps launch it."},
      {"slopeSpeed", "Speed on slopes", Unit::choice, {}, "The same along any slope, slower uphill, or the same sideways."}}},
    {"Controller", {
      {"mode", "Mode", Unit::choice, {}, "Walk with gravity, slide from above, or bounce."},
      {"restitution", "Restitution", Unit::share, share, "The share of a move that survives a bounce."},
      {"skinWidth", "Skin width", Unit::length, {0.002, 0.1, 0.001}, "How far inside the box the rays start."},
      {"horizontalRayCount", "Sideways rays", Unit::count, {2, 8, 1}, "More rays only report more contacts."},
      {"verticalRayCount", "Up and down rays", Unit::count, {2, 8, 1}, "More rays only report more contacts."},
      {"rayCasting", "Ray casting", Unit::choice, {}, "Batched gives the same result with no rays, sooner."}}}};
  // clang-format on
  return groups;
}

}  // namespace foothold::play
