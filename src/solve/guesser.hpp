#pragma once

#include <optional>

#include "base/random.hpp"
#include "solve/incidence.hpp"

namespace ruleseer::solve {

/// Rejection sampling. Where valid rows are common it finds them with no encoding, and all are
/// equally likely. The schema and the incidence must outlive it.
class Guesser {
 public:
  Guesser(const Schema& schema, const Incidence& incidence)
      : schema_(schema), incidence_(incidence) {}

  /// A valid row; or nothing, now and from now on, if they prove too rare.
  std::optional<Row> next(Random& random, Budget& budget);

 private:
  const Schema& schema_;
  const Incidence& incidence_;
  // Work saved on earlier rows, so that one unlucky row does not end the guessing.
  Work credit_ = 0;
  bool given_up_ = false;
};

}  // namespace ruleseer::solve
