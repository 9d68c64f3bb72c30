// Standing on another character.
#pragma once

#include "motor/step.hpp"

namespace foothold::detail {

/// The part of a head's velocity that its rider keeps on leaving it.
Vec lastingVelocityOf(const Step& step, const Ground& head);

}  // namespace foothold::detail
