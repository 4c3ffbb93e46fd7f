#include "api/given_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "api/values_json.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;
using Kind = Given::Kind;

// In the order of Given::Kind.
constexpr std::array kKinds{"board"sv,   "cells"sv,   "rows"sv,  "columns"sv,
                            "corners"sv, "regions"sv, "groups"sv};

Clue read_clue(const Field& field, Kind kind) {
  if (field.is_null()) return {};
  if (!field.is_list() || (kind != Kind::kRows && kind != Kind::kColumns))
    return {{field.symbol()}};
  Clue clue{.symbols = {}, .is_list = true};
  for (const Field& item : field.items()) clue.symbols.push_back(item.symbol());
  return clue;
}

Given read_given(const std::string& name, const Field& field, const Shape& shape) {
  if (!field.is_object()) return {name, Kind::kBoard, {Clue{{field.symbol()}}}};
  const auto members = field.members();
  const auto named =
      members.size() == 1 ? std::ranges::find(kKinds, members[0].first) : kKinds.end();
  if (named == kKinds.end() || named == kKinds.begin()) {
    field.fail(
        R"(must have one field: "cells", "rows", "columns", "corners", "regions" or "groups")");
  }
  Given given{name, static_cast<Kind>(named - kKinds.begin())};
  const Field& list = members[0].second;
  if (given.kind == Kind::kGroups) {
    for (const Field& group : list.items())
      given.groups.push_back(read_scope(group, cell_count(shape)));
    return given;
  }
  const bool by_cell = given.kind == Kind::kCells || given.kind == Kind::kRegions;
  if (!by_cell && shape.size() > 2) list.fail("needs a shape of one or two dimensions");
  for (const Field& item : list.items()) given.clues.push_back(read_clue(item, given.kind));
  if (const int wanted = place_count(given.kind, Plane(shape)); length(given.clues) != wanted) {
    list.fail("has " + std::to_string(given.clues.size()) + " entries, but the board has " +
              std::to_string(wanted) + " " + std::string(by_cell ? "cells" : *named));
  }
  if (given.kind == Kind::kRegions) given.groups = regions_of(given.clues);
  return given;
}

Json write_clue(const Clue& clue) {
  Json list = Json::array();
  for (const Symbol& symbol : clue.symbols) list.push_back(write_symbol(symbol));
  if (clue.is_list) return list;
  return clue ? list[0] : Json();
}

}  // namespace

int place_count(Kind kind, const Plane& plane) {
  if (kind == Kind::kRows) return plane.rows;
  if (kind == Kind::kColumns) return plane.columns;
  return kind == Kind::kCorners ? (plane.rows + 1) * (plane.columns + 1) : plane.cells();
}

std::vector<Given> read_givens(const Field& field, const Shape& shape) {
  std::vector<Given> givens;
  if (!field) return givens;
  for (const auto& [name, member] : field.members())
    givens.push_back(read_given(name, member, shape));
  return givens;
}

void add_givens(std::vector<Given>& givens, const std::vector<Given>& more) {
  for (const Given& given : more) {
    const auto place = std::ranges::lower_bound(givens, given.name, {}, &Given::name);
    if (place == givens.end() || place->name != given.name) givens.insert(place, given);
  }
}

Json write_givens(const std::vector<Given>& givens) {
  Json json = Json::object();
  for (const Given& given : givens) {
    Json list = write_scopes(given.kind == Kind::kGroups ? given.groups : Scopes());
    for (const Clue& clue : given.clues) list.push_back(write_clue(clue));
    if (given.kind == Kind::kBoard) {
      json[given.name] = list[0];
    } else {
      json[given.name][kKinds[static_cast<int>(given.kind)]] = std::move(list);
    }
  }
  return json;
}

std::vector<Given> read_needs(const Field& field) {
  std::vector<Given> givens;
  for (const auto& [name, kind] : field.members())
    givens.push_back({name, static_cast<Kind>(kind.choice(kKinds))});
  return givens;
}

Json write_needs(const std::vector<Given>& givens) {
  Json json = Json::object();
  for (const Given& given : givens) json[given.name] = kKinds[static_cast<int>(given.kind)];
  return json;
}

std::string read_given_name(const Field& field, const Schema& board,
                            std::initializer_list<Given::Kind> kinds) {
  const Given* const given = board.find_given(field.text());
  if (given == nullptr) field.fail("is " + quote(field.text()) + ", which the board does not give");
  if (!std::empty(kinds) && std::ranges::count(kinds, given->kind) == 0) {
    field.fail("is " + quote(field.text()) + ", which must be given as " +
               kind_in_words(*kinds.begin()));
  }
  return field.text();
}

std::string kind_in_words(Kind kind) {
  return kind == Kind::kBoard ? "one value"
                              : "{ " + std::string(kKinds[static_cast<int>(kind)]) + " }";
}

}  // namespace ruleseer::api
