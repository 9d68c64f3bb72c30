#pragma once

#include <foothold/motor.hpp>

namespace foothold::detail {

/// What `validate` checks, without the words.
bool isValid(const MotorInput& input);

}  // namespace foothold::detail
