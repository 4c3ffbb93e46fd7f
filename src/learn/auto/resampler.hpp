#pragma once

#include <vector>

#include "base/bitset.hpp"
#include "base/random.hpp"
#include "learn/auto/catalogue.hpp"

namespace ruleseer::automatic {

/// Redraws some cells of a row at random so that it obeys a list of rules: backtracking with
/// forward checking, smallest domain first. The search needs thousands of rows within milliseconds,
/// from rules that keep changing, which leaves no time to encode them as SAT.
class Resampler {
 public:
  Resampler(const Catalogue& catalogue, const Candidates& rules);

  /// Gives new values to the `open` cells, or leaves the row as it was and returns false after
  /// `tries` assignments or about that much `work`. Other cells, blank or not, stay; constraints
  /// among them are not checked.
  bool redraw(Row& row, const Scope& open, int tries, Random& random,
              Work work = kWorkPerSecond / 50);

  /// Fills the blank cells, or leaves the row as it was and returns false if that proves hard.
  bool complete(Row& row, Random& random);

 private:
  /// A place of a cell in a scope.
  struct Link {
    const Predicate* predicate;
    const Scope* scope;
    int position;
  };

  struct Change {
    Variable cell;
    int word;
    bits::Word before;
  };

  bool open_domain(Variable cell);
  bool search(int filled);
  bool propagate(Variable cell);
  bool revise(const Link& link);
  bool revise_total(const Predicate& predicate, const Scope& scope);
  bool revise_each(const Predicate& predicate, const Scope& scope);
  bool revise_last(const Predicate& predicate, ScopeView scope);
  bool support(const Predicate& predicate, Variable known, Variable open, bool known_is_first);
  bool keep(Variable cell, int word, bits::Word allowed);
  bool keep_allowed(ScopeView cells);
  void undo(int mark);

  Budget& budget_;
  std::vector<std::vector<Link>> links_;
  BitMatrix declared_;
  BitMatrix domains_;
  std::vector<int> sizes_;
  // An open cell is blank in row_ until it is assigned; a blank cell that is not open stays blank.
  std::vector<char> is_open_;
  Scope open_;
  Row row_;
  std::vector<Change> trail_;
  Bitset allowed_;
  std::vector<int> tally_;
  Random* random_ = nullptr;
  int tries_ = 0;
  Work work_ = 0;
  Work most_work_ = 0;
};

}  // namespace ruleseer::automatic
