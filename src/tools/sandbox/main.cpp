#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>

#include "scenario/files.hpp"
#include "tools/sandbox/panel.hpp"
#include "tools/sandbox/view.hpp"
#include "tools/sandbox/window.hpp"

extern const char* const playgroundJson;

namespace foothold::sandbox {
namespace {

constexpr int badInput = 2;

class Sandbox {
 public:
  explicit Sandbox(detail::ScenarioData scenario)
      : session_(std::move(scenario)),
        clock_(session_.scenario.dt, 1 + static_cast<int>(0.1f / session_.scenario.dt)) {}

  void run() {
    auto lastFrame = std::chrono::steady_clock::now();
    while (running_) {
      const auto now = std::chrono::steady_clock::now();
      const float seconds = std::chrono::duration<float>(now - std::exchange(lastFrame, now)).count();
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        Window::handle(event);
        carryOut(controls_.handle(event));
      }
      simulate(seconds);
      window_.beginFrame(seconds);
      view_.draw(session_, panel_.paused ? 1 : clock_.fraction(), seconds, panelWidth);
      if (const auto goal = view_.clickedPoint()) session_.sendTo(*goal);
      if (const auto news = session_.takeNews()) tell(*news);
      carryOut(showPanel(session_, panel_));
      window_.endFrame();
    }
  }

 private:
  void step() {
    detail::Input input;
    input.buttons = controls_.takeButtons();
    input.grab = controls_.isGrabbing();
    session_.step(input);
  }

  void simulate(float seconds) {
    for (int due = clock_.advance(seconds).steps; due > 0; --due) {
      if (controls_.isRewinding() || panel_.rewinding) {
        session_.stepBack();
      } else if (!panel_.paused) {
        step();
      }
    }
  }

  void carryOut(const std::optional<Command>& command) {
    if (command == Command::quit) running_ = false;
    if (command == Command::pause) panel_.paused = !panel_.paused;
    if (command == Command::restart) session_.restart();
    if (command == Command::playInputs) session_.playInputs();
    if (command == Command::overlay) view_.showsOverlay = !view_.showsOverlay;
    if (command == Command::save) tell(session_.saveRecording());
    if (command == Command::step) {
      panel_.paused = true;
      step();
    }
    if (command == Command::copy) {
      const std::string code = session_.settingsAsCpp();
      fmt::print("{}", code);
      tell(SDL_SetClipboardText(code.c_str()) == 0 ? "Copied the settings"
                                                   : "No clipboard; the settings are on the terminal");
    }
  }

  void tell(const std::string& message) {
    panel_.message = message;
    fmt::print(stderr, "{}\n", message);
  }

  Session session_;
  Window window_;
  Controls controls_;
  View view_;
  PanelState panel_;
  FixedTimestep clock_;
  bool running_ = true;
};

int runCommand(int argc, char** argv) {
  std::string file;
  CLI::App app{"Play a Foothold scenario, tune the controller and the motor, and copy the result.",
               "foothold-sandbox"};
  app.set_version_flag("--version", "foothold-sandbox " FOOTHOLD_VERSION);
  app.add_option("SCENARIO", file, "A scenario or level file (default: the playground)");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : badInput;
  }
  Sandbox{file.empty() ? detail::parseScenario(playgroundJson, "playground")
                       : detail::parseScenario(detail::readFile(file), file)}
      .run();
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
