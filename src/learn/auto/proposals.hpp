#pragma once

#include <vector>

#include "learn/auto/ledger.hpp"
#include "learn/auto/pool.hpp"

// The sources of candidates. Each is quick and hopeful; the search judges what they propose.

namespace ruleseer::automatic {

/// Scopes of a catalogue, and what they are good for.
struct Place {
  int ground = 0;
  grammar::Role role = grammar::Role::kGroups;
};

/// The parts of the grammar that were affordable, as indexes into a catalogue, cheapest first.
struct Vocabulary {
  Vocabulary(Catalogue& catalogue, Work work);

  /// Relations on two cells, no two alike.
  std::vector<int> pair_relations;
  /// Named families, and single lines and boxes of the cheapest.
  std::vector<Place> places;
};

/// What a source is asked for.
enum class Wanted : std::uint8_t {
  /// Only the cheapest relations on the cheapest families.
  kPlain,
  kPaying,
  /// Whatever rejects an invalid example that is left, even if it does not pay.
  kFitting,
};

/// What a source is shown, and where it puts its candidates.
struct Brief {
  /// A first estimate is rough, so it need only reach this share of the price.
  static constexpr double kHope = 0.7;

  Catalogue& catalogue;
  const Vocabulary& vocabulary;
  const Ledger& ledger;
  /// Solutions of the model so far.
  Pool& pool;
  Random& random;
  /// The source stops when the catalogue's budget has been charged up to this.
  Work deadline = 0;
  Wanted wanted = Wanted::kPaying;
  Candidates found;

  [[nodiscard]] bool must_fit() const { return wanted == Wanted::kFitting; }
  /// The places asked for, those first that would cost this model least.
  [[nodiscard]] std::vector<Place> places() const;

  /// Records work, and says whether the source may go on.
  [[nodiscard]] bool spend(Work work) const {
    return catalogue.budget().spend(work) && catalogue.budget().spent() < deadline;
  }
  /// Whether a rule with this price, before the fee, and this effect deserves a closer look.
  [[nodiscard]] bool is_promising(double bits, const Effect& effect) const {
    return (must_fit() && effect.explained > 0) || ledger.earnings(effect) > kHope * bits;
  }
};

/// The gain of a rule that `broken` of `count` random solutions break.
double gain_of(double broken, double count);

/// Each relation of the grammar on each family, if nearly all valid examples obey it.
void propose_from_grammar(Brief& brief);
/// Sums and counts on each family, with the bounds that the valid examples keep to.
void propose_totals(Brief& brief);
/// Groups within which a relation holds between all cells, and such groups that tile the row.
void propose_cliques(Brief& brief);
/// Single pairs that obey a relation, and single triples that are never all equal.
void propose_pairs(Brief& brief);
/// Groups of cells, anywhere in the row, whose sum or count never changes.
void propose_equations(Brief& brief);
/// The tuples that a family's scopes never show.
void propose_family_tables(Brief& brief);
/// Pairs of cells, anywhere in the row, that never show the same set of tuples.
void propose_shared_tables(Brief& brief);
/// A few cells that never hold certain values together.
void propose_combinations(Brief& brief);
/// The network that LFA learns from the invalid examples left.
void propose_from_lfa(Brief& brief);

}  // namespace ruleseer::automatic
