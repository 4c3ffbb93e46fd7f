#include <algorithm>
#include <bit>
#include <utility>

#include "base/util.hpp"
#include "sat/encodings.hpp"

namespace ruleseer::sat {
namespace {

using Terms = std::vector<Term>;

// The sizes at which a totalizer and a sorting network give way.
constexpr std::int64_t kTotalizerClauses = 20'000;
constexpr std::int64_t kTotalizerClausesPerTerm = 100;
constexpr int kMostSortedTerms = 10'000;

/// Builds a tree whose nodes have an output for each sum that their terms can reach. An output is
/// true when the terms reach its weight; all sums from `ceiling` up share one.
class Totalizer {
 public:
  /// Without a solver it only counts clauses, and gives up past the allowance.
  Totalizer(Solver* solver, Weight ceiling, std::int64_t allowance)
      : solver_(solver), ceiling_(ceiling), allowance_(allowance) {}

  [[nodiscard]] bool too_large() const { return allowance_ < 0; }

  Terms build(std::span<const Term> terms) {
    if (terms.empty()) return {};
    if (terms.size() == 1) return {{terms[0].literal, std::min(terms[0].weight, ceiling_)}};
    Terms left = build(terms.first(terms.size() / 2));
    Terms right = build(terms.subspan(terms.size() / 2));
    left.push_back({kTrue, 0});
    right.push_back({kTrue, 0});
    allowance_ -= std::int64_t{length(left)} * length(right);
    return too_large() ? Terms() : merge(left, right);
  }

 private:
  Terms merge(const Terms& left, const Terms& right) {
    std::vector<Weight> sums;
    for (const Term& a : left) {
      for (const Term& b : right) sums.push_back(std::min(a.weight + b.weight, ceiling_));
    }
    std::sort(sums.begin(), sums.end());
    sums.erase(std::unique(sums.begin(), sums.end()), sums.end());
    sums.erase(sums.begin());
    Terms outputs;
    for (const Weight sum : sums) {
      outputs.push_back({solver_ == nullptr ? Literal() : solver_->new_variable(), sum});
    }
    if (solver_ == nullptr) return outputs;
    for (const Term& a : left) {
      for (const Term& b : right) {
        const Weight sum = std::min(a.weight + b.weight, ceiling_);
        if (sum == 0) continue;
        const auto at = std::lower_bound(sums.begin(), sums.end(), sum) - sums.begin();
        solver_->add_clause({~a.literal, ~b.literal, outputs[at].literal});
      }
    }
    return outputs;
  }

  Solver* solver_;
  Weight ceiling_;
  std::int64_t allowance_;
};

/// Batcher's merge exchange sort (Knuth, algorithm 5.2.2M) over terms of one weight. Output i is
/// true when more than i terms are. Half of each comparator is enough for upper bounds.
Terms add_sorting_network(Solver& solver, std::span<const Term> terms) {
  Terms wires(terms.begin(), terms.end());
  const int top = static_cast<int>(std::bit_ceil(terms.size()) / 2);
  for (int bit = top; bit > 0; bit /= 2) {
    for (int stage = top, wanted = 0, distance = bit; distance > 0;
         distance = stage - bit, stage /= 2, wanted = bit) {
      for (int at = 0; at + distance < length(wires); ++at) {
        if ((at & bit) != wanted) continue;
        const Literal a = std::exchange(wires[at].literal, solver.new_variable());
        const Literal b = std::exchange(wires[at + distance].literal, solver.new_variable());
        solver.add_clause({~a, wires[at].literal});
        solver.add_clause({~b, wires[at].literal});
        solver.add_clause({~a, ~b, wires[at + distance].literal});
      }
    }
  }
  for (int at = 0; at < length(wires); ++at) wires[at].weight *= at + 1;
  return wires;
}

/// Defines `sum` and `carry` as the two bits of a + b + c.
void add_full_adder(Solver& solver, Literal a, Literal b, Literal c, Literal sum, Literal carry) {
  for (const bool x : {false, true}) {
    solver.add_clause({a.is(!x), b.is(!x), carry.is(x)});
    solver.add_clause({a.is(!x), c.is(!x), carry.is(x)});
    solver.add_clause({b.is(!x), c.is(!x), carry.is(x)});
    for (const bool y : {false, true}) {
      for (const bool z : {false, true}) {
        solver.add_clause({a.is(!x), b.is(!y), c.is(!z), sum.is((x != y) != z)});
      }
    }
  }
}

/// The bits of the sum, from the lowest.
Terms add_adders(Solver& solver, std::span<const Term> terms) {
  Weight total = 0;
  for (const Term& term : terms) total += term.weight;
  Terms bits;
  Literals carries;
  for (Weight place = 1; place <= total; place *= 2) {
    Literals column = std::exchange(carries, {});
    for (const Term& term : terms) {
      if ((term.weight & place) != 0) column.push_back(term.literal);
    }
    if (column.size() % 2 == 0) column.push_back(kFalse);
    for (int at = 0; at + 1 < length(column); at += 3) {
      column.push_back(solver.new_variable());
      carries.push_back(solver.new_variable());
      add_full_adder(solver, column[at], column[at + 1], column[at + 2], column.back(),
                     carries.back());
    }
    bits.push_back({column.back(), place});
  }
  return bits;
}

}  // namespace

Sum::Sum(Solver& solver, std::span<const Term> terms, Weight highest_bound) : solver_(&solver) {
  const std::int64_t allowance = kTotalizerClauses + kTotalizerClausesPerTerm * length(terms);
  Totalizer trial(nullptr, highest_bound + 1, allowance);
  trial.build(terms);
  const auto unequal = [&](const Term& term) { return term.weight != terms[0].weight; };
  if (!trial.too_large()) {
    outputs_ = Totalizer(&solver, highest_bound + 1, allowance).build(terms);
  } else if (length(terms) <= kMostSortedTerms && std::ranges::none_of(terms, unequal)) {
    outputs_ = add_sorting_network(solver, terms);
  } else {
    binary_ = true;
    outputs_ = add_adders(solver, terms);
  }
}

Literal Sum::at_most(Weight bound) {
  if (bound < 0) return kFalse;
  const Literal within = solver_->new_variable();
  if (!binary_) {
    for (const Term& output : outputs_) {
      if (output.weight > bound) solver_->add_clause({~within, ~output.literal});
    }
    return within;
  }
  if (bound / 2 >= outputs_.back().weight) return within;
  // A number exceeds the bound when it has a bit that the bound lacks, and all the bound's above.
  Literals clause = {~within};
  for (int place = length(outputs_) - 1; place >= 0; --place) {
    clause.push_back(~outputs_[place].literal);
    if ((bound & outputs_[place].weight) != 0) continue;
    solver_->add_clause(clause);
    clause.pop_back();
  }
  return within;
}

}  // namespace ruleseer::sat
