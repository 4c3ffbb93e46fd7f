// Structure found pair by pair, whatever the order of the cells.

#include <algorithm>

#include "learn/auto/proposals.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

constexpr int kSamples = 64;
constexpr int kMostPairs = 4000;
// Only relations this cheap are looked for in cliques, or behind wrong labels.
constexpr double kCommonRelationBits = 6;

enum class Symmetry : std::uint8_t { kSymmetric, kAsymmetric, kMirrorOfEarlier };

Symmetry symmetry_of(const Relation& relation) {
  if (const auto* compare = std::get_if<Compare>(&relation)) {
    if (compare->op == Op::kGt || compare->op == Op::kGe) return Symmetry::kMirrorOfEarlier;
    return is_order(compare->op) ? Symmetry::kAsymmetric : Symmetry::kSymmetric;
  }
  const auto* difference = std::get_if<Difference>(&relation);
  if (difference == nullptr || difference->absolute) return Symmetry::kSymmetric;
  return difference->value > 0 ? Symmetry::kMirrorOfEarlier : Symmetry::kAsymmetric;
}

/// How many of the rows break a relation on a pair, or `limit` + 1 if more do.
int count_broken(const Brief& brief, const Predicate& predicate, Variable first, Variable second,
                 std::span<const RowView> rows, int limit) {
  int broken = 0;
  int seen = 0;
  while (seen < length(rows) && broken <= limit) {
    broken += predicate.breaks(first, second, rows[seen++]) ? 1 : 0;
  }
  brief.catalogue.budget().spend(10 + (seen * predicate.cost(2) / 3));
  return broken;
}

/// How many valid examples a pair may break and still be worth a look, in case labels are wrong.
int tolerance(const Brief& brief, int relation) {
  const int valid = length(brief.ledger.accepted());
  if (brief.must_fit() || brief.catalogue.relation_bits(relation) > kCommonRelationBits) return 0;
  return valid < 24 ? 0 : 1 + (valid / 48);
}

/// The pairs on which a symmetric relation holds, and the cliques that they form.
class Graph {
 public:
  Graph(Brief& brief, int relation, int tolerance)
      : brief_(brief),
        relation_(relation),
        width_(brief.catalogue.schema().width()),
        holds_(width_, width_),
        is_new_(width_, width_) {
    const Predicate& predicate = brief.catalogue.predicate(relation);
    const auto samples = brief.pool.rows(kSamples);
    const Rows& valid = brief.ledger.accepted();
    for (int first = 0; first < width_ && brief.spend(0); ++first) {
      for (int second = 0; second < first; ++second) {
        const auto broken = [&](std::span<const RowView> rows, int limit) {
          return count_broken(brief, predicate, Variable(second), Variable(first), rows, limit);
        };
        if (broken(valid, tolerance) > tolerance) continue;
        join(holds_, first, second);
        if (broken(samples, 0) > 0) join(is_new_, first, second);
      }
    }
  }

  void propose() {
    BitMatrix unused = is_new_;
    int largest = 3;
    for (int first = 0; first < width_; ++first) {
      for (int second = bits::next(unused.row(first), first); second >= 0 && brief_.spend(0);
           second = bits::next(unused.row(first), second + 1)) {
        const Bitset clique = grow(first, second);
        const int size = clique.count();
        // An edge of a small clique may yet lead to a large one.
        if (size + 1 < largest || size < 3) continue;
        if (size >= largest) {
          clique.for_each([&](int cell) { bits::subtract(unused.row(cell), clique); });
        }
        largest = std::max(largest, size);
        if (std::ranges::find(cliques_, clique) == cliques_.end()) cliques_.push_back(clique);
      }
    }
    for (const Bitset& clique : cliques_) {
      if (clique.count() + 1 < largest) continue;
      brief_.found.push_back({relation_, brief_.catalogue.add_scope(scope_of(clique))});
    }
    propose_tilings(largest);
    propose_tilings(largest - 1);
  }

 private:
  static void join(BitMatrix& edges, int first, int second) {
    edges.set(first, second);
    edges.set(second, first);
  }

  static Scope scope_of(const Bitset& cells) {
    Scope scope;
    cells.for_each([&](int cell) { scope.push_back(Variable(cell)); });
    return scope;
  }

  /// Extends an edge to a maximal clique, always by the cell that leaves the most to choose from.
  [[nodiscard]] Bitset grow(int first, int second) const {
    Bitset clique(width_);
    clique.set(first);
    clique.set(second);
    Bitset open = Bitset(width_, holds_.row(first)) & holds_.row(second);
    while (open.any()) {
      int best = 0;
      int best_score = -1;
      open.for_each([&](int cell) {
        const int score = (width_ * bits::count_and(holds_.row(cell), open)) +
                          bits::count_and(is_new_.row(cell), clique);
        if (score > best_score) best = cell;
        best_score = std::max(best_score, score);
      });
      brief_.catalogue.budget().spend(50 + (open.count() * (8 + (width_ / 24))));
      clique.set(best);
      open &= holds_.row(best);
    }
    return clique;
  }

