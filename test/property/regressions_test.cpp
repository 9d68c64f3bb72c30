// Each kind of fault that the random worlds have turned up, as the smallest scene that shows it.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Found, variants());

TEST_P(Found, WedgedAgainstAMovingWallItIsNotCarriedByIt) {
  ground({{-3, 3 * tanOf(60)}, {0, 0}});
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0, -9}, {1, 9}));
  stand({-0.4f, 3});
  const b2Vec2 rest = feet();
  setVelocity(wall, {0, 2});
  idle(1, [&] { ASSERT_TRUE(grounded() && isNear(feet(), rest, noDrift)); });
}

TEST_P(Found, ALongMoveMeetsAFarPlatformWhereItWillBe) {
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({20, -9}, {21, 9}));
  spawn({0, 0});
  setVelocity(wall, {-1 / dt, 0});
  move({30, 0});
  EXPECT_NEAR(x(), 18.6f, 1e-4f);
}

TEST_P(Found, AFastCornerThatOnlyClipsItsHeadDoesNotCrush) {
  floor();
  const Body slab = addBlockBody(BodyType::kinematic, boxShape({0.38f, 1.6f}, {2, 2}));
  stand({0, 0});
  setVelocity(slab, {0.5f / dt, -0.2f / dt});
  tick();
  EXPECT_TRUE(result.condition == Condition::free && isNear(feet(), {0, 0}, noDrift));
}

TEST_P(Found, AShortWedgeSqueezesItOutNoFurtherThanItsOwnEnd) {
  floor();
  const Body wedge = addBody(BodyType::kinematic);
  add(wedge, {Form::polygon, {{-0.6f, 1.6f}, {-0.2f, 1.75f}, {-0.6f, 1.75f}}});
  stand({0, 0});
  setVelocity(wedge, {0, -1 / dt});
  tick();
  EXPECT_EQ(result.condition, Condition::free);
  EXPECT_NEAR(x(), 0.2f, skin);
}

TEST_P(Found, ACrushedBoxIsNotLiftedOntoTheCrusher) {
  block({0.4f, -9}, {1, 9});
  block({-9, 1.6f}, {0.4f, 3});
  const Body ram = addBody(BodyType::kinematic);
  add(ram, {Form::polygon, {{-3, -3}, {0.6f, -1}, {-1.4f, 1}}});
  spawn({0, 0});
  setVelocity(ram, {2, 2});
  idle(0.3f, [&] { ASSERT_TRUE(isNear(feet(), {0, 0}, noDrift)); });
  EXPECT_EQ(result.condition, Condition::crushed);
}

TEST_P(Found, ASteepOneWayDoesNotPopItUpByMoreThanTheSkin) {
  config.maxClimbAngle = degrees(80);
  add(oneWay({Form::edge, {{-1, -tanOf(78)}, {1, tanOf(78)}}}));
  spawn({-0.4f + 0.012f, 0});
  move({0, -0.01f});
  EXPECT_TRUE(!grounded() && isNear(moved(), {0, -0.01f}, noDrift));
}

TEST_P(Found, TheBrinkOfANearlySheerSlopeDoesNotLiftIt) {
  config.maxClimbAngle = degrees(89);
  add({Form::polygon, {{-5, -9}, {9 / tanOf(88), -9}, {0, 0}, {-5, 0}}});
  for (int i = 0; i < 20; ++i) {
    spawn({0.4f - 1e-4f * static_cast<float>(i), 0});
    move({0, -0.01f});
    ASSERT_TRUE(grounded() && isNear(moved(), {0, 0}, noDrift)) << i;
  }
}

TEST_P(Found, AFastChainThatSlidesOffOneSegmentDoesNotSwallowIt) {
  const Body wedge = addBody(BodyType::kinematic);
  add(wedge, {Form::loop, {{-6, -4}, {-0.5f, 0}, {-0.5f, 0.1f}, {-6, 4}}});
  spawn({0, 0.1f});
  setVelocity(wedge, {1.9f / dt, -0.5f / dt});
  move({0, 0});
  const b2Vec2 seen = feet() - placeOf(wedge);
  EXPECT_TRUE(seen.x > -0.1f - flush || seen.y > 0.1f + (-0.1f - seen.x) * 3.9f / 5.5f - flush);
}

