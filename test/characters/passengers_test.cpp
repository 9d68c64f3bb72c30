// A few characters who press random buttons meet each other on a train or a lift as they do at rest.
#include "scenario/random.hpp"
#include "support/cast.hpp"

namespace foothold::test {
namespace {

enum class Carriage { bare, withLadder, withPool, openWater, withRoofedRamp };

void furnish(Cast& cast, Body train, Carriage carriage) {
  if (carriage != Carriage::openWater) cast.add(train, boxShape({-20, -1}, {20, 0}));
  if (carriage == Carriage::withLadder) cast.add(train, zone(ladderBit, {-2, 0}, {2, 9}));
  if (carriage == Carriage::withPool || carriage == Carriage::openWater)
    cast.add(train, zone(waterBit, {-9, -9}, {9, 9}));
  if (carriage == Carriage::withRoofedRamp) {
    cast.add(train, {Form::polygon, {{1.5f, 0}, {5.5f, 0}, {5.5f, 2}}});
    cast.add(train, boxShape({-9, 3.6f}, {9, 4}));
  }
}

// Each passenger's place on the train, after each step.
Points outing(std::uint64_t seed, Carriage carriage, b2Vec2 velocity) {
  detail::Random random{seed};
  Cast cast;
  // A jump off a rising lift peaks later, so a heavier fall would begin later too.
  cast.def.motor.fallGravityScale = 1;
  cast.def.motor.ladderMask = ladderBit;
  cast.def.motor.waterMask = waterBit;
  const Body train = cast.addBody(BodyType::kinematic);
  furnish(cast, train, carriage);
  std::vector<Character*> all{&cast.join({0, 0}), &cast.join({random.between(0.8f, 1), 0}),
                              &cast.join({random.between(-0.7f, -0.1f), 1.6f})};
  const float timeScale = random.oneOf({1.0f, 1.0f, 0.5f});
  for (Character* each : all) each->timeScale = timeScale;
  cast.play(0.1f);
  cast.setVelocity(train, velocity);
  cast.play(0.1f);
  Points places;
  for (int change = 0; change < 4; ++change) {
    for (Character* each : all) {
      each->input = {random.oneOf({-1.0f, 0.0f, 0.0f, 1.0f}), random.chance(0.4f), false, false,
                     random.oneOf({-1.0f, 0.0f, 1.0f})};
    }
    cast.play(0.15f, [&] {
      for (const Character* each : all) places.push_back(cast.feetOf(*each) - cast.placeOf(train));
    });
    cast.characters.step(0);
  }
  return places;
}

class Passengers : public testing::TestWithParam<Carriage> {};
INSTANTIATE_TEST_SUITE_P(, Passengers,
                         testing::Values(Carriage::bare, Carriage::withLadder, Carriage::withPool,
                                         Carriage::openWater, Carriage::withRoofedRamp));

// Rounding may decide a close call otherwise than at rest.
TEST_P(Passengers, NineteenOutingsInTwentyGoAsAtRest) {
  constexpr std::uint64_t outings = 60;
  std::vector<Points> outingsAtRest;
  outingsAtRest.reserve(outings);
  for (std::uint64_t seed = 1; seed <= outings; ++seed)
    outingsAtRest.push_back(outing(seed, GetParam(), {0, 0}));
  for (const b2Vec2 velocity : {b2Vec2{9, 0}, b2Vec2{0, 4}, b2Vec2{-6, -2}}) {
    std::vector<std::uint64_t> strays;
    for (std::uint64_t seed = 1; seed <= outings; ++seed) {
      const Points& atRest = outingsAtRest[seed - 1];
      const Points moving = outing(seed, GetParam(), velocity);
      if (!std::equal(atRest.begin(), atRest.end(), moving.begin(), moving.end(),
                      [](b2Vec2 a, b2Vec2 b) { return lengthOf(a - b) < 0.02f; }))
        strays.push_back(seed);
    }
    EXPECT_LE(strays.size(), outings / 20)
        << "at " << velocity.x << ", " << velocity.y << ": " << testing::PrintToString(strays);
  }
}

}  // namespace
}  // namespace foothold::test
