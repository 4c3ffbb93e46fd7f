#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "interview/interviewer.hpp"
#include "interview/rows/keeper.hpp"
#include "interview/rules/conflicts.hpp"

namespace ruleseer::interview {

/// Which rules can be broken while others are kept. It only saves time.
using Breakable = std::unordered_map<std::uint64_t, bool>;

/// A hypothesis that is still worth breaking.
struct Open {
  int rule = 0;
  double chance = 0;
  /// The interview goes on until it has been broken. Others are only worth a question together.
  bool is_due = false;
};

/// All that follows from the answers so far, which the choice of one question goes by.
class Inquiry {
 public:
  /// Adds to the hypotheses those that the answers suggest. The first exchanges are `examples`.
  Inquiry(Hypotheses& hypotheses, int examples, double error_rate, std::uint64_t seed,
          Breakable& breakable);

  [[nodiscard]] const Hypotheses& hypotheses() const { return hypotheses_; }
  [[nodiscard]] const Schema& board() const { return hypotheses_.board(); }
  [[nodiscard]] const Transcript& transcript() const { return hypotheses_.transcript(); }
  [[nodiscard]] int examples() const { return examples_; }
  [[nodiscard]] const Beliefs& beliefs() const { return *beliefs_; }
  [[nodiscard]] const Rules& model() const { return beliefs_->model(); }
  /// The rules of the model that more than one doubtful answer speaks for.
  [[nodiscard]] Rules established() const;
  [[nodiscard]] const std::vector<Conflict>& conflicts() const { return conflicts_; }
  /// The smallest of the rejected rows that only dear rules explain, if there are many. Their cause
  /// may be on a few cells that no hypothesis names.
  [[nodiscard]] std::optional<Row> puzzling_row() const;
  /// The hypotheses that are still worth testing and that the model does not imply, likeliest
  /// first.
  [[nodiscard]] std::vector<Open> open() const;
  /// Those with a fair chance, and quicker: some of them may be implied.
  [[nodiscard]] const std::vector<Open>& likely() const;

  /// Each search has its own numbers, so what is remembered of one changes no other.
  [[nodiscard]] Random random(std::uint64_t key) const {
    return Random(mix(seed_ + transcript().size() + mix(key)));
  }
  /// The same, with numbers that change only when the model does.
  [[nodiscard]] Random random_for_model(std::uint64_t key) const {
    return Random(mix(seed_ + mix(key + key_of(model()))));
  }
  [[nodiscard]] Keeper keeper(const Rules& rules) const;
  /// A row that breaks the rule and keeps the others, if one can be found.
  [[nodiscard]] std::optional<Row> witness(int rule, const Rules& kept) const;

  /// False once the person has been unsure several times about much the same row.
  [[nodiscard]] bool is_askable(RowView row) const;
  [[nodiscard]] int times_asked(const Row& row) const;
  /// The most cells to fill. It falls while the person stays unsure.
  [[nodiscard]] int most_cells() const;

 private:
  void believe(std::vector<double> prior, double error_rate);
  [[nodiscard]] double revised_error_rate(double expected) const;
  void suggest();
  void suggest_deferring();
  void suggest_exemptions(int rule);
  [[nodiscard]] std::vector<Open> list_open(double least, bool skips_implied) const;
  [[nodiscard]] std::optional<Row> find_witness(int rule, const Keeper& keeper,
                                                Random& numbers) const;
  [[nodiscard]] std::uint64_t key_of(const Rules& rules) const;
  [[nodiscard]] bool can_break(int rule, const Keeper& keeper, std::uint64_t kept) const;

  Hypotheses& hypotheses_;
  int examples_;
  std::uint64_t seed_;
  Breakable& breakable_;
  std::optional<Beliefs> beliefs_;
  std::vector<Conflict> conflicts_;
  mutable std::optional<std::vector<Open>> likely_;
};

inline Rules without(Rules rules, int rule) {
  std::erase(rules, rule);
  return rules;
}

/// The rule may be `Rival::kNothing`.
inline Rules with(Rules rules, int rule) {
  if (rule != Rival::kNothing) rules.push_back(rule);
  return rules;
}

}  // namespace ruleseer::interview
