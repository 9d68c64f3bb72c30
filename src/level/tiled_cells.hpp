#pragma once

#include "level/source.hpp"

namespace foothold::detail::level {

/// The `count` tile numbers of a layer or of one of its chunks, whichever way the layer encodes them.
std::vector<std::uint32_t> decodeCells(const Item& layer, const Item& chunk, std::size_t count);

}  // namespace foothold::detail::level
