#include "learn/lfa/closure.hpp"

#include <utility>

namespace ruleseer::lfa {
namespace {

constexpr TupleCode kAlwaysListedForbidden = 4096;
constexpr Work kWorkPerCell = 2;
constexpr Work kWorkPerTuple = 40;

}  // namespace

// Reading examples finds the common tuples at once. The few that remain are quicker to look up.
Closure::Closure(Space& space, const Bitset& scopes, Budget& budget)
    : space_(&space),
      allowed_(space.tuple_count(), Work{scopes.count()} * space.positives().size()) {
  scopes.for_each([&](int scope) { space.decode_scope(scope, cells_); });
  const Positives& positives = space.positives();
  const Work per_example = 1 + (kWorkPerCell * length(cells_));
  const Work per_tuple = 1000 + (Work{space.scope_count()} * (1 + positives.words()) / 16);
  budget.spend(5 * per_example);
  int unread = positives.size();
  while (unread > 0 && forbidden_count() >= unread * per_example / per_tuple) {
    const RowView row = positives.row(--unread);
    const int known = allowed_.size();
    for (int index = 0, count = scope_count(); index < count; ++index) {
      const TupleCode code = space.encode_tuple(row, scope(index));
      if (code >= 0) allowed_.intern(code);
    }
    if (!budget.spend(per_example + (kWorkPerTuple * (allowed_.size() - known)))) return;
  }
  for (TupleCode code = 0; unread > 0 && code < space.tuple_count() && budget.spend(3); ++code) {
    if (allowed_.contains(code)) continue;
    if (scopes.intersects(space.shown_on(space.tuples().intern(code), budget)))
      allowed_.intern(code);
  }
}

bool Closure::rejects(RowView row, Budget& budget) const {
  const int count = scope_count();
  int index = 0;
  for (; index < count; ++index) {
    const TupleCode code = space_->encode_tuple(row, scope(index));
    if (code >= 0 && !allowed_.contains(code)) break;
  }
  budget.spend(kWorkPerCell * space_->arity() * (index + 1));
  return index < count;
}

bool Closure::lists_allowed() const {
  return forbidden_count() > kAlwaysListedForbidden && forbidden_count() > allowed_.size();
}

std::int64_t Closure::result_cells() const {
  return length(cells_) +
         (space_->arity() * (lists_allowed() ? allowed_.size() : forbidden_count()));
}

AppliedRelation Closure::to_relation() const {
  const bool list_allowed = lists_allowed();
  Row tuples;
  for (int tuple = 0; list_allowed && tuple < allowed_.size(); ++tuple) {
    space_->decode_tuple(allowed_.code(tuple), tuples);
  }
  for (TupleCode code = 0; !list_allowed && code < space_->tuple_count(); ++code) {
    if (!allowed_.contains(code)) space_->decode_tuple(code, tuples);
  }
  Scopes scopes;
  for (int index = 0; index < scope_count(); ++index) {
    scopes.emplace_back(scope(index).begin(), scope(index).end());
  }
  const Table::Lists lists = list_allowed ? Table::Lists::kAllowed : Table::Lists::kForbidden;
  return {Table(lists, space_->arity(), tuples), std::move(scopes)};
}

}  // namespace ruleseer::lfa