TEST_P(Found, AOneWayBesideAChainsCornerDoesNotOpenIt) {
  add({Form::loop, {{-2, -2}, {0, -2}, {0, 0}}});
  add(oneWay({Form::polygon, {{0.003f, 0}, {1, 2}, {0.003f, 2}}}));
  stand({0, 0.5f});
  EXPECT_TRUE(isNear(feet(), {0, 0}, noDrift));
}

TEST_P(Found, ALowRiseThatIsTooSteepIsNotJumpedAsALip) {
  config.maxClimbAngle = degrees(5);
  ground({{-5, 0}, {1, 0}, {1.1f, 0.014f}, {5, 0.014f}});
  stand({0.5f, 0});
  run(1, 0.5f, [&] { ASSERT_LE(moved().x, 0.5f * dt + 2 * skin); });
}

TEST_P(Found, SunkJustOverTheCornerOfAChainItIsPutBack) {
  config.mode = Mode::topDown;
  add({Form::loop, {{-2, -2}, {0, -2}, {0, 0}, {-2, -0.3f}}});
  mayOverlap = true;
  spawn({0.4f - skin / 3, -0.15f});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {0.4f, -0.15f}, noDrift));
}

TEST_P(Found, PartwayThroughOneChainItIsStillKeptOutOfAnother) {
  add({Form::loop, {{-3, -2}, {3, -2}, {3, 1}, {-3, 1}}});
  mayOverlap = true;
  spawn({0, 0});
  move({0, 0});
  add({Form::loop, {{-2, -1}, {-0.4f + skin / 3, -1}, {-0.4f + skin / 3, 3}, {-2, 3}}});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {skin / 3, 0}, noDrift));
}

TEST_P(Found, ACrusherWhoseTipHasGoneByPushesNoFurtherThanItsFace) {
  const Body nook = addBody(BodyType::fixed);
  add(nook, boxShape({-2, -9}, {-0.4f, 9}));
  add(nook, boxShape({-2, 1.4f}, {2, 2}));
  const Body blade = addBody(BodyType::kinematic, {0.45f, 0.3f});
  add(blade, {Form::edge, {{0, 0}, {2, 3}}});
  spawn({0, 0});
  setVelocity(blade, {-0.1f / dt, -0.1f / dt});
  for (int i = 0; i < 7; ++i) move({0, 0});
  ASSERT_EQ(result.condition, Condition::crushed);
  destroy(nook);
  move({0, 0});
  const b2Vec2 corner = feet() + b2Vec2{0.4f, 0} - placeOf(blade);
  EXPECT_NEAR((2 * corner.y - 3 * corner.x) / std::sqrt(13.0f), 0, flush);
}

TEST_P(Found, SqueezedOutPastABallItIsNotCrushedByWhatItThenMeets) {
  for (int i = 0; i < 40; ++i) {
    Scene scene{variant};
    scene.block({-2, -9}, {-0.4f, 9});
    scene.block({-2, 1.5f + 0.05f * static_cast<float>(i)}, {0, 9});
    const Body lid = scene.addBlockBody(BodyType::fixed, boxShape({-2, 1.4f}, {0, 1.45f}));
    const Body ball = scene.addBody(BodyType::kinematic, {1.6f, -0.2f});
    scene.add(ball, {Form::circle, {{0, 0}}, 1.2f});
    scene.spawn({0, 0});
    scene.setVelocity(ball, {-0.1f / dt, -0.05f / dt});
    for (int step = 0; step < 9; ++step) scene.move({0, 0});
    ASSERT_EQ(scene.result.condition, Condition::crushed);
    scene.destroy(lid);
    scene.move({0, 0});
    EXPECT_EQ(scene.result.condition == Condition::crushed, scene.depthIn(BodyType::kinematic) > skin) << i;
  }
}

