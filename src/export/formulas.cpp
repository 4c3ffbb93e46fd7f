#include "export/formulas.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "export/statement.hpp"

namespace ruleseer::exporter {

Truth Formulas::takes_one_of(Variable cell, const ValueSet& values) const {
  ValueSet others;
  std::ranges::set_difference(words_.schema().domain(cell), values, std::back_inserter(others));
  if (values.empty()) return Truth::never();
  if (others.empty()) return Truth::always();
  const bool inside = values.size() <= others.size();
  const Texts listed = words_.values(inside ? values : others);
  const Truth truth{membership(say_, words_.cell(cell), listed, true),
                    membership(say_, words_.cell(cell), listed, false)};
  return inside ? truth : ~truth;
}

Truth Formulas::passes(const Filter& filter, Variable cell, Anchor anchor) const {
  ValueSet values = words_.schema().domain(cell);
  std::erase_if(values, [&](Value value) { return !filter.passes(cell, value, anchor); });
  return takes_one_of(cell, values);
}

Truth Formulas::both(const Truth& first, const Truth& second) {
  if (first == Truth::always() || second == Truth::never() || first == second) return second;
  if (second == Truth::always() || first == Truth::never()) return first;
  if (first == ~second) return Truth::never();
  return truth_of(fill(say_.both, {first.yes, second.yes}));
}

Truth Formulas::any(std::vector<Truth> truths) {
  std::erase(truths, Truth::never());
  if (truths.empty()) return Truth::never();
  if (std::ranges::count(truths, Truth::always()) > 0) return Truth::always();
  if (truths.size() == 1) return truths[0];
  Texts ways;
  for (const Truth& truth : truths) ways.push_back(truth.yes);
  return truth_of(fill(say_.any_of, {join_wrapped(ways, say_.any_joint)}));
}

Truth Formulas::unknown(std::string_view stem) {
  const Text name = declare(stem, 1);
  Truth truth = compare(name, Op::kEq, 1);
  flags_[truth.yes] = name;
  return truth;
}

Text Formulas::flag(const Truth& truth) { return flag(truth.yes); }

Text Formulas::flag(const Text& expression) {
  Text& name = flags_[expression];
  if (!name.empty()) return name;
  name = declare("flag", 1);
  flags_[compare(name, Op::kEq, 1).yes] = name;
  post(fill(say_.compare, {name, say_.ops[0], fill(say_.as_number, {expression})}));
  return name;
}

// These are Bellman's equations. Every step has a positive length, so they have one solution.
Texts Formulas::distances(const std::vector<Truth>& open, const Texts& starts, Number far) {
  Text key = std::to_string(far);
  for (int cell = 0; cell < length(open); ++cell)
    key += fill(";$1;$2", {open[cell].yes, starts[cell]});
  Texts& names = distances_[key];
  if (!names.empty()) return names;
  for (const Truth& truth : open)
    names.push_back(truth == Truth::never() ? "" : declare("distance", far));
  const Plane plane(words_.schema().shape);
  for (const Variable cell : all_variables(length(open))) {
    if (names[cell].empty()) continue;
    Texts sides;
    plane.for_each_side(cell, [&](Variable side) {
      if (!names[side].empty()) sides.push_back(names[side]);
    });
    Text shortest = starts[cell];
    if (!sides.empty()) {
      const Text nearest = sides.size() == 1 ? sides[0] : declare("nearest", far);
      if (sides.size() > 1) post(fill(say_.minimum, {list(sides), nearest}));
      shortest = fill(say_.lesser, {shortest, fill(say_.raised, {nearest, "1"})});
    }
    post(open[cell], {fill(say_.compare, {names[cell], say_.ops[0], shortest}), ""});
    post(~open[cell], compare(names[cell], Op::kEq, far));
  }
  return names;
}

Truth Formulas::compare(const Text& left, Op op, Number right) const {
  const auto with = [&](Op each) {
    return fill(say_.compare, {left, say_.ops[static_cast<int>(each)], std::to_string(right)});
  };
  return {with(op), with(opposite(op))};
}

Text Formulas::total(const Texts& terms) const {
  return terms.size() == 1 ? terms[0]
                           : fill(say_.total, {join_wrapped(terms, say_.argument_joint)});
}

Text Formulas::list(const Texts& items) const {
  return fill(say_.list, {join_wrapped(items, say_.item_joint)});
}

void Formulas::post(const Truth& condition, const Truth& claim) {
  if (condition == Truth::never() || claim == Truth::always()) return;
  if (condition != Truth::always()) {
    post(claim == Truth::never() ? condition.no : fill(say_.implies, {condition.yes, claim.yes}));
  } else {
    post(claim == Truth::never() ? fill(say_.never, {words_.cell(Variable(0))}) : claim.yes);
  }
}

void Formulas::post(const Diagram& diagram, const std::vector<Input>& inputs) {
  // The node before the layer and the one after it. Where there is no choice there is no variable.
  Text before;
  for (int layer = 0; layer < length(inputs); ++layer) {
    const std::vector<Diagram::Edge>& edges = diagram.layers[layer];
    const int last = std::ranges::max(edges, {}, &Diagram::Edge::to).to;
    const Text after = last == 0 ? "" : declare("state", last);
    const auto between = [&](const Text& first, Texts items, const Text& second) {
      if (!before.empty()) items.insert(items.begin(), first);
      if (!after.empty()) items.push_back(second);
      return items;
    };
    const Texts scope = between(before, inputs[layer].variables, after);
    Texts tuples;
    for (const auto [from, reading, to] : edges) {
      const Text items =
          join(between(std::to_string(from), inputs[layer].tuples[reading], std::to_string(to)),
               say_.argument_joint);
      tuples.push_back(scope.size() == 1 ? items : fill(say_.tuple, {items}));
    }
    const bool is_free =
        before.empty() && after.empty() && edges.size() == inputs[layer].tuples.size();
    if (!is_free) {
      post(scope.size() == 1
               ? membership(say_, scope[0], tuples, true)
               : fill(say_.allowed,
                      {list(scope), fill(say_.tuples, {join_wrapped(tuples, say_.tuple_joint)})}));
    }
    before = after;
  }
}

Text Formulas::declare(std::string_view stem, Number high) {
  Text name = fill("$1_$2", {stem, std::to_string(++declared_)});
  append(variables_, fill(say_.variable, {name, std::to_string(high)}));
  return name;
}

Text Formulas::take_variables() { return std::exchange(variables_, {}); }

Texts Formulas::take_constraints() { return std::exchange(constraints_, {}); }

}  // namespace ruleseer::exporter
