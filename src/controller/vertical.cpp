#include "controller/vertical.hpp"

#include <utility>

#include "controller/detour.hpp"

namespace foothold::detail {
namespace {

enum class Purpose {
  move,   // Slides by what projection leaves, and reports the faces that it meets.
  sense,  // Slides as deep as it was asked to look, and reports nothing.
};

// Straight up or down, and along any steep faces in the way.
class VerticalPass {
 public:
  VerticalPass(Traveller& box, Vec direction, double length, Purpose purpose, SweepRules rules = {})
      : box_(box), direction_(direction), left_(length), purpose_(purpose), rules_(rules) {}

  /// Returns what stopped the box: a floor, a ceiling, or two faces that close in.
  Maybe<Support> run() {
    Maybe<Hit> steep;
    while (left_ > 0 && budget_.hasMore()) {
      const Vec start = box_.at;
      const auto hit = steep ? slideAlong(*steep) : goStraight();
      budget_.spend(largest(box_.at - start));
      if (hit && stops(hit->normal)) return Support{*hit, std::nullopt};
      if (hit && steep && closesIn(*steep, *hit, start))
        return Support{*hit, Wedge{box_.contactWith(*steep, Side::below), steep->source.body}};
      if (hit && purpose_ == Purpose::move) noteSteepFace(*hit);
      steep = hit;
    }
    return std::nullopt;
  }

  double left() const { return left_; }

 private:
  bool stops(Vec normal) const {
    return direction_.y < 0 ? box_.slopes().isWalkable(normal) : box_.slopes().isCeiling(normal);
  }

  bool closesIn(const Hit& first, const Hit& second, Vec start) const {
    return first.normal.x * second.normal.x < 0 &&
           second.distance <= first.runout(start, direction_) + box_.tolerances().slop;
  }

  Maybe<Hit> goStraight() {
    auto hit = box_.advance(direction_, left_, rules_);
    left_ = hit ? left_ - hit->distance : 0;
    return hit;
  }

  Maybe<Hit> slideAlong(const Hit& face) {
    const double steepness = std::abs(face.normal.x);
    const Vec along = alongSurface(direction_, face.normal) / steepness;
    const double whole = purpose_ == Purpose::move ? left_ * steepness : left_ / std::max(steepness, 0.5);
    const double length =
        std::min(whole, face.runout(box_.at, along) + box_.tolerances().pastVertex(face.radius));
    auto hit = box_.advance(along, length, rules_);
    left_ *= 1 - (hit ? hit->distance : length) / whole;
    return hit;
  }

  void noteSteepFace(const Hit& face) {
    box_.touch(face, box_.wallSide(face.normal));
    if (direction_.y < 0) box_.slidingOn = face.normal;
  }

  Traveller& box_;
  Vec direction_;
  double left_;
  Purpose purpose_;
  SweepRules rules_;
  LegBudget budget_;
};

// Runs the pass, and carries on past the corners that it clips by no more than `reach`.
Maybe<Support> travel(Traveller& box, Vec direction, double length, double reach, SweepRules rules = {}) {
  for (int tries = 0;; ++tries) {
    VerticalPass pass{box, direction, length, Purpose::move, rules};
    auto stop = pass.run();
    length = pass.left();
    if (!stop || stop->wedge || tries == maxIdleLegs) return stop;
    if (reach == 0 || !dodge(box, stop->hit, direction, reach)) return stop;
  }
}

}  // namespace

Maybe<Landing> findGround(Traveller& box, double reach) {
  const Vec start = box.at;
  const auto support = VerticalPass{box, downward, reach, Purpose::sense}.run();
  const Vec end = std::exchange(box.at, start);
  if (!support) return std::nullopt;
  return Landing{end, *support};
}

void land(Traveller& box, const Landing& landing) {
  box.at = landing.at;
  box.ground = landing.support;
  box.slidingOn.reset();
  // Left alone, rounding would work the box ever deeper into the ground.
  const Hit& floor = landing.support.hit;
  if (!landing.support.wedge && floor.sunk > 0)
    box.advance(upward, std::min(floor.sunk, -floor.gap / floor.normal.y));
}

void settle(Traveller& box, double reach) {
  box.ground.reset();
  if (const auto landing = findGround(box, reach)) land(box, *landing);
}

void rise(Traveller& box, double height) {
  box.ground.reset();
  const double reach = std::max<double>(box.tolerances().skin, box.config().cornerCorrection);
  if (const auto ceiling = travel(box, upward, height, reach)) box.touch(ceiling->hit, Side::above);
}

void fall(Traveller& box, double depth) {
  const Tolerances& tolerances = box.tolerances();
  if (const auto support = travel(box, downward, depth, tolerances.skin))
    return land(box, {box.at, *support});
  // Ground that is only a graze away counts now, rather than in the next move.
  const auto landing = findGround(box, tolerances.slop);
  if (landing && !dodge(box, landing->support.hit, downward, tolerances.skin)) land(box, *landing);
}

bool dropThrough(Traveller& box, double depth) {
  const Setting& setting = box.setting;
  double needed = 0;
  box.surroundings.forEach(Bounds{box.at, box.at}.grown(setting.tolerances.skin), [&](const Piece& piece) {
    if (piece.source.role != Role::oneWay) return;
    const Separation under = separationOf(piece, box.at, setting.half);
    if (under.gap > setting.tolerances.skin || !setting.slopes.isWalkable(under.normal)) return;
    const double through = under.gap + holdingDepth(setting, piece) + setting.tolerances.pastVertex();
    needed = std::max(needed, through / under.normal.y);
  });
  if (needed == 0) return false;
  if (box.ground && !box.ground->wedge) {
    const Hit& floor = box.ground->hit;
    const double speed = setting.dt > 0 ? dot(floor.normal, floor.source.motion.of(box.at)) / setting.dt : 0;
    box.surroundings.dropLevel = {{floor.normal, dot(floor.normal, box.at)}, speed};
  }
  box.ground.reset();
  const auto support = travel(box, downward, std::max(depth, needed), 0, {OneWays::notUnderfoot});
  if (support) land(box, {box.at, *support});
  return true;
}

}  // namespace foothold::detail
