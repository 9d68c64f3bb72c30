#include "move/horizontal_pass.hpp"

#include "move/detour.hpp"
#include "move/follow.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {
namespace {

class HorizontalPass {
 public:
  HorizontalPass(const Obstacles& obstacles, MoveState& box, double distance, double lift)
      : obstacles_(obstacles),
        context_(obstacles.context()),
        box_(box),
        forward_{signOf(distance), 0},
        remaining_(std::abs(distance)),
        riseLeft_(lift),
        isJumping_(lift > 0),
        leavesRamps_(!isJumping_ && !context_.config.stickToGround) {}

  double run() {
    while (remaining_ > 0 && budget_.hasMore()) takeLeg();
    if (leavesRamps_) box_.ground.reset();
    return riseLeft_;
  }

  Maybe<Hit> runToBrink() {
    while (box_.ground && remaining_ > 0 && budget_.hasMore()) {
      const Hit floor = box_.ground->hit;
      takeLeg();
      if (!box_.ground) return floor;
    }
    return std::nullopt;
  }

  // The box is just past a vertex, so the next surface is a short way down, or this is a ledge.
  void findNextGround(Vec vertex) {
    const double highestStep = highestStepAt(box_.ground ? &box_.ground->hit : nullptr);
    const bool staysOnGround = !isJumping_ || climbsCurve();
    box_.ground.reset();
    if (!staysOnGround) return;
    const Tolerances& tolerances = context_.tolerances;
    // How far a slope falls away in the short stretch past the vertex.
    const auto crestDrop = [&](double tangent) { return tolerances.pastVertex() * (1 + tangent); };
    const double slack = crestDrop(context_.slopes.climbTangent);
    auto landing = findGround(obstacles_, box_.at, tolerances.skin + slack);
    if (!landing && highestStep > tolerances.skin)
      landing = findGround(obstacles_, box_.at, highestStep + slack);
    if (!landing) return;

    const Vec normal = landing->support.normal();
    const double drop = box_.at.y - landing->at.y;
    const double riser = drop - crestDrop(std::abs(normal.x) / normal.y);
    if (riser > highestStep) return;
    if (riser > 0) {
      box_.stepRise -= static_cast<float>(drop);
    } else if (remaining_ > 0 && context_.config.slopeSpeed != SlopeSpeed::horizontal) {
      remaining_ -= lengthOf(landing->at - vertex) - lengthOf(box_.at - vertex);
    }
    land(obstacles_, box_, *landing);
  }

 private:
  // The path that would use up the rest of the move, and the face that it runs along, if any.
  struct Heading {
    Path path;
    const Face* face = nullptr;
  };

  void takeLeg() {
    const Heading heading = nextHeading();
    const Path& path = heading.path;
    const Leg leg = castRaysAhead(heading);
    box_.at = leg.end;
    remaining_ *= 1 - leg.travelled / path.length;
    spendLift(path.direction.y * leg.travelled);

    if (leg.leftFace() && !ceiling_) findNextGround(path.at(leg.runout));
    ceiling_.reset();
    if (leg.hit && onlyArrivesAt(*leg.hit)) {
      remaining_ = 0;
    } else if (leg.hit && isZero(box_.at - leg.end)) {  // Stepping down may have left the hit behind.
      resolve(*leg.hit);
    }
    budget_.spend(largest(box_.at - path.from));
  }

  // Ending at a wall that the box holds is no collision. Nor is a hit by rounding alone, while the box keeps
  // pace with a moving wall or a neighbour.
  bool onlyArrivesAt(const Hit& wall) const {
    if (box_.holdsWall) return remaining_ <= context_.tolerances.slop;
    const Mobility mobility = wall.info.mobility;
    return (mobility == Mobility::driven || mobility == Mobility::neighbour) &&
           remaining_ <= context_.tolerances.leastPress();
  }

  // A jump that is slower than the climb stays on the slope. A curve counts as one slope, so the box stays on
  // it from leg to leg.
  bool climbsCurve() const {
    return riseLeft_ == 0 && box_.ground && box_.ground->hit.radius > 0 &&
           goOppositeWays(box_.ground->hit.normal.x, forward_.x);
  }

  void resolve(const Hit& hit) {
    if (context_.isWalkable(hit.info, hit.normal)) {
      climbSlope(hit);
    } else if (!box_.ground && -hit.normal.y >= diagonalCosine) {
      slideUnderCeiling(hit);
    } else if (!(box_.ground && !isJumping_ ? stepUp(hit) : correctCorner(hit))) {
      stopAtWall(hit);
    }
  }

  // The next leg runs along the slope.
  void climbSlope(const Hit& slope) { box_.standOn(slope); }

  void slideUnderCeiling(const Hit& ceiling) {
    box_.touch(context_, ceiling, Side::above);
    ceiling_ = ceiling;
  }

  void stopAtWall(const Hit& wall) {
    box_.touchWall(context_, wall);
    box_.stop = {box_.at, wall.normal,
                 box_.ground ? tangentOf(box_.ground->normal()) * forward_.x : forward_};
    box_.isPushing = wall.info.mobility == Mobility::dynamic;
    remaining_ = 0;
  }

