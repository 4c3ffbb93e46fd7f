#include "candidates/enumerate.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "candidates/grammar/relations.hpp"
#include "candidates/sifting.hpp"
#include "candidates/surveys.hpp"

namespace ruleseer::candidates {
namespace {

using grammar::PricedFamily;
using grammar::PricedRelation;

// No rule is dearer than the first figure, plus the second for each valid example, or than the
// third.
constexpr double kDearestAlone = 14;
constexpr double kDearerPerExample = 3;
constexpr double kDearest = 30;
// Nor is any measure dearer than this. Puzzles with clues have dearer rules than other boards.
constexpr double kDearestMeasure = 17.5;
constexpr double kDearerWithGivens = 8;
// The cells of the random rows that tell a rule from a truism.
constexpr int kFoilCells = 600;
constexpr int kFewestFoils = 4;
// The dearest relation on a grid that is not likely.
constexpr double kPlainRelationBits = 4.5;
constexpr Work kWorkPerFamily = 5000;
constexpr int kLargestFamilyTable = 512;
constexpr double kDearestTableFamily = 9;
// The share of the budget after which dearer rules are left out.
constexpr double kGrammarShare = 0.4;

/// The grammar's families, and those that the givens or a plane add.
std::vector<PricedFamily> all_families(const Schema& board,
                                       const std::vector<PricedFamily>& of_grammar) {
  std::vector<PricedFamily> all = of_grammar;
  for (const Given& given : board.givens) {
    if (given.kind != Given::Kind::kRegions && given.kind != Given::Kind::kGroups) continue;
    const Regions regions = Regions::on(board, given.name);
    all.push_back({regions, 1.5});
    if (given.kind == Given::Kind::kGroups) all.push_back({Runs{.of = {regions}}, 3});
  }
  // Rows and columns usually go together.
  for (const PricedFamily& priced : of_grammar) {
    const Shape* const grid = grid_of(priced.family);
    if (grid == nullptr || grid->size() != 2 || priced.shape_bits > 1 ||
        std::ranges::min(*grid) < 2 || priced.family != Family(Blocks::lines(*grid, 1)))
      continue;
    const std::vector<Family> lines{priced.family, Blocks::lines(*grid, 0)};
    all.push_back({Union{lines}, priced.bits + 0.5, priced.shape_bits});
    all.push_back({PairsOf{lines}, priced.bits + 1.5, priced.shape_bits});
  }
  return cheapest_first(std::move(all));
}

/// Offers the relations on one family.
class FamilyOffers {
 public:
  FamilyOffers(const PricedFamily& priced, Pool& pool, std::span<const Specimen> foils)
      : priced_(priced),
        pool_(pool),
        specimens_(pool.specimens()),
        foils_(foils),
        scopes_(std::make_shared<Laid>()) {
    for (const Schema& board : specimens_.boards()) {
      std::optional<Family> family = moved(priced.family, specimens_.reference().shape, board);
      if (!family) return;
      scopes_->emplace_back(std::move(*family), std::nullopt);
    }
    first_ = first_scopes(priced.family, specimens_.reference().width(), 3);
    pool.budget().spend(kWorkPerFamily + (Work{20} * size()) + specimens_.reference().width());
  }

  /// The number of cells in a scope, or 0 if the family does not fit every board.
  [[nodiscard]] int size() const {
    return first_.empty() ? 0 : length(std::ranges::max(first_, {}, &Scope::size));
  }

  void offer(std::span<const PricedRelation> relations, double dearest) {
    for (const auto& [relation, bits] : relations) {
      if (!first_.empty() && !pool_.budget().exhausted() && kFee + priced_.bits + bits <= dearest &&
          !is_refuted_at_once(relation))
        offer(relation, bits);
    }
  }

  void offer_table() {
    const bool is_even = std::holds_alternative<Runs>(priced_.family) ||
                         std::holds_alternative<Offsets>(priced_.family);
    if (is_even && priced_.bits <= kDearestTableFamily && size() <= 3) offer_table(size());
  }

 private:
  /// The family on each board, and once needed, its scopes.
  using Laid = std::vector<std::pair<Family, std::optional<Scopes>>>;

