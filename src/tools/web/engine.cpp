// The one function that the page calls. A request names its call, and a refusal is {"error": ...}.
#include <foothold/format.hpp>
#include <foothold/settings_text.hpp>
#include <sstream>

#include "scenario/files.hpp"
#include "tools/loading/loading.hpp"
#include "tools/play/dials.hpp"
#include "tools/play/settings_code.hpp"
#include "tools/play/view.hpp"
#include "tools/web/messages.hpp"

namespace foothold::web {
namespace {

using detail::InputError;

/// Is handed each answer that comes before a call's last.
using Report = void (*)(const char* message);

void refuseIfAny(const std::string& error) {
  if (!error.empty()) throw InputError{error};
}

// As short as a link needs: the dials that are not at their defaults, in metres.
std::string feelOf(const play::Session& session) {
  CharacterDef feel;
  play::copyDials(session.settings(), 1 / session.metre(), feel);
  const std::string defaults = toText(CharacterDef{});
  std::istringstream lines{toText(feel)};
  std::string text;
  for (std::string line; std::getline(lines, line);) {
    if (line.find('=') == std::string::npos || defaults.find("\n" + line + "\n") == std::string::npos)
      text += line + "\n";
  }
  return text;
}

Json check(const Json& request, Report report) {
  CharacterDef settings;
  refuseIfAny(fromText(request.at("settings").get<std::string>(), settings));
  const auto show = [&](const play::Findings& findings) { report(textOf(messageOf(findings)).c_str()); };
  return messageOf(play::checkLevel(detail::parseScenario(request.at("scenario"), "level"), settings, show));
}

class Engine {
 public:
  Json answer(const Json& request, Report report) {
    using Call = Json (Engine::*)(const Json&);
    static const std::map<std::string, Call> calls{
        {"frame", &Engine::frame},     {"command", &Engine::command},   {"point", &Engine::point},
        {"zoom", &Engine::zoom},       {"place", &Engine::place},       {"tune", &Engine::tune},
        {"preset", &Engine::preset},   {"loadFeel", &Engine::loadFeel}, {"resetFeel", &Engine::resetFeel},
        {"export", &Engine::exported}, {"show", &Engine::show}};
    const std::string call = request.at("call");
    if (call == "check") return check(request, report);
    if (call == "open") return open(request);
    if (!session_) throw InputError{"no level is open"};
    return (this->*calls.at(call))(request);
  }

 private:
  Json open(const Json& request) {
    loading::Request source;
    source.file = request.at("file");
    if (detail::levelFormatOf(detail::readFile(source.file)) != nullptr) {
      source.level = request.at("level");
      source.rulesFile = request.at("rulesFile");
      source.tileSize = request.at("tileSize");
    }
    loading::Loaded loaded = loading::load(source);
    auto next = std::make_unique<play::Session>(std::move(loaded.scenario));
    if (session_ && request.at("keepsPlace")) {
      next->continueFrom(*session_);
    } else {
      view_.camera = {};
    }
    session_ = std::move(next);
    scenarioJson_ = std::move(loaded.json);
    // A file with no inputs is given one, in which nothing is pressed.
    const std::vector<detail::Input>& inputs = session_->scenario.inputs;
    const bool hasInputs = inputs.size() > 1 || inputs[0].buttons.run != 0 || inputs[0].buttons.jump;
    Json presets = Json::array();
    for (const play::Preset& preset : play::presets()) presets.push_back(preset.name);
    return {{"name", session_->scenario.name},
            {"levelNames", loaded.levelNames},
            {"layers", layersOf(loaded.layers)},
            {"hasInputs", hasInputs},
            {"hasOwnSettings", hasInputs || toText(session_->settingsOfFile()) != toText(CharacterDef{})},
            {"presets", presets},
            {"groups", dialsOf(*session_)}};
  }