  void propose_tilings(int size) {
    if (size < 3 || width_ % size != 0 || size == width_) return;
    std::vector<double> prices;
    for (const Bitset& clique : cliques_)
      prices.push_back(brief_.catalogue.scope_bits(scope_of(clique)));
    std::vector<Bitset> pieces;
    for (const int index : grammar::increasing_order(prices)) {
      if (cliques_[index].count() == size) pieces.push_back(cliques_[index]);
    }
    std::vector<Bitset> tiles;
    for (tries_ = 20 * width_; tile(pieces, Bitset(width_, true), tiles); tiles.clear()) {
      Scopes scopes;
      double listed = 0;
      double dealt = 0;
      for (const Bitset& piece : tiles) {
        // The first cell not yet covered starts each piece, which is chosen among the cells left.
        dealt += subset_bits(width_ - (size * length(scopes)) - 1, size - 1);
        listed += brief_.catalogue.scope_bits(scopes.emplace_back(scope_of(piece))) -
                  choice_bits(width_) - integer_bits(size);
        std::erase(pieces, piece);
      }
      const double bits = integer_bits(size) + std::min(listed, dealt);
      brief_.found.push_back({relation_, brief_.catalogue.add_listed(std::move(scopes), bits)});
    }
  }

  bool tile(const std::vector<Bitset>& pieces, const Bitset& left, std::vector<Bitset>& tiles) {
    const int cell = left.next();
    if (cell < 0) return true;
    if (tries_-- <= 0 || !brief_.spend(4 * std::ssize(pieces))) return false;
    for (const Bitset& piece : pieces) {
      if (!piece.test(cell) || !piece.is_subset_of(left)) continue;
      tiles.push_back(piece);
      if (tile(pieces, left - piece, tiles)) return true;
      tiles.pop_back();
    }
    return false;
  }

  Brief& brief_;
  int relation_;
  int width_;
  BitMatrix holds_;
  // The pairs among those that the model does not imply.
  BitMatrix is_new_;
  std::vector<Bitset> cliques_;
  int tries_ = 0;
};

/// What a relation gains on a pair of cells that nothing else binds.
double typical_gain(const Predicate& predicate) {
  return gain_of(100 * predicate.tightness(), 100);
}

void propose_pairs_of(Brief& brief, int relation) {
  Catalogue& catalogue = brief.catalogue;
  const Predicate& predicate = catalogue.predicate(relation);
  const Symmetry symmetry = symmetry_of(predicate.relation());
  const Rows& unexplained = brief.ledger.unexplained();
  const int width = catalogue.schema().width();
  const double bits = choice_bits(width) + 2;
  const Effect hope{2 * typical_gain(predicate), 1.0 * length(unexplained)};
  if (symmetry == Symmetry::kMirrorOfEarlier || !brief.is_promising(bits, hope)) return;
  const int limit = tolerance(brief, relation);
  const auto samples = brief.pool.rows(kSamples);
  for (const Variable first : all_variables(width)) {
    if (!brief.spend(0) || length(brief.found) > kMostPairs) return;
    for (int other = symmetry == Symmetry::kSymmetric ? first : 0; other < width; ++other) {
      const auto broken = [&](std::span<const RowView> rows, int most) {
        return count_broken(brief, predicate, first, Variable(other), rows, most);
      };
      const int overruled = other == first ? limit + 1 : broken(brief.ledger.accepted(), limit);
      if (overruled > limit) continue;
      const int seen = broken(samples, kSamples);
      const Effect effect{gain_of(seen == 0 ? 0 : seen + 2, length(samples)),
                          1.0 * broken(unexplained, limits::kExamples), overruled};
      if (!brief.is_promising(bits, effect)) continue;
      brief.found.push_back({relation, catalogue.add_scope({first, Variable(other)})});
    }
  }
}

void propose_unequal_triples(Brief& brief) {
  Catalogue& catalogue = brief.catalogue;
  const int width = catalogue.schema().width();
  const double values = catalogue.schema().values.size();
  const double bits = subset_bits(width, 3);
  if (!brief.is_promising(bits, {gain_of(2, values * values)})) return;
  const int relation = catalogue.add_relation(NotAllEqual{}, 3);
  for (int third = 2; third < width; ++third) {
    for (int second = 1; second < third && brief.spend(30 * second); ++second) {
      for (int first = 0; first < second; ++first) {
        const auto equal = [&](RowView row) {
          return row[first] == row[second] && row[first] == row[third] && row[first] != kBlank;
        };
        if (std::ranges::any_of(brief.ledger.accepted(), equal) ||
            std::ranges::none_of(brief.pool.rows(kSamples), equal)) {
          continue;
        }
        const Scope scope{Variable(first), Variable(second), Variable(third)};
        brief.found.push_back({relation, catalogue.add_scope(scope)});
      }
    }
  }
}

}  // namespace

void propose_cliques(Brief& brief) {
  const Catalogue& catalogue = brief.catalogue;
  for (const int relation : brief.vocabulary.pair_relations) {
    const Predicate& predicate = catalogue.predicate(relation);
    if (catalogue.relation_bits(relation) > kCommonRelationBits || !brief.spend(0)) return;
    if (symmetry_of(predicate.relation()) != Symmetry::kSymmetric) continue;
    // A cell's share of a clique must be able to pay for naming it.
    const double share = typical_gain(predicate) * catalogue.schema().values.size() / 2;
    const int valid = length(brief.ledger.accepted());
    if (share * valid < 3 || valid < (predicate.kind() == Predicate::Kind::kDifferent ? 4 : 8))
      continue;
    Graph(brief, relation, 0).propose();
    if (const int limit = tolerance(brief, relation)) Graph(brief, relation, limit).propose();
  }
}

void propose_pairs(Brief& brief) {
  for (const int relation : brief.vocabulary.pair_relations) {
    propose_pairs_of(brief, relation);
    if (relation == brief.vocabulary.pair_relations.front()) propose_unequal_triples(brief);
  }
}

}  // namespace ruleseer::automatic
