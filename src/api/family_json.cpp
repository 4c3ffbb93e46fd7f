#include "api/family_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "api/given_json.hpp"
#include "api/relation_json.hpp"
#include "api/values_json.hpp"
#include "base/limits.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;

// In the order of FamilyForm's alternatives, then the two short forms of "blocks".
constexpr std::array kTypes{"listed"sv,    "all"sv,       "blocks"sv, "diagonals"sv, "offsets"sv,
                            "axisPairs"sv, "positions"sv, "where"sv,  "union"sv,     "runs"sv,
                            "subsets"sv,   "pairsOf"sv,   "cells"sv,  "corners"sv,   "mirrors"sv,
                            "regions"sv,   "rows"sv,      "columns"sv};
static_assert(kTypes.size() == std::variant_size_v<FamilyForm> + 2);
constexpr std::array kWhich{"main"sv, "all"sv, "broken"sv};
constexpr std::array kSlopes{"both"sv, "falling"sv, "rising"sv};
constexpr std::array kFlips{"leftRight"sv, "upDown"sv, "halfTurn"sv, "diagonal"sv, "quarterTurn"sv};
constexpr std::array kLinks{"any"sv, "same"sv, "different"sv, "next"sv, "cyclicNext"sv};

constexpr int kFar = limits::kVariables;
constexpr int kMaxInteger = limits::kInteger;
// Families that choose cells one by one recurse that deep.
constexpr int kMaxChosen = 32;

Shape read_grid(const Field& family, const Schema& board) {
  const Shape& model = board.shape;
  const Field field = family["shape"];
  if (!field) return model;
  Shape shape = read_shape(field);
  if (cell_count(shape) != cell_count(model)) {
    field.fail("must have the model's " + std::to_string(cell_count(model)) + " cells");
  }
  return shape;
}

Shape read_plane(const Field& family, const Schema& board) {
  Shape shape = read_grid(family, board);
  if (shape.size() != 2) family.fail("needs a shape of two dimensions");
  return shape;
}

Point read_point(const Field& field, const Shape& shape, int low) {
  Point point = field.integers(low, kFar);
  if (point.size() != shape.size()) field.fail("must have one number for each dimension");
  return point;
}

std::vector<Family> read_operands(const Field& field, const Schema& board) {
  std::vector<Family> families;
  for (const Field& item : field["of"].items()) families.push_back(read_family(item, board));
  if (families.empty()) field["of"].fail("must hold a family");
  return families;
}

Family read_listed(const Field& field, const Schema& board) {
  field.allow({"type", "cells"});
  Listed listed;
  for (const Field& scope : field["cells"].items()) {
    listed.scopes.push_back(read_scope(scope, board.width()));
  }
  return listed;
}

template <class Plain>
Family read_plain(const Field& field, const Schema& /*board*/) {
  field.allow({"type"});
  return Plain{};
}

Family read_lines(const Field& field, const Schema& board) {
  field.allow({"type", "shape"});
  return Blocks::lines(read_plane(field, board), field["type"].text() == "rows" ? 1 : 0);
}

Family read_blocks(const Field& field, const Schema& board) {
  field.allow({"type", "shape", "size", "step", "start", "spacing", "wrap"});
  const Shape shape = read_grid(field, board);
  Blocks blocks = Blocks::tiles(shape, read_point(field["size"], shape, 1));
  if (field["step"]) blocks.step = read_point(field["step"], shape, 1);
  if (field["start"]) blocks.start = read_point(field["start"], shape, 0);
  if (field["spacing"]) blocks.spacing = read_point(field["spacing"], shape, 1);
  blocks.wrap = field["wrap"].boolean_or(false);
  for (int axis = 0; axis < length(shape); ++axis) {
    if (blocks.size[axis] > shape[axis]) field["size"].fail("is larger than the grid");
    if (blocks.start[axis] >= shape[axis]) field["start"].fail("is outside the grid");
  }
  return blocks;
}

Family read_diagonals(const Field& field, const Schema& board) {
  field.allow({"type", "shape", "which", "slope"});
  return Diagonals{.shape = read_plane(field, board),
                   .which = field["which"].choice_or(Diagonals::Which::kMain, kWhich),
                   .slope = field["slope"].choice_or(Diagonals::Slope::kBoth, kSlopes)};
}

Family read_offsets(const Field& field, const Schema& board) {
  field.allow({"type", "shape", "offsets", "wrap"});
  Offsets family{read_grid(field, board), {}, field["wrap"].boolean_or(false)};
  for (const Field& offset : field["offsets"].items()) {
    family.offsets.push_back(read_point(offset, family.shape, -kFar));
  }
  return family;
}

