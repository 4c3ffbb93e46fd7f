#include "interview/published/acquisition.hpp"

#include <algorithm>

#include "interview/full_row.hpp"
#include "interview/published/finder.hpp"
#include "interview/published/generation.hpp"
#include "learn/readable/readable.hpp"

namespace ruleseer::interview {
namespace {

// MQuAcq has exponentially many parts of a row to visit. After this many it takes a new row.
constexpr int kMostParts = 2000;
// Robust counting lets a "no" go unexplained, until there are more than this and a fifth of all.
constexpr int kToleratedCollapses = 10;

class Acquisition : public Interviewer {
 public:
  Acquisition(const Schema& schema, const Transcript& examples, const PublishedSettings& settings)
      : algorithm_(settings.algorithm),
        robust_(settings.robust),
        random_(settings.seed),
        knowledge_(schema, settings.bias, settings.robust),
        dialogue_(knowledge_, examples),
        finder_(knowledge_, dialogue_, settings.guided),
        transcript_(examples),
        main_(acquire()) {
    if (settings.guided) guidance_.emplace(knowledge_);
    main_.start(runner_);
  }

  void hear(const Exchange& exchange) override {
    transcript_.push_back(exchange);
    ++asked_;
    runner_.resume(dialogue_.hear(exchange));
  }

  Turn turn() override {
    if (!dialogue_.question()) return {ending()};
    if (unsure_streak(transcript_) >= kLongestUnsureStreak) return {Stage::kUnanswered};
    if (robust_ && asked_ > 1000 + (20 * knowledge_.catalogue().size()))
      return {Stage::kInconsistent};
    return {Stage::kAsking, dialogue_.question(), remaining()};
  }

  std::vector<Rule> rules() override {
    return make_readable(learned_rules(), knowledge_.catalogue().schema());
  }

 private:
  /// GrowAcq (Tsouros, Berden and Guns, 2023) adds one cell at a time; the others take all at once.
  Step acquire() {
    const int width = knowledge_.catalogue().schema().width();
    Row cells(width, algorithm_ == Algorithm::kGrowAcq ? kBlank : Value(0));
    for (int last = algorithm_ == Algorithm::kGrowAcq ? 0 : width - 1; last < width; ++last) {
      cells[last] = Value(0);
      co_await converge(cells, 2);
    }
    // By now the other questions have cleared most restrictions of one cell.
    co_await converge(cells, 1);
  }

  /// Decides the candidates within the filled cells that have at least this many.
  Step converge(Row cells, std::size_t least_arity) {
    while (!has_collapsed()) {
      std::optional<Row> row = dialogue_.next_volunteered();
      Candidates candidates;
      Candidates riders;
      for (const int candidate : knowledge_.within(knowledge_.open(), cells)) {
        (knowledge_.cells(candidate).size() < least_arity ? riders : candidates)
            .push_back(candidate);
      }
      const Guidance* guidance = guidance_ ? &*guidance_ : nullptr;
      if (!row) row = generate_question(knowledge_, candidates, riders, guidance, random_);
      if (!row) {
        knowledge_.set_aside(candidates);
        co_return;
      }
      co_await learn_from(*row);
    }
  }

  Step learn_from(const Row& row) {
    parts_left_ = kMostParts;
    explained_.clear();
    if (algorithm_ == Algorithm::kQuAcq) return quacq(row);
    return algorithm_ == Algorithm::kMQuAcq ? mquacq(row) : mquacq2(row);
  }

  /// QuAcq (Bessiere and co-authors, 2013): one constraint from a "no". Sets `found_`.
  Step quacq(Row row) {
    const bool is_part = !explained_.empty();
    const Answer answer =
        co_await dialogue_.ask(row, is_part ? Purpose::kLocate : Purpose::kExplore);
    if (answer == Answer::kNo) co_await finder_.learn_from(row);
    found_ = answer == Answer::kNo && finder_.outcome() == Finder::Outcome::kLearned;
    if (found_) explained_.push_back(restricted_to(row, finder_.scope()));
    if (answer == Answer::kNo && finder_.outcome() == Finder::Outcome::kCollapsed) ++collapses_;
    if (!found_ && answer != Answer::kYes) parts_left_ = 0;
  }

  /// MQuAcq (Tsouros, Stergiou and Sarigiannidis, 2018): every constraint that a row breaks, by
  /// leaving out each cell in turn of each scope found.
  // NOLINTNEXTLINE(misc-no-recursion)
  Step mquacq(Row row) {
    if (parts_left_-- <= 0 || !is_informative(row)) co_return;
    Scope scope = explained_scope(row);
    if (scope.empty()) {
      co_await quacq(row);
      if (found_) scope = finder_.scope();
    }
    for (const Variable cell : scope) {
      Row part = row;
      part[cell] = kBlank;
      co_await mquacq(part);
    }
  }

  /// MQuAcq-2 (Tsouros, Stergiou and Bessiere, 2019): leaves out the whole of each scope found, and
  /// asks directly about the broken candidates that would complete a near-clique of L.
  Step mquacq2(Row row) {
    const Row whole = row;
    do {
      const std::size_t known = explained_.size();
      co_await quacq(row);
      if (!found_) co_return;
      for (const int candidate : in_near_cliques(whole, finder_.scope())) {
        const Row pair = restricted_to(whole, knowledge_.cells(candidate));
        if (parts_left_ > 0 && is_informative(pair) && explained_scope(pair).empty())
          co_await quacq(pair);
      }
      for (std::size_t index = known; index < explained_.size(); ++index) {
        for (const Variable cell : filled_cells(explained_[index])) row[cell] = kBlank;
      }
    } while (parts_left_ > 0 && is_informative(row) && explained_scope(row).empty());
  }

