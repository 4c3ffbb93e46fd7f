#include "learn/tacq/conditions.hpp"

#include <algorithm>

namespace ruleseer::tacq {
namespace {

void add_comparisons(AttributeOf first, AttributeOf second, Conditions& comparisons) {
  comparisons.insert(comparisons.end(), {{first, Op::kEq, second},
                                         {second, Op::kEq, first, 1},
                                         {first, Op::kEq, second, 1},
                                         {first, Op::kNe, second},
                                         {first, Op::kLt, second},
                                         {first, Op::kGt, second},
                                         {first, Op::kLe, second},
                                         {first, Op::kGe, second}});
}

}  // namespace

Conditions comparisons_within(int attribute, int arity) {
  Conditions comparisons;
  for (int second = 1; second < arity; ++second) {
    for (int first = 0; first < second; ++first) {
      add_comparisons({first, attribute}, {second, attribute}, comparisons);
    }
  }
  return comparisons;
}

Conditions comparisons_between(int attribute, int other, int arity) {
  Conditions comparisons;
  for (int first = 0; first < arity; ++first) {
    for (int second = 0; second < arity; ++second) {
      add_comparisons({first, attribute}, {second, other}, comparisons);
    }
  }
  return comparisons;
}

int width_of(const Attribute& attribute) {
  std::vector<bool> taken(std::ranges::max(attribute) + 1);
  for (const int value : attribute) taken[value] = true;
  return static_cast<int>(std::count(taken.begin(), taken.end(), true));
}

Production produce(const ConstraintSet& set, const Conditions& conditions,
                   const Attributes& attributes, Budget& budget) {
  Production production;
  std::vector<bool> counted(set.size());
  Work visited = 0;
  set.for_each_scope([&](ScopeView scope) {
    ++visited;
    if (!meets(scope, conditions, attributes)) return true;
    const int constraint = set.find(scope);
    if (constraint == ConstraintSet::kOutside) {
      production = {{}, Scope(scope.begin(), scope.end())};
      return false;
    }
    if (!set.is_covered(constraint) && !counted[constraint]) production.added.push_back(constraint);
    counted[constraint] = true;
    return true;
  });
  budget.spend(ConstraintSet::kScopeWork * visited);
  return production;
}

}  // namespace ruleseer::tacq
