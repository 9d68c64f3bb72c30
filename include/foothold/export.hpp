/// \file
/// Marks what a shared build of the library exports.
#pragma once

#if !defined(FOOTHOLD_SHARED)
#define FOOTHOLD_API
#elif !defined(_WIN32)
#define FOOTHOLD_API __attribute__((visibility("default")))
#elif defined(foothold_EXPORTS)
#define FOOTHOLD_API __declspec(dllexport)
#else
#define FOOTHOLD_API __declspec(dllimport)
#endif
