#include "learn/lfa/closure.hpp"

#include <utility>

namespace ruleseer::lfa {
namespace {

constexpr TupleCode kAlwaysListedForbidden = 4096;
constexpr Work kWorkPerCell = 2;

}  // namespace

// Reading examples finds the common tuples at once. The few that remain are quicker to look up.
Closure::Closure(const Space& space, const Bitset& scopes, Budget& budget)
    : space_(&space), allowed_(space.tuple_count()) {
  scopes.for_each([&](int scope) { space.decode_scope(scope, cells_); });
  const Positives& positives = space.positives();
  int read = 0;
  while (read < positives.size() &&
         forbidden_count() >= (positives.size() - read) / (positives.words() + 1)) {
    const RowView row = positives.row(read++);
    for (int index = 0, count = scope_count(); index < count; ++index) {
      const TupleCode code = space.encode_tuple(row, scope(index));
      if (code >= 0) allowed_.intern(code);
    }
  }
  budget.spend(kWorkPerCell * length(cells_) * (read + 5));
  for (TupleCode code = 0; read < positives.size() && code < space.tuple_count(); ++code) {
    if (!allowed_.contains(code)) allow_if_shown(code, budget);
  }
}

void Closure::allow_if_shown(TupleCode code, Budget& budget) {
  Row tuple;
  space_->decode_tuple(code, tuple);
  for (int index = 0, count = scope_count(); index < count; ++index) {
    if (space_->positives().first_showing(scope(index), tuple, budget) < 0) continue;
    allowed_.intern(code);
    return;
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

AppliedRelation Closure::to_relation() const {
  const bool list_allowed =
      forbidden_count() > kAlwaysListedForbidden && forbidden_count() > allowed_.size();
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
