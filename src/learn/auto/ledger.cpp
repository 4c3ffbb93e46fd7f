#include "learn/auto/ledger.hpp"

#include <algorithm>
#include <utility>

#include "base/information.hpp"

namespace ruleseer::automatic {
namespace {

constexpr double kReusedRelationBits = 1.5;
// A confirmed relation may have no price.
constexpr double kDearestRelation = 10'000;
constexpr double kPlainRebate = 2;
// The share of the lesser kind of earning that counts.
constexpr double kOverlap = 0.25;
constexpr double kGeneralOverlap = 0.75;
// Most data has no wrong label, so the first costs more than its place in the list.
constexpr double kFirstMistakeBits = 6;
constexpr double kMistakeBits = 1.5;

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

  uses_.clear();
  shapes_.clear();
  for (const Held& other : held_) {
    const Ground& ground = catalogue_->ground(other.rule.ground);
    const int listed = ground.is_listed() ? length(ground.scopes) : 0;
    const int size = listed > 0 ? length(ground.scopes[0]) : 0;
    auto use = std::ranges::find_if(uses_, [&](const Use& known) {
      return known.relation == other.rule.relation && known.size == size;
    });
    if (use == uses_.end()) use = uses_.insert(use, {other.rule.relation, size});
    use->listed += listed;
    const Shape* shape = ground.is_listed() ? nullptr : grid_of(name(ground).family);
    if (shape != nullptr) shapes_.push_back(*shape);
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
  const int size = ground.is_listed() ? length(ground.scopes[0]) : 0;
  const std::size_t kind = catalogue_->predicate(rule.relation).relation().index();
  double bits = catalogue_->relation_bits(rule.relation);
  int same = 0;
  int alike = 0;
  for (const Use& use : uses_) {
    if (use.relation == rule.relation) bits = std::min(bits, kReusedRelationBits);
    if (use.size != size) continue;
    if (use.relation == rule.relation) same = use.listed;
    if (catalogue_->predicate(use.relation).relation().index() == kind) ++alike;
  }
  catalogue_->budget().spend(2 * std::ssize(uses_));
  // Rules such as "rows differ" are too few for chance to favour one, and pay less of the fee.
  if (ground.is_plain() && catalogue_->relation_bits(rule.relation) <= 1) bits -= kPlainRebate;
  if (!ground.is_listed()) return kFee + bits + name_bits(name(ground));
  // The order of rules of one kind does not matter, nor that of the scopes in one list, whose
  // relation and size are known.
  if (same == 0) return kFee + std::max(0.0, bits + ground.listed_bits - log2_of(alike + 1));
  return kFee + std::max(0.0, ground.listed_bits - integer_bits(size) - log2_of(same + 1));
}

double Ledger::choices_bits(int count, int chosen) const {
  return factorial_bits_[count] - factorial_bits_[chosen] - factorial_bits_[count - chosen];
}

double Ledger::unexplained_bits(double count, int overruled) const {
  const int whole = std::max(0, static_cast<int>(count));
  const int valid = std::max(0, length(accepted_) - overruled);
  return choices_bits(valid + whole, whole) + factorial_bits_[whole + 1] - factorial_bits_[whole];
}

double Ledger::overruled_bits(int count) const {
  if (count == 0) return 0;
  const int examples = std::max(length(lessons_->valid), length(lessons_->invalid));
  return kFirstMistakeBits + (kMistakeBits * count) +
         choices_bits(examples, std::min(count, examples / 2));
}

double Ledger::earnings(const Effect& effect) const {
  const double valid = effect.gain * trust_ * (length(accepted_) - effect.overruled);
  const int open = length(unexplained_);
  double labels =
      unexplained_bits(open) - unexplained_bits(open - effect.explained, effect.overruled);
  // Without the rule, some other label would have to be the first mistake.
  if (effect.is_general && effect.overruled > 0 && overruled() == 0 && open > 1 &&
      effect.explained >= open) {
    labels += kFirstMistakeBits;
  }
  return std::max(valid, labels) +
         ((effect.is_general ? kGeneralOverlap : kOverlap) * std::min(valid, labels)) -
         overruled_bits(overruled() + effect.overruled) + overruled_bits(overruled());
}

double Ledger::label_cost() const {
  double bits = unexplained_bits(length(unexplained_)) + overruled_bits(overruled());
  // The price of a rule that the model holds leaves out its relation.
  for (const Held& held : held_) bits += held.confirmed ? 0 : price(held.rule);
  for (const Use& use : uses_)
    bits += std::min(kDearestRelation, catalogue_->relation_bits(use.relation));
  return bits;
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
