// Loops for the families that need no grid, and for those made of other families.

#include "export/loop_builder.hpp"

#include <algorithm>

namespace ruleseer::exporter {
namespace {

// A loop that would try more candidates than this is slower to compile than a list.
constexpr double kMostCandidates = 1e7;

}  // namespace

Loops LoopBuilder::build(const Family& family) {
  const Shape* grid = grid_of(family);
  if ((grid != nullptr && *grid != grid_) || expand(family, width_).empty()) return {};
  return std::visit([&](const auto& form) { return loops(form); }, family.form());
}

Loops LoopBuilder::subsets(Loops loops, int size) {
  for (Loop& loop : loops) {
    if (length(one_by_one(loop.parts, size)) == size) continue;
    if (loop.parts.size() > 1 || loop.parts[0].inner.empty()) return {};
    const Part group = loop.parts[0];
    loop.parts.clear();
    loop.ragged = false;
    Texts previous;
    for (int place = 0; place < size; ++place) {
      std::vector<Generator> chosen = group.inner;
      if (place > 0) {
        for (Generator& generator : chosen) generator.name = fresh(generator.name[0]);
        if (chosen.size() == 1) chosen[0].first = {previous[0], 1};
        if (chosen.size() > 1)
          loop.conditions.push_back(compare_lists(previous, "<", names_of(chosen)));
      }
      previous = names_of(chosen);
      loop.parts.push_back(group.at(previous));
      extend(loop.generators, chosen);
    }
  }
  return loops;
}

Text LoopBuilder::fresh(char letter) {
  const std::string_view counters = "ijklmnpq";
  const bool counter = counters.find(letter) != Text::npos;
  Text name(1, letter);
  for (int tried = 0; std::ranges::find(taken_, name) != taken_.end(); ++tried) {
    name = counter && tried < length(counters) ? Text(1, counters[tried])
                                               : letter + std::to_string(tried + 2);
  }
  taken_.push_back(name);
  return name;
}

Generator LoopBuilder::over(char letter, int first, int last) {
  return {fresh(letter), {"", first + base_}, {"", last + base_}};
}

Text LoopBuilder::wrapped(const Index& index, int extent, int first) const {
  const Text shifted = (index + -first).text();
  const Text operand =
      fill(shifted.find(' ') == Text::npos && shifted[0] != '$' ? "$1" : "($1)", {shifted});
  return Index{fill(language_.dialect.remainder, {operand, std::to_string(extent)}), first}.text();
}

Loops LoopBuilder::loops(const Listed& /*family*/) { return {}; }

Loops LoopBuilder::loops(const Everything& /*family*/) {
  return {{.parts = {{{"$1"}, {over('i', 0, width_ - 1)}}}}};
}

Loops LoopBuilder::over_cells(int arity) {
  Loop loop;
  double candidates = 1;
  for (int place = 0; place < arity; ++place) {
    loop.generators.push_back(over('i', 0, width_ - 1));
    loop.parts.push_back({{loop.generators.back().name}});
    candidates *= width_;
  }
  return candidates > kMostCandidates ? Loops() : Loops{loop};
}

Loops LoopBuilder::loops(const Positions& family) {
  Loops all = over_cells(length(family.weights));
  for (Loop& loop : all) {
    const Texts names = names_of(loop.generators);
    const std::vector<std::int64_t> weights(family.weights.begin(), family.weights.end());
    std::int64_t total = family.value;
    for (int place = 0; place < length(names); ++place) {
      total += weights[place] * (base_ - 1);
      if (place > 0) loop.generators[place].first = {names[place - 1], family.repeats ? 0 : 1};
    }
    loop.conditions.push_back(
        compare(weighted_sum(weights, names), Op::kEq, std::to_string(total)));
  }
  return all;
}

Loops LoopBuilder::loops(const Where& family) {
  Loops all = over_cells(family.arity);
  for (Loop& loop : all) {
    const Texts names = names_of(loop.generators);
    const auto read = [&](AttributeOf term, int offset) {
      Texts numbers;
      for (const int number : family.attributes[term.attribute])
        numbers.push_back(std::to_string(number));
      const Text array =
          declarations_.name("attribute", language_.numbers, join_wrapped(numbers, ", "));
      return Index{fill("$1[$2]", {array, names[term.position]}), offset}.text();
    };
    for (int second = 1; second < family.arity; ++second) {
      for (int first = 0; first < second; ++first)
        loop.conditions.push_back(compare(names[first], Op::kNe, names[second]));
    }
    for (const Condition& condition : family.conditions) {
      const Text left = read(condition.left, 0);
      loop.conditions.push_back(
          compare(left, condition.op, read(condition.right, condition.offset)));
    }
  }
  return all;
}

Text LoopBuilder::compare(const Text& left, Op op, const Text& right) const {
  return compare_lists({left}, language_.dialect.ops[static_cast<int>(op)], {right});
}

template <class Build>
Loops LoopBuilder::side_by_side(const std::vector<Family>& families, const Build& build_one) {
  Loops all;
  const Texts before = taken_;
  Texts used;
  for (const Family& family : families) {
    taken_ = before;
    const Loops some = build_one(family);
    if (some.empty()) return {};
    extend(all, some);
    extend(used, taken_);
  }
  taken_ = used;
  return all;
}

Loops LoopBuilder::build_all(const std::vector<Family>& families) {
  return side_by_side(families, [this](const Family& family) { return build(family); });
}

Loops LoopBuilder::loops(const Union& family) { return build_all(family.of); }

Loops LoopBuilder::loops(const Subsets& family) {
  return subsets(build_all(family.of), family.size);
}

Loops LoopBuilder::loops(const Runs& runs) {
  Loops all = build_all(runs.of);
  const Text start = fresh('i');
  for (Loop& loop : all) {
    if (loop.parts.size() > 1 || loop.parts[0].inner.size() != 1) return {};
    if (runs.wrap && loop.ragged) return {};
    const Generator line = loop.parts[0].inner[0];
    const int size = line.last.offset - line.first.offset + 1;
    const bool wraps = runs.wrap && runs.length < size;
    if (wraps && !line.first.symbol.empty()) return {};
    if (wraps) loop.parts[0] = loop.parts[0].at({wrapped({"$1"}, size, line.first.offset)});
    loop.generators.push_back({start, line.first, line.last + (wraps ? 0 : 1 - runs.length)});
    loop.parts[0].inner = {{line.name, {start}, {start, runs.length - 1}}};
    loop.ragged = false;
  }
  return all;
}

Loops LoopBuilder::loops(const PairsOf& pairs) {
  return side_by_side(pairs.of, [this](const Family& family) -> Loops {
    Loops first = build(family);
    if (first.size() != 1 || first[0].generators.empty() || first[0].ragged) return {};
    const Loop second = build(family)[0];
    Loop& loop = first[0];
    extend(loop.conditions, second.conditions);
    loop.conditions.push_back(
        compare_lists(names_of(loop.generators), "<", names_of(second.generators)));
    extend(loop.generators, second.generators);
    extend(loop.parts, second.parts);
    return first;
  });
}

}  // namespace ruleseer::exporter
