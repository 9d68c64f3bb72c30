// What the engine and the page tell each other, as JSON. web/src/protocol.ts has the same types.
#pragma once

#include <foothold/level.hpp>
#include <nlohmann/json.hpp>

#include "tools/play/draw_list.hpp"
#include "tools/play/session.hpp"

namespace foothold::web {

using Json = nlohmann::json;

/// A name from a file may not be valid UTF-8.
std::string textOf(const Json& message);
detail::Vec pointIn(const Json& pair);

/// The groups of dials, with their ranges in the session's units, and their values.
Json dialsOf(const play::Session& session);
Json layersOf(const std::vector<LevelLayer>& layers);
Json messageOf(const play::Findings& findings);
play::Findings findingsIn(const Json& message);

/// Its points go into `numbers`, which the page reads in place: each path's count, and then its x and y.
Json messageOf(const play::DrawList& list, std::vector<float>& numbers);

}  // namespace foothold::web
