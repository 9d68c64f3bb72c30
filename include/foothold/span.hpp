/// \file
#pragma once

#include <cstddef>

namespace foothold {

/// A view of items that something else holds.
template <class T>
class Span {
 public:
  constexpr Span() = default;
  /// That many items, from `first`.
  constexpr Span(T* first, std::size_t size) : first_(first), size_(size) {}

  /// The first item.
  T* begin() const { return first_; }
  /// Just past the last.
  T* end() const { return first_ + size_; }
  /// The item at an index under `size()`.
  T& operator[](std::size_t index) const { return first_[index]; }
  /// How many items there are.
  std::size_t size() const { return size_; }
  /// Whether there are none.
  bool empty() const { return size_ == 0; }

 private:
  T* first_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace foothold
