#pragma once

#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "base/budget.hpp"
#include "model/relation.hpp"

namespace ruleseer::automatic {

/// Whether the verdict depends on where the cells are, beside their values.
bool depends_on_positions(const Relation& relation);

/// A relation made ready to be judged millions of times, and to be propagated. Its verdicts are
/// those of `breaks` in model/relation.hpp.
class Predicate {
 public:
  enum class Kind : std::uint8_t {
    kDifferent,
    /// A relation on two cells of few values, held as masks.
    kMasks,
    /// The sum of a term for each cell's value lies within bounds.
    kTotal,
    /// The number of cells that hold each counted value lies within bounds.
    kEach,
    kOther,
  };

  /// Relations that forbid more pairs of values than this, as = and < do, tend to be transitive.
  static constexpr double kTight = 0.4;

  /// The table must outlive the predicate.
  Predicate(Relation relation, const ValueTable& values);

  [[nodiscard]] const Relation& relation() const { return relation_; }
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] int arity() const { return arity_; }

  /// For a relation on two cells: about what share of the pairs of values it forbids.
  [[nodiscard]] double tightness() const { return tightness_; }

  [[nodiscard]] bool breaks(ScopeView scope, RowView row) const;
  /// How many of the scopes come before the first that is broken.
  [[nodiscard]] int first_broken(const Scopes& scopes, RowView row) const;
  /// For a relation on two cells.
  [[nodiscard]] bool breaks(Variable first, Variable second, RowView row) const {
    if (kind_ == Kind::kMasks) return ((forbidden_[row[first] + 1] >> (row[second] + 1)) & 1U) != 0;
    if (kind_ == Kind::kDifferent) return row[first] == row[second] && row[first] != kBlank;
    return ruleseer::breaks(relation_, std::array{first, second}, row, values_);
  }
  /// The work of judging a scope of this size.
  [[nodiscard]] Work cost(int size) const;

  /// For kMasks: the values allowed in the second cell beside this one in the first, and the
  /// reverse.
  [[nodiscard]] bits::Word allowed_after(Value first) const { return ~forbidden_[first + 1] >> 1U; }
  [[nodiscard]] bits::Word allowed_before(Value second) const { return allowed_before_[second]; }

  /// Whether this is a sum or a count that need only stay above or below something.
  [[nodiscard]] bool is_bound() const { return low_ < high_; }
  /// For kTotal, what a value adds. For kEach, 1 if it is counted.
  [[nodiscard]] std::int64_t term(Value value) const { return terms_[value]; }
  [[nodiscard]] std::int64_t least_term() const { return least_term_; }
  [[nodiscard]] std::int64_t greatest_term() const { return greatest_term_; }
  [[nodiscard]] std::int64_t low() const { return low_; }
  [[nodiscard]] std::int64_t high() const { return high_; }

 private:
  void tabulate_pairs();
  void measure_tightness();
  void set_bounds(Kind kind, Op op, std::int64_t value);
  [[nodiscard]] bool breaks_each(ScopeView scope, RowView row) const;

  Relation relation_;
  const ValueTable& values_;
  Kind kind_ = Kind::kOther;
  int arity_;
  double tightness_ = 0;
  // Rows and bits are numbered by value + 1, so that a blank needs no test.
  std::vector<bits::Word> forbidden_;
  std::vector<bits::Word> allowed_before_;
  std::vector<std::int64_t> terms_;
  std::int64_t least_term_ = 0;
  std::int64_t greatest_term_ = 0;
  std::int64_t low_ = 0;
  std::int64_t high_ = 0;
  mutable std::vector<int> tally_;
};

}  // namespace ruleseer::automatic
