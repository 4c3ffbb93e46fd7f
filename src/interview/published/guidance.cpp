#include "interview/published/guidance.hpp"

#include <algorithm>

#include "learn/tree/decision_tree.hpp"

namespace ruleseer::interview {
namespace {

/// The relation and its arity; then, for the indexes along each axis and for their quotients by
/// each divisor of its length: their distance (0 when equal), least, greatest and mean.
Row features_of(const Knowledge& knowledge, int candidate) {
  constexpr int kHighestCode = 32767;
  const Shape& shape = knowledge.catalogue().schema().shape;
  const Scope& cells = knowledge.cells(candidate);
  Row features;
  const auto add = [&](int code) { features.push_back(Value(std::min(code, kHighestCode))); };
  add(knowledge.catalogue()[candidate].relation);
  add(length(cells));
  int stride = cell_count(shape);
  for (const int extent : shape) {
    stride /= extent;
    for (int divisor = 1; divisor < extent; ++divisor) {
      if (extent % divisor != 0) continue;
      int least = extent;
      int greatest = 0;
      int sum = 0;
      for (const Variable cell : cells) {
        const int index = cell / stride % extent / divisor;
        least = std::min(least, index);
        greatest = std::max(greatest, index);
        sum += index;
      }
      for (const int code : {greatest - least, least, greatest, 2 * sum / length(cells)}) add(code);
    }
  }
  return features;
}

}  // namespace

Guidance::Guidance(const Knowledge& knowledge)
    : knowledge_(knowledge),
      features_(knowledge.catalogue().size() == 0 ? 1 : length(features_of(knowledge, 0))) {
  for (int candidate = 0; candidate < knowledge.catalogue().size(); ++candidate) {
    features_.add(features_of(knowledge, candidate), {});
  }
}

std::vector<double> Guidance::predict(const Candidates& candidates) const {
  using Verdict = Knowledge::Verdict;
  Examples decided(features_.width());
  for (int candidate = 0; candidate < features_.size(); ++candidate) {
    const Verdict verdict = knowledge_.verdict(candidate);
    if (verdict != Verdict::kLearned && verdict != Verdict::kRejected) continue;
    decided.add(features_.row(candidate), {.valid = verdict == Verdict::kLearned});
  }
  std::vector<FeatureKind> kinds(features_.width(), FeatureKind::kOrdered);
  kinds.front() = FeatureKind::kCategorical;
  Budget budget = Budget::of_work(kWorkPerSecond / 10);
  const DecisionTree tree(decided, kinds, budget);
  std::vector<double> probabilities;
  for (const int candidate : candidates)
    probabilities.push_back(tree.probability(features_.row(candidate)));
  return probabilities;
}

}  // namespace ruleseer::interview
