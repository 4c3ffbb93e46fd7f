#include "api/parts_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "api/given_json.hpp"
#include "api/relation_json.hpp"
#include "api/schema_json.hpp"
#include "api/values_json.hpp"
#include "base/limits.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;
using Base = Term::Base;
using Kind = Given::Kind;

constexpr int kMaxInteger = limits::kInteger;
constexpr std::array kPlaces{"border"sv, "corner"sv, "centre"sv, "top"sv,
                             "bottom"sv, "left"sv,   "right"sv,  "diagonal"sv};
// In the order of Term::Base, from kOwn; then kOther.
constexpr std::array kBases{"own"sv,  "size"sv,    "share"sv, "average"sv,
                            "rows"sv, "columns"sv, "cells"sv, "other"sv};
// What each kind of selection may call its marks.
constexpr std::array kMarks{"until"sv, "through"sv, "marks"sv, "walls"sv};

Test read_test(const Field& field, const Schema& board) {
  Test test{.negated = field["not"].boolean_or(false)};
  if (field["given"]) {
    field.allow({"given", "is", "not"});
    test.kind = Test::Kind::kGiven;
    test.given = read_given_name(field["given"], board);
    if (field["is"].is_list()) {
      collect_symbols(field["is"], test.symbols);
    } else if (field["is"]) {
      test.symbols = {field["is"].symbol()};
    }
  } else if (field["region"]) {
    field.allow({"region", "not"});
    test.kind = Test::Kind::kRegion;
    test.given = read_given_name(field["region"], board, {Kind::kRegions});
  } else if (field["place"]) {
    field.allow({"place", "not"});
    test.kind = Test::Kind::kPlace;
    test.place = field["place"].choice_or(Test::Place::kBorder, kPlaces);
  } else if (field["own"]) {
    field.allow({"own", "offset", "not"});
    test.kind = Test::Kind::kOwn;
    test.op = read_op(field["own"]);
    test.number = field["offset"].integer_or(0, -kMaxInteger, kMaxInteger);
  } else if (field["modulus"]) {
    field.allow({"modulus", "remainder", "not"});
    test.kind = Test::Kind::kRemainder;
    test.modulus = field["modulus"].integer(2, kMaxInteger);
    test.number = field["remainder"].integer(0, test.modulus - 1);
  } else {
    field.allow({"values", "given", "region", "place", "own", "modulus", "not"});
    test.values = read_value_set(field["values"], board.values);
  }
  return test;
}

Json write_test(const Test& test, const ValueTable& values) {
  Json json;
  switch (test.kind) {
    case Test::Kind::kValues:
      json["values"] = write_values(test.values, values);
      break;
    case Test::Kind::kRemainder:
      json["modulus"] = test.modulus;
      json["remainder"] = test.number;
      break;
    case Test::Kind::kOwn:
      json["own"] = write_op(test.op);
      if (test.number != 0) json["offset"] = test.number;
      break;
    case Test::Kind::kGiven:
      json["given"] = test.given;
      for (const Symbol& symbol : test.symbols) json["is"].push_back(write_symbol(symbol));
      if (test.symbols.size() == 1) json["is"] = write_symbol(test.symbols[0]);
      break;
    case Test::Kind::kRegion:
      json["region"] = test.given;
      break;
    case Test::Kind::kPlace:
      json["place"] = kPlaces[static_cast<int>(test.place)];
  }
  if (test.negated) json["not"] = true;
  return json;
}

std::vector<Move> read_moves(const Field& field) {
  if (field.is_text()) {
    std::vector<std::string_view> names;
    for (const NamedMoves& named : named_moves()) names.push_back(named.name);
    return named_moves()[field.choice(names)].moves;
  }
  std::vector<Move> moves;
  for (const Field& item : field.items()) {
    const Point move = item.integers(-limits::kVariables, limits::kVariables);
    if (move.size() != 2 || move == Point{0, 0})
      item.fail("must be a move: so many down, and so many right");
    moves.push_back({move[0], move[1]});
  }
  if (moves.empty()) field.fail("must have a move");
  return moves;
}

bool has_field(const SelectionKind& kind, std::string_view name) {
  return std::ranges::count(kind.fields, name) > 0;
}

}  // namespace

Tests read_tests(const Field& field, const Schema& board) {
  Tests tests;
  if (!field) return tests;
  for (const Field& item : field.items()) tests.push_back(read_test(item, board));
  return tests;
}

