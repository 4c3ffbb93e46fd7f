#include <algorithm>

#include "base/bitset.hpp"
#include "base/order.hpp"
#include "candidates/discovery/discovery.hpp"
#include "candidates/grammar/relations.hpp"

namespace ruleseer::candidates {
namespace {

constexpr Work kWorkPerRelation = kWorkPerSecond / 50;
constexpr Work kWorkInAll = kWorkPerSecond / 10;
constexpr double kDearestCliqueBits = 5;
constexpr int kMostCliques = 150;
constexpr int kMostPairs = 600;

/// A relation on two cells, as a table.
class PairTest {
 public:
  PairTest(const Relation& relation, const ValueTable& values)
      : count_(values.size()), broken_(count_ * count_) {
    const Scope pair = all_variables(2);
    for (int tuple = 0; tuple < length(broken_); ++tuple) {
      broken_[tuple] = static_cast<char>(
          breaks(relation, pair, Row{Value(tuple / count_), Value(tuple % count_)}, values));
    }
  }

  /// The number of rows that break it on these cells, counted up to one more than `most`.
  [[nodiscard]] int broken(const std::vector<RowView>& rows, int first, int second, int most,
                           Work& work) const {
    int found = 0;
    for (const RowView row : rows) {
      work += 3;
      found += row[first] != kBlank && row[second] != kBlank
                   ? broken_[(row[first] * count_) + row[second]]
                   : 0;
      if (found > most) break;
    }
    return found;
  }

  /// The share of the tuples that it forbids.
  [[nodiscard]] double tightness() const {
    return 1.0 * std::ranges::count(broken_, 1) / length(broken_);
  }

 private:
  int count_;
  std::vector<char> broken_;
};

/// The largest maximal cliques (Bron and Kerbosch, 1973, with pivots) that have a telling edge.
class CliqueFinder {
 public:
  CliqueFinder(const BitMatrix& edges, const BitMatrix& telling, Budget& budget)
      : edges_(edges), telling_(telling), budget_(budget) {}

  Scopes find() && {
    extend(Bitset(edges_.rows(), true), Bitset(edges_.rows()));
    trim();
    return std::move(found_);
  }

 private:
  void trim() {
    std::ranges::stable_sort(found_, std::greater(), &Scope::size);
    if (length(found_) <= kMostCliques) return;
    found_.resize(kMostCliques);
    least_ = length(found_.back()) + 1;
  }

  void extend(Bitset open, Bitset closed) {
    if (!budget_.spend(200) || length(clique_) + open.count() < least_) return;
    if (open.none() && closed.none()) return keep();
    int pivot = 0;
    int most = -1;
    (open | closed).for_each([&](int cell) {
      const int links = bits::count_and(open, edges_.row(cell));
      if (links > most) std::tie(pivot, most) = std::pair(cell, links);
    });
    (open - edges_.row(pivot)).for_each([&](int cell) {
      clique_.push_back(Variable(cell));
      extend(open & edges_.row(cell), closed & edges_.row(cell));
      clique_.pop_back();
      open.reset(cell);
      closed.set(cell);
    });
  }

  void keep() {
    const auto tells = [&](Variable cell) {
      return std::ranges::any_of(clique_,
                                 [&](Variable other) { return telling_.test(cell, other); });
    };
    if (std::ranges::none_of(clique_, tells)) return;
    std::ranges::sort(found_.emplace_back(clique_));
    if (length(found_) == 2 * kMostCliques) trim();
  }

