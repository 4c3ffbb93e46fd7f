#include "api/measured_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "api/given_json.hpp"
#include "api/parts_json.hpp"
#include "api/relation_json.hpp"
#include "api/values_json.hpp"
#include "base/limits.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;
using Base = Term::Base;
using Form = Measure::Form;
using Takes = SelectionKind::Takes;

// In the order of Reading::Kind. That of a given is an object.
constexpr std::array kReadings{"value"sv, "value"sv, "position"sv, "distance"sv};

const Measure* find_measure(const Field& type) {
  if (!type.is_text()) return nullptr;
  const auto found = std::ranges::find(measures(), type.text(), &Measure::name);
  return found == measures().end() ? nullptr : *found;
}

bool is_all_different(const Field& relation) {
  return relation["type"].is_text() && relation["type"].text() == "allDifferent";
}

Reading read_reading(const Field& field, const Schema& board) {
  if (!field) return {};
  if (!field.is_object()) return {static_cast<Reading::Kind>(field.choice(kReadings))};
  field.allow({"given"});
  return {Reading::Kind::kGiven, read_given_name(field["given"], board)};
}

void read_relation_parts(const Field& field, const Schema& board, Measured& relation) {
  if (is_all_different(field)) {
    field.allow({"type", "values", "of", "reads"});
    relation.measure = &kRepeats;
  } else {
    field.allow({"type", "values", "of", "reads", "edge", "from", "modulus", "op", "value"});
    relation.measure = find_measure(field["type"]);
    if (relation.measure == nullptr)
      field["type"].fail("must be a measure, to go with `where`, `eachValue`, `some` or `select`");
    relation.op = read_op(field["op"]);
    relation.term = read_term(field["value"], board);
  }
  if (field["values"])
    relation.of.push_back({.values = read_value_set(field["values"], board.values)});
  std::ranges::copy(read_tests(field["of"], board), std::back_inserter(relation.of));
  relation.reading = read_reading(field["reads"], board);
  if (field["edge"]) relation.edge = field["edge"].value(board.values);
  if (field["from"]) relation.from = field["from"].integer(-limits::kInteger, limits::kInteger);
  relation.modulus = field["modulus"].integer_or(0, 2, limits::kValues);
}

/// What is wrong with how the parts go together, if anything.
const char* clash(const Measured& relation, const Family& family) {
  const Measure& measure = *relation.measure;
  const Term& term = relation.term;
  const SelectionKind* const kind = relation.selection.kind;
  const bool is_fixed = kind == nullptr || kind->takes == Takes::kAll;
  const auto* const regions = std::get_if<Regions>(&family.form());
  if (relation.from && &measure != &kLargest) return "has `from`, which only \"largest\" takes";
  if (relation.from && holds(1, relation.op, 0)) return "has `from`, which needs =, < or <=";
  if (relation.modulus != 0 && (measure.form != Form::kSum || term.is_measure())) {
    return "has a modulus, which only a count or a sum takes, against a term that is no measure";
  }
  if (term.is_measure() && (measure.form != Form::kSum || term.divisor != 1)) {
    return "compares two measures, which must be counts or sums, and undivided";
  }
  if (term.base == Base::kOther && (regions == nullptr || !regions->touching || kind != nullptr)) {
    return "speaks of the other region, which needs touching regions and no `select`";
  }
  if (measure.takes_list && (term.base != Base::kGiven || term.is_scaled() || term.offset != 0 ||
                             is_order(relation.op))) {
    return "compares runs, which can only equal a given or differ from it";
  }
  if (term.base >= Base::kSize && term.base <= Base::kAverage && !is_fixed) {
    return "speaks of the size of a selection that has none of its own";
  }
  if (relation.reading.kind == Reading::Kind::kPosition && (!is_fixed || relation.edge)) {
    return "reads positions in a selection that has none of its own";
  }
  if (measure.is_ordered && kind == &kAreaCells) return "needs an order, which an area has not";
  if (relation.edge && kind != &kNeighbourCells && measure.form != Form::kAreas &&
      !std::holds_alternative<Corners>(family)) {
    return "has `edge`, which only neighbours, corners and \"areas\" take";
  }
  if (std::ranges::any_of(relation.guards,
                          [](const Test& guard) { return guard.kind == Test::Kind::kOwn; })) {
    return "has a guard that compares the anchor with itself";
  }
  return nullptr;
}

