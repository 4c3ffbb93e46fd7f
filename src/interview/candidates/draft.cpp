#include "interview/candidates/draft.hpp"

#include <utility>

namespace ruleseer::interview {

Draft::Draft(const Catalogue& catalogue, std::vector<Watched> watched)
    : catalogue_(catalogue),
      watched_(std::move(watched)),
      first_member_(catalogue.scope_count() + 1),
      scopes_on_(catalogue.schema().width()),
      row_(catalogue.schema().width(), kBlank),
      broken_members_(watched_.size()),
      counted_at_(watched_.size()) {
  for (const Watched& one : watched_) {
    for (const int scope : catalogue.scopes_of(one.candidate)) ++first_member_[scope];
  }
  int total = 0;
  for (int scope = 0; scope <= catalogue.scope_count(); ++scope) {
    if (first_member_[scope] > 0) {
      for (const Variable cell : catalogue.scope(scope)) {
        std::vector<int>& scopes = scopes_on_[cell];
        if (scopes.empty() || scopes.back() != scope) scopes.push_back(scope);
      }
    }
    first_member_[scope] = total += first_member_[scope];
  }
  members_.resize(total);
  for (int index = 0; index < length(watched_); ++index) {
    const int candidate = watched_[index].candidate;
    for (const int scope : catalogue.scopes_of(candidate)) {
      members_[--first_member_[scope]] = {index, catalogue[candidate].relation};
    }
  }
}

void Draft::count(Variable cell, int change) {
  filled_ += change;
  for (const int scope : scopes_on_[cell]) {
    if (!catalogue_.is_filled(scope, row_)) continue;
    for (int at = first_member_[scope]; at < first_member_[scope + 1]; ++at) {
      const auto [index, relation] = members_[at];
      if (!catalogue_.breaks(relation, scope, row_)) continue;
      const bool was_broken = breaks(index);
      broken_members_[index] += change;
      if (was_broken == breaks(index)) continue;
      stakes_.gain += change * watched_[index].stakes.gain;
      stakes_.risk += change * watched_[index].stakes.risk;
    }
  }
}

void Draft::set(Variable cell, Value value) {
  if (row_[cell] == value) return;
  if (row_[cell] != kBlank) count(cell, -1);
  row_[cell] = value;
  if (value != kBlank) count(cell, 1);
}

void Draft::become(RowView row) {
  for (int cell = 0; cell < length(row); ++cell) {
    if (row[cell] != row_[cell]) set(Variable(cell), kBlank);
  }
  for (int cell = 0; cell < length(row); ++cell) set(Variable(cell), row[cell]);
}

std::vector<Stakes> Draft::effects(Variable cell, RowView values) {
  std::vector<Stakes> all;
  std::vector<std::pair<int, Member>> unbroken;
  row_[cell] = Value(0);
  for (const int scope : scopes_on_[cell]) {
    if (!catalogue_.is_filled(scope, row_)) continue;
    for (int at = first_member_[scope]; at < first_member_[scope + 1]; ++at) {
      if (!breaks(members_[at].index)) unbroken.emplace_back(scope, members_[at]);
    }
  }
  for (const Value value : values) {
    row_[cell] = value;
    ++stamp_;
    Stakes& sum = all.emplace_back();
    for (const auto& [scope, member] : unbroken) {
      if (counted_at_[member.index] == stamp_ || !catalogue_.breaks(member.relation, scope, row_))
        continue;
      counted_at_[member.index] = stamp_;
      sum.gain += watched_[member.index].stakes.gain;
      sum.risk += watched_[member.index].stakes.risk;
    }
  }
  row_[cell] = kBlank;
  return all;
}

}  // namespace ruleseer::interview
