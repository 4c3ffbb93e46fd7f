// As in solve/measured.cpp, a selection says for each cell when it is taken, a measure is written
// by its form, and where the anchor's value matters each value is a case of its own.

#include "export/measured.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "export/areas.hpp"
#include "export/statement.hpp"
#include "model/cases.hpp"

namespace ruleseer::exporter {
namespace {

using Form = Measure::Form;

/// A cell that may be measured: when it is taken, and the values that give each reading.
struct Slot {
  Variable cell = kNoCell;
  Truth taken;
  std::map<Number, ValueSet> readings;
};

/// What a measure may read: cells of the board, and then the readings beyond its edge.
struct Slots {
  std::vector<Slot> inside;
  std::vector<Number> outside;
};

struct Total {
  Texts terms;
  std::vector<Number> weights;
  Number constant = 0;
  /// The last term that is a truth.
  Truth truth = Truth::never();
};

/// One constraint, for an anchor whose value is known or makes no difference.
class Case {
 public:
  Case(Formulas& formulas, const GroundMeasure& ground, const GroundMeasure::Constraint& constraint,
       Value own, bool wanted, Truth condition)
      : formulas_(formulas),
        words_(formulas.words()),
        say_(words_.dialect()),
        ground_(ground),
        rule_(ground.relation()),
        site_(*constraint.site),
        parameters_{constraint.list, rule_.from},
        anchor_{site_.anchor.cell, own},
        worth_(ground.worth(constraint, own)),
        wanted_(wanted),
        op_(wanted ? rule_.op : opposite(rule_.op)),
        condition_(std::move(condition)) {}

  void post() {
    select();
    const bool split = rule_.term.base == Term::Base::kOther;
    const Slots slots = read(ground_.gauge(), 0, split ? site_.split : length(cells_));
    const Form form = rule_.measure->form;
    if (rule_.term.is_measure()) {
      Total total;
      add(total, slots, 1);
      add(total, read(ground_.other_gauge(), split ? site_.split : 0, length(cells_)),
          -rule_.term.factor);
      post_total(total, op_, rule_.term.offset);
    } else if (form == Form::kSum) {
      post_sum(slots);
    } else if (form == Form::kDistinct || form == Form::kRepeats) {
      post_groups(slots);
    } else if (form == Form::kAreas) {
      post_areas(slots);
    } else if (form == Form::kSequence) {
      post_sequence(slots);
    } else {
      post_fold(slots);
    }
  }

 private:
  void select() {
    const Sites& sites = ground_.sites();
    if (sites.takes() != SelectionKind::Takes::kJoined) {
      cells_ = site_.arms.cells;
      taken_ = when_selected(sites, site_, anchor_, formulas_, Truth::always());
      return;
    }
    cells_ = all_variables(words_.schema().width());
    for (const Variable cell : cells_)
      taken_.push_back(formulas_.passes(sites.marks(), cell, anchor_));
    taken_ = area_of(formulas_, anchor_.cell, taken_);
    taken_[anchor_.cell] = rule_.selection.self ? Truth::always() : Truth::never();
  }

  [[nodiscard]] Slots read(const Gauge& gauge, int first, int end) const {
    Slots slots;
    for (int at = first; at < end; ++at) {
      if (taken_[at] == Truth::never()) continue;
      Slot& slot = slots.inside.emplace_back(Slot{cells_[at], taken_[at], {}});
      for (const Value value : words_.schema().domain(slot.cell)) {
        const Number reading = gauge.read(slot.cell, value, at - first, anchor_);
        if (reading != kNone) slot.readings[reading].push_back(value);
      }
    }
    for (int left = gauge.outside(site_); left > 0; --left)
      slots.outside.push_back(gauge.read(kNoCell, *rule_.edge, end - first, anchor_));
    return slots;
  }

  Truth reads(const Slot& slot, const ValueSet& values) {
    return formulas_.both(slot.taken, formulas_.takes_one_of(slot.cell, values));
  }

  /// Whether the slot is always measured, with a reading for each value that `fits` it.
  [[nodiscard]] bool is_plain(const Slot& slot, const auto& fits) const {
    return slot.taken == Truth::always() &&
           slot.readings.size() == words_.schema().domain(slot.cell).size() &&
           std::ranges::all_of(slot.readings, [&](const auto& entry) {
             return fits(entry.first, entry.second[0]);
           });
  }

