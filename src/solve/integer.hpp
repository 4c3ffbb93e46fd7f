#pragma once

#include <cstdint>
#include <vector>

#include "sat/solver.hpp"

namespace ruleseer::solve {

/// A literal that stands for a number.
struct Keyed {
  std::int64_t key = 0;
  sat::Literal literal;
};

/// The literals that stand for one number.
struct KeyGroup {
  std::int64_t key = 0;
  sat::Literals literals;
};

/// Groups literals by increasing key.
std::vector<KeyGroup> group_by_key(const std::vector<Keyed>& items);

/// A number in the order encoding (Tamura, Taga, Kitagawa and Banbara, 2009).
struct Ladder {
  /// The numbers that it can be, in increasing order.
  std::vector<std::int64_t> keys;
  /// For each key, "the number is at least this"; then false, as if for a key beyond the last.
  sat::Literals rungs;

  /// New literals, each of which implies the one before.
  static Ladder over(sat::Solver& solver, std::vector<std::int64_t> keys);
  [[nodiscard]] sat::Literal at_least(std::int64_t bound) const;
  /// The same literals, read as `weight` times the number. The weight is not 0.
  [[nodiscard]] Ladder times(std::int64_t weight) const;
};

/// A number with a literal for each of its values, of which exactly one is true. Its other
/// encodings are made when they are first needed. Unit propagation keeps them all in step.
class Integer {
 public:
  /// Exactly one of the literals must be true. Several may have the same key.
  Integer(sat::Solver& solver, const std::vector<Keyed>& values);
  /// left − right, or |left − right|.
  static Integer difference(Integer& left, Integer& right, bool absolute);

  [[nodiscard]] const std::vector<std::int64_t>& keys() const { return keys_; }
  [[nodiscard]] const sat::Literals& literals() const { return literals_; }
  [[nodiscard]] sat::Literal equals(std::int64_t key) const;
  const Ladder& ladder();
  /// The binary digits of the number less its lowest key, from the least significant.
  const sat::Literals& bits();

 private:
  Integer(sat::Solver& solver, const std::vector<std::int64_t>& keys);
  [[nodiscard]] sat::Literals bits_above(std::int64_t base) const;

  sat::Solver* solver_;
  std::vector<std::int64_t> keys_;
  sat::Literals literals_;
  Ladder ladder_;
  sat::Literals bits_;
};

/// Sorts numbers and drops repeats.
std::vector<std::int64_t> distinct_keys(std::vector<std::int64_t> keys);

}  // namespace ruleseer::solve
