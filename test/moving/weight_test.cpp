// How much of `Push::weight` a light body gets.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

constexpr float weight = 700;
constexpr float briskFall = 0.2f * gravity;

// The character is on one end of a plank of 0.4 kg.
class Weight : public SceneTest {
 protected:
  Shape plank = add(addBody(BodyType::dynamic), dense(boxShape({-1.1f, 0}, {0.9f, 0.2f})));

  static ShapeDef dense(ShapeDef shape) {
    shape.density = 1;
    return shape;
  }

  // The downward speed that one step gives the end.
  double weighDownEnd() {
    const Body owner = box2d::bodyOf(plank);
    const b2Vec2 end = mirrored({0.9f, 0.1f});
    MoveResult standing;
    standing.ground = {owner, plank, end};
    standing.contacts.add({plank, end});
    stage.step(dt / 100);  // Box2D finds its contacts.
    EXPECT_EQ(pushBodies(standing, {{0, 0}, 0, mirrored({0, -weight})}, dt), Status::ok);
    const detail::Vec arm = detail::widen(end) - box2d::centreOfMass(owner);
    stage.step(dt);
    return -variant.up * box2d::velocityAt(owner, box2d::centreOfMass(owner) + arm).y;
  }
};
INSTANTIATE_TEST_SUITE_P(, Weight, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Weight, TipsABodyThatLiesAloneButDoesNotFlingIt) {
  // The ledge holds up only the far end, which the weight lifts off it.
  block({-9, -1}, {-1, 0});
  EXPECT_NEAR(weighDownEnd(), briskFall, 1.5f * gravity * dt + 0.1f);
}

TEST_P(Weight, IsWholeOnABodyThatHasAnotherToBalance) {
  block({-9, -1}, {-1, 0});
  addBlockBody(BodyType::dynamic, dense(boxShape({-1.1f, 0.2f}, {-0.9f, 0.4f})));
  EXPECT_GT(weighDownEnd(), 2 * briskFall);
}

TEST_P(Weight, IsWholeOnABodyThatHasAJoint) {
  block({-9, -1}, {-1, 0});
  stage.pin(box2d::bodyOf(plank), mirrored({-0.1f, 0.1f}));
  EXPECT_GT(weighDownEnd(), 2 * briskFall);
}

TEST_P(Weight, IsWholeOnABodyThatFloats) { EXPECT_GT(weighDownEnd(), 2 * briskFall); }

TEST_P(Weight, IsWholeOnABodyThatOnlyACharacterTouches) {
  markAsCharacter(addBlockBody(BodyType::kinematic, boxShape({0, 0.2f}, {0.8f, 1})));
  EXPECT_GT(weighDownEnd(), 2 * briskFall);
}

}  // namespace
}  // namespace foothold::test