  /// Posts a relation on the cells as a global constraint, if nothing conditions it or them.
  bool post_global(const Relation& relation, const Slots& slots) {
    Texts cells;
    for (const Slot& slot : slots.inside) {
      if (slot.taken != Truth::always()) return false;
      if (!slot.readings.empty()) cells.push_back(words_.cell(slot.cell));
    }
    if (!slots.outside.empty() || !suits_global(cells)) return false;
    post_statement(relation, cells);
    return true;
  }

  void post_statement(const Relation& relation, const Texts& operands) {
    const Operands scope{operands, formulas_.list(operands), "", "", ""};
    for (const Text& line : Statement(words_, relation).about(scope, "")) formulas_.post(line);
  }

  /// XCSP3 solvers refuse or misread a global constraint that has an operand twice.
  [[nodiscard]] bool suits_global(const Texts& operands) const {
    return condition_ == Truth::always() && rule_.modulus == 0 && operands.size() > 1 &&
           std::set(operands.begin(), operands.end()).size() == operands.size();
  }

  static void add(Total& total, const Text& term, Number weight) {
    total.terms.push_back(term);
    total.weights.push_back(weight);
  }

  void add(Total& total, const Truth& truth, Number weight) const {
    if (truth == Truth::always()) {
      total.constant += weight;
    } else if (truth != Truth::never() && weight != 0) {
      add(total, fill(say_.as_number, {truth.yes}), weight);
      total.truth = truth;
    }
  }

  /// Under a modulus each reading is reduced, since the languages disagree on negative numbers.
  void add(Total& total, const Slots& slots, Number weight) {
    const auto reduced = [&](Number reading) { return ground_.gauge().reduce(reading); };
    const auto is_code = [&](Number reading, Value value) {
      return reading == words_.code(value) && (rule_.modulus == 0 || reading >= 0);
    };
    for (const Slot& slot : slots.inside) {
      if (is_plain(slot, is_code)) {
        add(total, words_.cell(slot.cell), weight);
        continue;
      }
      for (const auto& [reading, values] : slot.readings) {
        if (reduced(reading) != 0) add(total, reads(slot, values), weight * reduced(reading));
      }
    }
    for (const Number reading : slots.outside)
      total.constant += reading == kNone ? 0 : weight * reduced(reading);
  }

  void post_total(const Total& total, Op op, Number value) {
    if (length(total.terms) == (total.truth == Truth::never() ? 0 : 1)) {
      const auto keeps = [&](Number more) {
        return holds(ground_.gauge().reduce(total.constant + more), op, value);
      };
      const bool matters = !total.weights.empty() && keeps(0) != keeps(total.weights[0]);
      const Truth deciding = matters ? total.truth : Truth::never();
      return formulas_.post(condition_, keeps(0) ? ~deciding : deciding);
    }
    if (suits_global(total.terms)) {
      const bool weighted = std::ranges::count(total.weights, 1) < length(total.weights);
      const Sum sum{op, value - total.constant, weighted ? total.weights : std::vector<Number>()};
      return post_statement(sum, total.terms);
    }
    Texts terms;
    for (int at = 0; at < length(total.terms); ++at) {
      const Text weight = std::to_string(total.weights[at]);
      terms.push_back(weight == "1" ? total.terms[at]
                                    : fill(say_.times, {weight, total.terms[at]}));
    }
    if (total.constant != 0) terms.push_back(std::to_string(total.constant));
    Text sum = formulas_.total(terms);
    if (rule_.modulus != 0) sum = fill(say_.remainder, {sum, std::to_string(rule_.modulus)});
    const auto is = [&](Op each) { return formulas_.compare(sum, each, value); };
    // MiniZinc 2.6 with Gecode 6.2 loses solutions of a weighted sum that is ≠ on a condition.
    const Text apart =
        fill(say_.any_of, {join({is(Op::kLt).yes, is(Op::kGt).yes}, say_.any_joint)});
    formulas_.post(condition_, op == Op::kNe ? Truth{apart, is(Op::kEq).yes} : is(op));
  }

