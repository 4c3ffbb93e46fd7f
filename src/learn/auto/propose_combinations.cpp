// Forbidden combinations of values, found by beam search as rule learners such as CN2 (Clark and
// Niblett, 1989) find them. Beside the invalid examples, random solutions of the model stand in for
// rows that should be rejected.

#include <algorithm>
#include <numbers>

#include "learn/auto/literals.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

constexpr int kLongest = 4;
constexpr int kPolished = 8;
constexpr int kMostPolishedValues = 48;
// Polishing adds values, so a conjunction goes on if it could earn this share of its price, and is
// kept if it does earn this share.
constexpr double kRoughShare = 0.5;
constexpr double kUnpolishedShare = 1.0 / 3;
constexpr int kMostProposals = 200;
constexpr std::int64_t kMostIndexWords = 2'000'000;

/// The same in any order.
std::uint64_t hash_of(const Conjunction& literals) {
  std::uint64_t hash = 0;
  for (const int literal : literals) hash += mix(literal + 1);
  return hash;
}

class Combinations {
 public:
  explicit Combinations(Brief& brief)
      : brief_(brief), ledger_(brief.ledger), schema_(brief.catalogue.schema()), literals_(brief) {}

  /// The combinations that earn most.
  void propose_best() {
    for (const Variable cell : all_variables(schema_.width())) literals_.add_usual(cell);
    const int literals = literals_.size();
    if (literals == 0) return;
    const Work work = brief_.deadline - brief_.catalogue.budget().spent();
    const auto beam_width =
        std::max<Work>(2, work / (kLongest * literals_.cost() * (literals + 1)));
    std::vector<Conjunction> beam{{}};
    for (int size = 1; size <= kLongest && !beam.empty(); ++size) {
      beam = extend(beam, literals, beam_width);
    }
    const std::vector<int> order = grammar::increasing_order(losses_);
    for (int rank = 0; rank < length(order) && rank < kMostProposals; ++rank) {
      Conjunction& found = found_[order[rank]];
      if (rank < kPolished) polish(found);
      const Effect effect = literals_.effect_of(literals_.matches(found));
      if (!brief_.is_promising(literals_.bits_of(found), effect)) continue;
      brief_.found.push_back(literals_.candidate(found));
    }
  }

  /// For each invalid example left, some of its values that no valid example has together.
  void propose_for_each() {
    const Rows& invalid = ledger_.unexplained();
    Bitset covered(literals_.rows());
    for (int example = 0; example < length(invalid) && brief_.spend(0); ++example) {
      if (covered.test(literals_.row_of_invalid(example))) continue;
      const RowView row = invalid[example];
      Conjunction chosen;
      Bitset left = literals_.matches({});
      for (int valid = length(ledger_.accepted()); valid > 0 || chosen.empty();) {
        std::optional<Variable> best;
        Effect best_effect{.overruled = valid + (chosen.empty() ? 1 : 0)};
        for (const Variable cell : all_variables(schema_.width())) {
          if (row[cell] == kBlank) continue;
          const Effect effect = literals_.effect_of(left, literals_.holding(cell, row[cell]));
          // The cell that leaves the fewest valid examples, and then the most invalid ones.
          const bool ties = best && effect.overruled == best_effect.overruled;
          if (ties ? effect.explained <= best_effect.explained
                   : effect.overruled >= best_effect.overruled)
            continue;
          best = cell;
          best_effect = effect;
        }
        if (!best) break;
        chosen = literals_.with(chosen, literals_.add(*best, {row[*best]}));
        left &= literals_.holding(*best, row[*best]);
        valid = best_effect.overruled;
      }
      if (chosen.empty() || literals_.effect_of(left).overruled > 0) continue;
      covered |= left;
      brief_.found.push_back(literals_.candidate(chosen));
    }
  }

