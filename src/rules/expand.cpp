// Turns the description of a family into its scopes.

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "rules/family.hpp"

namespace ruleseer {
namespace {

// A family can try far more candidate scopes than it keeps, so those are limited too.
constexpr std::int64_t kMaxCandidates = 200'000'000;

bool admits(const std::vector<int>& indexes, int index) {
  return indexes.empty() || std::ranges::find(indexes, index) != indexes.end();
}

bool linked(const AxisLink& link, int from, int to, int extent) {
  if (!admits(link.from, from) || !admits(link.to, to)) return false;
  switch (link.kind) {
    case AxisLink::Kind::kSame:
      return to == from;
    case AxisLink::Kind::kDifferent:
      return to != from;
    case AxisLink::Kind::kNext:
      return to == from + 1;
    case AxisLink::Kind::kCyclicNext:
      return to == (from + 1) % extent;
    case AxisLink::Kind::kAny:
      break;
  }
  return true;
}

bool is_symmetric(const AxisLink& link) {
  return link.from == link.to && link.kind != AxisLink::Kind::kNext &&
         link.kind != AxisLink::Kind::kCyclicNext;
}

/// How many blocks there are along one axis.
int block_count(const Blocks& blocks, int axis) {
  const bool wraps = blocks.wrap && blocks.size[axis] < blocks.shape[axis];
  const int reach = wraps ? 0 : (blocks.size[axis] - 1) * blocks.spacing[axis];
  const int room = blocks.shape[axis] - 1 - reach - blocks.start[axis];
  return room < 0 ? 0 : (room / blocks.step[axis]) + 1;
}

class Expander {
 public:
  Expander(int width, int enough) : width_(width), enough_(enough) {}

  Scopes expand(const Family& family) {
    Scopes outer = std::exchange(scopes_, {});
    std::visit([this](const auto& form) { add(form); }, family.form());
    return std::exchange(scopes_, std::move(outer));
  }

 private:
  [[nodiscard]] bool has_enough() const { return length(scopes_) >= enough_; }

  void keep(Scope scope) {
    cells_ += length(scope);
    if (cells_ > limits::kScopeCells) refuse_so_many_scopes();
    scopes_.push_back(std::move(scope));
  }

  void consider(std::int64_t candidates) {
    candidates_ += candidates;
    if (candidates_ > kMaxCandidates) refuse_so_many_scopes();
  }

  Scopes expand_all(const std::vector<Family>& families) {
    Scopes all;
    for (const Family& family : families) {
      for (Scope& scope : expand(family)) all.push_back(std::move(scope));
    }
    return all;
  }

  void add(const Listed& listed) {
    for (const Scope& scope : listed.scopes) keep(scope);
  }

  void add(const Everything& /*family*/) { keep(all_variables(width_)); }

  void add(const Blocks& blocks) {
    const int axes = length(blocks.shape);
    Shape counts(axes);
    for (int axis = 0; axis < axes; ++axis) counts[axis] = block_count(blocks, axis);
    if (cell_count(counts) == 0) return;
    Point block(axes);
    Point inner(axes);
    Point point(axes);
    do {
      Scope scope;
      do {
        for (int axis = 0; axis < axes; ++axis) {
          point[axis] = blocks.start[axis] + (block[axis] * blocks.step[axis]) +
                        (inner[axis] * blocks.spacing[axis]);
        }
        if (const auto cell = cell_at(blocks.shape, point, blocks.wrap)) scope.push_back(*cell);
      } while (advance(inner, blocks.size));
      keep(std::move(scope));
    } while (!has_enough() && advance(block, counts));
  }

  void add(const Diagonals& diagonals) {
    if (diagonals.slope != Diagonals::Slope::kRising) add_diagonals(diagonals, false);
    if (diagonals.slope != Diagonals::Slope::kFalling) add_diagonals(diagonals, true);
  }

