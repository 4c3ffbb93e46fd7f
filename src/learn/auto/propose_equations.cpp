// Each cell gets a signature: a random linear function of its values in the valid examples, which
// is 0 when they are constant. Signatures add, so a group's total is constant when its signatures
// sum to 0. Such groups are found by meeting in the middle.

#include <algorithm>

#include "learn/auto/proposals.hpp"
#include "learn/grammar/bits.hpp"
#include "learn/grammar/relations.hpp"

namespace ruleseer::automatic {
namespace {

// Signatures are taken modulo 2⁵², which a double holds exactly.
constexpr std::uint64_t kSignatureMask = (std::uint64_t{1} << 52U) - 1;
constexpr int kLargestHalf = 4;
constexpr int kRowsPerAttempt = 12;
constexpr int kAttempts = 3;
constexpr int kMostProposals = 600;
constexpr int kMostMatches = 48;
constexpr Work kWorkPerHalf = 200;
constexpr int kLargestRegion = 9;
constexpr Work kWorkPerRegion = 40;

struct Half {
  std::array<Variable, kLargestHalf> cells{};
  int size = 0;
  std::uint64_t signature = 0;
};

class Equations {
 public:
  /// Totals the cells that hold `counted`, or the values themselves when that is blank.
  Equations(Brief& brief, Value counted, std::span<const RowView> rows)
      : brief_(brief), schema_(brief.catalogue.schema()), counted_(counted), first_(rows[0]) {
    signatures_.resize(schema_.width());
    for (const RowView row : rows) {
      const std::uint64_t factor = brief.random.next();
      for (const Variable cell : all_variables(schema_.width())) {
        signatures_[cell] += factor * (term(row[cell]) - term(first_[cell]));
      }
    }
  }

  void propose(Work work) {
    const std::vector<Half> halves = enumerate(work / kWorkPerHalf);
    std::vector<double> keys;
    for (const Half& half : halves) {
      keys.push_back(static_cast<double>(
          std::min(half.signature & kSignatureMask, (0 - half.signature) & kSignatureMask)));
    }
    const std::vector<int> order = grammar::increasing_order(keys);
    brief_.catalogue.budget().spend(kWorkPerHalf * std::ssize(halves));
    for (int at = 0; at < length(order) && length(brief_.found) < kMostProposals; ++at) {
      const int end = std::min(length(order), at + kMostMatches);
      for (int next = at + 1; next < end && keys[order[next]] == keys[order[at]]; ++next) {
        if (keys[order[at]] != 0) join(halves[order[at]], halves[order[next]]);
      }
    }
  }

  /// Larger groups than halves reach, if they are connected on the grid: cages and regions.
  void propose_regions(Work work) {
    const int width = schema_.width();
    if (brief_.catalogue.columns() == width) return;
    // There are about 4ⁿ ÷ 3n regions of n cells round each cell (Klarner, 1967).
    int largest = 3;
    for (Work count = 19; largest < kLargestRegion && count * width * kWorkPerRegion < work;
         count = count * 7 / 2) {
      ++largest;
    }
    std::vector<bool> reached(width);
    Scope region;
    for (const Variable first : all_variables(width)) {
      reached[first] = true;
      extend(region, 0, {first}, reached, largest);
    }
  }

 private:
  /// Redelmeier's enumeration (1981): each cell of the border is either added now or never.
  void extend(Scope& region, std::uint64_t signature, Scope border, std::vector<bool>& reached,
              int largest) {
    const int columns = brief_.catalogue.columns();
    while (!border.empty() && brief_.spend(kWorkPerRegion) &&
           length(brief_.found) < kMostProposals) {
      const Variable cell = border.back();
      border.pop_back();
      region.push_back(cell);
      const std::uint64_t total = signature + signatures_[cell];
      if (total == 0 && region.size() > 1) {
        propose_total(sorted(region), std::vector<std::int64_t>(region.size(), 1));
      } else if (length(region) < largest) {
        Scope wider = border;
        for (const int next : {cell - columns, cell + columns, cell % columns == 0 ? -1 : cell - 1,
                               (cell + 1) % columns == 0 ? -1 : cell + 1}) {
          if (next < 0 || next >= length(reached) || reached[next]) continue;
          reached[next] = true;
          wider.push_back(Variable(next));
        }
        extend(region, total, wider, reached, largest);
        for (const Variable added : std::span(wider).subspan(border.size())) reached[added] = false;
      }
      region.pop_back();
    }
  }

  [[nodiscard]] Scope sorted(const Scope& cells) const {
    Scope scope = all_variables(schema_.width());
    std::erase_if(scope,
                  [&](Variable cell) { return std::ranges::find(cells, cell) == cells.end(); });
    return scope;
  }

  [[nodiscard]] std::int64_t term(Value value) const {
    if (counted_ != kBlank) return value == counted_ ? 1 : 0;
    return value == kBlank ? 0 : *schema_.values.integer(value);
  }

