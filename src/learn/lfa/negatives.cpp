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
    : space_(space),
      overlap_(space.positives(), space.arity()),
      agreeing_(space.positives().sets_from_all(space.arity())),
      scope_(space.arity()) {}

Witnesses WitnessFinder::find(RowView row, Orders orders, int most, Budget& budget) {
  row_ = row;
  orders_ = orders;
  most_ = most;
  work_ = overlap_.load(row);
  filled_ = Bitset(length(row));
  for (int cell = 0; cell < length(row); ++cell) {
    if (row[cell] != kBlank) filled_.set(cell);
  }
  found_.clear();
  extend(0, 0);
  budget.spend(work_ + (kWorkPerWitness * length(found_)));
  return group_by_tuple();
}

/// Finds the witnesses that go on from the places before this one, in increasing order of cells.
void WitnessFinder::extend(int place, int first_cell) {
  const bool last = place + 1 == space_.arity();
  if (last) {
    unseen_ = filled_;
    unseen_ -= overlap_.cells_held_by(agreeing_.row(place), first_cell, work_);
  }
  const Bitset& cells = last ? unseen_ : filled_;
  for (int cell = cells.next(first_cell); cell >= 0 && length(found_) < most_;
       cell = cells.next(cell + 1)) {
    scope_[place] = static_cast<Variable>(cell);
    if (last) {
      record();
    } else {
      const bits::View holders = space_.positives().holders(cell, row_[cell]);
      bits::assign_and(agreeing_.row(place + 1), agreeing_.row(place), holders);
      work_ += 20 + length(holders) + length(filled_.words());
      extend(place + 1, cell);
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
