// A selection says for each cell when it is taken, and a measure is then encoded by its form. Where
// the anchor's value matters, each value is a case of its own.

#include "solve/measured.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <map>
#include <utility>

#include "model/cases.hpp"
#include "model/diagram.hpp"
#include "sat/encodings.hpp"
#include "solve/linear.hpp"
#include "solve/runs.hpp"

namespace ruleseer::solve {
namespace {

using sat::kFalse;
using sat::kTrue;
using sat::Literal;
using sat::Literals;
using Form = Measure::Form;
using Takes = SelectionKind::Takes;

// Up to about this many edges an equation is a diagram, which also removes values within bounds.
constexpr double kLargestSumDiagram = 4000;

constexpr Work kWorkPerTransition = 100;

/// A cell that may be measured, and when it has each reading. Otherwise it reads as kNone.
struct Slot {
  Variable cell = kNoCell;
  std::vector<Keyed> readings;
  Literal taken = kTrue;
};
using Slots = std::vector<Slot>;

/// The support encoding (Gent, 2002) of a diagram of two layers, which needs no variables.
void add_pair(sat::Solver& solver, const Diagram& diagram, const std::vector<Literals>& choices,
              Literal condition) {
  std::array supports{std::vector<Literals>(choices[0].size()),
                      std::vector<Literals>(choices[1].size())};
  for (const Diagram::Edge& first : diagram.layers[0]) {
    for (const Diagram::Edge& second :
         std::ranges::equal_range(diagram.layers[1], first.to, {}, &Diagram::Edge::from)) {
      supports[0][first.reading].push_back(choices[1][second.reading]);
      supports[1][second.reading].push_back(choices[0][first.reading]);
    }
  }
  for (const int side : {0, 1}) {
    for (int reading = 0; reading < length(choices[side]); ++reading) {
      Literals& clause = supports[side][reading];
      if (clause.size() == choices[1 - side].size()) continue;
      clause.push_back(~choices[side][reading]);
      sat::add_at_least_one(solver, clause, condition);
    }
  }
}

/// Every node and edge on the row's path is true, and every value keeps a support (Abío, Gange,
/// Mayer-Eichberger and Stuckey, 2016).
void add_diagram(sat::Solver& solver, const Diagram& diagram, const std::vector<Literals>& choices,
                 Literal condition) {
  if (!diagram.accepts_any) return solver.add_clause({~condition});
  if (choices.size() == 2) return add_pair(solver, diagram, choices, condition);
  Literals nodes{condition};
  for (int layer = 0; layer < length(choices); ++layer) {
    const auto& edges = diagram.layers[layer];
    const int count = std::ranges::max(edges, {}, &Diagram::Edge::to).to + 1;
    const Literals next = count == 1 ? Literals{condition} : solver.new_variables(count);
    std::vector<Literals> leaving(nodes.size());
    std::vector<Literals> entering(next.size());
    std::vector<Literals> supports(choices[layer].size());
    for (const auto [from, reading, to] : edges) {
      const Literal edge = solver.new_variable();
      for (const Literal implied : {nodes[from], choices[layer][reading], next[to]}) {
        solver.add_clause({~edge, implied});
      }
      solver.add_clause({~nodes[from], ~choices[layer][reading], edge});
      leaving[from].push_back(edge);
      entering[to].push_back(edge);
      supports[reading].push_back(edge);
    }
    for (int node = 0; node < length(nodes); ++node)
      sat::add_at_least_one(solver, leaving[node], nodes[node]);
    for (int node = 0; node < count; ++node)
      sat::add_at_least_one(solver, entering[node], next[node]);
    for (int reading = 0; reading < length(supports); ++reading) {
      supports[reading].push_back(~choices[layer][reading]);
      sat::add_at_least_one(solver, supports[reading], condition);
    }
    nodes = next;
  }
}

/// One constraint, for an anchor whose value is known or makes no difference.
class Case {
 public:
  Case(Cells& cells, Areas& areas, const Areas::Demand& demand, Anchor anchor, Number worth)
      : cells_(cells),
        solver_(cells.solver()),
        areas_(areas),
        demand_(demand),
        ground_(*demand.ground),
        rule_(ground_.relation()),
        site_(*demand.constraint->site),
        anchor_(anchor),
        worth_(worth),
        op_(demand.wanted ? rule_.op : opposite(rule_.op)),
        condition_(demand.condition) {}

