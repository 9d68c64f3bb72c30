#pragma once

#include <foothold/characters.hpp>
#include <string>

namespace foothold::play {

/// C++ that makes a `CharacterDef def`, with a line for each setting that is not the default.
std::string settingsAsCpp(const CharacterDef& def);

}  // namespace foothold::play
