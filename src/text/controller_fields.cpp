#include <tuple>

#include "controller/call.hpp"
#include "move/memory.hpp"
#include "text/state_fields.hpp"

namespace foothold {
namespace detail {
namespace {

// These change in play.
bool listBox(Controller2D& controller, GroupedFields& field) {
  Config config = controller.config();
  field("halfExtents", config.halfExtents);
  field("offset", config.offset);
  field("up", config.up);
  const auto isSame = [](b2Vec2 a, b2Vec2 b) {
    return bitsOf(a.x) == bitsOf(b.x) && bitsOf(a.y) == bitsOf(b.y);
  };
  const Config& was = controller.config();
  if (isSame(config.halfExtents, was.halfExtents) && isSame(config.offset, was.offset) &&
      isSame(config.up, was.up))
    return true;
  return controller.setConfig(config) == Status::ok;
}

void listMemory(Memory& memory, GroupedFields& field) {
  KeptContacts& contacts = memory.contacts;
  static constexpr auto footings = names("none", "firm", "loose");
  field("footing", contacts.footing, {footings.data(), footings.size()});
  field("pointOnCrate", contacts.pointOnCrate);
  field("heightOfPoint", contacts.heightOfPoint);
  field("velocityUnderHead", contacts.velocityUnderHead);
  field("gapLeft", contacts.left);
  field("gapRight", contacts.right);
  field("gapAbove", contacts.above);
  field("groundVelocity", memory.groundVelocity);
  field("crossingChain", memory.crossingChain);
  field("hasMoved", memory.hasMoved);
  field("wasPushing", memory.wasPushing);
  field("wasTeleported", memory.wasTeleported);
  field("slopeAngle", memory.slopeAngle);
  field("turn", memory.turn);
  field("carry", memory.carry);
  field("partingSpeed", memory.partingSpeed);
  field("unmetPush", memory.unmetPush);
  field("dropNormal", memory.dropNormal);
  field("dropGap", memory.dropGap);
  field("dropSpeed", memory.dropSpeed);
  field("swing", memory.swing);
  field("impactNormal", memory.impactNormal);
  field("impactSpeed", memory.impactSpeed);
  field("impactExcess", memory.impactExcess);
}

// Only the bodies that the game may be placing, in an order that does not depend on the broad phase's.
SeenBodies movableOf(const SeenBodies& all) {
  SeenBodies movable;
  const auto keyOf = [](const SeenBody& seen) {
    return std::tuple{seen.position.x, seen.position.y, seen.axis.x, seen.axis.y, seen.kind};
  };
  for (const SeenBody& seen : all) {
    if (seen.kind == SeenBody::Kind::still) continue;
    movable.add(seen);
    for (std::size_t i = movable.size() - 1; i > 0 && keyOf(movable[i]) < keyOf(movable[i - 1]); --i)
      std::swap(movable[i], movable[i - 1]);
  }
  return movable;
}

// Afterwards it holds no handle, and its next move finds the bodies again.
bool listScenery(Memory& memory, MemoryAccess::Scenery& scenery, GroupedFields& field) {
  const SeenBodies movable = movableOf(scenery.bodies);
  auto count = static_cast<std::uint8_t>(movable.size());
  if (!memory.wasLoaded) memory.loadedGround = -1;
  for (std::uint8_t i = 0; i < count && !memory.wasLoaded; ++i) {
    if (same(movable[i].body, memory.contacts.ground)) memory.loadedGround = static_cast<std::int8_t>(i);
  }
  scenery.destination += b2Vec2{0, 0};  // Box2D does not keep the sign of a zero.
  field("destination", scenery.destination);
  field("bodies", count);
  field("groundBody", memory.loadedGround);
  if (count > SeenBodies::capacity || memory.loadedGround >= count) return false;
  static constexpr std::array<const char*, SeenBodies::capacity> numbers{"0", "1", "2", "3", "4", "5"};
  scenery.bodies.clear();
  for (std::size_t i = 0; i < count; ++i) {
    SeenBody seen =
        i < movable.size() ? movable[i] : SeenBody{{}, {}, 0, SeenBody::Kind::kinematic, 0, {0, 0}, {1, 0}};
    bool isStatic = seen.kind == SeenBody::Kind::placed;
    field.beginGroup("body", numbers[i]);
    field("position", seen.position);
    field("axis", seen.axis);
    field("isStatic", isStatic);
    scenery.bodies.add(SeenBody{{},
                                {},
                                0,
                                isStatic ? SeenBody::Kind::placed : SeenBody::Kind::kinematic,
                                0,
                                seen.position,
                                seen.axis});
  }
  memory.contacts.ground = {};
  memory.wasLoaded = true;
  return true;
}

}  // namespace

bool listFields(Controller2D& controller, GroupedFields& field) {
  field.beginGroup("controller");
  // Before the memory, which a turn changes.
  const bool isValid = listBox(controller, field);
  listMemory(MemoryAccess::of(controller), field);
  MemoryAccess::Bearing& bearing = MemoryAccess::bearingOf(controller);
  field("massVelocity", bearing.velocity);
  field("weightShare", bearing.share);
  field("stood", bearing.stood);
  field("wasPressing", bearing.wasPressing);
  return listScenery(MemoryAccess::of(controller), MemoryAccess::sceneryOf(controller), field) && isValid;
}

}  // namespace detail

std::string Controller2D::save() const { return detail::savedText(*this, "controller"); }

Status Controller2D::load(std::string_view text) {
  if (!derived_.valid) return Status::invalidConfig;
  Controller2D next = *this;
  const Status status = detail::readText(next, text, "controller");
  if (status == Status::ok) *this = next;
  return status;
}

std::uint64_t Controller2D::hash() const { return detail::hashOf(*this); }

}  // namespace foothold
