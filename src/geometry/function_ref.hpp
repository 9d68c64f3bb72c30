#pragma once

#include <type_traits>

namespace foothold::detail {

template <class Signature>
class FunctionRef;

/// A reference to a callable, which must outlive it. Unlike std::function, it is free to make and to copy.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  constexpr FunctionRef() = default;
  template <class Callable, class = std::enable_if_t<!std::is_same_v<std::decay_t<Callable>, FunctionRef>>>
  FunctionRef(const Callable& callable)  // NOLINT(google-explicit-constructor): it stands for the callable
      : callable_(&callable), call_([](const void* target, Arguments... arguments) -> Result {
          return (*static_cast<const Callable*>(target))(arguments...);
        }) {}

  explicit operator bool() const { return call_ != nullptr; }
  Result operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

 private:
  const void* callable_ = nullptr;
  Result (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace foothold::detail
