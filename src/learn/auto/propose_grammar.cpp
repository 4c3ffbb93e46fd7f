#include <algorithm>

#include "learn/auto/proposals.hpp"
#include "learn/grammar/bits.hpp"
#include "learn/grammar/relations.hpp"

namespace ruleseer::automatic {
namespace {

using grammar::Role;

constexpr int kProbes = 24;
constexpr double kPlainRelationBits = 4;
constexpr int kFewValues = 4;
constexpr int kMostSingleScopes = 64;

/// Whether a relation forbids some pairs of values but not all, and not the same as an earlier one.
bool is_new(const Catalogue& catalogue, int relation, const std::vector<int>& earlier) {
  const Predicate& predicate = catalogue.predicate(relation);
  if (predicate.kind() != Predicate::Kind::kMasks) return true;
  const ValueSet values = all_values(catalogue.schema().values.size());
  const auto everywhere = [&](const auto& test) {
    return std::ranges::all_of(values, [&](Value first) {
      return std::ranges::all_of(values, [&](Value second) {
        const std::array row{first, second};
        return test(predicate.breaks(Variable(0), Variable(1), row), row);
      });
    });
  };
  return !everywhere([](bool broken, RowView) { return broken; }) &&
         !everywhere([](bool broken, RowView) { return !broken; }) &&
         std::ranges::none_of(earlier, [&](int other) {
           return everywhere([&](bool broken, RowView row) {
             return broken == catalogue.predicate(other).breaks(Variable(0), Variable(1), row);
           });
         });
}

/// A sequential test, which most false rules fail within a few examples.
bool is_mostly_obeyed(const Catalogue& catalogue, Candidate rule, const Rows& valid) {
  const int probes = std::min(kProbes, length(valid));
  int broken = 0;
  for (int seen = 0; seen < probes; ++seen) {
    if (!catalogue.breaks(rule, valid[seen])) continue;
    ++broken;
    if (broken > 2 + (seen / 3) || broken * 3 > probes) return false;
  }
  return true;
}

/// Whether the model lets through rows that break the rule, often enough for it to pay.
bool is_news(const Brief& brief, Candidate rule) {
  const auto broken = [&](RowView row) { return brief.catalogue.breaks(rule, row); };
  const Rows& open = brief.ledger.unexplained();
  const int samples = std::clamp(length(brief.ledger.accepted()) / 2, 6, 2 * Pool::kFew);
  return std::ranges::any_of(brief.pool.rows(samples), broken) ||
         std::ranges::any_of(first_few(open, kProbes), broken);
}

}  // namespace

double gain_of(double broken, double count) {
  return broken <= 0 ? 0 : log2_of(count / std::max(0.5, count - broken));
}

Vocabulary::Vocabulary(Catalogue& catalogue, Work work) {
  const Schema& schema = catalogue.schema();
  auto relations = grammar::pair_relations(schema);
  for (int value = 0; value < schema.values.size() && schema.values.size() <= kFewValues; ++value) {
    relations.push_back(
        {Combination{{{Value(value)}, {Value(value)}}}, 5 + choice_bits(schema.values.size())});
  }
  for (auto& [relation, bits] : grammar::cheapest_first(std::move(relations))) {
    // Values cannot be as far apart as most cells are.
    if (depends_on_positions(relation) && schema.width() > 2 * schema.values.size()) continue;
    const int index = catalogue.add_relation(std::move(relation), bits);
    if (is_new(catalogue, index, pair_relations)) pair_relations.push_back(index);
  }
  Work left = work;
  for (const grammar::PricedFamily& family : grammar::families(catalogue.schema().shape)) {
    // Differences cannot all differ among so few values.
    if (family.role == Role::kTwoPairs && 2 * schema.values.size() < schema.width()) continue;
    const Work before = catalogue.budget().spent();
    const int index = catalogue.add_family(family);
    const Ground& ground = catalogue.ground(index);
    const auto same_role = [&](const auto& name) { return name.role == family.role; };
    if (std::ranges::count_if(ground.names, same_role) == 1) places.push_back({index, family.role});
    const int count = length(ground.scopes);
    if (family.role == Role::kGroups && family.shape_bits <= 1 && ground.names.size() == 1 &&
        ground.is_plain() && count > 1 && count <= kMostSingleScopes) {
      for (const Scope& scope : ground.scopes) {
        const double bits = family.bits + 3 + choice_bits(count);
        places.push_back({catalogue.add_listed({scope}, bits), family.role});
      }
    }
    // One huge family must not crowd out the rest.
    left -= std::min(work / 10, catalogue.budget().spent() - before);
    if (left < 0 || catalogue.budget().exhausted()) break;
  }
}

std::vector<Place> Brief::places() const {
  std::vector<double> prices;
  for (const Place place : vocabulary.places) {
    const Ground& ground = catalogue.ground(place.ground);
    const bool asked = wanted != Wanted::kPlain || ground.is_plain();
    prices.push_back(!asked               ? -1
                     : ground.is_listed() ? ground.listed_bits
                                          : ledger.name_bits(ledger.name(ground)));
  }
  catalogue.budget().spend(150 * std::ssize(prices));
  std::vector<Place> ordered;
  for (const int index : grammar::increasing_order(prices)) {
    if (prices[index] >= 0) ordered.push_back(vocabulary.places[index]);
  }
  return ordered;
}

void propose_from_grammar(Brief& brief) {
  Catalogue& catalogue = brief.catalogue;
  const Vocabulary& vocabulary = brief.vocabulary;
  std::vector<std::vector<int>> of_role;
  for (const Role role : {Role::kGroups, Role::kPairs, Role::kRuns, Role::kTriples, Role::kTwoLines,
                          Role::kTwoPairs}) {
    const bool on_pairs = role == Role::kGroups || role == Role::kPairs;
    std::vector<int>& relations =
        of_role.emplace_back(on_pairs ? vocabulary.pair_relations : std::vector<int>{});
    for (auto& [relation, bits] : grammar::relations(catalogue.schema(), role)) {
      if (on_pairs && arity(relation) == 2) continue;
      relations.push_back(catalogue.add_relation(std::move(relation), bits));
    }
  }
  for (const auto [ground, role] : brief.places()) {
    if (!brief.spend(0)) return;
    for (const int relation : of_role[static_cast<int>(role)]) {
      if (brief.wanted == Wanted::kPlain && catalogue.relation_bits(relation) > kPlainRelationBits)
        continue;
      const Candidate rule{relation, ground};
      if (is_news(brief, rule) && is_mostly_obeyed(catalogue, rule, brief.ledger.accepted())) {
        brief.found.push_back(rule);
      }
    }
  }
}

}  // namespace ruleseer::automatic
