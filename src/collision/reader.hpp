// Turns Box2D's shapes into obstacles.
#pragma once

#include "collision/context.hpp"
#include "collision/filter.hpp"
#include "collision/surroundings.hpp"

namespace foothold::detail {

/// Hands what it reads to a sink, which has:
///   wants(info)   whether to build that obstacle at all
///   slot()        where to build it
///   take(built)   it is near, and complete
class ObstacleReader {
 public:
  /// For a box with its centre anywhere in `centres`.
  ObstacleReader(const Context& context, const Bounds& centres)
      : context_(context), centres_(centres.grown(context.tolerances.slop)) {}

  template <class Sink>
  void readAll(Sink& sink, PoseCollector* poses = nullptr) {
    readArea(coveredArea(), {context_.worldStep, context_.foreseesDynamicBodies()}, sink, poses);
  }

  /// Only the shapes that are in `area` now, none of which goes further than `travel` in the step.
  template <class Sink>
  void readWithin(const Bounds& area, double travel, Sink& sink) {
    const Bounds covered = coveredArea().grown(travel);
    readArea({covered.nearestTo(area.low), covered.nearestTo(area.high)}, {}, sink, nullptr);
  }

  template <class Sink>
  void read(box2d::Part part, Body body, Sink& sink) {
    // The game's callback does not expect to be asked about the character's own shapes.
    if (same(body, context_.caller)) return;
    if (!same(body, owner_.body)) readBody(body);
    if (owner_.type == box2d::BodyType::dynamic && isKicked(body)) return;
    const Surface surface = surfaceFor(part.shape, owner_, context_.own, context_.config, context_.options);
    if (surface.kind == SurfaceKind::ignored) return;
    if (!isValid(surface)) {
      metInvalidSurface_ = true;
      return;
    }
    ShapeInfo info = infoOf(part, surface);
    if (context_.seesLevelOnly() && info.mobility == Mobility::character) return;
    box2d::withOutline(part, [&](const Outline& outline) {
      if (info.mobility == Mobility::character) return buildCharacter(info, outline, sink);
      // A loose ball's spin takes nothing along: the box stays on top of it, and is hit only by its travel.
      if (info.mobility == Mobility::dynamic && outline.count == 1)
        info.motion = {motion_.of(pose_(widen(outline.vertices[0]))), {0, 0}, {1, 0}};
      build(info, outline, pose_, sink);
      info.timing = Timing::afterStep;
      if (moves_) build(info, outline, foreseenPose(info), sink);
    });
  }

  bool metInvalidSurface() const { return metInvalidSurface_; }

 private:
  Bounds coveredArea() const { return {centres_.low - context_.half, centres_.high + context_.half}; }

  template <class Sink>
  void readArea(const Bounds& area, box2d::LookAhead lookAhead, Sink& sink, PoseCollector* poses) {
    // A dynamic body is met a margin short of its shape, and Box2D's bounds need not cover that margin.
    const double margin = context_.own.isSolid() ? box2d::widestSolverMargin() : 0;
    const Bounds region = context_.boundsToWorld(area.grown(context_.jumpAllowance + margin));
    const Bounds watched = poses != nullptr ? region.grown(watchedDistance(context_.half)) : region;
    const auto take = [&](box2d::Part part, Body body, const Bounds& sweep) {
      if (poses != nullptr) poses->watch(context_, part, body);
      if (sweep.overlaps(region)) read(part, body, sink);
    };
    Surroundings* const shared = context_.surroundings;
    if (shared != nullptr) shared->lookAt(region);
    if (shared != nullptr && shared->area.contains(region)) {
      for (const GatheredPart& each : shared->parts) {
        const Bounds sweep = box2d::toBounds(each.sweep);
        if (sweep.overlaps(watched) && !same(each.body, context_.self)) take(each.part, each.body, sweep);
      }
      return;
    }
    box2d::forEachPart(context_.world, context_.self, watched, lookAhead,
                       [&](box2d::Part part, Body body, const auto& sweep) {
                         if (shared == nullptr || !shared->isCharacterShape(part.shape, body))
                           take(part, body, sweep());
                       });
  }

  bool isKicked(Body body) const {
    return context_.surroundings != nullptr && !context_.wantsAllBodies &&
           isAmong(context_.surroundings->kicks, body);
  }

