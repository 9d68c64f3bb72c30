// Saves, loads and hashes.
#include <fstream>
#include <sstream>

#include "moves/ground_pound.hpp"
#include "property/pilot.hpp"
#include "support/cast.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_CAST_SUITE(Saves);

std::string storyOf(const Character& character) {
  std::string story = fmt::format("{}\n", character.result());
  for (const Event& event : character.events()) story += fmt::format("{} ", event.kind);
  return story;
}

TEST(RandomSaves, ACharacterGoesOnBitForBitInAWorldThatWasBuiltInAnotherOrder) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    PilotedWorld original{seed};
    PilotedWorld rebuilt{seed, {1, 0, 1, {0, 0}, true}};
    for (int tick = 0; tick < 300; ++tick) {
      original.press();
      if (tick % 7 == 0) {
        rebuilt.replaceHero();
        ASSERT_EQ(rebuilt.hero().load(original.hero().save()), Status::ok);
      } else {
        rebuilt.pressAs(original);
      }
      for (PilotedWorld* each : {&original, &rebuilt}) each->step();
      ASSERT_EQ(rebuilt.hero().hash(), original.hero().hash()) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(storyOf(rebuilt.hero()), storyOf(original.hero())) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST_P(Saves, ALoadRaisesNoEventAgainAndLosesNone) {
  floor();
  add(sensor(boxShape({1, 0}, {2, 1})));
  add(oneWay(boxShape({3, -0.1f}, {4, 0.05f})));
  join({5, 0});
  Character& hero = join({0, 0});
  steer(hero, 1);
  for (int tick = 0; tick < variant.rate; ++tick) {
    const Characters before = characters;
    const auto bodies = stage.save();
    step();
    const std::string story = storyOf(hero);
    characters = before;
    Stage::restore(bodies);
    if (tick > 0) {
      ASSERT_EQ(hero.load(hero.save()), Status::ok);
    }
    step();
    ASSERT_EQ(storyOf(hero), story) << tick;
  }
}

TEST_P(Saves, ACoinThatIsGoneFromTheLoadedWorldIsNotMistakenForTheNext) {
  floor();
  const Body first = addBlockBody(BodyType::fixed, sensor(boxShape({0, 0}, {0.5f, 0.5f})));
  const Body second = addBlockBody(BodyType::fixed, sensor(boxShape({0.5f, 0}, {1, 0.5f})));
  Character& hero = join({0, 0});
  play(0.1f);
  const std::string saved = hero.save();
  destroy(first);
  ASSERT_EQ(hero.load(saved), Status::ok);
  ASSERT_EQ(hero.move(mirrored({0.2f, 0})), Status::ok);
  step();
  ASSERT_EQ(storyOf(hero), fmt::format("{}\ntouched entered ", hero.result()));
  EXPECT_TRUE(same(detail::box2d::bodyOf(hero.events()[1].shape), second));
}

TEST_P(Saves, ASaveAfterATouchedShapeWasDestroyedLeavesItOut) {
  const Body ledge = addBlockBody(BodyType::fixed, boxShape({-1, -1}, {1, 0}));
  const Body coin = addBlockBody(BodyType::fixed, sensor(boxShape({0, 0}, {0.5f, 0.5f})));
  Character& hero = join({0, 0});
  play(0.1f);
  EXPECT_NE(hero.save().find("touches = 2\n"), std::string::npos);
  destroy(coin);
  EXPECT_NE(hero.save().find("touches = 1\n"), std::string::npos);
  destroy(ledge);
  EXPECT_NE(hero.save().find("touches = 0\n"), std::string::npos);
}

TEST_P(Saves, ALoadedCharacterLeavesItsSensorWhenItIsTeleportedOrDisabled) {
  floor();
  add(sensor(boxShape({-1, 0}, {1, 1})));
  Character& hero = join({0, 0});
  play(0.1f);
  const std::string saved = hero.save();
  ASSERT_EQ(hero.load(saved), Status::ok);
  ASSERT_EQ(hero.teleport(mirrored({50, 0.8f})), Status::ok);
  step();
  EXPECT_EQ(count(EventKind::left), 1);
  ASSERT_EQ(hero.load(saved), Status::ok);
  hero.enabled = false;
  step();
  EXPECT_EQ(count(EventKind::left), 1);
}

TEST_P(Saves, ASaveFromBeforeTheWorldsStepFindsAFastSensorAgain) {
  const Body beam = addBlockBody(BodyType::kinematic, sensor(boxShape({-0.35f, 0.5f}, {-0.25f, 0.6f})));
  setVelocity(beam, {0.2f / dt, 0});
  floor();
  Character& hero = join({0, 0});
  ASSERT_EQ(characters.step(dt), Status::ok);
  ASSERT_EQ(count(EventKind::entered), 1);
  ASSERT_EQ(hero.load(hero.save()), Status::ok);
  stage.step(dt);
  step();
  EXPECT_TRUE(characters.events().empty());
}

TEST_P(Saves, ARideOnAPlacedPlatformGoesOn) {
  for (const BodyType type : {BodyType::kinematic, BodyType::fixed}) {
    std::array<Cast, 2> games{Cast{variant}, Cast{variant}};
    std::array<Body, 2> decks{};
    for (std::size_t i = 0; i < 2; ++i)
      games[i].add(decks[i] = games[i].addBody(type), boxShape({-2, -1}, {2, 0}));
    Character& rider = games[0].join({0, 0});
    Character& loaded = games[1].join({9, 9});
    for (int tick = 0; tick < 20; ++tick) {
      if (tick == 10) {
        ASSERT_EQ(loaded.load(rider.save()), Status::ok);
      }
      for (std::size_t i = 0; i < 2; ++i) {
        Stage::setPose(decks[i], mirrored({0.05f * static_cast<float>(tick), 0}), 0);
        games[i].step();
      }
    }
    EXPECT_EQ(loaded.save(), rider.save());
    EXPECT_NEAR(games[1].feetOf(loaded).x, 0.95f, flush);
  }
}

TEST(LoneSaves, AMotorAndAControllerFinishAJumpAndACrouch) {
  std::array<MotorScene, 2> scenes;
  for (MotorScene& scene : scenes) scene.floor(), scene.start({0, 0});
  auto& [first, second] = scenes;
  first.hold(0.1f, crouching);
  first.hold(0.1f, {1, true, true});
  second.controller.teleport(second.body, positionOf(first.body));
  ASSERT_EQ(second.controller.load(first.controller.save()), Status::ok);
  ASSERT_EQ(second.motor.load(first.motor.save()), Status::ok);
  for (MotorScene& scene : scenes) scene.hold(1, {1, true});
  EXPECT_TRUE(isNear(second.feet(), first.feet(), 0));
  EXPECT_TRUE(second.motor.hash() == first.motor.hash() &&
              second.controller.hash() == first.controller.hash());
  EXPECT_NEAR(second.peak, 2.4f, 1e-3f);
}

class SavedText : public testing::Test, public Cast {
 protected:
  SavedText() {
    floor();
    hero.motor().add(GroundPound{});
    hero.input = {1, true};
    play(0.2f);
    saved = hero.save();
    play(0.1f);
  }

  Status loadChanged(const std::string& from, const std::string& to) {
    std::string text = saved;
    return loadOrStay(text.replace(text.find(from), from.size(), to));
  }

  Status loadOrStay(std::string_view text) {
    const std::string before = hero.save();
    const Status status = hero.load(text);
    EXPECT_TRUE(status == Status::ok || hero.save() == before);
    return status;
  }

  Character& hero = join({0, 0});
  std::string saved;
};

TEST_F(SavedText, CutOffAnywhereIsRefused) {
  for (std::size_t size = 0; size + 1 < saved.size(); ++size)
    ASSERT_EQ(hero.load(std::string_view{saved}.substr(0, size)), Status::cutOffText) << size;
  EXPECT_EQ(loadOrStay(saved.substr(0, saved.size() / 2)), Status::cutOffText);
}

TEST_F(SavedText, ForeignNewerOrDamagedIsRefusedWithItsCause) {
  EXPECT_EQ(loadOrStay(R"({"position": [1, 2]})"), Status::foreignText);
  EXPECT_EQ(loadOrStay(hero.motor().save()), Status::foreignText);
  EXPECT_EQ(loadChanged("character 1", "character 2"), Status::newerText);
  EXPECT_EQ(loadChanged("phase.groundPound", "phase.grapple"), Status::unknownAbility);
  for (const auto& [from, to] : {std::pair{"motor.lock = 0", "motor.lock = nan"},
                                 {"motor.lock = 0", "motor.lock = -1"},
                                 {"motor.lock = 0", ""},
                                 {"motor.lock = 0", "motor.lock = 0\nmotor.lock = 0"},
                                 {"motor.lock = 0", "motor.lock = 0\nmotor.luck = 0"},
                                 {"stance = air", "stance = orbit"},
                                 {"halfExtents = 0.4", "halfExtents = -0.4"},
                                 {"bodies = 0", "bodies = 200"},
                                 {"phase.dash = idle\n", "phase.dash = 7\n"}})
    EXPECT_EQ(loadChanged(from, to), Status::damagedText) << to;
}

TEST_F(SavedText, WithWindowsLineEndsAndAByteOrderMarkIsTheSame) {
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : saved) text += letter == '\n' ? "\r\n" : std::string{letter};
  ASSERT_EQ(hero.load(text), Status::ok);
  EXPECT_EQ(hero.save(), saved);
}

