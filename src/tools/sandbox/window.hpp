// An SDL window that Dear ImGui draws into. Debian packages ImGui without its backends.
#pragma once

#include <SDL.h>

namespace foothold::sandbox {

class Window {
 public:
  /// Throws, with SDL's reason, if there is no display.
  Window();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  static void handle(const SDL_Event& event);
  void beginFrame(float seconds);
  void endFrame();

 private:
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* font_ = nullptr;
};

}  // namespace foothold::sandbox
