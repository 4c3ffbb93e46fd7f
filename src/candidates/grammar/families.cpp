#include "candidates/grammar/families.hpp"

#include <algorithm>
#include <utility>

#include "base/divisors.hpp"
#include "base/order.hpp"

namespace ruleseer::grammar {
namespace {

using Link = AxisLink::Kind;

constexpr int kLongestRun = 8;
constexpr int kWidestWindow = 4;
constexpr int kFurthestOffset = 3;
// No family is proposed whose scopes would hold more cells than this.
constexpr std::int64_t kMaxCells = 400'000;
constexpr double kWrapBits = 2;

class FamilyLister {
 public:
  explicit FamilyLister(Shape shape) : shape_(std::move(shape)), width_(cell_count(shape_)) {}

  std::vector<PricedFamily> of_sequence() && {
    add_along({Everything{}}, width_, 1);
    for (int gap = 2; gap < width_ && gap <= kLongestRun; ++gap) {
      add(Offsets{.shape = shape_, .offsets = {{gap}}}, 5 + integer_bits(gap));
    }
    add_positions();
    add_mirrors();
    add_pairs_of_pairs();
    return std::move(families_);
  }

  std::vector<PricedFamily> of_grid() && {
    for (int axis = axes() - 1; axis >= 0; --axis) {
      add_along({Blocks::lines(shape_, axis)}, shape_[axis], 1 + choice_bits(axes()));
      if (shape_[axis] > 2 && shape_[axis] < width_ && fits(2.0 * width_ * width_ / shape_[axis])) {
        add(PairsOf{{Blocks::lines(shape_, axis)}}, 2 + choice_bits(axes()));
      }
    }
    add_tiles();
    add_axis_pairs();
    if (axes() == 2) {
      add_windows();
      add_diagonals();
      add_offsets();
      add_mirrors();
      add_along({Blocks::lines(shape_, 1), Blocks::lines(shape_, 0)},
                std::min(shape_[0], shape_[1]), 2);
    }
    return std::move(families_);
  }

 private:
  [[nodiscard]] int axes() const { return length(shape_); }
  static bool fits(double cells) { return cells <= kMaxCells; }

  void add(Family family, double bits) {
    families_.push_back({.family = std::move(family), .bits = bits});
  }

  /// Consecutive cells along lines of `extent` cells or more.
  void add_along(const std::vector<Family>& lines, int extent, double bits) {
    for (int run = 2; run < extent && run <= kLongestRun; ++run) {
      const double price = bits + 1 + integer_bits(run - 1);
      add(Runs{.of = lines, .length = run}, price);
      add(Runs{.of = lines, .length = run, .wrap = true}, price + kWrapBits);
    }
  }

  /// Cells whose positions solve an equation with the smallest weights that any can.
  void add_positions() {
    if (width_ < 4) return;
    add(Positions{.weights = {2, -1}}, 8);
    if (!fits(1.0 * width_ * width_)) return;
    for (const int first : {1, 2}) {
      for (const auto [second, third] : {Move{1, -1}, {-2, 1}, {2, -1}}) {
        if (first == 2 && second != 1) continue;
        const double bits = first == 2 || second == 2 ? 9 : 5;
        add(Positions{.weights = {first, second, third}}, bits);
        if (third < 0) add(Positions{.weights = {first, second, third}, .repeats = true}, bits);
      }
    }
  }

  void add_mirrors() {
    using Flip = Mirrors::Flip;
    if (width_ < 3) return;
    add(Mirrors{shape_, Flip::kLeftRight}, 5);
    if (axes() == 1) return;
    add(Mirrors{shape_, Flip::kUpDown}, 5.5);
    add(Mirrors{shape_, Flip::kHalfTurn}, 5.5);
    if (shape_[0] != shape_[1]) return;
    add(Mirrors{shape_, Flip::kDiagonal}, 6);
    add(Mirrors{shape_, Flip::kQuarterTurn}, 7);
  }

  /// Every two pairs: of any cells, of neighbours, and of cells equally far apart.
  void add_pairs_of_pairs() {
    const double pairs = width_ * (width_ - 1.0) / 2;
    const auto add_if = [&](double cells, PairsOf family, double bits) {
      if (width_ >= 3 && fits(cells)) add(std::move(family), bits);
    };
    add_if(2 * pairs * pairs, {{Subsets{.of = {Everything{}}}}}, 4);
    add_if(4 * pairs, {{Runs{.of = {Everything{}}}}}, 4);
    add_if(4 * pairs, {{Runs{.of = {Everything{}}, .wrap = true}}}, 4 + kWrapBits);
    if (width_ >= 4 && fits(2 * pairs * width_)) add(PairsOf::by_distance(width_), 6);
  }