  void add_diagonals(const Diagonals& diagonals, bool mirrored) {
    const int rows = diagonals.shape[0];
    const int columns = diagonals.shape[1];
    const int first = diagonals.which == Diagonals::Which::kAll ? 1 - rows : 0;
    const int end = diagonals.which == Diagonals::Which::kMain ? 1 : columns;
    const bool wrap = diagonals.which == Diagonals::Which::kBroken;
    for (int top = first; top < end && !has_enough(); ++top) {
      Scope scope;
      for (int row = std::max(0, -top); row < rows && (wrap || top + row < columns); ++row) {
        const int column = (top + row) % columns;
        scope.push_back(Variable((row * columns) + (mirrored ? columns - 1 - column : column)));
      }
      if (scope.size() > 1) keep(std::move(scope));
    }
  }

  void add(const Offsets& family) {
    consider(std::ssize(family.offsets) * width_ * length(family.shape));
    Point from(family.shape.size());
    Point to = from;
    for (int cell = 0; cell < width_ && !has_enough(); ++cell) {
      for (const Point& offset : family.offsets) {
        for (int axis = 0; axis < length(to); ++axis) to[axis] = from[axis] + offset[axis];
        const auto other = cell_at(family.shape, to, family.wrap);
        if (other && *other != cell) keep({Variable(cell), *other});
      }
      advance(from, family.shape);
    }
  }

  void add(const AxisPairs& family) {
    const bool symmetric = std::ranges::all_of(family.links, is_symmetric);
    Point from(family.shape.size());
    for (int cell = 0; cell < width_ && !has_enough(); ++cell) {
      for (const int other : partners(family, from)) {
        if (symmetric ? other > cell : other != cell) keep({Variable(cell), Variable(other)});
      }
      advance(from, family.shape);
    }
  }

  /// The cells linked to the one at `from`, built up one axis at a time.
  std::vector<int> partners(const AxisPairs& family, const Point& from) {
    std::vector<int> cells{0};
    for (int axis = 0; axis < length(from); ++axis) {
      const int extent = family.shape[axis];
      const AxisLink& link = family.links[axis];
      consider(std::ssize(cells) * extent * (1 + length(link.from) + length(link.to)));
      std::vector<int> longer;
      for (const int prefix : cells) {
        for (int to = 0; to < extent; ++to) {
          if (linked(link, from[axis], to, extent)) longer.push_back((prefix * extent) + to);
        }
      }
      cells = std::move(longer);
    }
    return cells;
  }

  void add(const Positions& family) {
    Scope scope;
    extend(family, scope, family.value);
  }

  /// The equation fixes the last position, so only the others are tried.
  void extend(const Positions& family, Scope& scope, std::int64_t rest) {
    const int weight = family.weights[scope.size()];
    const int lowest = scope.empty() ? 1 : scope.back() + (family.repeats ? 1 : 2);
    if (scope.size() + 1 == family.weights.size()) {
      if (rest % weight != 0 || rest / weight < lowest || rest / weight > width_) return;
      keep(scope);
      scopes_.back().push_back(Variable((rest / weight) - 1));
      return;
    }
    consider(width_);
    for (int position = lowest; position <= width_ && !has_enough(); ++position) {
      scope.push_back(Variable(position - 1));
      extend(family, scope, rest - (std::int64_t{weight} * position));
      scope.pop_back();
    }
  }

  void add(const Where& family) {
    Scope scope;
    extend(family, scope);
  }

  /// Each condition is tested as soon as both its cells are chosen.
  void extend(const Where& family, Scope& scope) {
    const int next = length(scope);
    if (next == family.arity) {
      keep(scope);
      return;
    }
    const auto read = [&](AttributeOf term) -> std::int64_t {
      return family.attributes[term.attribute][scope[term.position]];
    };
    const auto met = [&](const Condition& condition) {
      return std::max(condition.left.position, condition.right.position) != next ||
             holds(read(condition.left), condition.op, read(condition.right) + condition.offset);
    };
    consider(std::int64_t{width_} * std::max(1, length(family.conditions)));
    for (int cell = 0; cell < width_ && !has_enough(); ++cell) {
      if (std::ranges::find(scope, Variable(cell)) != scope.end()) continue;
      scope.push_back(Variable(cell));
      if (std::ranges::all_of(family.conditions, met)) extend(family, scope);
      scope.pop_back();
    }
  }

