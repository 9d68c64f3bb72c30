#include "tools/sandbox/window.hpp"

#include <imgui.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace foothold::sandbox {
namespace {

// A click that is over within one frame must still be seen.
Uint32 pressedSinceLastFrame = 0;

// Pixels of the screen to one of the window's units: 2 on many dense screens.
float densityOf(SDL_Window* window, SDL_Renderer* renderer) {
  int units = 1;
  int pixels = 1;
  SDL_GetWindowSize(window, &units, nullptr);
  SDL_GetRendererOutputSize(renderer, &pixels, nullptr);
  return static_cast<float>(std::max(pixels, 1)) / static_cast<float>(std::max(units, 1));
}

// SDL took the colours as plain ints until 2.0.20.
#if SDL_VERSION_ATLEAST(2, 0, 19)
using VertexColour = SDL_Color;
#else
using VertexColour = int;
#endif

void loadFont(float density) {
  constexpr const char* common = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
  std::error_code ignored;
  if (!std::filesystem::exists(common, ignored)) return;
  ImGui::GetIO().Fonts->AddFontFromFileTTF(common, 15 * density);
  ImGui::GetIO().FontGlobalScale = 1 / density;
}

void setStyle() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.FrameRounding = style.GrabRounding = 3;
  style.WindowBorderSize = 0;
  style.WindowPadding = {12, 10};
  style.Colors[ImGuiCol_WindowBg] = {0.06f, 0.07f, 0.10f, 1};
}

void drawList(SDL_Renderer* renderer, SDL_Texture* font, const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4 clip = command.ClipRect;
    const SDL_Rect area{static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z - clip.x),
                        static_cast<int>(clip.w - clip.y)};
    if (command.ElemCount == 0 || area.w <= 0 || area.h <= 0) continue;
    SDL_RenderSetClipRect(renderer, &area);
    const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(
        renderer, font, &vertices->pos.x, stride, reinterpret_cast<const VertexColour*>(&vertices->col),
        stride, &vertices->uv.x, stride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
        list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
}

}  // namespace

Window::Window() {
  const auto fail = [](const char* reason) {
    const std::string message =
        std::string{"cannot open a window: "} + reason + ". foothold-run plays scenarios without one.";
    SDL_Quit();
    throw std::runtime_error{message};
  };
  if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) fail(SDL_GetError());
  // SDL falls back on a window that nobody can see.
  const std::string driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr)
    fail("there is no display");
  window_ = SDL_CreateWindow("Foothold sandbox", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 760,
                             SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ != nullptr) renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_PRESENTVSYNC);
  if (renderer_ == nullptr) fail(SDL_GetError());

  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  loadFont(densityOf(window_, renderer_));
  setStyle();
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
  font_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_UpdateTexture(font_, nullptr, pixels, 4 * width);
  SDL_SetTextureBlendMode(font_, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(font_, SDL_ScaleModeLinear);
}

Window::~Window() {
  ImGui::DestroyContext();
  SDL_DestroyTexture(font_);
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

void Window::handle(const SDL_Event& event) {
  if (event.type == SDL_MOUSEWHEEL) ImGui::GetIO().MouseWheel += static_cast<float>(event.wheel.y);
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT)
    pressedSinceLastFrame = SDL_BUTTON_LMASK;
}

void Window::beginFrame(float seconds) {
  ImGuiIO& io = ImGui::GetIO();
  int x = 0;
  int y = 0;
  SDL_GetWindowSize(window_, &x, &y);
  io.DisplaySize = {static_cast<float>(x), static_cast<float>(y)};
  io.DeltaTime = std::max(seconds, 1e-4f);
  io.MouseDown[0] = ((SDL_GetMouseState(&x, &y) | pressedSinceLastFrame) & SDL_BUTTON_LMASK) != 0;
  io.MousePos = {static_cast<float>(x), static_cast<float>(y)};
  pressedSinceLastFrame = 0;
  ImGui::NewFrame();
}

void Window::endFrame() {
  ImGui::Render();
  const float density = densityOf(window_, renderer_);
  SDL_RenderSetScale(renderer_, density, density);
  SDL_RenderSetClipRect(renderer_, nullptr);
  SDL_RenderClear(renderer_);
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i) drawList(renderer_, font_, *data.CmdLists[i]);
  SDL_RenderPresent(renderer_);
  SDL_Delay(1);  // Where there is no vertical sync, leave some of the processor for others.
}

}  // namespace foothold::sandbox
