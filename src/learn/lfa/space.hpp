#pragma once

#include <vector>

#include "learn/lfa/overlap.hpp"
#include "learn/lfa/tuple_index.hpp"

namespace ruleseer::lfa {

/// All scopes and tuples of one arity, and which of their pairs the valid examples show. A scope is
/// numbered by reading its variables as digits.
class Space {
 public:
  static constexpr int kHighestArity = 8;

  /// Whether sets of scopes of this arity are small enough to search.
  static bool is_searchable(const Positives& positives, int arity);

  Space(const Positives& positives, int arity);

  [[nodiscard]] const Positives& positives() const { return positives_; }
  [[nodiscard]] int arity() const { return arity_; }
  [[nodiscard]] int scope_count() const { return scope_count_; }
  /// The words in a set of scopes.
  [[nodiscard]] int words() const { return bits::words_for(scope_count_); }
  [[nodiscard]] TupleCode tuple_count() const { return tuple_count_; }

  /// These append `arity` items.
  void decode_scope(int scope, Scope& cells) const;
  void decode_tuple(TupleCode code, Row& values) const;
  [[nodiscard]] int encode_scope(ScopeView cells) const;
  /// The tuple that the row shows on these cells; negative if one is blank.
  [[nodiscard]] TupleCode encode_tuple(RowView row, ScopeView cells) const {
    TupleCode code = 0;
    for (const Variable cell : cells) {
      if (row[cell] == kBlank) return -1;
      code = (code * positives_.values()) + row[cell];
    }
    return code;
  }

  /// The tuples that the search has met, by which it knows them.
  TupleIndex& tuples() { return tuples_; }
  [[nodiscard]] const TupleIndex& tuples() const { return tuples_; }

  /// The scopes on which some valid example shows the tuple: a relation that forbids it loses them.
  /// The view lasts until the next call.
  bits::View shown_on(int tuple, Budget& budget);

 private:
  Work mark_shown(int place, int prefix, bits::Span shown);

  const Positives& positives_;
  int arity_;
  int scope_count_ = 1;
  TupleCode tuple_count_;
  TupleIndex tuples_;

  /// What `shown_on` gave for each tuple, as long as there was room.
  std::vector<std::vector<bits::Word>> kept_;
  int kept_words_ = 0;
  std::vector<bits::Word> scratch_;

  // The tuple at hand; its last value, in every cell; and the examples that agree before each
  // place.
  Row values_;
  Row last_value_;
  Overlap overlap_;
  BitMatrix agreeing_;
};

}  // namespace ruleseer::lfa
