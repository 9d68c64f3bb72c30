// The rays that a game is handed, and the contacts that extra rays add.
#include <algorithm>

#include "support/scene.hpp"

namespace foothold::test {
namespace {

class Rays : public testing::TestWithParam<std::tuple<Variant, RayCasting>>, public Scene {
 protected:
  Rays() : Scene(std::get<Variant>(GetParam())) {
    config.rayCasting = std::get<RayCasting>(GetParam());
    options.onRay = [this](const Ray& ray) {
      rays.push_back(
          {mirrored(ray.from), mirrored(ray.to), ray.hit, mirrored(ray.point), mirrored(ray.normal)});
    };
  }

  template <class Test>
  long count(Test test) const {
    return std::count_if(rays.begin(), rays.end(), test);
  }

  static bool goesAhead(const Ray& ray) { return ray.to.x > ray.from.x && ray.to.y == ray.from.y; }
  static bool hitsGround(const Ray& ray) { return ray.hit && isNear(ray.normal, {0, 1}, 0); }

  std::vector<Ray> rays;
};

INSTANTIATE_TEST_SUITE_P(, Rays,
                         testing::Combine(testing::ValuesIn(variants()),
                                          testing::Values(RayCasting::world, RayCasting::batched)));

TEST_P(Rays, AFallCastsOneFanFromTheInsetCorners) {
  floor();
  spawn({0, 0.2f});
  move({0, -0.3f});
  ASSERT_EQ(rays.size(), 2U);
  EXPECT_NEAR(std::abs(rays[0].from.x - rays[1].from.x), 2 * (0.4f - skin), noDrift);
  for (const Ray& ray : rays) {
    EXPECT_NEAR(ray.from.y, 0.2f + skin, noDrift);
    EXPECT_TRUE(hitsGround(ray) && isNear(ray.point, {ray.from.x, 0}, noDrift));
  }
}

TEST_P(Rays, AWalkerOnTilesCastsAFanAheadAndOneAtTheGround) {
  config.horizontalRayCount = config.verticalRayCount = 4;
  tiles({-1, -0.25f}, 40, 1, 0.25f);
  spawn({0, 0});
  run(1, runSpeed, [&] {
    ASSERT_GE(count(goesAhead), 4);
    ASSERT_GE(count(hitsGround), 4);
    rays.clear();
  });
}

TEST_P(Rays, ThoseAheadHitTheWallThatStopsIt) {
  block({0.5f, -9}, {2, 9});
  spawn({0, 0});
  move({0.3f, 0});
  EXPECT_EQ(count([](const Ray& ray) {
              return goesAhead(ray) && ray.hit && std::abs(ray.point.x - 0.5f) < noDrift;
            }),
            2);
}

TEST_P(Rays, AreHandedOverInTheOpenToo) {
  spawn({0, 0});
  move({0.1f, -0.1f});
  EXPECT_EQ(rays.size(), 4U);
  EXPECT_EQ(count(goesAhead), 2);
}

TEST_P(Rays, MoreAreEvenlySpacedAndReportMoreContactsAlsoOnAPlatform) {
  config.verticalRayCount = 5;
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  spawn({0, 0});
  for (const b2Vec2 velocity : Points{{0, 0}, {2, 3}}) {
    setVelocity(deck, velocity);
    move({0, 0});
    ASSERT_EQ(result.contacts.size(), 6U);
    for (std::size_t i = 0; i < 5; ++i) {
      const Contact& contact = result.contacts[i + 1];
      const b2Vec2 fromFeet = mirrored(contact.point) - feet();
      EXPECT_TRUE(isNear({std::abs(fromFeet.x), fromFeet.y},
                         {(0.4f - skin) * std::abs(static_cast<float>(i) / 2 - 1), 0}, noDrift));
      EXPECT_TRUE(isNear(mirrored(contact.velocity), velocity, 1e-3f));
    }
  }
}

TEST_P(Rays, ContactsThatDoNotAllFitAreSpreadOverTheSide) {
  config.verticalRayCount = 1024;
  floor();
  spawn({0, 0});
  move({0, 0});
  ASSERT_TRUE(result.contacts.size() == 16 && result.contacts.truncated());
  for (std::size_t i = 2; i < 16; ++i) {
    EXPECT_NEAR(std::abs(result.contacts[i].point.x - result.contacts[i - 1].point.x), 2 * (0.4f - skin) / 14,
                0.001f);
  }
}

TEST_P(Rays, OneThatStartsInsideAShapeDoesNotHitIt) {
  config.verticalRayCount = 3;
  floor();
  add(oneWay(boxShape({-2, -0.5f}, {2, 1})));
  stand({0, 0.5f});
  run(0.2f, runSpeed);
  EXPECT_EQ(count([](const Ray& ray) { return ray.hit && std::abs(ray.point.y) > noDrift; }), 0);
  EXPECT_EQ(result.contacts.size(), 4U);
}

TEST_P(Rays, ACastFindsALargeShapeThatItStartsIn) {
  floor();
  spawn({0, 5});
  const Probe ground = controller.castFrom(body, mirrored({0, 0.78f}), mirrored({0, -1}));
  EXPECT_TRUE(ground && ground.distance == 0);
}

}  // namespace
}  // namespace foothold::test
