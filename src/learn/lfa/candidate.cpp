#include "learn/lfa/candidate.hpp"

#include <algorithm>
#include <utility>

#include "learn/learning.hpp"

namespace ruleseer::lfa {

bool Candidate::is_small_enough(const Space& space, int scope_count, const Budget& budget) {
  constexpr int kMostCells = 2'000'000;
  return scope_count <= kMostCells / space.arity() &&
         budget.can_reserve(kWorkPerResultCell * scope_count * space.arity());
}

std::optional<Candidate> Candidate::close(Space& space, const std::vector<Bitset>& scopes,
                                          Budget& budget) {
  Candidate candidate;
  for (const Bitset& each : scopes) {
    candidate.add(Closure(space, each, budget));
    if (budget.exhausted()) return std::nullopt;
  }
  return candidate;
}

void Candidate::add(Closure relation) {
  scope_count_ += relation.scope_count();
  forbidden_count_ += relation.forbidden_count();
  relations_.push_back(std::move(relation));
}

std::optional<Candidate> Candidate::without_repeats() const {
  Candidate result;
  for (const Closure& relation : relations_) {
    if (std::ranges::find(result.relations_, relation) == result.relations_.end())
      result.add(relation);
  }
  if (result.relations() == relations()) return std::nullopt;
  return result;
}

Work Candidate::result_work() const {
  Work cells = 0;
  for (const Closure& relation : relations_) cells += kResultCellsPerRule + relation.result_cells();
  return kWorkPerResultCell * cells;
}

bool Candidate::beats(const Candidate& other) const {
  if (scope_count_ != other.scope_count_) return scope_count_ > other.scope_count_;
  return forbidden_count_ > other.forbidden_count_;
}

bool Candidate::rejects(RowView row, Budget& budget) const {
  return std::ranges::any_of(
      relations_, [&](const Closure& relation) { return relation.rejects(row, budget); });
}

Network Candidate::to_network() const {
  Network network;
  for (const Closure& relation : relations_) network.push_back(relation.to_relation());
  return network;
}

}  // namespace ruleseer::lfa
