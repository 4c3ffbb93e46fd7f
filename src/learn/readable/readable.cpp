#include "learn/readable/readable.hpp"

#include <algorithm>
#include <utility>

#include "learn/readable/cliques.hpp"
#include "learn/readable/known_families.hpp"
#include "learn/readable/known_relation.hpp"

namespace ruleseer {
namespace {

using readable::ConstraintSet;

Scopes* listed_scopes(Rule& rule) {
  auto* const listed = std::get_if<Listed>(&static_cast<FamilyForm&>(rule.family));
  return listed == nullptr ? nullptr : &listed->scopes;
}

Rule with_family(Rule rule, Family family) {
  rule.family = std::move(family);
  return rule;
}

bool are_disjoint(const Scopes& scopes, int width) {
  std::vector<bool> used(width);
  for (const Scope& scope : scopes) {
    for (const Variable cell : scope) {
      if (used[cell]) return false;
      used[cell] = true;
    }
  }
  return true;
}

Table forbidding_equals(const Table& table, int values) {
  std::vector<Value> tuples;
  for (int index = 0; index < table.size(); ++index) {
    tuples.insert(tuples.end(), table.tuple(index).begin(), table.tuple(index).end());
  }
  for (const Value value : all_values(values)) tuples.insert(tuples.end(), 2, value);
  return {Table::Lists::kForbidden, 2, tuples};
}

/// Listed "x > y" becomes "y < x", so that all the signs of a puzzle make one rule.
void point_one_way(Rule& rule) {
  auto* const compare = std::get_if<Compare>(&rule.relation);
  Scopes* const scopes = listed_scopes(rule);
  if (compare == nullptr || scopes == nullptr) return;
  if (compare->op != Op::kGt && compare->op != Op::kGe) return;
  compare->op = compare->op == Op::kGt ? Op::kLt : Op::kLe;
  for (Scope& scope : *scopes) std::ranges::reverse(scope);
}

/// Joins the listed scopes of rules that say the same.
std::vector<Rule> merge(std::vector<Rule> rules, Budget& budget) {
  // Valiant's method can give a relation to each of a million scopes; few of those would match.
  constexpr int kMostCompared = 2000;
  std::vector<Rule> merged;
  std::vector<int> open;
  for (Rule& rule : rules) {
    Scopes* const scopes =
        rule.evidence || !budget.spend(Work{20} * length(open)) ? nullptr : listed_scopes(rule);
    const auto same = scopes == nullptr ? open.end() : std::ranges::find_if(open, [&](int index) {
      return merged[index].standing == rule.standing && merged[index].relation == rule.relation;
    });
    if (same != open.end()) {
      std::ranges::move(*scopes, std::back_inserter(*listed_scopes(merged[*same])));
      continue;
    }
    if (scopes != nullptr && length(open) < kMostCompared) open.push_back(length(merged));
    merged.push_back(std::move(rule));
  }
  return merged;
}

class Editor {
 public:
  Editor(const Schema& schema, Budget& budget)
      : budget_(budget),
        width_(schema.width()),
        values_(schema.values.size()),
        namer_(schema, budget),
        finder_(schema, budget) {}

  void name_relation(Rule& rule) {
    const auto* const table = std::get_if<Table>(&rule.relation);
    if (table != nullptr && !budget_.exhausted()) {
      rule.relation = namer_.name(*table, expand(rule.family, width_));
    }
    if (rule.relation == Relation(Compare{Op::kNe})) rule.relation = AllDifferent{};
  }

