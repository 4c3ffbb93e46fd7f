#include "candidates/listed.hpp"

#include <algorithm>

#include "base/information.hpp"
#include "candidates/constants.hpp"
#include "candidates/measuring.hpp"
#include "candidates/sifting.hpp"

namespace ruleseer::candidates {
namespace {

// The bits that add one cell to a piece of a grid.
constexpr double kBitsPerJoinedCell = 2;
constexpr double kDearestMeasure = 13;
constexpr int kFoilCells = 1500;
constexpr int kFewestFoils = 6;
constexpr int kMostFoils = 96;

bool is_one_piece(ScopeView scope, const Plane& plane) {
  Scope piece{scope[0]};
  for (int at = 0; at < length(piece); ++at) {
    plane.for_each_side(piece[at], [&](Variable cell) {
      if (std::ranges::count(scope, cell) > 0 && std::ranges::count(piece, cell) == 0)
        piece.push_back(cell);
    });
  }
  return piece.size() == scope.size();
}

}  // namespace

double scope_bits(ScopeView scope, std::span<const Shape> grids) {
  const int width = cell_count(grids[0]);
  const int size = length(scope);
  double bits = subset_bits(width, size);
  for (const Shape& grid : grids) {
    if (is_one_piece(scope, Plane(grid)))
      bits =
          std::min(bits, choice_bits(1.0 * width / size) + (kBitsPerJoinedCell * (size - 1)) + 1);
  }
  return bits + (size > 2 ? integer_bits(size - 1) : 1);
}

grammar::PricedRelation forbidding(RowView values, const Schema& board) {
  Combination combination;
  for (const Value value : values) combination.forbidden.push_back({value});
  return {combination, 1 + (length(values) * choice_bits(board.values.size()))};
}

std::vector<grammar::PricedRelation> relations_on(const Scope& scope, const Schema& board) {
  const int size = length(scope);
  const Family family = Listed{{scope}};
  std::vector<grammar::PricedRelation> all = grammar::whole_relations(board, family, size);
  if (size > 1) std::ranges::copy(grammar::pair_relations(board), std::back_inserter(all));
  for (int total = 0; total < size && size > 2 && board.has_integers(scope); ++total) {
    Sum sum{.weights = std::vector<std::int64_t>(size, 1)};
    sum.weights[total] = -1;
    all.push_back({sum, 3 + choice_bits(size)});
  }
  Specimens none({board}, {}, {});
  Budget budget = Budget::of_work(kWorkPerSecond / 20);
  Pool pool(none, budget, true);
  Survey survey{.family = family, .selection = {}, .guards = {{{}, 0}}};
  add_probes(survey, {.are_regions = true}, Vocabulary(none), none);
  Random random(0);
  offer_survey(std::move(survey), varied_foils(board, random), kFee + kDearestMeasure, pool);
  for (int index = 0; index < pool.size(); ++index)
    all.push_back({pool[index].rule.relation, pool[index].price.total() - kFee});
  return all;
}

std::vector<Specimen> varied_foils(const Schema& board, Random& random) {
  const int values = board.values.size();
  std::vector<Specimen> foils(std::clamp(kFoilCells / board.width(), kFewestFoils, kMostFoils));
  for (int index = 0; index < length(foils); ++index) {
    ValueSet palette = all_values(values);
    random.shuffle(palette);
    if (index < 2) palette = {Value(index * (values - 1))};
    if (index >= 2 && index % 2 == 1) palette.resize(1 + random.below(std::min(values, 3)));
    Row& row = foils[index].row;
    for (int cell = 0; cell < board.width(); ++cell)
      row.push_back(index % 8 == 4 ? palette[cell % length(palette)] : random.pick(palette));
    if (index % 8 == 6) std::ranges::sort(row);
    for (const Variable cell : all_variables(board.width())) {
      if (!contains(board.domain(cell), row[cell])) row[cell] = random.pick(board.domain(cell));
    }
  }
  return foils;
}

}  // namespace ruleseer::candidates
