#include "learn/tacq/gains.hpp"

namespace ruleseer::tacq {

Gains::Gains(const ConstraintSet& set, ScopeView positions, const Conditions& guard,
             const Attributes& attributes, Budget& budget)
    : width_(set.width()),
      gains_(static_cast<std::size_t>(width_) * width_ * (positions.size() == 3 ? width_ : 1)) {
  set.for_each_scope([&](ScopeView scope) {
    if (!meets(scope, guard, attributes)) return true;
    int number = 0;
    for (const Variable position : positions) number = number * width_ + scope[position];
    const int constraint = set.find(scope);
    if (constraint == ConstraintSet::kOutside) {
      gains_[number] = kBarred;
    } else if (gains_[number] != kBarred && !set.is_covered(constraint)) {
      ++gains_[number];
      ++total_;
    }
    return true;
  });
  budget.spend(set.pass_work());
}

double Gains::likeness(int cell, int other, Budget& budget) const {
  const int choices = size() / width_;
  int both = 0;
  int either = 0;
  for (int choice = 0; choice < choices; ++choice) {
    const int gaining =
        (at(cell * choices + choice) > 0 ? 1 : 0) + (at(other * choices + choice) > 0 ? 1 : 0);
    both += gaining / 2;
    either += (gaining + 1) / 2;
  }
  budget.spend(2 * choices);
  return either == 0 ? 1 : 1.0 * both / either;
}

}  // namespace ruleseer::tacq
