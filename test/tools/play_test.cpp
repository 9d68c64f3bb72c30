// The session, the dials and the draw list that the sandbox and the page share.
#include <gtest/gtest.h>

#include <foothold/settings_text.hpp>

#include "scenario/files.hpp"
#include "tools/play/dials.hpp"
#include "tools/play/view.hpp"

namespace foothold::play {
namespace {

detail::ScenarioData flatLevel() {
  return detail::parseScenario(R"({"version": 3, "spawns": [[0, 0.7]], "shapes": [
      {"type": "polygon", "points": [[-50, -1], [50, -1], [50, 0], [-50, 0]]},
      {"type": "circle", "center": [9, 30], "radius": 0.2, "sensor": true, "role": "goal"}]})",
                               "flat");
}

void playFor(Session& session, int frames, const Held& held = {}) {
  for (int frame = 0; frame < frames; ++frame) session.advance(session.scenario.dt, held);
}

TEST(Dials, EveryFieldOfTheMotorButItsMasksHasOne) {
  detail::forEachField(MotorConfig{}, [](std::string_view name, auto /*member*/) {
    EXPECT_EQ(dialFor(name) == nullptr, name.find("Mask") != std::string_view::npos) << name;
  });
}

TEST(Dials, EachHoldsItsDefaultAndIsValidAtBothEnds) {
  for (const DialGroup& group : dialGroups()) {
    for (const Dial& dial : group.dials) {
      CharacterDef def;
      EXPECT_GE(valueOf(dial, def), dial.range.low - 1e-6) << dial.field;
      EXPECT_LE(valueOf(dial, def), dial.range.high + 1e-6) << dial.field;
      for (const double end : {dial.range.low, dial.range.high}) {
        setValue(dial, end, def);
        EXPECT_NEAR(valueOf(dial, def), end, 1e-4) << dial.field;
        EXPECT_EQ(validate(def), "");
      }
    }
  }
}

TEST(Dials, APresetIsValidTextAndIsScaledToTheLevel) {
  for (const Preset& preset : presets()) {
    CharacterDef inMetres;
    ASSERT_EQ(fromText(preset.settings, inMetres), "");
    CharacterDef inPixels = scaled(CharacterDef{}, 32);
    applyPreset(preset, metreOf(inPixels.config), inPixels);
    EXPECT_EQ(toText(inPixels), toText(scaled(inMetres, 32))) << preset.name;
  }
}

TEST(Session, ATapBetweenTwoStepsJumps) {
  Session session{flatLevel()};
  playFor(session, 3);
  Held tap;
  tap.buttons.jump = true;
  session.advance(0, tap);
  playFor(session, 3);
  EXPECT_GT(session.game.position().y, 0.9f);
}

TEST(Session, TuningWhileCrouchedKeepsTheStandingHeight) {
  Session session{flatLevel()};
  Held down;
  down.buttons.down = true;
  playFor(session, 5, down);
  CharacterDef def = session.settings();
  def.motor.runSpeed = 3;
  ASSERT_EQ(session.tune(def), "");
  playFor(session, 5);
  EXPECT_FLOAT_EQ(session.game.controller().config().halfExtents.y, 0.7f);
  EXPECT_NEAR(session.game.centre().y, 0.7, 1e-3);
}

TEST(Findings, ShadingArrivesBeforeTheVerdicts) {
  std::vector<Findings> early;
  const Findings last = checkLevel(flatLevel(), {}, [&](const Findings& soFar) { early.push_back(soFar); });
  ASSERT_FALSE(early.empty());
  EXPECT_FALSE(early[0].shading.empty());
  EXPECT_EQ(early[0].list.at(0).outcome, Outcome::pending);
  EXPECT_EQ(last.list.at(0).outcome, Outcome::stranded);
}

TEST(DrawList, LeavesOutOnlyWhatCannotBeSeen) {
  DrawList list{{100, 100}};
  const Brush brush{Mark::outlines, drawing::Colour::solid};
  list.add(brush, {{500, 0}, {600, 0}, {600, 50}});
  EXPECT_TRUE(list.batches.empty());
  // It surrounds the screen, with a notch far to the right.
  list.add(brush, {{-500, -500}, {500, -500}, {400, 0}, {600, 20}, {500, 500}, {-500, 500}});
  EXPECT_EQ(list.batches.at(0).paths.at(0).size(), 4U);
}

}  // namespace
}  // namespace foothold::play
