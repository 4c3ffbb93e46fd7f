#include <algorithm>

#include "base/information.hpp"
#include "candidates/constants.hpp"
#include "candidates/discovery/discovery.hpp"

namespace ruleseer::candidates {
namespace {

// A first estimate is rough, so it need only reach this share of the price.
constexpr double kHope = 0.7;
// The bits that add one cell to a piece of a grid.
constexpr double kBitsPerJoinedCell = 2;

constexpr double kTilingShare = 0.6;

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

Residue::Residue(Pool& pool, const Sample& sample)
    : pool(pool),
      board(pool.specimens().reference()),
      independence(sample.independence),
      overruled(sample.rejected.count_below(pool.specimens().valid_count())),
      grids{board.shape} {
  const Specimens& specimens = pool.specimens();
  for (int index = 0; index < specimens.example_count(); ++index) {
    if (!sample.rejected.has(index))
      (index < specimens.valid_count() ? valid : invalid).emplace_back(specimens[index].row);
  }
  for (const int index : sample.rivals()) rivals.emplace_back(specimens[index].row);
}

double Residue::earnings(double rivals_broken, int invalid_broken, int valid_broken) const {
  const Specimens& data = pool.specimens();
  const double drawn = length(rivals) + 1;
  return (independence * (length(valid) - valid_broken) *
          log2_of(drawn / (drawn - rivals_broken))) +
         label_length(overruled, length(invalid), data) -
         label_length(overruled + valid_broken, length(invalid) - invalid_broken, data);
}

bool Residue::might_pay(double price, double rivals_broken, int invalid_broken,
                        int valid_broken) const {
  return rivals_broken + invalid_broken > 0 &&
         earnings(rivals_broken, invalid_broken, valid_broken) > kHope * price;
}

double Residue::scope_bits(ScopeView scope) const {
  const int size = length(scope);
  double bits = subset_bits(board.width(), size);
  for (const Shape& grid : grids) {
    if (is_one_piece(scope, Plane(grid)))
      bits = std::min(
          bits, choice_bits(1.0 * board.width() / size) + (kBitsPerJoinedCell * (size - 1)) + 1);
  }
  return bits + (size > 2 ? integer_bits(size - 1) : 1);
}

void Residue::offer(const Relation& relation, double relation_bits, const Scopes& scopes) const {
  const auto broken = [&](const std::vector<RowView>& rows) {
    pool.budget().spend(Work{10} * length(rows) * length(scopes) * length(scopes[0]));
    return static_cast<int>(std::ranges::count_if(
        rows, [&](RowView row) { return breaks_any(relation, scopes, row, board.values); }));
  };
  double bits = 0;
  for (const Scope& scope : scopes) bits += scope_bits(scope) + (is_symmetric(relation) ? 0 : 1);
  int cells = 0;
  for (const Scope& scope : scopes) cells += length(scope);
  // Each region that tiles the board leaves less choice for the others.
  if (cells == board.width() && scopes.size() > 1 && scopes[0].size() > 2) bits *= kTilingShare;
  // A sample cannot show how much many scopes save, if they reject nearly all of it.
  if (!might_pay(bits / length(scopes), broken(rivals), broken(invalid))) return;
  pool.offer({relation, Listed{scopes}},
             {bits, kFee + relation_bits, pool.sharers_of(relation) + (1 << 20)});
}

}  // namespace ruleseer::candidates