  const BitMatrix& edges_;
  const BitMatrix& telling_;
  Budget& budget_;
  Scope clique_;
  Scopes found_;
  int least_ = 3;
};

/// Adds cliques that do not overlap until they cover every cell, and says whether they do.
bool tile(const Scopes& cliques, const Bitset& open, Scopes& chosen, Budget& budget) {
  const int first = open.next();
  if (first < 0) return true;
  for (const Scope& clique : cliques) {
    if (clique[0] != first || !budget.spend(100) ||
        !std::ranges::all_of(clique, [&](Variable cell) { return open.test(cell); }))
      continue;
    Bitset rest = open;
    for (const Variable cell : chosen.emplace_back(clique)) rest.reset(cell);
    if (tile(cliques, rest, chosen, budget)) return true;
    chosen.pop_back();
  }
  return false;
}

void discover_relation(const Residue& residue, const Relation& relation, double relation_bits,
                       Budget& budget) {
  const int width = residue.board.width();
  const PairTest test(relation, residue.board.values);
  const bool symmetric = is_symmetric(relation);
  // A pair may be wrong in far fewer examples than chance would make it.
  const int slips = static_cast<int>(length(residue.valid) * std::min(test.tightness() / 8, 0.05));
  BitMatrix edges(width, width);
  BitMatrix telling(width, width);
  Scopes pairs;
  std::vector<double> losses;
  for (int first = 0; first < width; ++first) {
    Work work = 0;
    for (int second = symmetric ? first + 1 : 0; second < width; ++second) {
      const int exceptions =
          first == second ? slips + 1 : test.broken(residue.valid, first, second, slips, work);
      if (exceptions > slips) continue;
      const int rivals = test.broken(residue.rivals, first, second, length(residue.rivals), work);
      const int invalid =
          test.broken(residue.invalid, first, second, length(residue.invalid), work);
      for (const auto [from, to] : {Move{first, second}, {second, first}}) {
        edges.set(from, to);
        if (rivals + invalid > 0) telling.set(from, to);
      }
      if (!residue.might_pay(choice_bits(width) + 2, rivals, invalid, exceptions)) continue;
      pairs.push_back({Variable(first), Variable(second)});
      losses.push_back(-residue.earnings(rivals, invalid, exceptions));
    }
    if (!budget.spend(work)) return;
  }
  std::vector<int> order = increasing_order(losses);
  order.resize(std::min(length(order), kMostPairs));
  for (const int index : order) residue.offer(relation, relation_bits, {pairs[index]});
  if (!symmetric || relation_bits > kDearestCliqueBits) return;
  Budget part = budget.capped(kWorkPerRelation);
  const Scopes cliques = CliqueFinder(edges, telling, part).find();
  for (const Scope& clique : cliques) residue.offer(relation, relation_bits, {clique});
  // Of several tilings, the one in the plainest pieces is wanted.
  std::vector<double> prices;
  for (const Scope& clique : cliques) prices.push_back(residue.scope_bits(clique) / length(clique));
  Scopes plainest;
  for (const int index : increasing_order(prices)) {
    if (cliques[index].size() == cliques[0].size()) plainest.push_back(cliques[index]);
  }
  Scopes tiles;
  if (tile(plainest, Bitset(width, true), tiles, part))
    residue.offer(relation, relation_bits, tiles);
}

}  // namespace

void discover_pairs(const Residue& residue) {
  constexpr int kMostValues = 1000;
  if (residue.board.values.size() > kMostValues) return;
  Budget budget = residue.pool.budget().capped(kWorkInAll);
  for (const auto& [relation, bits] : grammar::pair_relations(residue.board)) {
    // The order of the cells says what > would, and a gap between them is not a table.
    const auto* const compare = std::get_if<Compare>(&relation);
    const auto* const difference = std::get_if<Difference>(&relation);
    if ((compare != nullptr && compare->op >= Op::kGt) ||
        (difference != nullptr && difference->value.value_or(-1) < 0))
      continue;
    // A relation that few pairs obey by chance can be told with few examples.
    if (bits <= length(residue.valid) &&
        budget.spend(Work{20} * residue.board.values.size() * residue.board.values.size())) {
      discover_relation(residue, relation, bits, budget);
    }
  }
}

}  // namespace ruleseer::candidates
