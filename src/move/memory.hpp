// What one move leaves for the next. It lives in the controller, as a private member.
#pragma once

#include <foothold/controller.hpp>

namespace foothold::detail {

struct MemoryAccess {
  using Memory = Controller2D::Memory;
  using Contacts = Controller2D::Contacts;
  using Footing = Controller2D::Footing;

  static Memory& of(Controller2D& controller) { return controller.memory_; }
  static const Memory& of(const Controller2D& controller) { return controller.memory_; }
};

using Memory = MemoryAccess::Memory;
using KeptContacts = MemoryAccess::Contacts;
using Footing = MemoryAccess::Footing;

}  // namespace foothold::detail
