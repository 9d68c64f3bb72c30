// Watches that no character throws a dynamic body, or drives one out of the level.
#pragma once

#include <string>

#include "property/random_world.hpp"

namespace foothold::test {

class CrateWatch {
 public:
  CrateWatch(const WorldPlan& plan, const RandomWorld& world) : plan_(plan), world_(world) {}

  void add(Body body, const ShapeDef& shape) { crates_.push_back({body, shape}); }
  void add(const Character& character) { actors_.push_back({&character, 0}); }
  /// Before that character is removed.
  void forget(const Character& character);
  std::size_t count() const { return crates_.size(); }
  /// The last crate's body, which the caller may now destroy. The others keep their numbers.
  Body forgetLast();
  void beforeStep();
  /// Empty, or which body was thrown.
  std::string afterStep();
  /// At the start of the step.
  double fastest() const;

  bool isOut(std::size_t crate) const;
  /// One that is out of the level, and that a character touched as it went in, while no mover did.
  std::optional<std::size_t> firstForcedOut() const;

 private:
  struct Crate {
    Body body;
    ShapeDef shape;
    /// As of the start of the step. The speed is that of its fastest point.
    detail::overlap::Convex outline{};
    double speed = 0;
    // Since it was last clear of the level.
    bool hasMetCharacter = false;
    bool hasMetMover = false;
  };

  struct Actor {
    const Character* character;
    double speed;
  };

  static double speedOf(const Crate& crate);
  /// Whether something may have touched it during the step, given that it went no faster than `speed`.
  bool mayHaveMet(const Crate& crate, const detail::overlap::Convex& other, double speed) const;
  /// It and the crates that it may have met, and theirs in turn.
  std::vector<const Crate*> clusterOf(const Crate& crate) const;
  bool mayHaveMetMover(const Crate& crate) const;

  const WorldPlan& plan_;
  const RandomWorld& world_;
  std::vector<Crate> crates_;
  std::vector<Actor> actors_;
};

}  // namespace foothold::test
