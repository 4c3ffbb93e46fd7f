// Relations that are in no grammar: tables of the tuples that the valid examples never show.

#include <algorithm>
#include <numbers>

#include "learn/auto/tuple_space.hpp"

namespace ruleseer::automatic {
namespace {

using grammar::Role;

constexpr int kLongestTuple = 5;
// A table that cannot earn this much is not even priced.
constexpr double kLeastEarnings = 10;

/// Which tuples a table forbids: every absent one, every rare one, or only those whose absence is a
/// surprise, since the model would have shown them a few times.
enum class Choice : std::uint8_t { kAbsent, kRare, kSurprising };
constexpr int kSurprisingCount = 3;

/// A quick look, at about `kGlance` occurrences of each tuple: whether the samples often show some
/// tuple that the valid examples seldom do.
bool may_lack_tuples(const Brief& brief, const TupleSpace& space, const Scopes& scopes) {
  constexpr int kGlance = 16;
  const int cells = length(scopes[0]);
  const int per_row = length(scopes) * (space.arity == 2 ? cells * (cells - 1) / 2 : 1);
  const int rows = 1 + (kGlance * space.size() / per_row);
  const Rows& valid = brief.ledger.accepted();
  if (rows >= std::min(length(valid), 2 * Pool::kFew)) return true;
  const std::vector<int> seen = occurrences(brief, space, scopes, std::span(valid).first(rows));
  const std::vector<int> sampled = occurrences(brief, space, scopes, brief.pool.rows(rows));
  for (int tuple = 0; tuple < space.size(); ++tuple) {
    if (sampled[tuple] > 2 + (TupleSpace::kRare * seen[tuple])) return true;
  }
  return false;
}

void propose_on_family(Brief& brief, const TupleSpace& space, int ground) {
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
  for (const Choice choice : {Choice::kAbsent, Choice::kRare, Choice::kSurprising}) {
    if (!brief.spend(4 * std::ssize(seen))) return;
    Bitset forbidden(space.size());
    double broken = 0;
    for (int tuple = 0; tuple < space.size(); ++tuple) {
      if (space.symmetric && tuple / space.values > tuple % space.values) continue;
      const double expected = choice == Choice::kRare ? total / distinct : sampled[tuple] * scale;
      if (choice == Choice::kAbsent ? seen[tuple] > 0 : seen[tuple] * TupleSpace::kRare > expected)
        continue;
      if (choice == Choice::kSurprising &&
          (expected <= kSurprisingCount || sampled[tuple] < kSurprisingCount))
        continue;
      forbidden.set(tuple);
      broken += sampled[tuple];
    }
    const double gain = std::numbers::log2e * broken / length(samples);
    if (gain * length(valid) < kLeastEarnings) continue;
    const double bits = space.bits(forbidden.count());
    if (gain * length(valid) < Brief::kHope * (bits + catalogue.ground(ground).bits())) continue;
    brief.found.push_back({catalogue.add_relation(space.table(forbidden), bits), ground});
  }
}

}  // namespace

void propose_family_tables(Brief& brief) {
  const int values = brief.catalogue.schema().values.size();
  for (const Place place : brief.places()) {
    if (!brief.spend(0)) return;
    const int ground = place.ground;
    const Role role = place.role;
    const Scopes& scopes = brief.catalogue.ground(ground).scopes;
    const int size = length(scopes[0]);
    if (size < 2) continue;
    const auto propose = [&](const TupleSpace& space) {
      if (space.size() <= TupleSpace::kMostTuples) propose_on_family(brief, space, ground);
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

}  // namespace ruleseer::automatic
