// XCSP3-core cannot ask whether a global constraint holds, so breaches are written as expressions.

#include "export/objective.hpp"

#include <cstdlib>

#include "export/measured.hpp"
#include "export/statement.hpp"

namespace ruleseer::exporter {
namespace {

/// When one constraint holds.
class Judge {
 public:
  Judge(Formulas& formulas, ScopeView cells)
      : formulas_(formulas), words_(formulas.words()), say_(words_.dialect()), cells_(cells) {}

  Truth operator()(const NotAllEqual& /*relation*/) const {
    std::vector<Truth> ways;
    for (const Variable cell : cells_.subspan(1)) ways.push_back(differ(cells_[0], cell));
    return formulas_.any(ways);
  }

  Truth operator()(const DifferentSequences& /*relation*/) const {
    const int half = length(cells_) / 2;
    std::vector<Truth> ways;
    for (int at = 0; at < half; ++at) ways.push_back(differ(cells_[at], cells_[half + at]));
    return formulas_.any(ways);
  }

  Truth operator()(const Sum& sum) const {
    Texts terms;
    for (int at = 0; at < length(cells_); ++at) {
      const Text cell = words_.cell(cells_[at]);
      terms.push_back(
          sum.weights.empty() ? cell : fill(say_.times, {std::to_string(sum.weights[at]), cell}));
    }
    return total(terms, sum.op, sum.value);
  }

  Truth operator()(const Count& count) const {
    Truth all = Truth::always();
    for (int part = 0; part < (count.each ? length(count.values) : 1); ++part) {
      Texts terms;
      Number left = count.value;
      for (const Variable cell : cells_) {
        const Truth hit = takes(cell, count.each ? ValueSet{count.values[part]} : count.values);
        if (hit == Truth::always()) {
          --left;
        } else if (hit != Truth::never()) {
          terms.push_back(fill(say_.as_number, {hit.yes}));
        }
      }
      all = formulas_.both(all, total(terms, count.op, left));
    }
    return all;
  }

  Truth operator()(const Combination& combination) const {
    std::vector<Truth> escapes;
    for (int at = 0; at < length(cells_); ++at)
      escapes.push_back(~takes(cells_[at], combination.forbidden[at]));
    return formulas_.any(escapes);
  }

  Truth operator()(const Table& table) const {
    std::vector<Truth> matches(table.size(), Truth::always());
    for (int index = 0; index < table.size(); ++index) {
      for (int at = 0; at < length(cells_); ++at)
        matches[index] =
            formulas_.both(matches[index], takes(cells_[at], {table.tuple(index)[at]}));
    }
    const Truth listed = formulas_.any(matches);
    return table.lists_allowed() ? listed : ~listed;
  }

  /// The others are comparisons, which are expressions already.
  Truth operator()(const auto& relation) const {
    Operands operands{.gap = std::to_string(std::abs(cells_.front() - cells_.back()))};
    for (const Variable cell : cells_) operands.cells.push_back(words_.cell(cell));
    return formulas_.truth_of(Statement(words_, relation).about(operands, "")[0]);
  }

 private:
  [[nodiscard]] Truth takes(Variable cell, ValueSet values) const {
    std::erase_if(values,
                  [&](Value value) { return !contains(words_.schema().domain(cell), value); });
    return formulas_.takes_one_of(cell, values);
  }

  [[nodiscard]] Truth differ(Variable one, Variable other) const {
    const std::array pair{one, other};
    return one == other ? Truth::never() : Judge(formulas_, pair)(Compare{Op::kNe});
  }

  [[nodiscard]] Truth total(const Texts& terms, Op op, Number value) const {
    if (terms.empty()) return holds<Number>(0, op, value) ? Truth::always() : Truth::never();
    const auto is = [&](Op each) {
      return formulas_.truth_of(formulas_.compare(formulas_.total(terms), each, value).yes);
    };
    if (is_order(op)) return is(op);
    // Gecode 6.2 misjudges a weighted sum that is ≠ on a condition.
    const Truth at_most = is(Op::kLe);
    const Truth equal = formulas_.both(at_most, is(Op::kGe));
    return op == Op::kEq ? equal : ~equal;
  }

  Formulas& formulas_;
  const Vocabulary& words_;
  const Dialect& say_;
  ScopeView cells_;
};

std::vector<Truth> breaches_of(Formulas& formulas, const Rule& rule) {
  const GroundRule ground(rule, formulas.words().schema());
  if (ground.measure()) return breaches_of(formulas, *ground.measure());
  const Statement statement(formulas.words(), rule.relation);
  std::vector<Truth> breaches;
  for (const Scope& scope : ground.scopes()) {
    std::vector<Truth> ways;
    for_each_constraint(arity(rule.relation), scope, [&](ScopeView cells) {
      ways.push_back(~std::visit(Judge(formulas, cells), statement.relation()));
      return true;
    });
    breaches.push_back(formulas.any(ways));
  }
  return breaches;
}

}  // namespace

void Objective::add(const Rule& rule) {
  for (Truth breach : breaches_of(formulas_, rule)) {
    if (breach == Truth::never()) continue;
    if (breach == Truth::always()) {
      breach = formulas_.unknown("flag");
      formulas_.post(breach.yes);
    }
    const auto [entry, is_new] = weights_.try_emplace(formulas_.flag(breach));
    if (is_new) flags_.push_back(entry->first);
    entry->second += rule.soft.value_or(Soft()).cents();
  }
}

Text Objective::text() const {
  if (flags_.empty()) return "";
  const Dialect& say = formulas_.words().dialect();
  Texts weights;
  Texts terms;
  for (const Text& flag : flags_) {
    weights.push_back(std::to_string(weights_.at(flag)));
    terms.push_back(fill(say.times, {weights.back(), flag}));
  }
  return formulas_.words().comment("The cost of the soft rules, in hundredths of a bit") +
         fill(say.minimise,
              {formulas_.total(terms), formulas_.list(flags_), formulas_.list(weights)});
}

}  // namespace ruleseer::exporter
