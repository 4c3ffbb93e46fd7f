#include "support/random_measured.hpp"

#include <string>
#include <utility>

#include "api/model_json.hpp"
#include "model/checker.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {
namespace {

using api::Json;

/// Draws from patterns in JSON. In a pattern, {"any": [...]} is one of its items, {"some": p} is a
/// list of one or two, a text that begins with $ is the pattern of that name, and a member whose
/// name ends in ? is mostly left out. A null member is left out too.
class Grammar {
 public:
  Grammar(Random& random, Json domain) : random_(random), domain_(std::move(domain)) {}

  Json draw(const Json& pattern) {
    if (const auto* name = pattern.get_ptr<const std::string*>();
        name != nullptr && name->starts_with('$')) {
      return *name == "$value" ? random_.pick(domain_) : draw(patterns()[*name]);
    }
    if (!pattern.is_structured()) return pattern;
    if (pattern.contains("any")) return draw(random_.pick(pattern["any"]));
    if (pattern.contains("some")) return several(pattern["some"], random_.chance(0.25) ? 2 : 1);
    Json drawn(pattern.type());
    for (const auto& [name, part] : pattern.items()) {
      const bool optional = name.ends_with('?');
      if (optional && !random_.chance(0.25)) continue;
      if (Json item = draw(part); pattern.is_array()) {
        drawn.push_back(std::move(item));
      } else if (!item.is_null()) {
        drawn[name.substr(0, name.size() - (optional ? 1 : 0))] = std::move(item);
      }
    }
    return drawn;
  }

  Json several(const Json& pattern, int count) {
    Json items = Json::array();
    while (count-- > 0) items.push_back(draw(pattern));
    return items;
  }

  static const Json& patterns() {
    static const Json kPatterns = Json::parse(R"({
      "$op": {"any": ["=", "=", "!=", "<", "<=", "<=", ">", ">="]},
      "$small": {"any": [0, 1, 1, 2, 2, 3, 4]},
      "$symbols": {"any": ["$small", [0, 1], [2, "?", 3]]},
      "$clue": {"any": [null, null, null, "$small", "$small", "$value", "?"]},
      "$line": {"any": [null, "$clue", "$small", [], [1], [2], [1, 1], [0]]},
      "$given": {"any": ["clue", "clue", "left", "top", "stars"]},
      "$fixed": {"any": [{"given": "$given", "is?": "$symbols", "not?": true},
                         {"place": {"any": ["border", "corner", "centre", "top", "bottom", "left",
                                            "right", "diagonal"]}, "not?": true}]},
      "$held": {"values": {"some": "$value"}, "not?": true},
      "$test": {"any": ["$held", "$held", "$held", "$fixed", {"region": "room", "not?": true},
                        {"modulus": {"any": [2, 3]}, "remainder": {"any": [0, 1]}, "not?": true},
                        {"own": "$op", "offset?": {"any": [-1, 1]}, "not?": true}]},
      "$tests": {"some": "$test"},
      "$moves": {"any": ["sides", "sides", "around", "diagonals", "knight", "row", "column", "left",
                         "right", "up", "down", "rightAndDown",
                         [[0, 2], [1, -1]], [[0, 1], [0, 2]]]},
      "$reach": {"any": ["$small", {"given": "$given"}, {"base": "own", "offset?": 1}]},
      "$term": {"any": ["$small", "$small", "$small", {"any": [-1, 6]},
        {"given": {"any": ["$given", "$given", "dot", ["left", "top"]]},
         "offset?": -1, "factor?": 2},
        {"base": {"any": ["own", "own", "size", "share", "average", "rows", "columns", "cells"]},
         "offset?": {"any": [-1, 1]}, "factor?": 2, "divisor?": {"any": [2, 3]}},
        {"of": "$tests", "offset?": 1, "factor?": 2}]},
      "$rare": {"any": [{"scopes": {"type": "corners"}, "relation": {"value": {"given": "dot"}}},
        {"scopes": {"type": "regions", "given": "room", "touching": true},
         "relation": {"value": {"base": "other", "offset?": 1, "factor?": 2}}}]},
      "$scopes": {"any": [{"type": "cells"}, {"type": "cells"}, {"type": "all"}, {"type": "rows"},
        {"type": "columns"}, {"type": "corners"}, {"type": "listed", "cells": [[0, 2, 0], [3]]},
        {"type": "runs", "length": 2, "of": [{"type": "rows"}]},
        {"type": "regions", "given": {"any": ["room", "cage"]}},
        {"type": "regions", "given": "room", "touching": true},
        {"type": "mirrors",
         "flip": {"any": ["leftRight", "upDown", "halfTurn", "diagonal", "quarterTurn"]}}]},
      "$rule": {"scopes": "$scopes", "eachValue?": {"any": [true, false]},
        "where?": {"some": {"any": ["$test", "$test", {"given": "dot", "is?": "$small"}]}},
        "relation": {"op": "$op", "value": "$term", "of": {"any": [[], "$tests", "$tests"]},
          "reads": {"any": ["value", "value", "value", "value", "value", "position", "distance",
                            {"given": {"any": ["$given", "room", "cage"]}}]},
          "edge?": "$value", "from?": {"any": [0, 1, 2]}, "modulus?": {"any": [2, 3]}}},
      "measures": ["count", "count", "count", "sum", "sum", "product", "largest", "smallest",
                   "range", "ratio", "distinct", "repeats", "first", "visible", "runs",
                   "longestRun", "areas", "areas", "allDifferent", "shortestRun",
                   "longestSequence"],
      "selections": [null, null, null, {"type": "neighbours", "moves": "$moves", "self?": true},
        {"type": "rays", "moves": "$moves", "until": {"any": [null, "$tests", "$tests"]},
         "reach?": "$reach", "self?": true, "apart?": true},
        {"type": "distant", "moves": "$moves", "reach": "$reach"},
        {"type": "area", "through": "$tests", "self": true}, {"type": "area", "through": "$tests"},
        {"type": "region", "given": {"any": ["room", "cage"]}, "self?": true}, {"type": "others"},
        {"type": "backwards"}, {"type": "between", "marks": "$tests"},
        {"type": "stretches", "walls": {"some": "$fixed"}}]
    })");
    return kPatterns;
  }

