#include "learn/auto/pool.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/information.hpp"

namespace ruleseer::automatic {
namespace {

constexpr int kWalkers = 32;
constexpr int kLeastRows = 12;
constexpr double kWidestReach = 400;
constexpr int kStepsPerRow = 6;
constexpr int kSwapsPerRow = 3;
constexpr int kStirs = 32;
constexpr Work kWorkPerCell = 150'000;
constexpr Work kWorkPerStep = 200'000;
constexpr Work kMostWork = 60'000'000;

/// The pairs of cells that a relation binds, each once, without those that the others nearly imply.
template <class Visit>
void for_each_independent_pair(const Predicate& predicate, const Scopes& scopes, int width,
                               const Visit& visit) {
  const bool transitive = predicate.tightness() > Predicate::kTight;
  BitMatrix seen(width, width);
  for (const Scope& scope : scopes) {
    for (int second = 1; second < length(scope); ++second) {
      for (int first = transitive ? second - 1 : 0; first < second; ++first) {
        const auto [low, high] = std::minmax(scope[first], scope[second]);
        if (seen.test(low, high)) continue;
        seen.set(low, high);
        visit(std::array{scope[first], scope[second]});
      }
    }
  }
}

}  // namespace

Pool::Pool(const Catalogue& catalogue, Candidates rules, const Rows& starts, std::uint64_t seed)
    : catalogue_(&catalogue), rules_(std::move(rules)), random_(seed), reach_(kWidestReach) {
  restart(starts);
}

void Pool::narrow(Candidate rule, const Rows& starts) {
  rules_.push_back(rule);
  std::erase_if(rows_, [&](const Row& row) { return catalogue_->breaks(rule, row); });
  views_.assign(rows_.begin(), rows_.end());
  restart(starts);
}

void Pool::restart(const Rows& starts) {
  resampler_.reset();
  walkers_.clear();
  starts_.assign(starts.begin(), starts.begin() + std::min(kWalkers, length(starts)));
  turn_ = 0;
  work_left_ = std::min(kMostWork, kWorkPerCell * std::max(36, catalogue_->schema().width()));
}

std::span<const RowView> Pool::rows(int count) {
  Budget& budget = catalogue_->budget();
  views_.reserve(kMany);
  while (length(rows_) < count && !starts_.empty() && !budget.exhausted() &&
         (work_left_ > 0 || length(rows_) < kLeastRows)) {
    const Work before = budget.spent();
    if (!resampler_) resampler_.emplace(*catalogue_, rules_);
    const int turn = turn_++ % length(starts_);
    const RowView start = starts_[turn];
    if (turn == length(walkers_))
      resampler_->complete(walkers_.emplace_back(start.begin(), start.end()), random_);
    Row& walker = walkers_[turn];
    ++steps_;
    walk(walker);
    if (!rules_.empty()) stir(walker);
    Row& row = rows_.emplace_back(walker);
    for (int cell = 0; cell < length(row); ++cell) {
      if (start[cell] == kBlank) row[cell] = kBlank;
    }
    views_.emplace_back(row);
    work_left_ -= budget.spent() - before;
  }
  return std::span(views_).first(std::min(count, length(views_)));
}

void Pool::walk(Row& row) {
  Scope filled;
  for (int cell = 0; cell < length(row); ++cell) {
    if (row[cell] != kBlank) filled.push_back(Variable(cell));
  }
  const int size = length(filled);
  // Without rules, cells are independent and any number can be redrawn at once.
  if (rules_.empty()) {
    for (const Variable cell : filled) row[cell] = random_.pick(catalogue_->schema().domain(cell));
    catalogue_->budget().spend(10 * std::ssize(row));
    return;
  }
  reach_ = std::min({reach_, 1.2 * length(row), kWidestReach});
  for (int swap = 0; swap < kSwapsPerRow && reach_ < size; ++swap) swap_lines(row);
  int redrawn = 0;
  for (int step = 0; step < kStepsPerRow && redrawn < 2 * size; ++step) {
    const Scope open = neighbourhood(row, filled);
    const bool moved = resampler_->redraw(row, open, 60 + (3 * length(open)), random_,
                                          kWorkPerStep + (4000 * std::ssize(open)));
    // The first steps adapt fastest.
    const double shrinking = 0.93 - (0.5 / (2 + steps_));
    reach_ = moved ? (reach_ * 1.04) + 0.1 : std::max(2.0, reach_ * shrinking);
    if (moved && length(open) == size) return;
    redrawn += moved ? length(open) : 0;
  }
}

/// Redraws single cells, which is Gibbs sampling. Backtracking favours solutions with few
/// neighbours, and this evens that out. It stops for good if the rules seldom leave a cell any
/// choice.
void Pool::stir(Row& row) {
  for (int step = 0; step < std::min(kStirs, 2 * length(row)) && stirs_left_ > 0; ++step) {
    const auto cell = Variable(random_.below(length(row)));
    const Value before = row[cell];
    if (before != kBlank) resampler_->redraw(row, {cell}, 1, random_);
    stirs_left_ = row[cell] == before ? stirs_left_ - 1 : std::min(4 * kStirs, stirs_left_ + 20);
  }
}

/// Exchanges two rows or two columns of the grid, if the rules allow. This is a long step that
/// redrawing seldom finds on a large, tight board.
void Pool::swap_lines(Row& row) {
  const Schema& schema = catalogue_->schema();
  const int columns = catalogue_->columns();
  const int rows = length(row) / columns;
  const bool vertical = random_.chance(0.5);
  const int lines = vertical ? columns : rows;
  const int gap = vertical ? 1 : columns;
  const int first = random_.below(lines) * gap;
  const int second = random_.below(lines) * gap;
  Row swapped = row;
  for (int place = 0; place < length(row); place += vertical ? columns : 1) {
    if (!vertical && place == columns) break;
    if ((row[first + place] | row[second + place]) < 0) return;
    if (schema.domain(Variable(first + place)) != schema.domain(Variable(second + place))) return;
    std::swap(swapped[first + place], swapped[second + place]);
  }
  if (catalogue_->accepts(rules_, swapped)) row = std::move(swapped);
}

/// Cells at random, or those that hold a few values (as Kempe chains do), or a stretch of the row.
Scope Pool::neighbourhood(const Row& row, Scope filled) {
  const int size = length(filled);
  const int wanted = static_cast<int>(reach_);
  if (wanted >= size) return filled;
  const int kind = random_.below(3);
  if (kind == 0) {
    std::rotate(filled.begin(), filled.begin() + random_.below(size), filled.end());
  } else {
    random_.shuffle(filled);
  }
  if (kind == 1) {
    for (auto taken = filled.begin(); taken - filled.begin() < wanted;) {
      const Value value = row[*taken];
      for (auto other = taken; other != filled.end(); ++other) {
        if (row[*other] == value) std::swap(*taken++, *other);
      }
    }
  }
  catalogue_->budget().spend(20 * std::ssize(filled));
  filled.resize(wanted);
  return filled;
}

Gain Pool::gain(Candidate rule, int count) {
  const auto sample = rows(count);
  const double size = length(sample);
  if (sample.empty()) return {};
  const double broken = length(catalogue_->breakers(rule, sample));
  const double deviation = std::sqrt(broken * (size - broken) / size);
  const Gain direct{log2_of(size / (size - broken + deviation + (broken == size ? 1 : 0))),
                    log2_of(size / std::max(0.5, size - broken - deviation - 1))};
  if (broken + 4 <= size) return direct;
  double chained = chained_gain(rule, sample);
  // The constraints of a table tend to be broken together, so the chain is not followed far. Nor is
  // it when some row obeys them all.
  const bool is_table =
      std::holds_alternative<Table>(catalogue_->predicate(rule.relation).relation());
  // So do those of a clique, unless they keep its cells apart.
  const Predicate& predicate = catalogue_->predicate(rule.relation);
  if (predicate.kind() != Predicate::Kind::kDifferent &&
      catalogue_->ground(rule.ground).is_listed())
    chained /= 2;
  if (is_table || broken < size)
    chained = std::min(chained, log2_of(size) + (broken < size ? 0 : 2));
  return {std::max(direct.low, 0.85 * chained), std::max(direct.high, 1.15 * chained)};
}

/// For a rule that almost no row obeys. Takes its constraints in turn until few rows are left,
/// notes how few, and goes on with all the rows again, as if those batches were independent.
double Pool::chained_gain(Candidate rule, std::span<const RowView> rows) const {
  constexpr int kBatches = 16;
  const Predicate& predicate = catalogue_->predicate(rule.relation);
  const Scopes& scopes = catalogue_->scopes(rule);
  const double size = length(rows);
  Rows left(rows.begin(), rows.end());
  double bits = 0;
  double done = 0;
  int batches = 0;
  const auto take = [&](ScopeView cells) {
    catalogue_->budget().spend(std::ssize(left) * predicate.cost(length(cells)));
    std::erase_if(left, [&](RowView row) { return predicate.breaks(cells, row); });
    ++done;
    if (length(left) * 6 > size) return;
    bits += log2_of(size / (length(left) + 0.5));
    left.assign(rows.begin(), rows.end());
    ++batches;
  };
  double all = 0;
  const auto visit = [&](ScopeView cells) {
    ++all;
    if (batches < kBatches) take(cells);
  };
  if (predicate.arity() == 2) {
    for_each_independent_pair(predicate, scopes, catalogue_->schema().width(), visit);
  } else {
    for (const Scope& scope : scopes) visit(scope);
  }
  const Schema& schema = catalogue_->schema();
  catalogue_->budget().spend(static_cast<Work>(8 * all) +
                             (Work{schema.width()} * schema.width() / 128));
  return std::min((bits + log2_of(size / length(left))) * all / done,
                  schema.width() * log2_of(schema.values.size()));
}

}  // namespace ruleseer::automatic
