#include "learn/lfa/space.hpp"

#include <algorithm>

namespace ruleseer::lfa {
namespace {

constexpr std::int64_t kMostScopes = 1 << 23;
constexpr std::int64_t kMostTuples = std::int64_t{1} << 48;
/// A scan of all scopes cannot be interrupted, and at a high arity it rarely ends early.
constexpr Work kLongestScan = 200'000'000;
constexpr int kMostKeptWords = 5 << 20;
constexpr Work kWorkPerTuple = 200;

/// The power, or something above kMostTuples.
std::int64_t power(int base, int exponent) {
  std::int64_t result = 1;
  for (; exponent > 0 && result <= kMostTuples; --exponent) result *= base;
  return result;
}

template <class Digit>
void append_digits(std::int64_t number, int base, int count, std::vector<Digit>& digits) {
  digits.resize(digits.size() + count);
  for (auto digit = digits.rbegin(); count > 0; --count, ++digit, number /= base) {
    *digit = static_cast<Digit>(number % base);
  }
}

}  // namespace

bool Space::is_searchable(const Positives& positives, int arity) {
  const std::int64_t scopes = power(positives.width(), arity);
  return arity <= kHighestArity && scopes <= kMostScopes &&
         power(positives.values(), arity) <= kMostTuples &&
         (arity <= 3 || scopes * positives.words() <= kLongestScan);
}

Space::Space(const Positives& positives, int arity)
    : positives_(positives),
      arity_(arity),
      scope_count_(static_cast<int>(power(positives.width(), arity))),
      tuple_count_(power(positives.values(), arity)),
      tuples_(tuple_count_, Work{scope_count_} * positives.size()),
      overlap_(positives, arity),
      agreeing_(positives.sets_from_all(arity)) {}

void Space::decode_scope(int scope, Scope& cells) const {
  append_digits(scope, positives_.width(), arity_, cells);
}

void Space::decode_tuple(TupleCode code, Row& values) const {
  append_digits(code, positives_.values(), arity_, values);
}

int Space::encode_scope(ScopeView cells) const {
  int scope = 0;
  for (const Variable cell : cells) scope = (scope * positives_.width()) + cell;
  return scope;
}

bits::View Space::shown_on(int tuple, Budget& budget) {
  if (tuple >= length(kept_)) kept_.resize(tuples_.size());
  if (!kept_[tuple].empty()) return kept_[tuple];
  const bool keep = kept_words_ + words() <= kMostKeptWords;
  if (keep) kept_words_ += words();
  std::vector<bits::Word>& shown = keep ? kept_[tuple] : scratch_;
  shown.assign(words(), 0);

  values_.clear();
  decode_tuple(tuples_.code(tuple), values_);
  last_value_.assign(positives_.width(), values_.back());
  const Work loading = overlap_.load(last_value_);
  budget.spend(loading + mark_shown(0, 0, shown) + words() + kWorkPerTuple);
  return shown;
}

/// Marks the scopes that begin with the cells numbered `prefix`, which fill the earlier places.
Work Space::mark_shown(int place, int prefix, bits::Span shown) {
  const int width = positives_.width();
  Work work = 0;
  if (place + 1 == arity_) {
    const Bitset& cells = overlap_.cells_held_by(agreeing_.row(place), 0, work);
    bits::unite_shifted(shown, cells, prefix * width);
    return work + length(cells.words());
  }
  for (int cell = 0; cell < width; ++cell) {
    work += 2;
    if (!positives_.any_holds(cell, values_[place])) continue;
    const bits::Span agreeing = agreeing_.row(place + 1);
    bits::assign_and(agreeing, agreeing_.row(place), positives_.holders(cell, values_[place]));
    work += 6 + length(agreeing);
    if (bits::any(agreeing)) work += mark_shown(place + 1, (prefix * width) + cell, shown);
  }
  return work;
}

}  // namespace ruleseer::lfa