  Json frame(const Json& request) {
    const Json& input = request.at("held");
    play::Held held{{}, input.at("grab"), input.at("rewind")};
    held.buttons.run = input.at("run");
    held.buttons.climb = input.at("climb");
    held.buttons.jump = input.at("jump");
    held.buttons.down = input.at("down");
    held.buttons.dash = input.at("dash");
    const float seconds = request.at("seconds");
    session_->advance(seconds, held);
    const detail::Game& game = session_->game;
    return {{"picture", messageOf(view_.draw(*session_, pointIn(request.at("size")), seconds), numbers_)},
            {"readout", fmt::format("{} at {:.2f}, {:.2f} · step {}", game.last().state, game.position().x,
                                    game.position().y, game.state.tick)},
            {"overlay", view_.showsOverlay ? overlayText(*session_) : ""},
            {"news", session_->takeNews().value_or("")},
            {"active",
             {{"pause", session_->isPaused},
              {"overlay", view_.showsOverlay},
              {"wholeLevel", view_.camera.showsWholeLevel},
              {"tour", session_->isPlayingInputs()}}}};
  }

  Json command(const Json& request) {
    const std::string name = request.at("name");
    if (name == "pause") session_->isPaused = !session_->isPaused;
    if (name == "step") session_->stepOnce();
    if (name == "restart") session_->restart();
    if (name == "tour") session_->playInputs();
    if (name == "overlay") view_.showsOverlay = !view_.showsOverlay;
    if (name == "wholeLevel") view_.camera.showsWholeLevel = !view_.camera.showsWholeLevel;
    return {};
  }

  Json point(const Json& request) {
    session_->sendTo(view_.camera.toWorld(pointIn(request.at("pixel"))));
    return {};
  }

  Json zoom(const Json& request) {
    view_.camera.zoomBy(request.at("factor"));
    return {};
  }

  Json place(const Json& request) {
    session_->placeAt(pointIn(request.at("position")));
    return {};
  }

  Json show(const Json& request) {
    session_->findings = findingsIn(request.at("findings"));
    return {};
  }

  Json adopt(const CharacterDef& settings) {
    refuseIfAny(session_->tune(settings));
    return dialsOf(*session_);
  }

  Json tune(const Json& request) {
    CharacterDef settings = session_->settings();
    if (const play::Dial* const dial = play::dialFor(request.at("field").get<std::string>()))
      setValue(*dial, request.at("value"), settings);
    return adopt(settings);
  }

  Json preset(const Json& request) {
    CharacterDef settings = session_->settings();
    applyPreset(play::presets().at(request.at("index")), session_->metre(), settings);
    return adopt(settings);
  }

  // Only the dials are taken, since a game's masks and its `up` would not suit this level.
  Json loadFeel(const Json& request) {
    CharacterDef feel;
    refuseIfAny(fromText(request.at("text").get<std::string>(), feel));
    CharacterDef settings = session_->settings();
    play::copyDials(feel, session_->metre() / play::metreOf(feel.config), settings);
    return adopt(settings);
  }

  Json resetFeel(const Json& /*request*/) { return adopt(session_->settingsOfFile()); }

  Json exported(const Json& request) {
    const std::string what = request.at("what");
    if (what == "cpp") return play::settingsAsCpp(session_->settings());
    if (what == "settings") return toText(session_->settings());
    if (what == "feel") return feelOf(*session_);
    return what == "recording" ? session_->recording().json() : scenarioJson_;
  }

  std::unique_ptr<play::Session> session_;
  std::string scenarioJson_;
  play::View view_;
  std::vector<float> numbers_;
};

Json answerOrRefusal(const char* request, Report report) {
  static Engine engine;
  try {
    return {{"answer", engine.answer(Json::parse(request), report)}};
  } catch (const loading::LevelError& error) {
    return {{"error", error.what()},
            {"missingFile", error.level.missingFile},
            {"layers", layersOf(error.level.layers)},
            {"levelNames", error.level.names}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace

/// The reply is good until the next call.
extern "C" const char* footholdAsk(const char* request, Report report) {
  static std::string reply;
  reply = textOf(answerOrRefusal(request, report));
  return reply.c_str();
}

}  // namespace foothold::web
