#include "learn/auto/catalogue.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/information.hpp"
#include "base/random.hpp"

namespace ruleseer::automatic {
namespace {

// Each cell joins a connected region in about four ways (Klarner's constant).
constexpr double kBitsToGrowRegion = 2;
constexpr Work kWorkToAllocate = 60;
// Dearer than any proposal, so that the first real price prevails.
constexpr double kUnpriced = 1e9;

int likeliest_row_length(const Shape& given) {
  const auto grids = grammar::shapes(given);
  const bool likely = !grids.empty() && grids.front().bits <= 1;
  return likely ? grids.front().shape.back() : cell_count(given);
}

}  // namespace

Catalogue::Catalogue(const Schema& schema, Budget& budget)
    : schema_(schema), budget_(budget), columns_(likeliest_row_length(schema.shape)) {}

int Catalogue::add_relation(Relation relation, double bits) {
  budget_.spend(4 * std::ssize(predicates_));
  for (int index = 0; index < length(predicates_); ++index) {
    if (predicates_[index]->relation() != relation) continue;
    relation_bits_[index] = std::min(relation_bits_[index], bits);
    return index;
  }
  predicates_.push_back(std::make_unique<Predicate>(std::move(relation), schema_.values));
  relation_bits_.push_back(bits);
  const Work values = schema_.values.size();
  budget_.spend(20 * values * (predicates_.back()->kind() == Predicate::Kind::kMasks ? values : 1));
  return length(predicates_) - 1;
}

Ground& Catalogue::intern(Scopes scopes, int& index) {
  // A sum, since the order of the scopes does not matter.
  std::uint64_t hash = 0;
  for (const Scope& scope : scopes) {
    std::uint64_t bits = 1;
    for (const Variable cell : scope) bits = (bits * 0x9e3779b97f4a7c15ULL) + cell;
    hash += mix(bits);
    budget_.spend(kWorkToAllocate + (12 * std::ssize(scope)));
  }
  index = ground_of_hash_.try_emplace(hash, length(grounds_)).first->second;
  if (index == length(grounds_)) {
    grounds_.push_back(std::make_unique<Ground>(Ground{std::move(scopes), {}, kUnpriced}));
  }
  return *grounds_[index];
}

int Catalogue::add_family(const grammar::PricedFamily& family) {
  int index = 0;
  intern(expand(family.family, schema_.width()), index).names.push_back(family);
  return index;
}

int Catalogue::add_listed(Scopes scopes, double bits) {
  int index = 0;
  Ground& ground = intern(std::move(scopes), index);
  ground.listed_bits = std::min(ground.listed_bits, bits);
  return index;
}

int Catalogue::add_scope(Scope scope) {
  const double bits = scope_bits(scope);
  return add_listed({std::move(scope)}, bits);
}

Candidate Catalogue::add_rule(const Rule& rule) {
  return {add_relation(rule.relation, kUnpriced),
          add_listed(expand(rule.family, schema_.width()), kUnpriced)};
}

double Catalogue::scope_bits(ScopeView scope) const {
  const int width = schema_.width();
  const int size = length(scope);
  double bits = subset_bits(width, size);
  if (size > 1 && is_connected(scope)) {
    const double growth = columns_ < width ? (kBitsToGrowRegion * (size - 1)) - 1 : 0;
    bits = std::min(bits, 1 + choice_bits(width) + growth);
  }
  return bits + integer_bits(size);
}

bool Catalogue::is_connected(ScopeView scope) const {
  Scope cells(scope.begin(), scope.end());
  // The cells before `reached` are connected.
  int reached = 1;
  for (int from = 0; from < reached; ++from) {
    for (int other = reached; other < length(cells); ++other) {
      const int rows = std::abs((cells[from] / columns_) - (cells[other] / columns_));
      const int columns = std::abs((cells[from] % columns_) - (cells[other] % columns_));
      if (rows + columns == 1) std::swap(cells[other], cells[reached++]);
    }
  }
  return reached == length(cells);
}

bool Catalogue::breaks(Candidate rule, RowView row) const {
  const Predicate& test = predicate(rule.relation);
  const Scopes& all = scopes(rule);
  const int obeyed = test.first_broken(all, row);
  // A scope that is broken is seldom read to its end.
  budget_.spend(20 + (obeyed == 0 ? 0 : obeyed * test.cost(length(all[0]))));
  return obeyed < length(all);
}

bool Catalogue::accepts(const Candidates& rules, RowView row) const {
  return std::ranges::none_of(rules, [&](Candidate rule) { return breaks(rule, row); });
}

std::vector<int> Catalogue::breakers(Candidate rule, std::span<const RowView> rows,
                                     int limit) const {
  std::vector<int> found;
  for (int index = 0; index < length(rows) && length(found) <= limit; ++index) {
    if (breaks(rule, rows[index])) found.push_back(index);
  }
  return found;
}

}  // namespace ruleseer::automatic
