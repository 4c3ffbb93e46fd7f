// Relations that are in no grammar: tables of the tuples that the valid examples never show.

#include <algorithm>
#include <numbers>

#include "learn/auto/proposals.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

using grammar::Role;

constexpr int kMostTuples = 16'384;
constexpr int kLongestTuple = 5;
constexpr int kSeeds = 24;
constexpr double kTableBits = 4;
// A tuple counts as absent when it comes this many times less often than it should, since a wrong
// label may have brought it in.
constexpr int kRare = 8;

/// Numbers the tuples of some length. In a symmetric space, a pair and its reverse are one tuple.
struct Space {
  int values = 0;
  int arity = 2;
  bool symmetric = false;

  [[nodiscard]] int size() const {
    std::int64_t size = 1;
    for (int place = 0; place < arity && size <= kMostTuples; ++place) size *= values;
    return static_cast<int>(size);
  }

  /// -1 if a cell is blank.
  [[nodiscard]] int index(ScopeView cells, RowView row) const {
    int index = 0;
    for (const Variable cell : cells) {
      if (row[cell] == kBlank) return -1;
      index = (index * values) + row[cell];
    }
    return symmetric ? std::min(index, (row[cells[1]] * values) + row[cells[0]]) : index;
  }

  [[nodiscard]] double bits(int forbidden) const {
    const int tuples = symmetric ? values * (values + 1) / 2 : size();
    return kTableBits + grammar::integer_bits(std::min(forbidden, tuples - forbidden) + 1) +
           grammar::subset_bits(tuples, forbidden);
  }

  /// Lists the allowed tuples when they are far fewer.
  [[nodiscard]] Table table(const Bitset& forbidden) const {
    std::array<std::vector<Value>, 2> listed;
    Row tuple(arity);
    const Scope cells = all_variables(arity);
    for (int number = 0; number < size(); ++number) {
      for (int place = arity - 1, rest = number; place >= 0; --place, rest /= values) {
        tuple[place] = Value(rest % values);
      }
      std::vector<Value>& list = listed[forbidden.test(index(cells, tuple)) ? 1 : 0];
      list.insert(list.end(), tuple.begin(), tuple.end());
    }
    if (2 * listed[0].size() < listed[1].size()) return {Table::Lists::kAllowed, arity, listed[0]};
    return {Table::Lists::kForbidden, arity, listed[1]};
  }
};

/// How often each tuple occurs on the scopes.
std::vector<int> occurrences(const Brief& brief, const Space& space, const Scopes& scopes,
                             std::span<const RowView> rows) {
  std::vector<int> counts(space.size() + 1);
  for (const Scope& scope : scopes) {
    for_each_constraint(space.arity, scope, [&](ScopeView cells) {
      // A blank is counted in the spare place at the end.
      for (const RowView row : rows) {
        const int index = space.index(cells, row);
        ++counts[index < 0 ? counts.size() - 1 : index];
      }
      return brief.spend(std::ssize(rows) * 2 * (space.arity + 1));
    });
  }
  counts.pop_back();
  return counts;
}

/// A quick look, at about `kGlance` occurrences of each tuple: whether the samples often show some
/// tuple that the valid examples seldom do.
bool may_lack_tuples(const Brief& brief, const Space& space, const Scopes& scopes) {
  constexpr int kGlance = 16;
  const int cells = length(scopes[0]);
  const int per_row = length(scopes) * (space.arity == 2 ? cells * (cells - 1) / 2 : 1);
  const int rows = 1 + (kGlance * space.size() / per_row);
  const Rows& valid = brief.ledger.accepted();
  if (rows >= std::min(length(valid), 2 * Pool::kFew)) return true;
  const std::vector<int> seen = occurrences(brief, space, scopes, std::span(valid).first(rows));
  const std::vector<int> sampled = occurrences(brief, space, scopes, brief.pool.rows(rows));
  for (int tuple = 0; tuple < space.size(); ++tuple) {
    if (sampled[tuple] > 2 + (kRare * seen[tuple])) return true;
  }
  return false;
}