Family read_axis_pairs(const Field& field, const Schema& board) {
  field.allow({"type", "shape", "links"});
  AxisPairs family{read_grid(field, board), {}};
  const std::vector<Field> links = field["links"].items();
  if (links.size() != family.shape.size()) field["links"].fail("must have one for each dimension");
  for (const Field& item : links) {
    item.allow({"index", "from", "to"});
    const int last = family.shape[family.links.size()] - 1;
    AxisLink& link = family.links.emplace_back();
    link.kind = static_cast<AxisLink::Kind>(item["index"].choice(kLinks));
    if (item["from"]) link.from = item["from"].integers(0, last);
    if (item["to"]) link.to = item["to"].integers(0, last);
  }
  return family;
}

Family read_positions(const Field& field, const Schema& /*board*/) {
  field.allow({"type", "weights", "value", "repeats"});
  const std::vector<int> weights = field["weights"].integers(-kFar, kFar);
  if (weights.empty() || length(weights) > kMaxChosen || std::ranges::count(weights, 0) > 0) {
    field["weights"].fail("must be 1 to " + std::to_string(kMaxChosen) +
                          " weights, none of them 0");
  }
  return Positions{.weights = weights,
                   .value = field["value"].integer_or(0, -kMaxInteger, kMaxInteger),
                   .repeats = field["repeats"].boolean_or(false)};
}

Family read_where(const Field& field, const Schema& board) {
  field.allow({"type", "arity", "attributes", "conditions"});
  Where where;
  where.arity = field["arity"].integer(1, kMaxChosen);
  for (const Field& item : field["attributes"].items()) {
    where.attributes.push_back(item.integers(-kMaxInteger, kMaxInteger));
    if (length(where.attributes.back()) != board.width()) {
      item.fail("must have an integer for each cell");
    }
  }
  const auto read_term = [&](const Field& term) {
    term.allow({"position", "attribute"});
    return AttributeOf{term["position"].integer(0, where.arity - 1),
                       term["attribute"].integer(0, length(where.attributes) - 1)};
  };
  for (const Field& item : field["conditions"].items()) {
    item.allow({"left", "op", "right", "offset"});
    where.conditions.push_back({read_term(item["left"]), read_op(item["op"]),
                                read_term(item["right"]),
                                item["offset"].integer_or(0, -kMaxInteger, kMaxInteger)});
  }
  return where;
}

template <class Combining>
Family read_combining(const Field& field, const Schema& board) {
  field.allow({"type", "of"});
  return Combining{read_operands(field, board)};
}

Family read_runs(const Field& field, const Schema& board) {
  field.allow({"type", "of", "length", "wrap"});
  return Runs{read_operands(field, board), field["length"].integer(1, kFar),
              field["wrap"].boolean_or(false)};
}

Family read_subsets(const Field& field, const Schema& board) {
  field.allow({"type", "of", "size"});
  return Subsets{read_operands(field, board), field["size"].integer(1, kMaxChosen)};
}

Family read_corners(const Field& field, const Schema& board) {
  field.allow({"type", "shape"});
  return Corners{read_plane(field, board)};
}

Family read_mirrors(const Field& field, const Schema& board) {
  field.allow({"type", "shape", "flip"});
  Mirrors mirrors{read_grid(field, board),
                  static_cast<Mirrors::Flip>(field["flip"].choice(kFlips))};
  if (mirrors.shape.size() > 2) field.fail("needs a shape of one or two dimensions");
  const Plane plane(mirrors.shape);
  if (mirrors.flip >= Mirrors::Flip::kDiagonal && plane.rows != plane.columns)
    field["flip"].fail("needs a square");
  return mirrors;
}

Family read_regions(const Field& field, const Schema& board) {
  using Kind = Given::Kind;
  field.allow({"type", "given", "touching"});
  if (!field["touching"].boolean_or(false)) {
    return Regions::on(board,
                       read_given_name(field["given"], board, {Kind::kRegions, Kind::kGroups}));
  }
  return Regions::on(board, read_given_name(field["given"], board, {Kind::kRegions}), true);
}

constexpr std::array kReaders{read_listed,
                              read_plain<Everything>,
                              read_blocks,
                              read_diagonals,
                              read_offsets,
                              read_axis_pairs,
                              read_positions,
                              read_where,
                              read_combining<Union>,
                              read_runs,
                              read_subsets,
                              read_combining<PairsOf>,
                              read_plain<EachCell>,
                              read_corners,
                              read_mirrors,
                              read_regions,
                              read_lines,
                              read_lines};
