#include "candidates/rivals.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "candidates/walk.hpp"
#include "solve/draw.hpp"
#include "solve/search.hpp"
#include "solve/stir.hpp"

namespace ruleseer::candidates {
namespace {

using sat::Answer;
using sat::Literal;
using sat::Literals;

// How many draws in a row may bring nothing new before a board is taken to have no more.
constexpr int kPatience = 8;

constexpr int kStirs = 3;
// With no rules, a larger board has too many rows for any to come twice.
constexpr int kMostCellsToExhaust = 32;

Model lay(const Pool& pool, std::span<const int> rules, int board) {
  Model model{pool.specimens().boards()[board], {}};
  for (const int index : rules) {
    if (std::optional<Rule> rule = pool.lay(pool[index].rule, board))
      model.rules.push_back(std::move(*rule));
  }
  return model;
}

/// Stirs solutions of a model, until it finds that they do not move.
class Stirrer {
 public:
  Stirrer(const Pool& pool, const Habits& habits, std::span<const int> rules, int board)
      : pool_(pool), habits_(habits), rules_(rules), board_(board) {}

  void stir(Row& row, Random& random) {
    if (is_stuck_) return;
    if (!incidence_) incidence_.emplace(model_ = lay(pool_, rules_, board_));
    const Row start = row;
    for (int stir = 0; stir < kStirs && !is_stuck_; ++stir) {
      solve::stir(row, habits_.draw(model_.schema, random), *incidence_, pool_.budget());
      has_moved_ = has_moved_ || row != start;
      is_stuck_ = !has_moved_ && stir > 0;
    }
  }

