/// \file
#pragma once

#include <array>
#include <foothold/ability/vec.hpp>
#include <foothold/span.hpp>
#include <foothold/vector.hpp>
#include <optional>
#include <string_view>
#include <type_traits>

namespace foothold::ability {

/// An ability lists its state to this once, which gives it saves, hashes and a place in route searches.
/// A field is a bool, an enum, an integer of up to 32 bits, a float, a double, a `Vec`, a `b2Vec2`, or a
/// `std::optional` of one. A `Vec` is in the character's own axes, and is mended if they flip.
class Fields {
 public:
  /// A field of any type, as the library sees it.
  struct Value {
    /// What its numbers are.
    enum class Type {
      flag,       ///< 0 or 1.
      integer,    ///< From `least` to `most`.
      single,     ///< Floats.
      real,       ///< A double.
      ownVector,  ///< A `Vec`.
    };

    Type type = Type::real;                ///< What its numbers are.
    std::size_t count = 1;                 ///< How many of them count.
    std::array<double, 2> numbers{};       ///< The value.
    double least = 0;                      ///< For an integer.
    double most = 0;                       ///< The same.
    bool isOptional = false;               ///< Whether it may be unset.
    bool isSet = true;                     ///< Whether `numbers` holds anything.
    Span<const std::string_view> names{};  ///< For an enum, if they were given.
  };

  /// Lists a field, under a name that is one word. An enum is saved by its `names`, or else by its number.
  template <class T>
  void operator()(const char* name, T& field, Span<const std::string_view> names = {}) {
    Value value;
    value.names = names;
    pack(field, value);
    visit(name, value);
    unpack(value, field);
  }

 protected:
  Fields() = default;
  /// Only the library's visitors are made and destroyed.
  ~Fields() = default;

 private:
  virtual void visit(const char* name, Value& value) = 0;

  template <class T>
  static void pack(const T& field, Value& value) {
    if constexpr (std::is_enum_v<T>) {
      pack(static_cast<std::underlying_type_t<T>>(field), value);
    } else if constexpr (std::is_same_v<T, Vec>) {
      value = {Value::Type::ownVector, 2, {field.x, field.y}};
    } else if constexpr (std::is_same_v<T, b2Vec2> || std::is_same_v<T, Vector>) {
      value = {Value::Type::single, 2, {field.x, field.y}};
    } else if constexpr (std::is_floating_point_v<T>) {
      value = {std::is_same_v<T, float> ? Value::Type::single : Value::Type::real, 1, {field}};
    } else {
      static_assert(std::is_integral_v<T> && sizeof(T) <= 4,
                    "This type cannot be a field. List its parts, and keep no handle.");
      value.type = std::is_same_v<T, bool> ? Value::Type::flag : Value::Type::integer;
      value.numbers[0] = field;
      value.least = std::numeric_limits<T>::min();
      value.most = std::numeric_limits<T>::max();
    }
  }

  template <class T>
  static void pack(const std::optional<T>& field, Value& value) {
    pack(field ? *field : zero<T>(), value);
    value.isOptional = true;
    value.isSet = field.has_value();
  }

  template <class T>
  static void unpack(const Value& value, T& field) {
    if constexpr (std::is_enum_v<T>) {
      field = static_cast<T>(static_cast<std::underlying_type_t<T>>(value.numbers[0]));
    } else if constexpr (std::is_same_v<T, bool>) {
      field = value.numbers[0] != 0;
    } else if constexpr (std::is_arithmetic_v<T>) {
      field = static_cast<T>(value.numbers[0]);
    } else {
      field = {static_cast<decltype(T::x)>(value.numbers[0]), static_cast<decltype(T::x)>(value.numbers[1])};
    }
  }

  template <class T>
  static void unpack(const Value& value, std::optional<T>& field) {
    field.reset();
    if (value.isSet) unpack(value, field.emplace());
  }

  // Box2D 2.4 leaves `b2Vec2{}` uninitialised.
  template <class T>
  static T zero() {
    T field{};
    unpack({}, field);
    return field;
  }
};

}  // namespace foothold::ability
