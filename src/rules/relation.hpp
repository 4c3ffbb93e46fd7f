#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "rules/measured.hpp"
#include "rules/op.hpp"
#include "rules/table.hpp"
#include "rules/value.hpp"

// What a rule demands of a scope. docs/rules.md gives the public form of each relation.

namespace ruleseer {

/// x ≠ y. Learners use this, never `Compare{Op::kNe}`.
struct AllDifferent {
  bool operator==(const AllDifferent&) const = default;
};

/// x op y.
struct Compare {
  Op op = Op::kEq;
  bool operator==(const Compare&) const = default;
};

/// x − y op value, or |x − y| op value.
struct Difference {
  Op op = Op::kEq;
  bool absolute = true;
  /// Without one, the number of places between the two cells in the row, as for queens.
  std::optional<std::int64_t> value;
  bool operator==(const Difference&) const = default;
};

/// x and y are in the same class of values, or in different ones.
struct SameClass {
  enum class By : std::uint8_t { kQuotient, kRemainder, kList };

  bool same = false;
  By by = By::kQuotient;
  /// The class of v is ⌊(v − origin) ÷ divisor⌋, or the remainder of that division.
  std::int64_t divisor = 1;
  std::int64_t origin = 0;
  /// For kList: disjoint sets. A value in none of them is a class of its own.
  std::vector<ValueSet> classes;

  /// A number that two values share exactly when they are in one class. Only an integer has a
  /// quotient or a remainder.
  [[nodiscard]] std::optional<std::int64_t> class_of(Value value, const ValueTable& values) const;
  bool operator==(const SameClass&) const = default;
};

struct NotAllEqual {
  bool operator==(const NotAllEqual&) const = default;
};

/// Σ weightᵢ · xᵢ op value. Without weights, each is 1.
struct Sum {
  Op op = Op::kEq;
  std::int64_t value = 0;
  std::vector<std::int64_t> weights;
  bool operator==(const Sum&) const = default;
};

/// (The number of cells that hold one of `values`) op value. With `each`, that holds for every one
/// of the values, counted alone.
struct Count {
  ValueSet values;
  bool each = false;
  Op op = Op::kEq;
  int value = 0;
  bool operator==(const Count&) const = default;
};

/// On (a, b, c, d): a − b op c − d, or |a − b| op |c − d|.
struct CompareDifferences {
  Op op = Op::kNe;
  bool absolute = true;
  bool operator==(const CompareDifferences&) const = default;
};

/// The cells do not all hold one of the values forbidden for their position.
struct Combination {
  std::vector<ValueSet> forbidden;
  bool operator==(const Combination&) const = default;
};

/// The first half of the scope, read in order, is not the second half.
struct DifferentSequences {
  bool operator==(const DifferentSequences&) const = default;
};

using Relation = std::variant<AllDifferent, Compare, Difference, SameClass, NotAllEqual, Sum, Count,
                              CompareDifferences, Combination, DifferentSequences, Table, Measured>;

/// The number of cells that the relation takes, or 0 when it takes any number.
int arity(const Relation& relation);

/// Whether the order of the cells in a constraint makes no difference.
bool is_symmetric(const Relation& relation);

/// Which values the cells of a relation must have for it to mean anything.
enum class Needs : std::uint8_t { kAnyValues, kNumbers, kIntegers };
Needs needs(const Relation& relation);

/// Calls `visit(cells)` for each constraint that a relation of this arity makes on a scope, until
/// one call returns false; then it returns false too. A unary relation applies to each cell of the
/// scope, a binary one to each cell paired with each later one, and any other to the whole scope.
template <class Visit>
bool for_each_constraint(int arity, ScopeView scope, const Visit& visit) {
  if (arity != 1 && arity != 2) return visit(scope);
  for (std::size_t first = 0; first < scope.size(); ++first) {
    if (arity == 1 && !visit(scope.subspan(first, 1))) return false;
    for (std::size_t second = first + 1; arity == 2 && second < scope.size(); ++second) {
      const std::array pair{scope[first], scope[second]};
      if (!visit(ScopeView(pair))) return false;
    }
  }
  return true;
}

/// Whether `row` breaks a constraint that the relation makes on the scope. A constraint with a
/// blank cell is not broken. One whose order or arithmetic meets a value that has none is broken.
/// A `Measured` needs its board, and is judged by a `GroundRule` instead.
bool breaks(const Relation& relation, ScopeView scope, RowView row, const ValueTable& values);
/// The same, for any of the scopes.
bool breaks_any(const Relation& relation, const Scopes& scopes, RowView row,
                const ValueTable& values);

}  // namespace ruleseer
