#include "candidates/specimens.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "candidates/constants.hpp"

namespace ruleseer::candidates {
namespace {

/// For each board, those of its labels that another has too. Names are among them, and dates not.
std::vector<std::set<Symbol>> recurring_labels(const std::vector<Schema>& boards) {
  std::vector<std::set<Symbol>> labels;
  std::map<Symbol, int> boards_with;
  for (const Schema& board : boards) {
    std::set<Symbol>& own = labels.emplace_back();
    for (const Given& given : board.givens) {
      if (!is_labelling(given, board)) continue;
      for (const Clue& clue : given.clues) own.insert(clue.symbols.begin(), clue.symbols.end());
    }
    for (const Symbol& label : own) ++boards_with[label];
  }
  for (std::set<Symbol>& own : labels)
    std::erase_if(own, [&](const Symbol& label) { return boards_with[label] == 1; });
  return labels;
}

}  // namespace

Specimens::Specimens(std::vector<Schema> boards, std::vector<Specimen> valid,
                     const std::vector<Specimen>& invalid)
    : boards_(std::move(boards)),
      all_(std::move(valid)),
      valid_on_(boards_.size()),
      weights_(boards_.size()),
      valid_count_(length(all_)),
      example_count_(valid_count_ + length(invalid)),
      are_schedules_(candidates::are_schedules(boards_)) {
  for (int index = 0; index < valid_count_; ++index) valid_on_[all_[index].board].push_back(index);
  all_.insert(all_.end(), invalid.begin(), invalid.end());
  const std::vector<std::set<Symbol>> labels = recurring_labels(boards_);
  for (int board = 0; board < length(boards_); ++board) {
    int like = are_schedules_ ? 0 : board;
    while (like < board && (weights_[like] == 0 || labels[like] != labels[board])) ++like;
    weights_[like] += length(valid_on_[board]);
  }
}

int Specimens::most_overruled() const { return static_cast<int>(kMostOverruled * valid_count_); }

int Specimens::add_rival(int board, Row row) {
  all_.push_back({board, std::move(row)});
  return size() - 1;
}

bool is_labelling(const Given& given, const Schema& board) {
  const auto is_label = [&](const Clue& clue) {
    return clue.single() != nullptr && !std::holds_alternative<double>(*clue.single()) &&
           !board.values.find(*clue.single());
  };
  return (given.kind == Given::Kind::kRows || given.kind == Given::Kind::kColumns) &&
         2 * std::ranges::count_if(given.clues, is_label) > length(given.clues) &&
         std::ranges::all_of(given.clues,
                             [&](const Clue& clue) { return !clue || is_label(clue); });
}

bool are_schedules(std::span<const Schema> boards) {
  return boards[0].shape.size() == 2 &&
         std::ranges::any_of(boards[0].givens, [&](const Given& given) {
           return std::ranges::all_of(boards, [&](const Schema& board) {
             return is_labelling(board.given(given.name), board);
           });
         });
}

int distance(RowView first, RowView second) {
  int differing = 0;
  for (int cell = 0; cell < length(first); ++cell) differing += first[cell] != second[cell] ? 1 : 0;
  return differing;
}

int SpecimenSet::count_below(int end) const {
  const int whole = std::min(end / bits::kWordBits, length(words_));
  const bits::Word part =
      whole < length(words_) ? words_[whole] & ((bits::Word{1} << (end % bits::kWordBits)) - 1) : 0;
  return bits::count(bits::View(words_).first(whole)) + std::popcount(part);
}

bool SpecimenSet::contains(const SpecimenSet& other) const {
  const bits::View theirs = other.words_;
  const std::size_t common = std::min(words_.size(), theirs.size());
  return bits::is_subset(theirs.first(common), bits::View(words_).first(common)) &&
         !bits::any(theirs.subspan(common));
}

bool SpecimenSet::meets(const SpecimenSet& other) const {
  const std::size_t common = std::min(words_.size(), other.words_.size());
  return bits::intersects(bits::View(words_).first(common), bits::View(other.words_).first(common));
}

void SpecimenSet::add(int index) {
  if (index >= bits::kWordBits * length(words_)) words_.resize(bits::words_for(index + 1));
  bits::set(words_, index);
}

SpecimenSet& SpecimenSet::operator|=(const SpecimenSet& other) {
  words_.resize(std::max(words_.size(), other.words_.size()));
  bits::unite(bits::Span(words_).first(other.words_.size()), other.words_);
  return *this;
}

SpecimenSet& SpecimenSet::operator-=(const SpecimenSet& other) {
  const std::size_t common = std::min(words_.size(), other.words_.size());
  bits::subtract(bits::Span(words_).first(common), bits::View(other.words_).first(common));
  return *this;
}

SpecimenSet SpecimenSet::from(int end) const {
  SpecimenSet rest = *this;
  const int whole = std::min(end / bits::kWordBits, length(words_));
  std::fill_n(rest.words_.begin(), whole, 0);
  if (whole < length(words_)) rest.words_[whole] &= ~bits::Word{0} << (end % bits::kWordBits);
  return rest;
}

}  // namespace ruleseer::candidates
