// What characters do and report depends neither on the units and axes, nor on how `Characters` keeps its
// books.
#include "characters/store.hpp"
#include "property/story.hpp"

namespace foothold::test {
namespace {

using Stepping = std::function<void(Characters&, float)>;

void stepAsUsual(Characters& characters, float dt) { characters.step(dt); }

// Box2D 3 has margins of its own, and a game in other units tells it so. Box2D 2.4 fixes them when it is
// built.
void tellBox2d([[maybe_unused]] const Units& units) {
#if FOOTHOLD_BOX2D_MAJOR >= 3
  b2SetLengthUnitsPerMeter(units.metre);
#endif
}

std::vector<Fact> playTick(Story& story, const Stepping& step) {
  tellBox2d(story.course.units);
  story.prepare();
  step(story.course.characters, story.course.dt);
  std::vector<Fact> facts = story.finish();
  tellBox2d({});
  return facts;
}

void expectTheSameStories(Units units, Props props = Props::none, const Stepping& stepOther = stepAsUsual) {
  for (std::uint64_t seed = 0; seed < 14; ++seed) {
    tellBox2d(units);
    Story other{seed, units, props};
    tellBox2d({});
    Story usual{seed, {}, props};
    for (int tick = 0; tick < 300; ++tick) {
      const std::vector<Fact> expected = playTick(usual, stepAsUsual);
      const std::vector<Fact> actual = playTick(other, stepOther);
      const auto [wanted, found] =
          std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
      ASSERT_TRUE(wanted == expected.end() || found == actual.end())
          << fmt::format("seed {}, tick {}, character {}: {} {} became {} {}", seed, tick, wanted->character,
                         wanted->topic, wanted->value, found->topic, found->value);
      ASSERT_EQ(actual.size(), expected.size()) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(TheSameStory, InOtherUnitsOfLength) { expectTheSameStories({0.5f}); }

TEST(TheSameStory, InOtherUnitsOfTime) { expectTheSameStories({1, 4}); }

TEST(TheSameStory, UpsideDownWithLeftAndRightSwapped) { expectTheSameStories({1, 1, -1, -1}); }

TEST(TheSameStory, WhenACopyMakesEachStep) {
  expectTheSameStories({}, Props::cratesAndMuddles, [](Characters& characters, float dt) {
    Characters copy = characters;
    copy.step(dt);
    characters = copy;
  });
}

TEST(TheSameStory, WhetherTheIslandsAreGuessedTooSmallOrTooLarge) {
  for (const double reach : {0.0, 30.0}) {
    expectTheSameStories({}, Props::cratesAndMuddles, [reach](Characters& characters, float dt) {
      for (detail::Member& member : detail::Store::of(characters).members) member.reach = reach;
      characters.step(dt);
    });
  }
}

}  // namespace
}  // namespace foothold::test
