#include "learn/tacq/tacq.hpp"

#include <algorithm>
#include <cmath>

#include "learn/tacq/guess.hpp"
#include "model/checker.hpp"

namespace ruleseer {
namespace tacq {
namespace {

constexpr double kFirstAlpha = 0.3;
constexpr double kAlphaDecay = 0.9;
/// Nobody knows how many attributes are to come, so each gets a share of what is left.
constexpr double kShareOfAGuess = 0.3;
/// A network that needs more attributes than this has little structure, and repays little effort.
constexpr int kUsualAttributes = 4;
constexpr double kShareOfALateGuess = 0.02;
/// The examples that are asked which constraints to list.
constexpr int kVoters = 256;
constexpr Work kWorkPerTest = 30;

/// The family of a rule, with only the attributes that it compares.
Where family_of(int arity, Conditions conditions, const Attributes& attributes) {
  Where family{arity, {}, {}};
  std::vector<int> copied;
  const auto copy = [&](AttributeOf& term) {
    const auto index = std::ranges::find(copied, term.attribute) - copied.begin();
    if (index == length(copied)) {
      copied.push_back(term.attribute);
      family.attributes.push_back(attributes[term.attribute]);
    }
    term.attribute = static_cast<int>(index);
  };
  for (Condition& condition : conditions) {
    copy(condition.left);
    copy(condition.right);
  }
  family.conditions = std::move(conditions);
  return family;
}

class TemplateLearner {
 public:
  TemplateLearner(const Task& task, std::span<const Rule> network)
      : task_(task),
        network_(task.schema, network),
        random_(task.seed),
        accepted_(task.examples.labelled(false)),
        overtime_(task.budget.overtime()) {
    for (const Rule& rule : network) {
      constraints_ += draft_.sets.emplace_back(rule, task.schema.width(), task.budget).size();
    }
    skip_unrejected();
  }

  Template learn() {
    while (!task_.budget.exhausted()) {
      const auto next = next_proposal();
      if (!next) break;
      adopt(*next);
      while (const auto rule = best_rule(draft_, threshold(), random_, task_.budget)) adopt(*rule);
    }
    template_.attributes = draft_.attributes;
    list_remainder();
    return std::move(template_);
  }

 private:
  /// The constraints that a new rule must add.
  [[nodiscard]] int threshold() const {
    if (template_.rules.empty()) return 1;
    return std::max(1, static_cast<int>(std::ceil(alpha_ * covered_ / length(template_.rules))));
  }

  /// A guess that passes the threshold. While invalid examples remain, α falls until the guess or
  /// a rule over the known attributes passes; neither depends on α, so each is sought once.
  std::optional<Proposal> next_proposal() {
    const bool late = length(draft_.attributes) >= kUsualAttributes;
    Budget share = task_.budget.share(late ? kShareOfALateGuess : kShareOfAGuess);
    const int at_least = accepted_.empty() ? threshold() : 1;
    auto best = guess_attribute(draft_, task_.schema.shape, at_least, random_, share);
    if (accepted_.empty() || (best && best->cover >= threshold())) return best;
    if (auto rule = best_rule(draft_, best ? best->cover : 1, random_, task_.budget)) best = rule;
    while (best && best->cover < threshold()) alpha_ *= kAlphaDecay;
    return best;
  }

  void adopt(const Proposal& proposal) {
    if (!proposal.attribute.empty()) draft_.attributes.push_back(proposal.attribute);
    ConstraintSet& set = draft_.sets[proposal.set];
    const std::vector<int> added =
        produce(set, proposal.conditions, draft_.attributes, task_.budget).added;
    cover(set, added);
    covered_ += length(added);
    template_.rules.push_back(
        {set.relation(), family_of(set.arity(), proposal.conditions, draft_.attributes)});

    double uncovered = 0;
    for (const ConstraintSet& other : draft_.sets) uncovered += other.uncovered();
    task_.observer.report({"tacq", covered_ / (covered_ + uncovered)});
  }

