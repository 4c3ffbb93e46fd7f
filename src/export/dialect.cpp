#include "export/dialect.hpp"

namespace ruleseer::exporter {
namespace {

constexpr Program kMiniZinc{
    .dialect =
        {
            .base = 1,
            .has_names = true,
            .comment = "% $1\n",
            .constant = "int: $1 = $2;  % $3\n",
            .index_joint = ", ",
            .item_joint = ", ",
            .argument_joint = ", ",
            .ops = {"=", "!=", "<", "<=", ">", ">="},
            .compare = "$1 $2 $3",
            .minus = "$1 - $2",
            .distance = "abs($1 - $2)",
            .raised = "($1 + $2)",
            .lowered = "($1 - $2)",
            .quotient = "$1 div $2",
            .remainder = "$1 mod $2",
            .inside = "$1 in {$2}",
            .outside = "not ($1 in {$2})",
            .any_of = "$1",
            .any_joint = " \\/ ",
            .never = "false",
            .chains = {"all_equal($1)", "all_different($1)", "strictly_increasing($1)",
                       "increasing($1)", "strictly_decreasing($1)", "decreasing($1)"},
            .not_all_equal = "not all_equal($1)",
            .sum = "sum($1) $2 $3",
            .weighted_sum = "$5 $2 $3",
            .count = "count(cell in $1)(cell = $4) $2 $3",
            .among = "count(cell in $1)(cell in {$4}) $2 $3",
            .count_each = "forall(v in {$4})(count(cell in $1)(cell = v) $2 $3)",
            .different_sequences = "$1 != $2",
            .allowed = "table($1, $2)",
            .forbidden = "none_of($1, $2)",
            .tuple = "$1",
            .tuple_joint = " | ",
        },
    .opening = "",
    // "globals.mzn" would bring them all, but it does not compile with Debian's Gecode.
    .globals = {"all_different", "all_equal", "decreasing", "increasing", "strictly_decreasing",
                "strictly_increasing", "table"},
    .include = "include \"$1.mzn\";\n",
    .closing = "\nsolve satisfy;\n",
    .array = "array[$1] of var $3: x;\n",
    .enumeration = "enum Value = {\n$1};\n",
    .member = "  $1,  % $3\n",
    .flat_view = "array[int] of var int: cells = array1d(x);\n",
    .grid_view = "array[$2] of var int: $1 = array$4d($2, x);\n",
    .alias = "var int: $1 = $2;  % $3\n",
    .numbers = "array[int] of int: $1 = [$2];\n",
    .table = "array[int, int] of int: $1 = [|\n    $2\n|];\n",
    .negated_table =
        "\n% The scope is none of the tuples.\n"
        "predicate none_of(array[int] of var int: scope, array[int, int] of int: "
        "tuples) =\n  forall(t in index_set_1of2(tuples))(\n    exists(k in "
        "index_set(scope))(scope[k] != tuples[t, k])\n  );\n",
    .unconstrained = "",
    .constraint = "constraint $1;\n",
    .loop = "constraint forall($2)(\n  $1\n);\n",
    .list = "[$1]",
    .set = "{$1}",
    .comprehension = "[$1 | $2]",
    .concatenation = " ++ ",
    .generator = "$1 in $2",
    .generator_joint = ", ",
    .range = "$1..$2",
    .range_from_zero = "$1..$2",
    .filter = "$1 where $2",
    .filter_joint = " /\\ ",
};

constexpr Program kCpmpy{
    .dialect =
        {
            .base = 0,
            .has_names = true,
            .comment = "# $1\n",
            .constant = "$1 = $2  # $3\n",
            .index_joint = ", ",
            .item_joint = ", ",
            .argument_joint = ", ",
            .ops = {"==", "!=", "<", "<=", ">", ">="},
            .compare = "$1 $2 $3",
            .minus = "$1 - $2",
            .distance = "abs($1 - $2)",
            .raised = "($1 + $2)",
            .lowered = "($1 - $2)",
            .quotient = "$1 // $2",
            .remainder = "$1 % $2",
            // InDomain would become a constraint for each integer in the gaps between the values.
            .inside = "cp.Table([$1], [[v] for v in [$2]])",
            .outside = "cp.all([$1 != v for v in [$2]])",
            .any_of = "cp.any([$1])",
            .any_joint = ", ",
            .never = "cp.BoolVal(False)",
            .chains = {"cp.AllEqual($1)", "cp.AllDifferent($1)", "cp.IncreasingStrict($1)",
                       "cp.Increasing($1)", "cp.DecreasingStrict($1)", "cp.Decreasing($1)"},
            .not_all_equal = "~cp.AllEqual($1)",
            .sum = "cp.sum($1) $2 $3",
            // Python compiles a chain of additions by recursion, which a long sum overflows.
            .weighted_sum = "cp.sum([w * cell for w, cell in zip([$4], $1)]) $2 $3",
            .count = "cp.Count($1, $4) $2 $3",
            .among = "cp.Among($1, [$4]) $2 $3",
            .count_each = "[cp.Count($1, v) $2 $3 for v in [$4]]",
            .different_sequences = "cp.any([a != b for a, b in zip($1, $2)])",
            .allowed = "cp.Table($1, $2)",
            .forbidden = "cp.NegativeTable($1, $2)",
            .tuple = "[$1]",
            .tuple_joint = ", ",
        },
    .opening = "import cpmpy as cp\n",
    .globals = {},
    .include = nullptr,
    .closing =
        "\nif __name__ == \"__main__\":\n"
        "    print(x.value() if model.solve() else \"No solution.\")\n",
    .array = "x = cp.intvar($4, $5, shape=($2), name=\"x\")\nmodel = cp.Model()\n",
    .enumeration = nullptr,
    .member = nullptr,
    .flat_view = "cells = x.flatten()\n",
    .grid_view = "$1 = x.reshape($3)\n",
    .alias = "$1 = $2  # $3\n",
    .numbers = "$1 = [$2]\n",
    .table = "$1 = [\n    $2\n]\n",
    .negated_table = "",
    .unconstrained = "model += x >= $1  # CPMpy gives a value only to a cell in some constraint.\n",
    .constraint = "model += $1\n",
    .loop = "model += [\n    $1\n    $2\n]\n",
    .list = "[$1]",
    .set = "[$1]",
    .comprehension = "[$1 $2]",
    .concatenation = " + ",
    .generator = "for $1 in $2",
    .generator_joint = " ",
    .range = "range($1, $3)",
    .range_from_zero = "range($3)",
    .filter = "$1 if $2",
    .filter_joint = " and ",
};

// XCSP3-core (Boussemart, Lecoutre, Audemard and Piette). A statement that is no element is an
// expression, for an <intension>.
constexpr Dialect kXcsp3{
    .base = 0,
    .has_names = false,
    .comment = "<!-- $1 -->\n",
    .constant = "<!-- $2 stands for $3 -->\n",
    .index_joint = "][",
    .item_joint = " ",
    .argument_joint = ",",
    .ops = {"eq", "ne", "lt", "le", "gt", "ge"},
    .compare = "$2($1,$3)",
    .minus = "sub($1,$2)",
    .distance = "dist($1,$2)",
    .raised = "add($1,$2)",
    .lowered = "sub($1,$2)",
    .quotient = "div($1,$2)",
    .remainder = "mod($1,$2)",
    .inside = "in($1,set($2))",
    .outside = "notin($1,set($2))",
    .any_of = "or($1)",
    .any_joint = ",",
    .never = "lt($1,$1)",
    .chains = {"<allEqual> $1 </allEqual>", "<allDifferent> $1 </allDifferent>",
               "<ordered>\n  <list> $1 </list>\n  <operator> lt </operator>\n</ordered>",
               "<ordered>\n  <list> $1 </list>\n  <operator> le </operator>\n</ordered>",
               "<ordered>\n  <list> $1 </list>\n  <operator> gt </operator>\n</ordered>",
               "<ordered>\n  <list> $1 </list>\n  <operator> ge </operator>\n</ordered>"},
    .not_all_equal =
        "<nValues>\n  <list> $1 </list>\n  <condition> (gt,1) </condition>\n</nValues>",
    .sum = "<sum>\n  <list> $1 </list>\n  <condition> ($2,$3) </condition>\n</sum>",
    .weighted_sum =
        "<sum>\n  <list> $1 </list>\n  <coeffs> $4 </coeffs>\n"
        "  <condition> ($2,$3) </condition>\n</sum>",
    .count =
        "<count>\n  <list> $1 </list>\n  <values> $4 </values>\n"
        "  <condition> ($2,$3) </condition>\n</count>",
    .among =
        "<count>\n  <list> $1 </list>\n  <values> $4 </values>\n"
        "  <condition> ($2,$3) </condition>\n</count>",
    .count_each = nullptr,
    .different_sequences =
        "<allDifferent>\n  <list> $1 </list>\n  <list> $2 </list>\n</allDifferent>",
    .allowed = "<extension>\n  <list> $1 </list>\n  <supports> $2 </supports>\n</extension>",
    .forbidden = "<extension>\n  <list> $1 </list>\n  <conflicts> $2 </conflicts>\n</extension>",
    .tuple = "($1)",
    .tuple_joint = "",
};

}  // namespace

const Program& minizinc() { return kMiniZinc; }
const Program& cpmpy() { return kCpmpy; }
const Dialect& xcsp3() { return kXcsp3; }

}  // namespace ruleseer::exporter
