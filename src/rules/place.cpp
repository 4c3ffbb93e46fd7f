#include "rules/place.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/catalogue.hpp"
#include "rules/labels.hpp"

namespace ruleseer {
namespace {

using namespace catalogue;

/// The moves in two dimensions that have a name, as bits.
enum Move : std::uint8_t {
  kAcross = 1,
  kDown = 2,
  kBothDiagonals = 4 | 8,
  kKnightMoves = 16 | 32 | 64 | 128,
};

/// The set of moves that the offsets make, whatever their direction; 0 if one has no name.
unsigned moves_of(const std::vector<Point>& offsets) {
  constexpr std::array<std::array<int, 2>, 8> kMoves{
      {{0, 1}, {1, 0}, {1, 1}, {1, -1}, {1, 2}, {1, -2}, {2, 1}, {2, -1}}};
  unsigned moves = 0;
  for (const Point& offset : offsets) {
    if (offset.size() != 2) return 0;
    // An offset that points backwards would swap "the first" and "the second".
    const auto found = std::ranges::find(kMoves, std::array{offset[0], offset[1]});
    if (found == kMoves.end()) return 0;
    moves |= 1U << static_cast<unsigned>(found - kMoves.begin());
  }
  return moves;
}

const Message* name_of_moves(unsigned moves) {
  switch (moves) {
    case kAcross:
      return &kSideBySide;
    case kDown:
      return &kStacked;
    case kAcross | kDown:
      return &kSharingASide;
    case kBothDiagonals:
      return &kDiagonalNeighbours;
    case kAcross | kDown | kBothDiagonals:
      return &kTouching;
    case kKnightMoves:
      return &kKnight;
    default:
      return nullptr;
  }
}

bool tiles_all_cells(const Scopes& scopes, int width) {
  std::vector<int> uses(width);
  for (const Scope& scope : scopes) {
    for (const Variable cell : scope) ++uses[cell];
  }
  return std::ranges::count(uses, 1) == width;
}

class Placer : private Speaker {
 public:
  explicit Placer(const Speaker& speaker) : Speaker(speaker) {}

  Place operator()(const Everything& /*family*/) const { return {.size = schema().width()}; }

  Place operator()(const Listed& listed) const {
    const Scopes& scopes = listed.scopes;
    Place place{.size = scopes.empty() ? 0 : length(scopes.front())};
    for (const Scope& scope : scopes) {
      if (length(scope) != place.size) place.size = 0;
    }
    if (scopes.size() == 1) return {.subject = cells(scopes.front(), kAnd), .size = place.size};
    constexpr int kMostCellsNamed = 4;
    Phrases named;
    for (int count = 0; named.size() < scopes.size() && count < kMostCellsNamed;) {
      const Scope& scope = scopes[named.size()];
      named.push_back(say(kBrackets, {cells(scope, kComma)}));
      count += length(scope);
    }
    const bool regions = place.size != 2 && tiles_all_cells(scopes, schema().width());
    const Message& groups = place.size == 2 ? kPair : kGroup;
    place.group = say(regions ? kRegion : groups, {number(length(scopes))});
    place.group =
        say(named.size() < scopes.size() ? kSuchAs : kNamely, {place.group, list(named, kAnd)});
    return place;
  }

  Place operator()(const Blocks& blocks) const {
    const Shape& shape = blocks.shape;
    // The axes on which a block has one index, and those that it covers only in part.
    Phrase line;
    std::vector<int> partial;
    for (int each = 0; each < length(shape); ++each) {
      if (blocks.size[each] == shape[each]) continue;
      if (blocks.size[each] > 1) {
        partial.push_back(each);
      } else {
        line = line.empty() ? axis(shape, each) : say(kOfEach, {axis(shape, each), line});
      }
    }
    Blocks unwrapped = blocks;
    unwrapped.wrap = false;
    const bool tiles = unwrapped == Blocks::tiles(shape, blocks.size);
    const bool windows = unwrapped == Blocks::windows(shape, blocks.size);
    const int size = cell_count(blocks.size);
    if (schema().is_placeholder && blocks.are_boxes()) return {.group = say(kAnyBox)};
    if (schema().is_placeholder && tiles && partial.empty()) return {.group = line};
    if (tiles && partial.empty()) return {.group = line, .size = size};
    if (windows && partial.size() == 1 && blocks.size[partial.front()] == size) {
      return {.group = line, .subject = consecutive(size, blocks.wrap), .size = size};
    }
    return {.group = wrapped(block_noun(blocks, tiles, windows), blocks.wrap), .size = size};
  }

  Place operator()(const Diagonals& diagonals) const {
    return {.group = say(kSlopes[static_cast<int>(diagonals.slope)],
                         {say(kDiagonals[static_cast<int>(diagonals.which)])})};
  }

