#pragma once

#include <foothold/motor.hpp>

namespace foothold::detail {

/// The same checks as `validate`, without building a message.
bool isValid(const MotorInput& input);

}  // namespace foothold::detail
