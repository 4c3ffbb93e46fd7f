#include "learn/lfa/space.hpp"

#include <algorithm>

namespace ruleseer::lfa {
namespace {

constexpr std::int64_t kMostScopes = 1 << 23;
constexpr std::int64_t kMostTuples = std::int64_t{1} << 48;
constexpr int kMostKeptWords = 4 << 20;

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
  return arity <= kHighestArity && power(positives.width(), arity) <= kMostScopes &&
         power(positives.values(), arity) <= kMostTuples;
}

Space::Space(const Positives& positives, int arity)
    : positives_(positives),
      arity_(arity),
      scope_count_(static_cast<int>(power(positives.width(), arity))),
      tuple_count_(power(positives.values(), arity)),
      tuples_(tuple_count_),
      kept_(1, scope_count_),
      agreeing_(arity, positives.size()) {}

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
  if (tuple >= length(kept_rows_)) kept_rows_.resize(tuples_.size());
  int& row = kept_rows_[tuple];
  if (row != 0) return kept_.row(row);
  if ((kept_.rows() + 1) * words() <= kMostKeptWords) {
    row = kept_.rows();
    kept_.add_row();
  }
  const bits::Span shown = kept_.row(row);
  std::ranges::fill(shown, 0);

  values_.clear();
  decode_tuple(tuples_.code(tuple), values_);
  for (int place = 0; place < arity_; ++place) {
    holders_[place].clear();
    for (int cell = 0; cell < positives_.width(); ++cell) {
      if (!positives_.any_holds(cell, values_[place])) continue;
      holders_[place].push_back({cell, positives_.holders(cell, values_[place]).data()});
    }
  }
  budget.spend(mark_shown(0, 0, {}, shown) + words() + (Work{5} * arity_ * positives_.width()));
  return shown;
}

/// Extends a scope whose first cells are `prefix`, and on which `holders` show the first values.
Work Space::mark_shown(int place, int prefix, bits::View holders, bits::Span shown) {
  const std::size_t words = positives_.words();
  Work work = 0;
  for (const Holder& next : holders_[place]) {
    const int scope = (prefix * positives_.width()) + next.cell;
    bits::View examples(next.examples, words);
    if (place > 0) {
      const int first = bits::first_common_word(holders, examples);
      work += 4 + (first / 2);
      if (first == length(examples)) continue;
    }
    if (place + 1 == arity_) {
      bits::set(shown, scope);
      continue;
    }
    if (place > 0) {
      bits::assign_and(agreeing_.row(place), holders, examples);
      examples = agreeing_.row(place);
      work += length(examples) / 2;
    }
    work += mark_shown(place + 1, scope, examples, shown);
  }
  return work;
}

}  // namespace ruleseer::lfa