TEST_P(Found, LetOutOfACrushItIsPushedNoFurtherThanTheCrushersSurface) {
  for (int i = 1; i <= 20; ++i) {
    Scene scene{variant};
    scene.block({-2, -9}, {-0.4f, 9});
    const Body lid = scene.addBlockBody(BodyType::fixed, boxShape({-2, 1.4f}, {2, 2}));
    const Body ball = scene.addBody(BodyType::kinematic, {1.6f, 0.1f});
    scene.add(ball, {Form::circle, {{0, 0}}, 1.2f});
    scene.spawn({0, 0});
    const b2Vec2 stride{-0.25f, -0.01f * static_cast<float>(i)};
    scene.setVelocity(ball, (1 / dt) * stride);
    for (int step = 0; step < 4; ++step) scene.move({0, 0});
    ASSERT_EQ(scene.result.condition, Condition::crushed);
    scene.destroy(lid);
    scene.move({0, 0});
    EXPECT_GT(scene.depthIn(BodyType::kinematic), -lengthOf(stride)) << i;
  }
}

TEST_P(Found, ATurningChainsCornerPushesItAllTheWayOut) {
  config.halfExtents = {0.415f, 0.161f};
  config.skinWidth = 0.005f;
  const Body blade = addBody(BodyType::kinematic, {-0.375f, 0.851f}, 0.1f);
  add(blade, {Form::loop, {{-0.966f, 0.466f}, {0.83f, -0.665f}, {0.966f, -0.466f}, {-0.876f, 0.599f}}});
  spawn({0, 0});
  setVelocity(blade, {-0.951f / dt, -0.364f / dt}, -0.1f / dt);
  move({0, 0});
  EXPECT_LT(depthIn(BodyType::kinematic), flush);
}

TEST_P(Found, SlidingOffOneFaceOfAPusherDoesNotLetTheNextOneIn) {
  block({-1, -9}, {-0.4f, 9});
  const Body ram = addBody(BodyType::kinematic);
  add(ram, {Form::loop, {{0.4f, -0.1f}, {0.9f, 0.2f}, {0.9f, 1.1f}, {0.4f, 0.5f}}});
  spawn({0, 0});
  setVelocity(ram, {-0.35f / dt, -0.5f / dt});
  move({0, 0});
  EXPECT_EQ(result.condition, Condition::crushed);
}

TEST_P(Found, AFastSolidThatStrikesSquarelyDoesNotSlipRoundIt) {
  config.halfExtents = {0.46f, 0.187f};
  block({-0.6f, 0}, {-0.47f, 0.3f});
  const Body rock = addBody(BodyType::kinematic, {0, 0.187f});
  add(rock, {Form::polygon, {{-0.166f, -0.275f}, {-0.213f, -0.703f}, {0.243f, -0.774f}, {0.214f, -0.237f}}});
  spawn({0, 0});
  setVelocity(rock, {0.583f / dt, 0.946f / dt});
  move({0, 0});
  EXPECT_GT(y(), 0.946f - 0.1f);
}

TEST_P(Found, ItDoesNotRideAFallingCrateThroughTheFloor) {
  add({Form::edge, {{-9, 0}, {9, 0}}});
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({-0.3f, 0.1f}, {0.3f, 0.5f}));
  stand({0, 0.53f});
  setVelocity(crate, {0, -0.7f / dt});
  idle(3 * dt, [&] { ASSERT_GT(y(), 0.4f - skin); });
  // After the blow, Box2D may send the crate tumbling away.
  idle(0.5f, [&] { ASSERT_TRUE(y() > -flush && placeOf(crate).y > 0.15f); });
}

TEST_P(Found, ItIsNotFlungByABallThatSpinsUnderIt) {
  ShapeDef round{Form::circle, {{0, 0}}, 0.4f};
  const Body ball = addBody(BodyType::dynamic, {0, 0.4f});
  add(ball, round);
  floor();
  stand({0, 0.9f});
  setVelocity(ball, {0, 0}, 0.7f / dt);
  tick();
  EXPECT_TRUE(isNear(moved(), {0, 0}, skin));
}