static_assert(kReaders.size() == kTypes.size());

void put(Json& object, const char* key, Json value) { object[key] = std::move(value); }

// Each adds the fields that are particular to a family, leaving out those at their default.

void write(Json& json, const Listed& listed) { put(json, "cells", write_scopes(listed.scopes)); }
void write(Json& /*json*/, const Everything& /*family*/) {}
void write(Json& /*json*/, const Union& /*family*/) {}
void write(Json& /*json*/, const PairsOf& /*family*/) {}
void write(Json& json, const Runs& runs) { put(json, "length", runs.length); }
void write(Json& json, const Subsets& subsets) { put(json, "size", subsets.size); }
void write(Json& json, const Offsets& family) { put(json, "offsets", family.offsets); }

void write(Json& /*json*/, const EachCell& /*family*/) {}
void write(Json& /*json*/, const Corners& /*family*/) {}

void write(Json& json, const Mirrors& mirrors) {
  put(json, "flip", kFlips[static_cast<int>(mirrors.flip)]);
}

void write(Json& json, const Regions& regions) {
  put(json, "given", regions.given);
  if (regions.touching) put(json, "touching", true);
}

void write(Json& json, const Blocks& blocks) {
  for (const int axis : {1, 0}) {
    if (blocks.shape.size() == 2 && blocks == Blocks::lines(blocks.shape, axis)) {
      put(json, "type", axis == 1 ? "rows" : "columns");
      return;
    }
  }
  const Blocks plain = Blocks::tiles(blocks.shape, blocks.size);
  put(json, "size", blocks.size);
  if (blocks.step != plain.step) put(json, "step", blocks.step);
  if (blocks.start != plain.start) put(json, "start", blocks.start);
  if (blocks.spacing != plain.spacing) put(json, "spacing", blocks.spacing);
}

void write(Json& json, const Diagonals& diagonals) {
  put(json, "which", kWhich[static_cast<int>(diagonals.which)]);
  put(json, "slope", kSlopes[static_cast<int>(diagonals.slope)]);
}

void write(Json& json, const AxisPairs& family) {
  for (const AxisLink& link : family.links) {
    Json item;
    put(item, "index", kLinks[static_cast<int>(link.kind)]);
    if (!link.from.empty()) put(item, "from", link.from);
    if (!link.to.empty()) put(item, "to", link.to);
    json["links"].push_back(std::move(item));
  }
}

void write(Json& json, const Positions& family) {
  put(json, "weights", family.weights);
  if (family.value != 0) put(json, "value", family.value);
  if (family.repeats) put(json, "repeats", true);
}

void write(Json& json, const Where& where) {
  const auto write_term = [](AttributeOf term) {
    Json item;
    put(item, "position", term.position);
    put(item, "attribute", term.attribute);
    return item;
  };
  put(json, "arity", where.arity);
  put(json, "attributes", where.attributes);
  put(json, "conditions", Json::array());
  for (const Condition& condition : where.conditions) {
    Json item;
    put(item, "left", write_term(condition.left));
    put(item, "op", write_op(condition.op));
    put(item, "right", write_term(condition.right));
    if (condition.offset != 0) put(item, "offset", condition.offset);
    json["conditions"].push_back(std::move(item));
  }
}

}  // namespace

Shape read_shape(const Field& field) {
  Shape shape = field.integers(1, kMaxInteger);
  if (shape.empty() || length(shape) > limits::kDimensions) {
    field.fail("must have 1 to " + std::to_string(limits::kDimensions) + " dimensions");
  }
  double cells = 1;
  for (const int extent : shape) cells *= extent;
  if (cells > limits::kVariables) {
    field.fail(ErrorCode::kLimitExceeded, "has " + to_text(cells) + " cells; the limit is " +
                                              std::to_string(limits::kVariables));
  }
  return shape;
}

Family read_family(const Field& field, const Schema& board) {
  return kReaders[field["type"].choice(kTypes)](field, board);
}

Json write_family(const Family& family, const Shape& shape) {
  Json json;
  put(json, "type", kTypes[family.index()]);
  for (const Family& operand : operands(family)) json["of"].push_back(write_family(operand, shape));
  std::visit(
      [&](const auto& form) {
        write(json, form);
        if constexpr (requires { form.shape; }) {
          if (form.shape != shape) put(json, "shape", form.shape);
        }
        if constexpr (requires { form.wrap; }) {
          if (form.wrap) put(json, "wrap", true);
        }
      },
      family.form());
  return json;
}

}  // namespace ruleseer::api
