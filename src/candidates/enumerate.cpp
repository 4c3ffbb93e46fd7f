#include "candidates/enumerate.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "candidates/grammar/relations.hpp"
#include "candidates/surveys.hpp"

namespace ruleseer::candidates {
namespace {

using grammar::PricedFamily;

// No rule is dearer than the first figure, plus the second for each valid example, or than the
// third.
constexpr double kDearestAlone = 14;
constexpr double kDearerPerExample = 3;
constexpr double kDearest = 30;
// The cells of the random rows that tell a rule from a truism.
constexpr int kFoilCells = 600;
constexpr int kFewestFoils = 4;
constexpr int kLargestFamilyTable = 512;
constexpr double kDearestTableFamily = 9;
// The share of the budget after which dearer rules are left out.
constexpr double kGrammarShare = 0.4;

/// Random rows, with and without the habits, and a few invalid examples.
std::vector<Specimen> draw_foils(const Specimens& specimens, const Habits& habits, Random& random) {
  std::vector<Specimen> foils;
  for (int cells = 0; cells < kFoilCells || length(foils) < kFewestFoils;) {
    const int board = random.below(length(specimens.boards()));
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
  if (board.shape.size() == 2 && !board.givens.empty() && std::ranges::min(board.shape) > 2) {
    all.push_back({PairsOf{{Blocks::lines(board.shape, 1), Blocks::lines(board.shape, 0)}}, 3});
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
      scopes_->push_back({std::move(*family), {}});
    }
  }

  void offer(double dearest) {
    const Schema& board = specimens_.reference();
    if (scopes_->size() < specimens_.boards().size()) return;
    const Scopes first = first_scopes(priced_.family, board.width(), 3);
    if (first.empty()) return;
    const int size = length(std::ranges::max(first, {}, &Scope::size));
    for (const auto& [relation, bits] : grammar::relations(board, priced_.family, size)) {
      if (kFee + priced_.bits + bits <= dearest && !is_refuted_on(relation, first))
        offer(relation, bits);
    }
    const bool is_even = std::holds_alternative<Runs>(priced_.family) ||
                         std::holds_alternative<Offsets>(priced_.family);
    if (is_even && priced_.bits <= kDearestTableFamily && size <= 3) offer_table(size);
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
  [[nodiscard]] bool is_refuted_on(const Relation& relation, const Scopes& first) const {
    const std::vector<int>& examples = specimens_.valid_on(0);
    int exceptions = 0;
    for (int seen = 0; specimens_.has_one_board() && seen < std::min(length(examples), 8); ++seen) {
      pool_.budget().spend(50);
      exceptions +=
          breaks_any(relation, first, specimens_[examples[seen]].row, specimens_.reference().values)
              ? 1
              : 0;
      if (pool_.refutes(exceptions, seen + 1)) return true;
    }
    return false;
  }

  void offer(const Relation& relation, double bits) {
    Work work = 0;
    for (const Scope& scope :
         scopes_on(*scopes_, specimens_, specimens_.valid_count() > 0 ? specimens_[0].board : 0))
      work += 3 * length(scope);
    const auto verdict = [relation, laid = scopes_, &specimens = specimens_](int board,
                                                                             RowView row) {
      return breaks_any(relation, scopes_on(*laid, specimens, board), row,
                        specimens.reference().values);
    };
    // Any relation may be repeated for a bit.
    const Price price{kFee + priced_.bits - priced_.shape_bits + 1, bits - 1,
                      pool_.sharers_of(relation), priced_.shape_bits};
    pool_.offer({relation, priced_.family}, price, verdict, work, foils_);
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
    offer(table, 3 + integer_bits(table.size() / orders) +
                     (subset_bits(length(examples), table.size()) / orders));
  }

  const PricedFamily& priced_;
  Pool& pool_;
  const Specimens& specimens_;
  std::span<const Specimen> foils_;
  std::shared_ptr<Laid> scopes_;
};

}  // namespace

void offer_grammar(Pool& pool, const Habits& habits, bool any_grid, Random& random) {
  const Specimens& specimens = pool.specimens();
  const double dearest =
      std::min(kDearest, kDearestAlone + (kDearerPerExample * specimens.valid_count()) +
                             (specimens.reference().givens.empty() ? 0 : kAmbiguityBits));
  const std::vector<Specimen> foils = draw_foils(specimens, habits, random);
  const std::vector<PricedFamily> families =
      grammar::families(specimens.reference().shape, any_grid);
  std::vector<Survey> measured = surveys(specimens, families);
  auto survey = measured.begin();
  const auto survey_up_to = [&](double bits) {
    for (; survey != measured.end() && survey->bits <= bits &&
           pool.budget().fraction_used() < kGrammarShare;
         ++survey) {
      offer_survey(std::move(*survey), foils, dearest, pool);
    }
  };
  for (const PricedFamily& priced : all_families(specimens.reference(), families)) {
    survey_up_to(priced.bits - 2);
    if (kFee + priced.bits < dearest && pool.budget().fraction_used() < kGrammarShare)
      FamilyOffers(priced, pool, foils).offer(dearest);
  }
  survey_up_to(dearest);
}

}  // namespace ruleseer::candidates
