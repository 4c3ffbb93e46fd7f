#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "rules/value.hpp"

namespace ruleseer::api {

using Json = nlohmann::json;
using Names = std::span<const std::string_view>;

/// A place in a request, which may be absent. Each reader returns what it promises or throws an
/// Error that names the place, so code past this class needs no checks of its own.
class Field {
 public:
  /// The request must outlive every field taken from it.
  explicit Field(const Json& request) : root_(&request), node_(&request) {}

  /// Whether the field is present.
  explicit operator bool() const { return missing_.empty(); }
  /// A member of an object. Every member of an absent object is absent. `key` must be a literal.
  Field operator[](std::string_view key) const;
  /// Refuses an object with any other member than these.
  void allow(std::initializer_list<std::string_view> keys,
             std::initializer_list<std::string_view> more = {}) const;
  [[nodiscard]] std::vector<Field> items() const;
  /// The members of an object, in order of their names.
  [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const;
  /// The same text for equal fields, and only for those.
  [[nodiscard]] std::string dump() const;

  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_null() const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] Symbol symbol() const;
  /// One of the table's values.
  [[nodiscard]] Value value(const ValueTable& values) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] bool boolean_or(bool fallback) const { return *this ? boolean() : fallback; }
  [[nodiscard]] double number(double low, double high) const;
  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] int integer_or(int fallback, int low, int high) const {
    return *this ? integer(low, high) : fallback;
  }
  /// Any integer that JavaScript holds exactly.
  [[nodiscard]] std::int64_t long_integer() const;
  [[nodiscard]] std::vector<int> integers(int low, int high) const;
  /// The index of the text among the names.
  [[nodiscard]] int choice(Names names) const;
  /// The same, for an enumeration whose members are named in order.
  template <class Enum>
  [[nodiscard]] Enum choice_or(Enum fallback, Names names) const {
    return *this ? static_cast<Enum>(choice(names)) : fallback;
  }

  /// Throws "<place> <complaint>.", with the code that suits this part of the request.
  [[noreturn]] void fail(const std::string& complaint) const;
  [[noreturn]] void fail(ErrorCode code, const std::string& complaint) const;

 private:
  [[nodiscard]] std::string path() const;
  [[noreturn]] void must_be(const std::string& what) const;

  const Json* root_;
  // The field itself or, when it is absent, the object that lacks the member named in missing_.
  const Json* node_;
  std::string_view missing_;
};

/// Parses a request and refuses one that nests past limits::kDepth.
Json parse_request(std::string_view text);

/// A value as it stands in a message: a number, or a name in quotes and cut short.
std::string quote(const Symbol& symbol);

}  // namespace ruleseer::api