 private:
  const Pool& pool_;
  const Habits& habits_;
  std::span<const int> rules_;
  int board_;
  Model model_;
  std::optional<solve::Incidence> incidence_;
  bool has_moved_ = false;
  bool is_stuck_ = false;
};

}  // namespace

Literals Rivals::switch_on(std::span<const int> model) {
  // Rules that are switched off still slow the solver down.
  if (!formula_ || formula_->switches.size() > (2 * model.size()) + 4) {
    formula_ = std::make_unique<Formula>(pool_.specimens().boards()[board_], pool_.budget());
  }
  for (const int index : model) {
    const auto [entry, is_new] = formula_->switches.try_emplace(index);
    if (!is_new) continue;
    entry->second = formula_->solver.new_variable();
    const std::optional<Rule> rule = pool_.lay(pool_[index].rule, board_);
    if (rule) solve::post_within(formula_->encoder, *rule, entry->second, pool_.budget());
  }
  Literals assumptions;
  for (const auto& [index, literal] : formula_->switches)
    assumptions.push_back(literal.is(std::ranges::count(model, index) > 0));
  return assumptions;
}

/// Frees the cells round a random one, or else random cells.
void Rivals::hold_still(Row start, Random& random, Literals& assumptions) const {
  const Plane plane(pool_.specimens().boards()[board_].shape);
  const auto centre = Variable(random.below(length(start)));
  const bool scattered = random.chance(0.5);
  std::vector<double> distances;
  for (const Variable cell : all_variables(length(start))) {
    const int apart = std::max(std::abs(plane.row(cell) - plane.row(centre)),
                               std::abs(plane.column(cell) - plane.column(centre)));
    distances.push_back(random.uniform() + (scattered ? 0 : apart));
  }
  const std::vector<int> order = increasing_order(distances);
  for (int rank = 0; rank < freedom_ * length(start); ++rank) start[order[rank]] = kBlank;
  std::ranges::copy(formula_->encoder.fixing(start), std::back_inserter(assumptions));
}

std::vector<Row> Rivals::wander(std::span<const int> model, int count, std::vector<Row> starts,
                                Random& random) const {
  const Model laid = lay(pool_, model, board_);
  const solve::Incidence incidence(laid);
  std::vector<Row> rows;
  for (int stretch = 0; stretch < count && !pool_.budget().exhausted(); ++stretch) {
    Row& row = starts[stretch % length(starts)];
    if (std::ranges::count(row, kBlank) > 0) continue;
    walk(row, habits_.draw(laid.schema, random), laid.schema, incidence, random, pool_.budget());
    rows.push_back(row);
  }
  return rows;
}

Rivals::Drawn Rivals::draw(std::span<const int> model, int count, std::span<const int> known,
                           std::span<const int> starts, Random& random, Work enough) {
  const Specimens& specimens = pool_.specimens();
  const Schema& board = specimens.boards()[board_];
  if (model.empty() && board.width() > kMostCellsToExhaust) {
    Drawn any;
    while (length(any.rows) < count && pool_.budget().spend(Work{20} * board.width()))
      any.rows.push_back(habits_.draw(board, random));
    return any;
  }
  Literals switches;
  try {
    switches = switch_on(model);
  } catch (const Error&) {
    // The budget has ended, or the model is too large to solve.
    formula_.reset();
    return {};
  }
  sat::Solver& solver = formula_->solver;
  const solve::Encoder& encoder = formula_->encoder;
  const Literal fresh = switches.emplace_back(solver.new_variable());
  // A clause for every row would slow the solver down, so they wait until one comes twice.
  std::set<Row> seen;
  for (const int index : known) seen.insert(specimens[index].row);
  bool crowded = false;
  const auto exclude = [&](const Row& row) {
    if (std::ranges::count(row, kBlank) == 0) solve::exclude(encoder, row, fresh);
  };
  const auto exclude_all = [&] {
    if (!std::exchange(crowded, true)) std::ranges::for_each(seen, exclude);
  };
  if (specimens.is_puzzle(board_)) exclude_all();

  Drawn drawn;
  Stirrer stirrer(pool_, habits_, model, board_);
  const Work before = pool_.budget().spent();
  bool proof_was_hard = false;
  const auto loosen = [&] { freedom_ = std::min(1.15 * freedom_, proof_was_hard ? 0.95 : 1); };
  for (int in_vain = 0;
       length(drawn.rows) < count && !drawn.is_whole && !pool_.budget().exhausted();) {
    if (length(drawn.rows) >= kGlance && pool_.budget().spent() - before > enough) break;
    if (starts.empty()) freedom_ = 1;
    Literals assumptions = switches;
    if (freedom_ < 1) hold_still(specimens[random.pick(starts)].row, random, assumptions);
    Budget part = pool_.budget().capped(kWorkPerSolution);
    const Row liked = habits_.draw(board, random);
    const Answer answer = solve::draw(encoder, random, part, assumptions, liked);
    Row row = encoder.row();
    if (answer == Answer::kSatisfiable && !crowded && row != liked && !specimens.are_schedules())
      stirrer.stir(row, random);
    if (answer == Answer::kSatisfiable && seen.insert(row).second) {
      drawn.rows.push_back(std::move(row));
      if (crowded) exclude(drawn.rows.back());
      in_vain = 0;
      if (part.spent() < kWorkPerSolution / 4 && freedom_ < 1) loosen();
    } else if (answer == Answer::kSatisfiable) {
      exclude_all();
    } else if (answer == Answer::kUnsatisfiable && freedom_ == 1) {
      drawn.is_whole = true;
    } else {
      proof_was_hard = proof_was_hard || (answer == Answer::kUnknown && freedom_ == 1);
      if (answer == Answer::kUnknown) {
        freedom_ *= 0.6;
      } else {
        loosen();
      }
      drawn.is_whole = ++in_vain == kPatience;
    }
  }
  solver.add_clause({~fresh});
  return drawn;
}

Row small_edit(Row row, const Schema& board, Random& random) {
  const auto cell = Variable(random.below(length(row)));
  // Cells that are close are the likeliest to share their rules.
  const Move move{random.below(5) - 2, random.below(5) - 2};
  const Variable other =
      Plane(board.shape).after(cell, move).value_or(Variable(random.below(length(row))));
  if (random.chance(0.5) && row[cell] != row[other] && contains(board.domain(cell), row[other]) &&
      contains(board.domain(other), row[cell])) {
    std::swap(row[cell], row[other]);
    return row;
  }
  ValueSet others = board.domain(cell);
  std::erase(others, row[cell]);
  if (!others.empty()) row[cell] = random.pick(others);
  return row;
}

}  // namespace ruleseer::candidates
