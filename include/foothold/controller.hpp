/// \file
#pragma once

#include <foothold/config.hpp>
#include <foothold/options.hpp>
#include <foothold/result.hpp>
#include <string_view>

#pragma push_macro("Status")
#undef Status

namespace foothold {

namespace detail {
struct ControllerCall;
struct MemoryAccess;

// A body with no velocity, as a move saw it. The handles are only ever compared.
struct SeenBody {
  // `placed` is a static body that the game has just moved.
  enum class Kind : unsigned { still, kinematic, placed };

  Body body;
  // One of its parts, and a checksum of that part's geometry.
  Shape shape;
  unsigned child : 30;
  Kind kind : 2;
  float checksum;
  b2Vec2 position;
  b2Vec2 axis;  // Its own x axis, in the world.
};
using SeenBodies = BoundedList<SeenBody, 6>;
}  // namespace detail

/// Moves a box through a Box2D world. It is a plain value: a copy is a snapshot.
/// Call it between world steps.
class FOOTHOLD_API Controller2D {
 public:
  /// With the default settings.
  Controller2D() : Controller2D(Config{}) {}
  /// With invalid settings it refuses to move; `validate(config)` says why. Leave `layout` out.
  explicit Controller2D(const Config& config, detail::Box2DLayout layout = {});

  /// How far the body can go of `wanted`. Reads the world and changes nothing in it.
  /// `dt` is the length of the coming world step, or 0 if the world will stand still.
  /// While the box stands on something, `wanted` is relative to that.
  MoveResult move(Body body, b2Vec2 wanted, float dt, const MoveOptions& options = {});

  /// A rehearsal: the move as if the body's origin were at `position`, in a world that stands still. Call it
  /// on a copy of the controller, and add each displacement to `position` yourself.
  MoveResult moveFrom(Body body, b2Vec2 position, b2Vec2 wanted, float dt, const MoveOptions& options = {});

  /// What is left of the game's velocity after a move's contacts. It adds no drift or lift on slopes.
  [[nodiscard]] b2Vec2 clipVelocity(b2Vec2 velocity, const MoveResult& result) const;

  /// The settings, with any change by `setUp` or `resize`.
  const Config& config() const { return config_; }
  /// The unit vector towards the box's top.
  b2Vec2 up() const;
  /// The unit vector towards its right side.
  b2Vec2 right() const;

  /// Replaces the settings between moves, unless they are invalid.
  Status setConfig(const Config& config);
  /// Turns the box to any non-zero direction. A turn of over 45 degrees forgets the ground.
  Status setUp(b2Vec2 up);
  /// Changes the box and its offset so that the feet stay in place, unless there is no room to grow.
  Status resize(Body body, b2Vec2 halfExtents, const MoveOptions& options = {});
  /// Puts the body's origin at `position` at once, stops it and forgets the ground.
  Status teleport(Body body, b2Vec2 position);

  // Queries see the world as it is now, and change nothing.

  /// Whether the box would be clear of solids with the body's origin at `position`. False for bad input,
  /// which `overlapAt` explains.
  [[nodiscard]] bool fits(Body body, b2Vec2 position, const MoveOptions& options = {}) const;
  /// The solid that the box would be deepest in there, and how deep.
  [[nodiscard]] Probe overlapAt(Body body, b2Vec2 position, const MoveOptions& options = {}) const;
  /// What the box would meet first along `translation`, and how far away: the ground, a wall, a ceiling.
  [[nodiscard]] Probe cast(Body body, b2Vec2 translation, const MoveOptions& options = {}) const;
  /// The same, as if the body's origin were at `position`.
  [[nodiscard]] Probe castFrom(Body body, b2Vec2 position, b2Vec2 translation,
                               const MoveOptions& options = {}) const;
  /// The brink that the box would walk off, if it is within `distance` (negative: left) of its leading side.
  [[nodiscard]] Probe ledgeAhead(Body body, float distance, const MoveOptions& options = {}) const;

  /// The bounds of the sensors that `counts` and that the box would touch along `translation`, whatever
  /// `Config::sensorMask` says: the ladder that it is on, or the water that it is in.
  [[nodiscard]] Extent sensorExtent(Body body, b2Vec2 translation,
                                    const std::function<bool(Shape sensor)>& counts) const;
  /// What a shape is to this character. A sensor, or one that its filters leave out, is `ignored`.
  [[nodiscard]] Surface surfaceOf(Shape shape, const MoveOptions& options = {}) const;

  // Saves. See docs/saving.md.

  /// What it remembers, its size and its `up`, as text with a version. The body is the game's to save.
  std::string save() const;
  /// Into a controller with the same settings. Put the body in its place first, since `teleport` forgets all
  /// this.
  Status load(std::string_view text);
  /// Of that state, the same on any platform.
  std::uint64_t hash() const;

 private:
  friend struct detail::ControllerCall;
  friend struct detail::MemoryAccess;

  enum class Footing { none, firm, loose };

  // Worked out from the settings once.
  struct Derived {
    double upX = 0;
    double upY = 1;
    double climbCosine = 1;
    double climbTangent = 0;
    bool valid = false;
  };

  // The contacts that a move ended with.
  struct Contacts {
    Footing footing = Footing::none;
    Body ground{};  // Only ever compared.
    // If that is dynamic: the point of it that the box stands on, in its frame, and that point's height from
    // the box's centre.
    b2Vec2 pointOnCrate{0, 0};
    float heightOfPoint = 0;
    b2Vec2 velocityUnderHead{0, 0};  // Of the level that carries the character underfoot.
    // The gap to the surface that each side is pressed to, along the box's axes.
    std::optional<float> left;
    std::optional<float> right;
    std::optional<float> above;
  };

  // How the character's mass bore on the world.
  struct Bearing {
    b2Vec2 velocity{0, 0};
    float share = 0;  // As in `Load`.
    bool stood = false;
    bool wasPressing = false;  // Against a dynamic body other than its ground.
  };

  // What one move leaves for the next.
  struct Memory {
    Contacts contacts;
    bool crossingChain = false;
    bool hasMoved = false;
    bool wasPushing = false;
    bool wasTeleported = false;
    // After a load, the bodies of `Scenery` have yet to be found, and the ground may be one of them.
    bool wasLoaded = false;
    std::int8_t loadedGround = -1;
    b2Vec2 groundVelocity{0, 0};  // Of the level that carries the box, or that last did.
    float slopeAngle = 0;
    float turn = 0;          // Of `up`, since that move.
    float carry = 0;         // How far the ground took the box.
    float partingSpeed = 0;  // Out of the neighbours that it overlaps.
    b2Vec2 unmetPush{0, 0};  // What a crusher asked of it that it could not do.
    // The plane of the one-way level that the box is dropping through, if the normal is not zero.
    b2Vec2 dropNormal{0, 0};
    float dropGap = 0;
    float dropSpeed = 0;
    b2Vec2 swing{0, 0};  // How far a sharp turn of `up` has swung an offset box round its body.
    // The dynamic body that it last shared momentum with, if the normal is not zero.
    b2Vec2 impactNormal{0, 0};
    float impactSpeed = 0;
    float impactExcess = 0;
  };

  // The bodies with no velocity that were near the last move, and where that move sent the character's own.
  struct Scenery {
    detail::SeenBodies bodies;
    b2Vec2 destination{0, 0};
  };

  Config config_;
  Derived derived_;
  Memory memory_;
  Bearing bearing_;
  Scenery scenery_;
};

}  // namespace foothold

#pragma pop_macro("Status")
