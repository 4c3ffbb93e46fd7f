#pragma once

#include <map>
#include <optional>
#include <vector>

#include "candidates/assessor.hpp"
#include "learn/auto/auto.hpp"

namespace ruleseer::automatic {

/// A candidate, and the bits that it saves beyond its price.
struct Valued {
  int candidate = 0;
  double bits = 0;
};

/// Local search for the shortest model. It adds the rule with the best return on its price until
/// none pays, exchanges rules for cheaper ones, drops those that the others make idle, and repeats.
class Search {
 public:
  /// `imposed` are rules that are in the model whatever they cost.
  Search(const Study& study, candidates::Specimens specimens, const std::vector<Rule>& imposed,
         const std::vector<Rule>& rejected, Random& random);

  void run();

  [[nodiscard]] candidates::Pool& pool() { return pool_; }
  [[nodiscard]] const candidates::Pool& pool() const { return pool_; }
  [[nodiscard]] candidates::Assessor& assessor() { return assessor_; }
  /// The imposed rules come first.
  [[nodiscard]] const candidates::Choice& model() const { return model_; }
  /// What a rule of the model saves.
  [[nodiscard]] double profit(int candidate) const {
    return profits_.contains(candidate) ? profits_.at(candidate) : 0;
  }
  /// Solutions of the model.
  [[nodiscard]] const candidates::Sample& sample() const { return sample_; }
  /// The candidates that would reject more of those or of the invalid examples, the best first.
  [[nodiscard]] std::vector<Valued> spares() const;
  [[nodiscard]] bool is_banned(int candidate) const;
  /// Of some small edits of the valid examples.
  [[nodiscard]] double share_of_edits_accepted() const;
  /// Whether the search came to its end within the budget, and no other rule nearly pays.
  [[nodiscard]] bool is_settled() const { return is_settled_; }

 private:
  bool grow();
  /// On one board it must reject most of these rivals, if there are any.
  [[nodiscard]] std::optional<Valued> best_addition(
      const std::vector<int>& mostly_rejected = {}) const;
  [[nodiscard]] double saving_of(int candidate) const;
  /// A spare rule that nearly pays, or does after all.
  std::optional<Valued> close_rival();
  bool add_large_rule();
  bool discover();
  std::vector<candidates::Specimen> leftovers();
  /// The grids that the model's rules see the cells as.
  [[nodiscard]] std::vector<Shape> grids() const;
  bool drop_idle();
  bool exchange();
  bool weigh();

  void add(Valued addition);
  void replace_model(candidates::Choice model);
  [[nodiscard]] double price_of_adding(int candidate) const {
    return pool_.price_of_adding(model_, candidate);
  }
  /// Whether it is all-different on lines, boxes or regions, the likeliest rule of all.
  [[nodiscard]] bool is_plain(int candidate) const;
  /// The rules that may leave the model, the dearest first.
  [[nodiscard]] candidates::Choice movable() const;
  /// The invalid examples and rivals that no other rule of the model rejects.
  [[nodiscard]] candidates::SpecimenSet witnesses(int rule) const;
  /// The last of the budget is kept for tidying, and on schedules for soft rules.
  [[nodiscard]] bool may_grow() const {
    return study_.budget.fraction_used() < (specimens_.are_schedules() ? 0.7 : 0.85);
  }

  const Study& study_;
  candidates::Specimens specimens_;
  candidates::Habits habits_;
  candidates::Pool pool_;
  candidates::Assessor assessor_;
  candidates::Choice model_;
  int imposed_;
  // The specimens after the examples.
  int edits_ = 0;
  candidates::Choice rejected_;
  candidates::Sample sample_;
  std::map<int, double> profits_;
  // The rules that were found strong, and need no weighing again.
  candidates::Choice proven_;
  // How often each candidate has been adopted and then found not to pay.
  std::map<int, int> failures_;
  // The model for which rules on listed cells were last looked for.
  std::optional<candidates::Choice> explored_;
  bool is_settled_ = false;
};

}  // namespace ruleseer::automatic
