#include "learn/lfa/sample.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "learn/learning.hpp"

namespace ruleseer::lfa {
namespace {

/// Some filled cells of a row, with their values.
struct Pattern {
  Scope scope;
  Row tuple;
};

Pattern filled_cells(RowView row) {
  Pattern pattern;
  for (int cell = 0; cell < length(row); ++cell) {
    if (row[cell] == kBlank) continue;
    pattern.scope.push_back(static_cast<Variable>(cell));
    pattern.tuple.push_back(row[cell]);
  }
  return pattern;
}

/// Takes each cell that tells the row from the first valid example that still agrees with it, and
/// then drops those that the later ones made needless.
Pattern unseen_pattern(RowView row, const Positives& positives, Budget& budget) {
  Bitset agreeing(positives.size(), true);
  Scope cells;
  do {
    const int rival = agreeing.next();
    int cell = 0;
    while (row[cell] == kBlank || (rival >= 0 && row[cell] == positives.row(rival)[cell])) ++cell;
    cells.push_back(static_cast<Variable>(cell));
    agreeing &= positives.holders(cell, row[cell]);
    budget.spend(30 + cell + positives.words());
  } while (agreeing.any());

  Row kept(row.size(), kBlank);
  for (const Variable cell : cells) kept[cell] = row[cell];
  for (int at = length(cells) - 2; at >= 0; --at) {
    kept[cells[at]] = kBlank;
    const Pattern rest = filled_cells(kept);
    if (positives.first_showing(rest.scope, rest.tuple, budget) >= 0)
      kept[cells[at]] = row[cells[at]];
    budget.spend(300 + length(row));
  }
  return filled_cells(kept);
}

}  // namespace

Sample make_sample(const Examples& examples, int values, Budget& budget) {
  const std::vector<int> first = examples.first_occurrences();
  budget.spend(Work{3} * examples.size() * examples.width());
  // For the first occurrence of each row, its first valid one.
  std::vector<int> valid_twin(examples.size(), -1);
  std::vector<int> valid_indexes;
  std::vector<RowView> valid_rows;
  for (const int index : examples.labelled(true)) {
    if (valid_twin[first[index]] >= 0) continue;
    valid_twin[first[index]] = index;
    valid_indexes.push_back(index);
    valid_rows.push_back(examples.row(index));
  }

  Sample sample{Positives(std::move(valid_rows), examples.width(), values, budget), {}, {}};
  Bitset met(examples.size());
  for (const int index : examples.labelled(false)) {
    if (met.test(first[index])) continue;
    met.set(first[index]);
    const RowView row = examples.row(index);
    const auto blanks = std::ranges::count(row, kBlank);
    int rival = blanks == length(row) ? index : valid_twin[first[index]];
    if (rival < 0 && blanks > 0) {
      const Pattern filled = filled_cells(row);
      const int showing = sample.positives.first_showing(filled.scope, filled.tuple, budget);
      if (showing >= 0) rival = valid_indexes[showing];
    }
    if (rival < 0) {
      sample.negatives.push_back(row);
    } else if (sample.conflict.empty()) {
      sample.conflict.push_back(std::min(rival, index));
      if (rival != index) sample.conflict.push_back(std::max(rival, index));
    }
  }
  return sample;
}

Memorised memorise(const Sample& sample, Budget& budget) {
  std::map<Scope, Row> forbidden;
  std::size_t arity = 1;
  std::size_t done = 0;
  for (; done < sample.negatives.size() && !budget.exhausted(); ++done) {
    const Pattern pattern = unseen_pattern(sample.negatives[done], sample.positives, budget);
    Row& tuples = forbidden[pattern.scope];
    tuples.insert(tuples.end(), pattern.tuple.begin(), pattern.tuple.end());
    arity = std::max(arity, pattern.scope.size());
    budget.reserve(kWorkPerResultCell * (kResultCellsPerRule * length(forbidden) + done * arity));
    budget.spend(1000);
  }
  if (forbidden.empty()) forbidden[{Variable{0}}] = {};

  // A network has one arity, so a short scope repeats its last cell.
  Memorised result{{}, done == sample.negatives.size()};
  for (const auto& [cells, tuples] : forbidden) {
    Scope scope = cells;
    scope.resize(arity, cells.back());
    Row padded;
    for (std::size_t at = 0; at < tuples.size(); ++at) {
      const bool last = (at + 1) % cells.size() == 0;
      padded.insert(padded.end(), last ? 1 + arity - cells.size() : 1, tuples[at]);
    }
    result.network.push_back({Table(Table::Lists::kForbidden, length(scope), padded), {scope}});
  }
  return result;
}

}  // namespace ruleseer::lfa
