// Whether a box may change size while some of the characters round it have made their moves and some have
// not.
#pragma once

#include "collision/context.hpp"

namespace foothold::detail {

/// Those that have moved kept out of the places in the forecast for the old size. This is true if the
/// forecast for the new size puts someone where one of them may have gone.
bool upsetsCrowd(Context before, Context after);

}  // namespace foothold::detail
