#include <foothold/status.hpp>

namespace foothold {

const char* describe(Status status) {
  switch (status) {
    case Status::ok:
      return "ok";
    case Status::invalidConfig:
      return "the settings are invalid; validate() says why";
    case Status::missingBody:
      return "the body is null or has been destroyed";
    case Status::notKinematic:
      return "the body is not kinematic";
    case Status::invalidDisplacement:
      return "the displacement is NaN or infinite";
    case Status::invalidTimeStep:
      return "the time step is NaN, infinite or negative";
    case Status::invalidArgument:
      return "an argument is NaN, infinite or outside its range";
    case Status::moveTooLong:
      return "the move is longer than a million skin widths";
    case Status::outOfRange:
      return "the position is too far from the origin";
    case Status::worldLocked:
      return "the world is in the middle of a step";
    case Status::notPlatformer:
      return "the motor needs a controller in the platformer mode";
    case Status::noRoom:
      return "there is no room for the box";
    case Status::invalidSurface:
      return "classify gave an invalid surface; validate() says why";
    case Status::alreadyAdded:
      return "the body is a character's already, or the ability's name is taken";
    case Status::missingCharacter:
      return "the id names no character";
    case Status::invalidAbility:
      return "an ability's name and those of its fields must each be one word and differ, and a motor holds "
             "48";
    case Status::unknownAbility:
      return "the motor has no ability of that name";
    case Status::otherSettings:
      return "the graph was made for other settings";
    case Status::otherLevel:
      return "the graph was made for another level";
    case Status::foreignText:
      return "the text is no save of this kind";
    case Status::newerText:
      return "the text was saved by a later release of Foothold";
    case Status::cutOffText:
      return "the text is cut off";
    case Status::damagedText:
      return "a field of the text is missing, repeated, unknown or out of range";
  }
  return "unknown status";
}

}  // namespace foothold
