#pragma once

#include <string_view>

#include "model/model.hpp"

// Well-known problems, stated as rules.

namespace ruleseer::testing {

/// Values 1 to `size`. There are 576 of size 4.
Model latin_square(int size);
/// Boxes of this height and width. There are 288 with boxes of 2 by 2.
Model sudoku(int box_height, int box_width);
/// The column, from 1, of the queen in each row. There are 92 of size 8.
Model queens(int size);
/// Balls 1 to `balls` in three boxes, with no x, y and x + y in one box. There are 546 with 9.
Model schur(int balls);
/// Increasing marks from 0 to `length`, no two pairs of them equally far apart.
Model golomb(int marks, int length);
/// There are 8 of size 3.
Model magic_square(int size);
/// Balanced lines of 0 and 1, no three alike in a line, no two lines alike. 72 of size 4.
Model takuzu(int size);
/// Nobody works twice in a day, nor the last shift of one day and the first of the next.
Model nurses(int days, int shifts, int seats, int staff);

/// A row of a model whose values are 1 to 9, from digits with "." for a blank.
Row row_of_digits(std::string_view digits);

}  // namespace ruleseer::testing
