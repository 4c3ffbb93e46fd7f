#include "interview/candidates/catalogue.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kMostTabulatedValues = 64;

enum Salt : std::uint8_t { kScopeSalt = 1, kSiteSalt, kCandidateSalt };

template <class Numbers>
std::uint64_t hash_of(Salt salt, const Numbers& numbers) {
  std::uint64_t hash = mix(salt);
  for (const auto number : numbers) hash = mix(hash + static_cast<std::uint64_t>(number) + 1);
  return hash;
}

bool depends_on_positions(const Relation& relation) {
  const auto* difference = std::get_if<Difference>(&relation);
  return difference != nullptr && !difference->value;
}

}  // namespace

int Catalogue::file(std::uint64_t key, int fresh) {
  return numbers_.try_emplace(key, fresh).first->second;
}

int Catalogue::add_relation(const Relation& relation) {
  for (int index = relation_count() - 1; index >= 0; --index) {
    const Tabulated& known = relations_[index];
    if (known.broken_by.empty() && known.relation == relation) return index;
  }
  relations_.push_back({relation, {}});
  return relation_count() - 1;
}

std::optional<int> Catalogue::add_pair_relation(const Relation& relation) {
  const int values = schema_.values.size();
  if (values > kMostTabulatedValues || depends_on_positions(relation))
    return add_relation(relation);
  const Scope pair = all_variables(2);
  std::vector<std::uint64_t> broken_by(values);
  int broken = 0;
  for (int first = 0; first < values; ++first) {
    for (int second = 0; second < values; ++second) {
      const std::array row{Value(first), Value(second)};
      if (!ruleseer::breaks(relation, pair, row, schema_.values)) continue;
      broken_by[first] |= std::uint64_t{1} << static_cast<unsigned>(second);
      ++broken;
    }
  }
  if (broken == 0 || broken == values * values) return std::nullopt;
  for (int index = 0; index < relation_count(); ++index) {
    if (relations_[index].broken_by == broken_by) return index;
  }
  relations_.push_back({relation, std::move(broken_by)});
  return relation_count() - 1;
}

int Catalogue::add_family(const Family& family) {
  families_.push_back(family);
  return length(families_) - 1;
}

int Catalogue::add_scope(ScopeView cells) {
  const int index = file(hash_of(kScopeSalt, cells), scope_count());
  if (index == scope_count()) scopes_.emplace_back(cells.begin(), cells.end());
  return index;
}

int Catalogue::add_site(std::vector<int> scopes) {
  std::ranges::sort(scopes);
  scopes.erase(std::unique(scopes.begin(), scopes.end()), scopes.end());
  const int index = file(hash_of(kSiteSalt, scopes), length(sites_));
  if (index == length(sites_)) sites_.push_back(std::move(scopes));
  return index;
}

void Catalogue::add(const Candidate& candidate) {
  const std::array key{candidate.site, candidate.relation};
  if (sites_[candidate.site].empty() || file(hash_of(kCandidateSalt, key), size()) != size())
    return;
  candidates_.push_back(candidate);
}

Scope Catalogue::cells_of(int candidate) const {
  std::vector<bool> used(schema_.width());
  for (const int scope : scopes_of(candidate)) {
    for (const Variable cell : scopes_[scope]) used[cell] = true;
  }
  Scope cells;
  for (int cell = 0; cell < schema_.width(); ++cell) {
    if (used[cell]) cells.push_back(Variable(cell));
  }
  return cells;
}

Rule Catalogue::rule(int candidate) const {
  const Candidate& chosen = candidates_[candidate];
  if (chosen.family >= 0) return {relation(chosen.relation), families_[chosen.family]};
  Listed listed;
  for (const int scope : scopes_of(candidate)) listed.scopes.push_back(scopes_[scope]);
  return {relation(chosen.relation), std::move(listed)};
}

std::vector<int> Catalogue::broken_scopes(int candidate, RowView row) const {
  std::vector<int> broken;
  for (const int scope : scopes_of(candidate)) {
    if (is_filled(scope, row) && breaks(candidates_[candidate].relation, scope, row)) {
      broken.push_back(scope);
    }
  }
  return broken;
}

std::uint64_t Catalogue::member_key(int relation, int scope) const {
  std::uint64_t key = mix(~static_cast<std::uint64_t>(relation));
  for (const Variable cell : scopes_[scope]) key += mix(cell + 1U);
  return key;
}

}  // namespace ruleseer::interview
