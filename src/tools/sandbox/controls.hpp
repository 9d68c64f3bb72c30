// The keyboard and the gamepad.
#pragma once

#include <SDL.h>

#include <optional>
#include <vector>

#include "tools/play/session.hpp"

namespace foothold::sandbox {

enum class Command { quit, pause, step, restart, playInputs, overlay, graph, wholeLevel, save, copy };

class Controls {
 public:
  std::optional<Command> handle(const SDL_Event& event);

  /// A tap that began and ended since the last call counts as held.
  play::Held takeHeld();

 private:
  bool isHeld(std::initializer_list<SDL_Scancode> keys, SDL_GameControllerButton button) const;
  float upward() const;
  float stick(SDL_GameControllerAxis axis) const;

  /// All of them play. SDL_Quit closes them, and one that is unplugged reads as idle.
  std::vector<SDL_GameController*> pads_;
  MotorInput tapped_;
};

}  // namespace foothold::sandbox
