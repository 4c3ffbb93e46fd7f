#include "interview/published/knowledge.hpp"

#include <cstdlib>
#include <string>

#include "base/error.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kMostCandidates = 500'000;

}  // namespace

Knowledge::Knowledge(const Schema& schema, const Bias& bias, bool robust)
    : catalogue_(schema), needed_lead_(robust ? 2 : 1) {
  for (int entry = 0; entry < length(bias); ++entry) {
    const Relation& relation = bias[entry].relation;
    const std::optional<int> index = arity(relation) == 2 ? catalogue_.add_pair_relation(relation)
                                                          : catalogue_.add_relation(relation);
    const int kept = index ? *index : catalogue_.add_relation(relation);
    const bool fits = for_each_candidate(bias, entry, schema, [&](ScopeView cells) {
      const int site = catalogue_.add_site({catalogue_.add_scope(cells)});
      catalogue_.add({.kind = Kind::kSingle, .relation = kept, .site = site});
      return catalogue_.size() <= kMostCandidates;
    });
    if (fits) continue;
    throw Error(ErrorCode::kLimitExceeded,
                "The bias has more than " + std::to_string(kMostCandidates) +
                    " candidates, the limit. Narrow options.bias, or use the default method.");
  }
  leads_.resize(catalogue_.size());
  verdicts_.resize(catalogue_.size(), Verdict::kOpen);
  for (int candidate = 0; candidate < catalogue_.size(); ++candidate) open_.push_back(candidate);
}

Candidates Knowledge::within(const Candidates& candidates, RowView row) const {
  Candidates inside;
  for (const int candidate : candidates) {
    if (catalogue_.is_filled(catalogue_.scopes_of(candidate).front(), row))
      inside.push_back(candidate);
  }
  return inside;
}

Candidates Knowledge::broken(const Candidates& candidates, RowView row) const {
  Candidates inside = within(candidates, row);
  std::erase_if(inside, [&](int candidate) {
    return !catalogue_.breaks(catalogue_[candidate].relation,
                              catalogue_.scopes_of(candidate).front(), row);
  });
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
