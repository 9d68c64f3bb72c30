#include "controller/horizontal.hpp"

#include "controller/detour.hpp"
#include "controller/vertical.hpp"

namespace foothold::detail {
namespace {

class HorizontalPass {
 public:
  HorizontalPass(Traveller& box, double distance, double lift)
      : box_(box),
        forward_{signOf(distance), 0},
        left_(std::abs(distance)),
        lift_(lift),
        jumping_(lift > 0),
        launching_(!jumping_ && !box.config().stickToGround) {}

  double run() {
    while (left_ > 0 && budget_.hasMore()) takeLeg();
    if (launching_) box_.ground.reset();
    return lift_;
  }

  Maybe<Hit> runToBrink() {
    while (box_.ground && left_ > 0 && budget_.hasMore()) {
      const Hit floor = box_.ground->hit;
      takeLeg();
      if (!box_.ground) return floor;
    }
    return std::nullopt;
  }

 private:
  struct Leg {
    Vec direction;
    /// The length that would use up the rest of the move.
    double whole;
    /// The length to the end of the surface that it follows.
    double runout = infinity;
    double pastEnd = 0;
  };

  Leg alongFace(const Hit& face, Vec direction, double whole) const {
    return {direction, whole, face.runout(box_.at, direction), box_.tolerances().pastVertex(face.radius)};
  }

  Leg planLeg() const {
    if (ceiling_) {
      const Vec along = tangentOf(ceiling_->normal) * -forward_.x;
      return alongFace(*ceiling_, along, left_ * std::abs(along.x));
    }
    if (!box_.ground) return {forward_, left_};
    if (box_.ground->wedge) return {forward_, left_, 0, box_.tolerances().pastVertex()};
    const Vec along = tangentOf(box_.ground->normal()) * forward_.x;
    if (launching_) return along.y > 0 ? Leg{along, climbLength(along)} : Leg{forward_, left_};
    return alongFace(box_.ground->hit, along, along.y > 0 ? climbLength(along) : left_);
  }

  // A jump adds to a climb, up to the point where it keeps all of its sideways speed and leaves the slope.
  double climbLength(Vec along) const {
    const double cosine = std::abs(along.x);
    const double walking = box_.config().slopeSpeed == SlopeSpeed::constant ? left_ : left_ * cosine;
    return std::clamp(lift_ / along.y, walking, std::max(walking, left_ / cosine));
  }

  void takeLeg() {
    const Leg leg = planLeg();
    const Vec start = box_.at;
    const double length = std::min(leg.whole, leg.runout + leg.pastEnd);
    const auto hit = sweepLeg(leg.direction, length);
    const double travelled = hit ? hit->distance : length;
    box_.at = start + leg.direction * travelled;
    left_ *= 1 - travelled / leg.whole;
    spendLift(leg.direction.y * travelled);

    const bool wasUnderCeiling = static_cast<bool>(ceiling_);
    ceiling_.reset();
    if (travelled > leg.runout && !wasUnderCeiling) findNextGround(start + leg.direction * leg.runout);
    if (hit && isStillAt(start + leg.direction * travelled)) meet(*hit);
    budget_.spend(largest(box_.at - start));
  }

  bool isStillAt(Vec place) const { return isZero(box_.at - place); }

  // The side of a one-way piece is no wall, but it may be the lip of more ground.
  Maybe<Hit> sweepLeg(Vec direction, double length) {
    const Path path{box_.at, direction, length};
    auto hit = box_.probe(path, {box_.ground ? OneWays::alsoFromSides : OneWays::fromAbove});
    if (!hit || hit->source.role != Role::oneWay || box_.slopes().isWalkable(hit->normal)) return hit;
    box_.at = path.at(hit->distance);
    const bool isLip{findDetour(box_, *hit, forward_, upward, box_.tolerances().skin)};
    box_.at = path.from;
    if (!isLip) hit = box_.probe(path);
    return hit;
  }

  void spendLift(double rise) {
    if (rise > 0) lift_ = lift_ - rise > box_.tolerances().rounding ? lift_ - rise : 0;
  }

  // The box is just past a vertex, so the next surface is a short way down, or this is a ledge.
  void findNextGround(Vec vertex) {
    box_.ground.reset();
    if (jumping_) return;
    const Tolerances& tolerances = box_.tolerances();
    const auto crestDrop = [&](double tangent) { return tolerances.pastVertex() * (1 + tangent); };
    const double slack = crestDrop(box_.slopes().climbTangent);
    const double stepDown = std::max<double>(tolerances.skin, box_.config().stepHeight);
    auto landing = findGround(box_, tolerances.skin + slack);
    if (!landing && stepDown > tolerances.skin) landing = findGround(box_, stepDown + slack);
    if (!landing) return;

    const Vec normal = landing->support.normal();
    const double drop = box_.at.y - landing->at.y;
    const double riser = drop - crestDrop(std::abs(normal.x) / normal.y);
    if (riser > stepDown) return;
    if (riser > 0) {
      box_.result.stepRise -= static_cast<float>(drop);
    } else if (left_ > 0) {
      left_ -= lengthOf(landing->at - vertex) - lengthOf(box_.at - vertex);
    }
    land(box_, *landing);
  }

  void meet(const Hit& hit) {
    if (box_.slopes().isWalkable(hit.normal)) {
      box_.ground = Support{hit, std::nullopt};
    } else if (!box_.ground && -hit.normal.y >= diagonalCosine) {
      box_.touch(hit, Side::above);
      ceiling_ = hit;
    } else if (!(box_.ground && !jumping_ ? stepUp(hit) : correctCorner(hit))) {
      if (box_.slopes().isCeiling(hit.normal)) box_.touch(hit, Side::above);
      if (std::abs(hit.normal.x) > angleAllowance) box_.touch(hit, box_.wallSide(hit.normal));
      left_ = 0;
    }
  }

  bool stepUp(const Hit& riser) {
    const double reach = std::max<double>(box_.tolerances().skin, box_.config().stepHeight);
    const auto step = findDetour(box_, riser, forward_, upward, reach);
    if (!step) return false;
    // The box cannot stand partway up, so it takes the whole run however slowly it walks.
    box_.at += upward * step->shift + forward_ * step->run;
    box_.ground = Support{step->landing, std::nullopt};
    box_.result.stepRise += static_cast<float>(step->shift);
    left_ -= step->run;
    return true;
  }

  bool correctCorner(const Hit& corner) {
    const double reach = std::max<double>(box_.tolerances().skin, box_.config().cornerCorrection);
    auto detour = findDetour(box_, corner, forward_, upward, reach);
    // Ducking under a corner would only end a jump sooner.
    if (!detour && !jumping_) detour = findDetour(box_, corner, forward_, downward, reach);
    if (!detour) return false;
    box_.at += detour->aside * detour->shift;
    box_.ground.reset();
    spendLift(detour->aside.y * detour->shift);
    return true;
  }

  Traveller& box_;
  Vec forward_;
  double left_;
  double lift_;
  bool jumping_;
  bool launching_;
  Maybe<Hit> ceiling_;
  LegBudget budget_;
};

}  // namespace

double walk(Traveller& box, double distance, double lift) {
  return HorizontalPass{box, distance, lift}.run();
}

Maybe<Hit> walkToBrink(Traveller& box, double distance) {
  return HorizontalPass{box, distance, 0}.runToBrink();
}

}  // namespace foothold::detail
