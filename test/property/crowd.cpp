// Several characters with every move of the motor, among crates and balls, in random worlds. Now and then the
// game saves, loads, pauses or destroys something.
#include <foothold/format.hpp>
#include <list>
#include <utility>

#include "property/crate_watch.hpp"
#include "property/flicker.hpp"
#include "property/invariants.hpp"
#include "property/rules.hpp"
#include "property/speed_watch.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;
namespace overlap = detail::overlap;
using detail::widen;

constexpr int ticksPerCrowd = 600;
constexpr std::uint64_t ladderCategory = 4;
constexpr std::uint64_t waterCategory = 8;
constexpr float fastestLaunch = 15;

MotorConfig randomFeel(Random& random) {
  MotorConfig feel;
  feel.airJumps = random.wholeBetween(0, 1);
  feel.ladderMask = ladderCategory;
  feel.waterMask = waterCategory;
  feel.canGrabLedges = random.chance(0.5f);
  feel.wallClimbSpeed = random.oneOf({0.0f, 3.0f});
  feel.canAimDash = random.chance(0.5f);
  return feel;
}

struct Player {
  Character* character;
  Body body;
  CharacterDef def;
  Rules rules;
  int ticksLeft = 0;
  Tick tick{};
  FlickerWatch flicker{};
  SpeedWatch speed{};
};

enum class Mix {
  everything,
  upright,  // No crate, and no mover that turns.
  packed,   // No crate, but many characters among movers.
  heap,     // The default settings, among many crates of 10 g to 10 t, with any gravity.
};

bool isNear(Body a, Body b) { return lengthOf(box2d::positionOf(a) - box2d::positionOf(b)) < 3; }

class Crowd {
 public:
  Crowd(std::uint64_t seed, Mix mix)
      : seed_(seed),
        mix_(mix),
        random_(seed),
        upsets_(~seed),
        plan_(planCrowdWorld(random_, seed, mix)),
        placement_{1, random_.oneOf({0.0f, degrees(180)})},
        world_(plan_, placement_) {
    std::vector<overlap::Convex> taken;
    for (int i = random_.wholeBetween(2, 6) + (mix == Mix::packed ? 8 : 0); i > 0; --i) addCharacter(taken);
    for (int i = mix == Mix::everything ? random_.wholeBetween(0, 6) : 0; i > 0; --i) addCrate(taken, 30);
    if (mix == Mix::heap) addHeap(taken);
    addZone(ladderCategory, {0.4f, 4});
    addZone(waterCategory, {2, 1.5f});
  }

  const std::list<Player>& players() const { return players_; }

  void play(int tick) {
    world_.driveMovers(tick);
    for (Player& player : players_) {
      if (--player.ticksLeft < 0) pressNewButtons(player);
      player.tick.start = detail::narrow(box2d::positionOf(player.body));
    }
    for (Player& player : players_) player.speed.beforeStep(*player.character, player.tick.result);
    crates_.beforeStep();
    characters_.step(plan_.dt);
    world_.stage.step(plan_.dt);
    for (Player& player : players_) {
      const MotorResult& result = player.character->result();
      player.tick = {player.character->controller().config(), player.tick.start,
                     detail::narrow(box2d::positionOf(player.body)), result.wanted, result.move};
    }
  }

  /// What a game may do between two steps. Null if it went as it should.
  const char* upset() {
    if (players_.empty() || !upsets_.chance(0.02f)) return nullptr;
    const auto player =
        std::next(players_.begin(), upsets_.wholeBetween(0, static_cast<int>(players_.size()) - 1));
    switch (upsets_.wholeBetween(0, 9)) {
      case 0:
        if (crates_.count() > 0) world_.stage.destroy(crates_.forgetLast());
        return nullptr;
      case 1:
        for (std::size_t i = 0; i < plan_.movers.size(); ++i) world_.replaceMover(i);
        return nullptr;
      case 2:
        return players_.size() > 2 ? destroy(player) : nullptr;
      case 3:
      case 4:
        return pause();
      default:
        return saveAndLoad(*player, upsets_.oneOf({Into::itself, Into::aNewBody}));
    }
  }

  /// Empty if every rule held.
  std::string firstBroken() {
    for (Player& player : players_) {
      const Tick& tick = player.tick;
      if (const char* broken = firstBrokenBy(player)) {
        return fmt::format("{}: character {} from ({}, {}), wanted ({}, {}), {}", broken,
                           player.character->id().index, tick.start.x, tick.start.y, tick.wanted.x,
                           tick.wanted.y, tick.result);
      }
    }
    if (std::string thrown = crates_.afterStep(); !thrown.empty()) return thrown;
    // Box2D lets a body slip out of the level with no character's help too.
    const auto out = crates_.firstForcedOut();
    return out && !leavesWithNobodyThere(*out) ? fmt::format("body {} was forced out of the level", *out)
                                               : "";
  }

 private:
  enum class Into { itself, aNewBody };