  /// Blocks that tile the grid. Beyond two dimensions, a block takes one index of an axis or all.
  void add_tiles() {
    std::vector<std::vector<int>> parts;
    Shape choices;
    for (const int extent : shape_)
      choices.push_back(length(parts.emplace_back(divisors(extent, 1))));
    Point choice(axes(), 0);
    do {
      Point block;
      double bits = 0;
      int cut = 0;
      for (int axis = 0; axis < axes(); ++axis) {
        const int part = block.emplace_back(parts[axis][choice[axis]]);
        const bool partial = part > 1 && part < shape_[axis];
        bits += partial ? 1.5 + choice_bits(choices[axis] - 2) : 1;
        cut += partial ? 1 : 0;
      }
      const int cells = cell_count(block);
      if ((cut > 0 && axes() != 2) || cells == 1 || cells == width_) continue;
      // Boxes as large as a line are the commonest.
      const bool boxes = cut == 2 && cells == shape_[0] && cells == shape_[1];
      add(Blocks::tiles(shape_, block), boxes ? 2.75 : bits + (cut > 0 ? 2 : 0));
      if (cut == 2) add_spread_blocks(block, boxes ? 3.5 : bits + 2);
    } while (advance(choice, choices));
  }

  /// Blocks whose cells lie a box apart; and boxes with a gap between them, or round them too.
  void add_spread_blocks(const Point& box, double bits) {
    Blocks places = Blocks::windows(shape_, {shape_[0] / box[0], shape_[1] / box[1]});
    places.spacing = box;
    add(places, bits + 4);
    Blocks parted = Blocks::tiles(shape_, box);
    parted.step = {box[0] + 1, box[1] + 1};
    for (const int margin : {1, 0}) {
      parted.start = {margin, margin};
      add(parted, bits + 6 - margin);
    }
  }

  void add_windows() {
    const auto sizes = [](int extent) {
      std::vector<int> all;
      for (int size = 2; size < extent && size <= kWidestWindow; ++size) all.push_back(size);
      all.push_back(extent);
      return all;
    };
    for (const int rows : sizes(shape_[0])) {
      for (const int columns : sizes(shape_[1])) {
        if (rows * columns == width_ || !fits(1.0 * width_ * rows * columns)) continue;
        const double bits = 3 + (rows == shape_[0] ? 1 : integer_bits(rows - 1) + 1) +
                            (columns == shape_[1] || columns == rows ? 1 : integer_bits(columns));
        Blocks windows = Blocks::windows(shape_, {rows, columns});
        add(windows, bits);
        windows.wrap = true;
        add(windows, bits + kWrapBits);
      }
    }
  }

  void add_diagonals() {
    using Which = Diagonals::Which;
    using Slope = Diagonals::Slope;
    const int side = std::min(shape_[0], shape_[1]);
    if (side < 3) return;
    for (const Slope slope : {Slope::kBoth, Slope::kFalling, Slope::kRising}) {
      const double bits = slope == Slope::kBoth ? 4 : 6;
      const Diagonals all{shape_, Which::kAll, slope};
      add(all, bits + 1);
      if (slope == Slope::kBoth) add_along({all}, std::min(side + 1, 6), bits + 1);
      if (shape_[0] != shape_[1]) continue;
      add(Diagonals{shape_, Which::kMain, slope}, bits);
      add(Diagonals{shape_, Which::kBroken, slope}, bits + kWrapBits);
    }
  }

