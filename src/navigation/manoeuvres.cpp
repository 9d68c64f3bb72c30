#include "navigation/manoeuvres.hpp"

namespace foothold::detail {

MotorInput Manoeuvre::at(int tick) const {
  const int time = tick - runUp;
  MotorInput input;
  const int run = time < 0 || (time >= steerFrom && time < steerUntil) ? direction : 0;
  input.run = static_cast<float>(time >= steerUntil ? direction * afterwards : run);
  if (time < 0) return input;
  const int presses = (time + 1) / airJumpEvery;
  const bool isLetGo = (time + 1) % airJumpEvery == 0 && presses <= airJumps;
  input.jump = (time < jumpFor || (airJumps > 0 && presses > 0)) && !isLetGo;
  input.dash = time == dashAt;
  input.down = time >= downFrom;
  input.climb = static_cast<float>(time >= climbFrom ? climb : 0);
  input.extra[static_cast<std::size_t>(extra)] = time >= extraFrom;
  return input;
}

namespace {

class Repertoire {
 public:
  Repertoire(int direction, const Gait& gait, const Motor& motor)
      : direction_(direction),
        gait_(gait),
        motor_(motor),
        rise_(std::max(2, gait.ticksIn(gait.feel.timeToApex))),
        flight_(rise_ + gait.ticksIn(gait.feel.timeToApex / std::sqrt(gait.feel.fallGravityScale))),
        canDash_(motor.isEnabled("dash")) {}

  void fromGround(int runUp) {
    for (const Manoeuvre& each : {jump(runUp), steeredFrom(jump(0), rise_ * 2 / 3)}) addWithFeats(each);
    add(hop(runUp));
    if (direction_ < 0) return;
    Manoeuvre still;
    addWithFeats(with(still, &Manoeuvre::jumpFor, Manoeuvre::never));
    if (gait_.feel.canDropThrough) add(with(hop(0), &Manoeuvre::downFrom, 0, &Manoeuvre::direction, 0));
    for (const int climb : {1, -1}) add(with(still, &Manoeuvre::climb, climb));
  }

  // `runUp` ticks leave it on the very brink.
  void fromBrink(int runUp) {
    const int late = runUp + gait_.ticksIn(gait_.feel.coyoteTime);
    const int early = std::max(0, runUp - 2);
    const Manoeuvre walk{direction_, runUp};
    add(walk);
    add(jump(early));
    add(hop(early));
    for (const int afterwards : {0, -1}) {
      for (const int share : {0, 1, 2, 4}) add(steeredUntil(walk, 2 + share * rise_ / 3, afterwards));
      for (const int share : {1, 2, 3, 4}) add(steeredUntil(jump(early), share * flight_ / 5, afterwards));
    }
    for (const int tick : {runUp, late - 1, late}) addWithFeats(jump(tick));
    for (const int tick : {late, runUp}) add(steeredUntil(jump(tick), 1, -1));
    for (const int wait : {0, rise_ / 2, rise_}) {
      if (canDash_) add(with(walk, &Manoeuvre::dashAt, 2 + wait));
      if (canDash_) add(with(steeredUntil(walk, 2, -1), &Manoeuvre::dashAt, rise_ + wait));
    }
    for (const int tick : {flight_, flight_ + rise_ / 2}) {
      if (canDash_) add(with(jump(late), &Manoeuvre::dashAt, tick));
    }
  }

  void fromWallFoot() {
    addWithFeats(jump(0));
    if (gait_.feel.wallClimbSpeed > 0) add(with(Manoeuvre{direction_}, &Manoeuvre::climb, 1));
  }

  void fromLadder() {
    addWithFeats(jump(0));
    add(hop(0));
    add(steeredUntil(jump(0), rise_ / 2, 0));
    if (direction_ > 0 && gait_.feel.canDropThrough)
      add(with(hop(0), &Manoeuvre::downFrom, 0, &Manoeuvre::direction, 0));
  }

