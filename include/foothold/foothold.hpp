/// \file
/// Everything but the opt-in headers: format.hpp, level.hpp, navigation.hpp, route.hpp and scenario.hpp.
#pragma once

#include <foothold/ability.hpp>
#include <foothold/bodies.hpp>
#include <foothold/characters.hpp>
#include <foothold/config.hpp>
#include <foothold/controller.hpp>
#include <foothold/handles.hpp>
#include <foothold/motor.hpp>
#include <foothold/one_way.hpp>
#include <foothold/options.hpp>
#include <foothold/result.hpp>
#include <foothold/sensors.hpp>
#include <foothold/settings_text.hpp>
#include <foothold/status.hpp>
#include <foothold/timestep.hpp>
#include <foothold/touches.hpp>
#include <foothold/vector.hpp>