  void cover(ConstraintSet& set, const std::vector<int>& constraints) {
    for (const int constraint : constraints) set.cover(constraint);
    std::erase_if(accepted_, [&](int example) {
      if (overtime_.exhausted()) return false;
      const auto broken = std::ranges::find_if(
          constraints, [&](int constraint) { return is_broken(set, constraint, example); });
      overtime_.spend(kWorkPerTest * (1 + (broken - constraints.begin())));
      return broken != constraints.end();
    });
    skip_unrejected();
  }

  /// Makes sure that the last example left is one that the network rejects. Asking that of every
  /// example at the start would cost more than all the rest on a large set.
  void skip_unrejected() {
    while (!accepted_.empty() && overtime_.spend(kWorkPerTest * constraints_) &&
           network_.accepts(task_.examples.row(accepted_.back()))) {
      accepted_.pop_back();
    }
  }

  [[nodiscard]] bool is_broken(const ConstraintSet& set, int constraint, int example) const {
    return breaks(set.relation(), set.scope(constraint), task_.examples.row(example),
                  task_.schema.values);
  }

  /// The first constraint from `start` on that an example breaks, or the size of the set.
  [[nodiscard]] int first_broken(const ConstraintSet& set, int example, int start) const {
    while (start < set.size() && !is_broken(set, start, example)) ++start;
    return start;
  }

  /// Rejects each remaining example by the constraint, of those it breaks, that most examples
  /// break. If there is no time for that, every constraint that no rule produces is listed.
  void list_remainder() {
    std::vector<std::vector<int>> votes;
    for (const ConstraintSet& set : draft_.sets) votes.emplace_back(set.size());
    const auto for_each_broken = [&](int example, const auto& visit) {
      for (int index = 0; index < length(draft_.sets); ++index) {
        const ConstraintSet& set = draft_.sets[index];
        for (int at = 0; (at = first_broken(set, example, at)) < set.size(); ++at) visit(index, at);
      }
    };
    Budget voting = overtime_.share(0.5);
    for (const int example : std::span(accepted_).first(std::min(kVoters, length(accepted_)))) {
      if (!voting.spend(kWorkPerTest * constraints_)) break;
      for_each_broken(example, [&](int set, int constraint) { ++votes[set][constraint]; });
    }
    std::vector<Scopes> listed(draft_.sets.size());
    const auto list = [&](int set, int constraint) {
      const ScopeView scope = draft_.sets[set].scope(constraint);
      listed[set].emplace_back(scope.begin(), scope.end());
    };
    while (!accepted_.empty() && overtime_.spend(kWorkPerTest * constraints_)) {
      struct {
        int votes = -1, set = 0, constraint = 0;
      } best;
      for_each_broken(accepted_.back(), [&](int set, int constraint) {
        if (votes[set][constraint] > best.votes) best = {votes[set][constraint], set, constraint};
      });
      list(best.set, best.constraint);
      cover(draft_.sets[best.set], {best.constraint});
    }
    for (int set = 0; set < length(listed); ++set) {
      for (int at = 0; !accepted_.empty() && at < draft_.sets[set].size(); ++at) {
        if (!draft_.sets[set].is_covered(at)) list(set, at);
      }
      if (listed[set].empty()) continue;
      template_.remainder.push_back({draft_.sets[set].relation(), Listed{std::move(listed[set])}});
    }
  }

  const Task& task_;
  Checker network_;
  Draft draft_;
  Random random_;
  // The invalid examples that the template does not reject yet.
  std::vector<int> accepted_;
  // For keeping that list, which goes on after the search.
  Budget overtime_;
  Work constraints_ = 0;
  Template template_;
  int covered_ = 0;
  double alpha_ = kFirstAlpha;
};

}  // namespace
}  // namespace tacq

Template learn_template(const Task& task, std::span<const Rule> network) {
  // At worst the whole network is returned.
  Work cells = 0;
  for (const Rule& rule : network) {
    const Scopes& scopes = std::get<Listed>(rule.family.form()).scopes;
    cells += kResultCellsPerRule + (Work{length(scopes)} * arity(rule.relation));
  }
  task.budget.reserve(kWorkPerResultCell * cells);
  return tacq::TemplateLearner(task, network).learn();
}

}  // namespace ruleseer
