#include "api/field.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"

namespace ruleseer::api {
namespace {

/// Finds the way from `from` down to `target`. Only failures pay for a path.
bool find_path(const Json& from, const Json* target, std::string& path) {
  if (&from == target) return true;
  if (!from.is_structured()) return false;
  int index = 0;
  for (auto child = from.begin(); child != from.end(); ++child, ++index) {
    if (!find_path(*child, target, path)) continue;
    path.insert(0, from.is_object() ? "." + child.key() : "[" + std::to_string(index) + "]");
    return true;
  }
  return false;
}

bool nests_within(const Json& json, int depth) {
  if (!json.is_structured()) return true;
  return depth > 0 && std::all_of(json.begin(), json.end(), [&](const Json& child) {
           return nests_within(child, depth - 1);
         });
}

std::string listing(Names names) {
  std::string list;
  for (const std::string_view name : names) {
    list.append(list.empty() ? "\"" : ", \"").append(name).append("\"");
  }
  return list;
}

std::string sketch(const Json& json) {
  if (json.is_string()) return quote(json.get_ref<const std::string&>());
  if (json.is_object()) return "an object";
  return json.is_array() ? "a list" : json.dump();
}

}  // namespace

Field Field::operator[](std::string_view key) const {
  if (!*this) return *this;
  if (!node_->is_object()) must_be("an object");
  Field member = *this;
  const auto found = node_->find(key);
  if (found == node_->end()) {
    member.missing_ = key;
  } else {
    member.node_ = &*found;
  }
  return member;
}

void Field::allow(std::initializer_list<std::string_view> keys,
                  std::initializer_list<std::string_view> more) const {
  if (!*this) return;
  if (!node_->is_object()) must_be("an object");
  std::vector known(keys);
  known.insert(known.end(), more);
  for (auto member = node_->begin(); member != node_->end(); ++member) {
    if (std::ranges::find(known, member.key()) != known.end()) continue;
    const std::string choices = known.empty() ? "" : " (it takes " + listing(known) + ")";
    const std::string complaint = "has an unknown field, " + quote(member.key()) + choices;
    if (path() == "options") fail(ErrorCode::kUnknownOption, complaint);
    fail(complaint);
  }
}

std::vector<Field> Field::items() const {
  if (!is_list()) must_be("a list");
  std::vector<Field> fields(node_->size(), *this);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    fields[index].node_ = &(*node_)[index];
  }
  return fields;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
  if (!is_object()) must_be("an object");
  std::vector<std::pair<std::string, Field>> fields;
  for (auto member = node_->begin(); member != node_->end(); ++member) {
    fields.emplace_back(member.key(), *this).second.node_ = &*member;
  }
  return fields;
}

std::string Field::dump() const { return *this ? node_->dump() : ""; }

bool Field::is_list() const { return *this && node_->is_array(); }

bool Field::is_object() const { return *this && node_->is_object(); }

bool Field::is_text() const { return *this && node_->is_string(); }

bool Field::is_null() const { return *this && node_->is_null(); }

const std::string& Field::text() const {
  if (!is_text()) must_be("text");
  return node_->get_ref<const std::string&>();
}

Symbol Field::symbol() const {
  if (is_text()) return text();
  if (!node_->is_number()) must_be("a finite number or a name");
  return node_->get<double>() + 0.0;  // Adding zero turns -0 into 0.
}

Value Field::value(const ValueTable& values) const {
  const std::optional<Value> found = values.find(symbol());
  if (!found) fail("is " + quote(symbol()) + ", which is in no domain");
  return *found;
}

bool Field::boolean() const {
  if (!node_->is_boolean()) must_be("true or false");
  return node_->get<bool>();
}

double Field::number(double low, double high) const {
  const double number = node_->is_number() ? node_->get<double>() : NAN;
  if (number >= low && number <= high) return number;
  must_be("a number from " + to_text(low) + " to " + to_text(high));
}

int Field::integer(int low, int high) const {
  const double number = node_->is_number() ? node_->get<double>() : NAN;
  if (number >= low && number <= high && number == std::trunc(number)) {
    return static_cast<int>(number);
  }
  must_be("an integer from " + std::to_string(low) + " to " + std::to_string(high));
}

std::int64_t Field::long_integer() const {
  const double number = node_->is_number() ? node_->get<double>() : NAN;
  if (std::abs(number) >= 0x1p53 || number != std::trunc(number)) must_be("a safe integer");
  return static_cast<std::int64_t>(number);
}

std::vector<int> Field::integers(int low, int high) const {
  std::vector<int> numbers;
  for (const Field& item : items()) numbers.push_back(item.integer(low, high));
  return numbers;
}

int Field::choice(Names names) const {
  const auto found = is_text() ? std::ranges::find(names, text()) : names.end();
  if (found == names.end()) must_be("one of " + listing(names));
  return static_cast<int>(found - names.begin());
}

void Field::must_be(const std::string& what) const {
  fail(*this ? "must be " + what + ", not " + sketch(*node_) : "is missing");
}

std::string Field::path() const {
  std::string path;
  find_path(*root_, node_, path);
  if (!*this) path.append(".").append(missing_);
  // Callers give the schema's fields beside their examples, not inside an object of that name.
  if (path == ".schema") return "The input";
  if (path.empty()) return "The request";
  return path.substr(path.starts_with(".schema.") ? 8 : 1);
}

void Field::fail(const std::string& complaint) const {
  const std::string place = path();
  if (place.starts_with("options") || place == "locale") fail(ErrorCode::kInvalidOption, complaint);
  const bool in_model = place.starts_with("model") || place.starts_with("rules");
  if (!in_model && (place.starts_with("given") || place.find(".given") != std::string::npos)) {
    fail(ErrorCode::kInvalidBoard, complaint);
  }
  fail(in_model ? ErrorCode::kInvalidModel : ErrorCode::kInvalidInput, complaint);
}

void Field::fail(ErrorCode code, const std::string& complaint) const {
  throw Error(code, path() + " " + complaint + ".");
}

Json parse_request(std::string_view text) {
  // The library parses and destroys without recursion, so depth can wait until afterwards.
  Json request = Json::parse(text.data(), text.data() + text.size(), nullptr, false);
  if (request.is_discarded()) {
    throw Error(ErrorCode::kInvalidInput, "The request is not JSON, or holds ill-formed Unicode.");
  }
  if (!nests_within(request, limits::kDepth)) {
    throw Error(ErrorCode::kLimitExceeded,
                "The input nests more than " + std::to_string(limits::kDepth) + " levels deep.");
  }
  return request;
}

std::string quote(const Symbol& symbol) {
  constexpr std::size_t kLongest = 60;
  std::string text = to_text(symbol);
  if (std::holds_alternative<double>(symbol)) return text;
  return "\"" + text.substr(0, kLongest) + (text.size() > kLongest ? "…\"" : "\"");
}

}  // namespace ruleseer::api
