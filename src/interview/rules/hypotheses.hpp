#pragma once

#include <map>
#include <memory>
#include <vector>

#include "base/bitset.hpp"
#include "candidates/grammar/relations.hpp"
#include "candidates/pool.hpp"
#include "interview/rows/constraint.hpp"
#include "interview/rules/constants.hpp"
#include "interview/transcript.hpp"

namespace ruleseer::interview {

/// Hypotheses by number.
using Rules = std::vector<int>;

/// How a row that does not break a rule yet is bound to.
struct Doom {
  /// The fewest in a constraint that it dooms, or 0 if it dooms none.
  std::int8_t blanks = 0;
  bool is_excess = false;
};

/// The rules that a person may have in mind, and the rows of a transcript that break each.
///
/// They are the default learner's candidates; then the *clues*, which are a comparison of two cells
/// or a value that one cell does not take; and then any that the answers suggest. The last are
/// suggested anew at each turn, so that nothing depends on the order in which turns were taken.
class Hypotheses {
 public:
  /// The board must outlive them.
  explicit Hypotheses(const Schema& board);
  Hypotheses(const Hypotheses&) = delete;
  Hypotheses& operator=(const Hypotheses&) = delete;
  ~Hypotheses() = default;

  void hear(const Exchange& exchange);
  /// Forgets all but so many exchanges, and what was suggested.
  void rewind(int exchanges);

  [[nodiscard]] const Schema& board() const { return board_; }
  [[nodiscard]] const Transcript& transcript() const { return transcript_; }
  [[nodiscard]] int size() const { return length(all_); }
  /// How many rules the choice of one question can look at, on a board of this size.
  [[nodiscard]] int attention() const;
  [[nodiscard]] int pair_count() const { return length(pairs_); }

  [[nodiscard]] Rule rule(int rule) const;
  [[nodiscard]] Constraints constraints(int rule) const;
  /// A number that is the rule's at every turn.
  [[nodiscard]] std::uint64_t name(int rule) const { return all_[rule].name; }
  /// Against it before any answer; and the same beside rules that have parts in common with it.
  [[nodiscard]] double bits(int rule) const { return all_[rule].bits; }
  [[nodiscard]] double bits_beside(int rule, const Rules& candidates) const;
  [[nodiscard]] bool is_candidate(int rule) const { return rule < pool_.size(); }
  /// Whether it is no clue, and one of so many that it may fit some answers by chance.
  [[nodiscard]] bool is_dear(int rule) const { return kind(rule) == 0 && bits(rule) > kDearBits; }
  /// For a clue, a small number that those with its relation share. Otherwise 0.
  [[nodiscard]] int kind(int rule) const { return all_[rule].kind; }
  /// Whether it is a clue that every interview tries.
  [[nodiscard]] bool is_essential(int rule) const { return all_[rule].is_essential; }

  /// The rules that the row of an exchange breaks.
  [[nodiscard]] bits::View broken_by(int exchange) const { return broken_[exchange]; }
  [[nodiscard]] bool breaks(int rule, int exchange) const {
    return bits::test(broken_[exchange], rule);
  }
  /// How many "yes" answers break the rule.
  [[nodiscard]] int acceptances(int rule) const { return all_[rule].acceptances; }
  /// Whether no full row keeps it: by proof, or on a small board because the solver finds none.
  [[nodiscard]] bool is_impossible(int rule) const;
  [[nodiscard]] Doom doom(int rule, RowView row) const;
  [[nodiscard]] Doom doom(int rule, int exchange) const;

  // What the answers may suggest. Each does nothing the second time in a turn.

  /// Every relation of the grammar on the filled cells of a rejected row, or just those of pairs.
  void look_at(RowView rejected, bool closely);
  /// The relation of a clue, on every pair.
  void spread(int clue);
  /// The rule, judged on full rows only.
  void defer(int rule);
  /// The rule on these of its members.
  void narrow(int rule, Scopes members, double bits);

 private:
  /// A rule in which every scope may be a hypothesis of its own.
  struct Source {
    Source(Rule stated, double price, const Schema& board, bool waits = false)
        : rule(std::move(stated)), bits(price), grounded(rule, board, waits) {}

    Rule rule;
    double bits;
    Grounded grounded;
  };
  using Sources = std::vector<std::shared_ptr<const Source>>;

  struct Hypothesis {
    std::uint64_t name = 0;
    double bits = 0;
    /// A candidate's is made when first needed.
    mutable std::shared_ptr<const Source> source = nullptr;
    /// For a clue, its scope in the source.
    int scope = -1;
    int kind = 0;
    bool is_essential = false;
    int acceptances = 0;
    mutable std::optional<bool> is_impossible = std::nullopt;
    /// By exchange, as far as known.
    mutable std::vector<std::optional<Doom>> dooms = {};
  };

  void add_clues(const std::shared_ptr<const Source>& source, bool are_essential);
  void add(Hypothesis hypothesis);
  void judge(int rule, int exchange, bool is_broken);
  [[nodiscard]] std::shared_ptr<const Source> source_of(const grammar::PricedRelation& priced,
                                                        Scopes scopes) const;
  bool is_new(std::uint64_t name);

  const Schema& board_;
  candidates::Specimens specimens_;
  Budget budget_;
  candidates::Pool pool_;
  Scopes pairs_;
  std::vector<Hypothesis> all_;
  /// The number of those that no answer suggested.
  int lasting_ = 0;
  Transcript transcript_;
  std::vector<std::vector<bits::Word>> broken_;
  std::vector<std::uint64_t> suggested_;
  // Only to save time.
  std::map<std::uint64_t, Sources> looks_;
  mutable std::int64_t grounded_ = 0;
};

}  // namespace ruleseer::interview
