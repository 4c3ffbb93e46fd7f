#include "interview/rows/implication.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "solve/encoder.hpp"

namespace ruleseer::interview {
namespace {

constexpr Work kWork = kWorkPerSecond / 5;
constexpr Work kWorkPerProof = kWorkPerSecond / 100;

/// Rules behind switches. What cannot be proved within the budget is taken to be false.
class Prover {
 public:
  Prover(std::span<const Rule> rules, const Schema& board, Budget& budget)
      : budget_(budget), encoder_(board, solver_, all_variables(board.width()), budget) {
    const sat::Meter meter(solver_, budget);
    switches_ = solver_.new_variables(length(rules));
    for (int rule = 0; rule < length(rules); ++rule) encoder_.post(rules[rule], switches_[rule]);
  }

  void flip(int rule) { switches_[rule] = ~switches_[rule]; }
  bool may_be_kept() { return solve(sat::kTrue) != sat::Answer::kUnsatisfiable; }

  /// One scope at a time is far easier than all at once.
  bool implies(const Rule& rule) {
    const GroundRule ground(rule, encoder_.schema());
    for (int scope = 0; scope < length(ground.scopes()); ++scope) {
      if (budget_.exhausted() ||
          solve(encoder_.broken(ground, scope)) != sat::Answer::kUnsatisfiable)
        return false;
    }
    return true;
  }

 private:
  sat::Answer solve(sat::Literal also) {
    sat::Literals assumptions = switches_;
    assumptions.push_back(also);
    Budget share = budget_.capped(kWorkPerProof);
    return solver_.solve(share, assumptions);
  }

  Budget& budget_;
  sat::Solver solver_;
  solve::Encoder encoder_;
  sat::Literals switches_;
};

/// Runs a proof, unless the rules are too large for the solver.
template <class Prove>
void try_to(std::span<const Rule> rules, const Schema& board, const Prove& prove) try {
  Budget budget = Budget::of_work(kWork);
  Prover prover(rules, board, budget);
  prove(prover);
} catch (const Error& error) {
  if (error.code() != ErrorCode::kLimitExceeded && error.code() != ErrorCode::kTimeLimit) throw;
}

}  // namespace

bool implies(std::span<const Rule> given, std::span<const Rule> wanted, const Schema& board) {
  bool is_proved = false;
  try_to(given, board, [&](Prover& prover) {
    is_proved = std::ranges::all_of(wanted, [&](const Rule& rule) { return prover.implies(rule); });
  });
  return is_proved;
}

std::vector<Rule> without_implied(std::vector<Rule> rules, const Schema& board) {
  if (rules.size() < 2) return rules;
  try_to(rules, board, [&](Prover& prover) {
    if (!prover.may_be_kept()) return;
    for (int rule = length(rules) - 1; rule >= 0; --rule) {
      prover.flip(rule);
      if (prover.implies(rules[rule])) {
        rules.erase(rules.begin() + rule);
      } else {
        prover.flip(rule);
      }
    }
  });
  return rules;
}

}  // namespace ruleseer::interview
