#include "characters/actor.hpp"

#include "characters/workspace.hpp"
#include "collision/filter.hpp"
#include "controller/recognise.hpp"
#include "controller/shape.hpp"
#include "motor/config.hpp"

namespace foothold::detail {

bool Actor::IsMemberShape::operator()(Shape shape, Body body) const {
  return box2d::typeOf(body) == box2d::BodyType::kinematic &&
         isMemberShape(store->memberOf(body, world), shape);
}

const QueryCluster& Actor::cluster() const { return step_->work.clusters[memberStep->cluster]; }
const Undo& Actor::before() const { return step_->work.undos[index]; }

void Actor::enter(const StepContext& step, Index memberIndex) {
  step_ = &step;
  index = memberIndex;
  character = &step.store.characterAt(index);
  memberStep = &step.work.memberSteps[index];
  Undo& undo = step.work.undos[index];
  if (memberStep->hasRun) {
    character->controller() = undo.controller;
    MotorAccess::restore(character->motor(), undo.motor);
  } else {
    const MotorResult& last = character->result();
    undo.controller = character->controller();
    undo.motor = MotorAccess::backUp(character->motor());
    undo.last = {
        last.move.ground.velocity,  last.move.ground.normal, last.move.condition, last.state, last.facing,
        last.move.collisions.below, last.animation};
  }
  memberStep->hasRun = true;

  body = member().attachment.body;
  shape = member().attachment.shape;
  moved = carried = askedVelocity = levelTravel = drift = followed = pushedSinceFollow = {0, 0};
  levelVelocity = MemoryAccess::of(character->controller()).groundVelocity;
  carrier = nullptr;
  readBoxFromConfig();
  isMemberShape_ = {&step.store, member().attachment.world};
  const Span<const GatheredPart> parts = cluster().parts.in(step.work.jobs[cluster().job].parts);
  surroundings = {cluster().area, parts, isMemberShape_, {}, {pose.position, pose.position}};
  own_ = OwnBody::of(body, member().isSolid ? shape : Shape{}, memberStep->filter);
  kicks.clear();
  move.reset();
  arbiter_.reset();
  partingSpeed = 0;
  status_ = checkInput();
}

void Actor::readBoxFromConfig() {
  pose = ControllerCall::frameOf(character->controller(), memberStep->position);
  half = widen(config().halfExtents);
}

Status Actor::checkInput() const {
  if (!ControllerCall::isValid(character->controller()) || !MotorAccess::isValid(character->motor()))
    return Status::invalidConfig;
  const bool isInRange = isFiniteAndNotNegative(character->timeScale) &&
                         isFiniteAndNotNegative(character->strength.value_or(0)) &&
                         isFiniteAndNotNegative(character->weight.value_or(0)) &&
                         isFinite(character->timeScale * step_->dt);
  return isInRange && (character->drive != Drive::buttons || isValid(character->input))
             ? Status::ok
             : Status::invalidArgument;
}

std::optional<Neighbour> Actor::classifyNeighbour(Actor& other) {
  if (!other.member().isSolid || !mayMeet(own_, body, other.shape)) return std::nullopt;
  const SurfaceKind usual = usualKindOf(*other.memberStep, other.config(), *memberStep, config());
  const Surface surface = classified(other.shape, {usual}, character->options);
  if (!isValid(surface)) status_ = Status::invalidSurface;
  if (surface.kind == SurfaceKind::ignored || !isValid(surface)) return std::nullopt;
  const auto handedness = static_cast<float>(handednessOf(config(), toWorld(upward)));
  const b2Vec2 facing = surface.facing ? narrow(unit(toOwn(widen(*surface.facing)))) : b2Vec2{0, 1};
  return Neighbour{&other, roleOf(surface.kind), false, surface.speed * handedness, facing};
}

MoveRequest Actor::requestWithoutMotor() {
  const float dt = step_->dt;
  const Controller2D& controller = character->controller();
  if (character->drive != Drive::buttons)
    return plainRequest(MemoryAccess::of(controller), {0, 0}, dt, character->options);
  const Vec velocity = hasMotor() ? inheritedVelocity(MotorAccess::memoryOf(character->motor()))
                                  : topDownVelocity(character->motor(), controller, character->input,
                                                    dt * character->timeScale) *
                                        character->timeScale;
  return {narrow(velocity * dt), character->options.dropThrough};
}

bool Actor::isPaused() const { return step_->dt == 0 && hasMotor() && isZero(member().requested); }

// Repeats the last result without its motion, its events or its handles, whose bodies may be gone by now.
void Actor::reportPause() const {
  MotorResult& result = Store::resultOf(*character);
  const CollisionInfo collisions = result.move.collisions;
  const LastResult& last = before().last;
  reportNoMove(*character, Status::ok, last);
  result.move.collisions = collisions;
  result.move.condition = last.condition;
  result.move.ground.velocity = last.groundVelocity;
  result.move.ground.normal = last.groundNormal;
}

void Actor::propose(ObstacleSpace room) {
  if (status_ != Status::ok) return refuse(status_);
  if (isPaused()) return reportPause();
  const float dt = step_->dt;
  const float ownDt = dt * character->timeScale;
  Controller2D& controller = character->controller();
  const Site site{body,  memberStep->position,
                  own_,  ControllerCall::lastPosesOf(controller, memberStep->position, dt),
                  false, &surroundings};
  recogniseAfterLoad(controller, site, character->options);
  if (hasMotor() && ownDt > 0) {
    setClock(MotorAccess::memoryOf(character->motor()), character->timeScale);
    request_ =
        arbiter_.emplace(character->motor(), controller, site, character->input, ownDt, character->options)
            .propose();
  } else {
    request_ = requestWithoutMotor();
  }
  request_.wanted += narrow(member().requested * character->timeScale);
  if (const Status status = checkDisplacement(config(), request_.wanted); status != Status::ok)
    return refuse(status);
  context.emplaceResultOf([&] {
    return ControllerCall::contextFor(controller, site, largest(widen(request_.wanted)), dt,
                                      character->options);
  });
  if (const Status status = checkRange(*context); status != Status::ok) return refuse(status);

  readBoxFromConfig();
  askedVelocity = widen(before().last.groundVelocity) + (dt > 0 ? widen(request_.wanted) / dt : Vec{0, 0});
  const Bounds reach =
      ControllerCall::boundsOf(controller, site.position).grown(lengthOf(widen(request_.wanted)));
  if (cluster().hasLooseBodies || !cluster().area.contains(reach)) kickDebris();
  MotorResult& result = *new (&Store::resultOf(*character)) MotorResult;
  move.emplace(*context, request_, MemoryAccess::of(controller), result.move, room);
}

void Actor::kickDebris() {
  if (character->strength == 0.0f || step_->dt == 0) return;
  const LastResult& last = before().last;
  const Body ground = MemoryAccess::of(before().controller).contacts.ground;
  // The move ignores kicked bodies, so kick none if a push or a neighbour may take the box off its path.
  if (last.condition != Condition::free || !isZero(member().pushVelocity) || surroundings.isNeighbour(ground))
    return;
  kicks = findKicks(*context, {context->directionToLocal(request_.wanted),
                               context->directionToLocal(last.groundVelocity) * step_->dt,
                               context->directionToLocal(last.groundNormal), ground,
                               MemoryAccess::bearingOf(character->controller()).wasPressing});
  surroundings.kicks = {kicks.begin(), kicks.size()};
}

Vec Actor::approachVelocity() const {
  if (isZero(member().pushVelocity)) return askedVelocity;
  const Vec asked = toOwn(askedVelocity);
  const Vec pushed = toOwn(member().pushVelocity);
  return toWorld(pushed + Vec{remainderAfterPush(asked.x, pushed.x), remainderAfterPush(asked.y, pushed.y)});
}

void Actor::refuse(Status status) {
  character->controller() = before().controller;
  MotorAccess::restore(character->motor(), before().motor);
  reportNoMove(*character, status, before().last);
  move.reset();
}

void Actor::syncBox() {
  moved = toWorld(move->at());
  pose.position = context->frame.position + moved;
}

const Actor* Actor::neighbourWith(Shape reported) const {
  for (const Neighbour& neighbour : neighbours()) {
    if (same(neighbour.box->shape, reported)) return &of(neighbour);
  }
  return nullptr;
}

// A neighbour may have made its own move only after the box met it.
void Actor::updateNeighbourVelocities(MoveResult& result) const {
  if (step_->dt == 0) return;
  for (Contact& contact : Span<Contact>{&result.contacts[0], result.contacts.size()}) {
    const Actor* const neighbour = contact.side == Side::below ? nullptr : neighbourWith(contact.shape);
    if (neighbour != nullptr) contact.velocity = narrow(neighbour->moved / step_->dt);
  }
}

void Actor::finish() {
  memberStep->displacement = {0, 0};
  memberStep->pushVelocity = isPaused() ? member().pushVelocity : Vec{0, 0};
  memberStep->pushesBodies = memberStep->needsShape = memberStep->isNearCrates = false;
  memberStep->hasMoved = false;
  memberStep->isPaused = isPaused();
  memberStep->isByMotorAlone = hasMotor() && isZero(member().requested);
  if (!move) return;
  move->finish();
  MotorResult& result = Store::resultOf(*character);
  if (result.move.status != Status::ok) return refuse(result.move.status);
  updateNeighbourVelocities(result.move);
  concludeMove(character->controller(), *move, memberStep->position, result.move);
  syncBox();
  MemoryAccess::of(character->controller()).partingSpeed = partingSpeed;
  result.wanted = request_.wanted;
  if (arbiter_) {
    arbiter_->conclude(result);
  } else {
    describeMoveWithoutMotor(result);
  }
  memberStep->hasMoved = true;
  memberStep->displacement = result.move.displacement;
  // A platformer's box is pushed up only by its ground, and the ground's velocity is counted already.
  const Vec pushed{move->pushed().x, context->isPlatformer() ? 0 : move->pushed().y};
  if (!isZero(pushed) && step_->dt > 0) memberStep->pushVelocity = toWorld(pushed) / step_->dt;
  memberStep->needsShape = needsRefit(shape, character->controller());
  memberStep->isNearCrates =
      member().isSolid && (move->nearby().hasCrates() || !kicks.empty() || sliceCount(move->at(), half) > 1);
  memberStep->pushesBodies = !same(result.move.load.shape, Shape{}) ||
                             MemoryAccess::bearingOf(character->controller()).wasPressing || !kicks.empty();
}

void Actor::describeMoveWithoutMotor(MotorResult& result) const {
  const LastResult& last = before().last;
  result.intendedVelocity = narrow(askedVelocity);
  result.facing = last.facing;
  result.state = last.state;
  result.animation = last.animation;
  if (step_->dt * character->timeScale == 0) return;

  result.animation = "";
  const Vec wanted = withoutNoise(toOwn(widen(result.wanted)));
  if (wanted.x != 0) result.facing = goSameWay(wanted.x, context->handedness) ? Side::right : Side::left;
  const bool isOnGround = result.move.collisions.below;
  if (!context->isPlatformer()) {
    result.state = isZero(wanted) ? MotorState::idle : MotorState::running;
  } else if (isOnGround) {
    result.state = wanted.x == 0 ? MotorState::idle : MotorState::running;
    const Memory& earlier = MemoryAccess::of(before().controller);
    result.events.landed = earlier.hasMoved && !last.wasOnGround && earlier.contacts.footing == Footing::none;
    const double closing = toOwn(widen(result.move.ground.velocity) - askedVelocity).y;
    if (result.events.landed) result.events.landingSpeed = static_cast<float>(std::max(0.0, closing));
  } else {
    result.state = wanted.y > 0 ? MotorState::rising : MotorState::falling;
  }
}

std::optional<NeighbourHit> Actor::sweepAgainst(const Neighbour& neighbour, Vec from, Vec to) const {
  if (neighbour.isHidden || neighbour.role != Role::solid) return std::nullopt;
  const Tolerances& tolerances = context->tolerances;
  const Path path = pathBetween(from, to);
  if (!mayStop(neighbour.reachFor(*context), path, path.bounds(), tolerances.slop)) return std::nullopt;
  Obstacle obstacle;
  neighbour.build(*context, obstacle);
  const auto impact = impactOn(obstacle, path, half, tolerances);
  if (!impact) return std::nullopt;
  const double depth = -obstacle.planeFacing(impact->normal, half).gapAt(to);
  if (depth <= tolerances.rounding) return std::nullopt;
  return NeighbourHit{toWorld(impact->normal), depth, path.length > 0 ? impact->distance / path.length : 0};
}

bool Actor::isClearAt(Vec place) const {
  CharacterBox there = *this;  // NOLINT(cppcoreguidelines-slicing): only the box is wanted
  there.pose.position = context->frame(place);
  return std::none_of(neighbours().begin(), neighbours().end(), [&](const Neighbour& neighbour) {
    return !neighbour.isHidden && neighbour.role == Role::solid &&
           depthBetween(there, *neighbour.box) > context->tolerances.slop;
  });
}

void reportNoMove(Character& character, Status status, const LastResult& last) {
  MotorResult& result = Store::resultOf(character) = {};
  result.move.status = status;
  result.state = last.state;
  result.animation = last.animation;
  result.facing = last.facing;
}

}  // namespace foothold::detail
