// A pendulum. The rope pulls along its direction at the start of the step, just enough for the box to end the
// step at the rope's length. Unlike projecting the box back on to the circle, that loses no energy.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Swing : Ability {
  static constexpr const char* name = "rope";
  /// A slack rope does nothing to a jump. The first pull ends it.
  static constexpr bool keepsJump = true;

  /// The rope of the last step, if its length is not 0.
  Rope last;
  bool isSwinging = false;
  /// Whether the rope has pulled in this step.
  bool isTaut = false;

  bool wantsToStart(const Step& step) const { return swings(step); }

  void tick(Step& step) const {
    if (!swings(step)) return step.finish();
    // Ignore `fallGravityScale`: with more gravity down than up, each swing would go higher.
    const Vec change = Vec{step.steering() * step.config.swingAcceleration, -step.gravity} * step.timeLeft();
    step.state.velocity += change;
    step.move((step.state.velocity - change / 2) * step.timeLeft());
  }

  void limitMove(Step& step, Vec& move) {
    if (!step.input.rope) return;
    State& state = step.state;
    const Rope& rope = *step.input.rope;
    const Rope before = previous(step, rope);
    const Vec start = -step.offsetTo(rope.anchor);
    const Vec line = -step.offsetTo(before.anchor);
    const double length =
        rope.length + slackFor(step, lengthOf(line) - before.length, before.length - rope.length);
    const bool isWalking = step.isOnGround() && move.y <= 0;
    const Vec carry = state.ground.value_or(Vec{0, 0}) * step.dt;
    const Vec free = carry + (isWalking ? Vec{move.x, 0} : move);
    const Vec end = start + free;
    if (lengthOf(end) <= length) return;
    if (const auto walk = isWalking ? shortenWalk(end, move.x, length) : std::nullopt) {
      if (goSameWay(state.velocity.x, end.x)) state.velocity.x = 0;
      move.x = *walk;
      return;
    }

    if (state.isGripping()) step.pushOff();
    const Vec pull = pullAlong(line, end, length);
    const Vec outward = unit(end + pull);
    const Vec moved = free + pull;
    // The speed along the rope comes from the anchor's motion and from reeling, but is no faster inward than
    // the box was really pulled.
    const double paidOut = dot(line - start, outward) + rope.length - before.length;
    const double drift = dot(state.carried(), outward) * step.dt;
    const double outwardSpeed = std::max(paidOut, std::min(drift, dot(moved, outward))) / step.dt;
    // If an obstacle has held the box beyond the rope's length, keep the pull out of the velocity, or it
    // would build up in every step.
    const bool wasInReach = lengthOf(line) <= before.length + step.skin();
    const Vec velocity = state.velocity + state.carried() + (wasInReach ? pull / step.dt : Vec{0, 0});
    state.velocity = alongSurface(velocity, outward) + outward * outwardSpeed - state.carried();
    state.isJumping = false;
    isTaut = true;
    const Vec alongWall = wallSlideCorrection(step, {moved, end + pull, length, lengthOf(free)});
    if (!isZero(alongWall)) {
      const double lost =
          std::clamp(-dot(state.velocity, unit(alongWall)), 0.0, lengthOf(alongWall) / step.dt);
      state.velocity += unit(alongWall) * lost;
    }
    move = moved - carry + alongWall;
  }

  void afterMove(Step& step, const MoveResult& /*move*/) {
    if (!step.input.rope && last.length == 0) return;
    const bool wasSwinging = isSwinging;
    isSwinging = swings(step);
    step.events.grabbed = step.events.grabbed || (isSwinging && !wasSwinging);
    step.events.letGo = step.events.letGo || (!isSwinging && wasSwinging);
    last = step.input.rope.value_or(Rope{});
    isTaut = false;
    if (!isSwinging) return;
    step.state.isFlying = true;  // So that letting go keeps the velocity.
    step.show(MotorState::swinging);
  }

  void fields(Fields& field) {
    field("anchor", last.anchor);
    field("length", last.length);
    field("isSwinging", isSwinging);
  }

 private:
  /// A move that the rope has pulled in.
  struct Pulled {
    Vec move;
    /// From the anchor.
    Vec end;
    double length;
    /// How far the box would have gone with no rope.
    double freeDistance;
  };

  // A rope that was attached on the ground leaves jumps alone until it is taut.
  bool swings(const Step& step) const {
    return step.input.rope && step.isInAir() && (isSwinging || isTaut || last.length == 0);
  }

  // The last step's rope. An anchor that has jumped by more than the box's length means a new rope.
  Rope previous(const Step& step, const Rope& rope) const {
    const double jump = lengthOf(step.offsetTo(rope.anchor) - step.offsetTo(last.anchor));
    return last.length > 0 && jump <= 2 * largest(step.half()) ? last : rope;
  }

  // Extra length for a box that is `excess` beyond the rope's reach, so that it is not snatched back. The box
  // comes in at the reeling speed or at `climbSpeed`, whichever is faster.
  static double slackFor(const Step& step, double excess, double reeledIn) {
    if (excess <= step.skin()) return 0;
    return std::max(0.0, excess - std::max(0.0, step.config.climbSpeed * step.dt - reeledIn));
  }

  // The shortest pull against `line` that brings `end` within `length` of the anchor.
  static Vec pullAlong(Vec line, Vec end, double length) {
    const double along = isZero(line) ? 0 : dot(end, unit(line));
    const double slack = along * along - (dot(end, end) - length * length);
    if (along > 0 && slack >= 0) return unit(line) * (std::sqrt(slack) - along);
    return end * (length / lengthOf(end) - 1);
  }

  // The slide along a wall that keeps the rope's length. Without it, a wall that stops the box sideways would
  // leave the box too far from the anchor.
  static Vec wallSlideCorrection(const Step& step, const Pulled& pulled) {
    // A cast sees the level before the step, so cast only the part of the move that is relative to the level.
    const Vec own = pulled.move - step.state.carried() * step.dt;
    const Sighting wall = step.cast({0, 0}, own);
    if (!wall) return {0, 0};
    const Vec rest = pulled.move - own * (wall.distance / lengthOf(own)) - wall.velocity * step.dt;
    const double blocked = std::max(0.0, -dot(rest, wall.normal));
    const Vec slid = pulled.end + wall.normal * blocked;
    if (lengthOf(slid) <= pulled.length) return {0, 0};
    // Limit the slide, which grows without bound as the rope nears perpendicular to the wall.
    const Vec slide = pullAlong(alongSurface(slid, wall.normal), slid, pulled.length);
    const double most = std::max(blocked, pulled.freeDistance);
    return lengthOf(slide) > most ? unit(slide) * most : slide;
  }

  // On the ground the rope acts as a leash. It shortens the walk, and drags the box if the rope is within 45
  // degrees of level. Returns none if that cannot keep the rope's length.
  static std::optional<double> shortenWalk(Vec end, double walk, double length) {
    if (std::abs(end.y) > length) return std::nullopt;
    const double excess = end.x - signOf(end.x) * std::sqrt(length * length - end.y * end.y);
    if (std::abs(end.x) >= std::abs(end.y)) return walk - excess;
    const double shortened = slowedTowards(walk, walk - excess);
    const double rounding = 1e-6 * length;
    return lengthOf({end.x - walk + shortened, end.y}) <= length + rounding ? std::optional{shortened}
                                                                            : std::nullopt;
  }
};

}  // namespace foothold::ability