TEST_F(SavedText, FromBeforeAGameGainedAnAbilityStillLoads) {
  const std::string older = join({9, 5}).save();
  hero.input.down = true;
  step();
  ASSERT_TRUE(hero.motor().isRunning("groundPound"));
  ASSERT_EQ(hero.load(older), Status::ok);
  EXPECT_FALSE(hero.motor().isRunning("groundPound"));
}

TEST_F(SavedText, TheHashChangesWithAnyField) {
  ASSERT_EQ(hero.load(saved), Status::ok);
  const std::uint64_t hash = hero.hash();
  for (const auto& [from, to] : {std::pair{"age = 0", "age = 1e-300"},
                                 {"enabled = true", "enabled = false"},
                                 {"gapLeft = none", "gapLeft = 0"}}) {
    ASSERT_EQ(loadChanged(from, to), Status::ok);
    EXPECT_NE(hero.hash(), hash) << to;
  }
}

TEST_F(SavedText, WithNoBodyThereIsNone) {
  destroy(hero.body());
  EXPECT_TRUE(hero.save().empty() && hero.hash() == 0 && hero.load(saved) == Status::missingBody);
}

TEST_F(SavedText, AStateThatCannotBeIsRefused) {
  for (const auto& [from, to] : {std::pair{"motor.right = 1 0", "motor.right = 0.5 0"},
                                 {"motor.up = 0 1", "motor.up = 0 2"},
                                 {"motor.timeScale = 1", "motor.timeScale = 0"},
                                 {"motor.skin = 0.015", "motor.skin = 0"},
                                 {"motor.grip = 1", "motor.grip = -1"},
                                 {"motor.added = 0 0", "motor.added = 0 inf"},
                                 {"groundBody = -1", "groundBody = 0"}})
    EXPECT_EQ(loadChanged(from, to), Status::damagedText) << to;
  saved.replace(saved.find("phase.dash = idle"), 17, "phase.dash = running");
  EXPECT_EQ(loadChanged("phase.swim = idle", "phase.swim = running"), Status::damagedText) << "two modes";
}