TEST_P(Found, ACrateThatHasSunkIntoItsFeetStillHoldsItUp) {
  config.stickToGround = false;
  floor();
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({-2, 0}, {2, 0.5f}));
  stand({0, 0.6f});
  idle(0.2f);
  detail::box2d::setPosition(crate, mirrored(placeOf(crate) + b2Vec2{0, 0.08f}));
  tick(1);
  EXPECT_TRUE(grounded());
}

TEST_P(Found, FollowingAHeadDownItStillMeetsALift) {
  const Body head = addBlockBody(BodyType::kinematic, boxShape({-1, -1}, {0, 0}));
  markAsCharacter(head);
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({0.1f, -2}, {2, -0.62f}));
  stand({0, 0});
  detail::box2d::setPosition(head, mirrored({-0.5f, -1.1f}));
  setVelocity(lift, {0, 0.1f / dt});
  tick();
  EXPECT_NEAR(y(), -0.52f, flush);
}

TEST_P(Found, CreepingAtABevelledCornerInTheAirItGetsOnTop) {
  config.maxClimbAngle = degrees(10);
  add({Form::polygon, {{0.4f, -2}, {3, -2}, {3, 0}, {0.41f, 0}, {0.4f, -0.005f}}});
  spawn({0, -0.008f});
  move({0.001f, -0.001f});
  EXPECT_TRUE(grounded() && std::abs(y()) < noDrift);
}

TEST_P(Found, ANearlySheerFaceThatTurnsCarriesItAsFarAsWhereItTouches) {
  config.maxClimbAngle = degrees(88);
  const Body slab = addBody(BodyType::kinematic, {0.4f, 0});
  add(slab, {Form::polygon, {{-2 / tanOf(86), -2}, {1, -2}, {1, 2}, {2 / tanOf(86), 2}}});
  stand({0, 0.01f});
  setVelocity(slab, {0, 0}, -0.01f / dt);
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0, 0}, skin));
}

TEST_P(Found, AShapeIsNotDraggedThroughABallThatIsLowEnoughToStepOn) {
  config.stepHeight = 0.45f;
  config.maxClimbAngle = degrees(10);
  floor();
  const Body ball = addBody(BodyType::dynamic, {1.5f, 0.2f});
  add(ball, {Form::circle, {{0, 0}}, 0.2f});
  stand({0, 0});
  run(0.5f, 7, [&] { ASSERT_NEAR(placeOf(ball).x, 1.5f, skin); });
  EXPECT_GT(x(), 3);
}

TEST_P(Found, DeepInTheEndOfAChainItLeavesByTheFrontThoughTheBackIsNearer) {
  config.mode = Mode::topDown;
  add({Form::chain, {{2, 2}, {0, 0}}});
  mayOverlap = true;
  spawn({2.3f, 1.6f});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {2.3f, 2}, noDrift));
}

TEST_P(Found, AFloorThatCreepsDoesNotCarryItIntoAnotherCharacter) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {0.2f, 0}));
  markAsCharacter(addBlockBody(BodyType::kinematic, boxShape({0.4f, 0.5f}, {1.2f, 2.1f})));
  stand({0, 0});
  Stage::destroy(solidShapeOf(body));
  setVelocity(platform, {skin / 32 / dt, 0});
  idle(100 * dt);
  EXPECT_NEAR(x(), 0, flush);
}

TEST_P(Found, ACrateThatHasSunkIntoItInTheAirDoesNotStopItsFall) {
  spawn({0, 0});
  move({0, -0.1f});
  addBlockBody(BodyType::dynamic, boxShape({-1, -1}, {1, 0.1f}));
  mayOverlap = true;
  move({0, -0.1f});
  EXPECT_TRUE(!grounded() && isNear(moved(), {0, -0.1f}, noDrift));
}

