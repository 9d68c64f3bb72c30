#include <fmt/format.h>
#include <imgui.h>

#include <CLI/CLI.hpp>
#include <chrono>

#include "scenario/files.hpp"
#include "tools/loading/options.hpp"
#include "tools/play/settings_code.hpp"
#include "tools/play/view.hpp"
#include "tools/sandbox/file_watch.hpp"
#include "tools/sandbox/painter.hpp"
#include "tools/sandbox/panel.hpp"
#include "tools/sandbox/window.hpp"

extern const char* const playgroundJson;

namespace foothold::sandbox {
namespace {

using play::Session;

constexpr int badInput = 2;

class Sandbox {
 public:
  /// With no file, it is the playground.
  explicit Sandbox(loading::Request source) : source_(std::move(source)), session_(open()) {
    view_.showsOverlay = true;
  }

  void run() {
    auto lastFrame = std::chrono::steady_clock::now();
    while (running_) {
      const auto now = std::chrono::steady_clock::now();
      const float seconds = std::chrono::duration<float>(now - std::exchange(lastFrame, now)).count();
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        Window::handle(event);
        carryOut(controls_.handle(event));
      }
      reloadIfSaved(seconds);
      play::Held held = controls_.takeHeld();
      held.rewind = held.rewind || panel_.rewinding;
      session_->advance(seconds, held);
      window_.beginFrame(seconds);
      showView(seconds);
      if (const auto news = session_->takeNews()) tell(*news);
      carryOut(showPanel(*session_, panel_));
      window_.endFrame();
    }
  }

 private:
  void showView(float seconds) {
    const ImGuiIO& io = ImGui::GetIO();
    paint(view_.draw(*session_, {io.DisplaySize.x - panelWidth, io.DisplaySize.y}, seconds));
    if (view_.showsOverlay) paintNote(overlayText(*session_));
    if (io.WantCaptureMouse) return;
    if (io.MouseWheel != 0) view_.camera.zoomBy(std::pow(1.15, io.MouseWheel));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
      session_->sendTo(view_.camera.toWorld({io.MousePos.x, io.MousePos.y}));
  }

  std::unique_ptr<Session> open() {
    if (source_.file.empty())
      return std::make_unique<Session>(detail::parseScenario(playgroundJson, "playground"));
    loading::Loaded loaded = loading::load(source_);
    fmt::print(stderr, "{}", loaded.notes);
    watch_ = FileWatch{loaded.files};
    return std::make_unique<Session>(std::move(loaded.scenario));
  }

  // A file that no longer loads leaves the game as it was.
  void reloadIfSaved(float seconds) {
    constexpr float secondsBetweenLooks = 0.1f;
    if ((sinceLook_ += seconds) < secondsBetweenLooks) return;
    sinceLook_ = 0;
    if (!watch_.hasChanged()) return;
    try {
      std::unique_ptr<Session> next = open();
      next->continueFrom(*session_);
      session_ = std::move(next);
      tell("Reloaded");
    } catch (const detail::InputError& error) {
      tell(error.what());
    }
  }

  void toggleCheck() {
    if (!std::exchange(session_->findings, {}).summary.empty()) return;
    session_->findings = play::checkLevel(session_->scenario, session_->settings());
    tell(session_->findings.summary);
  }

  void saveRecording() {
    std::string file;
    std::error_code ignored;
    for (int number = 1; file.empty() || std::filesystem::exists(file, ignored); ++number)
      file = fmt::format("recording-{}.json", number);
    const std::string error = session_->recording().save(file);
    tell(error.empty() ? "Saved " + file : error);
  }

  void carryOut(const std::optional<Command>& command) {
    if (command == Command::quit) running_ = false;
    if (command == Command::pause) session_->isPaused = !session_->isPaused;
    if (command == Command::restart) session_->restart();
    if (command == Command::playInputs) session_->playInputs();
    if (command == Command::overlay) view_.showsOverlay = !view_.showsOverlay;
    if (command == Command::graph) toggleCheck();
    if (command == Command::wholeLevel) view_.camera.showsWholeLevel = !view_.camera.showsWholeLevel;
    if (command == Command::save) saveRecording();
    if (command == Command::step) session_->stepOnce();
    if (command == Command::copy) {
      const std::string code = play::settingsAsCpp(session_->settings());
      fmt::print("{}", code);
      tell(SDL_SetClipboardText(code.c_str()) == 0 ? "Copied the settings"
                                                   : "No clipboard; the settings are on the terminal");
    }
  }

  void tell(const std::string& message) {
    panel_.message = message;
    fmt::print(stderr, "{}\n", message);
  }

  loading::Request source_;
  FileWatch watch_;
  float sinceLook_ = 0;
  std::unique_ptr<Session> session_;
  Window window_;
  Controls controls_;
  play::View view_;
  PanelState panel_;
  bool running_ = true;
};

int runCommand(int argc, char** argv) {
  loading::Request source;
  CLI::App app{"Play a Foothold scenario, tune the controller and the motor, and copy the result.",
               "foothold-sandbox"};
  app.set_version_flag("--version", "foothold-sandbox " FOOTHOLD_VERSION);
  app.add_option("SCENARIO", source.file,
                 "A scenario, or a file of Tiled's or LDtk's (default: the playground)");
  loading::addOptions(app, source);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : badInput;
  }
  Sandbox{source}.run();
  return 0;
}

}  // namespace
}  // namespace foothold::sandbox

int main(int argc, char** argv) {
  try {
    return foothold::sandbox::runCommand(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return foothold::sandbox::badInput;
  }
}
