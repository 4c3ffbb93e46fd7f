#include "learn/classic/conacq.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "learn/classic/conflict.hpp"
#include "learn/classic/selection.hpp"
#include "learn/classic/violations.hpp"

namespace ruleseer {
namespace classic {
namespace {

/// Whether some row within the domains breaks a candidate. True when that takes too long to tell.
bool can_break(const Relation& relation, ScopeView cells, const Task& task, Row& row) {
  constexpr int kMostTries = 4096;
  Shape sizes;
  for (const Variable cell : cells) sizes.push_back(length(task.schema.domain(cell)));
  Point choice(cells.size());
  for (int tries = 0; tries < kMostTries; ++tries) {
    for (int position = 0; position < length(cells); ++position) {
      row[cells[position]] = task.schema.domain(cells[position])[choice[position]];
    }
    task.budget.spend(30);
    if (breaks(relation, cells, row, task.schema.values)) return true;
    if (!advance(choice, sizes)) return false;
  }
  return true;
}

/// The same for every order of the cells.
std::uint64_t fingerprint(ScopeView cells) {
  std::uint64_t sum = 0;
  for (const Variable cell : cells) sum += mix(cell + 1);
  return sum;
}

template <class Visit>
void for_each_fingerprint(const Rule& rule, int width, const Visit& visit) {
  for (const Scope& scope : expand(rule.family, width)) {
    for_each_constraint(arity(rule.relation), scope, [&](ScopeView cells) {
      visit(fingerprint(cells));
      return true;
    });
  }
}

std::vector<int> valid_first(const Examples& examples) {
  std::vector<int> order = examples.labelled(true);
  for (const int invalid : examples.labelled(false)) order.push_back(invalid);
  return order;
}

class Conacq {
 public:
  Conacq(const Task& task, const Bias& bias)
      : task_(task),
        bias_(bias),
        violations_(task, valid_first(task.examples)),
        standing_(bias.size()),
        kept_cells_(task.budget),
        clauses_(task.examples.size()),
        scratch_row_(task.schema.width(), kBlank) {
    space_.candidates.resize(bias.size());
  }

  VersionSpace learn() {
    space_.complete = violations_.stream(
        bias_, [&](int entry, ScopeView cells) { return examine(entry, cells); });
    sort_candidates();
    state_rules();
    const std::vector<int> invalid = task_.examples.labelled(false);
    const auto unexplained =
        std::ranges::find_if(invalid, [&](int example) { return clauses_[example].size == 0; });
    if (unexplained == invalid.end()) {
      space_.learned.status = space_.complete ? Status::kOptimal : Status::kConsistent;
    } else if (space_.complete) {
      blame(task_, *unexplained, task_.examples.labelled(true),
            explanations_in(bias_, task_, task_.examples.row(*unexplained)), space_.learned);
    }
    return std::move(space_);
  }

 private:
  /// The standing candidates that an invalid example breaks: how many, and the last of them.
  struct Clause {
    int size = 0;
    int entry = 0;
    int index = 0;
  };

  bool examine(int entry, ScopeView cells) {
    bool broken = false;
    // Valid examples come first, so no clause hears of a candidate that is then refuted.
    for (int block = 0; block < violations_.blocks(); ++block) {
      const bits::Word breaking = violations_.breaking(block);
      if ((breaking & violations_.valid(block)) != 0) {
        ++space_.candidates[entry].refuted;
        return true;
      }
      violations_.for_each(block, breaking, [&](int example) {
        clauses_[example] = {clauses_[example].size + 1, entry, length(standing_[entry])};
        broken = true;
      });
    }
    if (!broken && !can_break(bias_[entry].relation, cells, task_, scratch_row_)) return true;
    standing_[entry].emplace_back(cells.begin(), cells.end());
    kept_cells_.add(length(cells));
    return kept_cells_.has_room();
  }

  void sort_candidates() {
    std::vector<std::vector<bool>> certain;
    for (const Scopes& scopes : standing_) certain.emplace_back(scopes.size());
    for (const Clause& clause : clauses_) {
      if (space_.complete && clause.size == 1) certain[clause.entry][clause.index] = true;
    }
    for (int entry = 0; entry < length(bias_); ++entry) {
      CandidateStandings& sorted = space_.candidates[entry];
      for (int index = 0; index < length(standing_[entry]); ++index) {
        (certain[entry][index] ? sorted.certain : sorted.possible)
            .push_back(standing_[entry][index]);
      }
    }
  }

  /// Certain and possible constraints are merged alike, or no row would come out whole.
  void state_rules() {
    std::vector<std::uint64_t> in_doubt;
    for (const CandidateStandings& sorted : space_.candidates) {
      for (const Scope& cells : sorted.possible) in_doubt.push_back(fingerprint(cells));
    }
    std::vector<std::uint64_t> proved;
    for (const CandidateStandings& sorted : space_.candidates) {
      for (const Scope& cells : sorted.certain) proved.push_back(fingerprint(cells));
    }
    std::sort(in_doubt.begin(), in_doubt.end());
    std::sort(proved.begin(), proved.end());
    space_.learned.rules = to_rules(bias_, standing_, task_);
    for (Rule& rule : space_.learned.rules) {
      rule.standing = Standing::kCertain;
      for_each_fingerprint(rule, task_.schema.width(), [&](std::uint64_t cells) {
        if (!std::binary_search(proved.begin(), proved.end(), cells) ||
            std::binary_search(in_doubt.begin(), in_doubt.end(), cells)) {
          rule.standing = Standing::kPossible;
        }
      });
    }
  }

  const Task& task_;
  const Bias& bias_;
  Violations violations_;
  Selection standing_;
  KeptCells kept_cells_;
  // By example.
  std::vector<Clause> clauses_;
  Row scratch_row_;
  VersionSpace space_;
};

}  // namespace
}  // namespace classic

VersionSpace learn_conacq(const Task& task, const Bias& bias) {
  return classic::Conacq(task, bias).learn();
}

}  // namespace ruleseer
