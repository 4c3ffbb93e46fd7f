#include "learn/lfa/ladder.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::lfa {
namespace {

constexpr Work kWorkForFirstWitnesses = 20'000'000;
constexpr int kFailuresOfAHardSearch = 20;
/// Bounds the memory of a search: its relations times the bytes that each needs.
constexpr std::int64_t kMostSearchBytes = 48 << 20;

}  // namespace

Ladder::Ladder(const Positives& positives, const std::vector<RowView>& negatives, int arity,
               const Task& task)
    : space_(positives, arity), negatives_(space_, negatives), task_(task) {}

bool Ladder::is_open(int relations) const {
  const std::int64_t bytes_each = (64 * space_.words()) + (16 * space_.tuples().size());
  return !negatives_.hopeless() && relations > exhausted_ &&
         (relations == 1 || relations * bytes_each <= kMostSearchBytes);
}

bool Ladder::find(int relations, Budget& slice, Budget& budget) {
  Budget half = slice.share(0.5);
  Budget listing = half.capped(kWorkForFirstWitnesses);
  negatives_.list_some(listing);
  if (!is_open(relations)) return false;

  if (!open_ || open_->relations() != relations) {
    open_.reset();
    open_ = std::make_unique<Search>(space_, negatives_, relations, task_, budget);
    if (relations == 1 && space_.arity() == 2) try_not_equal(budget);
  }
  bool finished = open_->best() || open_->find(slice);
  while (!finished && open_->failures() < kFailuresOfAHardSearch && !budget.exhausted()) {
    Budget more = budget.capped(slice.spent() + budget.spent() / 2 + 1);
    finished = open_->find(more);
  }
  if (!finished) return false;
  if (!open_->best()) {
    exhausted_ = relations;
    if (!negatives_.truncated()) refuted_ = relations;
    open_.reset();
    return false;
  }
  found_ = std::move(open_);
  optimised_ = false;
  drop_repeated_relations(budget);
  return true;
}

void Ladder::improve(Budget& budget) {
  optimised_ = found_->optimise(budget);
  drop_repeated_relations(budget);
}

/// "Not equal" is by far the commonest relation, and a good first network prunes the most.
void Ladder::try_not_equal(Budget& budget) {
  Bitset scopes(space_.scope_count(), true);
  for (TupleCode code = 0; code < space_.tuple_count(); code += space_.positives().values() + 1) {
    scopes -= space_.shown_on(space_.tuples().intern(code), budget);
    if (!budget.spend(space_.words())) return;
  }
  if (!Candidate::is_small_enough(space_, scopes.count(), task_.budget)) return;
  std::optional<Candidate> candidate = Candidate::close(space_, {std::move(scopes)}, budget);
  if (!candidate) return;
  for (const RowView row : negatives_.rows()) {
    if (budget.exhausted() || !candidate->rejects(row, budget)) return;
  }
  open_->adopt(std::move(*candidate));
}

/// A search can come upon a network of an earlier language that was skipped.
void Ladder::drop_repeated_relations(Budget& budget) {
  std::optional<Candidate> smaller = found_->best()->without_repeats();
  if (!smaller) return;
  found_ = std::make_unique<Search>(space_, negatives_, smaller->relations(), task_, budget);
  found_->adopt(std::move(*smaller));
  optimised_ = false;
}

}  // namespace ruleseer::lfa
