#include "learn/lfa/overlap.hpp"

#include <algorithm>

namespace ruleseer::lfa {
namespace {

/// Below this width, or for a single query, turning the sets round costs more than it saves.
constexpr int kLeastWidthAcross = 32;

}  // namespace

Overlap::Overlap(const Positives& positives, int arity)
    : positives_(positives), found_(positives.width()) {
  if (arity > 1 && positives.width() >= kLeastWidthAcross) {
    // With d values, a few times d² examples show most pairs that can occur at all.
    const int enough = bits::words_for(4 * positives.values() * positives.values());
    words_across_ = std::min(positives.words(), enough);
  }
  across_ = BitMatrix(words_across_ * bits::kWordBits, positives.width());
}

Work Overlap::load(RowView values) {
  Work work = Work{6} * length(values);
  for (int example = 0; example < across_.rows(); ++example) {
    std::ranges::fill(across_.row(example), 0);
  }
  work += Work{across_.rows()} * (2 + length(found_.words()));
  down_.clear();
  for (int cell = 0; cell < length(values); ++cell) {
    if (values[cell] == kBlank || !positives_.any_holds(cell, values[cell])) continue;
    const bits::View holders = positives_.holders(cell, values[cell]);
    down_.push_back({cell, holders.data()});
    bits::for_each(holders.first(words_across_), [&](int example) {
      across_.set(example, cell);
      work += 4;
    });
  }
  return work;
}

const Bitset& Overlap::cells_held_by(bits::View examples, int first_cell, Work& work) {
  const int words_of_cells = length(found_.words());
  Work steps = 10 + words_across_ + words_of_cells;
  found_.clear();
  bits::for_each(examples.first(words_across_), [&](int example) {
    found_ |= across_.row(example);
    steps += 4 + (words_of_cells / 2);
  });
  const bits::View rest = examples.subspan(words_across_);
  for (int at = length(down_) - 1; !rest.empty() && at >= 0 && down_[at].cell >= first_cell; --at) {
    steps += 2;
    if (found_.test(down_[at].cell)) continue;
    const int word =
        bits::first_common_word(rest, {down_[at].examples + words_across_, rest.size()});
    if (word < length(rest)) found_.set(down_[at].cell);
    steps += 4 + (word / 2);
  }
  work += steps;
  return found_;
}

}  // namespace ruleseer::lfa