void propose_on_family(Brief& brief, const Space& space, int ground) {
  Catalogue& catalogue = brief.catalogue;
  const Scopes& scopes = catalogue.ground(ground).scopes;
  const Rows& valid = brief.ledger.accepted();
  if (!may_lack_tuples(brief, space, scopes)) return;
  const std::vector<int> seen = occurrences(brief, space, scopes, valid);
  const auto samples = brief.pool.rows(2 * Pool::kFew);
  const std::vector<int> sampled = occurrences(brief, space, scopes, samples);
  double total = 0;
  double distinct = 0;
  for (const int count : seen) {
    total += count;
    distinct += count > 0 ? 1 : 0;
  }
  const double scale = 1.0 * length(valid) / length(samples);
  // Every absent tuple; every rare one; and only those whose absence is a surprise.
  for (int choice = 0; choice < 3 && brief.spend(4 * std::ssize(seen)); ++choice) {
    Bitset forbidden(space.size());
    double broken = 0;
    for (int tuple = 0; tuple < space.size(); ++tuple) {
      if (space.symmetric && tuple / space.values > tuple % space.values) continue;
      const double expected = choice == 1 ? total / distinct : sampled[tuple] * scale;
      if (choice == 0 ? seen[tuple] > 0 : seen[tuple] * kRare > expected) continue;
      if (choice == 2 && (expected < 4 || sampled[tuple] < 3)) continue;
      forbidden.set(tuple);
      broken += sampled[tuple];
    }
    const double gain = std::numbers::log2e * broken / length(samples);
    if (gain * length(valid) < 10) continue;
    const double bits = space.bits(forbidden.count());
    if (gain * length(valid) < 0.7 * (bits + catalogue.ground(ground).bits())) continue;
    brief.found.push_back({catalogue.add_relation(space.table(forbidden), bits), ground});
  }
}

/// Looks for a set of pairs and a set of tuples such that no pair shows any of the tuples.
class Biclique {
 public:
  Biclique(Brief& brief, const Space& space, int tolerance)
      : brief_(brief),
        space_(space),
        absent_(0, space.size()),
        missed_(0, space.size()),
        possible_(space.size()) {
    const int width = brief.catalogue.schema().width();
    for (int value = 0; value < space.values; ++value) possible_.set(value * (space.values + 1));
    for (const Variable first : all_variables(width)) {
      for (int other = space.symmetric ? first : 0; other < width && brief.spend(0); ++other) {
        if (other != first) add_pair({first, Variable(other)}, tolerance);
      }
    }
  }

  void propose() {
    std::vector<double> promise;
    for (int pair = 0; pair < length(pairs_); ++pair) {
      promise.push_back(-bits::count(missed_.row(pair)) * worth_[pair]);
    }
    std::vector<bool> used(pairs_.size());
    int seeds = 0;
    for (const int seed : grammar::increasing_order(promise)) {
      if (used[seed]) continue;
      const std::vector<int> members = grow(seed);
      for (const int member : members) used[member] = true;
      if (!brief_.spend(0) || (members.empty() && ++seeds == kSeeds)) return;
    }
  }

 private:
  void add_pair(const Scope& pair, int tolerance) {
    const auto samples = brief_.pool.rows(Pool::kMany);
    const std::vector<int> seen = occurrences(brief_, space_, {pair}, brief_.ledger.accepted());
    const std::vector<int> sampled = occurrences(brief_, space_, {pair}, samples);
    Bitset absent(space_.size());
    Bitset shown(space_.size());
    for (int tuple = 0; tuple < space_.size(); ++tuple) {
      if (seen[tuple] <= tolerance) absent.set(tuple);
      if (sampled[tuple] > 0) shown.set(tuple);
    }
    brief_.catalogue.budget().spend(400 + (3 * space_.size()));
    possible_ |= shown;
    if (!absent.intersects(shown)) return;
    pairs_.push_back(pair);
    worth_.push_back(std::numbers::log2e * length(brief_.ledger.accepted()) / shown.count());
    std::ranges::copy(absent.words(), absent_.add_row().begin());
    bits::assign_and(missed_.add_row(), absent, shown);
  }