  void add(const EachCell& /*family*/) {
    for (int cell = 0; cell < width_ && !has_enough(); ++cell) keep({Variable(cell)});
  }

  void add(const Corners& corners) {
    const Plane plane(corners.shape);
    for (int row = 0; row <= plane.rows; ++row) {
      for (int column = 0; column <= plane.columns; ++column) {
        Scope scope;
        for (const auto [up, left] : {Move{1, 1}, {1, 0}, {0, 1}, {0, 0}}) {
          if (const auto cell = plane.at(row - up, column - left)) scope.push_back(*cell);
        }
        keep(std::move(scope));
      }
    }
  }

  void add(const Mirrors& mirrors) {
    const Plane plane(mirrors.shape);
    for (const Variable cell : all_variables(width_)) {
      const Move near{plane.row(cell), plane.column(cell)};
      const Move far{plane.rows - 1 - near.down, plane.columns - 1 - near.right};
      // In the order of Flip.
      const std::array images{Move{near.down, far.right}, Move{far.down, near.right}, far,
                              Move{near.right, near.down}, Move{near.right, far.down}};
      const Move image = images[static_cast<int>(mirrors.flip)];
      const Variable other = plane.at(image.down, image.right).value_or(cell);
      // Any other flip leads back from the image to the cell.
      if (mirrors.flip == Mirrors::Flip::kQuarterTurn ? other != cell : other > cell)
        keep({cell, other});
    }
  }

  void add(const Regions& regions) {
    for (const Scope& scope : regions.scopes) keep(scope);
  }

  void add(const Union& family) { scopes_ = expand_all(family.of); }

  void add(const Runs& runs) {
    for (const Scope& group : expand_all(runs.of)) {
      const int size = length(group);
      const int count = runs.wrap && runs.length < size ? size : size - runs.length + 1;
      for (int first = 0; first < count && !has_enough(); ++first) {
        Scope run(runs.length);
        for (int place = 0; place < runs.length; ++place)
          run[place] = group[(first + place) % size];
        keep(std::move(run));
      }
    }
  }

  void add(const Subsets& subsets) {
    for (const Scope& group : expand_all(subsets.of)) {
      Scope chosen;
      choose(group, subsets.size, chosen);
    }
  }

  void choose(ScopeView rest, int missing, Scope& chosen) {
    if (missing == 0) {
      keep(chosen);
      return;
    }
    for (int first = 0; first + missing <= length(rest) && !has_enough(); ++first) {
      chosen.push_back(rest[first]);
      choose(rest.subspan(first + 1), missing - 1, chosen);
      chosen.pop_back();
    }
  }

  void add(const PairsOf& pairs) {
    for (const Family& family : pairs.of) {
      const Scopes parts = expand(family);
      for (auto first = parts.begin(); first != parts.end(); ++first) {
        for (auto second = first + 1; second != parts.end(); ++second) {
          Scope joined = *first;
          joined.insert(joined.end(), second->begin(), second->end());
          keep(std::move(joined));
        }
      }
    }
  }

  int width_;
  int enough_;
  Scopes scopes_;
  std::int64_t cells_ = 0;
  std::int64_t candidates_ = 0;
};

}  // namespace

void refuse_so_many_scopes() {
  throw Error(ErrorCode::kLimitExceeded, "A rule has too many scopes; the limit is " +
                                             std::to_string(limits::kScopeCells) +
                                             " cells over all the scopes of a model.");
}

Scopes expand(const Family& family, int width) {
  return first_scopes(family, width, std::numeric_limits<int>::max());
}

Scopes first_scopes(const Family& family, int width, int count) {
  return Expander(width, count).expand(family);
}

}  // namespace ruleseer