TEST_P(Found, AOneWayHoldsItWhereTheTipOfAnotherMeetsItsFace) {
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  add(oneWay({Form::polygon, {{0, 0}, {1, 1}, {-1, 1}}}));
  mayOverlap = true;
  spawn({0, 0.05f});
  move({0, -0.1f});
  EXPECT_TRUE(grounded() && std::abs(y()) < noDrift);
}

TEST_P(Found, AShapeIsNotDraggedThroughTheCornerOfALeaningCrate) {
  config.stepHeight = 0.45f;
  config.maxClimbAngle = degrees(30);
  floor();
  // It leads with a corner, above which it leans back to a flat top.
  const Body crate = addBody(BodyType::dynamic, {1.5f, 0});
  add(crate, {Form::polygon, {{0, 0}, {1, 0}, {1, 0.4f}, {0.3f, 0.4f}, {0, 0.15f}}});
  stand({0, 0});
  run(0.5f, 7, [&] { ASSERT_NEAR(placeOf(crate).x, 1.5f, skin); });
  EXPECT_GT(x(), 3);
}

TEST_P(Found, OnABallThatRollsFastItGoesWithTheCentre) {
  floor();
  const Body ball = addBody(BodyType::dynamic, {0, 0.15f});
  ShapeDef cannonball{Form::circle, {{0, 0}}, 0.15f};
  cannonball.density = 500;
  add(ball, cannonball);
  stand({0, 0.4f});
  setVelocity(ball, {0.1f / dt, 0}, -0.1f / 0.15f / dt);
  tick();
  EXPECT_TRUE(grounded() && isNear(moved(), {0.1f, 0}, skin));
}

TEST_P(Found, ATipThatSweepsMostOfItInOneStepPushesItUpASlope) {
  config.halfExtents = {0.3f, 0.3f};
  ground({{-5, -1}, {5, 1}});
  stand({0, 0.1f});
  // The way round the tip is 0.37 m wide, yet only 0.24 m longer than the way through.
  const Body spike = addBody(BodyType::kinematic, feet() + b2Vec2{-0.3f, 0.08f});
  add(spike, {Form::polygon, {{0, 0}, {-0.2f, 2}, {-1, 2}}});
  setVelocity(spike, {0.75f / dt, 0.75f / dt});
  move({0, 0});
  EXPECT_GT(moved().x, 0.5f);
}

TEST_P(Found, ABallThatSpinsOutFromUnderItDoesNotPullItDown) {
  floor();
  block({0.4f, 0.5f}, {1, 2});
  const Body ball = addBody(BodyType::dynamic, {0.35f, 0.15f});
  add(ball, {Form::circle, {{0, 0}}, 0.15f});
  stand({0, 0.4f});
  setVelocity(ball, {0.25f / dt, 0}, -0.6f / dt);
  move({0, 0});
  EXPECT_NEAR(moved().y, 0, skin);
}

TEST_P(Found, ItDoesNotFallIntoACrateThatWasLeavingButStopped) {
  floor();
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.2f, 0}, {0.6f, 0.3f}));
  // It has no room to go with the crate.
  block({0.4f, 0.5f}, {1, 3});
  stand({0, 0.4f});
  setVelocity(crate, {0.3f / dt, 0});
  beforeStep = [&] { setVelocity(crate, {0, 0}); };
  move({0, -0.1f});
  EXPECT_NEAR(moved().y, 0, flush);
  move({0, -0.1f});
  EXPECT_TRUE(grounded() && y() > 0.3f);
}

TEST_P(Found, ItLandsOnACrateThatHasSunkIntoItAndLiesOnTheFloor) {
  floor();
  spawn({0, 0.4f});
  move({0, -0.01f});
  addBlockBody(BodyType::dynamic, boxShape({-1, 0.01f}, {1, 0.45f}));
  move({0, -0.1f});
  EXPECT_TRUE(grounded() && y() > 0.45f);
}

