#include "candidates/assessor.hpp"

#include <algorithm>
#include <utility>

#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "model/ground.hpp"

namespace ruleseer::candidates {
namespace {

// So many of the solutions that break a rule are kept, on each board and in all.
constexpr int kWitnessesPerBoard = 2;
constexpr int kWitnesses = 8;
constexpr int kCellsInALook = 800;
constexpr int kStretchesPerWalk = 4;

/// Where some rows break a rule, from which to tell how rare a row is that does not.
class Breaches {
 public:
  Breaches(const Rule& rule, const Schema& board, Budget& budget)
      : ground_(rule, board), budget_(budget), by_scope_(ground_.scopes().size()) {
    for (const Scope& scope : ground_.scopes()) work_ += 20 + (4 * length(scope));
    budget.spend(8 * work_);
  }

  /// Notes a row, and says whether it breaks the rule.
  bool note(RowView row) {
    double count = 0;
    for (int scope = 0; scope < length(by_scope_); ++scope) {
      if (!ground_.breaks(scope, row)) continue;
      ++by_scope_[scope];
      ++count;
    }
    ++rows_;
    sum_ += count;
    squares_ += count * count;
    budget_.spend(work_);
    return count > 0;
  }

  /// −log₂ of the chance of no breach: as if the scopes were independent, or less as far as
  /// breaches come in bunches.
  [[nodiscard]] double shrinkage() const {
    double bits = 0;
    double if_independent = 0;
    for (const int count : by_scope_) {
      const double chance = count / (rows_ + 1);
      bits -= count > 0 ? log2_of(1 - chance) : 0;
      if_independent += chance * (1 - chance);
    }
    const double variance = sum_ == 0 ? 0 : (squares_ - (sum_ * sum_ / rows_)) / rows_;
    return variance > if_independent ? bits * if_independent / variance : bits;
  }

