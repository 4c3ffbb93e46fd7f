#pragma once

#include <array>

// How each language spells things. Every entry is a pattern for `fill`, and its comment names the
// parts in order. The writers choose what to say, and only dialect.cpp knows the words.

namespace ruleseer::exporter {

using Pattern = const char*;

/// What all three languages have.
struct Dialect {
  /// The first index of an array.
  int base;
  /// Whether values and cells can be given names.
  bool has_names;
  Pattern comment;   // text
  Pattern constant;  // identifier, code, the user's text
  Pattern variable;  // identifier, highest value; the lowest is 0
  Pattern list;      // items
  /// Between the indexes of a cell, the items of a list, and the arguments of a function.
  Pattern index_joint;
  Pattern item_joint;
  Pattern argument_joint;

  // Expressions.
  std::array<Pattern, 6> ops;  // in the order of Op
  Pattern compare;             // left, op, right
  Pattern minus;               // left, right
  Pattern distance;            // left, right
  Pattern raised;              // term, constant; safe as an operand
  Pattern lowered;             // term, constant; safe as an operand
  Pattern quotient;            // left, right; neither is negative
  Pattern remainder;           // left, right; neither is negative
  Pattern inside;              // cell, values
  Pattern outside;             // cell, values
  Pattern any_of;              // joined conditions
  Pattern any_joint;
  Pattern never;      // a cell
  Pattern both;       // condition, condition
  Pattern implies;    // condition, condition
  Pattern as_number;  // condition; safe as an operand
  Pattern times;      // constant, term
  Pattern total;      // terms; safe as an operand
  Pattern lesser;     // term, term

  // Global constraints.
  std::array<Pattern, 6> chains;  // list; each cell op every later one
  Pattern not_all_equal;          // list
  Pattern sum;                    // list, op, constant
  Pattern weighted_sum;           // list, op, constant, weights, the sum written out
  Pattern count;                  // list, op, constant, value
  Pattern among;                  // list, op, constant, values
  Pattern count_each;             // list, op, constant, values; null if the language has no loop
  Pattern minimum;                // list, the variable that equals it
  Pattern different_sequences;    // list, list
  Pattern allowed;                // list, table
  Pattern forbidden;              // list, table
  Pattern tuple;                  // values
  Pattern tuple_joint;
  Pattern tuples;  // joined tuples, as a table

  Pattern minimise;  // a weighted sum; its variables as a list, and their weights
};

/// What a language with loops and declarations has besides.
struct Program {
  Dialect dialect;
  Pattern opening;
  /// The constraints that must be included before use, if `include` is not null.
  std::array<const char*, 7> globals;
  Pattern include;  // global
  Pattern satisfy;  // stands for `minimise` when there is no objective
  Pattern closing;
  Pattern array;        // index sets, lengths, domain, lowest value, highest value
  Pattern enumeration;  // members; null if the language has none
  Pattern member;       // identifier, code, the user's text
  Pattern flat_view;
  Pattern grid_view;      // identifier, index sets, lengths, the number of dimensions
  Pattern alias;          // identifier, cell, the user's text
  Pattern numbers;        // identifier, items
  Pattern table;          // identifier, tuples
  Pattern negated_table;  // what `forbidden` needs declared
  Pattern unconstrained;  // lowest value; what keeps cells that are in no rule
  Pattern constraint;     // statement
  Pattern loop;           // statement, generators
  Pattern set;            // items
  Pattern comprehension;  // item, generators
  Pattern concatenation;
  Pattern generator;  // variable, range or set
  Pattern generator_joint;
  Pattern range;  // first, last, one past the last
  Pattern range_from_zero;
  Pattern filter;  // generators, conditions
  Pattern filter_joint;
};

const Program& minizinc();
const Program& cpmpy();
const Dialect& xcsp3();

}  // namespace ruleseer::exporter