TEST_P(Found, TheTrembleOfACrateOverheadDoesNotHideAWall) {
  floor();
  block({0.4f, 0}, {1, 1});
  stand({0, 0});
  // It is inside the gap that the box keeps from a crate, and slopes down by a tenth of a millimetre a metre.
  const Body crate = addBody(BodyType::dynamic, {0, 1.61f}, -1e-4f);
  add(crate, boxShape({-1, 0}, {1, 1}));
  move({0.1f, -0.01f});
  EXPECT_TRUE(wallAhead() && !result.collisions.above);
}

TEST_P(Found, ACrateThatTremblesAtTheSlopeLimitStaysGround) {
  const Body crate = addBody(BodyType::dynamic, {0, 0}, degrees(30));
  add(crate, boxShape({-3, -1}, {3, 0}));
  beforeStep = [&] { detail::box2d::setLinearVelocity(crate, mirrored({0, gravity * dt})); };
  config.maxClimbAngle = degrees(30);
  stand({0, 0.3f});
  // It is now too steep by half as much again as the milliradian that any slope is allowed.
  config = controller.config();
  config.maxClimbAngle -= 1.5e-3f;
  ASSERT_EQ(controller.setConfig(config), Status::ok);
  idle(5 * dt, [&] { ASSERT_TRUE(grounded()); });
  // A skin across the box's height is 0.54 degrees.
  config.maxClimbAngle = degrees(29.6f);
  ASSERT_EQ(controller.setConfig(config), Status::ok);
  idle(5 * dt, [&] { ASSERT_TRUE(grounded()); });
  config.maxClimbAngle = degrees(29.2f);
  ASSERT_EQ(controller.setConfig(config), Status::ok);
  idle(dt);
  EXPECT_FALSE(grounded());
}

TEST_P(Found, AnOverhangDoesNotTurnARideDownIntoTheCart) {
  floor();
  add({Form::polygon, {{2, 1}, {5, 1}, {5, 5}, {1, 5}}});
  const Body cart = addBlockBody(BodyType::dynamic, boxShape({-4, 0}, {1, 0.5f}));
  stand({0, 0.6f});
  idle(0.5f);
  const float height = y();
  beforeStep = [&] { setVelocity(cart, {4, 0}); };
  idle(0.7f, [&] { ASSERT_NEAR(y(), height, skin / 2); });
  // The head stops where the overhang is at its height.
  EXPECT_NEAR(x() + 0.4f, 2 - (height + 1.6f - 1) / 4, skin);
}

TEST_P(Found, ACorrectionRoundTheCornerOfACrateDoesNotKickIt) {
  config.cornerCorrection = 0.15f;
  floor();
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0, 0}, {1, 1}));
  for (const float rise : {0.01f, -0.01f}) {
    stand({-2, 0});
    idle(0.5f);
    const b2Vec2 place = placeOf(crate);
    spawn({-0.43f, 0.9f});
    for (int i = 0; i < 3; ++i) move({0.2f, rise});
    EXPECT_TRUE(x() > -0.1f && y() > 1) << rise;
    EXPECT_TRUE(isNear(placeOf(crate), place, skin)) << rise;
  }
}

TEST_P(Found, ADashOverABallDoesNotCutThroughIt) {
  config.maxClimbAngle = degrees(60);
  floor();
  block({0.25f, 0}, {3, 0.3f});
  block({-3, 0}, {-0.25f, 0.41f});
  const Body ball = addBody(BodyType::dynamic, {0, 0.23f});
  add(ball, {Form::circle, {{0, 0}}, 0.22f});
  stand({-0.65f, 0.45f});
  idle(0.3f);
  const b2Vec2 centre = placeOf(ball);
  for (int i = 0; i < 2; ++i) {
    move({0.6f, -0.01f});
    ASSERT_TRUE(isNear(placeOf(ball), centre, flush)) << i;
  }
  EXPECT_GE(x(), 0);
}

TEST_P(Found, ABoxThatSlidesUnderABulgeIsNotCorrectedBackOutOfIt) {
  config.cornerCorrection = 0.12f;
  add({Form::circle, {{0.5f, 1.75f}}, 0.18f});
  spawn({0, 0});
  for (int i = 0; i < 10; ++i) {
    move({0.03f, 0.005f});
    ASSERT_GT(moved().x, 0) << i;
  }
}

