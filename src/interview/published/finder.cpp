#include "interview/published/finder.hpp"

#include <algorithm>
#include <cstdlib>

#include "interview/published/generation.hpp"

namespace ruleseer::interview {
namespace {

void remove_all(Candidates& candidates, const Candidates& removed) {
  std::erase_if(candidates,
                [&](int candidate) { return std::ranges::binary_search(removed, candidate); });
}

Scope joined(Scope first, ScopeView second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

Step Finder::learn_from(Row rejected) {
  suspects_ = knowledge_.broken(knowledge_.open(), rejected);
  outcome_ = suspects_.empty() ? Outcome::kCollapsed : Outcome::kLearned;
  // Cells of no suspect cannot be at fault.
  row_.assign(rejected.size(), kBlank);
  for (const int suspect : suspects_) {
    for (const Variable cell : knowledge_.cells(suspect)) row_[cell] = rejected[cell];
  }
  scope_.clear();
  if (outcome_ == Outcome::kLearned) co_await find_scope(Scope(), filled_cells(row_));
  if (outcome_ == Outcome::kLearned) co_await find_constraint();
}

Step Finder::ask_about_part(Row part, bool* rejected) {
  const Candidates inside = knowledge_.within(suspects_, part);
  *rejected = inside.size() == suspects_.size();
  if (inside.empty() || *rejected) co_return;
  const Answer answer = co_await dialogue_.ask(part, Purpose::kLocate);
  *rejected = answer != Answer::kYes;
  if (answer == Answer::kUnsure) outcome_ = Outcome::kAbandoned;
  if (answer == Answer::kNo) suspects_ = inside;
  if (answer == Answer::kYes) remove_all(suspects_, inside);
}

int Finder::halving_point(const Scope& kept, const Scope& cells) const {
  Row part = restricted_to(row_, joined(kept, scope_));
  int best = 1;
  int least_imbalance = 2 * length(suspects_);
  for (int taken = 1; taken < length(cells); ++taken) {
    part[cells[taken - 1]] = row_[cells[taken - 1]];
    const int excess = (2 * length(knowledge_.within(suspects_, part))) - length(suspects_);
    if (std::abs(excess) <= least_imbalance) best = taken;
    least_imbalance = std::min(least_imbalance, std::abs(excess));
    if (excess >= 0) break;
  }
  return best;
}

// The row is rejected on `kept`, `cells` and `scope_` together. This adds to `scope_` those of
// `cells` that the rejection needs, halving as QuickXplain does (Junker, 2004).
// NOLINTNEXTLINE(misc-no-recursion)
Step Finder::find_scope(Scope kept, Scope cells) {
  bool rejected = false;
  co_await ask_about_part(restricted_to(row_, joined(kept, scope_)), &rejected);
  if (rejected) co_return;
  if (cells.size() == 1) {
    scope_.push_back(cells.front());
    co_return;
  }
  const int half = guided_ ? halving_point(kept, cells) : length(cells) / 2;
  const Scope second(cells.begin() + half, cells.end());
  cells.resize(half);
  co_await find_scope(joined(kept, cells), second);
  if (outcome_ == Outcome::kLearned) co_await find_scope(kept, cells);
}

// One of the suspects holds. A scope can carry several constraints, so a "no" need not be due to a
// suspect: it only shows that one of the candidates broken holds. When every row that breaks a
// suspect is known to be rejected, all the suspects hold.
Step Finder::find_constraint() {
  const Row scope = restricted_to(row_, scope_);
  Candidates standing = knowledge_.within(knowledge_.open(), scope);
  std::vector<Candidates> rejected(1, suspects_);
  while (true) {
    suspects_ = *std::ranges::min_element(rejected, {}, &Candidates::size);
    if (suspects_.size() <= 1) break;
    Candidates others = standing;
    remove_all(others, suspects_);
    const std::optional<Row> row = generate_split(knowledge_, scope, suspects_, others, rejected);
    if (!row) break;
    const Candidates broken = knowledge_.broken(standing, *row);
    const Answer answer = co_await dialogue_.ask(*row, Purpose::kDistinguish);
    if (answer == Answer::kUnsure) {
      outcome_ = Outcome::kAbandoned;
      co_return;
    }
    if (answer == Answer::kNo) {
      rejected.push_back(broken);
      continue;
    }
    remove_all(standing, broken);
    for (Candidates& set : rejected) remove_all(set, broken);
  }
  if (suspects_.empty()) outcome_ = Outcome::kCollapsed;
  knowledge_.learn(suspects_);
}

}  // namespace ruleseer::interview