  /// Moves that the grid's symmetries turn into each other, such as a knight's.
  void add_offsets() {
    const auto add_moves = [&](const std::vector<Point>& moves, double bits) {
      add(Offsets{.shape = shape_, .offsets = moves}, bits);
      add(Offsets{.shape = shape_, .offsets = moves, .wrap = true}, bits + kWrapBits);
    };
    const int side = std::min(shape_[0], shape_[1]);
    if (side < 3) return;
    add_moves({{0, 1}, {1, -1}, {1, 0}, {1, 1}}, 5);
    for (int far = 1; far < side && far <= kFurthestOffset; ++far) {
      const double bits = 4 + integer_bits(far);
      add_moves({{0, far}, {far, 0}}, far == 1 ? 3 : bits);
      add_moves({{far, -far}, {far, far}}, bits);
      for (int near = 1; near < far; ++near) {
        add_moves({{near, -far}, {near, far}, {far, -near}, {far, near}}, bits - 1);
      }
      for (const Point& move : {Point{0, far}, {far, 0}, {far, far}, {far, -far}}) {
        if (far > 1 || move[0] * move[1] != 0) {
          add(Offsets{.shape = shape_, .offsets = {move}}, bits + 3);
        }
      }
    }
  }

  /// Pairs that step along one axis. On each other axis the index is free, or the same, or goes
  /// from the last to the first, as it does in reading order.
  void add_axis_pairs() {
    if (axes() > 3) return;
    for (int stepping = 0; stepping < axes(); ++stepping) {
      Shape choices(axes(), 3);
      if (shape_[stepping] == 1) continue;
      choices[stepping] = shape_[stepping] > 2 ? 2 : 1;
      Point choice(axes(), 0);
      do {
        AxisPairs pairs{.shape = shape_, .links = std::vector<AxisLink>(axes())};
        double bits = 2 + stepping;
        double count = shape_[stepping] - 1 + choice[stepping];
        int same = 0;
        for (int axis = 0; axis < axes(); ++axis) {
          AxisLink& link = pairs.links[axis];
          if (axis == stepping) {
            link.kind = choice[axis] == 0 ? Link::kNext : Link::kCyclicNext;
            bits += choice[axis] * kWrapBits;
            continue;
          }
          if (choice[axis] < 2)
            count *= choice[axis] == 0 ? shape_[axis] * shape_[axis] : shape_[axis];
          if (choice[axis] == 1) link.kind = Link::kSame;
          if (choice[axis] == 2) link = {.from = {shape_[axis] - 1}, .to = {0}};
          same += choice[axis] == 1 ? 1 : 0;
          bits += choice[axis] == 2 && axis != stepping + 1 ? 4 : 1.5;
        }
        // With every other index the same, these are the runs of two along a line.
        if (same < axes() - 1 && count > 2 && fits(2 * count)) add(std::move(pairs), bits);
      } while (advance(choice, choices));
    }
  }

  Shape shape_;
  int width_;
  std::vector<PricedFamily> families_;
};

struct PricedShape {
  Shape shape;
  double bits = 0;
};

/// Every way to see so many cells as a grid of two or three dimensions.
std::vector<PricedShape> grids_of(int width) {
  std::vector<Shape> flat;
  std::vector<Shape> deep;
  for (int first = 2; first * 2 <= width; ++first) {
    if (width % first != 0) continue;
    const int rest = width / first;
    flat.push_back({first, rest});
    for (int second = 2; second * 2 <= rest; ++second) {
      if (rest % second == 0) deep.push_back({first, second, rest / second});
    }
  }
  std::vector<PricedShape> priced;
  for (const Shape& shape : flat)
    priced.push_back({shape, shape[0] == shape[1] ? 1 : 2 + choice_bits(length(flat))});
  for (const Shape& shape : deep)
    priced.push_back({shape, 3 + choice_bits(length(deep) + length(flat))});
  return priced;
}

}  // namespace

bool may_hide_a_grid(const Schema& board) {
  const auto is_nameless = [](const VariableInfo& variable) { return variable.name.empty(); };
  return board.shape.size() == 1 && board.axes.empty() && board.givens.empty() &&
         std::ranges::all_of(board.variables, is_nameless);
}

std::vector<PricedFamily> families(const Shape& shape, bool any_grid) {
  const int width = cell_count(shape);
  const bool is_grid = std::ranges::count_if(shape, [](int extent) { return extent > 1; }) > 1;
  std::vector<PricedFamily> all =
      is_grid ? FamilyLister(shape).of_grid() : FamilyLister({width}).of_sequence();
  all.insert(all.begin(), {Everything{}, 1});
  for (const PricedShape& grid : any_grid ? grids_of(width) : std::vector<PricedShape>()) {
    for (PricedFamily& priced : FamilyLister(grid.shape).of_grid()) {
      all.push_back({std::move(priced.family), priced.bits + grid.bits, grid.bits});
    }
  }
  return cheapest_first(std::move(all));
}

}  // namespace ruleseer::grammar
