// Forbidden combinations of values, found by beam search as rule learners such as CN2 (Clark and
// Niblett, 1989) find them. Beside the invalid examples, random solutions of the model stand in for
// rows that should be rejected.

#include <algorithm>

#include "learn/auto/proposals.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

constexpr int kLongest = 4;
constexpr int kMostThresholds = 12;
constexpr int kPolished = 8;
constexpr double kParityBits = 3;
constexpr int kMostProposals = 200;
constexpr std::int64_t kMostIndexWords = 2'000'000;

/// A cell holds one of these values.
struct Literal {
  Variable cell;
  ValueSet values;
};

/// A conjunction of literals on different cells, in the order of the cells.
using Conjunction = std::vector<int>;

class Combinations {
 public:
  explicit Combinations(Brief& brief)
      : brief_(brief),
        ledger_(brief.ledger),
        schema_(brief.catalogue.schema()),
        samples_(brief.pool.rows(ledger_.trust() > 0 ? Pool::kMany : 0)),
        valid_words_(bits::words_for(length(ledger_.accepted()))),
        invalid_words_(bits::words_for(length(ledger_.unexplained()))),
        rows_(bits::kWordBits * (valid_words_ + invalid_words_ + bits::words_for(length(samples_)))),
        of_value_(schema_.width() * schema_.values.size(), rows_),
        of_literal_(0, rows_) {
    index(ledger_.accepted(), 0);
    index(ledger_.unexplained(), valid_words_);
    index(samples_, valid_words_ + invalid_words_);
  }

  /// The combinations that earn most.
  void propose_best() {
    for (const Variable cell : all_variables(schema_.width())) add_literals(cell);
    const int literals = length(literals_);
    const Work work = brief_.deadline - brief_.catalogue.budget().spent();
    const auto beam_width = std::max<Work>(2, work / (kLongest * cost() * (literals + 1)));
    std::vector<Conjunction> beam{{}};
    for (int size = 1; size <= kLongest && !beam.empty(); ++size) {
      beam = extend(beam, literals, beam_width);
    }
    const std::vector<int> order = grammar::increasing_order(losses_);
    for (int rank = 0; rank < length(order) && rank < kMostProposals; ++rank) {
      Conjunction& found = found_[order[rank]];
      if (rank < kPolished) polish(found);
      const Effect effect = effect_of(matches(found));
      if (effect.overruled > 0 && brief_.must_fit()) continue;
      if (brief_.is_promising(bits_of(found), effect)) propose(found);
    }
  }

  /// For each invalid example left, some of its values that no valid example has together.
  void propose_for_each() {
    const Rows& invalid = ledger_.unexplained();
    Bitset covered(rows_);
    for (int example = 0; example < length(invalid) && brief_.spend(0); ++example) {
      if (covered.test((bits::kWordBits * valid_words_) + example)) continue;
      const RowView row = invalid[example];
      Conjunction chosen;
      Bitset left(rows_, true);
      for (int valid = length(ledger_.accepted()); valid > 0 || chosen.empty();) {
        std::optional<Variable> best;
        Effect best_effect{.overruled = valid + (chosen.empty() ? 1 : 0)};
        for (const Variable cell : all_variables(schema_.width())) {
          if (row[cell] == kBlank) continue;
          const Effect effect = effect_of(left, holding(cell, row[cell]));
          if (effect.overruled >= best_effect.overruled &&
              (!best || effect.overruled > best_effect.overruled ||
               effect.explained <= best_effect.explained)) {
            continue;
          }
          best = cell;
          best_effect = effect;
        }
        if (!best) break;
        chosen = with(chosen, add_literal(*best, {row[*best]}));
        left &= holding(*best, row[*best]);
        valid = best_effect.overruled;
      }
      if (chosen.empty() || effect_of(left).overruled > 0) continue;
      covered |= left;
      propose(chosen);
    }
  }

 private:
  [[nodiscard]] Work cost() const { return 50 + (rows_ / 32); }

  [[nodiscard]] bits::View holding(Variable cell, Value value) const {
    return of_value_.row((cell * schema_.values.size()) + value);
  }

  void index(std::span<const RowView> rows, int first_word) {
    for (int row = 0; row < length(rows); ++row) {
      for (int cell = 0; cell < schema_.width(); ++cell) {
        if (rows[row][cell] == kBlank) continue;
        of_value_.set((cell * schema_.values.size()) + rows[row][cell],
                      (bits::kWordBits * first_word) + row);
      }
    }
    brief_.catalogue.budget().spend(4 * std::ssize(rows) * schema_.width());
  }

