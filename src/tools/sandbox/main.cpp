#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>

#include "scenario/files.hpp"
#include "tools/loading/loading.hpp"
#include "tools/sandbox/panel.hpp"
#include "tools/sandbox/view.hpp"
#include "tools/sandbox/window.hpp"

extern const char* const playgroundJson;

namespace foothold::sandbox {
namespace {

constexpr int badInput = 2;

class Sandbox {
 public:
  /// With no file, it is the playground.
  explicit Sandbox(loading::Request source)
      : source_(std::move(source)), session_(open()), clock_(clockFor(*session_)) {}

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
      simulate(seconds);
      window_.beginFrame(seconds);
      view_.draw(*session_, panel_.paused ? 1 : clock_.fraction(), seconds, panelWidth);
      if (const auto goal = view_.clickedPoint()) session_->sendTo(*goal);
      if (const auto news = session_->takeNews()) tell(*news);
      carryOut(showPanel(*session_, panel_));
      window_.endFrame();
    }
  }

 private:
  static FixedTimestep clockFor(const Session& session) {
    return FixedTimestep{session.scenario.dt, 1 + static_cast<int>(0.1f / session.scenario.dt)};
  }

  std::unique_ptr<Session> open() {
    if (source_.file.empty())
      return std::make_unique<Session>(detail::parseScenario(playgroundJson, "playground"));
    loading::Loaded loaded = loading::load(source_);
    fmt::print(stderr, "{}", loaded.notes);
    watch_ = loading::FileWatch{loaded.files};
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
      clock_ = clockFor(*session_);
      tell("Reloaded");
    } catch (const detail::InputError& error) {
      tell(error.what());
    }
  }

  void step() {
    detail::Input input;
    input.buttons = controls_.takeButtons();
    input.grab = controls_.isGrabbing();
    session_->step(input);
  }

  void simulate(float seconds) {
    for (int due = clock_.advance(seconds).steps; due > 0; --due) {
      if (controls_.isRewinding() || panel_.rewinding) {
        session_->stepBack();
      } else if (!panel_.paused) {
        step();
      }
    }
  }

  void carryOut(const std::optional<Command>& command) {
    if (command == Command::quit) running_ = false;
    if (command == Command::pause) panel_.paused = !panel_.paused;
    if (command == Command::restart) session_->restart();
    if (command == Command::playInputs) session_->playInputs();
    if (command == Command::overlay) view_.showsOverlay = !view_.showsOverlay;
    if (command == Command::graph) session_->toggleGraph();
    if (command == Command::save) tell(session_->saveRecording());
    if (command == Command::step) {
      panel_.paused = true;
      step();
    }
    if (command == Command::copy) {
      const std::string code = session_->settingsAsCpp();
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
  loading::FileWatch watch_;
  float sinceLook_ = 0;
  std::unique_ptr<Session> session_;
  Window window_;
  Controls controls_;
  View view_;
  PanelState panel_;
  FixedTimestep clock_;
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
