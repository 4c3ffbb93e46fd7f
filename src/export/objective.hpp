#pragma once

#include <map>

#include "export/formulas.hpp"

namespace ruleseer::exporter {

/// The cost of the soft rules, in hundredths of a bit. The formulas must outlive it.
class Objective {
 public:
  explicit Objective(Formulas& formulas) : formulas_(formulas) {}

  /// Adds a soft rule, and posts what defines a variable for each of its breaches.
  void add(const Rule& rule);
  /// The order to minimise it. Empty if no row costs anything.
  [[nodiscard]] Text text() const;

 private:
  Formulas& formulas_;
  Texts flags_;
  std::map<Text, std::int64_t> weights_;
};

}  // namespace ruleseer::exporter