  int add_literal(Variable cell, ValueSet values) {
    const bits::Span rows = of_literal_.add_row();
    for (const Value value : values) bits::unite(rows, holding(cell, value));
    brief_.catalogue.budget().spend(100 + (std::ssize(values) * (4 + std::ssize(rows))));
    literal_bits_.push_back(bits_of(cell, values));
    literals_.push_back({cell, std::move(values)});
    return length(literals_) - 1;
  }

  /// One value, all but one, all above or below a number, every other one, and all that valid examples avoid.
  void add_literals(Variable cell) {
    const ValueSet& domain = schema_.domain(cell);
    const int size = length(domain);
    ValueSet avoided = domain;
    std::erase_if(avoided, [&](Value value) {
      const Effect effect = effect_of(holding(cell, value));
      return 5 * effect.overruled > effect.explained || (effect.explained == 0 && effect.gain == 0);
    });
    if (length(avoided) > 1 && length(avoided) < size) add_literal(cell, std::move(avoided));
    for (int parity = 0; parity < 2 && size > 3 && schema_.has_integers({&cell, 1}); ++parity) {
      ValueSet alternate;
      for (int place = parity; place < size; place += 2) alternate.push_back(domain[place]);
      const int literal = add_literal(cell, std::move(alternate));
      literal_bits_[literal] = std::min(literal_bits_[literal], kParityBits);
    }
    const int step = 1 + (size / kMostThresholds);
    for (int place = 0; place < size && size > 1; ++place) {
      const auto at = domain.begin() + place;
      if (place % step == 0 && place > 1 && place + 1 < size && schema_.has_numbers({&cell, 1})) {
        add_literal(cell, {domain.begin(), at});
        add_literal(cell, {at, domain.end()});
      }
      if (!bits::any(holding(cell, *at))) continue;
      add_literal(cell, {*at});
      if (size == 2 || size > 2 * kMostThresholds) continue;
      ValueSet others = domain;
      others.erase(others.begin() + place);
      add_literal(cell, std::move(others));
    }
  }

  [[nodiscard]] double bits_of(Variable cell, const ValueSet& values) const {
    const ValueSet& domain = schema_.domain(cell);
    const int fewer = std::min(length(values), length(domain) - length(values));
    const auto is_end = [&](auto first) { return std::equal(values.begin(), values.end(), first); };
    const bool threshold = schema_.has_numbers({&cell, 1}) &&
                           (is_end(domain.begin()) || is_end(domain.end() - length(values)));
    const int listed = threshold ? 1 : fewer;
    return grammar::subset_bits(length(domain), listed) +
           (length(domain) > 2 ? grammar::integer_bits(std::max(1, listed)) : 0);
  }

  [[nodiscard]] double value_bits(const Conjunction& literals) const {
    double bits = 2;
    for (const int literal : literals) bits += literal_bits_[literal];
    return bits;
  }

  [[nodiscard]] double bits_of(const Conjunction& literals) const {
    return value_bits(literals) + grammar::subset_bits(schema_.width(), length(literals)) +
           grammar::integer_bits(length(literals));
  }

  [[nodiscard]] Conjunction with(Conjunction literals, int added) const {
    const auto place = std::ranges::find_if(
        literals, [&](int other) { return literals_[other].cell > literals_[added].cell; });
    literals.insert(place, added);
    return literals;
  }

  [[nodiscard]] Bitset matches(const Conjunction& literals) const {
    Bitset rows(rows_, true);
    for (const int literal : literals) rows &= of_literal_.row(literal);
    return rows;
  }

  [[nodiscard]] Effect effect_of(bits::View rows) const { return effect_of(rows, rows); }

  /// The effect of forbidding the rows in both sets. Its gain is the share of the samples.
  [[nodiscard]] Effect effect_of(bits::View rows, bits::View others) const {
    const auto count = [&](std::size_t first, std::size_t words) {
      return bits::count_and(rows.subspan(first, words), others.subspan(first, words));
    };
    const int known = valid_words_ + invalid_words_;
    const int sampled = count(known, rows.size() - known);
    brief_.catalogue.budget().spend(cost());
    return {gain_of(sampled, length(samples_)), 1.0 * count(valid_words_, invalid_words_),
            count(0, valid_words_)};
  }