TEST_F(SavedText, EveryInputAndWhatIsPendingComesBack) {
  hero.input = {0.5f, true, true, true, -1, {1, 2}, Vector{3, 4}, Rope{{5, 6}, 7}, 8};
  hero.input.extra[0] = hero.input.extra[6] = true;
  hero.timeScale = 0.5f;
  hero.enabled = false;
  hero.motor().setEnabled("dash", false);
  hero.motor().setEnabled("fall", false);
  ASSERT_EQ(hero.move({1, 0}), Status::ok);
  Character& other = join({50, 0});
  other.motor().add(GroundPound{});
  ASSERT_EQ(other.load(hero.save()), Status::ok);
  EXPECT_EQ(fmt::format("{}", other.input), fmt::format("{}", hero.input));
  EXPECT_TRUE(other.timeScale == 0.5f && !other.enabled && other.result().state == MotorState::rising);
  EXPECT_FALSE(other.motor().isEnabled("dash") || other.motor().isEnabled("fall"));
  EXPECT_EQ(other.save(), hero.save());
}

TEST(LoneSaves, ARefusedLoadChangesNeitherTheMotorNorTheController) {
  MotorScene scene;
  scene.floor();
  scene.start({0, 0});
  const std::string motor = scene.motor.save();
  const std::string controller = scene.controller.save();
  const auto withExtraLine = [](std::string text) { return text.insert(text.rfind("end"), "extra = 1\n"); };
  EXPECT_EQ(scene.motor.load(withExtraLine(Motor{}.save())), Status::damagedText);
  EXPECT_EQ(scene.controller.load(withExtraLine(Controller2D{}.save())), Status::damagedText);
  EXPECT_TRUE(scene.motor.save() == motor && scene.controller.save() == controller);
  scene.config.skinWidth = -1;
  EXPECT_EQ(Controller2D{scene.config}.load(controller), Status::invalidConfig);
}

