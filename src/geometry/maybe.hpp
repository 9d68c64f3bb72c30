#pragma once

#include <cstdlib>
#include <new>
#include <optional>
#include <type_traits>
#include <utility>

namespace foothold::detail {

/// A std::optional for large plain structs. GCC clears the whole of an empty std::optional, which for the
/// types that a move passes around was a fifth of its time.
template <class T>
class Maybe {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  // NOLINTBEGIN(google-explicit-constructor, modernize-use-equals-default, modernize-pass-by-value)
  Maybe() {}
  Maybe(std::nullopt_t /*none*/) {}
  Maybe(const T& value) : value_(value), isSet_(true) {}
  Maybe(const Maybe& other) { *this = other; }
  // NOLINTEND(google-explicit-constructor, modernize-use-equals-default, modernize-pass-by-value)
  /// Builds the value where it will stay. Copying a struct that has only just been written stalls the CPU.
  template <class Make>
  Maybe(std::in_place_t /*tag*/, Make make) : value_(make()), isSet_(true) {}
  ~Maybe() = default;

  Maybe& operator=(const Maybe& other) {
    if (other.isSet_ && this != &other) new (&value_) T(other.value_);
    isSet_ = other.isSet_;
    return *this;
  }

  Maybe& operator=(const T& value) {
    if (&value != &value_) new (&value_) T(value);
    isSet_ = true;
    return *this;
  }

  template <class... Arguments>
  T& emplace(Arguments&&... arguments) {
    isSet_ = true;
    return *new (&value_) T(std::forward<Arguments>(arguments)...);
  }

  template <class Make>
  T& emplaceResultOf(Make make) {
    isSet_ = true;
    return *new (&value_) T(make());
  }

  void reset() { isSet_ = false; }

  explicit operator bool() const { return isSet_; }
  const T& operator*() const { return *operator->(); }
  T& operator*() { return *operator->(); }
  const T* operator->() const {
    checkIsSet();
    return &value_;
  }
  T* operator->() {
    checkIsSet();
    return &value_;
  }
  /// Null if it is empty.
  const T* get() const { return isSet_ ? &value_ : nullptr; }

 private:
  // No sanitizer sees a read of an empty one, so the project's own checked builds test for it.
  void checkIsSet() const {
#ifdef FOOTHOLD_CHECKED
    if (!isSet_) std::abort();
#endif
  }

  union {
    T value_;
  };
  bool isSet_ = false;
};

}  // namespace foothold::detail
