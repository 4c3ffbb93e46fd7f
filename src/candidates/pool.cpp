#include "candidates/pool.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "candidates/constants.hpp"
#include "model/ground.hpp"

namespace ruleseer::candidates {
namespace {

constexpr Work kWorkPerCell = 3;
constexpr Work kWorkPerVerdict = 40;

class LoneJudge : public Judge {
 public:
  LoneJudge(int candidate, Pool::Verdict verdict, Work work)
      : candidate_(candidate), verdict_(std::move(verdict)), work_(work) {}

  void judge(const Specimens& specimens, int index, std::vector<Candidate>& candidates,
             Budget& budget) override {
    const bool broken = verdict_(specimens[index].board, specimens[index].row);
    if (broken) candidates[candidate_].rejected.add(index);
    budget.spend(kWorkPerVerdict + (broken ? work_ / 4 : work_));
  }

 private:
  int candidate_;
  Pool::Verdict verdict_;
  Work work_;
};

}  // namespace

double Candidate::surprise(std::span<const int> specimens) const {
  if (breaches.empty() || specimens.empty()) return 0;
  double total = 0;
  for (const int index : specimens) total += index < length(breaches) ? breaches[index] : 0;
  return std::numbers::log2e * total / length(specimens);
}

std::optional<Rule> Pool::lay(const Rule& rule, int board) const {
  if (board == 0) return rule;
  std::optional<Family> family =
      moved(rule.family, specimens_.reference().shape, specimens_.boards()[board]);
  if (!family) return std::nullopt;
  return Rule{rule.relation, std::move(*family)};
}

Pool::Verdict Pool::verdict_of(const Rule& rule, Work& work) const {
  std::vector<GroundRule> grounds;
  for (int board = 0; board < length(specimens_.boards()); ++board) {
    grounds.emplace_back(lay(rule, board).value_or(Rule{AllDifferent{}, Listed{}}),
                         specimens_.boards()[board]);
  }
  work = 0;
  for (const Scope& scope : grounds[0].scopes()) work += kWorkPerCell * length(scope);
  return
      [grounds = std::move(grounds)](int board, RowView row) { return grounds[board].breaks(row); };
}

int Pool::add(Candidate candidate, Verdict verdict, Work work, int judged) {
  panels_.push_back({std::make_unique<LoneJudge>(size(), std::move(verdict), work), judged});
  candidates_.push_back(std::move(candidate));
  return size() - 1;
}

int Pool::impose(const Rule& rule, Price price) {
  Work work = 0;
  Verdict verdict = verdict_of(rule, work);
  return add({rule, price}, std::move(verdict), work, 0);
}

void Pool::offer(const Rule& rule, Price price) {
  const Scope key = first_scopes(rule.family, specimens_.reference().width(), 1).at(0);
  const auto [first, end] = offered_.equal_range(key);
  const auto is_same = [&](const auto& entry) {
    return entry.second.relation == rule.relation && entry.second.family == rule.family;
  };
  if (std::any_of(first, end, is_same)) return;
  offered_.emplace(key, rule);
  Work work = 0;
  Verdict verdict = verdict_of(rule, work);
  offer(rule, price, std::move(verdict), work, {});
}

void Pool::offer(Rule rule, Price price, Verdict verdict, Work work,
                 std::span<const Specimen> foils) {
  const auto breaks = [&](const Specimen& specimen) {
    budget_.spend(kWorkPerVerdict + (work / 2));
    return verdict(specimen.board, specimen.row);
  };
  double share = 1;
  const auto is_idle = [&] {
    if (!foils.empty()) share = 1.0 * std::ranges::count_if(foils, breaks) / length(foils);
    return share == 0;
  };
  SpecimenSet rejected;
  int exceptions = 0;
  for (int index = 0; index < specimens_.valid_count(); ++index) {
    if (index == kFirstExamples && is_idle()) return;
    if (!breaks(specimens_[index])) continue;
    if (specimens_[index].sure || refutes(++exceptions, index + 1 + kFirstExamples, share)) return;
    rejected.add(index);
  }
  if (specimens_.valid_count() <= kFirstExamples && is_idle()) return;
  add({std::move(rule), price, std::move(rejected)}, std::move(verdict), work,
      specimens_.valid_count());
}

int Pool::add(std::vector<Candidate> candidates, std::unique_ptr<Judge> judge) {
  const int first = size();
  std::ranges::move(candidates, std::back_inserter(candidates_));
  panels_.push_back({std::move(judge), specimens_.valid_count()});
  return first;
}

void Pool::judge() {
  for (auto& [judge, judged] : panels_) {
    for (; judged < specimens_.size() && !budget_.exhausted(); ++judged)
      judge->judge(specimens_, judged, candidates_, budget_);
  }
}

bool Pool::refutes(int exceptions, int seen, double foils_broken) const {
  const double share = kMostOverruled * foils_broken;
  return exceptions > std::min(share * specimens_.valid_count(), 1 + (share * seen));
}

int Pool::sharers_of(const Relation& relation) {
  auto found = std::ranges::find(shared_, relation);
  if (found == shared_.end()) found = shared_.insert(found, relation);
  return 1 + static_cast<int>(found - shared_.begin());
}

double Pool::price_of_adding(std::span<const int> model, int candidate) const {
  const Candidate& added = candidates_[candidate];
  const auto has_relation = [&](int other) {
    return candidates_[other].price.sharers == added.price.sharers;
  };
  const auto has_grid = [&](int other) {
    return candidates_[other].price.grid > 0 &&
           *grid_of(candidates_[other].rule.family) == *grid_of(added.rule.family);
  };
  return added.price.own + added.price.exceptions +
         (std::ranges::any_of(model, has_relation) ? 0 : added.price.shared) +
         (added.price.grid > 0 && std::ranges::none_of(model, has_grid) ? added.price.grid : 0);
}

double Pool::price_of(std::span<const int> model) const {
  double bits = 0;
  for (int at = 0; at < length(model); ++at) bits += price_of_adding(model.first(at), model[at]);
  return bits;
}

SpecimenSet Pool::rejected_by(std::span<const int> model) const {
  SpecimenSet rejected;
  for (const int index : model) rejected |= candidates_[index].rejected;
  return rejected;
}

}  // namespace ruleseer::candidates