  static const Scopes& scopes_on(Laid& laid, const Specimens& specimens, int board) {
    auto& [family, scopes] = laid[board];
    if (!scopes) scopes = expand(family, specimens.boards()[board].width());
    return *scopes;
  }

  /// Most relations fail on the first few scopes, which spares expanding the family.
  [[nodiscard]] bool is_refuted_at_once(const Relation& relation) const {
    const std::vector<int>& examples = specimens_.valid_on(0);
    int exceptions = 0;
    for (int seen = 0; specimens_.has_one_board() && seen < std::min(length(examples), 6) &&
                       seen - exceptions < 2;
         ++seen) {
      pool_.budget().spend(50);
      exceptions += breaks_any(relation, first_, specimens_[examples[seen]].row,
                               specimens_.reference().values)
                        ? 1
                        : 0;
      if (pool_.refutes(exceptions, seen + 1 + kFirstExamples)) return true;
    }
    return false;
  }

  void offer(const Relation& relation, double bits) {
    if (work_ == 0) {
      const int board = specimens_.valid_count() > 0 ? specimens_[0].board : 0;
      for (const Scope& scope : scopes_on(*scopes_, specimens_, board))
        work_ += 10 + (3 * length(scope));
      // Listing the scopes takes far longer than reading them.
      if (!pool_.budget().spend(10 * work_)) return;
    }
    const auto verdict = [relation, laid = scopes_, &specimens = specimens_](int board,
                                                                             RowView row) {
      return breaks_any(relation, scopes_on(*laid, specimens, board), row,
                        specimens.reference().values);
    };
    // Any relation may be repeated for a bit.
    const Price price{kFee + priced_.bits - priced_.shape_bits + 1, bits - 1,
                      pool_.sharers_of(relation), priced_.shape_bits};
    pool_.offer({relation, priced_.family}, price, verdict, work_, foils_);
  }

  /// Forbids the tuples that the family hardly ever shows.
  void offer_table(int arity) {
    const int values = specimens_.reference().values.size();
    const Shape space(arity, values);
    if (values > kLargestFamilyTable || cell_count(space) > kLargestFamilyTable) return;
    std::vector<int> examples(cell_count(space));
    std::vector<int> last(examples.size(), -1);
    for (int index = 0; index < specimens_.valid_count(); ++index) {
      const auto& [board, row, sure] = specimens_[index];
      for (const Scope& scope : scopes_on(*scopes_, specimens_, board)) {
        int tuple = 0;
        for (const Variable cell : scope)
          tuple = tuple < 0 || row[cell] == kBlank ? -1 : (tuple * values) + row[cell];
        if (tuple >= 0 && std::exchange(last[tuple], index) != index) ++examples[tuple];
      }
      pool_.budget().spend(10 * length(row));
      if (std::ranges::min(examples) > specimens_.valid_count() / 20) return;
    }
    std::vector<Value> tuples;
    for (int tuple = 0; tuple < length(examples); ++tuple) {
      if (examples[tuple] > specimens_.valid_count() / 20) continue;
      for (const int value : point_of(space, Variable(tuple))) tuples.push_back(Value(value));
    }
    const Table table(Table::Lists::kForbidden, arity, tuples);
    if (table.size() == 0 || table.size() == length(examples)) return;
    const double orders = arity == 2 && table.is_symmetric() ? 2 : 1;
    offer(table, 6 + integer_bits(table.size() / orders) +
                     (subset_bits(length(examples), table.size()) / orders));
  }

