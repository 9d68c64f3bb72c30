// Turns Box2D's shapes into obstacles.
#pragma once

#include "collision/context.hpp"
#include "collision/crowd.hpp"
#include "collision/filter.hpp"
#include "collision/obstacle.hpp"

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
  void readAll(Sink& sink) {
    const double jostle =
        furthestJostle(context_.half, context_.crowd != nullptr ? context_.longestThrow : 0);
    readArea(coveredArea(), {context_.worldStep, context_.foreseesDynamicBodies(), jostle}, sink);
  }

  /// Only the shapes that are in `area` now, none of which goes further than `travel` in the step.
  template <class Sink>
  void readWithin(const Bounds& area, double travel, Sink& sink) {
    const Bounds covered = coveredArea().grown(travel);
    readArea({covered.nearestTo(area.low), covered.nearestTo(area.high)}, {}, sink);
  }

  template <class Sink>
  void read(box2d::Part part, Body body, Sink& sink) {
    // The game's callback does not expect to be asked about the character's own shapes.
    if (same(body, context_.caller)) return;
    if (!same(body, owner_.body)) readBody(body);
    const Surface surface = surfaceFor(part.shape, owner_, context_.config, context_.options);
    if (surface.kind == SurfaceKind::ignored) return;
    if (!isValid(surface)) {
      metInvalidSurface_ = true;
      return;
    }
    ShapeInfo info = infoOf(part, surface);
    if (context_.seesLevelOnly && info.mobility == Mobility::character) return;
    box2d::withOutline(part, [&](const Outline& outline) {
      if (info.mobility == Mobility::character) return buildCharacter(info, outline, sink);
      build(info, outline, pose_, sink);
      info.timing = Timing::afterStep;
      if (moves_) build(info, outline, poseAfterStep(), sink);
    });
  }

  bool metInvalidSurface() const { return metInvalidSurface_; }
  /// Even one that is only near enough to be pushed into the box.
  bool metCharacter() const { return metCharacter_; }
  const box2d::Glimpse& glimpse() const { return glimpse_; }

 private:
  Bounds coveredArea() const { return {centres_.low - context_.half, centres_.high + context_.half}; }

  template <class Sink>
  void readArea(const Bounds& area, box2d::LookAhead lookAhead, Sink& sink) {
    const Vec axis = absolute({context_.frame.rotation.cosine, context_.frame.rotation.sine});
    const Vec half{dot(axis, area.half()), dot({axis.y, axis.x}, area.half())};
    glimpse_ =
        box2d::forEachPart(context_.world, context_.self, Bounds::around(context_.frame(area.centre()), half),
                           lookAhead, [&](box2d::Part part, Body body) { read(part, body, sink); });
  }

  void readBody(Body body) {
    const Rotation toLocal = context_.frame.rotation.inverse();
    const Pose inWorld = box2d::poseOf(body);
    owner_ = Owner::of(body, context_.self, context_.config);
    if (context_.wantsAllBodies) owner_.weight = Weight::blocking;
    pose_ = {context_.frame.toLocal(inWorld.position), toLocal.after(inWorld.rotation)};
    motion_ = owner_.type == box2d::BodyType::fixed
                  ? Motion::none()
                  : box2d::motionOf(body, context_.worldStep, context_.config.subSteps);
    moves_ = !motion_.isStill();
    if (moves_) motion_ = {toLocal(motion_.translation), context_.frame.toLocal(motion_.pivot), motion_.turn};
  }

  Pose poseAfterStep() const {
    return {pose_.position + motion_.of(pose_.position), motion_.turn.after(pose_.rotation)};
  }

  Mobility mobilityOf(SurfaceKind kind) const {
    if (owner_.type == box2d::BodyType::dynamic) return Mobility::dynamic;
    if (kind == SurfaceKind::character) return Mobility::character;
    return moves_ ? Mobility::driven : Mobility::fixed;
  }

  ShapeInfo infoOf(box2d::Part part, const Surface& surface) const {
    const Role blocking = surface.kind == SurfaceKind::oneWay ? Role::oneWay : Role::solid;
    const Mobility mobility = mobilityOf(surface.kind);
    // A character's velocity may be an old one, so it may well stay where it is.
    const bool mayStay = !moves_ || mobility == Mobility::character;
    return {part,
            owner_.body,
            surface.kind == SurfaceKind::trigger ? Role::sensor : blocking,
            mobility,
            mayStay ? Timing::always : Timing::beforeStep,
            moves_,
            surface.speed * static_cast<float>(context_.handedness),
            surface.facing ? narrow(unit(context_.directionToLocal(*surface.facing))) : b2Vec2{0, 1},
            motion_};
  }

  template <class Sink>
  void buildCharacter(ShapeInfo info, const Outline& outline, Sink& sink) {
    metCharacter_ = true;
    const Member* const member = context_.crowd != nullptr ? context_.crowd->find(info.body) : nullptr;
    const Forecast forecast = member != nullptr ? member->forecast : Forecast::none();
    const Vec shift = widen(forecast.shift);
    // The place that it is heading for is kept clear throughout. It may have chosen to stay where it is.
    ShapeInfo ahead = info;
    ahead.mobility = Mobility::characterAhead;
    if (moves_ || !isZero(shift)) build(ahead, outline, poseAfterStep(), sink, &forecast);
    if (isZero(shift)) return build(info, outline, pose_, sink, &forecast);
    // It will go at least that far up, whatever its velocity says, and so must a rider.
    info.motion.translation.y = std::max(info.motion.translation.y, shift.y);
    info.moves = true;
    info.timing = Timing::beforeStep;
    build(info, outline, pose_, sink, &forecast);
    info.timing = Timing::afterStep;
    build(info, outline, {pose_.position + shift, pose_.rotation}, sink, &forecast);
  }

  template <class Sink>
  void build(const ShapeInfo& info, const Outline& outline, const Pose& pose, Sink& sink,
             const Forecast* forecast = nullptr) const {
    if (!sink.wants(info)) return;
    Obstacle& obstacle = sink.slot();
    const bool isCrate = info.mobility == Mobility::dynamic && info.role != Role::sensor;
    obstacle.place(outline, pose, context_.half,
                   isCrate ? box2d::solverMargin(context_.self, info.part.shape) : 0);
    const bool mayPassBy = moves_ && (info.mobility != Mobility::dynamic || context_.foreseesDynamicBodies());
    Bounds reach = mayPassBy ? obstacle.reach.grown(furthestTravel(obstacle, motion_)) : obstacle.reach;
    if (forecast != nullptr) {
      obstacle.forecast = *forecast;
      reach = reach.grown(largest(widen(forecast->shift)));
    }
    if (!reach.overlaps(centres_)) return;
    obstacle.addSlants(outline, pose.rotation, context_.half);
    obstacle.info = info;
    sink.take(obstacle);
  }

  const Context& context_;
  Bounds centres_;
  bool metInvalidSurface_ = false;
  bool metCharacter_ = false;
  box2d::Glimpse glimpse_;
  // The body that was read last, in the box's frame. Neighbouring shapes mostly share one.
  Owner owner_;
  Pose pose_{};
  Motion motion_ = Motion::none();
  bool moves_ = false;
};

}  // namespace foothold::detail