  void post_sum(const Slots& slots) {
    std::set<std::map<Number, ValueSet>> kinds;
    for (const Slot& slot : slots.inside) {
      if (!slot.readings.empty()) kinds.insert(slot.readings);
    }
    const bool counts_values =
        rule_.measure == &kCount && kinds.size() == 1 &&
        std::ranges::all_of(rule_.of, [](const Test& test) { return !test.is_fixed(); });
    if (counts_values && std::abs(worth_) <= length(cells_) &&
        post_global(Count{kinds.begin()->at(1), false, op_, static_cast<int>(worth_)}, slots)) {
      return;
    }
    Total total;
    add(total, slots, 1);
    post_total(total, op_, worth_);
  }

  std::map<Number, std::vector<Truth>> by_reading(const Slots& slots) {
    std::map<Number, std::vector<Truth>> groups;
    for (const Slot& slot : slots.inside) {
      for (const auto& [reading, values] : slot.readings)
        groups[reading].push_back(reads(slot, values));
    }
    for (const Number reading : slots.outside) groups[reading].push_back(Truth::always());
    groups.erase(kNone);
    return groups;
  }

  void post_sequence(const Slots& slots) {
    std::map<Number, Truth> occurs;
    for (const auto& [reading, group] : by_reading(slots)) occurs[reading] = formulas_.any(group);
    const auto reaches = [&](Number size) {
      std::vector<Truth> windows(size <= 0 ? 1 : 0, Truth::always());
      for (const auto& [first, begins] : occurs) {
        Truth whole = begins;
        for (Number next = first + 1; next < first + size && whole != Truth::never(); ++next)
          whole = occurs.contains(next) ? formulas_.both(whole, occurs[next]) : Truth::never();
        windows.push_back(whole);
      }
      return formulas_.any(windows);
    };
    if (is_order(op_)) {
      const Truth above = reaches(worth_ + (op_ == Op::kLe || op_ == Op::kGt ? 1 : 0));
      return formulas_.post(condition_, holds(1, op_, 0) ? above : ~above);
    }
    const Truth at_least = reaches(worth_);
    const Truth equal = formulas_.both(at_least, ~reaches(worth_ + 1));
    formulas_.post(condition_, op_ == Op::kEq ? equal : ~equal);
  }

  void post_groups(const Slots& slots) {
    const bool repeats = rule_.measure->form == Form::kRepeats;
    const bool all_differ = repeats && worth_ == 0 && (op_ == Op::kEq || op_ == Op::kLe);
    const auto reads_value = [&](const Slot& slot) {
      return slot.readings.empty() || is_plain(slot, [&](Number reading, Value value) {
               return reading == code_of(value, words_.schema().values);
             });
    };
    if (all_differ && std::ranges::all_of(slots.inside, reads_value) &&
        post_global(AllDifferent{}, slots))
      return;

    Total total;
    for (const auto& [reading, group] : by_reading(slots)) {
      if (repeats && group.size() == 1) continue;
      for (int at = 0; repeats && at < length(group); ++at) add(total, group[at], 1);
      if (all_differ) {
        post_total(std::exchange(total, {}), Op::kLe, 1);
      } else {
        add(total, formulas_.any(group), repeats ? -1 : 1);
      }
    }
    if (!all_differ) post_total(total, op_, worth_);
  }

  void post_areas(const Slots& slots) {
    const bool outside = !slots.outside.empty() && slots.outside[0] != kNone;
    std::vector<Truth> members(words_.schema().width(), Truth::never());
    for (const Slot& slot : slots.inside) {
      if (slot.readings.empty()) continue;
      members[slot.cell] = ~formulas_.both(~members[slot.cell], ~reads(slot, slot.readings.at(1)));
    }
    if (worth_ == 1 && (op_ == Op::kLe || op_ == Op::kEq)) {
      const Truth any = post_connected(formulas_, members, outside, condition_);
      if (op_ == Op::kEq) formulas_.post(condition_, any);
      return;
    }
    Total areas{.terms = {}, .weights = {}, .constant = outside ? 1 : 0};
    for (const Truth& first : firsts_of_areas(formulas_, members, outside)) add(areas, first, 1);
    post_total(areas, op_, worth_);
  }