void check_on_board(const Field& rule, const Measured& relation, const Family& family,
                    const Schema& board) {
  if (const char* complaint = clash(relation, family)) rule.fail(complaint);
  const bool is_guarded_by_region =
      std::ranges::count(relation.guards, Test::Kind::kRegion, &Test::kind) > 0;
  if ((relation.needs_anchor_cell() || is_guarded_by_region) &&
      !std::holds_alternative<EachCell>(family)) {
    rule.fail(R"(speaks of its anchor as one cell, which needs the scopes { "type": "cells" })");
  }
  const bool on_plane = relation.measure == &kAreas || !relation.selection.moves.empty() ||
                        relation.selection.kind == &kAreaCells;
  if (on_plane && board.shape.size() > 2) rule.fail("needs a shape of one or two dimensions");
  for (const std::string& name : relation.givens()) {
    if (board.given(name).kind == Given::Kind::kCorners && family != Family(Corners{board.shape})) {
      rule.fail("reads " + quote(name) + R"(, which needs the scopes { "type": "corners" })");
    }
  }
  if (relation.measure->reads == Measure::Reads::kIntegers &&
      relation.reading.kind == Reading::Kind::kValue && board.values.has_fractions()) {
    rule.fail("needs integers, but the board has other numbers");
  }
}

}  // namespace

bool is_measured(const Field& rule) {
  const Field relation = rule["relation"];
  if (rule["where"] || rule["select"] || rule["eachValue"] || rule["some"]) return true;
  const Measure* const measure = find_measure(relation["type"]);
  if (measure == nullptr)
    return is_all_different(relation) &&
           (relation["values"] || relation["of"] || relation["reads"]);
  if (relation["weights"] || relation["each"]) return false;
  const bool is_plain = measure == &kCount ? static_cast<bool>(relation["values"])
                                           : measure == &kSum && !relation["values"];
  return !is_plain || relation["value"].is_object() || relation["of"] || relation["edge"] ||
         relation["modulus"] || relation["reads"];
}

Measured read_measured(const Field& rule, const Family& family, const Schema& board) {
  Measured relation;
  relation.guards = read_tests(rule["where"], board);
  relation.each_value = rule["eachValue"].boolean_or(false);
  relation.some = rule["some"].boolean_or(false);
  if (rule["select"]) relation.selection = read_selection(rule["select"], board);
  read_relation_parts(rule["relation"], board, relation);
  check_on_board(rule, relation, family, board);
  return relation;
}

void write_measured(Json& rule, const Measured& relation, const ValueTable& values) {
  if (!relation.guards.empty()) rule["where"] = write_tests(relation.guards, values);
  if (relation.each_value) rule["eachValue"] = true;
  if (relation.some) rule["some"] = true;
  if (relation.selection.kind != nullptr)
    rule["select"] = write_selection(relation.selection, values);
  Json& json = rule["relation"];
  json["type"] = relation.measure->name;
  json["op"] = write_op(relation.op);
  json["value"] = write_term(relation.term, values);
  // These two fields tell a count or a sum of this form from the relations of the same names.
  if (!relation.of.empty() || relation.measure == &kCount)
    json["of"] = write_tests(relation.of, values);
  if (relation.reading.kind == Reading::Kind::kGiven) {
    json["reads"]["given"] = relation.reading.given;
  } else if (relation.reading.kind != Reading::Kind::kValue || relation.measure == &kSum) {
    json["reads"] = kReadings[static_cast<int>(relation.reading.kind)];
  }
  if (relation.edge) json["edge"] = write_symbol(values.symbol(*relation.edge));
  if (relation.from) json["from"] = *relation.from;
  if (relation.modulus != 0) json["modulus"] = relation.modulus;
}

}  // namespace ruleseer::api
