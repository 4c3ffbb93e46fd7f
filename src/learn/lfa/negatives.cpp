#include "learn/lfa/negatives.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::lfa {
namespace {

// These bound the memory of the lists.
constexpr int kMostWitnessesEach = 50'000;
constexpr int kMostWitnesses = 2'000'000;
constexpr int kMostWitnessesEachWhenFull = 64;

constexpr Work kWorkPerWitness = 30;

}  // namespace

WitnessFinder::WitnessFinder(Space& space)
    : space_(space), agreeing_(space.arity(), space.positives().size()), scope_(space.arity()) {}

Witnesses WitnessFinder::find(RowView row, Orders orders, int most, Budget& budget) {
  row_ = row;
  orders_ = orders;
  most_ = most;
  work_ = Work{5} * length(row);
  filled_.clear();
  holders_.clear();
  found_.clear();
  for (int cell = 0; cell < length(row); ++cell) {
    if (row[cell] == kBlank) continue;
    filled_.push_back(static_cast<Variable>(cell));
    holders_.push_back(space_.positives().holders(cell, row[cell]).data());
  }
  extend(0, 0, {});
  budget.spend(work_ + (kWorkPerWitness * length(found_)));
  return group_by_tuple();
}

/// Tries each cell from `first_filled` on at this place. `holders` agree on the places before it.
void WitnessFinder::extend(int place, int first_filled, bits::View holders) {
  const int words = space_.positives().words();
  const bool last = place + 1 == space_.arity();
  for (int at = first_filled; at < length(filled_) && length(found_) < most_; ++at) {
    const bits::View examples(holders_[at], words);
    const bits::View earlier = place == 0 ? examples : holders;
    scope_[place] = filled_[at];
    if (last) {
      const int first = bits::first_common_word(earlier, examples);
      work_ += 4 + (first / 2);
      if (first == words) record();
    } else {
      bits::assign_and(agreeing_.row(place), earlier, examples);
      work_ += 4 + (words / 2);
      extend(place + 1, at, agreeing_.row(place));
    }
  }
}

void WitnessFinder::record() {
  permuted_ = scope_;
  bool more = true;
  while (more) {
    found_.push_back({space_.tuples().intern(space_.encode_tuple(row_, permuted_)),
                      space_.encode_scope(permuted_)});
    more = orders_ == Orders::kAll && std::next_permutation(permuted_.begin(), permuted_.end());
  }
}

Witnesses WitnessFinder::group_by_tuple() {
  Witnesses result;
  counts_.resize(space_.tuples().size());
  for (const Witness& witness : found_) {
    if (counts_[witness.tuple]++ == 0) result.options_.push_back({witness.tuple, 0, 0});
  }
  int end = 0;
  for (Witnesses::Option& option : result.options_) {
    option.first_scope = end;
    end += std::exchange(counts_[option.tuple], end);
    option.end_scope = end;
  }
  result.scopes_.resize(end);
  for (const Witness& witness : found_) result.scopes_[counts_[witness.tuple]++] = witness.scope;
  for (const Witnesses::Option& option : result.options_) counts_[option.tuple] = 0;
  return result;
}

Negatives::Negatives(Space& space, std::vector<RowView> rows)
    : finder_(space), rows_(std::move(rows)) {}

Witnesses Negatives::increasing_witnesses(int index, Budget& budget) {
  return finder_.find(rows_[index], WitnessFinder::Orders::kIncreasing, kMostWitnessesEach, budget);
}

void Negatives::list(int waiting_index, Budget& budget) {
  std::swap(rows_[size()], rows_[size() + waiting_index]);
  const int most =
      witness_count_ < kMostWitnesses ? kMostWitnessesEach : kMostWitnessesEachWhenFull;
  listed_.push_back(finder_.find(rows_[size()], WitnessFinder::Orders::kAll, most, budget));
  const int count = listed_.back().size();
  witness_count_ += count;
  hopeless_ = hopeless_ || count == 0;
  truncated_ = truncated_ || count >= most;
}

void Negatives::list_some(Budget& budget) {
  while (!waiting().empty() && !hopeless_ && witness_count_ < kMostWitnesses / 2) {
    list(0, budget);
    if (budget.exhausted()) return;
  }
}

}  // namespace ruleseer::lfa
