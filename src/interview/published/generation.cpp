#include "interview/published/generation.hpp"

#include <algorithm>

#include "base/order.hpp"
#include "interview/candidates/polish.hpp"
#include "interview/transcript.hpp"
#include "sat/maxsat.hpp"
#include "solve/encoder.hpp"

namespace ruleseer::interview {
namespace {

// Local search starts afresh several times when there are few candidates.
constexpr int kCandidatesTried = 10'000;
constexpr double kRiderGain = 0.1;
constexpr int kMostTries = 16;
constexpr Work kOptimisingWork = kWorkPerSecond / 200;

/// The values of some cells as a MaxSAT problem, whose hard clauses keep L.
class Search {
 public:
  Search(const Knowledge& knowledge, RowView scope)
      : knowledge_(knowledge),
        cells_(filled_cells(scope)),
        encoder_(knowledge.catalogue().schema(), maxsat_.solver()) {
    for (const int learned : knowledge.within(knowledge.learned(), scope)) {
      encoder_.post(knowledge.relation(learned), knowledge.cells(learned));
    }
  }

  sat::MaxSat& maxsat() { return maxsat_; }

  /// For each candidate, a literal that is true exactly when it is broken.
  sat::Literals broken(const Candidates& candidates) {
    sat::Literals literals;
    for (const int candidate : candidates) {
      const Relation& relation = knowledge_.relation(candidate);
      literals.push_back(encoder_.broken(relation, knowledge_.cells(candidate)));
      encoder_.post(relation, knowledge_.cells(candidate), ~literals.back());
    }
    return literals;
  }

  /// Finds a first row or proves that there is none, whatever that takes, and improves it briefly.
  std::optional<Row> solve(sat::LiteralView assumptions = {}) {
    Budget unlimited = Budget::unlimited();
    if (maxsat_.solver().solve(unlimited, assumptions) != sat::Answer::kSatisfiable)
      return std::nullopt;
    Budget brief = Budget::of_work(kOptimisingWork);
    maxsat_.solve(brief, assumptions);
    return restricted_to(encoder_.row(), cells_);
  }

 private:
  const Knowledge& knowledge_;
  Scope cells_;
  sat::MaxSat maxsat_;
  solve::Encoder encoder_;
};

/// What breaking each candidate scores. The best come first, and equals in a random order.
std::vector<Watched> score(const Knowledge& knowledge, Candidates candidates,
                           const Guidance* guidance, Random& random) {
  random.shuffle(candidates);
  std::vector<double> probabilities(candidates.size());
  if (guidance != nullptr) probabilities = guidance->predict(candidates);
  int cells = 4;
  for (const int candidate : candidates) {
    for (const Variable cell : knowledge.cells(candidate)) cells = std::max(cells, cell + 1);
  }
  const double likely = 1 / log2_of(cells);
  const double penalty = std::max(knowledge.catalogue().relation_count() - 1, 1);
  std::vector<Watched> scored;
  for (const int index : increasing_order(probabilities)) {
    scored.push_back({candidates[index], {.gain = probabilities[index] >= likely ? -penalty : 1}});
  }
  return scored;
}

/// Values for the cells of one candidate that break it and keep L. Where local search gives up, the
/// solver decides.
std::optional<Row> witness(const Knowledge& knowledge, const Guard& guard, int candidate,
                           Random& random) {
  if (std::optional<Row> row = guard.witness(candidate, random)) return row;
  if (guard.is_exhaustive(knowledge.cells(candidate))) return std::nullopt;
  Row scope(knowledge.catalogue().schema().width(), kBlank);
  for (const Variable cell : knowledge.cells(candidate)) scope[cell] = Value(0);
  Search search(knowledge, scope);
  return search.solve(search.broken({candidate}));
}

}  // namespace

std::optional<Row> generate_question(const Knowledge& knowledge, const Candidates& candidates,
                                     const Candidates& riders, const Guidance* guidance,
                                     Random& random) {
  const Guard guard(knowledge.catalogue(), knowledge.learned());
  const std::vector<Watched> scored = score(knowledge, candidates, guidance, random);
  for (const Watched& first : scored) {
    const std::optional<Row> lead = witness(knowledge, guard, first.candidate, random);
    if (!lead) continue;
    std::vector<Watched> watched = scored;
    // A rider is cleared by a "yes", but is one more suspect after a "no".
    for (const int rider : riders)
      watched.push_back({rider, {.gain = first.stakes.gain > 0 ? kRiderGain : -kRiderGain}});
    Draft draft(knowledge.catalogue(), std::move(watched));
    Row best;
    double most = 0;
    const int tries = std::clamp(kCandidatesTried / length(scored), 1, kMostTries);
    for (int tried = 0; tried < tries; ++tried) {
      const Row start = guard.witness(first.candidate, random).value_or(*lead);
      draft.become(start);
      polish(draft, guard, start, {.most_cells = length(start)}, random);
      if (tried > 0 && draft.stakes().gain <= most) continue;
      most = draft.stakes().gain;
      best = draft.row();
    }
    return best;
  }
  return std::nullopt;
}

std::optional<Row> generate_split(const Knowledge& knowledge, RowView scope,
                                  const Candidates& suspects, const Candidates& others,
                                  const std::vector<Candidates>& rejected) {
  Search search(knowledge, scope);
  sat::Solver& solver = search.maxsat().solver();
  const sat::Literals broken = search.broken(suspects);
  sat::add_at_least_one(solver, broken);
  for (const Candidates& set : rejected) {
    sat::add_at_most(solver, search.broken(set), length(set) - 1);
  }
  const sat::Literal halves = solver.new_variable();
  sat::add_at_most(solver, broken, (length(suspects) + 1) / 2, halves);
  search.maxsat().add_soft(halves, 1, 0);
  for (const sat::Literal suspect : broken) search.maxsat().add_soft(suspect, 1, 1);
  for (const sat::Literal other : search.broken(others)) search.maxsat().add_soft(~other, 1, 2);
  return search.solve();
}

}  // namespace ruleseer::interview
