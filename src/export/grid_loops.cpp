// Loops for the families that see the cells as a grid.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/bitset.hpp"
#include "export/loop_builder.hpp"

namespace ruleseer::exporter {
namespace {

/// The indexes along an axis of the cells at one place of the scopes.
std::vector<int> indexes_used(const Scopes& scopes, int place, const Shape& shape, int axis) {
  Bitset used(shape[axis]);
  for (const Scope& scope : scopes) used.set(point_of(shape, scope[place])[axis]);
  return used.members();
}

}  // namespace

char LoopBuilder::letter_of(int axis) const {
  const char initial = schema_.axes.empty() || schema_.shape != grid_ ? ' ' : schema_.axes[axis][0];
  if (initial >= 'a' && initial <= 'z') return initial;
  return grid_.size() == 2 ? "rc"[axis] : 'i';
}

Index LoopBuilder::iterate(Loop& loop, int axis, std::vector<int> indexes) {
  if (indexes.size() == 1) return {"", indexes[0] + base_};
  Generator generator = over(letter_of(axis), indexes.front(), indexes.back());
  if (indexes.back() - indexes.front() >= length(indexes)) {
    for (int& index : indexes) index += base_;
    generator.members = std::move(indexes);
  }
  loop.generators.push_back(generator);
  return {generator.name};
}

Loops LoopBuilder::loops(const Blocks& blocks) {
  Loop loop;
  Part part;
  for (int axis = 0; axis < length(blocks.shape); ++axis) {
    const int extent = blocks.shape[axis];
    const int size = blocks.size[axis];
    const int reach = (size - 1) * blocks.spacing[axis];
    const int end = blocks.wrap && size < extent ? extent : extent - reach;
    std::vector<int> starts;
    for (int at = blocks.start[axis]; at < end; at += blocks.step[axis]) starts.push_back(at);
    const Index start = iterate(loop, axis, starts);
    Index index = start;
    if (size > 1) {
      const Text name = fresh(start.symbol.empty() ? letter_of(axis) : 'i');
      index = {'$' + std::to_string(part.inner.size() + 1)};
      if (blocks.spacing[axis] == 1) {
        part.inner.push_back({name, start, start + reach});
      } else {
        part.inner.push_back({name, {}, {"", size - 1}});
        index.symbol =
            fill("$1 + $2*$3", {start.text(), std::to_string(blocks.spacing[axis]), index.symbol});
      }
    }
    part.indexes.push_back(starts.back() + reach < extent ? index.text()
                                                          : wrapped(index, extent, base_));
  }
  loop.parts.push_back(part);
  return {loop};
}

Loops LoopBuilder::loops(const Diagonals& family) {
  const int rows = family.shape[0];
  const int columns = family.shape[1];
  Loop loop;
  Generator row = over('i', 0, rows - 1);
  const Text shift = fresh('d');
  Text column = fill("$1 + $2", {"$1", shift});
  if (family.which == Diagonals::Which::kMain) {
    row.last.offset = std::min(rows, columns) - 1 + base_;
    column = "$1";
  } else if (family.which == Diagonals::Which::kAll) {
    loop.generators.push_back({shift, {"", 2 - rows}, {"", columns - 2}});
    loop.ragged = true;
    row.first = {fill("max($1, $1 - $2)", {row.first.text(), shift})};
    row.last = {
        fill("min($1, $2 - $3)", {row.last.text(), std::to_string(columns - 1 + base_), shift})};
  } else {
    loop.generators.push_back({shift, {}, {"", columns - 1}});
    column = wrapped({column}, columns, base_);
  }
  Loops both;
  for (const auto other : {Diagonals::Slope::kRising, Diagonals::Slope::kFalling}) {
    loop.parts = {{{"$1", column}, {row}}};
    if (family.slope != other) both.push_back(loop);
    column = fill(column == "$1" ? "$1 - $2" : "$1 - ($2)",
                  {std::to_string(columns - 1 + (2 * base_)), column});
  }
  return both;
}

Loops LoopBuilder::loops(const Offsets& family) {
  Loops all;
  const Texts before = taken_;
  for (const Point& offset : family.offsets) {
    taken_ = before;
    Loop loop{.parts = {{}, {}}};
    bool fits = true;
    for (int axis = 0; axis < length(offset); ++axis) {
      const int extent = family.shape[axis];
      const int step = family.wrap ? ((offset[axis] % extent) + extent) % extent : offset[axis];
      const int margin = family.wrap ? 0 : step;
      fits = fits && std::abs(step) < extent;
      loop.generators.push_back(
          over(letter_of(axis), std::max(0, -margin), extent - 1 - std::max(0, margin)));
      const Index moved{loop.generators.back().name, step};
      loop.parts[0].indexes.push_back(moved.symbol);
      loop.parts[1].indexes.push_back(step == margin ? moved.text()
                                                     : wrapped(moved, extent, base_));
    }
    if (fits && loop.parts[0].indexes != loop.parts[1].indexes) all.push_back(loop);
  }
  return all;
}

Loops LoopBuilder::loops(const AxisPairs& family) {
  using Kind = AxisLink::Kind;
  const Scopes pairs = expand(family, width_);
  Loop loop{.parts = {{}, {}}};
  Loop partners;
  // The indexes of the two cells on the axes where one does not fix the other.
  Texts own;
  Texts others;
  bool ordered = std::ranges::all_of(pairs, [](const Scope& pair) { return pair[0] < pair[1]; });
  bool apart = false;
  for (int axis = 0; axis < length(family.shape); ++axis) {
    const Kind kind = family.links[axis].kind;
    const int extent = family.shape[axis];
    const Index from = iterate(loop, axis, indexes_used(pairs, 0, family.shape, axis));
    Text to = from.text();
    if (kind == Kind::kAny || kind == Kind::kDifferent) {
      to = iterate(partners, axis, indexes_used(pairs, 1, family.shape, axis)).text();
      own.push_back(from.text());
      others.push_back(to);
    } else if (kind != Kind::kSame) {
      to = kind == Kind::kNext ? (from + 1).text() : wrapped(from + 1, extent, base_);
      ordered = false;
    }
    if (kind == Kind::kDifferent) loop.conditions.push_back(compare(from.text(), Op::kNe, to));
    apart |= kind != Kind::kAny && kind != Kind::kSame && extent > 1;
    loop.parts[0].indexes.push_back(from.text());
    loop.parts[1].indexes.push_back(to);
  }
  if (ordered && own.size() == 1) loop.conditions.clear();
  if (ordered || !apart)
    loop.conditions.push_back(compare_lists(own, ordered ? "<" : "!=", others));
  extend(loop.generators, partners.generators);
  return {loop};
}

}  // namespace ruleseer::exporter
