#include "learn/auto/training.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/information.hpp"
#include "candidates/constants.hpp"
#include "model/boards.hpp"
#include "model/ground.hpp"

namespace ruleseer::automatic {
namespace {

using Base = Term::Base;

// A numbering is judged on so many boards.
constexpr int kBoardsForNumbering = 64;

Rule laid(const Rule& rule, const Study& study, const Schema& board) {
  return {rule.relation, *moved(rule.family, study.boards[0].board.shape, board)};
}

/// The bits that a numbering saves on the valid examples, over listing the values seen.
double bits_saved(const Rule& numbering, const Study& study, Number from) {
  const ValueTable& values = study.boards[0].board.values;
  const auto names = std::ranges::count_if(all_values(values.size()),
                                           [&](Value value) { return !values.is_number(value); });
  double bits = 0;
  int kept = 0;
  int broken = 0;
  for (const auto& [board, examples, indexes] :
       study.boards.first(std::min(length(study.boards), kBoardsForNumbering))) {
    const GroundRule ground(laid(numbering, study, board), board);
    double on_each = 0;
    for (const GroundMeasure::Constraint& constraint : ground.measure()->constraints()) {
      const auto choices = static_cast<double>(names + constraint.worth - from + 1);
      on_each +=
          length(constraint.site->arms.cells) * (choice_bits(values.size()) - choice_bits(choices));
    }
    for (const int index : examples.labelled(true)) {
      const bool holds = !ground.breaks(examples.row(index));
      ++(holds ? kept : broken);
      bits += holds ? on_each : 0;
    }
  }
  // On equal terms a numbering wins, since it carries over to other boards; but not among names.
  return kept > 0 && 10 * broken <= kept ? bits - static_cast<double>(names) : -1;
}

}  // namespace

std::vector<ExampleId> distinct_examples(const Study& study, Random& random) {
  std::vector<ExampleId> all;
  for (int board = 0; board < length(study.boards); ++board) {
    const Examples& examples = study.boards[board].examples;
    const std::vector<int> first = examples.first_occurrences();
    // For each first occurrence, a bit for each label that it has had.
    std::vector<unsigned> labels(first.size());
    for (int index = 0; index < examples.size(); ++index) {
      const Label label = examples.label(index);
      const unsigned bit = 1U << ((label.valid ? 2U : 0U) + (label.sure ? 1U : 0U));
      if ((std::exchange(labels[first[index]], labels[first[index]] | bit) & bit) == 0)
        all.push_back({board, index});
    }
  }
  random.shuffle(all);
  std::ranges::stable_partition(
      all, [&](ExampleId id) { return study.boards[id.board].examples.label(id.index).sure; });
  return all;
}

std::optional<Rule> find_numbering(const Study& study) {
  const Schema& board = study.boards[0].board;
  const auto is_alike = [&](const BoardExamples& other) {
    return other.board.variables[0].declared && other.board.own_values == board.own_values;
  };
  const bool is_fixed = std::ranges::all_of(study.boards, is_alike) ||
                        (study.boards.size() == 1 && board.givens.empty());
  if (is_fixed || board.values.size() < 3 || board.values.has_fractions() ||
      !board.values.integer(Value(2)))
    return std::nullopt;
  const Number from = *board.values.integer(Value(0));
  std::vector<std::pair<Family, Term>> bounds;
  for (const Base base : {Base::kColumns, Base::kRows, Base::kCells})
    bounds.push_back({Everything{}, {base, from - 1}});
  for (const Given& given : board.givens) {
    if (given.kind == Given::Kind::kBoard)
      bounds.push_back({Everything{}, {Base::kGiven, 0, {given.name}}});
    if (given.kind == Given::Kind::kRegions)
      bounds.push_back({Regions::on(board, given.name), {Base::kSize, from - 1}});
  }
  std::optional<Rule> best;
  for (auto& [family, term] : bounds) {
    Rule rule{Measured{.measure = &kLargest, .from = from, .op = Op::kLe, .term = std::move(term)},
              std::move(family)};
    const double bits =
        GroundRule(rule, board).scopes().empty() ? -1 : bits_saved(rule, study, from);
    if (bits < 0 || (best && bits <= best->evidence->bits)) continue;
    rule.evidence = {bits >= candidates::kStrongBits ? Evidence::Strength::kStrong
                                                     : Evidence::Strength::kModerate,
                     bits};
    best = std::move(rule);
  }
  return best;
}

candidates::Specimens take_specimens(const Study& study, const std::vector<ExampleId>& examples,
                                     const std::optional<Rule>& numbering) {
  std::vector<Schema> boards;
  std::map<int, int> places;
  int board_cells = 0;
  const auto take_board = [&](int index) {
    places[index] = length(boards);
    Schema& board = boards.emplace_back(study.boards[index].board);
    board_cells += board.width();
    if (!numbering || board.variables[0].declared) return;
    std::vector<Symbol> seen;
    for (const Value value : all_values(board.values.size()))
      seen.push_back(board.values.symbol(value));
    Row allowed;
    for (const Symbol& symbol :
         values_on(board, std::array{laid(*numbering, study, board)}, seen)) {
      if (const auto value = board.values.find(symbol)) allowed.push_back(*value);
    }
    if (allowed.empty()) return;
    board.own_values = make_set(std::move(allowed));
    for (VariableInfo& variable : board.variables)
      variable.domain = variable.declared ? variable.domain : board.own_values;
  };
  take_board(0);
  std::array<std::vector<candidates::Specimen>, 2> labelled;
  std::array<int, 2> cells{};
  const int most_cells =
      candidates::are_schedules(boards) ? candidates::kScheduleCells : candidates::kBoardCells;
  // The boards of invalid examples must not crowd out those of valid ones.
  for (const int side : {1, 0}) {
    for (const auto [board, index] : examples) {
      const Examples& source = study.boards[board].examples;
      if (source.valid(index) != (side == 1) || cells[side] > candidates::kExampleCells / 2 ||
          (!places.contains(board) && board_cells > most_cells))
        continue;
      if (!places.contains(board)) take_board(board);
      cells[side] += std::max(source.width(), 16);
      labelled[side].push_back({places[board],
                                Row(source.row(index).begin(), source.row(index).end()),
                                source.label(index).sure});
    }
    board_cells = 0;
  }
  // Small examples refute most candidates soonest.
  std::ranges::stable_sort(
      labelled[1], {}, [](const candidates::Specimen& specimen) { return specimen.row.size(); });
  return {std::move(boards), std::move(labelled[1]), labelled[0]};
}

}  // namespace ruleseer::automatic