  /// FOIL's information gain (Quinlan, 1990), which favours what is large and nearly pure.
  [[nodiscard]] double promise(const Effect& effect) const {
    const double all = length(ledger_.unexplained()) + ledger_.weight();
    const double mine = effect.explained + (ledger_.weight() * std::min(1.0, 0.7 * effect.gain));
    return mine * grammar::log2_of(mine / (mine + effect.overruled) *
                                   (all + length(ledger_.accepted())) / all);
  }

  std::vector<Conjunction> extend(const std::vector<Conjunction>& beam, int literals, Work width) {
    std::vector<std::pair<int, int>> children;
    std::vector<double> keys;
    std::map<std::uint64_t, int> tried;
    for (int parent = 0; parent < length(beam) && brief_.spend(0); ++parent) {
      const Bitset rows = matches(beam[parent]);
      const int impure = beam[parent].empty() ? rows_ : effect_of(rows).overruled;
      const double bits = bits_of(with(beam[parent], 0)) - literal_bits_[0];
      for (int literal = 0; literal < literals; ++literal) {
        const Effect effect = effect_of(rows, of_literal_.row(literal));
        // Further literals can only shrink it, so it must be worth its price if it were pure.
        const double price = bits + literal_bits_[literal];
        if (effect.overruled >= impure ||
            ledger_.earnings({effect.gain, effect.explained}) < (brief_.must_fit() ? 1 : price / 2)) {
          continue;
        }
        std::uint64_t hash = mix(literal + 1);
        bool repeats = false;
        for (const int other : beam[parent]) {
          hash += mix(other + 1);
          repeats = repeats || literals_[other].cell == literals_[literal].cell;
        }
        if (repeats) continue;
        const double earned = ledger_.earnings(effect);
        if (earned > price / 3 && tried.try_emplace(hash).second) {
          found_.push_back(with(beam[parent], literal));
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
      Conjunction longer = with(beam[children[child].first], children[child].second);
      std::uint64_t hash = 0;
      for (const int literal : longer) hash += mix(literal + 1);
      if (tried.try_emplace(hash).second) next.push_back(std::move(longer));
    }
    return next;
  }

  /// Adds and removes single values while that earns more.
  void polish(Conjunction& literals) {
    const auto net = [&](const Conjunction& tried) {
      return ledger_.earnings(effect_of(matches(tried))) - bits_of(tried);
    };
    double best = net(literals);
    for (int pass = 0; pass < 2; ++pass) {
      for (int& literal : literals) {
        const Variable cell = literals_[literal].cell;
        const ValueSet& domain = schema_.domain(cell);
        if (length(domain) > 4 * kMostThresholds) continue;
        for (const Value value : domain) {
          ValueSet values = literals_[literal].values;
          if (std::erase(values, value) == 0) values.push_back(value);
          if (values.empty() || values.size() == domain.size()) continue;
          const int before = std::exchange(literal, add_literal(cell, make_set(std::move(values))));
          const double changed = net(literals);
          if (changed <= best) literal = before;
          best = std::max(best, changed);
        }
      }
    }
  }

  void propose(const Conjunction& literals) {
    Combination combination;
    Scope scope;
    for (const int literal : literals) {
      combination.forbidden.push_back(literals_[literal].values);
      scope.push_back(literals_[literal].cell);
    }
    Catalogue& catalogue = brief_.catalogue;
    brief_.found.push_back({catalogue.add_relation(std::move(combination), value_bits(literals)),
                            catalogue.add_scope(std::move(scope))});
  }

  Brief& brief_;
  const Ledger& ledger_;
  const Schema& schema_;
  std::span<const RowView> samples_;
  // Sets of rows hold the valid examples, the invalid ones and the samples, each from a new word.
  int valid_words_;
  int invalid_words_;
  int rows_;
  BitMatrix of_value_;
  BitMatrix of_literal_;
  std::vector<Literal> literals_;
  std::vector<double> literal_bits_;
  std::vector<Conjunction> found_;
  std::vector<double> losses_;
};

}  // namespace

void propose_combinations(Brief& brief) {
  const Schema& schema = brief.catalogue.schema();
  const Ledger& ledger = brief.ledger;
  const int rows = length(ledger.accepted()) + length(ledger.unexplained()) + Pool::kMany;
  if (std::int64_t{schema.width()} * schema.values.size() * bits::words_for(rows) > kMostIndexWords) {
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
