#include "property/crate_watch.hpp"

#include <fmt/format.h>

namespace foothold::test {

namespace box2d = detail::box2d;
namespace overlap = detail::overlap;

namespace {

// Box2D acts on shapes that are 2 cm apart.
constexpr double touchingGap = 0.03;

// Box2D's own ways to add speed: it pushes an overlap apart at up to 3 m/s, and a body that is struck off
// centre or squeezed along a slope leaves faster than what struck it.
constexpr double solverSpeed = 3;
constexpr double leverage = 1.5;

// As it went, or as it set out to go.
double speedOf(const Character& character, float dt) {
  const MotorResult& result = character.result();
  return std::max({lengthOf(detail::widen(result.move.displacement)) / dt,
                   lengthOf(detail::widen(result.intendedVelocity)),
                   result.events.jumped != Jump::none ? lengthOf(detail::widen(result.wanted)) / dt : 0});
}

}  // namespace

double CrateWatch::speedOf(const Crate& crate) {
  const box2d::Velocity velocity = box2d::velocityOf(crate.body);
  return lengthOf(velocity.linear) +
         std::abs(velocity.angular) * (lengthOf(detail::widen(crate.shape.points[0])) + crate.shape.radius);
}

double CrateWatch::fastest() const {
  double fastest = 0;
  for (const Crate& crate : crates_) fastest = std::max(fastest, crate.speed);
  return fastest;
}

void CrateWatch::forget(const Character& character) {
  actors_.erase(std::find_if(actors_.begin(), actors_.end(),
                             [&](const Actor& actor) { return actor.character == &character; }));
}

Body CrateWatch::forgetLast() {
  const Body body = crates_.back().body;
  crates_.pop_back();
  return body;
}

void CrateWatch::beforeStep() {
  for (Actor& actor : actors_) {
    // The motor's velocity has any launch since the last step.
    actor.speed = std::max(test::speedOf(*actor.character, plan_.dt),
                           lengthOf(detail::widen(actor.character->motor().velocity())));
  }
  for (Crate& crate : crates_) {
    crate.outline = overlap::partsOf(crate.shape, crate.body).front();
    crate.speed = speedOf(crate);
  }
}

bool CrateWatch::mayHaveMet(const Crate& crate, const overlap::Convex& other, double speed) const {
  const double reach = touchingGap + (crate.speed + speed) * plan_.dt;
  return overlap::boundsOf(other)
             .grown(reach + other.radius + crate.outline.radius)
             .overlaps(overlap::boundsOf(crate.outline)) &&
         overlap::depth(crate.outline, other) > -reach;
}

std::vector<const CrateWatch::Crate*> CrateWatch::clusterOf(const Crate& crate) const {
  std::vector<const Crate*> cluster{&crate};
  for (std::size_t i = 0; i < cluster.size(); ++i) {
    for (const Crate& other : crates_) {
      if (std::find(cluster.begin(), cluster.end(), &other) == cluster.end() &&
          mayHaveMet(*cluster[i], other.outline, other.speed))
        cluster.push_back(&other);
    }
  }
  return cluster;
}

bool CrateWatch::mayHaveMetMover(const Crate& crate) const {
  for (const Crate* each : clusterOf(crate)) {
    for (std::size_t i = 0; i < plan_.movers.size(); ++i) {
      for (const overlap::Convex& part : world_.partsOf(i)) {
        if (mayHaveMet(*each, part, world_.travelOf(i) / plan_.dt)) return true;
      }
    }
  }
  return false;
}

std::string CrateWatch::afterStep() {
  const double fall = lengthOf(box2d::gravityOf(world_.stage.world())) * plan_.dt;
  for (std::size_t i = 0; i < crates_.size(); ++i) {
    Crate& crate = crates_[i];
    const double speed = lengthOf(box2d::velocityOf(crate.body).linear);
    const bool isInLevel = overlap::depth(overlap::partsOf(crate.shape, crate.body).front(), world_.solids,
                                          0) > plan_.config.skinWidth;
    if (!isInLevel && !isOut(i)) crate.hasMetCharacter = crate.hasMetMover = false;
    const bool hasSpedUp = speed > leverage * crate.speed + fall + solverSpeed;
    if (!hasSpedUp && !isInLevel && !isOut(i)) continue;

    bool meetsCharacter = false;
    double cause = 0;
    for (const Crate* each : clusterOf(crate)) {
      cause = std::max(cause, each->speed);
      for (const auto& [character, speedBefore] : actors_) {
        const auto box = overlap::characterBox(character->controller().config(),
                                               detail::narrow(box2d::positionOf(character->body())));
        // One that is stopped by a body brings the speed that it had.
        const double own = std::max(speedBefore, test::speedOf(*character, plan_.dt));
        const bool acts = own > 0 || box2d::exists(character->result().move.load.shape);
        if (!acts || !mayHaveMet(*each, box, own)) continue;
        meetsCharacter = true;
        cause = std::max(cause, own);
      }
    }
    const bool meetsMover = mayHaveMetMover(crate);
    if (!isOut(i) || world_.isInArena(detail::narrow(overlap::boundsOf(crate.outline).centre()))) {
      crate.hasMetCharacter |= meetsCharacter;
      crate.hasMetMover |= meetsMover;
    }
    if (meetsCharacter && !meetsMover && speed > leverage * cause + fall + solverSpeed)
      return fmt::format("body {} was thrown at {:.1f} m/s, where nothing near it went over {:.1f}", i, speed,
                         cause);
  }
  return "";
}

bool CrateWatch::isOut(std::size_t crate) const {
  return !world_.isInArena(detail::narrow(box2d::positionOf(crates_[crate].body)));
}

std::optional<std::size_t> CrateWatch::firstForcedOut() const {
  for (std::size_t i = 0; i < crates_.size(); ++i) {
    if (crates_[i].hasMetCharacter && !crates_[i].hasMetMover && isOut(i)) return i;
  }
  return std::nullopt;
}

}  // namespace foothold::test
