// What characters do and report depends neither on the units and axes, nor on how `Characters` keeps its
// books.
#include "characters/store.hpp"
#include "property/story.hpp"

namespace foothold::test {
namespace {

using Stepping = std::function<void(Characters&, float)>;

void stepAsUsual(Characters& characters, float dt) { characters.step(dt); }

void expectTheSameStories(Units units, Props props = Props::none, const Stepping& stepOther = stepAsUsual) {
  for (std::uint64_t seed = 0; seed < 14; ++seed) {
    Story usual{seed, {}, props};
    Story other{seed, units, props};
    for (int tick = 0; tick < 300; ++tick) {
      usual.prepare();
      other.prepare();
      stepAsUsual(usual.course.characters, usual.course.dt);
      stepOther(other.course.characters, other.course.dt);
      const std::vector<Fact> expected = usual.finish();
      const std::vector<Fact> actual = other.finish();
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