  void add() {
    if (ground_.sites().takes() == Takes::kJoined) return add_area();
    const Literals taken = when_selected(ground_.sites(), site_, anchor_, cells_, kTrue);
    const bool split = rule_.term.base == Term::Base::kOther;
    const int count = length(taken);
    const Slots slots = read(ground_.gauge(), taken, 0, split ? site_.split : count);
    const Form form = rule_.measure->form;
    if (rule_.term.is_measure()) {
      add_sum(slots, read(ground_.other_gauge(), taken, split ? site_.split : 0, count));
    } else if (form == Form::kSum && rule_.modulus == 0 && !suits_diagram(slots)) {
      add_sum(slots, {});
    } else if (form == Form::kDistinct || form == Form::kRepeats) {
      add_groups(slots);
    } else if (form == Form::kAreas) {
      add_areas(slots);
    } else if (form == Form::kMaximum && demand_.wanted && op_ == Op::kLe && worth_ >= 0) {
      add_ceiling(slots);
    } else if (form == Form::kSequence) {
      add_longest_run(solver_, occurrences(slots), op_, worth_, condition_);
    } else if (!add_run_bound(slots)) {
      add_fold(slots);
    }
  }

 private:
  Slots read(const Gauge& gauge, const Literals& taken, int first, int end) {
    Slots slots;
    for (int at = first; at < end; ++at) {
      if (taken[at] == kFalse) continue;
      const Variable cell = site_.arms.cells[at];
      std::map<Number, ValueSet> values;
      for (const Value value : cells_.schema().domain(cell)) {
        const Number reading = gauge.read(cell, value, at - first, anchor_);
        if (reading != kNone) values[reading].push_back(value);
      }
      Slot& slot = slots.emplace_back(Slot{cell, {}, taken[at]});
      for (const auto& [reading, set] : values) {
        const Literal literal = cells_.both(taken[at], cells_.takes_one_of(cell, set));
        if (literal != kFalse) slot.readings.push_back({reading, literal});
      }
    }
    for (int left = gauge.outside(site_); left > 0; --left) {
      const Number reading = gauge.read(kNoCell, *rule_.edge, length(slots), anchor_);
      slots.push_back({kNoCell, std::vector(reading == kNone ? 0 : 1, Keyed{reading, kTrue})});
    }
    return slots;
  }

  /// The slot's readings, with `none` for when it has no other.
  std::vector<Keyed> every_reading(const Slot& slot, Number none) {
    std::vector<Keyed> readings = slot.readings;
    Literals any;
    for (const Keyed& reading : readings) any.push_back(reading.literal);
    const bool always = slot.cell != kNoCell && any == cells_.choices(slot.cell);
    const Literal unread = always ? kFalse : ~sat::any_of(solver_, any);
    if (unread != kFalse) readings.push_back({none, unread});
    return readings;
  }

  [[nodiscard]] bool suits_diagram(const Slots& slots) const {
    double range = 0;
    double readings = 0;
    for (const Slot& slot : slots) {
      if (slot.readings.empty()) continue;
      range += static_cast<double>(std::abs(slot.readings.front().key) +
                                   std::abs(slot.readings.back().key));
      readings += length(slot.readings) + 1;
    }
    return rule_.measure != &kCount && op_ == Op::kEq && range * readings / 4 < kLargestSumDiagram;
  }

  void add_sum(const Slots& slots, const Slots& others) {
    std::deque<Integer> numbers;
    std::vector<Addend> addends;
    std::vector<sat::Term> terms;
    bool all_binary = true;
    const auto gather = [&](const Slots& part, Number weight, bool as_numbers) {
      for (const Slot& slot : part) {
        if (slot.readings.empty()) continue;
        all_binary = all_binary && slot.readings.size() == 1;
        terms.push_back({slot.readings[0].literal, weight * slot.readings[0].key});
        if (as_numbers)
          addends.push_back({weight, &numbers.emplace_back(solver_, every_reading(slot, 0))});
      }
    };
    const Number value = rule_.term.is_measure() ? rule_.term.offset : worth_;
    gather(slots, 1, false);
    gather(others, -rule_.term.factor, false);
    if (all_binary) return add_weighted(solver_, terms, op_, value, condition_);
    gather(slots, 1, true);
    gather(others, -rule_.term.factor, true);
    add_linear(solver_, std::move(addends), op_, value, condition_);
  }

