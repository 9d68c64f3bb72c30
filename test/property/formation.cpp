#include "property/formation.hpp"

#include <foothold/format.hpp>

#include "property/invariants.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;
namespace overlap = detail::overlap;

constexpr std::uint64_t deckCategory = 1;
constexpr std::uint64_t wallCategory = 2;
constexpr std::uint64_t solidCategory = 4;
constexpr std::uint64_t ghostCategory = 8;
constexpr int ticksPerFormation = 240;
constexpr int ticksPerLeg = 40;

bool meetsWall(const Config& config) { return (config.collisionMask & wallCategory) != 0; }

bool block(const Config& a, const Config& b) {
  return (a.group == 0 || a.group != b.group) &&
         ((a.passThroughMask & b.category) | (b.passThroughMask & a.category)) == 0;
}

}  // namespace

Formation::Formation(std::uint64_t seed, AddingOrder order)
    : random_(seed),
      up_(seed % 3 == 0 ? -1 : 1),
      deckShape_(box2d::boxShape({-400, -1}, {400, 1})),
      wallShape_(box2d::boxShape({-1, -200}, {1, 200})) {
  dt = 1 / random_.oneOf({30.0f, 60.0f, 60.0f, 240.0f});
  hasMixedSizes_ = random_.chance(0.6f);
  isAtRest_ = random_.chance(0.4f);
  deckShape_.filter.category = deckCategory;
  wallShape_.filter.category = wallCategory;
  deck_ = stage_.addBody(box2d::BodyType::kinematic, {0, -up_});
  wall_ = stage_.addBody(box2d::BodyType::kinematic, {-1, 0});
  stage_.addShape(deck_, deckShape_);
  stage_.addShape(wall_, wallShape_);
  planMembers();
  ids.resize(members_.size());
  for (std::size_t added = 0; added < members_.size(); ++added) {
    const std::size_t index = order == AddingOrder::reversed ? members_.size() - 1 - added : added;
    ids[index] = characters.add(stage_.addBody(box2d::BodyType::kinematic, members_[index].place),
                                members_[index].def);
  }
}

CharacterDef Formation::randomDef() {
  CharacterDef def;
  Config& config = def.config;
  config.up = {0, up_};
  if (hasMixedSizes_) config.halfExtents = {random_.between(0.2f, 0.7f), random_.between(0.25f, 0.9f)};
  config.mass = random_.oneOf({0.0f, 5.0f, 70.0f, 900.0f});
  config.carriesRiders = random_.chance(0.3f);
  config.rayCasting = random_.oneOf({RayCasting::world, RayCasting::batched});
  config.category = solidCategory;
  if (random_.chance(0.1f)) config.collisionMask = ~wallCategory;
  if (random_.chance(0.1f)) config.group = -1;
  if (random_.chance(0.1f)) config.category = config.passThroughMask = ghostCategory;
  return def;
}

// Columns side by side. One of them is a stack, and those of one each are a row.
void Formation::planMembers() {
  const auto [columns, tallest] =
      random_.oneOf<std::array<int, 2>>({{40, 1}, {6, 1}, {1, 8}, {3, 3}, {6, 4}});
  float left = random_.oneOf({0.0f, 0.3f});
  for (int column = 0; column < columns; ++column) {
    const std::size_t first = members_.size();
    float top = 0;
    float widest = 0;
    for (int row = random_.wholeBetween((tallest + 1) / 2, tallest); row > 0; --row) {
      const CharacterDef def = randomDef();
      members_.push_back(
          {def, {0, up_ * (top + def.config.halfExtents.y)}, isAtRest_ || random_.chance(0.5f)});
      top += 2 * def.config.halfExtents.y;
      widest = std::max(widest, def.config.halfExtents.x);
    }
    for (std::size_t i = first; i < members_.size(); ++i) members_[i].place.x = left + widest;
    left += 2 * widest + random_.oneOf({0.0f, 0.0f, 0.05f});
  }
}

void Formation::prepare() {
  if (tick_++ % ticksPerLeg == 0) {
    const b2Vec2 deck{random_.oneOf({0.0f, 0.0f, 3.0f, -4.0f}), random_.oneOf({0.0f, 0.0f, 2.0f, -3.0f})};
    box2d::setLinearVelocity(deck_, deck);
    box2d::setLinearVelocity(wall_, deck + b2Vec2{random_.oneOf({0.0f, 0.02f, 1.0f, 5.0f, -1.0f}), 0});
  }
  for (std::size_t i = 0; i < members_.size(); ++i) {
    Member& member = members_[i];
    if (member.isIdle || --member.ticksLeft >= 0) continue;
    characters.get(ids[i])->input = {random_.oneOf({-1.0f, -0.3f, 0.0f, 1.0f}), random_.chance(0.4f),
                                     random_.chance(0.1f), random_.chance(0.1f)};
    member.ticksLeft = random_.wholeBetween(2, 60);
    member.flicker.restart();
  }
}

void Formation::finish() { stage_.step(dt); }

overlap::Convex Formation::boxOf(std::size_t index) const {
  const Character& character = *characters.get(ids[index]);
  return overlap::characterBox(character.controller().config(),
                               detail::narrow(box2d::positionOf(character.body())));
}

const char* Formation::firstBrokenBy(std::size_t index) {
  Member& member = members_[index];
  const Config& config = member.def.config;
  const MotorResult& result = characters.get(ids[index])->result();
  const overlap::Convex box = boxOf(index);
  const double graze = config.skinWidth / 4;
  if (result.move.status != Status::ok) return "refused";
  if (result.move.condition != Condition::free) return "crushed with room to spare";
  if (overlap::depth(box, overlap::partsOf(deckShape_, deck_), 1) > graze) return "inside the deck";
  if (meetsWall(config) && overlap::depth(box, overlap::partsOf(wallShape_, wall_), 1) > graze)
    return "inside the wall";
  for (std::size_t other = 0; other < index; ++other) {
    if (block(config, members_[other].def.config) && overlap::depth(box, boxOf(other)) > graze)
      return "inside another character";
  }
  if (member.flicker.flickers(result, config.skinWidth, dt)) return "flickers in a steady state";
  // Where nobody stirs, nothing can take one off the deck, however that moves.
  const bool standsOnDeck = same(result.move.ground.body, deck_);
  if (isAtRest_ && member.hasStood && !standsOnDeck) return "lost its footing";
  member.hasStood = standsOnDeck;
  return nullptr;
}

std::string Formation::firstBroken() {
  for (std::size_t i = 0; i < members_.size(); ++i) {
    if (const char* broken = firstBrokenBy(i))
      return fmt::format("{}: character {}, {}", broken, i, characters.get(ids[i])->result());
  }
  return "";
}

std::uint64_t Formation::hash() const {
  std::uint64_t hash = 0;
  for (const CharacterId id : ids) {
    const Character& character = *characters.get(id);
    hash = fingerprint(character.result().move,
                       hash + character.touches().size() * 64 + character.events().size());
  }
  return hash;
}

WalkReport walkFormation(std::uint64_t seed) {
  Formation formation{seed};
  WalkReport report;
  for (int tick = 0; tick < ticksPerFormation && report.failure.empty(); ++tick) {
    formation.prepare();
    formation.characters.step(formation.dt);
    formation.finish();
    for (const CharacterId id : formation.ids) report.count(formation.characters.get(id)->result().move);
    const std::string broken = formation.firstBroken();
    if (!broken.empty()) report.failure = fmt::format("{}; formation seed {}, tick {}", broken, seed, tick);
  }
  return report;
}

}  // namespace foothold::test