TEST_P(Saves, ACrouchedCharactersShapeIsLowAsSoonAsItIsLoaded) {
  floor();
  Character& hero = join({0, 0});
  hero.input.down = true;
  play(0.1f);
  Character& other = join({9, 0});
  ASSERT_EQ(other.load(hero.save()), Status::ok);
  EXPECT_NEAR(detail::box2d::boundsOf(solidShapeOf(other.body())).half().y, 0.8f * 0.55f, 0.03f);
}

TEST_P(Saves, SeveralPlacedPlatformsAreEachFoundAgainInWhateverOrderTheyWereBuilt) {
  std::array<Cast, 2> games{Cast{variant}, Cast{variant}};
  const Points places{{0, -0.1f}, {0.7f, 0.5f}, {-0.7f, 0.5f}};
  std::array<std::array<Body, 3>, 2> blocks{};
  for (std::size_t game = 0; game < 2; ++game) {
    for (std::size_t count = 0; count < 3; ++count) {
      const std::size_t i = game == 0 ? count : 2 - count;
      blocks[game][i] = games[game].addBody(BodyType::kinematic, places[i]);
      games[game].add(blocks[game][i], boxShape({-0.2f, -0.1f}, {0.2f, 0.1f}));
    }
  }
  Character& rider = games[0].join({0, 0});
  Character& loaded = games[1].join({9, 9});
  for (int tick = 0; tick < 8; ++tick) {
    if (tick == 4) {
      ASSERT_EQ(loaded.load(rider.save()), Status::ok);
    }
    for (std::size_t game = 0; game < 2; ++game) {
      for (std::size_t i = 0; i < 3; ++i)
        Stage::setPose(blocks[game][i], mirrored(places[i] + b2Vec2{0.05f * static_cast<float>(tick), 0}), 0);
      games[game].step();
    }
  }
  EXPECT_EQ(loaded.save(), rider.save());
  EXPECT_NEAR(games[1].feetOf(loaded).x, 0.35f, flush);
}

TEST(SignedZeros, ChangeNeitherASaveNorItsHash) {
  const auto stateAt = [](float zero) {
    Cast cast;
    cast.def.drive = Drive::displacements;
    cast.add(sensor(boxShape({-1, -1}, {1, 1})));
    Character& hero = cast.join({0, -0.8f});
    cast.step();
    Stage::setPose(hero.body(), {zero, zero}, 0);
    const std::string text = hero.save();
    hero.input.run = zero;
    return std::pair{text, hero.hash()};
  };
  EXPECT_EQ(stateAt(-0.0f), stateAt(0.0f));
}

}  // namespace
}  // namespace foothold::test
