#include "tools/sandbox/panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "tools/play/dials.hpp"

namespace foothold::sandbox {
namespace {

using play::Session;
using play::Unit;

// Whether the user has changed the value.
bool showDial(const play::Dial& dial, float metre, double& value) {
  if (dial.unit == Unit::flag) {
    bool isOn = value != 0;
    const bool isChanged = ImGui::Checkbox(dial.label, &isOn);
    value = isOn ? 1 : 0;
    return isChanged;
  }
  if (dial.unit == Unit::choice) {
    std::vector<const char*> names;
    for (const std::string_view name : choicesOf(dial)) names.push_back(name.data());
    auto index = static_cast<int>(value);
    const bool isChanged = ImGui::Combo(dial.label, &index, names.data(), static_cast<int>(names.size()));
    value = index;
    return isChanged;
  }
  const play::Range range = rangeOf(dial, metre);
  const std::string format = fmt::format("%.3g {}", symbolOf(dial.unit, metre));
  const bool isChanged = ImGui::SliderScalar(dial.label, ImGuiDataType_Double, &value, &range.low,
                                             &range.high, format.c_str(), ImGuiSliderFlags_NoInput);
  value = std::round(value / range.step) * range.step;
  return isChanged;
}

void showSettings(Session& session, PanelState& state) {
  CharacterDef def = session.settings();
  bool isChanged = false;
  for (const play::Preset& preset : play::presets()) {
    if (ImGui::Button(preset.name, {75, 0})) {
      applyPreset(preset, session.metre(), def);
      isChanged = true;
    }
    ImGui::SameLine();
  }
  ImGui::NewLine();
  ImGui::BeginChild("settings");
  ImGui::PushItemWidth(160);
  for (const play::DialGroup& group : play::dialGroups()) {
    const bool isFirst = &group == &play::dialGroups().front();
    if (!ImGui::CollapsingHeader(group.name, isFirst ? ImGuiTreeNodeFlags_DefaultOpen : 0)) continue;
    for (const play::Dial& dial : group.dials) {
      if (double value = valueOf(dial, def); showDial(dial, session.metre(), value)) {
        setValue(dial, value, def);
        isChanged = true;
      }
      if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s: %s", dial.field, dial.help);
    }
  }
  ImGui::PopItemWidth();
  ImGui::EndChild();
  if (isChanged) state.message = session.tune(def);
}

std::optional<Command> showButtons(const Session& session, PanelState& state) {
  std::optional<Command> clicked;
  const auto row = [&](std::initializer_list<std::pair<const char*, Command>> buttons, float columns) {
    const float width = (panelWidth - 24 - 8 * (columns - 1)) / columns;
    for (const auto& [label, command] : buttons) {
      if (ImGui::Button(label, {width, 0})) clicked = command;
      ImGui::SameLine();
    }
    return width;
  };
  const float third =
      row({{session.isPaused ? "Resume (P)" : "Pause (P)", Command::pause}, {"Step (N)", Command::step}}, 3);
  ImGui::Button("Rewind (R)", {third, 0});
  state.rewinding = ImGui::IsItemActive();
  row({{"Restart", Command::restart},
       {session.isPlayingInputs() ? "Playing..." : "Tour (T)", Command::playInputs},
       {"Overlay (O)", Command::overlay}},
      3);
  ImGui::NewLine();
  row({{"Check the level (G)", Command::graph}, {"Whole level (M)", Command::wholeLevel}}, 2);
  ImGui::NewLine();
  row({{"Copy as C++ (C)", Command::copy}, {"Save last 10 s (F5)", Command::save}}, 2);
  ImGui::NewLine();
  return clicked;
}

}  // namespace

std::optional<Command> showPanel(Session& session, PanelState& state) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x - panelWidth, 0});
  ImGui::SetNextWindowSize({panelWidth, screen.y});
  ImGui::Begin("Foothold", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  ImGui::TextUnformatted(session.scenario.name.c_str());
  ImGui::TextDisabled(
      "Arrows or WASD: run, climb, swim\nSpace: jump   Down + Space: drop   Click: go\n"
      "Shift: dash     Hold E: rope     Wheel: zoom");
  ImGui::Spacing();
  const auto command = showButtons(session, state);
  ImGui::TextWrapped("%s", state.message.c_str());
  showSettings(session, state);
  ImGui::End();
  return command;
}

}  // namespace foothold::sandbox
