#include "support/labelling.hpp"

#include <algorithm>
#include <set>

#include "model/checker.hpp"

namespace ruleseer::testing {
namespace {

Scope shuffled(int count, Random& random) {
  Scope order = all_variables(count);
  random.shuffle(order);
  return order;
}

std::vector<int> shuffled_bands(int bands, int lines, Random& random) {
  std::vector<int> order;
  for (const int band : shuffled(bands, random)) {
    for (const int line : shuffled(lines, random)) order.push_back(band * lines + line);
  }
  return order;
}

}  // namespace

Row shuffled_sudoku(int box_height, int box_width, Random& random) {
  const int size = box_height * box_width;
  const Scope values = shuffled(size, random);
  const std::vector<int> columns = shuffled_bands(box_height, box_width, random);
  Row grid;
  for (const int row : shuffled_bands(box_width, box_height, random)) {
    const int shift = row % box_height * box_width + row / box_height;
    for (const int column : columns) grid.push_back(Value(values[(shift + column) % size]));
  }
  return grid;
}

Examples solutions_and_near_misses(const Model& model, int count, Random& random,
                                   const std::function<Row()>& solution) {
  const Checker checker(model);
  const int width = model.schema.width();
  Examples examples(width);
  while (examples.size() < count) {
    const Row valid = solution();
    Row invalid = valid;
    while (checker.accepts(invalid)) {
      invalid = valid;
      const auto cell = Variable(random.below(width));
      if (random.chance(0.5)) {
        invalid[cell] = random.pick(model.schema.domain(cell));
      } else {
        std::swap(invalid[cell], invalid[random.below(width)]);
      }
    }
    examples.add(valid, {true});
    examples.add(invalid, {false});
  }
  return examples;
}

std::vector<int> Lesson::misjudged(const std::vector<Rule>& rules) const {
  return Checker(schema_, rules).misjudged(examples_);
}

Scopes constrained_cells(const std::vector<Rule>& rules, int width) {
  std::set<Scope> found;
  for (const Rule& rule : rules) {
    for (const Scope& scope : expand(rule.family, width)) {
      for_each_constraint(arity(rule.relation), scope, [&](ScopeView cells) {
        Scope sorted(cells.begin(), cells.end());
        std::ranges::sort(sorted);
        found.insert(sorted);
        return true;
      });
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace ruleseer::testing
