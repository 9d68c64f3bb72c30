/// \file
/// fmt formatters for the public types. Box2D's own types are left for the game to format as it likes.
#pragma once

#include <fmt/format.h>

#include <foothold/foothold.hpp>
#include <string>

#pragma push_macro("Status")
#undef Status

namespace foothold::detail {

// clang-format off
#define FOOTHOLD_FORMATTED_TYPES(X)                                                        \
  X(Status) X(Mode) X(SlopeSpeed) X(RayCasting) X(Side) X(SurfaceKind) X(Condition)        \
  X(Config) X(Surface) X(Ray) X(Contact) X(CollisionInfo) X(Ground) X(MoveResult) X(Probe) \
  X(Push) X(SensorEvents)                                                                  \
  X(MotorState) X(Jump) X(MotorConfig) X(MotorInput) X(MotorEvents) X(MotorResult)         \
  X(RightSide) X(Zone) X(Extent) X(Rope) X(Touch) X(Drive) X(EventKind) X(Event) X(Grip)
// clang-format on

#define FOOTHOLD_DECLARE_TEXT(Type) FOOTHOLD_API std::string text(const Type& value);
FOOTHOLD_FORMATTED_TYPES(FOOTHOLD_DECLARE_TEXT)
#undef FOOTHOLD_DECLARE_TEXT

struct TextFormatter : fmt::formatter<fmt::string_view> {
  template <class T, class Context>
  auto format(const T& value, Context& context) const {
    const std::string formatted = text(value);
    return fmt::formatter<fmt::string_view>::format(fmt::string_view{formatted}, context);
  }
};

}  // namespace foothold::detail

#define FOOTHOLD_DEFINE_FORMATTER(Type) \
  template <>                           \
  struct fmt::formatter<foothold::Type> : foothold::detail::TextFormatter {};
FOOTHOLD_FORMATTED_TYPES(FOOTHOLD_DEFINE_FORMATTER)
#undef FOOTHOLD_DEFINE_FORMATTER
#undef FOOTHOLD_FORMATTED_TYPES

#pragma pop_macro("Status")
