// The last checks. Their rows depend on the model alone and not on the answers that led to it, so a
// model that changes must foretell the answers to new ones.

#include <algorithm>

#include "candidates/rivals.hpp"
#include "interview/rules/constants.hpp"
#include "interview/rules/questions.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kTries = 200;
// A rule on a few cells at a time has been tested on many members, and needs fewer checks.
constexpr double kNarrowShare = 0.25;
constexpr double kUnsuspectedBits = 8;

/// Random rows are fairer than the solver's, if one of a few will do.
template <class WillDo>
std::optional<Row> random_row(const Schema& board, const WillDo& will_do, Random& random) {
  Row row(board.width());
  for (int tried = 0; tried < kTries; ++tried) {
    for (const Variable cell : all_variables(length(row)))
      row[cell] = random.pick(board.domain(cell));
    if (will_do(row)) return row;
  }
  return std::nullopt;
}

/// A rule that is nearly right is wrong at its edge. So this edits a solution until the edit makes
/// one rule change its verdict, `crossings` times.
Row cross(const Inquiry& inquiry, Row row, int rule, int crossings, Random& random) {
  const Keeper others = inquiry.keeper(without(inquiry.model(), rule));
  const Constraints edge = inquiry.hypotheses().constraints(rule);
  for (int crossed = 0, tried = 0; crossed < crossings && tried < 2 * kTries; ++tried) {
    Row edited = candidates::small_edit(row, inquiry.board(), random);
    if (!others.keeps(edited)) continue;
    crossed += breaks_any(edge, edited) != breaks_any(edge, row) ? 1 : 0;
    row = std::move(edited);
  }
  return row;
}

/// Empty if no solution is found.
Row check(const Inquiry& inquiry, int index, Random random) {
  const Rules& model = inquiry.model();
  const Keeper keeper = inquiry.keeper(model);
  const std::optional<Row> fair =
      random_row(inquiry.board(), [&](RowView each) { return keeper.keeps(each); }, random);
  Row row = fair ? *fair : keeper.full_row(random, kWorkForAFullRow).row;
  if (index < kFewestChecks || model.empty() || row.empty()) return row;
  const int rule = random.pick(model);
  // In turn: just outside the rule, just inside, anywhere outside, and anywhere inside.
  if (index % 4 == 2) return row;
  if (index % 4 != 1) return cross(inquiry, std::move(row), rule, index % 4 == 3 ? 1 : 2, random);
  const Keeper others = inquiry.keeper(without(model, rule));
  const auto is_outside = [&](RowView each) {
    return others.keeps(each) && breaks_any(inquiry.hypotheses().constraints(rule), each);
  };
  return random_row(inquiry.board(), is_outside, random).value_or(row);
}

Question ask_about(const Inquiry& inquiry, Row row) {
  const Hypotheses& hypotheses = inquiry.hypotheses();
  for (const int rule : inquiry.model()) {
    Scopes broken = broken_members(hypotheses.constraints(rule), row, inquiry.board(), 1);
    if (!broken.empty())
      return {std::move(row), Purpose::kConfirm, std::move(broken[0]), hypotheses.rule(rule)};
  }
  return {std::move(row), Purpose::kVerify, {}};
}

}  // namespace

// A plain rule that fits the answers is seldom a coincidence. A dear one may only be the nearest
// that the grammar comes to the rule in mind.
int checks_wanted(const Inquiry& inquiry) {
  const Hypotheses& hypotheses = inquiry.hypotheses();
  if (inquiry.model().empty()) return kMostChecks;
  double checks = 0;
  int wide_rules = 0;
  for (const int rule : inquiry.model()) {
    if (hypotheses.kind(rule) != 0) continue;
    const bool is_wide =
        std::ranges::any_of(hypotheses.constraints(rule), [&](const Constraint& each) {
          return !each.has_pairs && length(each.cells) > std::max(inquiry.board().width() / 2, 2);
        });
    wide_rules += is_wide ? 1 : 0;
    checks +=
        (is_wide ? 1 : kNarrowShare) * std::max(hypotheses.bits(rule) - kUnsuspectedBits, 0.0);
  }
  checks += wide_rules > 0 ? kChecksOfWideRules * length(inquiry.model()) : kFewestChecks;
  return std::min(static_cast<int>(checks), kMostChecks);
}

std::vector<Question> last_checks(const Inquiry& inquiry) {
  std::vector<Question> checks;
  for (int index = 0, wanted = checks_wanted(inquiry); index < wanted; ++index) {
    Row row = check(inquiry, index, inquiry.random_for_model(index));
    if (row.empty()) break;
    if (inquiry.times_asked(row) == 0) checks.push_back(ask_about(inquiry, std::move(row)));
  }
  return checks;
}

std::optional<Question> further_check(const Inquiry& inquiry) {
  for (int tried = 0; tried < kMostChecks; ++tried) {
    Row row = check(inquiry, length(inquiry.transcript()) + tried, inquiry.random(tried));
    if (row.empty()) break;
    if (inquiry.times_asked(row) == 0) return ask_about(inquiry, std::move(row));
  }
  return std::nullopt;
}

}  // namespace ruleseer::interview