  // The game destroys the body, and removes the character only after a step has missed it.
  const char* destroy(std::list<Player>::iterator player) {
    const CharacterId id = player->character->id();
    crates_.forget(*player->character);
    world_.stage.destroy(player->body);
    players_.erase(player);
    if (const char* broken = pause()) return broken;
    if (characters_.get(id)->result().move.status != Status::missingBody)
      return "a destroyed body was not missed";
    characters_.remove(id);
    return nullptr;
  }

  const char* pause() {
    const auto hashes = [&] {
      std::vector<std::uint64_t> all;
      for (const Player& player : players_) all.push_back(player.character->hash());
      return all;
    };
    const std::vector<std::uint64_t> before = hashes();
    return characters_.step(0) == Status::ok && hashes() == before ? nullptr : "a pause changed a character";
  }

  const char* saveAndLoad(Player& player, Into into) {
    const std::string saved = player.character->save();
    if (into == Into::aNewBody) {
      crates_.forget(*player.character);
      characters_.remove(player.character->id());
      world_.stage.destroy(player.body);
      player.body = world_.stage.addBody(box2d::BodyType::kinematic, {0, 0});
      player.character = characters_.get(characters_.add(player.body, player.def));
      crates_.add(*player.character);
    }
    return player.character->load(saved) == Status::ok && player.character->save() == saved
               ? nullptr
               : "a save did not load whole";
  }

  bool leavesWithNobodyThere(std::size_t crate) const {
    Crowd twin{seed_, mix_};
    for (const Player& player : twin.players_) twin.world_.stage.destroy(player.body);
    for (int tick = 0; tick < ticksPerCrowd; ++tick) {
      twin.world_.driveMovers(tick);
      twin.world_.stage.step(plan_.dt);
    }
    return twin.crates_.isOut(crate);
  }

  static WorldPlan planCrowdWorld(Random& random, std::uint64_t seed, Mix mix) {
    WorldPlan plan = planWorld(random, seed % 2 == 0 && mix != Mix::packed ? Movers::none : Movers::some);
    plan.config.mode = Mode::platformer;
    if (mix == Mix::upright) stopTurning(plan);
    if (mix == Mix::heap) {
      plan.config = {};
      plan.config.oneWayMask = oneWayCategory;
    }
    if (seed % 4 != 1) return plan;
    // Lifts, trains and walls, as a level has them.
    for (Mover& mover : plan.movers) {
      const b2Vec2 half{random.between(0.1f, 2), random.between(0.1f, 2)};
      const float speed = random.between(-4, 4);
      mover = {box2d::boxShape(-half, half), mover.position,
               random.chance(0.5f) ? b2Vec2{speed, 0} : b2Vec2{0, speed}, 0, mover.ticksEachWay};
    }
    return plan;
  }

  void addCharacter(std::vector<overlap::Convex>& taken) {
    Config config = world_.config;
    config.halfExtents = {random_.between(0.25f, 0.6f), random_.between(0.3f, 0.9f)};
    config.mass = random_.oneOf({mix_ == Mix::heap ? 70.0f : 0.0f, 70.0f});
    config.carriesRiders = random_.chance(0.3f);
    const auto place = world_.clearPlace(random_, config, taken);
    if (!place) return;
    taken.push_back(overlap::characterBox(config, *place));
    const Body body = world_.stage.addBody(box2d::BodyType::kinematic, *place);
    const CharacterDef def{config, randomFeel(random_), {}};
    const CharacterId id = characters_.add(body, def);
    players_.push_back({characters_.get(id), body, def, Rules{plan_, placement_, world_, Company::some}});
    crates_.add(*characters_.get(id));
  }

  // Box2D itself cannot hold a body under one that is thousands of times heavier, so each heap has its own
  // range.
  void addHeap(std::vector<overlap::Convex>& taken) {
    world_.stage.setGravity(placement_.direction({0, -random_.oneOf({0.0f, 1.6f, 10.0f, 10.0f, 30.0f})}));
    const float density = random_.oneOf({0.1f, 1.0f, 10.0f, 100.0f, 3000.0f});
    for (int i = random_.wholeBetween(4, 20); i > 0; --i) addCrate(taken, density);
  }

  void addCrate(std::vector<overlap::Convex>& taken, float usualDensity) {
    Config room;
    const float size = random_.oneOf({0.2f, 0.6f, 0.6f});
    room.halfExtents = size * b2Vec2{random_.between(0.25f, 1), random_.between(0.25f, 1)};
    const auto place = world_.clearPlace(random_, room, taken);
    if (!place) return;
    taken.push_back(overlap::characterBox(room, *place));
    ShapeDef shape = box2d::boxShape(-room.halfExtents, room.halfExtents);
    if (random_.chance(0.3f))
      shape = {box2d::Form::circle, {{0, 0}}, std::min(room.halfExtents.x, room.halfExtents.y)};
    shape.density = usualDensity * random_.oneOf({0.3f, 1.0f, 3.0f});
    const Body body = world_.stage.addBody(box2d::BodyType::dynamic, *place);
    world_.stage.addShape(body, shape);
    crates_.add(body, shape);
  }

