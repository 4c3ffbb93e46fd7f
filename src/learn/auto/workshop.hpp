#pragma once

#include <vector>

#include "learn/auto/auto.hpp"
#include "learn/auto/search.hpp"

namespace ruleseer::automatic {

/// What learning and suggesting both start from.
class Workshop {
 public:
  /// Both arguments must outlive it.
  Workshop(const Task& task, const Advice& advice);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop() = default;

  [[nodiscard]] const Setting& setting() const { return setting_; }
  Random& random() { return random_; }

  /// The examples to learn from, in random order: each row once, and none that has both labels,
  /// unless one of them is sure.
  [[nodiscard]] const std::vector<int>& distinct() const { return distinct_; }
  /// As many of those as a search can afford, with both labels in fair numbers.
  [[nodiscard]] std::vector<int> affordable() const;
  /// The most examples that a search can afford.
  [[nodiscard]] int capacity() const;
  [[nodiscard]] Lessons lessons(const std::vector<int>& indexes) const;

 private:
  const Examples& examples_;
  Random random_;
  std::vector<int> distinct_;
  Catalogue catalogue_;
  Vocabulary vocabulary_;
  Setting setting_;
};

}  // namespace ruleseer::automatic
