#include <foothold/format.hpp>
#include <initializer_list>
#include <utility>

#include "text/fields.hpp"

namespace foothold::detail {
namespace {

template <class T>
std::string valueText(const T& value) {
  return fmt::format("{}", value);
}
std::string valueText(b2Vec2 v) { return fmt::format("({}, {})", v.x, v.y); }
std::string valueText(Vector v) { return valueText(b2Vec2{v.x, v.y}); }
std::string valueText(std::uint64_t bits) { return fmt::format("{:#x}", bits); }
std::string valueText(const std::optional<float>& value) { return value ? valueText(*value) : "unset"; }

template <class Settings>
std::string settingsText(const Settings& settings) {
  std::string all;
  forEachField(settings, [&](const char* name, auto field) {
    all += fmt::format("{}{} {}", all.empty() ? "" : ", ", name, valueText(settings.*field));
  });
  return all;
}

std::string flagsText(std::initializer_list<std::pair<bool, std::string>> flags) {
  std::string raised;
  for (const auto& [isRaised, name] : flags) {
    if (isRaised) raised += (raised.empty() ? "" : ", ") + name;
  }
  return raised.empty() ? "none" : raised;
}

}  // namespace

std::string text(const Status& value) { return describe(value); }
std::string text(const Mode& value) { return std::string{nameOf(value)}; }
std::string text(const SlopeSpeed& value) { return std::string{nameOf(value)}; }
std::string text(const RayCasting& value) { return std::string{nameOf(value)}; }
std::string text(const Side& value) { return std::string{nameOf(value)}; }
std::string text(const SurfaceKind& value) { return std::string{nameOf(value)}; }
std::string text(const Condition& value) { return std::string{nameOf(value)}; }
std::string text(const MotorState& value) { return std::string{nameOf(value)}; }
std::string text(const Jump& value) { return std::string{nameOf(value)}; }
std::string text(const Grip& value) { return std::string{nameOf(value)}; }
std::string text(const RightSide& value) { return std::string{nameOf(value)}; }
std::string text(const Zone& value) { return std::string{nameOf(value)}; }
std::string text(const Drive& value) { return std::string{nameOf(value)}; }
std::string text(const EventKind& value) { return std::string{nameOf(value)}; }
std::string text(const Config& value) { return settingsText(value); }
std::string text(const MotorConfig& value) { return settingsText(value); }

std::string text(const Surface& value) { return fmt::format("{} at speed {}", value.kind, value.speed); }

std::string text(const Ray& value) {
  return fmt::format("{} to {}: {}", valueText(value.from), valueText(value.to),
                     value.hit ? "hit at " + valueText(value.point) : "no hit");
}

std::string text(const Contact& value) {
  return fmt::format("{} at {}, normal {}", value.side, valueText(value.point), valueText(value.normal));
}

std::string text(const CollisionInfo& value) {
  return flagsText({{value.above, "above"},
                    {value.below, "below"},
                    {value.left, "left"},
                    {value.right, "right"},
                    {value.climbingSlope, "climbing"},
                    {value.descendingSlope, "descending"},
                    {value.slidingDownSlope, "sliding"},
                    {value.slopeAngle != 0, fmt::format("slope {:.1f} deg", value.slopeAngle / degrees(1))}});
}

std::string text(const Ground& value) {
  if (same(value.shape, Shape{})) return "none";
  return fmt::format("at {}, normal {}, velocity {}", valueText(value.point), valueText(value.normal),
                     valueText(value.velocity));
}

std::string text(const MoveResult& value) {
  if (value.status != Status::ok) return fmt::format("refused: {}", value.status);
  return fmt::format("moved {}; touching {}; {}", valueText(value.displacement), value.collisions,
                     value.condition);
}

std::string text(const Probe& value) {
  if (value.status != Status::ok) return fmt::format("refused: {}", value.status);
  return value ? fmt::format("{} away, {}", value.distance, value.contact) : "nothing";
}

std::string text(const Extent& value) {
  if (value.status != Status::ok) return fmt::format("refused: {}", value.status);
  return value ? fmt::format("from {} to {}", valueText(value.low), valueText(value.high)) : "nothing";
}

std::string text(const Rope& value) {
  return fmt::format("{} long from {}", value.length, valueText(value.anchor));
}

std::string text(const Touch& value) {
  return fmt::format("{} at {}, closing at {}{}", value.side, valueText(value.point), value.closingSpeed,
                     value.began ? ", began" : "");
}

std::string text(const Event& value) {
  const std::string what = fmt::format("character {} {}{}", value.character.index, value.kind,
                                       value.other ? fmt::format(" character {}", value.other.index) : "");
  return value.kind == EventKind::left
             ? what
             : fmt::format("{}, {} at {}", what, value.side, valueText(value.point));
}

std::string text(const Push& value) {
  return fmt::format("velocity {}, strength {}, weight {}", valueText(value.velocity), value.strength,
                     valueText(value.weight));
}

std::string text(const SensorEvents& value) {
  if (value.status != Status::ok) return fmt::format("refused: {}", value.status);
  return fmt::format("entered {}, exited {}", value.entered.size(), value.exited.size());
}

std::string text(const MotorInput& value) {
  std::string extra;
  for (std::size_t i = 0; i < value.extra.size(); ++i) extra += value.extra[i] ? fmt::format(" {}", i) : "";
  return flagsText({{value.run != 0, fmt::format("run {}", value.run)},
                    {value.jump, "jump"},
                    {value.down, "down"},
                    {value.dash, "dash"},
                    {value.climb != 0, fmt::format("climb {}", value.climb)},
                    {value.wind.x != 0 || value.wind.y != 0, "wind " + valueText(value.wind)},
                    {value.velocity.has_value(), "velocity " + valueText(value.velocity.value_or(Vector{}))},
                    {value.rope.has_value(), "rope " + text(value.rope.value_or(Rope{}))},
                    {value.gravityScale != 1, fmt::format("gravity times {}", value.gravityScale)},
                    {!extra.empty(), "extra" + extra}});
}

std::string text(const MotorEvents& value) {
  std::string custom;
  for (const char* name : value.custom)
    custom += name != nullptr ? fmt::format("{}{}", custom.empty() ? "" : ", ", name) : "";
  return flagsText({{value.jumped != Jump::none, fmt::format("{} jump", value.jumped)},
                    {value.landed, fmt::format("landed at {:.1f}", value.landingSpeed)},
                    {value.hitHead, "hit head"},
                    {value.dashed, "dashed"},
                    {value.droppedThrough, "dropped through"},
                    {value.letGo, "let go"},
                    {value.grabbed, "grabbed"},
                    {value.climbedOver, "climbed over"},
                    {value.enteredWater, "entered water"},
                    {value.leftWater, "left water"},
                    {!custom.empty(), custom}});
}

std::string text(const MotorResult& value) {
  return fmt::format("{}, facing {}; events {}; {}",
                     value.state == MotorState::custom ? value.animation : nameOf(value.state), value.facing,
                     value.events, value.move);
}

}  // namespace foothold::detail