  void addZone(std::uint64_t category, b2Vec2 half) {
    ShapeDef zone = box2d::boxShape(-half, half);
    zone.sensor = true;
    zone.filter.category = category;
    const b2Vec2 place = placement_.point({random_.between(1, 10), half.y});
    world_.stage.addShape(world_.stage.addBody(box2d::BodyType::fixed, place), zone);
  }

  void pressNewButtons(Player& player) {
    MotorInput& input = player.character->input;
    input = {random_.oneOf({-1.0f, -1.0f, 0.0f, 0.3f, 1.0f, 1.0f}), random_.chance(0.4f),
             random_.chance(0.1f), random_.chance(0.1f), random_.oneOf({0.0f, 0.0f, 1.0f, -1.0f})};
    const b2Vec2 anywhere{random_.between(-1, 1), random_.between(-1, 1)};
    if (random_.chance(0.05f)) player.character->motor().launch(fastestLaunch * anywhere);
    if (random_.chance(0.05f)) input.wind = 3 * anywhere;
    if (random_.chance(0.05f))
      input.rope = Rope{detail::narrow(box2d::positionOf(player.body)) + 2 * anywhere, 3};
    player.ticksLeft = random_.wholeBetween(2, 60);
    player.flicker.restart();
  }

  // Without sticking, a walk downhill hops. A rope or a wind may bounce the box off what it touches.
  bool flickers(Player& player) const {
    const MotorInput& input = player.character->input;
    if (!plan_.config.stickToGround || input.rope || !isZero(widen(input.wind))) player.flicker.restart();
    return player.flicker.flickers(player.character->result(), player.rules.skin(), plan_.dt);
  }

  double gapToMovers(const Player& player) const {
    double gap = arenaSize;
    for (std::size_t i = 0; i < plan_.movers.size(); ++i)
      gap = std::min(gap, -overlap::depth(player.tick.box(), world_.partsOf(i), arenaSize));
    return gap;
  }

  static bool isSqueezed(const Tick& tick) {
    const auto& contacts = tick.result.contacts;
    return std::any_of(contacts.begin(), contacts.end(), [&](const Contact& other) {
      return other.side != contacts[0].side || !same(other.shape, contacts[0].shape);
    });
  }

  const char* firstBrokenBy(Player& player) {
    const Tick& tick = player.tick;
    if (const char* broken = player.rules.firstBroken(tick)) return broken;
    if (flickers(player)) return "flickers in a steady state";
    const double skin = player.rules.skin();
    const double moverTravel = player.rules.fastestMover();
    const double longestRow = 2 * static_cast<double>(players_.size());
    const auto isNearMover = [&] {
      return !plan_.movers.empty() && gapToMovers(player) <= skin + moverTravel + longestRow;
    };
    if (tick.result.condition == Condition::crushed &&
        !(isNearMover() && (isSqueezed(tick) || gapToMovers(player) < -skin)))
      return "crushed without a squeeze";
    const auto isInside = [&](const Player& other) {
      return &other != &player && isNear(other.body, player.body) &&
             overlap::depth(tick.box(), other.tick.box()) > skin;
    };
    if (std::any_of(players_.begin(), players_.end(), isInside)) return "inside another character";
    return player.speed.gainedFromNowhere(*player.character, plan_.dt,
                                          std::max(moverTravel / plan_.dt, crates_.fastest()))
               ? "speed from nowhere"
               : nullptr;
  }

  std::uint64_t seed_;
  Mix mix_;
  Random random_;
  /// Apart from `random_`, so that the same worlds come with or without them.
  Random upsets_;
  WorldPlan plan_;
  Placement placement_;
  RandomWorld world_;
  Characters characters_;
  std::list<Player> players_;
  CrateWatch crates_{plan_, world_};
};

WalkReport walk(std::uint64_t seed, Mix mix, const char* name) {
  Crowd crowd{seed, mix};
  WalkReport report;
  for (int tick = 0; tick < ticksPerCrowd; ++tick) {
    crowd.play(tick);
    for (const Player& player : crowd.players()) report.count(player.tick.result);
    std::string broken = crowd.firstBroken();
    if (const char* upset = broken.empty() ? crowd.upset() : nullptr) broken = upset;
    if (broken.empty()) continue;
    report.failure = fmt::format("{}; {} seed {}, tick {}", broken, name, seed, tick);
    break;
  }
  return report;
}

}  // namespace

WalkReport walkRandomCrowd(std::uint64_t seed) { return walk(seed, Mix::everything, "crowd"); }
WalkReport walkPackedCrowd(std::uint64_t seed) { return walk(seed, Mix::packed, "packed crowd"); }
WalkReport walkHeap(std::uint64_t seed) { return walk(seed, Mix::heap, "heap"); }
WalkReport walkCrowdAmongUprightBodies(std::uint64_t seed) {
  return walk(seed, Mix::upright, "upright crowd");
}

}  // namespace foothold::test