  void fromWall(double side) {
    add(jump(0));
    if (direction_ == side) {
      if (gait_.feel.wallClimbSpeed > 0) add(with(Manoeuvre{direction_}, &Manoeuvre::climb, 1));
      add(steeredFrom(jump(0), rise_ * 3 / 4));
    } else {
      add(steeredUntil(jump(0), rise_ * 3 / 4, 0));
      add(steeredUntil(jump(0), rise_, -1));
      add(Manoeuvre{direction_});
    }
  }

  void fromLedge(double side) {
    add(jump(0));
    add(with(Manoeuvre{}, &Manoeuvre::climb, direction_ == side ? 1 : -1));
  }

  void fromWater() {
    addWithFeats(jump(0));
    add(steeredFrom(jump(0), rise_ * 2 / 3));
  }

  std::vector<Manoeuvre> take() { return std::move(all_); }

 private:
  static Manoeuvre with(Manoeuvre base, int Manoeuvre::*field, int value) {
    base.*field = value;
    return base;
  }
  static Manoeuvre with(const Manoeuvre& base, int Manoeuvre::*field, int value, int Manoeuvre::*other,
                        int otherValue) {
    return with(with(base, field, value), other, otherValue);
  }
  static Manoeuvre steeredFrom(const Manoeuvre& base, int tick) {
    return with(base, &Manoeuvre::steerFrom, tick);
  }
  static Manoeuvre steeredUntil(const Manoeuvre& base, int tick, int afterwards) {
    return with(base, &Manoeuvre::steerUntil, tick, &Manoeuvre::afterwards, afterwards);
  }

  Manoeuvre jump(int runUp) const { return {direction_, runUp, Manoeuvre::never}; }
  Manoeuvre hop(int runUp) const { return {direction_, runUp, std::max(1, rise_ / 5)}; }

  void add(const Manoeuvre& manoeuvre) { all_.push_back(manoeuvre); }

  // The jump itself, and with each thing that can be done in the air.
  void addWithFeats(const Manoeuvre& plain) {
    add(plain);
    const int airJumps = motor_.isEnabled("airJump") ? std::min(gait_.feel.airJumps, 6) : 0;
    Manoeuvre highest = plain;
    for (const int every : {flight_, rise_}) {
      if (airJumps > 0)
        add(highest = with(plain, &Manoeuvre::airJumpEvery, every, &Manoeuvre::airJumps, airJumps));
    }
    const Manoeuvre dashed = with(highest, &Manoeuvre::dashAt, rise_ * (1 + airJumps));
    if (canDash_ && plain.direction != 0) add(dashed);
    if (canDash_ && gait_.feel.canAimDash)
      add(with(dashed, &Manoeuvre::climb, 1, &Manoeuvre::climbFrom, dashed.dashAt));
    if (!MotorAccess::hasGameAbilities(motor_)) return;
    // There is no telling which buttons a game's ability answers to.
    add(with(plain, &Manoeuvre::downFrom, rise_));
    for (int extra = 0; extra < static_cast<int>(MotorInput{}.extra.size()); ++extra) {
      const Manoeuvre pressed = with(plain, &Manoeuvre::extra, extra, &Manoeuvre::extraFrom, rise_);
      add(pressed);
      add(with(pressed, &Manoeuvre::extraFrom, 0, &Manoeuvre::jumpFor, 0));
    }
  }

  int direction_;
  const Gait& gait_;
  const Motor& motor_;
  /// The ticks of a jump up to its top, and to its landing.
  int rise_;
  int flight_;
  bool canDash_;
  std::vector<Manoeuvre> all_;
};

}  // namespace

std::vector<Manoeuvre> manoeuvresFor(Launch launch, int direction, int runUp, double side, const Gait& gait,
                                     const Motor& motor) {
  Repertoire repertoire{direction, gait, motor};
  if (launch == Launch::ground) repertoire.fromGround(runUp);
  if (launch == Launch::brink) repertoire.fromBrink(runUp);
  if (launch == Launch::wallFoot) repertoire.fromWallFoot();
  if (launch == Launch::ladder) repertoire.fromLadder();
  if (launch == Launch::wall) repertoire.fromWall(side);
  if (launch == Launch::ledge) repertoire.fromLedge(side);
  if (launch == Launch::water) repertoire.fromWater();
  return repertoire.take();
}

}  // namespace foothold::detail
