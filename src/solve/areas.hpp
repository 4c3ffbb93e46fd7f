#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <variant>
#include <vector>

#include "model/ground.hpp"
#include "solve/cells.hpp"

namespace ruleseer::solve {

/// Constraints on connected areas. They have no small encoding, so a clause is added only when the
/// search is about to break one: a cut round an area that is cut off or too small, or the cells of
/// one that is too large. The cells must outlive it.
class Areas : public sat::Theory {
 public:
  /// A constraint that must come out as wanted whenever the condition holds.
  struct Demand {
    std::shared_ptr<const GroundMeasure> ground;
    const GroundMeasure::Constraint* constraint = nullptr;
    bool wanted = true;
    sat::Literal condition;
  };
  /// Cells that may belong to an area, and for every cell of the board, when it does.
  struct Members {
    Scope cells;
    sat::Literals literals;
    /// What lies beyond the edge belongs too.
    bool reaches_edge = false;
  };

  explicit Areas(Cells& cells);

  /// The members form at most one area.
  void connect(Members members, sat::Literal condition);
  /// The anchor's area has from `low` to `high` of the cells that are counted.
  void bound(const Demand& demand, Anchor anchor, Number low, Number high);
  /// Any other demand is only judged on full rows.
  void judge(const Demand& demand);

  void check(bool complete) override;

 private:
  /// For each cell, when an area spreads through it, and when it counts.
  struct Terrain {
    sat::Literals open;
    sat::Literals counted;
    bool counts_anchor = false;
    std::shared_ptr<const GroundMeasure> ground;
  };
  struct Bounds {
    const Terrain* terrain = nullptr;
    Variable anchor = kNoCell;
    Number low = 0;
    Number high = 0;
  };
  struct Entry {
    sat::Literal condition;
    std::variant<Members, Bounds, Demand> what;
  };
  /// An entry whose condition holds, since this position of the trail.
  struct Active {
    int entry = 0;
    int since = 0;
  };

  void add(Entry entry);
  void follow_trail();
  // Each says whether it found no conflict.
  bool enforce(const Members& members, sat::Literal condition, bool complete);
  bool enforce(const Bounds& bounds, sat::Literal condition, bool complete);
  bool enforce(const Demand& demand, sat::Literal condition, bool complete);
  bool keep_small(const Bounds& bounds, sat::Literal condition, Number count);
  bool keep_large(const Bounds& bounds, sat::Literal condition);

  /// Forgets the area, and starts another.
  void restart();
  void reach(Variable cell, Variable from);
  /// Adds to the area every cell that it joins through those that `enter` admits, until `enough`.
  template <class Enter, class Enough>
  void spread(const Enter& enter, const Enough& enough);
  /// The literals of the cells round the area.
  sat::Literals fence(const sat::Literals& open);

  Cells& cells_;
  sat::Solver& solver_;
  Plane plane_;
  std::vector<Entry> entries_;
  std::map<std::tuple<const GroundMeasure*, Value, Variable>, Terrain> terrains_;
  // The entries of each condition, by the literal's index.
  std::vector<std::vector<int>> waiting_;
  std::vector<Active> active_;
  int followed_ = 0;

  // The area under study: its cells, of which `spread_` have been left; and for each cell of the
  // board, the study that last reached it and from where.
  Scope area_;
  int spread_ = 0;
  std::int64_t study_ = 0;
  std::vector<std::int64_t> reached_;
  Scope parents_;
  // For each cell, bounds that were found to hold for its area in the present check.
  std::vector<const Bounds*> settled_;
};

}  // namespace ruleseer::solve
