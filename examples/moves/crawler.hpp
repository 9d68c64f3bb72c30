// A crawler that follows floors, walls and ceilings. Give it a square box, and a `Config::rightSide` that
// turns.
#pragma once

#include <foothold/foothold.hpp>

struct Crawler : foothold::Ability {
  static constexpr const char* name = "crawl";
  float speed = 4;
  std::optional<Vec> nextUp;

  static bool wantsToStart(const Step& step) { return step.isOnGround(); }

  void start(Step& /*step*/) { nextUp.reset(); }

  void tick(Step& step) const {
    if (nextUp) step.turnUp(*nextUp);
    step.drive({speed, -speed});  // Forward, and into the surface.
  }

  void afterMove(Step& step, const foothold::MoveResult& move) {
    const bool hasJustTurned = nextUp.has_value();
    nextUp.reset();
    if (move.collisions.right) {
      nextUp = Vec{-1, 0};  // An inside corner: the wall ahead becomes the floor.
    } else if (!move.collisions.below && !hasJustTurned) {
      nextUp = Vec{1, 0};  // An outside corner: so does the side that it has just passed.
    } else if (!move.collisions.below) {
      step.finish();  // Nothing is there, so it falls.
    }
  }

  void fields(Fields& field) { field("nextUp", nextUp); }
};
