// Completes a partly filled row, as cheaply as its soft rules allow.

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "model/checker.hpp"
#include "sat/maxsat.hpp"
#include "solve/partial.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

// What one neighbourhood may take, and how its share of the cells is adapted.
constexpr Work kWorkPerNeighbourhood = kWorkPerSecond / 50;
constexpr double kFirstFreedom = 0.25;
constexpr double kFreedomStep = 1.1;

/// Lowers the cost of a valid row by linear search: on the whole row, which may prove the optimum,
/// and on parts of it (Shaw, 1998), which finds cheap rows far sooner.
class Improver {
 public:
  Improver(const Model& model, RowView partial, Row row, Budget& budget)
      : model_(model),
        checker_(model),
        encoder_(model.schema, maxsat_.solver(), all_variables(length(row)), budget),
        best_(std::move(row)) {
    post_within(encoder_, model, budget);
    post_soft_rules(partial, budget);
  }

  Cheapest run(Random& random, Budget& budget) {
    for (const sat::Literal literal : encoder_.fixing(best_)) maxsat_.solver().set_phase(literal);
    Budget greedy = budget.share(0.2);
    maxsat_.relax_until_feasible(greedy);
    double freedom = kFirstFreedom;
    for (Work turn = kWorkPerNeighbourhood; !budget.exhausted(); turn *= 2) {
      if (search(budget.capped(turn), {})) return {best_, true};
      for (Budget parts = budget.capped(4 * turn); parts.spend(length(best_));) {
        const bool was_easy = search(parts.capped(kWorkPerNeighbourhood), kept(freedom, random));
        freedom = was_easy ? std::min(1.0, freedom * kFreedomStep) : freedom / kFreedomStep;
      }
    }
    return {best_, false};
  }

 private:
  /// Makes each scope of each soft rule a soft clause, unless the filled cells break it already.
  void post_soft_rules(RowView partial, Budget& budget) {
    sat::Weight unit = 0;
    for (const Rule& rule : model_.rules) unit = std::gcd(unit, rule.soft ? rule.soft->cents() : 0);
    const sat::Meter meter(maxsat_.solver(), budget);
    for (const Rule& rule : model_.rules) {
      if (!rule.soft) continue;
      const GroundRule ground(rule, model_.schema);
      for (int scope = 0; scope < length(ground.scopes()); ++scope) {
        if (ground.breaks(scope, partial) ||
            unsuitable_cell(rule.relation, ground.scopes()[scope], partial, model_.schema.values)) {
          continue;
        }
        const sat::Literal kept = maxsat_.solver().new_variable();
        encoder_.post(ground, scope, kept);
        maxsat_.add_soft(kept, rule.soft->cents() / unit);
      }
    }
  }

  /// The best row without some of its rows, or without a band of its columns.
  [[nodiscard]] Row kept(double freedom, Random& random) const {
    const Plane plane(model_.schema.shape);
    const bool by_rows = plane.rows > 1 && random.chance(0.5);
    Scope lines = all_variables(by_rows ? plane.rows : plane.columns);
    if (by_rows || plane.rows == 1) random.shuffle(lines);
    std::ranges::rotate(lines, lines.begin() + random.below(length(lines)));
    Row row = best_;
    for (const Variable cell : all_variables(length(row))) {
      const int rank = lines[by_rows ? plane.row(cell) : plane.column(cell)];
      if (rank < 1 + (freedom * length(lines))) row[cell] = kBlank;
    }
    return row;
  }

  /// Says whether it proved that no row with these cells is cheaper than the best.
  bool search(Budget budget, RowView fixed) {
    const sat::Outcome outcome = maxsat_.solve(budget, encoder_.fixing(fixed));
    if (outcome != sat::Outcome::kOptimal && outcome != sat::Outcome::kFeasible) return false;
    if (Row row = encoder_.row(); checker_.cost(row) <= checker_.cost(best_))
      best_ = std::move(row);
    return outcome == sat::Outcome::kOptimal;
  }

  const Model& model_;
  Checker checker_;
  sat::MaxSat maxsat_;
  Encoder encoder_;
  Row best_;
};

}  // namespace

std::optional<Row> complete(const Model& model, RowView partial, Random& random, Budget& budget) {
  if (!Checker(model).accepts(partial) || find_unsuitable(model, partial)) return std::nullopt;
  std::vector<Row> rows = sample(narrowed(model, partial), 1, random, budget);
  if (rows.empty()) return std::nullopt;
  return std::move(rows[0]);
}

std::optional<Cheapest> cheapest(const Model& model, RowView partial, Random& random,
                                 Budget& budget, Work patience) {
  const std::optional<Row> row = complete(model, partial, random, budget);
  if (!row) return std::nullopt;
  const Checker checker(model);
  if (checker.cost(*row) == checker.cost(partial)) return Cheapest{*row, true};
  try {
    // It takes as long again to come back to a valid row.
    Budget part = budget.capped(patience + (2 * budget.spent()));
    return Improver(narrowed(model, partial), partial, *row, part).run(random, part);
  } catch (const Error&) {
    // The budget ended while the soft rules were encoded, or they are too large.
    return Cheapest{*row, false};
  }
}

}  // namespace ruleseer::solve