  [[nodiscard]] double earnings(int pair, const Bitset& tuples) const {
    return bits::count_and(missed_.row(pair), tuples) * worth_[pair];
  }

  /// Adds the pair that keeps the most tuples, again and again, and proposes the best stage.
  std::vector<int> grow(int seed) {
    const double width = brief_.catalogue.schema().width();
    const double all_pairs = width * (width - 1) / (space_.symmetric ? 2 : 1);
    Bitset tuples = possible_;
    std::vector<int> members;
    std::vector<int> open(pairs_.size());
    for (int pair = 0; pair < length(open); ++pair) open[pair] = pair;
    struct {
      double net = 0;
      Bitset tuples;
      int members = 0;
    } best;
    for (int next = seed; next >= 0;) {
      tuples &= absent_.row(next);
      members.push_back(std::exchange(next, -1));
      double most = 0;
      std::erase_if(open, [&](int pair) {
        const double earned = earnings(pair, tuples);
        // A pair and its reverse would earn the same bits twice.
        if (std::ranges::is_permutation(pairs_[pair], pairs_[members.back()]) || earned < 2) return true;
        // Tuples that the model already forbids earn nothing, but belong to the relation.
        const double score = earned + (0.5 * worth_[pair] * bits::count_and(absent_.row(pair), tuples));
        if (score > most) next = pair;
        most = std::max(most, score);
        return false;
      });
      double net = -space_.bits(tuples.count()) - grammar::subset_bits(all_pairs, length(members));
      for (const int pair : members) net += earnings(pair, tuples);
      if (net > best.net) best = {net, tuples, length(members)};
      const Work steps = std::ssize(open) + (4 * std::ssize(members)) + (10 * tuples.count());
      if (!brief_.spend(steps * (4 + std::ssize(tuples.words())))) break;
    }
    members.resize(best.members);
    if (members.empty()) return members;
    Scopes scopes;
    for (const int pair : members) scopes.push_back(pairs_[pair]);
    Catalogue& catalogue = brief_.catalogue;
    const double bits = grammar::integer_bits(best.members) + 2 +
                        grammar::subset_bits(all_pairs, best.members);
    brief_.found.push_back(
        {catalogue.add_relation(space_.table(best.tuples), space_.bits(best.tuples.count())),
         catalogue.add_listed(std::move(scopes), bits)});
    return members;
  }

  Brief& brief_;
  Space space_;
  Scopes pairs_;
  // For each pair: the tuples that it lacks, those of them that the model still allows, and the
  // bits that forbidding one of those earns.
  BitMatrix absent_;
  BitMatrix missed_;
  std::vector<double> worth_;
  Bitset possible_;
};

}  // namespace

void propose_family_tables(Brief& brief) {
  const int values = brief.catalogue.schema().values.size();
  for (const Place place : brief.places()) {
    if (!brief.spend(0)) return;
    const int ground = place.ground;
    const Role role = place.role;
    const Scopes& scopes = brief.catalogue.ground(ground).scopes;
    const int size = length(scopes[0]);
    const auto propose = [&](const Space& space) {
      if (space.size() <= kMostTuples) propose_on_family(brief, space, ground);
    };
    if (role == Role::kGroups || role == Role::kPairs) {
      propose({values, 2, true});
      propose({values, 2, false});
    }
    const bool even =
        std::ranges::all_of(scopes, [&](const Scope& scope) { return length(scope) == size; });
    if (even && size > 2 && size <= kLongestTuple && role != Role::kTwoPairs) {
      propose({values, size, false});
    }
  }
}

void propose_shared_tables(Brief& brief) {
  const int values = brief.catalogue.schema().values.size();
  const int valid = length(brief.ledger.accepted());
  if (values * values > kMostTuples || valid < 16) return;
  for (const bool symmetric : {true, false}) {
    const Space space{values, 2, symmetric};
    Biclique(brief, space, 0).propose();
    const int tolerance = valid * (symmetric ? 2 : 1) / (values * values * (kRare - 2));
    if (tolerance > 0) Biclique(brief, space, tolerance).propose();
  }
}

}  // namespace ruleseer::automatic
