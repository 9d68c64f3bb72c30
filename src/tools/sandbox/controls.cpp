#include "tools/sandbox/controls.hpp"

#include <algorithm>
#include <cmath>

namespace foothold::sandbox {
namespace {

constexpr float deadZone = 0.25f;
constexpr std::initializer_list<SDL_Scancode> jumpKeys{SDL_SCANCODE_SPACE, SDL_SCANCODE_Z};
constexpr std::initializer_list<SDL_Scancode> dashKeys{SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT,
                                                       SDL_SCANCODE_X};

bool isAmong(SDL_Scancode key, std::initializer_list<SDL_Scancode> keys) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

std::optional<Command> commandFor(const SDL_KeyboardEvent& key) {
  if (key.keysym.sym == SDLK_n) return Command::step;
  if (key.repeat != 0) return std::nullopt;
  switch (key.keysym.sym) {
    case SDLK_ESCAPE:
      return Command::quit;
    case SDLK_p:
      return Command::pause;
    case SDLK_BACKSPACE:
      return Command::restart;
    case SDLK_t:
      return Command::playInputs;
    case SDLK_o:
      return Command::overlay;
    case SDLK_g:
      return Command::graph;
    case SDLK_m:
      return Command::wholeLevel;
    case SDLK_F5:
      return Command::save;
    case SDLK_c:
      return Command::copy;
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Command> Controls::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) return Command::quit;
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (SDL_GameController* const pad = SDL_GameControllerOpen(event.cdevice.which)) pads_.push_back(pad);
  }
  if (event.type == SDL_CONTROLLERBUTTONDOWN) {
    tapped_.jump = tapped_.jump || event.cbutton.button == SDL_CONTROLLER_BUTTON_A;
    tapped_.dash = tapped_.dash || event.cbutton.button == SDL_CONTROLLER_BUTTON_X;
    if (event.cbutton.button == SDL_CONTROLLER_BUTTON_START) return Command::pause;
    if (event.cbutton.button == SDL_CONTROLLER_BUTTON_BACK) return Command::restart;
  }
  if (event.type != SDL_KEYDOWN) return std::nullopt;
  tapped_.jump = tapped_.jump || isAmong(event.key.keysym.scancode, jumpKeys);
  tapped_.dash = tapped_.dash || isAmong(event.key.keysym.scancode, dashKeys);
  return commandFor(event.key);
}

bool Controls::isHeld(std::initializer_list<SDL_Scancode> keys, SDL_GameControllerButton button) const {
  const Uint8* down = SDL_GetKeyboardState(nullptr);
  return std::any_of(keys.begin(), keys.end(), [&](SDL_Scancode key) { return down[key] != 0; }) ||
         std::any_of(pads_.begin(), pads_.end(),
                     [&](SDL_GameController* pad) { return SDL_GameControllerGetButton(pad, button) != 0; });
}

float Controls::stick(SDL_GameControllerAxis axis) const {
  for (SDL_GameController* const pad : pads_) {
    const float tilt = static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / SDL_JOYSTICK_AXIS_MAX;
    if (std::abs(tilt) > deadZone) return std::clamp(tilt, -1.0f, 1.0f);
  }
  return 0;
}

play::Held Controls::takeHeld() {
  MotorInput input;
  input.run = stick(SDL_CONTROLLER_AXIS_LEFTX);
  if (isHeld({SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT)) input.run += 1;
  if (isHeld({SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, SDL_CONTROLLER_BUTTON_DPAD_LEFT)) input.run -= 1;
  input.jump = tapped_.jump || isHeld(jumpKeys, SDL_CONTROLLER_BUTTON_A);
  input.dash = tapped_.dash || isHeld(dashKeys, SDL_CONTROLLER_BUTTON_X);
  input.climb = upward();
  input.down = input.climb < -2 * deadZone;
  tapped_ = {};
  return {input, isHeld({SDL_SCANCODE_E}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
          isHeld({SDL_SCANCODE_R}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER)};
}

float Controls::upward() const {
  if (isHeld({SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, SDL_CONTROLLER_BUTTON_DPAD_DOWN)) return -1;
  return isHeld({SDL_SCANCODE_W, SDL_SCANCODE_UP}, SDL_CONTROLLER_BUTTON_DPAD_UP)
             ? 1
             : -stick(SDL_CONTROLLER_AXIS_LEFTY);
}

}  // namespace foothold::sandbox
