#include "solve/guesser.hpp"

#include <algorithm>

namespace ruleseer::solve {
namespace {

constexpr Work kWorkPerRow = kWorkPerSecond / 400;
constexpr Work kMostCredit = 10 * kWorkPerRow;
constexpr Work kWorkPerCell = 20;

}  // namespace

std::optional<Row> Guesser::next(Random& random, Budget& budget) {
  if (given_up_) return std::nullopt;
  const Work allowance = credit_ + kWorkPerRow;
  Budget part = budget.capped(allowance);
  Row row(schema_.width(), kBlank);
  for (int filled = 0; part.spend(kWorkPerCell);) {
    const auto cell = Variable(filled++);
    row[cell] = random.pick(schema_.domain(cell));
    if (incidence_.first_broken(row, cell, part) >= 0) {
      while (filled > 0) row[--filled] = kBlank;
    } else if (filled == length(row)) {
      credit_ = std::min(allowance - part.spent(), kMostCredit);
      return row;
    }
  }
  given_up_ = true;
  return std::nullopt;
}

}  // namespace ruleseer::solve
