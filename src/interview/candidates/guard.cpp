#include "interview/candidates/guard.hpp"

#include <algorithm>

namespace ruleseer::interview {
namespace {

constexpr int kStepsForPair = 2000;
constexpr int kStepsForMore = 120;
// How often each try on many cells takes the value that leans towards breaking the relation.
constexpr std::array kLeanings{0.0, 1.0, 0.5, 0.8};
// The members of a family are much alike, so a few that cannot be broken speak for the rest.
constexpr int kSmallMembersTried = 16;
constexpr int kLargeMembersTried = 2;
constexpr int kStride = 15'485'863;

/// Where to start among a cell's values, and which way to go.
struct Order {
  int first = 0;
  int step = 1;
};

int position_in(const ValueSet& domain, Value value) {
  const auto found = std::ranges::lower_bound(domain, value);
  return found == domain.end() ? 0 : static_cast<int>(found - domain.begin());
}

/// The order of values likeliest to break the relation, at one position of its scope.
Order leaning(const Relation& relation, ScopeView scope, int position, RowView row,
              const ValueSet& domain, Order otherwise) {
  const auto at = [&](Value value) {
    return value == kBlank ? otherwise : Order{position_in(domain, value), 1};
  };
  if (const auto* sum = std::get_if<Sum>(&relation)) {
    return sum->op == Op::kGe ? Order{0, 1} : Order{length(domain) - 1, -1};
  }
  if (const auto* count = std::get_if<Count>(&relation)) {
    const int counted = position_in(domain, count->values.front());
    return {count->op == Op::kGe ? counted + 1 : counted, 1};
  }
  if (const auto* combination = std::get_if<Combination>(&relation)) {
    return at(combination->forbidden[position].front());
  }
  if (std::holds_alternative<DifferentSequences>(relation)) {
    return at(row[scope[(position + (length(scope) / 2)) % length(scope)]]);
  }
  return std::holds_alternative<NotAllEqual>(relation) ? at(row[scope[0]]) : otherwise;
}

}  // namespace

struct Guard::Search {
  int relation;
  int scope;
  Row& row;
  Random& random;
  /// Positions in the scope.
  std::vector<int> blanks;
  double leaning = 0;
  int steps_left = 0;
};

Guard::Guard(const Catalogue& catalogue, const std::vector<int>& rules)
    : catalogue_(catalogue), members_on_(catalogue.schema().width()) {
  for (const int rule : rules) {
    for (const int scope : catalogue.scopes_of(rule)) {
      for (const Variable cell : catalogue.scope(scope)) {
        members_on_[cell].push_back({catalogue[rule].relation, scope});
      }
    }
  }
}

bool Guard::keeps(RowView row, Variable cell) const {
  return std::ranges::none_of(members_on_[cell], [&](const Member& member) {
    return catalogue_.is_filled(member.scope, row) &&
           catalogue_.breaks(member.relation, member.scope, row);
  });
}

bool Guard::guards(int relation, int scope) const {
  return std::ranges::any_of(
      members_on_[catalogue_.scope(scope).front()],
      [&](const Member& member) { return member.scope == scope && member.relation == relation; });
}

// The depth is the number of cells in one scope.
// NOLINTNEXTLINE(misc-no-recursion)
bool Guard::extend(Search& search, int depth) const {
  const Scope& scope = catalogue_.scope(search.scope);
  const int position = search.blanks[depth];
  const Variable cell = scope[position];
  const ValueSet& domain = catalogue_.schema().domain(cell);
  const int values = length(domain);
  Order order{search.random.below(values), search.random.chance(0.5) ? 1 : -1};
  if (search.leaning > 0 && search.random.chance(search.leaning)) {
    order =
        leaning(catalogue_.relation(search.relation), scope, position, search.row, domain, order);
  }
  const bool is_last = depth + 1 == length(search.blanks);
  for (int tried = 0; tried < values && search.steps_left-- > 0; ++tried) {
    search.row[cell] = domain[(order.first + values + (tried * order.step)) % values];
    if (is_last && !catalogue_.breaks(search.relation, search.scope, search.row)) continue;
    if (keeps(search.row, cell) && (is_last || extend(search, depth + 1))) return true;
  }
  search.row[cell] = kBlank;
  return false;
}

bool Guard::provoke(int relation, int scope, Row& row, Random& random) const {
  Search search{.relation = relation, .scope = scope, .row = row, .random = random, .blanks = {}};
  const Scope& cells = catalogue_.scope(scope);
  for (int position = 0; position < length(cells); ++position) {
    const auto before = cells.begin() + position;
    if (row[*before] == kBlank && std::find(cells.begin(), before, *before) == before) {
      search.blanks.push_back(position);
    }
  }
  if (search.blanks.empty()) return catalogue_.breaks(relation, scope, row);
  const bool is_small = search.blanks.size() <= 2;
  for (const double leaning : kLeanings) {
    search.leaning = leaning;
    search.steps_left = is_small ? kStepsForPair : kStepsForMore + (4 * length(cells));
    if (extend(search, 0)) return true;
    if (search.steps_left > 0) break;
  }
  return false;
}

bool Guard::is_exhaustive(ScopeView cells) const {
  const int values = catalogue_.schema().values.size();
  return cells.size() <= 2 && values * (values + 1) < kStepsForPair;
}

std::optional<int> Guard::provoke_any(int candidate, Row& row, Random& random, int tries) const {
  const std::vector<int>& scopes = catalogue_.scopes_of(candidate);
  const int first = random.below(length(scopes));
  const int relation = catalogue_[candidate].relation;
  const int size = length(catalogue_.scope(scopes[first]));
  if (size > 2) tries = std::min(tries, size > 4 ? kLargeMembersTried : kSmallMembersTried);
  for (int step = 0; step < length(scopes) && tries > 0; ++step) {
    // A large prime stride visits every member, and spreads the first few over the board.
    const int scope = scopes[(first + (std::int64_t{step} * kStride)) % length(scopes)];
    if (size > 2 && guards(relation, scope)) continue;
    if (provoke(relation, scope, row, random)) return scope;
    --tries;
  }
  return std::nullopt;
}

std::optional<Row> Guard::witness(int candidate, Random& random) const {
  constexpr int kMostMembers = 4000;
  Row row(catalogue_.schema().width(), kBlank);
  if (!provoke_any(candidate, row, random, kMostMembers)) return std::nullopt;
  return row;
}

}  // namespace ruleseer::interview