  void readBody(Body body) {
    owner_ = Owner::of(body, context_.self, context_.own, context_.config);
    if (context_.wantsAllBodies) owner_.weight = Weight::blocking;
    Pose start = box2d::poseOf(body);
    motion_ = owner_.type == box2d::BodyType::fixed
                  ? Motion::none()
                  : box2d::motionOf(body, context_.worldStep, context_.config.subSteps);
    if (const auto last = motion_.isStill()
                              ? context_.lastPoses.find(body, start, context_.frame.position, context_.half)
                              : std::nullopt) {
      motion_ = motionBetween(*last, start);
      start = *last;
    }
    const Rotation toLocal = context_.frame.rotation.inverse();
    pose_ = {context_.frame.toLocal(start.position), toLocal.after(start.rotation)};
    moves_ = !motion_.isStill();
    if (moves_) motion_ = {toLocal(motion_.translation), context_.frame.toLocal(motion_.pivot), motion_.turn};
  }

  Pose foreseenPose(const ShapeInfo& info) const {
    Pose pose = motion_.after(pose_);
    if (info.mobility == Mobility::dynamic)
      pose.position.x -= context_.cratePush.setbackOf(info.body, info.motion.translation);
    return pose;
  }

  Mobility mobilityOf(SurfaceKind kind) const {
    if (owner_.type == box2d::BodyType::dynamic) return Mobility::dynamic;
    if (kind == SurfaceKind::character) return Mobility::character;
    return moves_ ? Mobility::driven : Mobility::fixed;
  }

  ShapeInfo infoOf(box2d::Part part, const Surface& surface) const {
    const Mobility mobility = mobilityOf(surface.kind);
    // A character's velocity may be an old one, so it may well stay where it is.
    const bool mayStay = !moves_ || mobility == Mobility::character;
    return {part,
            owner_.body,
            roleOf(surface.kind),
            mobility,
            mayStay ? Timing::always : Timing::beforeStep,
            moves_,
            context_.speedOf(surface),
            context_.facingOf(surface),
            {0, 0},
            motion_};
  }

  // Another character may or may not have made its move yet. So it blocks both where its platform takes it
  // and where its velocity does.
  template <class Sink>
  void buildCharacter(ShapeInfo info, const Outline& outline, Sink& sink) {
    if (context_.worldStep == 0 || context_.wantsAllBodies) return build(info, outline, pose_, sink);
    Convex placed;
    placed.place(outline, pose_, {0, 0}, 0);
    const Vec carried = context_.passengers->carryOf(context_, info.part.shape, placed.reach);
    info.carried = narrow(carried);
    const bool isLifted = context_.config.carriesRiders && placed.reach.centre().y > context_.half.y;
    if (moves_ && !isLifted) {
      ShapeInfo ahead = info;
      ahead.mobility = Mobility::characterAhead;
      build(ahead, outline, motion_.after(pose_), sink);
    }
    const Vec lift =
        upward * (isLifted ? context_.passengers->headroomOf(context_, info.part.shape, placed.reach) : 0);
    const Pose raised{pose_.position + lift, pose_.rotation};
    if (isZero(carried)) return build(info, outline, raised, sink);
    // It will go at least that far up, whatever its velocity says, and so must a rider.
    info.motion.translation.y = std::max(info.motion.translation.y, carried.y);
    info.moves = true;
    info.timing = Timing::beforeStep;
    build(info, outline, raised, sink);
    info.timing = Timing::afterStep;
    build(info, outline, {raised.position + carried, pose_.rotation}, sink);
  }

  template <class Sink>
  void build(const ShapeInfo& info, const Outline& outline, const Pose& pose, Sink& sink) const {
    if (!sink.wants(info)) return;
    Obstacle& obstacle = sink.slot();
    obstacle.place(outline, pose, context_.half, context_.marginTo(info));
    const bool mayPassBy = moves_ && (info.mobility != Mobility::dynamic || context_.foreseesDynamicBodies());
    const double travel = (mayPassBy ? furthestTravel(obstacle, motion_) : 0) + largest(widen(info.carried));
    if (!obstacle.reach.grown(travel).overlaps(centres_)) return;
    obstacle.addSlants(outline, pose.rotation, context_.half);
    obstacle.info = info;
    sink.take(obstacle);
  }

  const Context& context_;
  Bounds centres_;
  bool metInvalidSurface_ = false;
  // The body that was read last, in the box's frame. Neighbouring shapes mostly share one.
  Owner owner_;
  Pose pose_{};
  Motion motion_ = Motion::none();
  bool moves_ = false;
};

}  // namespace foothold::detail
