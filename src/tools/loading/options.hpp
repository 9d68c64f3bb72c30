// The command line's options for a level file.
#pragma once

#include <CLI/App.hpp>

#include "tools/loading/loading.hpp"

namespace foothold::loading {

/// All but `file`.
void addOptions(CLI::App& app, Request& request);

}  // namespace foothold::loading