  const PricedFamily& priced_;
  Pool& pool_;
  const Specimens& specimens_;
  std::span<const Specimen> foils_;
  std::shared_ptr<Laid> scopes_;
  Scopes first_;
  // What one verdict takes, once that is known.
  Work work_ = 0;
};

}  // namespace

std::vector<Specimen> random_foils(const Specimens& specimens, const Habits& habits,
                                   Random& random) {
  std::vector<Specimen> foils;
  const int boards = length(specimens.boards());
  // Each schedule may have people of its own.
  const int fewest = std::max(kFewestFoils, specimens.are_schedules() ? boards : 0);
  for (int cells = 0;
       (cells < kFoilCells && length(foils) < 4 * kGlance) || length(foils) < fewest;) {
    const int board = specimens.are_schedules() ? length(foils) % boards : random.below(boards);
    const Schema& schema = specimens.boards()[board];
    Row row = habits.draw(schema, random);
    for (int cell = 0; cell < schema.width() && foils.size() % 3 == 2; ++cell)
      row[cell] = random.pick(schema.domain(Variable(cell)));
    foils.push_back({board, std::move(row)});
    cells += schema.width();
  }
  const int most = length(foils) / 2;
  for (int index = 0; index < std::min(most, specimens.invalid_count()); ++index)
    foils.push_back(specimens[specimens.valid_count() + index]);
  return foils;
}

Enumerator::Enumerator(Pool& pool, bool any_grid) : pool_(pool) {
  const Specimens& specimens = pool.specimens();
  if (!specimens.are_schedules())
    families_ = grammar::families(specimens.reference().shape, any_grid);
  const double for_puzzles = specimens.reference().givens.empty() ? 0 : kDearerWithGivens;
  dearest_ = std::min(kDearest,
                      kDearestAlone + (kDearerPerExample * specimens.valid_count()) + for_puzzles);
}

bool Enumerator::may_go_on() const { return pool_.budget().fraction_used() < kGrammarShare; }

void Enumerator::offer_commonest(std::span<const Specimen> foils) {
  if (!may_go_on()) return;
  for (Survey& survey : lone_cells(pool_.specimens()))
    offer_survey(std::move(survey), foils, dearest_, pool_);
  const std::vector<PricedRelation> commonest{{AllDifferent{}, 1}};
  for (const PricedFamily& priced : all_families(pool_.specimens().reference(), families_)) {
    if (may_go_on() && !std::holds_alternative<PairsOf>(priced.family))
      FamilyOffers(priced, pool_, foils).offer(commonest, dearest_);
  }
}

void Enumerator::offer_rest(std::span<const Specimen> foils, const std::vector<Shape>& in_use) {
  if (!may_go_on()) return;
  const Specimens& specimens = pool_.specimens();
  const Schema& board = specimens.reference();
  // Failing a grid in use, the likeliest is a square.
  const auto is_likely = [&](const PricedFamily& priced) {
    return priced.shape_bits == 0 ||
           (in_use.empty() ? priced.shape_bits <= 1 || priced.bits - priced.shape_bits <= 2
                           : std::ranges::count(in_use, *grid_of(priced.family)) > 0);
  };
  std::vector<PricedFamily> likely;
  std::ranges::copy_if(families_, std::back_inserter(likely), is_likely);
  std::vector<Survey> measured = surveys(specimens, likely);
  auto survey = measured.begin();
  const double dearest_measure =
      specimens.are_schedules()
          ? dearest_
          : std::min(dearest_, kDearestMeasure + (board.givens.empty() ? 0 : kDearerWithGivens));
  const auto survey_up_to = [&](double bits) {
    for (; survey != measured.end() && survey->bits <= bits && may_go_on(); ++survey)
      offer_survey(std::move(*survey), foils, dearest_measure, pool_);
  };
  const std::vector<PricedRelation> on_pairs = grammar::pair_relations(board);
  for (const PricedFamily& priced : all_families(board, families_)) {
    survey_up_to(priced.bits - 2);
    if (kFee + priced.bits >= dearest_ || !may_go_on() || (!in_use.empty() && !is_likely(priced)))
      continue;
    FamilyOffers offers(priced, pool_, foils);
    if (offers.size() == 0) continue;
    const double dearest = is_likely(priced) ? dearest_ : kFee + priced.bits + kPlainRelationBits;
    if (grammar::takes_pair_relations(priced.family, offers.size()))
      offers.offer(std::span(on_pairs).subspan(1), dearest);
    offers.offer(grammar::whole_relations(board, priced.family, offers.size()), dearest);
    if (is_likely(priced)) offers.offer_table();
  }
  survey_up_to(dearest_);
}

}  // namespace ruleseer::candidates
