#pragma once

#include "tools/runner/arguments.hpp"

namespace foothold::runner {

/// What --reach does. `json` is the scenario's text.
ExitCode checkLevel(const detail::ScenarioData& scenario, const std::string& json,
                    const Arguments& arguments);

}  // namespace foothold::runner
