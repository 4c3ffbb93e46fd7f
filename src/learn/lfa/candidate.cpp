#include "learn/lfa/candidate.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::lfa {

Candidate::Candidate(const Space& space, std::vector<Bitset> scopes)
    : space_(&space), scopes_(std::move(scopes)) {
  for (const Bitset& each : scopes_) scope_count_ += each.count();
}

const std::vector<Closure>& Candidate::closures(Budget& budget) {
  while (closures_.size() < scopes_.size()) {
    closures_.emplace_back(*space_, scopes_[closures_.size()], budget);
  }
  return closures_;
}

TupleCode Candidate::forbidden_count(Budget& budget) {
  TupleCode count = 0;
  for (const Closure& closure : closures(budget)) count += closure.forbidden_count();
  return count;
}

bool Candidate::beats(Candidate& other, Budget& budget) {
  if (scope_count_ != other.scope_count_) return scope_count_ > other.scope_count_;
  return scopes_ != other.scopes_ && forbidden_count(budget) > other.forbidden_count(budget);
}

bool Candidate::rejects(RowView row, Budget& budget) {
  return std::ranges::any_of(closures(budget),
                             [&](const Closure& closure) { return closure.rejects(row, budget); });
}

Network Candidate::to_network(Budget& budget) {
  Network network;
  for (const Closure& closure : closures(budget)) network.push_back(closure.to_relation());
  return network;
}

}  // namespace ruleseer::lfa
