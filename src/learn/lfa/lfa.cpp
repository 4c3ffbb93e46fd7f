#include "learn/lfa/lfa.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "learn/lfa/ladder.hpp"
#include "learn/lfa/sample.hpp"

namespace ruleseer::lfa {
namespace {

/// The part of the budget that may go to finding a first network; the rest is for the last resort.
constexpr double kShareForAscent = 0.8;
/// The part of what is left after which a language is skipped for now.
constexpr double kShareForOneLanguage = 0.1;
constexpr Work kLeastSlice = 100'000;
constexpr int kLongestWalk = 200;

int rank(Language language) { return language.relations + (language.arity * language.arity); }

/// The language after this one, in the order of the definition.
Language successor(Language language) {
  const int arity = language.arity + 1;
  const int relations = rank(language) - (arity * arity);
  return relations >= 1 ? Language{relations, arity} : Language{rank(language), 1};
}

/// The most relations that a language of this arity can have and still come before `bound`.
int relations_before(Language bound, int arity) {
  return rank(bound) - (arity * arity) - (arity < bound.arity ? 0 : 1);
}

/// Climbs to a first network, skipping the languages that are hard to settle. What is left of the
/// budget then goes to improving that network and to the languages skipped.
class Walk {
 public:
  Walk(const Task& task, const Sample& sample) : task_(task), sample_(sample) {
    while (searchable_arities_ < sample.positives.width() &&
           Space::is_searchable(sample.positives, searchable_arities_ + 1)) {
      ++searchable_arities_;
    }
  }

  Result run() {
    Result result;
    bool fits = ascend();
    if (!fits) {
      Memorised memorised = memorise(sample_, task_.budget);
      result.network = std::move(memorised.network);
      best_ = {length(result.network), result.network[0].table.arity()};
      fits = memorised.fits;
    }
    while (fits && !task_.budget.exhausted() && refine()) {
    }
    if (holder_ != nullptr) result.network = holder_->network();
    result.language = best_;
    result.walk = attempts(fits);
    const bool skipped = std::ranges::any_of(result.walk, [](const Attempt& attempt) {
      return attempt.outcome == Attempt::Outcome::kSkipped;
    });
    const bool proved = holder_ != nullptr && holder_->is_proved() && !skipped;
    const Status fitting = proved ? Status::kOptimal : Status::kConsistent;
    result.status = fits ? fitting : Status::kUnfinished;
    return result;
  }

 private:
  Ladder& ladder(int arity) {
    std::unique_ptr<Ladder>& ladder = ladders_[arity - 1];
    if (!ladder)
      ladder = std::make_unique<Ladder>(sample_.positives, sample_.negatives, arity, task_);
    return *ladder;
  }

  bool is_open(Language language) {
    return language.relations >= 1 && language.arity <= searchable_arities_ &&
           ladder(language.arity).is_open(language.relations);
  }

  bool find(Language language, Budget slice, Budget& budget) {
    if (!ladder(language.arity).find(language.relations, slice, budget)) return false;
    holder_ = &ladder(language.arity);
    best_ = {holder_->relations(), language.arity};
    return true;
  }

  /// Each language skipped widens the stride at its arity, since more relations fit more easily.
  bool ascend() {
    Budget budget = task_.budget.share(kShareForAscent);
    std::array<int, Space::kHighestArity + 1> next_relations{};
    const int last_rank = rank({length(sample_.negatives) + 1, searchable_arities_});
    for (Language at; rank(at) <= last_rank && budget.spend(10); at = successor(at)) {
      if (!is_open(at) || at.relations < next_relations[at.arity]) continue;
      if (find(at, budget.share(kShareForOneLanguage), budget)) return true;
      if (is_open(at)) next_relations[at.arity] = at.relations + 1 + (at.relations / 3);
    }
    return false;
  }

  /// Gives a slice to each question that is still open, and says whether there was one.
  bool refine() {
    std::vector<Language> earlier;
    for (int arity = 1; arity <= searchable_arities_; ++arity) {
      const Language language{relations_before(best_, arity), arity};
      if (is_open(language)) earlier.push_back(language);
    }
    const bool improvable = holder_ != nullptr && holder_->can_improve();
    const int questions = length(earlier) + (improvable ? 1 : 0);
    for (const Language language : earlier) {
      Budget part = slice(questions);
      if (find(language, part.share(1), part)) return true;
    }
    if (improvable) {
      Budget part = slice(questions);
      holder_->improve(part);
      best_.relations = holder_->relations();
    }
    return questions > 0;
  }

  /// Slices grow with the work done, so that an easy question never waits long behind a hard one.
  Budget slice(int questions) const {
    const Work so_far = std::max(task_.budget.spent() / 8, 100 * kLeastSlice);
    const Work fair = std::max(task_.budget.remaining() / questions, kLeastSlice);
    return task_.budget.capped(std::min(so_far, fair));
  }

  [[nodiscard]] std::vector<Attempt> attempts(bool fits) const {
    std::vector<Attempt> walk;
    bool skipped = false;
    for (Language at; at != best_ && !(skipped && length(walk) >= kLongestWalk);
         at = successor(at)) {
      // Scopes longer than the row only repeat cells.
      const int arity = std::min(at.arity, sample_.positives.width());
      const bool refuted = arity <= searchable_arities_ && ladders_[arity - 1] &&
                           ladders_[arity - 1]->is_refuted(at.relations);
      skipped = skipped || !refuted;
      walk.push_back({at, refuted ? Attempt::Outcome::kRefuted : Attempt::Outcome::kSkipped});
    }
    walk.push_back({best_, fits ? Attempt::Outcome::kFound : Attempt::Outcome::kSkipped});
    return walk;
  }

  const Task& task_;
  const Sample& sample_;
  int searchable_arities_ = 0;
  std::array<std::unique_ptr<Ladder>, Space::kHighestArity> ladders_;
  Language best_;
  /// The ladder with the best network; none while that is the last resort's.
  Ladder* holder_ = nullptr;
};

}  // namespace

Result learn(const Task& task) {
  const Sample sample = make_sample(task.examples, task.schema.values.size(), task.budget);
  Result result = Walk(task, sample).run();
  if (!sample.conflict.empty()) {
    result.status = Status::kContradictory;
    result.suspects = sample.conflict;
  }
  return result;
}

}  // namespace ruleseer::lfa
