#include "interview/rows/keeper.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "interview/rows/filling.hpp"
#include "interview/transcript.hpp"
#include "solve/draw.hpp"
#include "solve/encoder.hpp"

namespace ruleseer::interview {
namespace {

// The members of a rule are much alike, so a few that cannot be broken speak for the rest.
constexpr int kPairsTried = 400;
constexpr int kSmallMembersTried = 40;
constexpr int kLargeMembersTried = 3;
constexpr int kLargestSmallMember = 4;
constexpr int kMostDoomed = 8;
// A large prime visits every constraint, and spreads the first few over the board.
constexpr std::int64_t kStride = 15'485'863;

}  // namespace

void Keeper::keep(Constraints constraints) {
  for (const Constraint& constraint : constraints) {
    kept_.push_back(&constraint);
    for (const Variable cell : constraint.cells) kept_on_[cell].push_back(&constraint);
  }
}

bool Keeper::keeps(RowView row) const {
  return std::ranges::none_of(kept_, [&](const Constraint* kept) { return kept->breaks(row); });
}

bool Keeper::keeps(RowView row, Variable cell) const {
  return std::ranges::none_of(
      kept_on_[cell], [&](const Constraint* kept) { return kept->breaks_at(cell, row, board_); });
}

bool Keeper::dooms(RowView row, ScopeView cells) const {
  if (!looks_ahead_) return false;
  // A lone rule may also be lost through several of its constraints together.
  if (!kept_.empty() && kept_.front()->rule == kept_.back()->rule &&
      std::ranges::count(row, kBlank) <= kShortSight) {
    Row full(row.begin(), row.end());
    Random random(0);
    Filling filling(board_, full, all_variables(length(row)), random);
    if (filling.is_exhaustive())
      return !filling.find([&](Variable cell) { return keeps(full, cell); }, [] { return true; });
  }
  std::vector<const Constraint*> seen;
  for (const Variable cell : cells) {
    for (const Constraint* kept : kept_on_[cell]) {
      if (!kept->can_be_doomed() || std::ranges::count(seen, kept) > 0) continue;
      if (kept->blanks(row) <= kShortSight && kept->is_doomed(row, board_)) return true;
      seen.push_back(kept);
    }
  }
  return false;
}

bool Keeper::fill(Row& row, Random& random) const {
  Scope cells = all_variables(board_.width());
  random.shuffle(cells);
  return Filling(board_, row, cells, random)
      .find([&](Variable cell) { return keeps(row, cell); }, [] { return true; });
}

bool Keeper::provoke(const Constraint& target, ScopeView member, Row& row, Random& random) const {
  int patience = kMostDoomed;
  return provoke(target, member, row, random, patience);
}

// Looking ahead is a search of its own, so only a few rows that it turns down are tried.
bool Keeper::provoke(const Constraint& target, ScopeView member, Row& row, Random& random,
                     int& patience) const {
  const auto is_broken = [&] {
    return target.has_pairs ? breaks(target.rule->relation(), member, row, board_.values)
                            : target.breaks(row);
  };
  Scope blanks(member.begin(), member.end());
  std::erase_if(blanks, [&](Variable cell) { return row[cell] != kBlank; });
  while (patience > 0 && Filling(board_, row, member, random)
                             .find([&](Variable cell) { return keeps(row, cell); }, is_broken)) {
    if (!dooms(row, member)) return true;
    for (const Variable cell : blanks) row[cell] = kBlank;
    --patience;
  }
  return false;
}

bool Keeper::provoke(Constraints target, Row& row, Random& random, int tries) const {
  if (target.empty()) return false;
  const int first = random.below(length(target));
  const int size = target[first].has_pairs ? 2 : length(target[first].cells);
  if (size > 2)
    tries = std::min(tries, size > kLargestSmallMember ? kLargeMembersTried : kSmallMembersTried);
  if (!target[first].has_pairs) tries = std::min(tries, length(target));
  for (int tried = 0, patience = 2 * kMostDoomed; tried < tries && patience > 0; ++tried) {
    const Constraint& constraint = target[(first + (tried * kStride)) % length(target)];
    ScopeView member = constraint.cells;
    std::array<Variable, 2> pair{};
    if (constraint.has_pairs) {
      const int one = random.below(length(member));
      const int other = (one + 1 + random.below(length(member) - 1)) % length(member);
      member = pair = {member[std::min(one, other)], member[std::max(one, other)]};
    }
    if (provoke(constraint, member, row, random, patience)) return true;
  }
  return false;
}

std::optional<Row> Keeper::witness(Constraints target, Random& random, Work work) const {
  Row row(board_.width(), kBlank);
  if (provoke(target, row, random, kPairsTried)) return row;
  if (target.empty() || work == 0) return std::nullopt;
  const Constraint& chosen = random.pick(target);
  if (chosen.has_pairs || Filling(board_, row, chosen.cells, random).is_exhaustive())
    return std::nullopt;
  row = solve(chosen.cells, &chosen, random, work).row;
  if (row.empty() || dooms(row, chosen.cells)) return std::nullopt;
  return row;
}

Keeper::FullRow Keeper::full_row(Random& random, Work work, RowView liked) const {
  return solve(all_variables(board_.width()), nullptr, random, work, liked);
}

Keeper::FullRow Keeper::solve(ScopeView cells, const Constraint* target, Random& random, Work work,
                              RowView liked) const try {
  const Row chosen = restricted_to(Row(board_.width(), Value(0)), cells);
  Budget budget = Budget::of_work(work);
  sat::Solver solver;
  solve::Encoder encoder(board_, solver, filled_cells(chosen), budget);
  sat::Literals ways;
  {
    const sat::Meter meter(solver, budget);
    const auto for_each_scope = [](const Constraint& constraint, const auto& visit) {
      if (constraint.scope != Constraint::kFullRow) return visit(constraint.scope);
      for (int scope = 0; scope < length(constraint.rule->scopes()); ++scope) visit(scope);
    };
    for (const Constraint* kept : kept_) {
      if (kept->has_pairs) {
        Scope inside(kept->cells.begin(), kept->cells.end());
        std::erase_if(inside, [&](Variable cell) { return chosen[cell] == kBlank; });
        if (inside.size() > 1) encoder.post(kept->rule->relation(), inside);
      } else if (kept->blanks(chosen) == 0) {
        for_each_scope(*kept, [&](int scope) { encoder.post(*kept->rule, scope, sat::kTrue); });
      }
    }
    if (target != nullptr) {
      for_each_scope(*target,
                     [&](int scope) { ways.push_back(encoder.broken(*target->rule, scope)); });
      solver.add_clause(ways);
    }
  }
  const sat::Answer answer = solve::draw(encoder, random, budget, {}, liked);
  if (answer == sat::Answer::kSatisfiable) return {encoder.row()};
  return {.row = {}, .is_impossible = answer == sat::Answer::kUnsatisfiable};
} catch (const Error& error) {
  // Rules too large to solve are still worth asking about.
  if (error.code() != ErrorCode::kLimitExceeded && error.code() != ErrorCode::kTimeLimit) throw;
  return {};
}

}  // namespace ruleseer::interview
