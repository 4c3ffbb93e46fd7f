#include "learn/auto/literals.hpp"

#include <algorithm>
#include <utility>

#include "base/information.hpp"

namespace ruleseer::automatic {
namespace {

constexpr int kMostThresholds = 12;
constexpr double kCombinationBits = 2;
constexpr double kParityBits = 3;
// A value is avoided when invalid examples hold it this many times as often as valid ones.
constexpr int kAvoidedOdds = 5;

}  // namespace

Literals::Literals(const Brief& brief)
    : catalogue_(brief.catalogue),
      schema_(catalogue_.schema()),
      samples_(brief.pool.rows(brief.ledger.trust() > 0 ? Pool::kMany : 0)),
      valid_words_(bits::words_for(length(brief.ledger.accepted()))),
      invalid_words_(bits::words_for(length(brief.ledger.unexplained()))),
      rows_(bits::kWordBits * (valid_words_ + invalid_words_ + bits::words_for(length(samples_)))),
      of_value_(schema_.width() * schema_.values.size(), rows_),
      of_literal_(0, rows_) {
  index(brief.ledger.accepted(), 0);
  index(brief.ledger.unexplained(), valid_words_);
  index(samples_, valid_words_ + invalid_words_);
}

void Literals::index(std::span<const RowView> rows, int first_word) {
  for (int row = 0; row < length(rows); ++row) {
    for (int cell = 0; cell < schema_.width(); ++cell) {
      if (rows[row][cell] == kBlank) continue;
      of_value_.set((cell * schema_.values.size()) + rows[row][cell],
                    (bits::kWordBits * first_word) + row);
    }
  }
  catalogue_.budget().spend(4 * std::ssize(rows) * schema_.width());
}

int Literals::add(Variable cell, ValueSet values) {
  const bits::Span rows = of_literal_.add_row();
  for (const Value value : values) bits::unite(rows, holding(cell, value));
  catalogue_.budget().spend(100 + (std::ssize(values) * (4 + std::ssize(rows))));
  literal_bits_.push_back(set_bits(cell, values));
  literals_.push_back({cell, std::move(values)});
  return length(literals_) - 1;
}

void Literals::add_usual(Variable cell) {
  const ValueSet& domain = schema_.domain(cell);
  const int size = length(domain);
  ValueSet avoided = domain;
  std::erase_if(avoided, [&](Value value) {
    const Effect effect = effect_of(holding(cell, value));
    return kAvoidedOdds * effect.overruled > effect.explained ||
           (effect.explained == 0 && effect.gain == 0);
  });
  if (length(avoided) > 1 && length(avoided) < size) add(cell, std::move(avoided));
  for (int parity = 0; parity < 2 && size > 3 && schema_.has_integers({&cell, 1}); ++parity) {
    ValueSet alternate;
    for (int place = parity; place < size; place += 2) alternate.push_back(domain[place]);
    const int literal = add(cell, std::move(alternate));
    literal_bits_[literal] = std::min(literal_bits_[literal], kParityBits);
  }
  const int step = 1 + (size / kMostThresholds);
  for (int place = 0; place < size && size > 1; ++place) {
    const auto at = domain.begin() + place;
    if (place % step == 0 && place > 1 && place + 1 < size && schema_.has_numbers({&cell, 1})) {
      add(cell, {domain.begin(), at});
      add(cell, {at, domain.end()});
    }
    if (!bits::any(holding(cell, *at))) continue;
    add(cell, {*at});
    if (size == 2 || size > 2 * kMostThresholds) continue;
    ValueSet others = domain;
    others.erase(others.begin() + place);
    add(cell, std::move(others));
  }
}

double Literals::set_bits(Variable cell, const ValueSet& values) const {
  const ValueSet& domain = schema_.domain(cell);
  const int fewer = std::min(length(values), length(domain) - length(values));
  const auto is_end = [&](auto first) { return std::equal(values.begin(), values.end(), first); };
  const bool threshold = schema_.has_numbers({&cell, 1}) &&
                         (is_end(domain.begin()) || is_end(domain.end() - length(values)));
  const int listed = threshold ? 1 : fewer;
  return subset_bits(length(domain), listed) +
         (length(domain) > 2 ? integer_bits(std::max(1, listed)) : 0);
}

double Literals::value_bits(const Conjunction& literals) const {
  double bits = kCombinationBits;
  for (const int literal : literals) bits += literal_bits_[literal];
  return bits;
}

double Literals::bits_of(const Conjunction& literals) const {
  return value_bits(literals) + subset_bits(schema_.width(), length(literals)) +
         integer_bits(length(literals));
}

Conjunction Literals::with(Conjunction literals, int added) const {
  const auto place = std::ranges::find_if(
      literals, [&](int other) { return literals_[other].cell > literals_[added].cell; });
  literals.insert(place, added);
  return literals;
}

Bitset Literals::matches(const Conjunction& literals) const {
  Bitset rows(rows_, true);
  for (const int literal : literals) rows &= of_literal_.row(literal);
  return rows;
}

Effect Literals::effect_of(bits::View rows, bits::View others) const {
  const auto count = [&](std::size_t first, std::size_t words) {
    return bits::count_and(rows.subspan(first, words), others.subspan(first, words));
  };
  const int known = valid_words_ + invalid_words_;
  const int sampled = count(known, rows.size() - known);
  catalogue_.budget().spend(cost());
  return {gain_of(sampled, length(samples_)), 1.0 * count(valid_words_, invalid_words_),
          count(0, valid_words_)};
}

Candidate Literals::candidate(const Conjunction& literals) const {
  Combination combination;
  Scope scope;
  for (const int literal : literals) {
    combination.forbidden.push_back(literals_[literal].values);
    scope.push_back(literals_[literal].cell);
  }
  return {catalogue_.add_relation(std::move(combination), value_bits(literals)),
          catalogue_.add_scope(std::move(scope))};
}

}  // namespace ruleseer::automatic