Json write_tests(const Tests& tests, const ValueTable& values) {
  Json list = Json::array();
  for (const Test& test : tests) list.push_back(write_test(test, values));
  return list;
}

Term read_term(const Field& field, const Schema& board) {
  if (!field.is_object()) return {.offset = field.long_integer()};
  Term term{.offset = field["offset"].integer_or(0, -kMaxInteger, kMaxInteger),
            .factor = field["factor"].integer_or(1, 1, limits::kValues),
            .divisor = field["divisor"].integer_or(1, 1, limits::kValues)};
  std::string_view key = "base";
  if (const Field given = field["given"]) {
    key = "given";
    term.base = Base::kGiven;
    for (const Field& name : given.is_list() ? given.items() : std::vector{given})
      term.givens.push_back(read_given_name(name, board));
    if (term.givens.empty()) given.fail("must name a given");
  } else if (field["of"]) {
    key = "of";
    term.base = Base::kMeasure;
    term.of = read_tests(field["of"], board);
  } else {
    term.base = static_cast<Base>(static_cast<int>(Base::kOwn) + field["base"].choice(kBases));
    if (term.is_measure()) term.base = Base::kOther;
  }
  field.allow({key, "offset", "factor", "divisor"});
  return term;
}

Json write_term(const Term& term, const ValueTable& values) {
  if (term.is_constant()) return term.offset;
  Json json;
  if (term.base == Base::kGiven) {
    json["given"] = term.givens.size() == 1 ? Json(term.givens[0]) : Json(term.givens);
  } else if (term.base == Base::kMeasure) {
    json["of"] = write_tests(term.of, values);
  } else {
    json["base"] = term.base == Base::kOther
                       ? kBases.back()
                       : kBases[static_cast<int>(term.base) - static_cast<int>(Base::kOwn)];
  }
  if (term.offset != 0) json["offset"] = term.offset;
  if (term.factor != 1) json["factor"] = term.factor;
  if (term.divisor != 1) json["divisor"] = term.divisor;
  return json;
}

Selection read_selection(const Field& field, const Schema& board) {
  std::vector<std::string_view> names;
  for (const SelectionKind* kind : selection_kinds()) names.push_back(kind->name);
  const SelectionKind& kind = *selection_kinds()[field["type"].choice(names)];
  for (const auto& [name, member] : field.members()) {
    if (name != "type" && (name.empty() || !has_field(kind, name)))
      member.fail("does not go with this type of selection");
  }
  Selection selection{.kind = &kind,
                      .self = field["self"].boolean_or(false),
                      .apart = field["apart"].boolean_or(false)};
  if (has_field(kind, "moves")) selection.moves = read_moves(field["moves"]);
  if (has_field(kind, "given"))
    selection.given = read_given_name(field["given"], board, {Kind::kRegions, Kind::kGroups});
  for (const std::string_view name : kMarks) {
    if (!has_field(kind, name) || (&kind == &kRayCells && !field[name])) continue;
    selection.marks = read_tests(field[name], board);
    if (selection.marks.empty()) field[name].fail("must have a test");
  }
  const auto is_of_place = [](const Test& test) {
    return test.is_fixed() && test.kind != Test::Kind::kRegion;
  };
  if (&kind == &kStretchCells && !std::ranges::all_of(selection.marks, is_of_place))
    field["walls"].fail("may only test givens and places");
  if (field["reach"] || &kind == &kDistantCells) {
    selection.reach = read_term(field["reach"], board);
    if (selection.reach->base > Base::kOwn)
      field["reach"].fail("must be a number, a given or the own value");
  }
  return selection;
}

Json write_selection(const Selection& selection, const ValueTable& values) {
  const SelectionKind& kind = *selection.kind;
  Json json;
  json["type"] = kind.name;
  if (const NamedMoves* named = name_of(selection.moves)) {
    json["moves"] = named->name;
  } else {
    for (const Move move : selection.moves) json["moves"].push_back(Point{move.down, move.right});
  }
  for (const std::string_view name : kMarks) {
    if (has_field(kind, name) && !selection.marks.empty())
      json[name] = write_tests(selection.marks, values);
  }
  if (has_field(kind, "given")) json["given"] = selection.given;
  if (selection.reach) json["reach"] = write_term(*selection.reach, values);
  if (selection.self) json["self"] = true;
  if (selection.apart) json["apart"] = true;
  return json;
}

}  // namespace ruleseer::api
