#include "support/random_model.hpp"

#include <algorithm>
#include <string>

namespace ruleseer::testing {
namespace {

int between(Random& random, int low, int high) { return low + random.below(high - low + 1); }
bool coin(Random& random) { return random.chance(0.5); }
Op any_op(Random& random) { return static_cast<Op>(random.below(6)); }
int nonzero(Random& random) { return between(random, 1, 2) * (random.chance(0.3) ? -1 : 1); }

/// Never empty.
ValueSet some_values(Random& random, int count) {
  ValueSet values = all_values(count);
  random.shuffle(values);
  values.resize(between(random, 1, count));
  return make_set(values);
}

/// One item from `make` for each of `count` places, drawn in order.
template <class Make>
auto several(int count, const Make& make) {
  std::vector<decltype(make(0))> items;
  items.reserve(count);
  for (int index = 0; index < count; ++index) items.push_back(make(index));
  return items;
}

Family random_listed(Random& random, int width) {
  const int size = between(random, 1, 4);
  const bool repeats = random.chance(0.25);
  return Listed{several(between(random, 1, 3), [&](int) {
    Scope scope = all_variables(width);
    random.shuffle(scope);
    scope.resize(size);
    if (repeats) scope.back() = scope.front();
    return scope;
  })};
}

Family random_blocks(Random& random, const Shape& shape) {
  const int axes = length(shape);
  if (coin(random)) return Blocks::lines(shape, random.below(axes));
  const auto point = [&](int low, int high) {
    return several(axes, [&](int axis) {
      return random.chance(0.7) ? low : between(random, low, std::min(high, shape[axis] - 1 + low));
    });
  };
  const Point size = several(axes, [&](int axis) { return between(random, 1, shape[axis]); });
  return Blocks{shape, size, point(1, 2), point(0, 1), point(1, 2), random.chance(0.3)};
}

Family random_offsets(Random& random, const Shape& shape) {
  const auto offset = [&](int) {
    return several(length(shape), [&](int) { return between(random, -1, 2); });
  };
  return Offsets{shape, several(between(random, 1, 2), offset), random.chance(0.3)};
}

Family random_axis_pairs(Random& random, const Shape& shape) {
  const auto link = [&](int axis) {
    const auto indexes = [&] {
      return several(random.chance(0.2) ? 1 : 0, [&](int) { return random.below(shape[axis]); });
    };
    return AxisLink{static_cast<AxisLink::Kind>(random.below(5)), indexes(), indexes()};
  };
  return AxisPairs{shape, several(length(shape), link)};
}

Family random_where(Random& random, int width) {
  const int arity = between(random, 1, 3);
  const auto attribute = [&](int) { return several(width, [&](int) { return random.below(3); }); };
  const auto term = [&] { return AttributeOf{random.below(arity), random.below(2)}; };
  const auto condition = [&](int) {
    return Condition{term(), any_op(random), term(), between(random, -1, 1)};
  };
  return Where{arity, several(2, attribute), several(between(random, 1, 2), condition)};
}

Family random_simple_family(Random& random, const Schema& schema) {
  const Shape& shape = schema.shape;
  switch (random.below(8)) {
    case 0:
      return Everything{};
    case 1:
      return random_blocks(random, shape);
    case 2:
      if (length(shape) != 2) return random_blocks(random, shape);
      return Diagonals{shape,
                       static_cast<Diagonals::Which>(between(random, shape[0] != shape[1], 2)),
                       static_cast<Diagonals::Slope>(random.below(3))};
    case 3:
      return random_offsets(random, shape);
    case 4:
      return random_axis_pairs(random, shape);
    case 5:
      return Positions{several(between(random, 2, 3), [&](int) { return nonzero(random); }),
                       between(random, 0, 6), coin(random)};
    case 6:
      return random_where(random, schema.width());
    default:
      return random_listed(random, schema.width());
  }
}

Relation random_classes(Random& random, int value_count) {
  SameClass relation{.same = coin(random), .classes = {}};
  relation.by = static_cast<SameClass::By>(random.below(3));
  if (relation.by == SameClass::By::kList) {
    const ValueSet first = some_values(random, value_count);
    ValueSet second = some_values(random, value_count);
    std::erase_if(second, [&](Value value) { return contains(first, value); });
    relation.classes = {first};
    if (!second.empty()) relation.classes.push_back(second);
  } else {
    relation.divisor = between(random, 2, 3);
    relation.origin = between(random, 0, 1);
  }
  return relation;
}

Relation random_table(Random& random, int arity, int value_count) {
  const bool allowed = coin(random);
  const int size = random.chance(0.1) ? 0 : between(random, 1, (allowed ? 8 : 2) * arity);
  return Table(allowed ? Table::Lists::kAllowed : Table::Lists::kForbidden, arity,
               several(size * arity, [&](int) { return Value(random.below(value_count)); }));
}

Relation random_relation(Random& random, int size, int value_count) {
  const int arity = size > 4 || random.chance(0.3) ? between(random, 1, 2) : size;
  switch (random.below(12)) {
    case 0:
      return AllDifferent{};
    case 1: {
      const Op op = any_op(random);
      return Compare{op == Op::kNe ? Op::kLe : op};
    }
    case 2:
      return Difference{
          any_op(random), coin(random),
          random.chance(0.3) ? std::nullopt : std::optional<std::int64_t>(random.below(3))};
    case 3:
      return random_classes(random, value_count);
    case 4:
      return NotAllEqual{};
    case 5:
      return Sum{
          any_op(random), between(random, -1, 2 * size),
          several(coin(random) ? arity : 0, [&](int) -> std::int64_t { return nonzero(random); })};
    case 6:
      return Count{some_values(random, value_count), coin(random), any_op(random), random.below(3)};
    case 7:
    case 8:
      return CompareDifferences{any_op(random), coin(random)};
    case 9:
      return Combination{several(arity, [&](int) { return some_values(random, value_count); })};
    case 10:
      return DifferentSequences{};
    default:
      return random_table(random, arity, value_count);
  }
}

bool suits(const Relation& relation, ScopeView scope, const Schema& schema) {
  const int cells = arity(relation);
  if (cells > 2 && length(scope) != cells) return false;
  if (length(scope) < cells) return false;
  if (std::holds_alternative<DifferentSequences>(relation)) return scope.size() % 2 == 0;
  if (needs(relation) == Needs::kIntegers) return schema.has_integers(scope);
  return needs(relation) == Needs::kAnyValues || schema.has_numbers(scope);
}

}  // namespace

Schema random_schema(Random& random) {
  const std::vector<Shape> shapes{{4}, {5}, {6}, {2, 2}, {2, 3}, {3, 2}, {2, 1, 3}};
  const std::vector<std::vector<Symbol>> pools{
      {0.0, 1.0},
      {1.0, 2.0, 3.0},
      {0.0, 1.0, 2.0, 3.0},
      {1.0, 2.0, 3.0, 4.0},
      {-2.0, 0.0, 1.0, 5.0},
      {-0.5, 1.0, 2.5},
      {"Zoë", "it's \"off\"", "int"},
      {1.0, 2.0, 4.0, "none"},
  };
  Schema schema{ValueTable(random.pick(pools)), {}, random.pick(shapes), {}};
  const int value_count = schema.values.size();
  const bool mixed = random.chance(0.4);
  const bool named = random.chance(0.3);
  const bool declared = random.chance(0.8);
  // The last cell takes every value, because the table holds only values of some domain.
  schema.variables = several(cell_count(schema.shape), [&](int cell) {
    const bool own = mixed && cell + 1 < cell_count(schema.shape) && coin(random);
    return VariableInfo{named ? "slot " + std::to_string(cell) : "",
                        own ? some_values(random, value_count) : all_values(value_count), declared};
  });
  return schema;
}

Family random_family(Random& random, const Schema& schema) {
  if (random.chance(0.65)) return random_simple_family(random, schema);
  const int form = random.below(4);
  const auto parts = several(between(random, form == 0 ? 2 : 1, 2),
                             [&](int) { return random_family(random, schema); });
  for (const Family& part : parts) {
    if (length(expand(part, schema.width())) > 8) return part;
  }
  if (form == 0) return Union{parts};
  if (form == 1) return Runs{parts, between(random, 2, 4), coin(random)};
  if (form == 2) return Subsets{parts, between(random, 2, 3)};
  return PairsOf{parts};
}

Rule random_rule(Random& random, const Schema& schema) {
  while (true) {
    const Family family = random_family(random, schema);
    const Scopes scopes = expand(family, schema.width());
    if (scopes.empty() || length(scopes) > 40) continue;
    const Relation relation = random_relation(random, length(scopes[0]), schema.values.size());
    const auto fits = [&](const Scope& scope) { return suits(relation, scope, schema); };
    if (std::ranges::all_of(scopes, fits)) return {relation, family};
  }
}

Model random_model(std::uint64_t seed) {
  Random random(seed);
  Model model{random_schema(random), {}};
  model.rules = several(random.chance(0.5) ? 1 : between(random, 2, 3),
                        [&](int) { return random_rule(random, model.schema); });
  return model;
}

Row random_row(Random& random, const Schema& schema, double blank) {
  return several(schema.width(), [&](int cell) {
    return random.chance(blank) ? kBlank : random.pick(schema.domain(Variable(cell)));
  });
}

}  // namespace ruleseer::testing
