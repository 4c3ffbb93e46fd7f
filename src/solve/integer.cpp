#include "solve/integer.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/util.hpp"
#include "sat/encodings.hpp"

namespace ruleseer::solve {
namespace {

using sat::kFalse;
using sat::kTrue;
using sat::Literal;
using sat::Literals;

// Up to this many pairs of values, a difference has a clause for each pair, which propagates best.
constexpr int kLargestDifferenceTable = 128 * 128;

int index_from(const std::vector<std::int64_t>& keys, std::int64_t bound) {
  return static_cast<int>(std::ranges::lower_bound(keys, bound) - keys.begin());
}

/// Every left − right. Dense ranges are not multiplied out: they may have 10,000 values each.
std::vector<std::int64_t> differences(const std::vector<std::int64_t>& left,
                                      const std::vector<std::int64_t>& right) {
  const std::int64_t lowest = left.front() - right.back();
  const std::int64_t highest = left.back() - right.front();
  std::vector<std::int64_t> keys;
  if (highest - lowest < std::int64_t{length(left)} * length(right)) {
    for (std::int64_t key = lowest; key <= highest; ++key) keys.push_back(key);
    return keys;
  }
  for (const std::int64_t minuend : left) {
    for (const std::int64_t subtrahend : right) keys.push_back(minuend - subtrahend);
  }
  return distinct_keys(std::move(keys));
}

/// left + right = sum, digit by digit. Any two of the numbers propagate the third.
void add_ripple_adder(sat::Solver& solver, const Literals& left, const Literals& right,
                      const Literals& sum) {
  const int places = std::max({length(left), length(right), length(sum)}) + 1;
  Literal carry = kFalse;
  for (int place = 0; place < places; ++place) {
    const auto digit = [&](const Literals& bits) {
      return place < length(bits) ? bits[place] : kFalse;
    };
    const Literal next = solver.new_variable();
    for (unsigned inputs = 0; inputs < 8; ++inputs) {
      const unsigned total = (inputs & 1U) + ((inputs >> 1U) & 1U) + (inputs >> 2U);
      for (const Literal output : {digit(sum).is(total % 2 == 1), next.is(total >= 2)}) {
        solver.add_clause({digit(left).is((inputs & 1U) == 0), digit(right).is((inputs & 2U) == 0),
                           carry.is((inputs & 4U) == 0), output});
      }
    }
    carry = next;
  }
}

}  // namespace

std::vector<std::int64_t> distinct_keys(std::vector<std::int64_t> keys) {
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

std::vector<KeyGroup> group_by_key(const std::vector<Keyed>& items) {
  std::vector<std::int64_t> keys;
  keys.reserve(items.size());
  for (const Keyed& item : items) keys.push_back(item.key);
  keys = distinct_keys(std::move(keys));
  std::vector<KeyGroup> groups(keys.size());
  for (const Keyed& item : items) {
    KeyGroup& group = groups[index_from(keys, item.key)];
    group.key = item.key;
    group.literals.push_back(item.literal);
  }
  return groups;
}

Ladder Ladder::over(sat::Solver& solver, std::vector<std::int64_t> keys) {
  Literals rungs{kTrue};
  while (rungs.size() < keys.size()) {
    rungs.push_back(solver.new_variable());
    solver.add_clause({~rungs.back(), rungs[rungs.size() - 2]});
  }
  rungs.push_back(kFalse);
  return {std::move(keys), std::move(rungs)};
}

Literal Ladder::at_least(std::int64_t bound) const { return rungs[index_from(keys, bound)]; }

Ladder Ladder::times(std::int64_t weight) const {
  Ladder scaled = *this;
  for (std::int64_t& key : scaled.keys) key *= weight;
  if (weight < 0) {
    std::ranges::reverse(scaled.keys);
    std::ranges::reverse(scaled.rungs);
    for (Literal& rung : scaled.rungs) rung = ~rung;
  }
  return scaled;
}

Integer::Integer(sat::Solver& solver, const std::vector<Keyed>& values) : solver_(&solver) {
  for (const KeyGroup& group : group_by_key(values)) {
    keys_.push_back(group.key);
    literals_.push_back(sat::any_of(solver, group.literals));
  }
}

Integer::Integer(sat::Solver& solver, const std::vector<std::int64_t>& keys)
    : solver_(&solver), keys_(keys), literals_(solver.new_variables(length(keys))) {
  sat::add_exactly_one(solver, literals_);
}

Integer Integer::difference(Integer& left, Integer& right, bool absolute) {
  sat::Solver& solver = *left.solver_;
  const auto fold = [&](std::int64_t key) { return absolute ? std::abs(key) : key; };
  std::vector<std::int64_t> keys = differences(left.keys_, right.keys_);

  if (length(left.keys_) * length(right.keys_) > kLargestDifferenceTable) {
    Integer exact(solver, keys);
    const Literals sum = left.bits_above(right.keys_.front() + keys.front());
    add_ripple_adder(solver, right.bits(), exact.bits(), sum);
    std::vector<Keyed> folded;
    for (int at = 0; at < length(keys); ++at)
      folded.push_back({fold(keys[at]), exact.literals_[at]});
    return {solver, folded};
  }

  for (std::int64_t& key : keys) key = fold(key);
  Integer result(solver, distinct_keys(std::move(keys)));
  for (int first = 0; first < length(left.keys_); ++first) {
    for (int second = 0; second < length(right.keys_); ++second) {
      const Literal outcome = result.equals(fold(left.keys_[first] - right.keys_[second]));
      solver.add_clause({~left.literals_[first], ~right.literals_[second], outcome});
    }
  }
  return result;
}

Literal Integer::equals(std::int64_t key) const {
  const int at = index_from(keys_, key);
  return at < length(keys_) && keys_[at] == key ? literals_[at] : kFalse;
}

const Ladder& Integer::ladder() {
  if (!ladder_.keys.empty()) return ladder_;
  if (keys_.size() == 2) {
    ladder_ = {keys_, {kTrue, literals_[1], kFalse}};
    return ladder_;
  }
  ladder_ = Ladder::over(*solver_, keys_);
  for (int at = 0; at < length(keys_); ++at) {
    const Literal reached = ladder_.rungs[at];
    const Literal passed = ladder_.rungs[at + 1];
    solver_->add_clause({~literals_[at], reached});
    solver_->add_clause({~literals_[at], ~passed});
    solver_->add_clause({~reached, passed, literals_[at]});
  }
  return ladder_;
}

const Literals& Integer::bits() {
  if (bits_.empty()) bits_ = bits_above(keys_.front());
  return bits_;
}

Literals Integer::bits_above(std::int64_t base) const {
  Literals bits;
  for (std::int64_t place = 1; place <= keys_.back() - base; place *= 2) {
    bits.push_back(solver_->new_variable());
    for (int at = 0; at < length(keys_); ++at) {
      solver_->add_clause({~literals_[at], bits.back().is((keys_[at] - base) / place % 2 == 1)});
    }
  }
  return bits;
}

}  // namespace ruleseer::solve