  /// The condition is the first layer of the diagram, and where it is false all is accepted.
  void post_fold(const Slots& slots) {
    constexpr Number kBeginning = kNone + 2;
    constexpr Number kExcused = kNone + 3;
    const bool conditional = condition_ != Truth::always();
    std::vector<Input> inputs;
    std::vector<std::vector<Number>> readings;
    const Fold& fold = rule_.measure->fold;
    if (conditional) {
      inputs.push_back({{formulas_.flag(condition_)}, {{"0"}, {"1"}}});
      readings.push_back({kExcused, fold.start});
    }
    for (const Slot& slot : slots.inside) {
      Input& input = inputs.emplace_back(Input{{words_.cell(slot.cell)}, {}});
      std::vector<Number>& choices = readings.emplace_back();
      if (slot.taken != Truth::always()) input.variables.push_back(formulas_.flag(slot.taken));
      std::map<Value, Number> reading_of;
      for (const auto& [reading, values] : slot.readings) {
        for (const Value value : values) reading_of[value] = reading;
      }
      for (const Value& value : words_.schema().domain(slot.cell)) {
        Texts tuple = words_.values({&value, 1});
        if (slot.taken != Truth::always()) {
          input.tuples.push_back({tuple[0], "0"});
          choices.push_back(kNotTaken);
          tuple.emplace_back("1");
        }
        input.tuples.push_back(tuple);
        choices.push_back(reading_of.try_emplace(value, kNone).first->second);
      }
    }
    const auto step = [&](Number state, Number reading) {
      if (state == kBeginning) return reading;
      return state == kExcused || reading == kNotTaken ? state
                                                       : fold.step(state, reading, parameters_);
    };
    const auto is_wanted = [&](Number state) {
      state = std::accumulate(slots.outside.begin(), slots.outside.end(), state, step);
      return state == kExcused ||
             accepts(rule_, ground_.gauge().finish(state, parameters_), worth_) == wanted_;
    };
    const Diagram diagram =
        unroll(conditional ? kBeginning : fold.start, step, is_wanted, readings);
    if (!diagram.accepts_any) return formulas_.post(condition_, Truth::never());
    formulas_.post(diagram, inputs);
  }

  Formulas& formulas_;
  const Vocabulary& words_;
  const Dialect& say_;
  const GroundMeasure& ground_;
  const Measured& rule_;
  const Site& site_;
  Parameters parameters_;
  Anchor anchor_;
  Number worth_;
  bool wanted_;
  // The comparison that makes the constraint come out as wanted.
  Op op_;
  Truth condition_;
  // The cells that may be selected, and when each is.
  Scope cells_;
  std::vector<Truth> taken_;
};

/// Makes one constraint come out as `wanted`, satisfied or broken, whenever the condition holds.
void post_constraint(Formulas& formulas, const GroundMeasure& ground,
                     const GroundMeasure::Constraint& constraint, bool wanted,
                     const Truth& condition) {
  const Anchor anchor = constraint.site->anchor;
  const bool must_apply = wanted == ground.relation().some;
  if (!ground.relation().reads_own_value() || anchor.value != kBlank) {
    if (ground.worth(constraint, anchor.value) != kNone) {
      Case(formulas, ground, constraint, anchor.value, wanted, condition).post();
    } else if (must_apply) {
      formulas.post(condition, Truth::never());
    }
    return;
  }
  ValueSet applying;
  for (const ValueSet& alike : own_cases(ground, constraint, ground.board().domain(anchor.cell))) {
    const Truth when = formulas.both(condition, formulas.takes_one_of(anchor.cell, alike));
    Case(formulas, ground, constraint, alike[0], wanted, when).post();
    applying.insert(applying.end(), alike.begin(), alike.end());
  }
  if (must_apply) formulas.post(condition, formulas.takes_one_of(anchor.cell, make_set(applying)));
}

}  // namespace

std::vector<Truth> breaches_of(Formulas& formulas, const GroundMeasure& ground) {
  std::vector<Truth> kept;
  for (const GroundMeasure::Constraint& constraint : ground.constraints()) {
    kept.push_back(formulas.unknown("holds"));
    post_constraint(formulas, ground, constraint, true, kept.back());
    post_constraint(formulas, ground, constraint, false, ~kept.back());
  }
  if (ground.relation().some) kept = {formulas.any(kept)};
  for (Truth& truth : kept) truth = ~truth;
  return kept;
}

void post_measured(Formulas& formulas, const Measured& relation, const Family& family) {
  const GroundMeasure ground(relation, family, formulas.words().schema());
  if (relation.some) return formulas.post(Truth::always(), ~breaches_of(formulas, ground)[0]);
  for (const GroundMeasure::Constraint& constraint : ground.constraints())
    post_constraint(formulas, ground, constraint, true, Truth::always());
}

}  // namespace ruleseer::exporter