TEST_P(Found, AClimbThatEndsAtAWallAndARoofAtOnceReportsBoth) {
  ground({{-4, -2}, {4, 2}});
  for (const float nearer : {-1e-4f, 1e-4f}) {
    const Body roof = addBlockBody(BodyType::fixed, boxShape({-4, 2.1f + nearer}, {0.9f, 3}));
    const Body wall = addBlockBody(BodyType::fixed, boxShape({1, 0}, {2, 3}));
    stand({-1, 0});
    run(0.5f, runSpeed);
    EXPECT_TRUE(result.collisions.above && wallAhead()) << nearer;
    destroy(roof);
    destroy(wall);
  }
}

TEST_P(Found, OnGroundThatIsAllButLevelAHairOfHeadroomChangesNoFlag) {
  ground({{-3, -0.004f}, {5, 0.004f}});
  block({1, 0}, {2, 3});
  for (const float headroom : {0.0f, 2e-5f}) {
    const Body roof = addBlockBody(BodyType::fixed, boxShape({-4, 1.6f + headroom}, {0.9f, 3}));
    stand({0.6f, 0});
    run(0.1f, runSpeed, [&] { ASSERT_TRUE(!result.collisions.above && wallAhead()) << headroom; });
    destroy(roof);
  }
}

TEST_P(Found, ABoxThatMeetsASteepFaceAsItsOneWayFloorEndsStaysThere) {
  config.oneWayMask = oneWayBit;
  config.maxClimbAngle = degrees(30);
  add(oneWay(boxShape({-9, -0.2f}, {0, 0})));
  for (const float play : {0.0005f, 0.004f, 0.012f}) {
    // It rises by 3 in 4, and crosses the floor's level just over the box's width from its end.
    const Body face = addBody(BodyType::fixed, {0.8f + play, 0});
    add(face, {Form::edge, {{-2, -1.5f}, {4, 3}}});
    stand({0, 0});
    run(0.6f, 1);
    const b2Vec2 rest = feet();
    EXPECT_TRUE(isNear(rest, {0.4f, -0.75f * play}, flush)) << play;
    run(0.3f, 1, [&] { ASSERT_TRUE(grounded() && wallAhead() && isNear(feet(), rest, noDrift)) << play; });
    run(0.3f, -1);
    EXPECT_TRUE(grounded() && x() < 0.2f && std::abs(y()) < flush) << play;
    destroy(face);
  }
}

TEST_P(Found, ABoxOnAJointBetweenOneWaysIsNotSetBackByASteepFace) {
  config.oneWayMask = oneWayBit;
  config.maxClimbAngle = degrees(30);
  config.skinWidth = 0.04f;
  // It stands on a spike, which counts as a joint once the box is more than a skin into the one-way beside
  // it.
  add(oneWay({Form::polygon, {{-0.2f, -1}, {0.8f, -1}, {0.3f, 0}}}));
  add(oneWay({Form::polygon, {{0.325f, 0.033f}, {2, 0.033f}, {1.525f, 0.933f}}}));
  add({Form::edge, {{-1.6f, -1.5f}, {4.4f, 3}}});
  stand({-0.06f, 0});
  run(0.5f, 1);
  run(0.3f, 1, [&] { ASSERT_TRUE(grounded() && wallAhead() && isNear(feet(), {0, 0}, flush)); });
}

TEST_P(Found, ABoxThatIsStoppedUnderABulgeIsNotCorrectedBackOutOfIt) {
  config.cornerCorrection = 0.12f;
  add({Form::circle, {{0.5f, 1.75f}}, 0.18f});
  block({0.4f, -1}, {2, 0.5f});
  spawn({0, -0.003f});
  for (int i = 0; i < 10; ++i) {
    move({0.03f, 0.005f});
    ASSERT_NEAR(x(), 0, flush) << i;
  }
}