  /// Where cells must differ anyway, a table may say anything about equal values. LFA's tables
  /// often allow them, and have a name only once they forbid them.
  void name_tables_among_different_cells(std::vector<Rule>& rules) {
    const auto is_pair_table = [](const Rule& rule) {
      const auto* const table = std::get_if<Table>(&rule.relation);
      return table != nullptr && table->arity() == 2 && !table->lists_allowed();
    };
    if (budget_.exhausted() || std::ranges::none_of(rules, is_pair_table)) return;
    Scopes groups;
    for (const Rule& rule : rules) {
      if (!std::holds_alternative<AllDifferent>(rule.relation)) continue;
      std::ranges::move(expand(rule.family, width_), std::back_inserter(groups));
    }
    const auto different = ConstraintSet::of(AllDifferent{}, groups, budget_);
    for (Rule& rule : rules) {
      if (!is_pair_table(rule) || budget_.exhausted()) continue;
      const Scopes scopes = expand(rule.family, width_);
      if (!different->find_all(scopes, budget_)) continue;
      Relation named =
          namer_.name(forbidding_equals(std::get<Table>(rule.relation), values_), scopes);
      if (!std::holds_alternative<Table>(named)) rule.relation = std::move(named);
    }
  }

  /// Gives a listed or conditional family a plainer description, if it has one.
  void name_family(Rule& rule) {
    const bool listed = listed_scopes(rule) != nullptr;
    if (!listed && !std::holds_alternative<Where>(rule.family.form())) return;
    const auto constraints = constraints_of(rule);
    if (!constraints) return;
    if (std::optional<Family> family = finder_.exact(*constraints)) {
      rule.family = std::move(*family);
      return;
    }
    Scopes scopes = list_scopes(*constraints, Bitset(constraints->size(), true), width_, budget_);
    if (listed || are_disjoint(scopes, width_)) rule.family = Listed{std::move(scopes)};
  }

  /// Appends a rule with listed scopes as named families, then groups, then what is left.
  void split(Rule rule, std::vector<Rule>& rules) {
    const auto constraints = constraints_of(rule);
    if (!constraints) {
      rules.push_back(std::move(rule));
      return;
    }
    rule.family = Listed{};
    Bitset rest(constraints->size(), true);
    for (const readable::Match& match : finder_.cover(*constraints)) {
      rules.push_back(with_family(rule, match.priced->family));
      rest -= match.constraints;
    }
    Scopes groups = list_scopes(*constraints, rest, width_, budget_);
    const auto first_pair = std::ranges::find_if(
        groups, [&](const Scope& scope) { return constraints->is_graph() && scope.size() == 2; });
    Scopes pairs(std::make_move_iterator(first_pair), std::make_move_iterator(groups.end()));
    groups.erase(first_pair, groups.end());
    for (Scopes* const scopes : {&groups, &pairs}) {
      if (!scopes->empty()) rules.push_back(with_family(rule, Listed{std::move(*scopes)}));
    }
  }

 private:
  /// Nothing if they cannot be numbered, or the budget has ended.
  std::optional<ConstraintSet> constraints_of(const Rule& rule) {
    if (budget_.exhausted()) return std::nullopt;
    return ConstraintSet::of(rule.relation, expand(rule.family, width_), budget_);
  }

  Budget& budget_;
  int width_;
  int values_;
  readable::RelationNamer namer_;
  readable::FamilyFinder finder_;
};

}  // namespace

std::vector<Rule> make_readable(std::vector<Rule> rules, const Schema& schema, Budget budget) {
  Editor editor(schema, budget);
  // Equal tables are merged first too, so that each is named once.
  rules = merge(std::move(rules), budget);
  for (Rule& rule : rules) editor.name_relation(rule);
  editor.name_tables_among_different_cells(rules);
  for (Rule& rule : rules) point_one_way(rule);
  std::vector<Rule> result;
  for (Rule& rule : merge(std::move(rules), budget)) {
    // A table that has no name makes a long sentence, which is better said once.
    if (listed_scopes(rule) != nullptr && !std::holds_alternative<Table>(rule.relation)) {
      editor.split(std::move(rule), result);
    } else {
      editor.name_family(rule);
      result.push_back(std::move(rule));
    }
  }
  return result;
}

Rule restate(Rule rule, const Schema& schema, Budget budget) {
  Editor editor(schema, budget);
  editor.name_relation(rule);
  editor.name_family(rule);
  point_one_way(rule);
  return rule;
}

}  // namespace ruleseer