  Place operator()(const Offsets& family) const {
    const Message* name = name_of_moves(moves_of(family.offsets));
    if (family.offsets.size() == 1 && family.offsets[0] == Point{1}) name = &kNeighbours;
    if (name == nullptr && family.offsets.size() == 1 && family.shape.size() == 2) {
      const Point& move = family.offsets.front();
      if (std::min(move[0], move[1]) == 0) {
        return {.group = axis(family.shape, move[0] == 0 ? 0 : 1),
                .subject = wrapped(say(kApart, {number(move[0] + move[1])}), family.wrap),
                .size = 2};
      }
    }
    Phrases offsets;
    for (const Point& offset : family.offsets) {
      const Phrase plain = numbers(offset, ", ");
      offsets.push_back(offset.size() == 1 ? plain : say(kBrackets, {plain}));
    }
    const Phrase subject = name != nullptr ? say(*name) : say(kApart, {list(offsets, kOr)});
    return {
        .subject = wrapped(family.shape.size() == 1 ? in_sequence(subject) : subject, family.wrap),
        .size = 2};
  }

  Place operator()(const AxisPairs& family) const {
    Phrases conditions;
    int stepping = -1;
    int pinned = -1;
    for (int each = 0; each < length(family.links); ++each) {
      const AxisLink& link = family.links[each];
      const Phrase name = axis(family.shape, each);
      if (link.kind != AxisLink::Kind::kAny) {
        conditions.push_back(say(kLinks[static_cast<int>(link.kind)], {name}));
        if (link.kind == AxisLink::Kind::kNext) stepping = each;
      }
      if (!link.from.empty() || !link.to.empty()) {
        conditions.push_back(say(kFromTo, {indexes(family.shape, each, link.from),
                                           indexes(family.shape, each, link.to)}));
        if (link.kind == AxisLink::Kind::kAny) pinned = each;
      }
    }
    if (conditions.empty()) return {.subject = say(kAnyTwoCells), .size = 2};
    if (conditions.size() == 2 && stepping >= 0 && pinned >= 0) {
      const AxisLink& link = family.links[pinned];
      return {.subject = say(kHandover, {indexes(family.shape, pinned, link.from),
                                         indexes(family.shape, pinned, link.to),
                                         axis(family.shape, stepping)}),
              .size = 2};
    }
    Phrase subject = say(kLinkedCells, {list(conditions, kComma)});
    if (conditions.size() > 1) subject.text += ',';
    return {.subject = subject, .size = 2};
  }

  Place operator()(const Positions& family) const {
    // Negative terms cross to the right, so that it reads i + j = k.
    Phrases names = letters('i', length(family.weights));
    std::vector<std::int64_t> left;
    std::vector<std::int64_t> right;
    Phrase order;
    for (int index = 0; index < length(names); ++index) {
      left.push_back(std::max(family.weights[index], 0));
      right.push_back(std::max(-family.weights[index], 0));
      const Message& joint = kFormulas[static_cast<int>(family.repeats ? Op::kLe : Op::kLt)];
      order = index == 0 ? names[0] : say(joint, {order, names[index]});
    }
    right.push_back((family.value > 0 ? 1 : 0) - (family.value < 0 ? 1 : 0));
    names.push_back(number(std::abs(family.value)));
    const Phrase equation =
        say(kFormulas[0], {weighted_sum(left, names), weighted_sum(right, names)});
    return {.subject = say(kAtPositions, {order, equation}), .size = length(family.weights)};
  }

  Place operator()(const Where& where) const {
    if (where.conditions.empty()) return {.subject = any_cells(where.arity), .size = where.arity};
    const Phrases names = letters('x', where.arity);
    const auto term = [&](AttributeOf of) {
      return Phrase{attribute_name(of.attribute).text + "(" + names[of.position].text + ")"};
    };
    Phrases conditions;
    for (const Condition& condition : where.conditions) {
      const int sign = (condition.offset > 0 ? 1 : 0) - (condition.offset < 0 ? 1 : 0);
      const Phrase right =
          weighted_sum({1, sign}, {term(condition.right), number(std::abs(condition.offset))});
      conditions.push_back(
          say(kFormulas[static_cast<int>(condition.op)], {term(condition.left), right}));
    }
    return {.subject = say(kCellsWith, {list(names, kAnd), list(conditions, kAnd)}),
            .note = attribute_values(where),
            .size = where.arity};
  }

  Place operator()(const EachCell& /*family*/) const {
    return {.group = say(kCellNoun), .size = 1};
  }

  Place operator()(const Corners& /*family*/) const { return {.group = say(kCornerNoun)}; }

  Place operator()(const Mirrors& mirrors) const {
    return {.subject = say(kImages[static_cast<int>(mirrors.flip)]), .size = 2};
  }

  Place operator()(const Regions& regions) const {
    return {.group = say(regions.touching ? kTouchingRegions : kGivenRegion, {{regions.given}})};
  }

  Place operator()(const Union& family) const { return place_of(family.of, *this); }

  Place operator()(const Runs& runs) const {
    const Phrase cells = consecutive(runs.length, runs.wrap);
    const bool spans_all = std::holds_alternative<Everything>(runs.of.front().form());
    return within(runs.of, spans_all ? in_sequence(cells) : cells, runs.length);
  }