 private:
  /// FOIL's information gain (Quinlan, 1990), which favours what is large and nearly pure.
  [[nodiscard]] double promise(const Effect& effect) const {
    const double all = length(ledger_.unexplained()) + ledger_.weight();
    const double mine =
        effect.explained + (ledger_.weight() * std::min(1.0, std::numbers::ln2 * effect.gain));
    return mine *
           log2_of(mine / (mine + effect.overruled) * (all + length(ledger_.accepted())) / all);
  }

  std::vector<Conjunction> extend(const std::vector<Conjunction>& beam, int literals, Work width) {
    std::vector<std::pair<int, int>> children;
    std::vector<double> keys;
    std::map<std::uint64_t, int> tried;
    for (int parent = 0; parent < length(beam) && brief_.spend(0); ++parent) {
      const Bitset rows = literals_.matches(beam[parent]);
      const int impure =
          beam[parent].empty() ? literals_.rows() : literals_.effect_of(rows).overruled;
      const double bits = literals_.bits_of(literals_.with(beam[parent], 0)) - literals_.bits_of(0);
      for (int literal = 0; literal < literals; ++literal) {
        const Effect effect = literals_.effect_of(rows, literals_.rows_of(literal));
        // Further literals can only shrink it, so it must be worth its price if it were pure.
        const double price = bits + literals_.bits_of(literal);
        if (effect.overruled >= impure ||
            ledger_.earnings({effect.gain, effect.explained}) < kRoughShare * price) {
          continue;
        }
        const auto same_cell = [&](int other) {
          return literals_[other].cell == literals_[literal].cell;
        };
        if (std::ranges::any_of(beam[parent], same_cell)) continue;
        const double earned = ledger_.earnings(effect);
        if (earned > kUnpolishedShare * price &&
            tried.try_emplace(hash_of(beam[parent]) + hash_of({literal})).second) {
          found_.push_back(literals_.with(beam[parent], literal));
          losses_.push_back(price - earned);
        }
        if (effect.overruled == 0) continue;
        children.emplace_back(parent, literal);
        keys.push_back(-promise(effect));
      }
    }
    brief_.catalogue.budget().spend(150 * std::ssize(keys));
    std::vector<Conjunction> next;
    tried.clear();
    for (const int child : grammar::increasing_order(keys)) {
      if (length(next) == width) break;
      Conjunction longer = literals_.with(beam[children[child].first], children[child].second);
      if (tried.try_emplace(hash_of(longer)).second) next.push_back(std::move(longer));
    }
    return next;
  }

  /// Adds and removes single values while that earns more.
  void polish(Conjunction& literals) {
    const auto net = [&](const Conjunction& tried) {
      return ledger_.earnings(literals_.effect_of(literals_.matches(tried))) -
             literals_.bits_of(tried);
    };
    double best = net(literals);
    for (int pass = 0; pass < 2; ++pass) {
      for (int& literal : literals) {
        const Variable cell = literals_[literal].cell;
        const ValueSet& domain = schema_.domain(cell);
        if (length(domain) > kMostPolishedValues) continue;
        for (const Value value : domain) {
          ValueSet values = literals_[literal].values;
          if (std::erase(values, value) == 0) values.push_back(value);
          if (values.empty() || values.size() == domain.size()) continue;
          const int before =
              std::exchange(literal, literals_.add(cell, make_set(std::move(values))));
          const double changed = net(literals);
          if (changed <= best) literal = before;
          best = std::max(best, changed);
        }
      }
    }
  }

  Brief& brief_;
  const Ledger& ledger_;
  const Schema& schema_;
  Literals literals_;
  std::vector<Conjunction> found_;
  std::vector<double> losses_;
};

}  // namespace

void propose_combinations(Brief& brief) {
  const Schema& schema = brief.catalogue.schema();
  const Ledger& ledger = brief.ledger;
  const int rows = length(ledger.accepted()) + length(ledger.unexplained()) + Pool::kMany;
  if (std::int64_t{schema.width()} * schema.values.size() * bits::words_for(rows) >
      kMostIndexWords) {
    return;
  }
  Combinations combinations(brief);
  if (brief.must_fit()) {
    combinations.propose_for_each();
  } else {
    combinations.propose_best();
  }
}

}  // namespace ruleseer::automatic
