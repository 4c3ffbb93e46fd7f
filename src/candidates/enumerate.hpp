#pragma once

#include <span>
#include <vector>

#include "candidates/grammar/families.hpp"
#include "candidates/habits.hpp"
#include "candidates/pool.hpp"

namespace ruleseer::candidates {

/// Offers a pool the grammar, cheapest first, as far as the examples could pay for it and the
/// budget lasts. A rule is only worth keeping if some foil breaks it. So the commonest rules can be
/// offered first, and the rest against their solutions, which leaves out the thousands that they
/// imply.
class Enumerator {
 public:
  /// With `any_grid`, the cells may be seen as any grid.
  Enumerator(Pool& pool, bool any_grid);

  /// Rules on single cells, and all-different on every family.
  void offer_commonest(std::span<const Specimen> foils);
  /// Everything else. Of the grids that nobody gave, only those `in_use` get the dearer rules, if
  /// any is in use.
  void offer_rest(std::span<const Specimen> foils, const std::vector<Shape>& in_use);

 private:
  [[nodiscard]] bool may_go_on() const;

  Pool& pool_;
  std::vector<grammar::PricedFamily> families_;
  double dearest_;
};

/// Random rows, with and without the habits, and a few invalid examples.
std::vector<Specimen> random_foils(const Specimens& specimens, const Habits& habits,
                                   Random& random);

}  // namespace ruleseer::candidates
