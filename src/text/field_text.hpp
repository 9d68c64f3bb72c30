// Listed fields to and from a document, and into a hash.
#pragma once

#include <foothold/ability/fields.hpp>

#include "text/document.hpp"
#include "text/fields.hpp"

namespace foothold::detail {

using FieldValue = ability::Fields::Value;

std::string wordsFor(const FieldValue& value);
/// False if the words are no value of its type.
bool readWords(const std::vector<std::string_view>& words, FieldValue& value);

/// Fields whose names have a prefix, such as "motor." or "ability.dash.".
class GroupedFields : public ability::Fields {
 public:
  /// A game's ability may have gained fields since the text was saved, and may hold an infinity.
  enum class Owner { library, game };

  void beginGroup(const char* group, const char* member = nullptr, Owner owner = Owner::library) {
    group_ = group;
    member_ = member;
    owner_ = owner;
  }

  /// Lists an enum by the names of its values.
  template <class Enum>
  void named(const char* name, Enum& field) {
    static constexpr auto all = namesOf(Enum{});
    (*this)(name, field, {all.data(), all.size()});
  }

 protected:
  ~GroupedFields() = default;
  std::string fullName(const char* name) const;
  Owner owner() const { return owner_; }

 private:
  const char* group_ = "";
  const char* member_ = nullptr;
  Owner owner_ = Owner::library;
};

class FieldWriter final : public GroupedFields {
 public:
  explicit FieldWriter(std::string_view kind) : text_(firstLineOf(kind)) {}
  std::string finish() const { return text_ + std::string{lastLine}; }

 private:
  void visit(const char* name, Value& value) override;

  std::string text_;
};

class FieldReader final : public GroupedFields {
 public:
  FieldReader(std::string_view text, std::string_view kind)
      : document_(text, kind, Document::Frame::needed) {}
  Status finish();

 private:
  void visit(const char* name, Value& value) override;

  Document document_;
};

class FieldHasher final : public GroupedFields {
 public:
  std::uint64_t finish() const { return hash_; }

 private:
  void visit(const char* name, Value& value) override;

  std::uint64_t hash_ = 1;
};

}  // namespace foothold::detail