  static std::vector<KeyGroup> by_reading(const Slots& slots) {
    std::vector<Keyed> all;
    for (const Slot& slot : slots)
      all.insert(all.end(), slot.readings.begin(), slot.readings.end());
    return group_by_key(all);
  }

  /// When each reading occurs, in order, with one false literal for each gap between them.
  Literals occurrences(const Slots& slots) {
    Literals line;
    Number next = kNone;
    for (const KeyGroup& group : by_reading(slots)) {
      if (std::exchange(next, group.key + 1) < group.key) line.push_back(kFalse);
      line.push_back(cells_.any(group.literals));
    }
    return line;
  }

  /// Says whether it is a bound on runs that needs no diagram.
  bool add_run_bound(const Slots& slots) {
    const bool is_least = rule_.measure == &kShortestRun && demand_.wanted && !rule_.some &&
                          (op_ == Op::kGe || op_ == Op::kGt);
    if (!is_least && rule_.measure != &kLongestRun) return false;
    Literals line;
    for (const Slot& slot : slots) {
      if (slot.taken != kTrue) return false;
      line.push_back(slot.readings.empty() ? kFalse : slot.readings[0].literal);
    }
    if (is_least) {
      add_least_run(solver_, line, worth_ + (op_ == Op::kGt ? 1 : 0), condition_);
    } else {
      add_longest_run(solver_, line, op_, worth_, condition_);
    }
    return true;
  }

  void add_groups(const Slots& slots) {
    const bool repeats = rule_.measure->form == Form::kRepeats;
    if (repeats && worth_ == 0 && (op_ == Op::kEq || op_ == Op::kLe))
      return add_all_different(slots);
    std::vector<sat::Term> terms;
    for (const KeyGroup& group : by_reading(slots)) {
      terms.push_back({sat::any_of(solver_, group.literals), repeats ? -1 : 1});
      for (int at = 0; repeats && at < length(group.literals); ++at)
        terms.push_back({group.literals[at], 1});
    }
    add_weighted(solver_, terms, op_, worth_, condition_);
  }

  /// Makes the cells of the anchor's row differ, and the others too, and gives one slot for each of
  /// the two parts. Rules about the row or the column alone then share its literals.
  Slots in_two_arms(const Slots& slots) {
    if (rule_.selection.kind != &kRayCells) return slots;
    const Plane plane(cells_.schema().shape);
    std::array<Slots, 2> arms;
    for (const Slot& slot : slots)
      arms[plane.row(slot.cell) == plane.row(anchor_.cell) ? 0 : 1].push_back(slot);
    Slots merged;
    for (const Slots& arm : arms) {
      Slot& slot = merged.emplace_back();
      for (const KeyGroup& group : by_reading(arm)) {
        sat::add_at_most_one(solver_, group.literals, condition_);
        slot.readings.push_back({group.key, cells_.any(group.literals)});
      }
    }
    return merged;
  }

  void add_all_different(const Slots& slots) {
    const std::vector<KeyGroup> groups = by_reading(in_two_arms(slots));
    for (const KeyGroup& group : groups) sat::add_at_most_one(solver_, group.literals, condition_);
    if (groups.size() != slots.size()) return;
    // The pigeonhole principle: if every cell has a reading, then every reading occurs.
    Literal full = condition_;
    for (const Slot& slot : slots) {
      for (const auto& [reading, literal] : every_reading(slot, kNone)) {
        if (reading == kNone) full = cells_.both(full, ~literal);
      }
    }
    for (const KeyGroup& group : groups) sat::add_at_least_one(solver_, group.literals, full);
  }

  [[nodiscard]] Parameters parameters() const { return {demand_.constraint->list, rule_.from}; }

  void add_ceiling(const Slots& slots) {
    const Fold& fold = rule_.measure->fold;
    for (const Slot& slot : slots) {
      for (const auto& [reading, literal] : slot.readings) {
        if (fold.step(fold.start, reading, parameters()) > worth_)
          solver_.add_clause({~condition_, ~literal});
      }
    }
  }

