#include "learn/auto/ledger.hpp"

#include <algorithm>
#include <utility>

#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

using grammar::log2_of;

constexpr double kReusedRelationBits = 1.5;
// The share of the lesser kind of earning that counts.
constexpr double kOverlap = 0.25;
// Most data has no wrong label, so the first costs more than its place in the list.
constexpr double kFirstMistakeBits = 6;
constexpr double kMistakeBits = 2;

}  // namespace

Ledger::Ledger(const Catalogue& catalogue, const Lessons& lessons)
    : catalogue_(&catalogue),
      lessons_(&lessons),
      factorial_bits_{0},
      overrulings_(lessons.valid.size()),
      rejections_(lessons.invalid.size()),
      accepted_(lessons.valid),
      unexplained_(lessons.invalid) {
  for (int number = 1; number <= length(accepted_) + length(unexplained_) + 1; ++number) {
    factorial_bits_.push_back(factorial_bits_.back() + log2_of(number));
  }
}

Held Ledger::judge(Candidate rule) const {
  return {.rule = rule,
          .overruled = catalogue_->breakers(rule, lessons_->valid),
          .rejected = catalogue_->breakers(rule, lessons_->invalid)};
}

void Ledger::add(Held held) {
  held_.push_back(std::move(held));
  count(held_.back(), 1);
}

Held Ledger::remove(int index) {
  Held held = std::move(held_[index]);
  held_.erase(held_.begin() + index);
  count(held, -1);
  return held;
}

void Ledger::count(const Held& held, int change) {
  const auto update = [change](std::vector<int>& counts, const std::vector<int>& broken,
                               const Rows& rows, Rows& unbroken) {
    for (const int index : broken) counts[index] += change;
    unbroken.clear();
    for (int index = 0; index < length(rows); ++index) {
      if (counts[index] == 0) unbroken.push_back(rows[index]);
    }
  };
  update(overrulings_, held.overruled, lessons_->valid, accepted_);
  update(rejections_, held.rejected, lessons_->invalid, unexplained_);

  uses_.resize(std::max(length(uses_), held.rule.relation + 1));
  std::ranges::fill(uses_, Use{});
  shapes_.clear();
  for (const Held& other : held_) {
    const Ground& ground = catalogue_->ground(other.rule.ground);
    Use& use = uses_[other.rule.relation];
    ++use.rules;
    if (!ground.is_listed()) {
      if (const Shape* shape = grid_of(name(ground).family)) shapes_.push_back(*shape);
    } else if (!ground.scopes.empty()) {
      const int size = std::exchange(use.size, length(ground.scopes[0]));
      use.listed = (size == use.size ? use.listed : 0) + length(ground.scopes);
    }
  }
  catalogue_->budget().spend((3 * std::ssize(factorial_bits_)) + (10 * std::ssize(held_)));
}

Candidates Ledger::rules() const {
  Candidates rules;
  for (const Held& held : held_) rules.push_back(held.rule);
  return rules;
}

int Ledger::witnesses(const Held& held) const {
  return static_cast<int>(
      std::ranges::count_if(held.rejected, [&](int index) { return rejections_[index] == 1; }));
}

double Ledger::name_bits(const grammar::PricedFamily& name) const {
  const Shape* shape = name.shape_bits > 0 ? grid_of(name.family) : nullptr;
  const bool paid = shape != nullptr && std::ranges::find(shapes_, *shape) != shapes_.end();
  return name.bits - (paid ? name.shape_bits : 0);
}

const grammar::PricedFamily& Ledger::name(const Ground& ground) const {
  return *std::ranges::min_element(ground.names, {},
                                   [&](const auto& name) { return name_bits(name); });
}

double Ledger::price(Candidate rule) const {
  const Ground& ground = catalogue_->ground(rule.ground);
  const Use use = rule.relation < length(uses_) ? uses_[rule.relation] : Use{};
  double bits = catalogue_->relation_bits(rule.relation);
  if (use.rules > 0) bits = std::min(bits, kReusedRelationBits);
  if (!ground.is_listed()) return kFee + bits + name_bits(name(ground));
  const int size = length(ground.scopes[0]);
  if (use.listed == 0 || use.size != size) return kFee + bits + ground.listed_bits;
  // One more scope in a list: its size is known, and its place in the list does not matter.
  const double saved = grammar::integer_bits(size) + log2_of(use.listed + 1);
  return kFee + std::max(0.0, ground.listed_bits - saved);
}

double Ledger::subset_bits(int count, int chosen) const {
  return factorial_bits_[count] - factorial_bits_[chosen] - factorial_bits_[count - chosen];
}

double Ledger::unexplained_bits(double count, int overruled) const {
  const int whole = std::max(0, static_cast<int>(count));
  const int valid = std::max(0, length(accepted_) - overruled);
  return subset_bits(valid + whole, whole) + factorial_bits_[whole + 1] - factorial_bits_[whole];
}

double Ledger::overruled_bits(int count) const {
  if (count == 0) return 0;
  const int examples = length(lessons_->valid) + length(lessons_->invalid);
  return kFirstMistakeBits + (kMistakeBits * count) +
         subset_bits(examples, std::min(count, examples / 2));
}

double Ledger::earnings(const Effect& effect) const {
  const double valid = effect.gain * trust_ * (length(accepted_) - effect.overruled);
  const int open = length(unexplained_);
  const double labels =
      unexplained_bits(open) - unexplained_bits(open - effect.explained, effect.overruled);
  return std::max(valid, labels) + (kOverlap * std::min(valid, labels)) -
         overruled_bits(overruled() + effect.overruled) + overruled_bits(overruled());
}

int Ledger::newly_overruled(const std::vector<int>& valid) const {
  return static_cast<int>(
      std::ranges::count_if(valid, [&](int index) { return overrulings_[index] == 0; }));
}

Effect Ledger::effect(const Held& held, double gain) const {
  const auto explained =
      std::ranges::count_if(held.rejected, [&](int index) { return rejections_[index] == 0; });
  return {gain, static_cast<double>(explained), newly_overruled(held.overruled)};
}

}  // namespace ruleseer::automatic
