#pragma once

#include <span>
#include <vector>

#include "base/bitset.hpp"
#include "model/examples.hpp"

namespace ruleseer::candidates {

/// A row on one of the boards.
struct Specimen {
  int board = 0;
  Row row;
  bool sure = false;
};

/// The rows on which candidates are judged: the valid examples, then the invalid ones, then rivals.
/// A rival is a row with no label, which some model allows as well as the examples.
class Specimens {
 public:
  /// Rules are written for the first board, which may have no example.
  Specimens(std::vector<Schema> boards, std::vector<Specimen> valid,
            const std::vector<Specimen>& invalid);

  [[nodiscard]] const std::vector<Schema>& boards() const { return boards_; }
  [[nodiscard]] const Schema& reference() const { return boards_.front(); }
  /// Whether rules may list cells.
  [[nodiscard]] bool has_one_board() const { return boards_.size() == 1; }
  /// Whether the rows or the columns have labels, such as people and weekdays. Rules may then be
  /// about one of those, and have exceptions, and only lines and runs along them have a meaning.
  [[nodiscard]] bool are_schedules() const { return are_schedules_; }
  [[nodiscard]] bool have_clues() const { return !reference().givens.empty() && !are_schedules_; }
  /// Whether the board has clues and one known solution, and so may be meant to have no other.
  [[nodiscard]] bool is_puzzle(int board) const {
    return have_clues() && valid_on_[board].size() == 1;
  }

  [[nodiscard]] int size() const { return length(all_); }
  [[nodiscard]] const Specimen& operator[](int index) const { return all_[index]; }
  [[nodiscard]] int valid_count() const { return valid_count_; }
  [[nodiscard]] int example_count() const { return example_count_; }
  [[nodiscard]] int invalid_count() const { return example_count_ - valid_count_; }
  [[nodiscard]] const std::vector<int>& valid_on(int board) const { return valid_on_[board]; }
  /// The valid examples that a board's solutions are compared with: its own. But one schedule
  /// stands for all with the same labels, which then weigh nothing.
  [[nodiscard]] int weight_of(int board) const { return weights_[board]; }
  /// The most valid examples that a rule may break.
  [[nodiscard]] int most_overruled() const;

  int add_rival(int board, Row row);

 private:
  std::vector<Schema> boards_;
  std::vector<Specimen> all_;
  std::vector<std::vector<int>> valid_on_;
  std::vector<int> weights_;
  int valid_count_;
  int example_count_;
  bool are_schedules_;
};

/// Whether a given has names that are none of the values, for most rows or for most columns.
bool is_labelling(const Given& given, const Schema& board);
/// Whether some given is that, on every board.
bool are_schedules(std::span<const Schema> boards);

/// The number of cells in which two rows differ.
int distance(RowView first, RowView second);

/// Specimens, such as those that a rule rejects. It grows with them.
class SpecimenSet {
 public:
  [[nodiscard]] bool has(int index) const {
    return index < bits::kWordBits * length(words_) && bits::test(words_, index);
  }
  [[nodiscard]] bool empty() const { return !bits::any(words_); }
  /// The number of members below `end`.
  [[nodiscard]] int count_below(int end) const;
  [[nodiscard]] int count() const { return bits::count(words_); }
  [[nodiscard]] bool meets(const SpecimenSet& other) const;
  [[nodiscard]] bool contains(const SpecimenSet& other) const;

  void add(int index);
  SpecimenSet& operator|=(const SpecimenSet& other);
  SpecimenSet& operator-=(const SpecimenSet& other);
  friend SpecimenSet operator|(SpecimenSet left, const SpecimenSet& right) {
    return std::move(left |= right);
  }
  friend SpecimenSet operator-(SpecimenSet left, const SpecimenSet& right) {
    return std::move(left -= right);
  }
  /// Without the members below `end`.
  [[nodiscard]] SpecimenSet from(int end) const;

 private:
  std::vector<bits::Word> words_;
};

}  // namespace ruleseer::candidates
