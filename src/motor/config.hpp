#pragma once

#include <foothold/motor.hpp>

#include "controller/settings_check.hpp"

namespace foothold::detail {

void checkInput(const MotorInput& input, SettingsCheck& check);

}  // namespace foothold::detail
