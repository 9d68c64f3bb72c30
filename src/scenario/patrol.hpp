// A scenario's other characters, which walk to and fro.
#pragma once

#include "scenario/data.hpp"

namespace foothold::detail {

class Patrol {
 public:
  /// It has the size of the body's shape, and otherwise the settings of the scenario's own character.
  Patrol(Body body, const BodyData& data, const CharacterData& character);

  void step(float dt, const MoveOptions& options);

 private:
  Body body_;
  Controller2D controller_;
  Motor motor_;
  float run_;
};

/// The settings of a patrol's box, which may be invalid.
Config patrolConfig(const BodyData& data, const Config& characters);

}  // namespace foothold::detail
