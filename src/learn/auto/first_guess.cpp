#include "learn/auto/first_guess.hpp"

#include <algorithm>

#include "learn/auto/rows.hpp"
#include "learn/grammar/bits.hpp"
#include "learn/grammar/relations.hpp"

namespace ruleseer::automatic {
namespace {

using grammar::Role;

constexpr double kDearestGuess = 12;
constexpr double kPlainGuess = 3.5;
constexpr int kRulesTried = 48;
constexpr int kAttempts = 12;
constexpr int kRemembered = 32;

/// The totals that suit a family when there is nothing to fit them to: an equal share for each
/// value, the mean sum, and one marked cell on an otherwise empty board.
std::vector<grammar::PricedRelation> plain_totals(const Schema& schema, const Scopes& scopes) {
  const int values = schema.values.size();
  const int size = length(scopes[0]);
  const bool even = length(scopes.back()) == size && length(scopes[scopes.size() / 2]) == size;
  std::vector<grammar::PricedRelation> totals;
  if (even && size > values && size % values == 0) {
    totals.push_back({Count{all_values(values), true, Op::kEq, size / values}, 2});
  }
  if (values == 2 && scopes.size() > 1) {
    if (even && size > 2) totals.push_back({Count{{Value(1)}, false, Op::kEq, 1}, 2.5});
    totals.push_back({Count{{Value(1)}, false, Op::kLe, 1}, 2.6});
  }
  if (even && values > size && schema.has_integers(all_variables(schema.width()))) {
    const double ends = schema.values.number(Value(0)) + schema.values.number(Value(values - 1));
    totals.push_back({Sum{Op::kEq, static_cast<std::int64_t>(ends * size / 2), {}}, 2.5});
  }
  return totals;
}

std::vector<Spare> common_rules(const Setting& setting) {
  Catalogue& catalogue = setting.catalogue;
  const Vocabulary& vocabulary = setting.vocabulary;
  std::vector<Spare> rules;
  for (const auto [index, role] : vocabulary.places) {
    const Ground& ground = catalogue.ground(index);
    if (ground.is_listed() || ground.bits() + 1 > kDearestGuess) continue;
    auto relations = grammar::relations(catalogue.schema(), role);
    if (role == Role::kGroups) {
      for (auto& total : plain_totals(catalogue.schema(), ground.scopes))
        relations.push_back(total);
    }
    for (const auto& [relation, bits] : relations) {
      if (bits + ground.bits() > kDearestGuess || bits > 5) continue;
      const Candidate rule{catalogue.add_relation(relation, bits), index};
      if (std::ranges::find(setting.rejected, rule) != setting.rejected.end()) continue;
      rules.push_back({rule, bits + ground.bits()});
    }
  }
  return rules;
}

}  // namespace

std::optional<Row> first_guess(const Setting& setting, const Rows& invalid, Random& random) {
  const Catalogue& catalogue = setting.catalogue;
  const int width = catalogue.schema().width();
  const Scope cells = all_variables(width);
  const std::vector<Spare> common = common_rules(setting);
  const auto remembered = first_few(invalid, kRemembered);
  const Work deadline = catalogue.budget().spent() + (4 * setting.effort);
  Row row(width, kBlank);
  const auto solve = [&](const Candidates& rules, int restarts) {
    Resampler resampler(catalogue, rules);
    for (int restart = 0;
         restart < restarts && (restart == 0 || catalogue.budget().spent() < deadline); ++restart) {
      if (resampler.redraw(row, cells, 200 + (4 * width), random)) return true;
    }
    return false;
  };
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    // Every other guess goes back to the very plainest rules, which a puzzle may only have added
    // to.
    const bool plain = attempt == 0 && length(invalid) >= 4 && length(invalid) % 2 == 0;
    const double whim = plain ? 0 : std::min(6.0, 0.4 + (0.5 * (length(remembered) + attempt)));
    std::vector<double> keys;
    for (const Spare& rule : common) {
      const int in_vain =
          plain ? 0 : length(remembered) - length(catalogue.breakers(rule.rule, remembered));
      keys.push_back(rule.loss + (2.5 * log2_of(1 + in_vain)) + (whim * random.uniform()));
    }
    Candidates rules = setting.confirmed;
    if (!solve(rules, 20)) continue;
    const std::vector<int> order = grammar::increasing_order(keys);
    // Later attempts ask for less, and the last for nothing.
    const int tried = std::min(length(order), kRulesTried >> (attempt / 2) >> (attempt / 11));
    for (int rank = 0; rank < tried && catalogue.budget().spent() < deadline; ++rank) {
      if (plain && keys[order[rank]] > kPlainGuess) break;
      rules.push_back(common[order[rank]].rule);
      if (catalogue.breaks(rules.back(), row) && !solve(rules, 3)) rules.pop_back();
    }
    if (std::ranges::none_of(invalid, [&](RowView known) { return completes(row, known); }))
      return row;
  }
  return std::nullopt;
}

}  // namespace ruleseer::automatic
