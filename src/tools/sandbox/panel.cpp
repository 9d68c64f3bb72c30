#include "tools/sandbox/panel.hpp"

#include <imgui.h>

namespace foothold::sandbox {
namespace {

// Remembers whether any of its widgets was changed.
struct Form {
  bool changed = false;

  void slider(const char* name, float& value, float low, float high, const char* format = "%.2f") {
    changed |= ImGui::SliderFloat(name, &value, low, high, format, ImGuiSliderFlags_NoInput);
  }
  void slider(const char* name, int& value, int low, int high) {
    changed |= ImGui::SliderInt(name, &value, low, high, "%d", ImGuiSliderFlags_NoInput);
  }
  void check(const char* name, bool& value) { changed |= ImGui::Checkbox(name, &value); }

  template <class Enum>
  void choice(const char* name, Enum& value) {
    if (!ImGui::BeginCombo(name, detail::nameOf(value).data())) return;
    int index = 0;
    for (const std::string_view option : detail::namesOf(value)) {
      if (ImGui::Selectable(option.data())) {
        value = static_cast<Enum>(index);
        changed = true;
      }
      ++index;
    }
    ImGui::EndCombo();
  }
};

// `unit` is about a metre in the scenario's own lengths.
void showFeel(Form& form, MotorConfig& feel, float unit) {
  if (ImGui::CollapsingHeader("Running", ImGuiTreeNodeFlags_DefaultOpen)) {
    form.slider("runSpeed", feel.runSpeed, 0, 25 * unit);
    form.slider("accelerationTime", feel.accelerationTime, 0, 1);
    form.slider("brakingTime", feel.brakingTime, 0, 1);
    form.slider("airControl", feel.airControl, 0, 1);
  }
  if (ImGui::CollapsingHeader("Jumping", ImGuiTreeNodeFlags_DefaultOpen)) {
    form.slider("jumpHeight", feel.jumpHeight, 0.2f * unit, 8 * unit);
    form.slider("timeToApex", feel.timeToApex, 0.1f, 1);
    form.slider("jumpCut", feel.jumpCut, 0, 1);
    form.slider("fallGravityScale", feel.fallGravityScale, 0.5f, 4);
    form.slider("maxFallSpeed", feel.maxFallSpeed, 0, 60 * unit);
    form.slider("coyoteTime", feel.coyoteTime, 0, 0.4f);
    form.slider("jumpBufferTime", feel.jumpBufferTime, 0, 0.4f);
    form.slider("airJumps", feel.airJumps, 0, 3);
    form.check("canJump", feel.canJump);
    form.check("keepPlatformVelocity", feel.keepPlatformVelocity);
  }
  if (ImGui::CollapsingHeader("Walls, dash and crouch")) {
    form.slider("wallSlideSpeed", feel.wallSlideSpeed, 0, 15 * unit);
    form.slider("wallJumpSpeed", feel.wallJumpSpeed, 0, 20 * unit);
    form.slider("wallJumpLockTime", feel.wallJumpLockTime, 0, 0.5f);
    form.slider("dashSpeed", feel.dashSpeed, 0, 50 * unit);
    form.slider("dashTime", feel.dashTime, 0, 0.5f);
    form.slider("dashCooldown", feel.dashCooldown, 0, 2);
    form.slider("crouchHeightScale", feel.crouchHeightScale, 0, 1);
    form.slider("crouchSpeedScale", feel.crouchSpeedScale, 0, 1);
    form.check("canDropThrough", feel.canDropThrough);
  }
}

void showMoves(Form& form, MotorConfig& feel, float unit) {
  if (ImGui::CollapsingHeader("Climbing, water and rope")) {
    form.slider("climbSpeed", feel.climbSpeed, 0.5f * unit, 12 * unit);
    form.check("canGrabLedges", feel.canGrabLedges);
    form.slider("wallClimbSpeed", feel.wallClimbSpeed, 0, 12 * unit);
    form.slider("regrabTime", feel.regrabTime, 0, 1);
    form.slider("swimSpeed", feel.swimSpeed, 0, 12 * unit);
    form.slider("floatSpeed", feel.floatSpeed, 0, 6 * unit);
    form.slider("waterDrag", feel.waterDrag, 0.5f, 15);
    form.slider("swingAcceleration", feel.swingAcceleration, 0, 25 * unit);
  }
  if (ImGui::CollapsingHeader("Forgiveness")) {
    form.check("canAimDash", feel.canAimDash);
    form.slider("apexGravityScale", feel.apexGravityScale, 0.1f, 1);
    form.slider("apexSpeed", feel.apexSpeed, 0, 8 * unit);
    form.slider("liftMemoryTime", feel.liftMemoryTime, 0, 0.5f);
  }
}

void showController(Form& form, Config& config, float unit) {
  if (!ImGui::CollapsingHeader("Controller")) return;
  form.changed |=
      ImGui::SliderAngle("maxClimbAngle", &config.maxClimbAngle, 0, 88, "%.0f deg", ImGuiSliderFlags_NoInput);
  form.slider("stepHeight", config.stepHeight, 0, unit);
  form.slider("cornerCorrection", config.cornerCorrection, 0, 0.4f * unit);
  form.check("stickToGround", config.stickToGround);
  form.choice("slopeSpeed", config.slopeSpeed);
  form.slider("halfExtents.x", config.halfExtents.x, 0.15f * unit, unit);
  form.slider("halfExtents.y", config.halfExtents.y, 0.15f * unit, 1.5f * unit);
  form.slider("skinWidth", config.skinWidth, 0.002f * unit, 0.1f * unit, "%.3f");
  form.choice("mode", config.mode);
  form.slider("restitution", config.restitution, 0, 1);
  form.slider("horizontalRayCount", config.horizontalRayCount, 2, 8);
  form.slider("verticalRayCount", config.verticalRayCount, 2, 8);
  form.choice("rayCasting", config.rayCasting);
}

void showSettings(Session& session, PanelState& state) {
  detail::Game& game = session.game;
  const float unit = session.scenario.character.config.halfExtents.y / Config{}.halfExtents.y;
  MotorConfig feel = game.motor().config();
  Config config = game.controller().config();
  Form form;
  ImGui::BeginChild("settings");
  ImGui::PushItemWidth(160);
  showFeel(form, feel, unit);
  showMoves(form, feel, unit);
  showController(form, config, unit);
  ImGui::PopItemWidth();
  ImGui::EndChild();
  if (!form.changed) return;
  state.message = validate(feel) + validate(config);
  game.motor().setConfig(feel);
  game.controller().setConfig(config);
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
      row({{state.paused ? "Resume (P)" : "Pause (P)", Command::pause}, {"Step (N)", Command::step}}, 3);
  ImGui::Button("Rewind (R)", {third, 0});
  state.rewinding = ImGui::IsItemActive();
  row({{"Restart", Command::restart},
       {session.isPlayingInputs() ? "Playing..." : "Tour (T)", Command::playInputs},
       {"Overlay (O)", Command::overlay}},
      3);
  ImGui::NewLine();
  row({{"Check the level (G)", Command::graph}}, 1);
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
