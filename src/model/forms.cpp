#include "model/forms.hpp"

#include <algorithm>

namespace ruleseer {
namespace {

constexpr Move kRight{0, 1};
constexpr Move kDown{1, 0};

/// The length of the runs, if the scopes are all those of one length along this axis of a plane.
int run_along(const Family& family, const Shape& shape, int axis) {
  if (shape.size() > 2 || (shape.size() == 1 && axis == 0)) return 0;
  const int along = std::min(axis, length(shape) - 1);
  Point size(shape.size(), 1);
  if (const auto* blocks = std::get_if<Blocks>(&family.form())) {
    size[along] = blocks->shape == shape ? blocks->size[along] : 1;
    return *blocks == Blocks::windows(shape, size) && size[along] < shape[along] ? size[along] : 0;
  }
  const auto* const runs = std::get_if<Runs>(&family.form());
  const bool fits =
      runs != nullptr && !runs->wrap && runs->of.size() == 1 && are_lines(runs->of[0], shape, axis);
  return fits ? runs->length : 0;
}

/// Adds the steps of a family, and says whether it has no other scopes.
bool add_steps(const Family& family, const Shape& shape, std::vector<Move>& steps) {
  const auto* const runs = std::get_if<Runs>(&family.form());
  if (std::holds_alternative<Union>(family) || (runs != nullptr && runs->of.size() > 1)) {
    return std::ranges::all_of(operands(family), [&](const Family& part) {
      return add_steps(runs != nullptr ? Runs{{part}, runs->length, runs->wrap} : part, shape,
                       steps);
    });
  }
  if (const auto* offsets = std::get_if<Offsets>(&family.form())) {
    for (const Point& offset : offsets->offsets)
      steps.push_back({offset.size() == 2 ? offset[0] : 0, offset.back()});
    return !offsets->wrap && offsets->shape == shape && shape.size() <= 2;
  }
  steps.push_back(run_along(family, shape, 1) == 2 ? kRight : kDown);
  return run_along(family, shape, steps.back().right) == 2;
}

/// Values that may not come before others; with `either_way`, nor after them.
struct Ban {
  ValueSet first;
  ValueSet second;
  bool either_way = false;
};

std::optional<Ban> ban_of(const Relation& relation) {
  if (const auto* combination = std::get_if<Combination>(&relation)) {
    const std::vector<ValueSet>& sets = combination->forbidden;
    if (sets.size() != 2 || sets[0].empty() || sets[1].empty()) return std::nullopt;
    return Ban{sets[0], sets[1], sets[0] == sets[1]};
  }
  const auto* const table = std::get_if<Table>(&relation);
  if (table == nullptr || table->arity() != 2 || table->lists_allowed() || table->size() == 0)
    return std::nullopt;
  Ban ban;
  for (int index = 0; index < table->size(); ++index) {
    ban.first.push_back(table->tuple(index)[0]);
    ban.second.push_back(table->tuple(index)[1]);
  }
  if (table->size() == 2 && ban.first[0] == ban.second[1] && ban.first[1] == ban.second[0])
    return Ban{{ban.first[0]}, {ban.second[0]}, true};
  ban = {make_set(ban.first), make_set(ban.second)};
  ban.either_way = ban.first == ban.second;
  return length(ban.first) * length(ban.second) == table->size() ? std::optional(ban)
                                                                 : std::nullopt;
}

}  // namespace

std::vector<Move> steps_of(const Family& family, const Shape& shape) {
  std::vector<Move> steps;
  const auto is_step = [](Move move) { return move == kRight || move == kDown; };
  if (!add_steps(family, shape, steps) || !std::ranges::all_of(steps, is_step)) return {};
  std::ranges::sort(steps, {}, &Move::down);
  steps.erase(std::ranges::unique(steps).begin(), steps.end());
  return steps;
}

bool are_lines(const Family& family, const Shape& shape, int axis) {
  if (shape.size() == 1) return axis == 1 && std::holds_alternative<Everything>(family);
  return shape.size() == 2 && family == Family(Blocks::lines(shape, axis));
}

int run_along_rows(const Family& family, const Shape& shape) { return run_along(family, shape, 1); }

std::optional<Rule> as_measure(const Rule& rule, const Shape& shape) {
  if (std::holds_alternative<Measured>(rule.relation)) return rule;
  Rule measure = rule;
  const auto* const count = std::get_if<Count>(&rule.relation);
  if (count != nullptr && !count->values.empty() && (!count->each || count->values.size() == 1)) {
    measure.relation = Measured{
        .of = {{.values = count->values}}, .op = count->op, .term = {.offset = count->value}};
    return measure;
  }
  std::vector<Move> moves = steps_of(rule.family, shape);
  const std::optional<Ban> ban = moves.empty() ? std::nullopt : ban_of(rule.relation);
  if (!ban) return std::nullopt;
  for (const Move move : ban->either_way ? moves : std::vector<Move>())
    moves.insert(moves.begin(), {-move.down, -move.right});
  measure.relation = Measured{.guards = {{.values = ban->first}},
                              .selection = {&kNeighbourCells, moves},
                              .of = {{.values = ban->second}}};
  measure.family = EachCell{};
  return measure;
}

bool allows_none(const Measured& relation) {
  const Number zero = relation.op == Op::kLt ? 1 : 0;
  return relation.measure == &kCount && relation.modulus == 0 &&
         relation.term == Term{.offset = zero} && !holds(1, relation.op, 0) &&
         holds<Number>(0, relation.op, zero);
}

std::optional<bool> demanded_answer(const Measured& relation) {
  const bool yes = holds<Number>(1, relation.op, relation.term.offset);
  const bool asks = relation.measure == &kCount && relation.term.is_constant() &&
                    relation.modulus == 0 && relation.selection.kind == nullptr &&
                    relation.of.size() == 1 && relation.of[0].kind != Test::Kind::kOwn;
  if (!asks || yes == holds<Number>(0, relation.op, relation.term.offset)) return std::nullopt;
  return yes;
}

bool bans_neighbours(const Measured& relation) {
  return allows_none(relation) && !relation.some && !relation.each_value && !relation.edge &&
         relation.selection == Selection{&kNeighbourCells, relation.selection.moves} &&
         relation.of.size() == 1 && relation.of[0].kind == Test::Kind::kValues;
}

}  // namespace ruleseer
