// Picking up a crate, carrying it overhead and throwing it. An ability changes nothing in the world, so it
// raises events, and `Hands` moves the crate after the step.
#pragma once

#include <foothold/foothold.hpp>

#include "../world.hpp"

struct Carry : foothold::Ability {
  static constexpr const char* name = "carry";
  static constexpr Kind kind = Kind::action;
  int button = 1;
  float heaviest = 30;
  float crateHalf = 0.4f;

  Sighting crateAhead(const Step& step) const {
    const Sighting ahead = step.cast({0, 0}, {step.facing() * step.half().x, 0});
    return Step::massOf(ahead.shape) > 0 && Step::massOf(ahead.shape) <= heaviest ? ahead : Sighting{};
  }

  bool hasRoomOverhead(const Step& step) const {
    return step.fits({crateHalf, crateHalf}, {0, step.half().y + 1.1 * crateHalf});
  }

  bool wantsToStart(const Step& step) const {
    return step.isPressed(button) && crateAhead(step) && hasRoomOverhead(step);
  }

  void start(Step& step) const { step.raise("pickedUp", crateAhead(step).shape); }

  void tick(Step& step) const {
    step.runSpeed *= 0.6;
    if (step.isPressed(button) && !step.events.has("pickedUp") && hasRoomOverhead(step)) step.finish();
  }

  static void stop(Step& step, Reason reason) {
    step.raise(reason == Reason::finished ? "threw" : "dropped");
  }
};

struct Hands {
  foothold::Body crate{};

  /// Call it after `Characters::step`.
  void update(const foothold::Character& player) {
    const foothold::MotorResult& result = player.result();
    if (result.events.has("pickedUp")) World::disable(crate = World::bodyOf(result.events.subject));
    if (foothold::same(crate, {})) return;
    const foothold::Config& box = player.controller().config();
    const b2Vec2 up = player.controller().up();
    const float height = box.offset.y + box.halfExtents.y + 1.1f * player.motor().get<Carry>()->crateHalf;
    World::place(crate, World::positionOf(player.body()) + result.move.displacement + height * up);
    if (player.motor().isRunning(Carry::name)) return;
    const b2Vec2 toss =
        (result.facing == foothold::Side::left ? -9.0f : 9.0f) * player.controller().right() + 4 * up;
    World::enable(std::exchange(crate, {}),
                  result.events.has("threw") ? result.intendedVelocity + toss : b2Vec2{0, 0});
  }
};
