// Motion does not depend on the units of length and time, or on which way is up.
#include "property/course.hpp"

namespace foothold::test {
namespace {

void press(Course& course, Character& character) {
  detail::Random& random = course.random;
  const Units& units = course.units;
  MotorInput& input = character.input;
  input = {random.oneOf({-1.0f, 0.0f, 0.5f, 1.0f, 1.0f}), random.chance(0.4f), random.chance(0.15f),
           random.chance(0.15f), random.oneOf({0.0f, 0.0f, 1.0f, 1.0f, -1.0f})};
  const b2Vec2 anywhere{random.between(-1, 1), random.between(0, 1)};
  if (random.chance(0.05f)) character.motor().launch(units.speed(12 * anywhere), 0.25f * units.second);
  if (random.chance(0.05f)) character.motor().addVelocity(units.speed(4 * anywhere));
  if (random.chance(0.1f)) input.wind = units.speed(3 * anywhere);
  if (random.chance(0.1f))
    input.rope = Rope{positionOf(character.body()) + units.length(3 * anywhere), 2 * units.metre};
  character.timeScale = random.oneOf({1.0f, 1.0f, 1.0f, 0.5f});
}

// Every step of three characters, in metres and seconds.
std::vector<std::string> storyOf(std::uint64_t seed, Units units) {
  Course course{seed, units};
  const Body lift = course.addBody(BodyType::kinematic, boxShape({10, 0.2f}, {13, 0.5f}));
  const b2Vec2 liftVelocity{course.random.between(-2, 2), course.random.between(0.5f, 2)};
  const std::array cast{&course.join({1, 0.7f}), &course.join({2, 0.7f}), &course.join({1.5f, 2.2f})};
  std::vector<std::string> story;
  for (int tick = 0; tick < 500; ++tick) {
    detail::box2d::setLinearVelocity(lift, units.speed((tick / 60 % 2 == 0 ? 1.0f : -1.0f) * liftVelocity));
    for (Character* character : cast) {
      if (course.random.chance(0.06f)) press(course, *character);
    }
    course.step();
    for (const Character* character : cast) {
      const MotorResult& result = character->result();
      const b2Vec2 at = units.inMetres(positionOf(character->body()));
      const b2Vec2 velocity = units.second * units.inMetres(character->motor().velocity());
      std::string line = fmt::format("{} at {}, {} going {}, {}; {}", result.state, at.x, at.y + 0.0f,
                                     velocity.x + 0.0f, velocity.y + 0.0f, result.move.collisions);
      for (const Event& event : character->events())
        line += fmt::format("; {} {} at {}", event.kind, event.side,
                            event.speed * units.second / units.metre + 0.0f);
      story.push_back(line);
    }
  }
  return story;
}

void expectTheSameStories(Units units) {
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    const std::vector<std::string> usual = storyOf(seed, {});
    const std::vector<std::string> other = storyOf(seed, units);
    const auto [expected, actual] = std::mismatch(usual.begin(), usual.end(), other.begin());
    ASSERT_TRUE(expected == usual.end()) << "seed " << seed << ", line " << expected - usual.begin() << "\n"
                                         << *expected << "\n"
                                         << *actual;
  }
}

TEST(OtherUnits, OfLengthGiveTheSameMotion) { expectTheSameStories({2}); }

TEST(OtherUnits, OfTimeGiveTheSameMotion) { expectTheSameStories({1, 4}); }

}  // namespace
}  // namespace foothold::test
