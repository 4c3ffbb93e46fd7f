#include "candidates/specimens.hpp"

#include <algorithm>
#include <utility>

#include "candidates/constants.hpp"

namespace ruleseer::candidates {

Specimens::Specimens(std::vector<Schema> boards, std::vector<Specimen> valid,
                     const std::vector<Specimen>& invalid)
    : boards_(std::move(boards)),
      all_(std::move(valid)),
      valid_on_(boards_.size()),
      valid_count_(length(all_)),
      example_count_(valid_count_ + length(invalid)) {
  for (int index = 0; index < valid_count_; ++index) valid_on_[all_[index].board].push_back(index);
  all_.insert(all_.end(), invalid.begin(), invalid.end());
}

int Specimens::most_overruled() const { return static_cast<int>(kMostOverruled * valid_count_); }

int Specimens::add_rival(int board, Row row) {
  all_.push_back({board, std::move(row)});
  return size() - 1;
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