 private:
  GroundRule ground_;
  Budget& budget_;
  Work work_ = 0;
  std::vector<int> by_scope_;
  double rows_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace

Assessor::Assessor(Pool& pool, const Habits& habits, Random& random)
    : pool_(pool), specimens_(pool.specimens()), random_(random) {
  std::vector<double> sizes;
  for (const Schema& board : specimens_.boards()) {
    rivals_.emplace_back(pool, habits, length(sizes));
    sizes.push_back(board.width());
  }
  order_ = increasing_order(sizes);
  if (specimens_.are_schedules())
    std::erase_if(order_, [&](int board) { return specimens_.weight_of(board) == 0; });
}

int Assessor::quota(int board, Look look) const {
  const int boards = length(order_);
  if (look == Look::kGlance) return std::max(kGlance / boards, kGlance / 2);
  // The solutions of a small board cost little.
  const int at_least =
      std::clamp(kCellsInALook / specimens_.boards()[board].width(), 2 * kGlance, 8 * kGlance);
  const int wanted = std::max(2 * specimens_.weight_of(board), at_least / boards);
  return std::max(kGlance / 2, std::min(wanted, kCloseLook / boards));
}

std::vector<int> Assessor::accepted_on(int board, const SpecimenSet& rejected) const {
  std::vector<int> accepted = specimens_.valid_on(board);
  std::erase_if(accepted, [&](int index) { return rejected.has(index); });
  return accepted;
}

Rivals::Drawn Assessor::draw(const Choice& model, int board, Look look, int count,
                             std::span<const int> known, std::span<const int> examples) {
  Choice rules = model;
  rules.insert(rules.end(), granted_.begin(), granted_.end());
  Rivals::Drawn drawn;
  if (!specimens_.are_schedules()) {
    drawn = rivals_[board].draw(rules, count, known, examples, random_, kWorkPerLook);
  } else {
    // A walk may not reach every solution, so for a close look the solver says where to start.
    if (look == Look::kClose)
      drawn = rivals_[board].draw(rules, 1 + (count / kStretchesPerWalk), known, examples, random_);
    if (!drawn.is_whole) {
      if (drawn.rows.empty()) drawn.rows = {specimens_[random_.pick(examples)].row};
      drawn.rows = rivals_[board].wander(rules, count, std::move(drawn.rows), random_);
    }
  }
  // An example is no evidence for a rule that its blanks keep it from breaking.
  for (int at = 0; at < length(drawn.rows); ++at) {
    const Row& example = specimens_[examples[at % length(examples)]].row;
    for (int cell = 0; cell < length(example); ++cell) {
      if (example[cell] == kBlank) drawn.rows[at][cell] = kBlank;
    }
  }
  return drawn;
}

Sample Assessor::empty_sample(const Choice& model) const {
  return {std::vector<Sample::Board>(rivals_.size()), pool_.rejected_by(model), independence_};
}

void Assessor::fill(Sample& sample, const Choice& model, Look look) {
  const int before = specimens_.size();
  int drawn = 0;
  int visited = 0;
  for (const int board : order_) {
    auto& [rivals, is_whole, has_walks] = sample.boards[board];
    if (look == Look::kClose && std::exchange(has_walks, false)) rivals.clear();
    const std::vector<int> examples = accepted_on(board, sample.rejected);
    const int missing = quota(board, look) - length(rivals);
    if (missing > 0 && !is_whole && !examples.empty() &&
        (look == Look::kClose || (drawn < 2 * kGlance && visited < kGlance))) {
      std::vector<int> known = rivals;
      known.push_back(examples[0]);
      Rivals::Drawn more = draw(model, board, look, missing, known, examples);
      for (Row& row : more.rows) rivals.push_back(specimens_.add_rival(board, std::move(row)));
      is_whole = more.is_whole;
      has_walks = has_walks || (look == Look::kGlance && specimens_.are_schedules());
    }
    drawn += length(rivals);
    ++visited;
  }
  if (specimens_.has_one_board() && specimens_.size() > before) {
    sample.independence = independence_ = independence(specimens_, sample.boards[0].rivals);
  }
  pool_.judge();
}

std::vector<Row> Assessor::solutions(const Choice& model, int board, int count) {
  return rivals_[board]
      .draw(model, count, {}, accepted_on(board, pool_.rejected_by(model)), random_)
      .rows;
}

double Assessor::saving(const Choice& before, const Choice& after, const Sample& sample,
                        std::vector<double> shrinkage) const {
  return description_length({pool_.price_of(before), pool_.rejected_by(before)}, specimens_,
                            sample) -
         description_length({pool_.price_of(after), pool_.rejected_by(after), std::move(shrinkage)},
                            specimens_, sample);
}

std::vector<double> Assessor::shrinkage(int candidate, const Sample& sample) const {
  std::vector<double> bits(rivals_.size());
  const auto is_rejected = [&](int index) { return pool_[candidate].rejected.has(index); };
  for (const int board : order_) {
    const auto& [rivals, is_whole, has_walks] = sample.boards[board];
    if (is_whole || rivals.empty() || !std::ranges::all_of(rivals, is_rejected)) continue;
    Breaches breaches(*pool_.lay(pool_[candidate].rule, board), specimens_.boards()[board],
                      pool_.budget());
    for (const int index : rivals) breaches.note(specimens_[index].row);
    bits[board] = breaches.shrinkage();
  }
  return bits;
}

double Assessor::weigh(const Choice& model, int rule, Look look, double enough) {
  const Choice others = without(model, rule);
  const SpecimenSet rejected = pool_.rejected_by(model);
  Sample sample = empty_sample(others);
  std::vector<double> shrinkage(rivals_.size());
  const Fit without{pool_.price_of(others), sample.rejected};
  Fit with{pool_.price_of(model), rejected};
  const auto profit = [&] {
    with.shrinkage = shrinkage;
    return description_length(without, specimens_, sample) -
           description_length(with, specimens_, sample);
  };
  int witnesses = 0;
  int visited = 0;
  for (const int board : order_) {
    const std::vector<int> examples = accepted_on(board, rejected);
    if (examples.empty()) continue;
    if ((witnesses > 0 && profit() >= enough) || (look == Look::kGlance && ++visited > kGlance / 2))
      break;
    const Rivals::Drawn drawn =
        draw(others, board, look, quota(board, look), std::span(examples).first(1), examples);
    // Only the verdicts count here, so the example and one witness can stand for most of the rows.
    sample.boards[board].is_whole = drawn.is_whole;
    if (drawn.rows.empty()) continue;
    Breaches breaches(pool_.lay(pool_[rule].rule, board).value_or(Rule{AllDifferent{}, Listed{}}),
                      specimens_.boards()[board], pool_.budget());
    int witness = -1;
    const int wanted =
        order_.size() == 1 ? kWitnesses : std::min(kWitnesses, witnesses + kWitnessesPerBoard);
    for (const Row& row : drawn.rows) {
      const bool breaks = breaches.note(row);
      if (breaks && (witness < 0 || witnesses < wanted)) {
        with.rejected.add(witness = specimens_.add_rival(board, row));
        ++witnesses;
      }
      sample.boards[board].rivals.push_back(breaks ? witness : examples[0]);
    }
    shrinkage[board] = breaches.shrinkage();
  }
  pool_.judge();
  return profit();
}

}  // namespace ruleseer::candidates