TEST_P(Found, ARideIsStoppedByAWallThatMovesOtherwise) {
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.45f, 0.1f}, {0.5f, 3}));
  stand({0, 0});
  setVelocity(deck, {0.3f / dt, 0});
  setVelocity(wall, {0, 0.01f / dt});
  // The wall has stopped the ride, so none of the step back is spent on being pushed.
  move({-0.1f, -0.01f});
  EXPECT_NEAR(x(), 0.05f - 0.1f, flush);
}

TEST_P(Found, OneThatMisjudgedItsPlaceByAHairHasStillMoved) {
  spawn({0, 0});
  const Body other = addBlockBody(BodyType::kinematic, boxShape({-0.4f, 1.65f}, {0.4f, 3.25f}));
  ASSERT_EQ(applyDisplacement(other, mirrored({0, -0.05f - skin / 8}), dt), Status::ok);
  move({0, 0.1f});
  EXPECT_LE(y(), noDrift);
}

TEST_P(Found, ADiveOffACrateLeavesItsCornerAlone) {
  floor();
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({-2, 0}, {0, 1}));
  for (const float skinWidth : {skin, 0.04f}) {
    config.skinWidth = skinWidth;
    stand({0.25f, 1.1f});
    idle(0.3f);
    const b2Vec2 rest = placeOf(crate);
    move({0.3f, -0.5f});
    EXPECT_TRUE(isNear(moved(), {0.3f, -0.5f}, flush));
    idle(0.2f, [&] { ASSERT_TRUE(isNear(placeOf(crate), rest, flush)); });
  }
}

TEST_P(Found, AWedgeWhoseSidesMoveApartHasNoVelocity) {
  for (const float side : {-1.0f, 1.0f}) {
    const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, -99}, {1, 99}));
    const Body bank = addBody(BodyType::kinematic);
    add(bank, {Form::polygon, {{-0.4f - 9, 18}, {-0.4f - 9, -18}, {-0.4f + 9, -18}}});
    stand({0, 0.1f});
    setVelocity(side > 0 ? wall : bank, side > 0 ? b2Vec2{0, 2} : b2Vec2{-1, 2});
    idle(0.1f, [&] { ASSERT_TRUE(grounded() && isNear(result.ground.velocity, {0, 0}, 0)); });
    destroy(wall);
    destroy(bank);
  }
}

TEST_P(Found, AFaceThatStrikesSquarelyPushesThoughItsUndersideEndsOnTheBox) {
  // With nothing still nearby, the ram would count as a level that moves.
  block({0.45f, -0.5f}, {0.6f, 0.1f});
  const Body ram = addBody(BodyType::kinematic);
  add(ram, {Form::polygon, {{0.45f, 0.6f}, {3, 0.3f}, {3, 3}, {0.45f, 3}}});
  spawn({0, 0});
  setVelocity(ram, {-1.25f / dt, 1.05f / dt});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {-1.2f, 0}, flush));
}

TEST_P(Found, AMoverThatIsMerelyNearDoesNotLiftARisingBoxOntoASunkInCrate) {
  floor();
  spawn({0, 0.4f});
  move({0, 0.001f});
  addBlockBody(BodyType::dynamic, boxShape({-1, 0.01f}, {1, 0.45f}));
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({0.43f, 1}, {1, 2})), {0, 0.1f});
  move({0, 0.001f});
  EXPECT_TRUE(!grounded() && isNear(moved(), {0, 0.001f}, noDrift));
}

TEST_P(Found, ABatchedWalkLeavesTheGroundInTheMoveThatPassesTheBrink) {
  config.rayCasting = RayCasting::batched;
  block({-9, -1}, {0, 0});
  stand({0.25f, 0});
  move({0.1f, -0.01f});
  EXPECT_TRUE(grounded());
  move({0.1f, -0.01f});
  EXPECT_TRUE(!grounded() && isNear(feet(), {0.45f, -0.01f}, noDrift));
}

}  // namespace
}  // namespace foothold::test
