/// \file
/// One-way platforms for crates and loot.
#pragma once

#include <foothold/config.hpp>
#include <foothold/handles.hpp>
#include <foothold/options.hpp>

namespace foothold {

#ifdef b2_polygonRadius
/// For the game's own `PreSolve`: false if a dynamic body is passing through a one-way shape, so that the
/// contact should be disabled. `oneWayMask`, `up` and `classify` say what is one-way, as they do for a
/// character. It keeps no state. On Box2D 3 it takes the callback's two shapes and its manifold in place of
/// the contact.
[[nodiscard]] FOOTHOLD_API bool keepsContact(b2Contact* contact, const Config& config,
                                             const MoveOptions& options = {});
#else
[[nodiscard]] FOOTHOLD_API bool keepsContact(Shape a, Shape b, const b2Manifold* manifold,
                                             const Config& config, const MoveOptions& options = {});
/// For Box2D 3.2's pre-continuous callback, which has no manifold.
[[nodiscard]] FOOTHOLD_API bool keepsContact(Shape a, Shape b, b2Vec2 point, b2Vec2 normal,
                                             const Config& config, const MoveOptions& options = {});
#endif

}  // namespace foothold
