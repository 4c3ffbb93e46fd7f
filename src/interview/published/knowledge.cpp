#include "interview/published/knowledge.hpp"

#include <cstdlib>
#include <set>
#include <string>

#include "base/error.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kMostCandidates = 500'000;

}  // namespace

Knowledge::Knowledge(const Schema& schema, const Bias& bias, bool robust)
    : schema_(schema), needed_lead_(robust ? 2 : 1) {
  for (int entry = 0; entry < length(bias); ++entry) {
    Listed listed;
    const bool fits = for_each_candidate(bias, entry, schema, [&](ScopeView cells) {
      listed.scopes.emplace_back(cells.begin(), cells.end());
      return size() + length(listed.scopes) <= kMostCandidates;
    });
    if (!fits) {
      throw Error(ErrorCode::kLimitExceeded,
                  "The bias has more than " + std::to_string(kMostCandidates) +
                      " candidates, the limit. Narrow options.bias, or use the default method.");
    }
    // The scopes of a family may share cells, and so candidates.
    std::set<Scope> seen;
    if (bias[entry].family)
      std::erase_if(listed.scopes, [&](const Scope& cells) { return !seen.insert(cells).second; });
    entries_.emplace_back(Rule{bias[entry].relation, std::move(listed)}, schema);
    for (const Constraint& constraint : entries_.back().constraints()) {
      open_.push_back(size());
      candidates_.push_back({&constraint, entry});
    }
  }
  leads_.resize(size());
  verdicts_.resize(size(), Verdict::kOpen);
}

Keeper Knowledge::keeper() const {
  Keeper keeper(schema_, false);
  for (const int candidate : learned_) keeper.keep(constraint(candidate));
  return keeper;
}

Candidates Knowledge::within(const Candidates& candidates, RowView row) const {
  Candidates inside;
  for (const int candidate : candidates) {
    if (constraint(candidate)[0].blanks(row) == 0) inside.push_back(candidate);
  }
  return inside;
}

Candidates Knowledge::broken(const Candidates& candidates, RowView row) const {
  Candidates inside = within(candidates, row);
  std::erase_if(inside, [&](int candidate) { return !breaks_any(constraint(candidate), row); });
  return inside;
}

void Knowledge::count(const Candidates& candidates, int change) {
  for (const int candidate : candidates) {
    if (verdicts_[candidate] != Verdict::kOpen) continue;
    leads_[candidate] += change;
    if (std::abs(leads_[candidate]) < needed_lead_) continue;
    verdicts_[candidate] = change > 0 ? Verdict::kLearned : Verdict::kRejected;
    if (change > 0) learned_.push_back(candidate);
  }
  close_decided();
}

void Knowledge::set_aside(const Candidates& candidates) {
  for (const int candidate : candidates) verdicts_[candidate] = Verdict::kImplied;
  close_decided();
}

void Knowledge::close_decided() {
  std::erase_if(open_, [&](int candidate) { return verdicts_[candidate] != Verdict::kOpen; });
}

}  // namespace ruleseer::interview
