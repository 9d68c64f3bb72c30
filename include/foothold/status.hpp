/// \file
#pragma once

#include <foothold/export.hpp>

// Xlib defines Status as a macro.
#pragma push_macro("Status")
#undef Status

/// Every public name. Those in `detail` are not for games, and may change.
namespace foothold {

/// Why a call was refused. A refused call changes nothing.
enum class Status {
  ok,                   ///< It was not refused.
  invalidConfig,        ///< `validate` names the field and its value.
  missingBody,          ///< The handle is null, or its body was destroyed. On 2.4 only `Characters` can tell.
  notKinematic,         ///< Only a kinematic body goes exactly where it is sent.
  invalidDisplacement,  ///< The displacement is NaN or infinite.
  invalidTimeStep,      ///< A time is NaN, infinite or negative.
  invalidArgument,      ///< Some other argument is NaN, infinite or outside its range.
  moveTooLong,          ///< Longer than `maxMoveInSkins` times `Config::skinWidth`.
  outOfRange,           ///< So far from the origin that floats cannot place the box.
  worldLocked,          ///< Called during a world step. A debug build of Box2D 3 asserts instead.
  notPlatformer,        ///< The motor needs a controller in `Mode::platformer`.
  noRoom,               ///< The resized box would overlap a solid.
  invalidSurface,       ///< `MoveOptions::classify` gave a `Surface` that `validate` refuses.
  alreadyAdded,         ///< The body is a character's already, or the ability's name is taken.
  missingCharacter,     ///< The id names no character: it was removed, or never added.
  invalidAbility,  ///< Its name or a field's is not one word, a field is listed twice, or it is the 49th.
  unknownAbility,  ///< The name, or a saved text, is of an ability that the motor does not have.
  otherSettings,   ///< The graph was made for other settings, abilities or steps.
  otherLevel,      ///< The graph was made for a level that has changed since.
  foreignText,     ///< The text is no save of this kind of thing.
  newerText,       ///< A later release of Foothold saved the text.
  cutOffText,      ///< The text stops before its last line.
  damagedText,     ///< A field of the text is missing, repeated, unknown or out of range.
};

/// The cause in a few words, for a log.
FOOTHOLD_API const char* describe(Status status);

}  // namespace foothold

#pragma pop_macro("Status")