  void add_fold(const Slots& slots) {
    std::vector<std::vector<Number>> readings;
    std::vector<Literals> choices;
    for (const Slot& slot : slots) {
      readings.emplace_back();
      choices.emplace_back();
      for (const auto& [reading, literal] : every_reading(slot, kNone)) {
        readings.back().push_back(reading);
        choices.back().push_back(reading == kNone ? cells_.both(slot.taken, literal) : literal);
      }
      if (slot.taken == kTrue) continue;
      readings.back().push_back(kNotTaken);
      choices.back().push_back(~slot.taken);
    }
    const Gauge& gauge = ground_.gauge();
    const Fold& fold = rule_.measure->fold;
    const auto step = [&](Number state, Number reading) {
      solver_.charge(kWorkPerTransition);
      return reading == kNotTaken ? state : gauge.reduce(fold.step(state, reading, parameters()));
    };
    const auto is_wanted = [&](Number state) {
      return accepts(rule_, gauge.finish(state, parameters()), worth_) == demand_.wanted;
    };
    add_diagram(solver_, unroll(fold.start, step, is_wanted, readings), choices, condition_);
  }

  void add_areas(const Slots& slots) {
    Areas::Members members{.cells = {}, .literals = Literals(cells_.schema().width(), kFalse)};
    Literals any;
    for (const Slot& slot : slots) {
      if (slot.readings.empty()) continue;
      any.push_back(slot.readings[0].literal);
      members.reaches_edge = members.reaches_edge || slot.cell == kNoCell;
      if (slot.cell == kNoCell) continue;
      members.cells.push_back(slot.cell);
      members.literals[slot.cell] = ~cells_.both(~members.literals[slot.cell], ~any.back());
    }
    const bool at_most_one = (op_ == Op::kLe && worth_ == 1) || (op_ == Op::kLt && worth_ == 2);
    if (!holds<Number>(0, op_, worth_)) sat::add_at_least_one(solver_, any, condition_);
    if (at_most_one || (op_ == Op::kEq && worth_ == 1)) {
      areas_.connect(std::move(members), condition_);
    } else {
      areas_.judge(demand_);
    }
  }

  void add_area() {
    if (rule_.measure != &kCount || rule_.modulus != 0 || rule_.term.is_measure())
      return areas_.judge(demand_);
    Areas::Demand bounded = demand_;
    const Literals sides =
        op_ == Op::kNe ? split_cases(solver_, condition_, 2) : Literals{condition_};
    for (int side = 0; side < length(sides); ++side) {
      const Op op = op_ == Op::kNe ? std::array{Op::kLt, Op::kGt}[side] : op_;
      const Number margin = holds(0, op, 0) ? 0 : 1;
      bounded.condition = sides[side];
      areas_.bound(bounded, anchor_, op == Op::kLt || op == Op::kLe ? 0 : worth_ + margin,
                   op == Op::kGt || op == Op::kGe ? kNone : worth_ - margin);
    }
  }

  Cells& cells_;
  sat::Solver& solver_;
  Areas& areas_;
  const Areas::Demand& demand_;
  const GroundMeasure& ground_;
  const Measured& rule_;
  const Site& site_;
  Anchor anchor_;
  Number worth_;
  // The comparison that makes the constraint come out as wanted.
  Op op_;
  Literal condition_;
};

}  // namespace

void add_measured(Cells& cells, Areas& areas, const std::shared_ptr<const GroundMeasure>& ground,
                  int constraint, bool wanted, Literal condition) {
  const GroundMeasure::Constraint& which = ground->constraints()[constraint];
  const Anchor anchor = which.site->anchor;
  const bool must_apply = wanted == ground->relation().some;
  const auto add = [&](Value own, Literal when) {
    const Areas::Demand demand{ground, &which, wanted, cells.both(condition, when)};
    if (demand.condition == kFalse) return;
    const Number worth = ground->worth(which, own);
    if (worth != kNone) return Case(cells, areas, demand, {anchor.cell, own}, worth).add();
    if (must_apply) cells.solver().add_clause({~demand.condition});
  };
  if (!ground->relation().reads_own_value() || anchor.value != kBlank)
    return add(anchor.value, kTrue);

  for (const Value own : cells.schema().domain(anchor.cell)) {
    if (must_apply && ground->worth(which, own) == kNone) add(own, cells.takes(anchor.cell, own));
  }
  for (const ValueSet& alike : own_cases(*ground, which, cells.schema().domain(anchor.cell)))
    add(alike[0], cells.takes_one_of(anchor.cell, alike));
}

}  // namespace ruleseer::solve