  /// The sets of changing cells, smallest first, up to the last size that fits within `most`.
  [[nodiscard]] std::vector<Half> enumerate(std::int64_t most) const {
    std::vector<Half> halves{Half{}};
    const int width = schema_.width();
    double count = 1;
    for (int size = 1, begin = 0; size <= kLargestHalf && 2 * size <= width + 1; ++size) {
      count = count * (width - size + 1) / size;
      if (count > static_cast<double>(most)) break;
      for (const int end = length(halves); begin < end; ++begin) {
        for (int cell = size == 1 ? 0 : halves[begin].cells[size - 2] + 1; cell < width; ++cell) {
          if (signatures_[cell] == 0) continue;
          Half half = halves[begin];
          half.cells[half.size++] = Variable(cell);
          half.signature += signatures_[cell];
          halves.push_back(half);
        }
      }
    }
    return halves;
  }

  /// `small` has no more cells than `large`. Their totals are opposite or equal, up to a constant.
  void join(const Half& small, const Half& large) {
    const bool opposite = ((small.signature + large.signature) & kSignatureMask) == 0;
    Scope scope(large.cells.begin(), large.cells.begin() + large.size);
    const ScopeView rest(small.cells.data(), small.size);
    if (opposite) {
      // Of the ways to split a group, only the one into its first and its last cells is taken.
      const bool before = rest.back() < scope.front();
      if (large.size > small.size + 1 || (!before && rest.front() <= scope.back())) return;
      scope.insert(before ? scope.begin() : scope.end(), rest.begin(), rest.end());
    } else {
      if (counted_ != kBlank || small.size + large.size > 4 || large.size == 1) return;
      if (std::ranges::find_first_of(scope, rest) != scope.end()) return;
      scope.insert(scope.end(), rest.begin(), rest.end());
    }
    std::vector<std::int64_t> weights(scope.size(), 1);
    if (!opposite) std::fill(weights.begin() + large.size, weights.end(), -1);
    propose_total(std::move(scope), weights);
  }

  void propose_total(Scope scope, const std::vector<std::int64_t>& weights) {
    const auto total = [&](RowView row) {
      std::int64_t sum = 0;
      for (int at = 0; at < length(scope); ++at) sum += weights[at] * term(row[scope[at]]);
      return sum;
    };
    const std::int64_t value = total(first_);
    const auto samples = brief_.pool.rows(Pool::kFew);
    const auto broken =
        std::ranges::count_if(samples, [&](RowView row) { return total(row) != value; });
    if (broken == 0) return;
    const int size = length(scope);
    Catalogue& catalogue = brief_.catalogue;
    const Effect hope{gain_of(static_cast<double>(broken), length(samples)),
                      1.0 * length(brief_.ledger.unexplained())};
    catalogue.budget().spend(1000);
    if (!brief_.is_promising(catalogue.scope_bits(scope), hope)) return;
    int relation = 0;
    if (counted_ != kBlank) {
      const Count count{.values = {counted_}, .value = static_cast<int>(value)};
      relation = catalogue.add_relation(count, grammar::count_bits(count, size, schema_));
    } else if (weights.back() > 0) {
      const Sum sum{Op::kEq, value, {}};
      relation = catalogue.add_relation(sum, grammar::sum_bits(sum, size, schema_));
    } else {
      const double constant = value == 0 ? 0 : grammar::sum_bits({Op::kEq, 0, {}}, size, schema_);
      relation = catalogue.add_relation(Sum{Op::kEq, value, weights}, 3 + size + constant);
    }
    brief_.found.push_back({relation, catalogue.add_scope(std::move(scope))});
  }

  Brief& brief_;
  const Schema& schema_;
  Value counted_;
  RowView first_;
  std::vector<std::uint64_t> signatures_;
};

}  // namespace

void propose_equations(Brief& brief) {
  const Schema& schema = brief.catalogue.schema();
  Rows full = brief.ledger.accepted();
  std::erase_if(full, [](RowView row) { return std::ranges::find(row, kBlank) != row.end(); });
  if (length(full) < 4) return;
  const int values = schema.values.size();
  ValueSet readings;
  if (values > 2 && schema.has_integers(all_variables(schema.width()))) readings.push_back(kBlank);
  for (int value = values == 2 ? 1 : 0; value < values && values <= 4; ++value) {
    readings.push_back(Value(value));
  }
  // A wrong label spoils only the attempts that include it.
  const int rows = std::min(length(full), values == 2 ? 2 * kRowsPerAttempt : kRowsPerAttempt);
  const int attempts = std::min(kAttempts, length(full) / rows);
  const Work work = brief.deadline - brief.catalogue.budget().spent();
  for (int attempt = 0; attempt < attempts && brief.found.empty(); ++attempt) {
    brief.random.shuffle(full);
    for (const Value counted : readings) {
      if (!brief.spend(0)) return;
      Equations equations(brief, counted, std::span(full).first(rows));
      equations.propose_regions(work / length(readings) / 2);
      equations.propose(work / length(readings) / 2);
    }
  }
}

}  // namespace ruleseer::automatic