 private:
  Random& random_;
  Json domain_;
};

Json random_board(Random& random) {
  static const Json kBoards = Json::parse(R"([
    {"shapes": [[3, 3], [3, 3], [3, 4], [2, 4]], "domains": [[0, 1], [1, 2], ["x", "o"], [2, "-"]]},
    {"shapes": [[2, 3], [3, 2], [6]], "domains": [[1, 2, 3], [1, 2, "-"], [-2, 0, 3], [0.5, 1, 2]]},
    {"shapes": [[2, 2], [5], [4, 1]], "domains": [[1, 2, 3, 4], [-1, 0, 2, "x"]]}])");
  const Json& kind = kBoards[random.chance(0.5) ? 0 : 1 + random.below(2)];
  const Shape shape = random.pick(kind["shapes"]);
  Json board{{"format", "ruleseer-model"},
             {"version", 2},
             {"rules", Json::array()},
             {"shape", shape},
             {"domain", random.pick(kind["domains"])}};
  const Plane plane(shape);
  Grammar grammar(random, board["domain"]);
  Json& given = board["given"];
  given["stars"] = grammar.draw("$small");
  given["clue"]["cells"] = grammar.several("$clue", plane.cells());
  given["left"]["rows"] = grammar.several("$line", plane.rows);
  given["top"]["columns"] = grammar.several("$line", plane.columns);
  given["dot"]["corners"] = grammar.several("$clue", (plane.rows + 1) * (plane.columns + 1));
  given["room"]["regions"] = grammar.several({{"any", {"a", "b", "c"}}}, plane.cells());
  given["cage"]["groups"] = {{0, 1}, {plane.cells() - 1, 2, 1}};
  return board;
}

bool tells_rows_apart(const Checker& checker, const Schema& board, Random& random) {
  const bool first = checker.accepts(random_row(random, board));
  for (int round = 0; round < 40; ++round) {
    if (checker.accepts(random_row(random, board)) != first) return true;
  }
  return false;
}

Json random_rule(Random& random, Grammar& grammar, const Schema& board, std::uint64_t number) {
  const Json& measures = Grammar::patterns()["measures"];
  const Json& selections = Grammar::patterns()["selections"];
  for (int attempt = 1;; ++attempt) {
    // Some measures do not go with some selections, or with some values.
    if (attempt % 60 == 0) number = random.next();
    Json rule = grammar.draw("$rule");
    const Json& type = measures[number % measures.size()];
    if (type == "allDifferent") rule["relation"] = Json::object();
    if (random.chance(0.25)) rule["some"] = true;
    Json& relation = rule["relation"];
    if (type == "runs") relation["value"] = {{"given", grammar.draw("$given")}};
    if (type != "largest") relation.erase("from");
    if (type != "count" && type != "sum") relation.erase("modulus");
    relation["type"] = type;
    if (const Json& pattern = selections[number % selections.size()]; !pattern.is_null()) {
      rule["select"] = grammar.draw(pattern);
      if (pattern.contains("moves") || pattern.contains("through"))
        rule["scopes"] = {{"type", "cells"}};
    } else if (type == "count" || type == "sum") {
      if (random.chance(0.6)) rule.merge_patch(grammar.draw("$rare"));
    }
    const Json rules = Json::array({rule});
    try {
      const Checker checker(board, api::read_rules(api::Field(rules), board));
      if (tells_rows_apart(checker, board, random) || random.chance(0.03)) return rule;
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace

Json random_measured(std::uint64_t seed) {
  Random random(seed);
  Json saved = random_board(random);
  const Schema board = opened(saved).schema;
  Grammar grammar(random, saved["domain"]);
  saved["rules"].push_back(random_rule(random, grammar, board, seed));
  if (random.chance(0.25))
    saved["rules"].push_back(random_rule(random, grammar, board, random.next()));
  return saved;
}

Model opened(const Json& saved) { return api::read_model(api::Field(saved)); }

Model built(Json described) {
  described.update({{"format", "ruleseer-model"}, {"version", 2}});
  return opened(described);
}

}  // namespace ruleseer::testing
