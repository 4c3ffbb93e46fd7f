#include "learn/auto/predicate.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/random.hpp"

namespace ruleseer::automatic {
namespace {

constexpr std::int64_t kUnbounded = std::numeric_limits<std::int64_t>::max() / 4;

}  // namespace

bool depends_on_positions(const Relation& relation) {
  const auto* difference = std::get_if<Difference>(&relation);
  return difference != nullptr && !difference->value;
}

Predicate::Predicate(Relation relation, const ValueTable& values)
    : relation_(std::move(relation)), values_(values), arity_(ruleseer::arity(relation_)) {
  const auto* sum = std::get_if<Sum>(&relation_);
  const auto* count = std::get_if<Count>(&relation_);
  if (std::holds_alternative<AllDifferent>(relation_)) {
    kind_ = Kind::kDifferent;
  } else if (arity_ == 2 && values.size() < bits::kWordBits && !depends_on_positions(relation_)) {
    tabulate_pairs();
  } else if (sum != nullptr && sum->weights.empty() && sum->op != Op::kNe) {
    for (const Value value : all_values(values.size())) {
      terms_.push_back(values.integer(value).value_or(0));
    }
    set_bounds(Kind::kTotal, sum->op, sum->value);
  } else if (count != nullptr && count->op != Op::kNe) {
    terms_.resize(values.size());
    for (const Value value : count->values) terms_[value] = 1;
    set_bounds(count->each ? Kind::kEach : Kind::kTotal, count->op, count->value);
  }
  if (arity_ == 2) measure_tightness();
}

void Predicate::measure_tightness() {
  constexpr int kDraws = 256;
  Random random(0);
  for (int draw = 0; draw < kDraws; ++draw) {
    const std::array row{Value(random.below(values_.size())), Value(random.below(values_.size()))};
    if (breaks(Variable(0), Variable(1), row)) tightness_ += 1.0 / kDraws;
  }
  if (kind_ == Kind::kDifferent) tightness_ = 1.0 / values_.size();
}

void Predicate::tabulate_pairs() {
  kind_ = Kind::kMasks;
  forbidden_.resize(values_.size() + 1);
  allowed_before_.resize(values_.size());
  const std::array cells{Variable(0), Variable(1)};
  for (int first = 0; first < values_.size(); ++first) {
    for (int second = 0; second < values_.size(); ++second) {
      if (ruleseer::breaks(relation_, cells, std::array{Value(first), Value(second)}, values_)) {
        forbidden_[first + 1] |= bits::Word{2} << second;
      } else {
        allowed_before_[second] |= bits::Word{1} << first;
      }
    }
  }
}

void Predicate::set_bounds(Kind kind, Op op, std::int64_t value) {
  kind_ = kind;
  low_ = op == Op::kLt || op == Op::kLe ? -kUnbounded : value + (op == Op::kGt ? 1 : 0);
  high_ = op == Op::kGt || op == Op::kGe ? kUnbounded : value - (op == Op::kLt ? 1 : 0);
  least_term_ = std::ranges::min(terms_);
  greatest_term_ = std::ranges::max(terms_);
}

bool Predicate::breaks(ScopeView scope, RowView row) const {
  switch (kind_) {
    case Kind::kDifferent:
      if (scope.size() > 5) break;
      [[fallthrough]];
    case Kind::kMasks:
      for (std::size_t second = 1; second < scope.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
          if (breaks(scope[first], scope[second], row)) return true;
        }
      }
      return false;
    case Kind::kTotal: {
      std::int64_t total = 0;
      for (const Variable cell : scope) {
        if (row[cell] == kBlank) return false;
        total += terms_[row[cell]];
      }
      return total < low_ || total > high_;
    }
    case Kind::kEach:
      return breaks_each(scope, row);
    case Kind::kOther:
      break;
  }
  return ruleseer::breaks(relation_, scope, row, values_);
}

int Predicate::first_broken(const Scopes& scopes, RowView row) const {
  const bool is_quick = kind_ == Kind::kMasks || kind_ == Kind::kDifferent;
  int index = 0;
  for (const Scope& scope : scopes) {
    // Most scopes are pairs, and need no loop.
    if (is_quick && scope.size() == 2 ? breaks(scope[0], scope[1], row) : breaks(scope, row)) break;
    ++index;
  }
  return index;
}

bool Predicate::breaks_each(ScopeView scope, RowView row) const {
  tally_.assign(terms_.size(), 0);
  for (const Variable cell : scope) {
    if (row[cell] == kBlank) return false;
    ++tally_[row[cell]];
  }
  for (int value = 0; value < length(terms_); ++value) {
    if (terms_[value] != 0 && (tally_[value] < low_ || tally_[value] > high_)) return true;
  }
  return false;
}

Work Predicate::cost(int size) const {
  const Work pairs = Work{size} * (size - 1) / 2;
  if (kind_ == Kind::kMasks) return 6 + (2 * pairs);
  if (kind_ != Kind::kOther)
    return 8 + (2 * size) + (kind_ == Kind::kEach ? 2 * values_.size() : 0);
  return 15 + (arity_ == 2 ? 8 * pairs : 3 * size);
}

}  // namespace ruleseer::automatic
