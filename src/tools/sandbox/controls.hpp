// The keyboard and the gamepad.
#pragma once

#include <SDL.h>

#include <foothold/motor.hpp>
#include <optional>

namespace foothold::sandbox {

enum class Command { quit, pause, step, restart, playInputs, overlay, graph, save, copy };

class Controls {
 public:
  std::optional<Command> handle(const SDL_Event& event);

  /// The buttons for one step. A tap that began and ended since the last step counts as held.
  MotorInput takeButtons();
  bool isGrabbing() const;
  bool isRewinding() const;

 private:
  bool isHeld(std::initializer_list<SDL_Scancode> keys, SDL_GameControllerButton button) const;
  float upward() const;
  float stick(SDL_GameControllerAxis axis) const;

  SDL_GameController* pad_ = nullptr;  // SDL_Quit closes it.
  MotorInput tapped_;
};

}  // namespace foothold::sandbox
