// What one move leaves for the next. It lives in the controller, as a private member.
#pragma once

#include <foothold/controller.hpp>

namespace foothold::detail {

struct MemoryAccess {
  using Memory = Controller2D::Memory;
  using Contacts = Controller2D::Contacts;
  using Footing = Controller2D::Footing;

  using Bearing = Controller2D::Bearing;
  using Scenery = Controller2D::Scenery;

  static Bearing& bearingOf(Controller2D& controller) { return controller.bearing_; }
  static Scenery& sceneryOf(Controller2D& controller) { return controller.scenery_; }
  static const Scenery& sceneryOf(const Controller2D& controller) { return controller.scenery_; }
  static void forgetAll(Controller2D& controller) {
    controller.memory_ = {};
    controller.bearing_ = {};
    controller.scenery_ = {};
  }
  static Memory& of(Controller2D& controller) { return controller.memory_; }
  static const Memory& of(const Controller2D& controller) { return controller.memory_; }
};

using Memory = MemoryAccess::Memory;
using KeptContacts = MemoryAccess::Contacts;
using Footing = MemoryAccess::Footing;

}  // namespace foothold::detail
