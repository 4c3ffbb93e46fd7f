#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "candidates/specimens.hpp"
#include "model/model.hpp"

namespace ruleseer::candidates {

/// The bits that state a rule. A model pays only once for a part that several rules share.
struct Price {
  double own = 0;
  /// Those of its relation or measure, and the number that rules which share it have.
  double shared = 0;
  int sharers = 0;
  /// Those of the grid that it sees the cells as.
  double grid = 0;
  /// Those that say where schedules break it.
  double exceptions = 0;

  [[nodiscard]] double total() const { return own + shared + grid + exceptions; }
};

struct Candidate {
  /// For the first board.
  Rule rule;
  Price price;
  /// The specimens that break it, among those judged so far.
  SpecimenSet rejected = {};
  /// On schedules: at how many sites each specimen does, up to 255 and up to the last that does.
  std::vector<std::uint8_t> breaches = {};

  /// −log₂ of the chance that a row like these has no breach, if breaches are rare and independent.
  [[nodiscard]] double surprise(std::span<const int> specimens) const;
};

/// Judges some candidates together, sharing what work it can.
class Judge {
 public:
  virtual ~Judge() = default;
  /// Adds the specimen to `rejected` of each of its candidates that it breaks.
  virtual void judge(const Specimens& specimens, int index, std::vector<Candidate>& candidates,
                     Budget& budget) = 0;
};

/// The one set of candidates: rules that nearly all the valid examples obey, with their verdicts.
class Pool {
 public:
  /// Whether a row on a board breaks a rule.
  using Verdict = std::function<bool(int board, RowView row)>;

  Pool(Specimens& specimens, Budget& budget) : specimens_(specimens), budget_(budget) {}

  [[nodiscard]] Specimens& specimens() const { return specimens_; }
  [[nodiscard]] Budget& budget() const { return budget_; }
  [[nodiscard]] int size() const { return length(candidates_); }
  [[nodiscard]] const Candidate& operator[](int index) const { return candidates_[index]; }

  /// Adds a rule whatever the examples say, and gives its index.
  int impose(const Rule& rule, Price price);
  /// Adds a rule, unless it is there already or the valid examples refute it.
  void offer(const Rule& rule, Price price);
  /// The same for a new rule with a verdict that takes `work`. It must reject one of `foils` too.
  void offer(Rule rule, Price price, Verdict verdict, Work work, std::span<const Specimen> foils);
  /// Adds candidates that have been judged on the valid examples, and gives the index of the first.
  int add(std::vector<Candidate> candidates, std::unique_ptr<Judge> judge);

  /// Brings every candidate's verdicts up to the last specimen, as far as the budget lasts.
  void judge();

  /// The rule on one of the boards, if it fits there.
  [[nodiscard]] std::optional<Rule> lay(const Rule& rule, int board) const;
  /// A number for `Price::sharers` that stands for this relation.
  int sharers_of(const Relation& relation);
  [[nodiscard]] double price_of_adding(std::span<const int> model, int candidate) const;
  [[nodiscard]] double price_of(std::span<const int> model) const;
  [[nodiscard]] SpecimenSet rejected_by(std::span<const int> model) const;

  /// Whether so many exceptions among the first valid examples refute a rule that this share of the
  /// foils break. It must be broken far less often than by chance.
  [[nodiscard]] bool refutes(int exceptions, int seen, double foils_broken = 1) const;

 private:
  struct Panel {
    std::unique_ptr<Judge> judge;
    int judged = 0;
  };

  [[nodiscard]] Verdict verdict_of(const Rule& rule, Work& work) const;
  int add(Candidate candidate, Verdict verdict, Work work, int judged);

  Specimens& specimens_;
  Budget& budget_;
  std::vector<Candidate> candidates_;
  std::vector<Panel> panels_;
  std::vector<Relation> shared_;
  // The rules that were offered, by their first scope.
  std::multimap<Scope, Rule> offered_;
};

}  // namespace ruleseer::candidates