  /// The cells of a constraint that is known to reject the row; none if there is no such
  /// constraint.
  [[nodiscard]] Scope explained_scope(const Row& row) const {
    for (const Row& part : explained_) {
      if (is_part_of(part, row)) return filled_cells(part);
    }
    const Candidates broken = knowledge_.broken(knowledge_.learned(), row);
    return broken.empty() ? Scope() : knowledge_.cells(broken.front());
  }

  /// Whether the row breaks an open candidate on other cells than those found at fault.
  [[nodiscard]] bool is_informative(const Row& row) const {
    return std::ranges::any_of(knowledge_.broken(knowledge_.open(), row), [&](int candidate) {
      const Row part = restricted_to(row, knowledge_.cells(candidate));
      return std::ranges::none_of(explained_,
                                  [&](const Row& found) { return is_part_of(found, part); });
    });
  }

  /// The broken candidates on a pair that has a cell of the scope, and whose two cells L ties to
  /// most of the same others.
  [[nodiscard]] Candidates in_near_cliques(const Row& row, const Scope& scope) const {
    constexpr double kDensity = 0.8;
    // Guidance makes the same guess, and better.
    if (guidance_) return {};
    std::vector<Scope> neighbours(row.size());
    for (const int learned : knowledge_.learned()) {
      const Scope& pair = knowledge_.cells(learned);
      if (pair.size() != 2 || std::ranges::count(neighbours[pair[0]], pair[1]) > 0) continue;
      neighbours[pair[0]].push_back(pair[1]);
      neighbours[pair[1]].push_back(pair[0]);
    }
    const auto are_tied = [&](Variable first, Variable second) {
      return std::ranges::count(neighbours[first], second) > 0;
    };
    Candidates candidates = knowledge_.broken(knowledge_.open(), row);
    std::erase_if(candidates, [&](int candidate) {
      const Scope& pair = knowledge_.cells(candidate);
      if (pair.size() != 2 || std::ranges::find_first_of(pair, scope) == pair.end()) return true;
      Scope clique = neighbours[pair[0]];
      std::erase_if(clique, [&](Variable cell) { return !are_tied(pair[1], cell); });
      clique.insert(clique.end(), pair.begin(), pair.end());
      int ties = 0;
      for_each_constraint(2, clique, [&](ScopeView two) {
        return (ties += are_tied(two[0], two[1]) ? 1 : 0) >= 0;
      });
      return clique.size() < 4 || 2 * ties < kDensity * length(clique) * (length(clique) - 1);
    });
    return candidates;
  }

  [[nodiscard]] bool has_collapsed() const {
    return collapses_ > (robust_ ? kToleratedCollapses + (asked_ / 5) : 0);
  }

  [[nodiscard]] std::vector<Rule> learned_rules() const {
    std::vector<Rule> rules;
    for (const int learned : knowledge_.learned()) {
      rules.push_back(knowledge_.catalogue().rule(learned));
      rules.back().standing = Standing::kConfirmed;
    }
    return rules;
  }

  [[nodiscard]] Stage ending() const {
    const auto conflicts = std::ranges::count_if(transcript_, [&](const Exchange& exchange) {
      const bool accepted = knowledge_.broken(knowledge_.learned(), exchange.row).empty();
      return exchange.answer == (accepted ? Answer::kNo : Answer::kYes);
    });
    if (has_collapsed() || conflicts > (robust_ ? length(transcript_) / 5 : 0))
      return Stage::kInexpressible;
    Random random = random_;
    const bool impossible =
        draw_full_row(knowledge_.catalogue().schema(), learned_rules(), random).impossible;
    return impossible ? Stage::kUnsatisfiable : Stage::kFinished;
  }

  /// A rough guess: the open candidates hold as often as the decided ones, at a few questions each.
  [[nodiscard]] int remaining() const {
    constexpr double kFirstGuess = 0.07;
    constexpr double kGuessWeight = 30;
    const double open = length(knowledge_.open());
    const double decided = knowledge_.catalogue().size() - open;
    const double learned = length(knowledge_.learned());
    const double holding = (learned + (kFirstGuess * kGuessWeight)) / (decided + kGuessWeight);
    return 1 + static_cast<int>(open * holding * (asked_ + 12) / (learned + 2));
  }

  Algorithm algorithm_;
  bool robust_;
  Random random_;
  Knowledge knowledge_;
  std::optional<Guidance> guidance_;
  Dialogue dialogue_;
  Finder finder_;
  /// The examples, and then the questions.
  Transcript transcript_;
  int asked_ = 0;
  int collapses_ = 0;
  // For the row at hand: its parts found at fault, and whether the last question led to one.
  std::vector<Row> explained_;
  bool found_ = false;
  int parts_left_ = 0;
  Runner runner_;
  Step main_;
};

}  // namespace

bool PublishedSettings::operator==(const PublishedSettings& other) const {
  const auto are_same = [](const BiasEntry& first, const BiasEntry& second) {
    return first.relation == second.relation && first.family == second.family;
  };
  return algorithm == other.algorithm && seed == other.seed && guided == other.guided &&
         robust == other.robust && std::ranges::equal(bias, other.bias, are_same);
}

Bias usual_bias(const Schema& schema) {
  constexpr int kMostValues = 12;
  Bias bias = comparison_bias();
  for (int value = 0; value < schema.values.size() && schema.values.size() <= kMostValues;
       ++value) {
    bias.push_back({Table(Table::Lists::kForbidden, 1, {Value(value)})});
  }
  return bias;
}

std::unique_ptr<Interviewer> ask_about_constraints(const Schema& schema, const Transcript& examples,
                                                   const PublishedSettings& settings) {
  return std::make_unique<Acquisition>(schema, examples, settings);
}

}  // namespace ruleseer::interview