  // Box2D rests a dynamic body a little above the floor, and the box keeps a margin from it. Allow for both,
  // or a crate whose top is flush with the floor would act as a wall.
  double highestStepAt(const Hit* edge) const {
    const bool isCrate = edge != nullptr && edge->info.mobility == Mobility::dynamic;
    const double lip = context_.tolerances.skin + (isCrate ? box2d::restingGap() : 0);
    return std::max<double>(lip, context_.config.stepHeight) + (isCrate ? edge->margin : 0);
  }

  // The box cannot stand partway up a riser, so it goes all of `step.run` even if the move is shorter.
  void takeStep(const Detour& step) {
    box_.at += upward * step.shift + forward_ * step.run;
    box_.standOn(step.landing);
    remaining_ -= step.run;
  }

  // Whether the step has room to stand on. A lip in a wall has none, and the box must not land on that.
  bool hasRoomToStand(const Detour& step) const {
    const auto ahead =
        cast(obstacles_, {box_.at + upward * step.shift, forward_, step.run + context_.tolerances.skin});
    return !ahead || context_.isWalkable(ahead->info, ahead->normal);
  }

  bool stepUp(const Hit& riser) {
    const auto step = findDetour(obstacles_, {box_.at, forward_, riser}, upward, highestStepAt(&riser));
    if (!step) return false;
    takeStep(*step);
    box_.stepRise += static_cast<float>(step->shift);
    return true;
  }

  bool correctCorner(const Hit& corner) {
    const double reach = std::max<double>(context_.tolerances.skin, context_.config.cornerCorrection);
    const Blocked blocked{box_.at, forward_, corner};
    auto detour = findDetour(obstacles_, blocked, upward, reach);
    if (detour && !isJumping_ && hasRoomToStand(*detour)) {
      takeStep(*detour);
      return true;
    }
    // Ducking under a corner would only end a jump sooner.
    if (!isJumping_) detour = findDetour(obstacles_, blocked, downward, reach);
    if (!detour) return false;
    box_.at += detour->aside * detour->shift;
    box_.ground.reset();
    spendLift(detour->aside.y * detour->shift);
    return true;
  }

  Heading nextHeading() const {
    const Path level{box_.at, forward_, remaining_};
    if (ceiling_) {
      const Vec along = tangentOf(ceiling_->normal) * -forward_.x;
      return {{box_.at, along, remaining_ * std::abs(along.x)}, ceiling_.get()};
    }
    if (!box_.ground) return {level};
    if (box_.ground->wedge) return {level, &wedgeFace};
    const Vec along = tangentOf(box_.ground->normal()) * forward_.x;
    const Path onSlope{box_.at, along, lengthAlong(along)};
    if (leavesRamps_) return {along.y > 0 ? onSlope : level};
    return {onSlope, &box_.ground->hit};
  }

  // How far the rest of the move goes along a slope.
  double lengthAlong(Vec slope) const {
    const SlopeSpeed speed = context_.config.slopeSpeed;
    const double cosine = std::abs(slope.x);
    if (speed == SlopeSpeed::horizontal) return remaining_ / cosine;
    if (slope.y <= 0) return remaining_;
    // A jump adds to a climb, up to the point where it keeps all of its sideways speed and leaves the slope.
    const double walking = speed == SlopeSpeed::constant ? remaining_ : remaining_ * cosine;
    return std::clamp(riseLeft_ / slope.y, walking, std::max(walking, remaining_ / cosine));
  }

  Leg castRaysAhead(const Heading& heading) const {
    return followMindingLips(obstacles_, heading.face, heading.path,
                             {Sight::rays, box_.ground ? OneWays::alsoFromSides : OneWays::fromFront});
  }

  void spendLift(double rise) {
    if (rise > 0) riseLeft_ = riseLeft_ - rise > context_.tolerances.rounding ? riseLeft_ - rise : 0;
  }

  // A wedged box has no surface to walk along. This empty face makes it look for ground once it has moved.
  static constexpr Face wedgeFace = Face::ended();

  const Obstacles& obstacles_;
  const Context& context_;
  MoveState& box_;
  Vec forward_;
  double remaining_;
  double riseLeft_;
  bool isJumping_;
  bool leavesRamps_;
  Maybe<Hit> ceiling_;
  LegBudget budget_;
};

}  // namespace

double walk(const Obstacles& obstacles, MoveState& box, double distance, double lift) {
  return HorizontalPass{obstacles, box, distance, lift}.run();
}

Maybe<Support> edgeSupportUnder(const Obstacles& obstacles, Vec at) {
  const Tolerances& tolerances = obstacles.context().tolerances;
  for (const double side : {-1.0, 1.0}) {
    if (const auto tread =
            findGround(obstacles, at + Vec{side * tolerances.pastVertex(), 0}, tolerances.skin))
      return tread->support;
  }
  return std::nullopt;
}

void stepDown(const Obstacles& obstacles, MoveState& box) {
  HorizontalPass{obstacles, box, 0, 0}.findNextGround(box.at);
}

Maybe<Hit> walkToBrink(const Obstacles& obstacles, MoveState& box, double distance) {
  return HorizontalPass{obstacles, box, distance, 0}.runToBrink();
}

}  // namespace foothold::detail
