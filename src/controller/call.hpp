// What every call to the controller begins with: the checks, and a context.
#pragma once

#include <foothold/controller.hpp>

#include "collision/context.hpp"
#include "collision/filter.hpp"

namespace foothold::detail {

class Move;
struct MoveRequest;

inline Vec rightOf(const Config& config, Vec up) { return tangentOf(up) * handednessOf(config, up); }

/// From the body's origin to the box's centre, in the world's axes.
inline Vec offsetOf(const Config& config, Vec up) {
  return rightOf(config, up) * config.offset.x + up * config.offset.y;
}

/// Where a call takes the character to be.
struct Site {
  Body body;
  /// Of the body's origin.
  Vec position;
  OwnBody own;
  LastPoses lastPoses{};
  /// In a rehearsal the world stands still.
  bool isRehearsal = false;
  Surroundings* surroundings = nullptr;

  Site at(b2Vec2 elsewhere) const {
    Site moved = *this;
    moved.position = widen(elsewhere);
    return moved;
  }

  Site rehearsedAt(b2Vec2 elsewhere) const { return {body, widen(elsewhere), own, {}, true}; }
};

struct ControllerCall {
  static bool isValid(const Controller2D& controller) { return controller.derived_.valid; }

  static Status check(const Controller2D& controller, Body body, b2Vec2 position = {0, 0}) {
    if (!isValid(controller)) return Status::invalidConfig;
    if (!isFinite(position)) return Status::invalidArgument;
    if (!box2d::exists(body)) return Status::missingBody;
    return box2d::canQuery(box2d::worldOf(body)) ? Status::ok : Status::worldLocked;
  }

  /// For changes that cannot make the settings invalid, and that leave the slope limit and `up` as they are.
  static Config& configOf(Controller2D& controller) { return controller.config_; }

  static Vec upOf(const Controller2D& controller) {
    return {controller.derived_.upX, controller.derived_.upY};
  }

  /// Of the box, for the body's origin at `position`.
  static Pose frameOf(const Controller2D& controller, Vec position) {
    const Vec up = upOf(controller);
    return {position + offsetOf(controller.config_, up), {up.y, -up.x}};
  }

  /// The box's bounds in the world.
  static Bounds boundsOf(const Controller2D& controller, Vec position) {
    const Pose frame = frameOf(controller, position);
    return Bounds::around(frame.position, frame.rotation.halfAround(widen(controller.config_.halfExtents)));
  }

  /// For a query, which sees the world as it is now. The body must exist.
  static Site siteOf(const Controller2D& controller, Body body) {
    const Vec position = box2d::positionOf(body);
    return {body, position, OwnBody::of(body, mainShapeOf(body, boundsOf(controller, position)))};
  }

  static LastPoses lastPosesOf(const Controller2D& controller, Vec position, double dt) {
    return {&controller.scenery_.bodies, position - widen(controller.scenery_.destination), dt};
  }

  /// For a step of length `dt`.
  static Site siteOf(const Controller2D& controller, Body body, double dt) {
    Site site = siteOf(controller, body);
    site.lastPoses = lastPosesOf(controller, site.position, dt);
    return site;
  }

  /// For a box that may go `reach` from the site.
  static Context contextFor(const Controller2D& controller, const Site& site, double reach, double dt,
                            const MoveOptions& options) {
    const Config& config = controller.config_;
    const Vec half = widen(config.halfExtents);
    const Pose frame = frameOf(controller, site.position);
    const double furthest = std::max(largest(site.position), largest(frame.position)) + reach + largest(half);
    return {config,
            options,
            box2d::worldOf(site.body),
            site.body,
            dt,
            site.isRehearsal ? 0 : dt,
            frame,
            half,
            {config.skinWidth, furthest},
            {controller.derived_.climbCosine, controller.derived_.climbTangent},
            handednessOf(config, upOf(controller)),
            site.own.under(config),
            site.lastPoses,
            site.surroundings};
  }
};

/// Ends a move that was made, and leaves the controller what the next one needs beside the kernel's memory.
void concludeMove(Controller2D& controller, const Move& move, Vec position, MoveResult& result);

/// A whole move with no neighbours to wait for.
void moveAlone(Controller2D& controller, const Site& site, const MoveRequest& request, float dt,
               const MoveOptions& options, MoveResult& result);

inline Status checkDisplacement(const Config& config, b2Vec2 displacement) {
  if (!isFinite(displacement)) return Status::invalidDisplacement;
  const double limit = static_cast<double>(maxMoveInSkins) * config.skinWidth;
  return dot(widen(displacement), widen(displacement)) <= limit * limit ? Status::ok : Status::moveTooLong;
}

inline Status checkRange(const Context& context) {
  const bool canPlace = context.tolerances.skin < std::min(context.half.x, context.half.y) &&
                        largest(context.frame.position) < furthestCoordinate;
  return canPlace ? Status::ok : Status::outOfRange;
}

}  // namespace foothold::detail
