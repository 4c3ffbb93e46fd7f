#pragma once

#include <algorithm>
#include <vector>

#include "base/bits.hpp"

namespace ruleseer {

/// A set of integers below a fixed size. It converts to the spans that `bits` works on.
class Bitset {
 public:
  Bitset() = default;
  explicit Bitset(int size, bool full = false)
      : size_(size), words_(bits::words_for(size), full ? ~bits::Word{0} : 0) {
    if (full && size % bits::kWordBits != 0)
      words_.back() >>= bits::kWordBits - size % bits::kWordBits;
  }
  Bitset(int size, bits::View words) : size_(size), words_(words.begin(), words.end()) {}

  operator bits::View() const { return words_; }  // NOLINT(*-explicit-*)
  [[nodiscard]] bits::View words() const { return words_; }
  bits::Span words() { return words_; }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool test(int index) const { return bits::test(words_, index); }
  [[nodiscard]] int count() const { return bits::count(words_); }
  [[nodiscard]] bool any() const { return bits::any(words_); }
  [[nodiscard]] bool none() const { return !any(); }
  [[nodiscard]] bool intersects(bits::View other) const { return bits::intersects(words_, other); }
  [[nodiscard]] bool is_subset_of(bits::View other) const { return bits::is_subset(words_, other); }
  /// The least member that is at least `from`, or -1.
  [[nodiscard]] int next(int from = 0) const { return bits::next(words_, from); }

  template <class Visit>
  void for_each(Visit visit) const {
    bits::for_each(words_, visit);
  }
  [[nodiscard]] std::vector<int> members() const {
    std::vector<int> result;
    for_each([&](int member) { result.push_back(member); });
    return result;
  }

  void set(int index) { bits::set(words_, index); }
  void reset(int index) { bits::reset(words_, index); }
  void clear() { std::fill(words_.begin(), words_.end(), 0); }

  Bitset& operator&=(bits::View other) {
    bits::intersect(words_, other);
    return *this;
  }
  Bitset& operator|=(bits::View other) {
    bits::unite(words_, other);
    return *this;
  }
  Bitset& operator-=(bits::View other) {
    bits::subtract(words_, other);
    return *this;
  }
  friend Bitset operator&(Bitset a, bits::View b) { return std::move(a &= b); }
  friend Bitset operator|(Bitset a, bits::View b) { return std::move(a |= b); }
  friend Bitset operator-(Bitset a, bits::View b) { return std::move(a -= b); }
  Bitset operator~() const { return Bitset(size_, true) - *this; }
  bool operator==(const Bitset&) const = default;

 private:
  int size_ = 0;
  // Bits past the size are always 0.
  std::vector<bits::Word> words_;
};

/// Sets of one size in one allocation, initially empty.
class BitMatrix {
 public:
  BitMatrix() = default;
  BitMatrix(int rows, int columns)
      : rows_(rows), columns_(columns), stride_(bits::words_for(columns)), words_(stride_ * rows) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bits::View row(int index) const {
    return {words_.data() + stride_ * index, stride_};
  }
  bits::Span row(int index) { return {words_.data() + stride_ * index, stride_}; }
  [[nodiscard]] bool test(int index, int column) const { return bits::test(row(index), column); }
  void set(int index, int column) { bits::set(row(index), column); }
  void reset(int index, int column) { bits::reset(row(index), column); }

  /// Appends an empty row, which invalidates the spans of the others.
  bits::Span add_row() {
    words_.resize(words_.size() + stride_);
    return row(rows_++);
  }

 private:
  int rows_ = 0;
  int columns_ = 0;
  std::size_t stride_ = 0;
  std::vector<bits::Word> words_;
};

}  // namespace ruleseer
