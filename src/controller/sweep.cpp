#include "controller/sweep.hpp"

#include <foothold/config.hpp>

#include "geometry/impact.hpp"

namespace foothold::detail {
namespace {

struct Box {
  Pose frame;
  Vec half;
};

// A polygon's box is aligned to its first side, so a fitted shape's is the character's own.
Box boxRound(Shape shape) {
  Box box{};
  box2d::withOutline({shape, 0}, [&](const Outline& outline) {
    const Pose body = box2d::poseOf(box2d::bodyOf(shape));
    const Rotation side =
        outline.normals != nullptr ? Rotation{outline.normals[0].x, outline.normals[0].y} : Rotation{1, 0};
    Convex placed;
    placed.place(outline, {{0, 0}, side.inverse()}, {0, 0}, 0);
    box = {{body(side(placed.reach.centre())), body.rotation.after(side)}, placed.reach.half()};
  });
  return box;
}

// A dynamic part, as the box meets it at each end of the step.
struct Crate {
  Convex before;
  Convex after;
};

// The line that the shape is swept along, in the frame of its box. The end stays where it is.
class Line {
 public:
  Line(Shape shape, Vec displacement, double dt)
      : self_(box2d::bodyOf(shape)),
        box_(boxRound(shape)),
        region_(Bounds::around(box_.frame.position, box_.frame.rotation.halfAround(box_.half))
                    .swept(displacement)
                    .grown(box2d::solverMargin(shape))),
        tolerances_(Config{}.skinWidth * box2d::unitsPerMetre(), largest(box_.frame.position)),
        end_(box_.frame.rotation.inverse()(displacement)),
        dt_(dt) {}

  Vec startInWorld() const { return box_.frame.rotation(start_); }

  // Bodies underfoot do not quite go as their velocities say. One that stops short, or a plank that tilts up,
  // would be struck by a shape that was swept along it, whereas a shape that was placed only eases it aside.
  bool mayBeStruckUnderfoot() const {
    const Vec gravity = box2d::gravityOf(box2d::worldOf(self_));
    // The first side of a fitted shape is its sole.
    const Vec down = isZero(gravity) ? Vec{1, 0} : unit(box_.frame.rotation.inverse()(gravity));
    int underfoot = 0;
    bool sinks = false;
    bool isLeanedOn = false;
    // So deep in the place of a fast body, the shape would ease it out sideways.
    bool isSqueezedOut = false;
    forEachCrate([&](const Crate& crate) {
      const Separation atEnd = separationOf(crate.after, end_, box_.half);
      const bool isUnder = -dot(atEnd.normal, down) >= diagonalCosine ||
                           dot(crate.after.reach.centre() - end_, down) > dot(box_.half, absolute(down));
      if (!isUnder) {
        isLeanedOn = isLeanedOn || atEnd.gap < -tolerances_.slop;
        return;
      }
      ++underfoot;
      const Separation ifPlaced = separationOf(crate.before, end_, box_.half);
      const bool isInItsPlace = atEnd.gap >= -tolerances_.slop && ifPlaced.gap < -crate.before.margin / 2;
      sinks = sinks || isInItsPlace;
      isSqueezedOut = isSqueezedOut || (isInItsPlace && dot(ifPlaced.normal, atEnd.normal) < diagonalCosine);
    });
    // A body that lies on the character, or is hitting it, needs the shape's velocity.
    return !isSqueezedOut && (sinks || (underfoot > 1 && !isLeanedOn));
  }

  // Returns whether it had to move the start.
  bool keepClear() {
    const Vec last = start_;
    forEachCrate([&](const Crate& crate) { start_ += shiftToClear(crate); });
    return !isZero(start_ - last);
  }

 private:
  // If the line cuts the crate, this takes its start to the plane that divides the two at its end.
  Vec shiftToClear(const Crate& crate) const {
    const Vec travel = crate.after.reach.centre() - crate.before.reach.centre();
    const auto isClear = [&](const Separation& separation) { return separation.gap >= -tolerances_.slop; };
    const auto cuts = [&](Vec end) {
      return impactOn(crate.before, pathBetween(start_, end), box_.half, tolerances_).has_value();
    };
    const bool startsClear = isClear(separationOf(crate.before, start_, box_.half));
    Separation atEnd = separationOf(crate.after, end_, box_.half);
    if (isClear(atEnd)) {
      if (startsClear && !cuts(end_ - travel)) return {0, 0};
    } else {
      // The crate is coming at the box, and Box2D must stop it. Only the box's own cut is left to avoid.
      atEnd = separationOf(crate.before, end_, box_.half);
      if (!isClear(atEnd) || !startsClear || !cuts(end_)) return {0, 0};
    }
    const double shift = -crate.before.planeFacing(atEnd.normal, box_.half).gapAt(start_);
    // The box goes along with a body that it ends on. It must not dodge one that is flying through it.
    const double furthest =
        lengthOf(end_) + 2 * crate.before.margin + (atEnd.gap <= tolerances_.slop ? lengthOf(travel) : 0);
    return shift > tolerances_.slop && shift <= furthest ? atEnd.normal * shift : Vec{0, 0};
  }

  template <class Visit>
  void forEachCrate(Visit visit) const {
    box2d::forEachPart(box2d::worldOf(self_), self_, region_, {},
                       [&](box2d::Part part, Body body, const auto& /*sweep*/) {
                         if (!box2d::isDynamic(part.shape) || box2d::isSensor(part.shape) ||
                             box2d::jointForbidsContact(self_, body))
                           return;
                         const Pose now = box2d::poseOf(body);
                         const Motion motion = box2d::motionOf(body, dt_, Config{}.subSteps);
                         visit(Crate{placed(part, now), placed(part, motion.after(now))});
                       });
  }

  Convex placed(box2d::Part part, const Pose& inWorld) const {
    const Pose pose{box_.frame.toLocal(inWorld.position),
                    box_.frame.rotation.inverse().after(inWorld.rotation)};
    Convex convex;
    box2d::withOutline(part, [&](const Outline& outline) {
      convex.place(outline, pose, box_.half, box2d::solverMargin(part.shape));
      convex.addSlants(outline, pose.rotation, box_.half);
    });
    return convex;
  }

  Body self_;
  Box box_;
  Bounds region_;
  Tolerances tolerances_;
  Vec start_{0, 0};
  Vec end_;
  double dt_;
};

// Clearing one body may take the line into another.
constexpr int maxRounds = 3;

}  // namespace

Vec sweptPartOf(Shape shape, Vec displacement, double dt) {
  if (isZero(displacement) || dt == 0) return displacement;
  Line line{shape, displacement, dt};
  if (box2d::sweepsKinematicShapes && line.mayBeStruckUnderfoot()) return {0, 0};
  for (int round = 0; round < maxRounds; ++round) {
    if (!line.keepClear()) return displacement - line.startInWorld();
  }
  return {0, 0};
}

}  // namespace foothold::detail