  Place operator()(const Subsets& subsets) const {
    return within(subsets.of, any_cells(subsets.size), subsets.size);
  }

  Place operator()(const PairsOf& pairs) const {
    return within(pairs.of, say(kJoined), 2 * place_of(pairs.of, *this).size);
  }

 private:
  [[nodiscard]] Phrase wrapped(const Phrase& phrase, bool wrap) const {
    return wrap ? say(kWrapping, {phrase}) : phrase;
  }

  [[nodiscard]] Phrase consecutive(int count, bool wrap) const {
    return wrapped(count == 2 ? say(kNeighbours) : say(kConsecutive, {number(count)}), wrap);
  }

  /// On a grid, cells that follow each other in the row of values need not look like neighbours.
  [[nodiscard]] Phrase in_sequence(const Phrase& cells) const {
    return schema().shape.size() > 1 ? say(kInReadingOrder, {cells}) : cells;
  }

  static Phrase attribute_name(int index) { return {"a" + std::to_string(index + 1)}; }

  [[nodiscard]] Phrase attribute_values(const Where& where) const {
    constexpr int kMostShown = 16;
    Phrase note;
    for (int index = 0; index < length(where.attributes); ++index) {
      std::vector<int> first = where.attributes[index];
      first.resize(std::max(shown(length(first), kMostShown), std::min(length(first), kMostShown)));
      Phrase values = numbers(first, " ");
      if (length(first) < schema().width()) values.text += " …";
      const Phrase part = say(kAttribute, {attribute_name(index), values});
      note = note.empty() ? part : say(kSemicolon, {note, part});
    }
    return note;
  }

  [[nodiscard]] Phrase any_cells(int count) const {
    return count == 2 ? say(kAnyTwoCells) : say(kAnyCells, {number(count)});
  }

  [[nodiscard]] Phrase indexes(const Shape& grid, int along,
                               const std::vector<int>& from_zero) const {
    if (from_zero.empty()) return say(kAny, {axis(grid, along)});
    Phrases items;
    Phrases labels;
    for (const int index : from_zero) {
      items.push_back(number(index + 1));
      labels.push_back(grid == schema().shape ? label_of(*this, along, index) : Phrase());
    }
    if (std::ranges::none_of(labels, &Phrase::empty)) return list(labels, kOr);
    return say(kWords, {axis(grid, along), list(items, kOr)});
  }

  [[nodiscard]] Phrase block_noun(const Blocks& blocks, bool tiles, bool windows) const {
    const Message& box = windows ? kWindow : kBox;
    Phrase noun = say(blocks.shape.size() == 1 ? kStretch : box, {numbers(blocks.size, "×")});
    if (tiles || windows) return noun;
    if (cell_count(blocks.spacing) > 1) noun = say(kSpaced, {noun, numbers(blocks.spacing, "×")});
    const Variable first = cell_at(blocks.shape, blocks.start).value_or(Variable(0));
    return say(kPlaced, {noun, cell(first), numbers(blocks.step, "×")});
  }

  /// Parts of the scopes of other families.
  [[nodiscard]] Place within(const std::vector<Family>& families, Phrase subject, int size) const {
    Place place = place_of(families, *this);
    if (!place.subject.empty()) {
      const Phrase set = say(kSetOf, {place.subject});
      place.group = place.group.empty() ? set : say(kOfEach, {set, place.group});
    }
    place.subject = std::move(subject);
    place.size = size;
    return place;
  }
};

}  // namespace

Place place_of(const Family& family, const Speaker& speaker) {
  return std::visit(Placer(speaker), family.form());
}

Place place_of(std::span<const Family> families, const Speaker& speaker) {
  std::vector<Place> places;
  for (const Family& family : families) places.push_back(place_of(family, speaker));
  Place joined = places.front();
  if (places.size() == 1) return joined;

  // "Each row and column" keeps the subject that its parts share; failing that, each part is named
  // whole, as a set of cells.
  const bool one_subject = std::ranges::all_of(places, [&](const Place& place) {
    return !place.group.empty() && place.subject.text == joined.subject.text;
  });
  const bool no_groups = std::ranges::all_of(
      places, [](const Place& place) { return place.group.empty() && !place.subject.empty(); });
  Phrases parts;
  for (const Place& place : places) {
    if (place.size != joined.size) joined.size = 0;
    const Phrase set =
        speaker.say(kSetOf, {place.subject.empty() ? speaker.say(kAllCells) : place.subject});
    if (no_groups) {
      parts.push_back(place.subject);
    } else if (place.group.empty()) {
      parts.push_back(set);
    } else {
      parts.push_back(one_subject || place.subject.empty()
                          ? place.group
                          : speaker.say(kOfEach, {set, place.group}));
    }
  }
  (no_groups ? joined.subject : joined.group) = speaker.list(parts, kAnd);
  if (!no_groups && !one_subject) joined.subject = {};
  return joined;
}

}  // namespace ruleseer
