// Invalid rows close to valid ones. Changing or swapping cells finds most of them. The solver finds
// the rest, such as a Latin square that breaks only the boxes of a Sudoku.

#include <algorithm>
#include <set>
#include <utility>

#include "sat/encodings.hpp"
#include "solve/draw.hpp"
#include "solve/guesser.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

using sat::Answer;
using sat::Literal;
using sat::Literals;

// How many cells of a rule are tried for a change or a swap, before the solver is asked.
constexpr int kCellsChanged = 24;
constexpr int kCellsSwapped = 6;
// The least that the solver may spend on showing whether a rule can be broken alone.
constexpr Work kLeastAttempt = kWorkPerSecond / 5;

/// The best kind of row that may still be found for a rule.
enum class Aim : std::uint8_t { kAlone, kWithOthers, kNone };

class MissFinder {
 public:
  MissFinder(const Model& model, Random& random, Budget& budget)
      : model_(model),
        random_(random),
        budget_(budget),
        incidence_(model),
        guesser_(model.schema, incidence_),
        broken_(model.rules.size()) {}

  std::vector<Row> find(int count) {
    std::vector<Row> misses;
    std::vector<Aim> aims(model_.rules.size(), Aim::kAlone);
    int live = length(aims);
    for (int rule = 0; length(misses) < count && live > 0; rule = (rule + 1) % length(aims)) {
      if (aims[rule] == Aim::kNone) continue;
      if (!draw_valid_row()) break;
      std::optional<Row> miss;
      if (aims[rule] == Aim::kAlone) miss = miss_of(rule, true);
      if (!miss) {
        miss = miss_of(rule, false);
        aims[rule] = miss ? Aim::kWithOthers : Aim::kNone;
      }
      if (!miss) {
        --live;
        continue;
      }
      seen_.insert(*miss);
      misses.push_back(std::move(*miss));
    }
    return misses;
  }

 private:
  /// Loose rules may never need the solver, and can be large to encode.
  void encode_once() {
    if (encoder_) return;
    encoder_.emplace(model_.schema, solver_, incidence_.bound_cells(), budget_);
    for (const Rule& rule : model_.rules) {
      kept_.push_back(solver_.new_variable());
      post_within(*encoder_, rule, kept_.back(), budget_);
    }
  }

  bool draw_valid_row() {
    if (std::optional<Row> guessed = guesser_.next(random_, budget_)) {
      valid_ = std::move(*guessed);
      return true;
    }
    encode_once();
    const Work before = budget_.spent();
    if (!settled(draw(*encoder_, random_, budget_, kept_))) return false;
    attempt_ = std::max(attempt_, 2 * (budget_.spent() - before));
    valid_ = encoder_->row();
    for (const Variable cell : incidence_.free_cells()) {
      valid_[cell] = random_.pick(model_.schema.domain(cell));
    }
    return true;
  }

  std::optional<Row> miss_of(int rule, bool alone) {
    if (incidence_.scopes(rule).empty()) return std::nullopt;
    // Every change is tried before any swap, since it is closer.
    for (int round = 0; round < kCellsChanged + kCellsSwapped; ++round) {
      if (auto miss = edit(rule, alone, round >= kCellsChanged)) return miss;
    }
    while (true) {
      std::optional<Row> miss = search(rule, alone);
      if (!miss || make_unseen(*miss, incidence_.free_cells(), model_.schema, seen_, budget_)) {
        return miss;
      }
      exclude(*encoder_, *miss);
    }
  }

