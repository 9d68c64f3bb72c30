// Settings as text.
#include <gtest/gtest.h>

#include <foothold/format.hpp>

#include "support/comma_locale.hpp"

namespace foothold {
namespace {

TEST(SettingsText, EveryKindOfFieldComesBackExactly) {
  CharacterDef def = scaled(CharacterDef{}, 1 / 3.0f);
  def.config.collisionMask = 0xFEDCBA9876543211;
  def.config.maxRecovery = 0.1f;
  def.config.group = -3;
  def.config.mode = Mode::bounce;
  def.motor.canGrabLedges = true;
  def.strength = 12.5f;
  CharacterDef loaded;
  loaded.weight = 9;
  ASSERT_EQ(fromText(toText(def), loaded), "");
  EXPECT_EQ(fmt::format("{} {}", loaded.config, loaded.motor), fmt::format("{} {}", def.config, def.motor));
  EXPECT_TRUE(loaded.strength == 12.5f && !loaded.weight);
  EXPECT_EQ(fromText(toText(MotorConfig{}), loaded), "");
  EXPECT_EQ(loaded.motor.runSpeed, 7);
}

TEST(SettingsText, ATypedFileSetsOnlyWhatItNames) {
  MotorConfig feel;
  feel.airJumps = 2;
  ASSERT_EQ(
      fromText(
          "\xEF\xBB\xBF# floaty\r\n\r\n\tjumpHeight=3.5   # metres\r\nladderMask = 4\r\nrunSpeed = +.5e1",
          feel),
      "");
  EXPECT_TRUE(feel.jumpHeight == 3.5f && feel.ladderMask == 4 && feel.runSpeed == 5 && feel.airJumps == 2);
}

TEST(SettingsText, ABadOneNamesItsLineAndCauseAndChangesNothing) {
  const std::string whole = toText(MotorConfig{});
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {"runSpeed = 9\njumpHeight = 2,5", "line 2: jumpHeight must be a number, such as 2.5"},
           {"runSpeed = 9\njumpheight = 2", "line 2: a MotorConfig has no setting \"jumpheight\""},
           {"runSpeed = 9\n\nrunSpeed = 8", "line 3: runSpeed was set on line 1 already"},
           {"runSpeed: 9", "line 1: expected a name, \"=\" and a value"},
           {"airJumps = 1.5", "line 1: airJumps must be a whole number"},
           {"canJump = yes", "line 1: canJump must be true or false"},
           {"waterMask = -1", "line 1: waterMask must be a mask of up to 64 bits, such as 4 or 0xff"},
           {"foothold settings 2\nend", "the text has version 2, and this release reads up to 1"},
           {Motor{}.save(), "the text does not begin with \"foothold settings\" and a version"},
           {whole.substr(0, whole.size() / 2), "the text is cut off: its last line is not \"end\""},
           {std::string{"\xFF\xFEr\0u\0", 6}, "the text has zero bytes in it; save it as UTF-8"},
           {"", "the text is empty or cut off"}}) {
    MotorConfig feel;
    EXPECT_EQ(fromText(text, feel), error);
    EXPECT_EQ(toText(feel), whole);
  }
  MotorConfig feel;
  EXPECT_EQ(fromText("# none\n", feel), "");
  EXPECT_EQ(fromText("\njumpHeight = -1", feel).rfind("line 2: MotorConfig::jumpHeight", 0), 0U);
}

TEST(SettingsText, EachKindOfValueSaysWhatItExpects) {
  for (const auto& [text, error] :
       {std::pair{"mode = flying", "mode must be one of platformer, topDown, bounce"},
        {"offset = 1", "offset must be two numbers, such as 0.4 0.7"},
        {"maxRecovery = none 1", "maxRecovery must be a number, such as 2.5, or none"},
        {"skinWidth = none", "skinWidth must be a number, such as 2.5"},
        {"skinWidth = 1m", "skinWidth must be a number, such as 2.5"},
        {"group = 2147483648", "group must be a whole number"},
        {"group = -2147483649", "group must be a whole number"},
        {"category = 1 2", "category must be a mask of up to 64 bits, such as 4 or 0xff"},
        {"category = 4k", "category must be a mask of up to 64 bits, such as 4 or 0xff"},
        {"skin width = 1", "expected a name, \"=\" and a value"},
        {"skinWidth", "expected a name, \"=\" and a value"}}) {
    Config config;
    EXPECT_EQ(fromText(text, config), fmt::format("line 1: {}", error));
  }
  Config config;
  for (const char* word : {"inf", "-inf", "nan"}) {
    EXPECT_NE(fromText(fmt::format("mass = {}", word), config).find(fmt::format("mass is {},", word)),
              std::string::npos);
  }
  EXPECT_NE(fromText("foothold settings\nend", config), "");
  ASSERT_EQ(fromText("category = 0X1f\ngroup = -32768", config), "");
  EXPECT_NE(toText(config).find("category = 0x1f\ngroup = -32768\n"), std::string::npos);
}

TEST(SettingsText, IsReadAlikeWhateverTheGamesLocale) {
  const test::CommaLocale german;
  MotorConfig feel;
  EXPECT_EQ(fromText("runSpeed = 1.5", feel), "");
  EXPECT_EQ(feel.runSpeed, 1.5f);
}

}  // namespace
}  // namespace foothold
