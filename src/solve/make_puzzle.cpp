// Draws a solution and reads every clue off it. While other solutions have the same clues, it
// climbs: a few cells that are in doubt are drawn again, and the change is kept unless the clues
// then leave more values open. Last, clues are taken away one at a time.

#include "solve/make_puzzle.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "base/error.hpp"
#include "model/boards.hpp"
#include "solve/clues.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

constexpr int kMostDraws = 1000;
/// After so many draws with no progress, the climb starts afresh.
constexpr int kPatience = 80;
/// Each draw that brings no progress frees this share more of its cells for the next.
constexpr double kLoosening = 0.1;
constexpr Work kWorkPerGroundCell = 100;

[[noreturn]] void refuse(const std::string& reason) {
  throw Error(ErrorCode::kInvalidBoard, "No puzzle can be made on this board: " + reason + ".");
}

/// What the clues leave open: how many other values the cells may have, and the cells that have
/// any.
struct Doubts {
  int values = 0;
  Scope cells;
};

class PuzzleMaker {
 public:
  PuzzleMaker(const Model& model, std::span<const std::string> open, Random& random, Budget& budget)
      : bare_(hard_part(model)),
        unclued_{bare_.schema, {}},
        puzzle_(bare_),
        open_(open),
        random_(random),
        budget_(budget) {
    for (const Rule& rule : bare_.rules) {
      const std::vector<std::string> names = givens_of(rule);
      const bool reads_clues = std::ranges::find_first_of(names, open) != names.end();
      (reads_clues ? clue_rules_ : unclued_.rules).push_back(rule);
    }
  }

  /// Finds a solution that all its clues together single out.
  void draw() {
    std::optional<Doubts> best;
    const Row blank(bare_.schema.width(), kBlank);
    Row best_solution;
    double looseness = 0;
    int last_progress = 0;
    for (int draws = 0; draws < kMostDraws; ++draws) {
      const bool afresh = !best || draws - last_progress > kPatience;
      const Row kept = afresh ? blank : loosened(best_solution, best->cells, looseness);
      std::optional<Row> drawn = complete(unclued_, kept, random_, budget_);
      if (!drawn) refuse("it has no solution");
      looseness += kLoosening;
      if (*drawn == best_solution) continue;
      solution_ = std::move(*drawn);
      if (!place_clues()) continue;
      Doubts doubts = find_doubts(afresh ? std::numeric_limits<int>::max() : best->values);
      if (doubts.values == 0) return;
      if (open_.empty()) refuse("it has several solutions, and no clue is left to make up");
      if (afresh || doubts.values < best->values) last_progress = draws;
      if (last_progress == draws || looseness >= 1) looseness = 0;
      if (!afresh && doubts.values > best->values) continue;
      best = std::move(doubts);
      best_solution = solution_;
    }
    refuse(best ? "even with every clue, each one tried has several solutions"
                : "the rules on where clues stand fit no solution that was tried");
  }

  /// Clues that give a cell away go first. One pass is not always enough, since a rule may also ask
  /// something of the places that have no clue.
  void drop_spare_clues() {
    std::ranges::stable_partition(clues_, &PlacedClue::is_copy);
    while (std::erase_if(clues_, [&](const PlacedClue& clue) { return drop_if_spare(clue); }) > 0) {
    }
  }

  [[nodiscard]] Puzzle result() const { return {puzzle_.schema.givens, solution_}; }

 private:
  Clue& at(const PlacedClue& clue) { return puzzle_.schema.givens[clue.given].clues[clue.place]; }

  /// For each rule on clues, how often the solution breaks it.
  std::vector<int> breaches() {
    std::vector<int> counts;
    for (const Rule& rule : clue_rules_) {
      charge(budget_, kWorkPerGroundCell * length(solution_));
      counts.push_back(GroundRule(rule, puzzle_.schema).breaches(solution_));
    }
    return counts;
  }

  static bool are_none(const std::vector<int>& counts) {
    return std::ranges::all_of(counts, [](int count) { return count == 0; });
  }

  /// Places each clue that breaks no rule more often, and says whether none is broken then.
  bool place_clues() {
    puzzle_.schema.givens = bare_.schema.givens;
    std::vector<PlacedClue> readings = read_clues(bare_, open_, solution_);
    random_.shuffle(readings);
    clues_.clear();
    std::vector<int> before = breaches();
    for (PlacedClue& reading : readings) {
      at(reading) = reading.clue;
      std::vector<int> after = breaches();
      if (std::ranges::equal(after, before, std::less_equal())) {
        before = std::move(after);
        clues_.push_back(std::move(reading));
      } else {
        at(reading) = {};
      }
    }
    return are_none(before);
  }

  bool drop_if_spare(const PlacedClue& clue) {
    if (puzzle_.schema.givens[clue.given].kind == Given::Kind::kBoard) return false;
    at(clue) = {};
    if (are_none(breaches()) && find_doubts(0).values == 0) return true;
    at(clue) = clue.clue;
    return false;
  }

  /// The row with one cell that is in doubt left blank, and a share of the others. Those in doubt
  /// are the likelier to go.
  Row loosened(Row row, const Scope& in_doubt, double share) {
    row[random_.pick(in_doubt)] = kBlank;
    for (const Variable cell : in_doubt) row[cell] = random_.chance(share) ? kBlank : row[cell];
    for (Value& value : row) value = random_.chance(share * share) ? kBlank : value;
    return row;
  }

  /// Those of the puzzle as it stands. The count stops once it is past `enough`.
  Doubts find_doubts(int enough) {
    sat::Solver solver;
    const Scope cells = all_variables(length(solution_));
    Encoder encoder(puzzle_.schema, solver, cells, budget_);
    post_within(encoder, puzzle_, budget_);
    sat::Literals unseen;
    for (const Variable cell : cells) {
      for (const Value value : puzzle_.schema.domain(cell)) {
        if (value != solution_[cell]) unseen.push_back(encoder.takes(cell, value));
      }
    }
    Doubts doubts;
    while (doubts.values <= enough) {
      solver.add_clause(unseen);
      if (!settled(solver.solve(budget_))) break;
      doubts.values += static_cast<int>(
          std::erase_if(unseen, [&](sat::Literal literal) { return solver.value(literal); }));
      const Row other = encoder.row();
      for (const Variable cell : cells) {
        if (other[cell] != solution_[cell]) doubts.cells.push_back(cell);
      }
    }
    return doubts;
  }

  // The board without the open givens' clues; the same with only the rules that ignore them; and
  // the board with the clues placed so far.
  Model bare_;
  Model unclued_;
  Model puzzle_;
  std::vector<Rule> clue_rules_;
  std::span<const std::string> open_;
  Random& random_;
  Budget& budget_;
  Row solution_;
  std::vector<PlacedClue> clues_;
};

}  // namespace

Puzzle make_puzzle(const Model& model, std::span<const std::string> open, Clues clues,
                   Random& random, Budget& budget) {
  PuzzleMaker maker(model, open, random, budget);
  maker.draw();
  if (clues == Clues::kFewest) maker.drop_spare_clues();
  return maker.result();
}

}  // namespace ruleseer::solve