  /// Gives a random cell of the rule each other value, or swaps it with each other cell.
  std::optional<Row> edit(int rule, bool alone, bool swapping) {
    const Schema& schema = model_.schema;
    const int index = random_.below(length(incidence_.scopes(rule)));
    const Scope& scope = incidence_.scopes(rule)[index];
    const Variable cell = random_.pick(scope);
    const int options = swapping ? schema.width() : length(schema.domain(cell));
    const int first = random_.below(options);
    Row row = valid_;
    for (int step = 0; step < options; ++step) {
      const int option = (first + step) % options;
      const Variable other = swapping ? Variable(option) : cell;
      row[other] = valid_[cell];
      row[cell] = swapping ? valid_[other] : schema.domain(cell)[option];
      charge(budget_, length(scope));
      const auto fits = [&](Variable changed) {
        return contains(schema.domain(changed), row[changed]) &&
               (!alone || incidence_.first_broken(row, changed, budget_, rule) < 0);
      };
      if (incidence_.rule(rule).breaks(index, row) && fits(cell) && fits(other) &&
          !seen_.contains(row)) {
        return row;
      }
      row[other] = valid_[other];
    }
    return std::nullopt;
  }

  /// Asks the solver to break a random scope of the rule, or failing that any.
  std::optional<Row> search(int rule, bool alone) {
    encode_once();
    const Scopes& scopes = incidence_.scopes(rule);
    Literals& broken = broken_[rule];
    for (int scope = length(broken); scope < length(scopes); ++scope) {
      const sat::Meter meter(solver_, budget_);
      broken.push_back(encoder_->broken(incidence_.rule(rule), scope));
    }
    if (broken.size() == scopes.size()) broken.push_back(sat::any_of(solver_, broken));

    Literals assumptions = alone ? kept_ : Literals(kept_.size(), sat::kTrue);
    Answer answer = Answer::kUnknown;
    for (const Literal goal : {broken[random_.below(length(scopes))], broken.back()}) {
      assumptions[rule] = goal;
      answer = attempt(assumptions);
      if (answer == Answer::kSatisfiable) return closest(std::move(assumptions));
    }
    // Giving up on a rule altogether takes a proof.
    if (!alone && answer == Answer::kUnknown && settled(solver_.solve(budget_, assumptions))) {
      return closest(std::move(assumptions));
    }
    return std::nullopt;
  }

  /// Brings the solver's last row back towards the valid one, a cell at a time.
  Row closest(Literals assumptions) {
    Row row = encoder_->row();
    std::vector<bool> decided(row.size());
    Scope order = encoder_->encoded();
    random_.shuffle(order);
    for (const Variable tried : order) {
      if (row[tried] == valid_[tried]) continue;
      for (const Variable cell : order) {
        if (row[cell] != valid_[cell] || decided[cell]) continue;
        decided[cell] = true;
        assumptions.push_back(encoder_->takes(cell, valid_[cell]));
      }
      assumptions.push_back(encoder_->takes(tried, valid_[tried]));
      if (attempt(assumptions) == Answer::kSatisfiable) row = encoder_->row();
      assumptions.pop_back();
    }
    for (const Variable cell : incidence_.free_cells()) row[cell] = valid_[cell];
    return row;
  }

  /// Searches near the valid row, for a limited time.
  Answer attempt(const Literals& assumptions) {
    for (const Variable cell : encoder_->encoded()) {
      const Literal wanted = encoder_->takes(cell, valid_[cell]);
      for (const Literal choice : encoder_->choices(cell))
        solver_.set_phase(choice.is(choice == wanted));
    }
    Budget part = budget_.capped(attempt_);
    const Answer answer = solver_.solve(part, assumptions);
    charge(budget_, 0);
    return answer;
  }

  const Model& model_;
  Random& random_;
  Budget& budget_;
  sat::Solver solver_;
  std::optional<Encoder> encoder_;
  Incidence incidence_;
  Guesser guesser_;
  // For each rule: the condition on which it is posted; and, once needed, literals that break each
  // of its scopes, then one that breaks any.
  Literals kept_;
  std::vector<Literals> broken_;
  Work attempt_ = kLeastAttempt;
  Row valid_;
  std::set<Row> seen_;
};

}  // namespace

std::vector<Row> near_misses(const Model& model, int count, Random& random, Budget& budget) {
  return MissFinder(hard_part(model), random, budget).find(count);
}

}  // namespace ruleseer::solve
