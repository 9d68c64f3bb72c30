// Files that release 2.0 saved. Never edit this test or those files.
#include <foothold/level.hpp>
#include <foothold/scenario.hpp>
#include <foothold/settings_text.hpp>

#include "scenario/files.hpp"
#include "support/cast.hpp"

namespace foothold::test {
namespace {

std::string savedBy20(const std::string& name) {
  return detail::readFile(FOOTHOLD_RELEASED_FILES "/2.0/" + name);
}

TEST(SavedBy20, ARecordingTakesTheSamePath) {
  const Playback playback = Scenario::parse(savedBy20("recording-of-a-jump.json")).play();
  EXPECT_EQ(playback.failures, std::vector<std::string>{});
  EXPECT_GT(playback.path.size(), 90U);
}

TEST(SavedBy20, ACharacterFinishesItsJump) {
  Cast cast;
  cast.floor();
  cast.def = {};
  Character& hero = cast.join({-9, 0});
  ASSERT_EQ(hero.load(savedBy20("character-in-mid-jump.txt")), Status::ok);
  float highest = 0;
  cast.play(0.5f, [&] { highest = std::max(highest, cast.feetOf(hero).y); });
  EXPECT_NEAR(highest, 2.4f, flush);
  EXPECT_FLOAT_EQ(hero.motor().velocity().x, 7);
}

TEST(SavedBy20, SettingsOpenWhole) {
  CharacterDef def;
  ASSERT_EQ(fromText(savedBy20("settings.txt"), def), "");
  EXPECT_TRUE(def.motor.jumpHeight == 3.5f && def.config.oneWayMask == 2 && def.strength == 400.0f &&
              isNear(def.config.halfExtents, {0.5f, 0.75f}, 0));
}

#ifdef FOOTHOLD_HAS_LEVEL
TEST(SavedBy20, RulesOpenWhole) {
  std::vector<LevelRule> rules;
  ASSERT_EQ(parseLevelRules(savedBy20("rules.txt"), rules), "");
  ASSERT_EQ(rules.size(), 2U);
  EXPECT_TRUE(rules[0].role == LevelRole::oneWay && rules[0].by == LevelRule::By::layer &&
              rules[0].text == "Rope bridges");
  EXPECT_TRUE(rules[1].by == LevelRule::By::value && rules[1].text == "4" && rules[1].form.size() == 3);
}
#endif

}  // namespace
}  // namespace foothold::test
