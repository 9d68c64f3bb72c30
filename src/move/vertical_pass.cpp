#include "move/vertical_pass.hpp"

#include "move/crates.hpp"
#include "move/detour.hpp"
#include "move/follow.hpp"

namespace foothold::detail {
namespace {

// How a vertical length is converted when a steep face deflects the box. Steepness is the sine of the slope.
enum class Sliding {
  projected,  // A fall or a jump loses the part that went into the face.
  fullDepth,  // A ground probe keeps its full depth.
};

double lengthAlongFace(double remaining, double steepness, Sliding sliding) {
  constexpr double leastSteepness = 0.5;  // Limits a probe's length to twice its depth.
  return sliding == Sliding::projected ? remaining * steepness
                                       : remaining / std::max(steepness, leastSteepness);
}

bool movesAlike(const Hit& a, const Hit& b, const Context& context) {
  const Motion& motion = b.info.motion;
  return same(a.info.body, b.info.body) ||
         (motion.turn.sine == 0 && a.info.slidesBy(motion.translation, context.tolerances));
}

// Slides down a steep face, and stops at the lip of a one-way floor. If the box slid in under that floor's
// end, it would be lifted on to the floor and walk off again, over and over.
Leg slideDown(const Obstacles& obstacles, const Hit& steep, const Path& path, CastRules rules) {
  if (rules.oneWays == OneWays::notUnderfoot) return follow(obstacles, &steep, path, rules);
  rules.oneWays = OneWays::alsoFromSides;
  return followMindingLips(obstacles, &steep, path, rules);
}

// Goes straight up or down, sliding along each steep face in the way and calling `onSteepFace` for it.
// Returns what stopped the box: a floor, a ceiling, or a wedge of two faces. `path` becomes the remainder.
template <class OnSteepFace>
Maybe<Landing> goVertically(const Obstacles& obstacles, Path& path, Sliding sliding,
                            const GroundRules& ground, OnSteepFace onSteepFace) {
  const Context& context = obstacles.context();
  const auto passes = [&](const Obstacle& obstacle, const Path& leg) {
    return fallsThroughCrate(context, obstacle, leg, ground.crates);
  };
  const CastRules rules{ground.sight, ground.oneWays, passes};
  Maybe<Landing> stop;
  Maybe<Hit> steep;
  for (LegBudget budget; path.length > 0 && budget.hasMore();) {
    Path planned = path;
    if (steep) {
      const double steepness = std::abs(steep->normal.x);
      planned.direction = alongSurface(path.direction, steep->normal) / steepness;
      planned.length = lengthAlongFace(path.length, steepness, sliding);
    }
    const Leg leg = steep && path.direction.y < 0 ? slideDown(obstacles, *steep, planned, rules)
                                                  : follow(obstacles, steep.get(), planned, rules);
    path.from = leg.end;
    path.length = steep ? path.length * (1 - leg.travelled / planned.length) : path.length - leg.travelled;
    budget.spend(largest(leg.end - planned.from));

    if (const Maybe<Hit>& hit = leg.hit) {
      const bool isSquareOn = path.direction.y < 0 ? context.isWalkable(hit->info, hit->normal)
                                                   : context.slopes.isCeiling(hit->normal);
      const bool isWedged = !isSquareOn && steep && goOppositeWays(steep->normal.x, hit->normal.x) &&
                            hit->distance <= leg.runout + context.tolerances.slop;
      if (isSquareOn || isWedged) stop.emplace(leg.end, *hit);
      if (isWedged)
        stop->support.wedge =
            Wedge{contactWith(context, *steep, leg.end, Side::below), movesAlike(*steep, *hit, context)};
      if (stop) break;
      onSteepFace(*hit, leg.end);
    }
    steep = leg.hit;
  }
  return stop;
}

struct CornerRules {
  /// Corner correction: the box is shifted past a corner that it clips by no more than this.
  double reach = 0;
  /// The sign of a mostly sideways move, or 0. The box is not shifted back against it round a bulge, since
  /// the next step would undo that.
  double heading = 0;
};

// `goVertically`, with contacts and corner correction.
Maybe<Landing> verticalPass(const Obstacles& obstacles, MoveState& box, Path path, CornerRules dodging,
                            OneWays oneWays = OneWays::fromFront) {
  const Context& context = obstacles.context();
  const auto touchSteepFace = [&](const Hit& face, Vec at) {
    box.touch(context, contactWith(context, face, at, wallSide(context, face.normal)));
    if (path.direction.y < 0) box.slidingOn = face.normal;
  };
  const GroundRules rules{Sight::rays, oneWays, box.crates};
  for (int dodges = 0;; ++dodges) {
    auto stop = goVertically(obstacles, path, Sliding::projected, rules, touchSteepFace);
    box.at = path.from;
    if (!stop || stop->support.wedge || dodges == maxIdleLegs || dodging.reach == 0) return stop;
    if (dodging.heading * stop->support.hit.normal.x < -angleAllowance) return stop;
    // A steep face is no corner, even where the settings count it as ground or a ceiling.
    if (std::abs(stop->support.hit.normal.y) < diagonalCosine) return stop;
    const auto aside = nudgePastCorner(obstacles, {box.at, path.direction, stop->support.hit}, dodging.reach);
    if (!aside) return stop;
    path.from = *aside;
  }
}

// How far down the box must go for the one-way platforms underfoot to stop holding it. 0 if there are none.
double depthThroughOneWay(const Obstacles& obstacles, Vec at) {
  const Context& context = obstacles.context();
  const Tolerances& tolerances = context.tolerances;
  double needed = 0;
  obstacles.forEachBlocker(Bounds{at, at}.grown(tolerances.skin), [&](const Obstacle& obstacle) {
    if (obstacle.info.role != Role::oneWay || !obstacle.info.isFront(upward)) return;
    const Separation under = separationOf(obstacle, at, context.half);
    if (under.gap > tolerances.skin || !context.isWalkable(obstacle.info, under.normal)) return;
    const double through = under.gap + holdingDepth(context, obstacle) + tolerances.pastVertex();
    needed = std::max(needed, through / under.normal.y);
  });
  return needed;
}

}  // namespace

void rise(const Obstacles& obstacles, MoveState& box, double height, double run) {
  const Context& context = obstacles.context();
  box.ground.reset();
  // No corner correction for a rise within the slop: the box would not clear the corner, and the next step
  // would take it back underneath.
  const double reach = height > context.tolerances.slop
                           ? std::max<double>(context.tolerances.skin, context.config.cornerCorrection)
                           : 0;
  const CornerRules dodging{reach, std::abs(run) > height ? signOf(run) : 0};
  if (const auto ceiling = verticalPass(obstacles, box, {box.at, upward, height}, dodging))
    box.touch(context, ceiling->support.hit, Side::above);
}

void fall(const Obstacles& obstacles, MoveState& box, double depth) {
  const Tolerances& tolerances = obstacles.context().tolerances;
  if (const auto landing = verticalPass(obstacles, box, {box.at, downward, depth}, {tolerances.skin}))
    return land(obstacles, box, *landing);
  // Land now on ground that is within the slop, rather than in the next move.
  const auto landing = findGround(obstacles, box.at, tolerances.slop);
  if (!landing) return;
  const auto offLip = nudgePastCorner(obstacles, {box.at, downward, landing->support.hit}, tolerances.skin);
  if (!offLip) return land(obstacles, box, *landing);
  box.at = *offLip;
}

bool dropThrough(const Obstacles& obstacles, MoveState& box, double depth) {
  const double needed = depthThroughOneWay(obstacles, box.at);
  if (needed == 0) return false;
  if (box.ground) {
    const Hit& floor = box.ground->hit;
    const double dt = obstacles.context().dt;
    const double speed = dt > 0 ? dot(floor.normal, floor.info.motion.of(box.at)) / dt : 0;
    box.dropLevel = DropLevel{{floor.normal, dot(floor.normal, box.at)}, speed};
  }
  box.ground.reset();
  const Obstacles open = obstacles.withOpen(box.dropLevel.get());
  const auto landing =
      verticalPass(open, box, {box.at, downward, std::max(depth, needed)}, {}, OneWays::notUnderfoot);
  if (landing) land(open, box, *landing);
  return true;
}

Maybe<Landing> findGround(const Obstacles& obstacles, Vec from, double reach, const GroundRules& rules) {
  Path path{from, downward, reach};
  return goVertically(obstacles, path, Sliding::fullDepth, rules, [](const Hit& /*face*/, Vec /*at*/) {});
}

void land(const Obstacles& obstacles, MoveState& box, const Landing& landing) {
  box.at = landing.at;
  box.ground = landing.support;
  // Left alone, rounding would work the box ever deeper into the ground.
  const Hit& floor = landing.support.hit;
  if (!landing.support.wedge && floor.sunk > 0)
    box.at = furthestAlong(obstacles, {box.at, upward, std::min(floor.sunk, -floor.gap / floor.normal.y)});
}

void settle(const Obstacles& obstacles, MoveState& box, double reach, const GroundRules& rules) {
  box.ground.reset();
  if (const auto landing = findGround(obstacles, box.at, reach, rules)) land(obstacles, box, *landing);
}

}  // namespace foothold::detail
