#include "model/examples.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/random.hpp"

namespace ruleseer {
namespace {

std::uint64_t hash(RowView row) {
  std::uint64_t bits = 0;
  for (const Value value : row) bits = (bits + value + 2) * 0x9e3779b97f4a7c15ULL;
  return mix(bits);
}

}  // namespace

Examples::Examples(int width, std::vector<Value> cells, std::vector<Label> labels)
    : width_(width), cells_(std::move(cells)), labels_(std::move(labels)) {}

void Examples::add(RowView row, Label label) {
  cells_.insert(cells_.end(), row.begin(), row.end());
  labels_.push_back(label);
}

std::vector<int> Examples::labelled(bool valid) const {
  std::vector<int> indexes;
  for (int index = 0; index < size(); ++index) {
    if (labels_[index].valid == valid) indexes.push_back(index);
  }
  return indexes;
}

Examples Examples::subset(const std::vector<int>& indexes) const {
  Examples chosen(width_);
  for (const int index : indexes) chosen.add(row(index), label(index));
  return chosen;
}

std::vector<int> Examples::first_occurrences() const {
  std::vector<int> first(size());
  // Open addressing, at most half full.
  std::vector<int> slots(std::bit_ceil(2 * labels_.size()), -1);
  const std::size_t mask = slots.size() - 1;
  for (int index = 0; index < size(); ++index) {
    std::size_t slot = hash(row(index)) & mask;
    while (slots[slot] >= 0 && !std::ranges::equal(row(slots[slot]), row(index))) {
      slot = (slot + 1) & mask;
    }
    if (slots[slot] < 0) slots[slot] = index;
    first[index] = slots[slot];
  }
  return first;
}

}  // namespace ruleseer
