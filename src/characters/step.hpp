#pragma once

#include "characters/store.hpp"

namespace foothold::detail {

/// `Characters::step`.
Status stepAll(Store& store, float dt, const ParallelFor& parallelFor);

}  // namespace foothold::detail
