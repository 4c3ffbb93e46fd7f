#include "interview/rules/hypotheses.hpp"

#include <algorithm>
#include <array>

#include "base/information.hpp"
#include "candidates/constants.hpp"
#include "candidates/enumerate.hpp"
#include "candidates/listed.hpp"
#include "interview/rows/keeper.hpp"
#include "interview/rules/constants.hpp"

namespace ruleseer::interview {
namespace {

// With more values than this, trying each in each cell would take too many questions.
constexpr int kMostEssentialValues = 32;
// Up to so many cells may be forbidden the very values seen.
constexpr int kLargestCombination = 4;
// The constraints of candidates that stay in memory from one turn to the next.
constexpr int kMostGrounded = 200'000;

double prior_bits(double price) {
  const double bits = price - candidates::kFee;
  return bits + ((kSteepness - 1) * std::max(bits - kPlainBits, 0.0));
}

/// Every pair of cells, or those within as many steps of each other as `kMostPairs` allows.
Scopes nearest_pairs(const Schema& board) {
  const Plane plane(board.shape);
  Scopes pairs;
  for (int steps = 1; steps < plane.rows + plane.columns; ++steps) {
    const std::size_t nearer = pairs.size();
    for (int down = 0; down <= std::min(steps, plane.rows - 1); ++down) {
      for (const Variable cell : all_variables(board.width())) {
        for (const int side : {1, -1}) {
          const auto other = plane.after(cell, {down, side * (steps - down)});
          if (other && (side > 0 || (down > 0 && down < steps))) pairs.push_back({cell, *other});
        }
      }
    }
    if (length(pairs) <= kMostPairs) continue;
    pairs.resize(nearer);
    break;
  }
  return pairs;
}

template <class Numbers>
std::uint64_t name_of(std::uint64_t name, const Numbers& numbers) {
  for (const auto number : numbers) name = mix(name + static_cast<std::uint64_t>(number) + 2);
  return name;
}

}  // namespace

Hypotheses::Hypotheses(const Schema& board)
    : board_(board),
      specimens_({board}, {}, {}),
      budget_(Budget::of_work(kWorkForGrammar)),
      pool_(specimens_, budget_, true),
      pairs_(nearest_pairs(board)) {
  Random random(0);
  const std::vector<candidates::Specimen> foils = candidates::varied_foils(board, random);
  candidates::Enumerator enumerator(pool_, grammar::may_hide_a_grid(board));
  enumerator.offer_commonest(foils);
  enumerator.offer_rest(foils, {});
  budget_ = Budget::unlimited();
  for (int index = 0; index < pool_.size(); ++index)
    all_.push_back({mix(index), prior_bits(pool_[index].price.total())});

  for (const grammar::PricedRelation& priced : grammar::pair_relations(board)) {
    if (std::holds_alternative<AllDifferent>(priced.relation) ||
        std::holds_alternative<Compare>(priced.relation))
      add_clues(source_of(priced, pairs_), true);
  }
  const int values = board.values.size();
  for (int value = 0; value < values && values * board.width() <= kMostCellClues; ++value) {
    add_clues(source_of(candidates::forbidding(std::array{Value(value)}, board),
                        expand(EachCell{}, board.width())),
              values <= kMostEssentialValues);
  }
  lasting_ = size();
}

int Hypotheses::attention() const {
  constexpr int kLeast = 20;
  constexpr int kMost = 800;
  return std::clamp(kAttention / board_.width(), kLeast, kMost);
}

std::shared_ptr<const Hypotheses::Source> Hypotheses::source_of(
    const grammar::PricedRelation& priced, Scopes scopes) const {
  return std::make_shared<Source>(Rule{priced.relation, Listed{std::move(scopes)}}, priced.bits,
                                  board_);
}

void Hypotheses::add_clues(const std::shared_ptr<const Source>& source, bool are_essential) {
  const int kind = pool_.sharers_of(source->rule.relation);
  const std::uint64_t name = mix(std::bit_cast<std::uint64_t>(source->bits) + size());
  for (const Constraint& constraint : source->grounded.constraints()) {
    add({name_of(name, constraint.cells),
         source->bits + candidates::scope_bits(constraint.cells, {&board_.shape, 1}), source,
         constraint.scope, kind, are_essential});
  }
}

void Hypotheses::add(Hypothesis hypothesis) {
  const int rule = size();
  all_.push_back(std::move(hypothesis));
  for (int exchange = 0; exchange < length(transcript_); ++exchange) {
    broken_[exchange].resize(bits::words_for(size()));
    judge(rule, exchange, breaks_any(constraints(rule), transcript_[exchange].row));
  }
}

void Hypotheses::judge(int rule, int exchange, bool is_broken) {
  if (!is_broken) return;
  bits::set(broken_[exchange], rule);
  if (transcript_[exchange].answer == Answer::kYes)
    all_[rule].acceptances += transcript_[exchange].sure ? kSureAnswers : 1;
}

void Hypotheses::hear(const Exchange& exchange) {
  rewind(length(transcript_));
  transcript_.push_back(exchange);
  broken_.emplace_back(bits::words_for(size()));
  if (exchange.answer == Answer::kUnsure) return;
  const int specimen = specimens_.add_rival(0, exchange.row);
  pool_.judge();
  for (int rule = 0; rule < size(); ++rule) {
    judge(rule, length(transcript_) - 1,
          is_candidate(rule) ? pool_[rule].rejected.has(specimen)
                             : breaks_any(constraints(rule), exchange.row));
  }
}

void Hypotheses::rewind(int exchanges) {
  for (std::vector<bits::Word>& broken : broken_) {
    broken.resize(bits::words_for(lasting_));
    for (int rule = lasting_; rule % bits::kWordBits != 0; ++rule) bits::reset(broken, rule);
  }
  all_.resize(lasting_);
  suggested_.clear();
  for (; length(transcript_) > exchanges; transcript_.pop_back(), broken_.pop_back()) {
    const Exchange& last = transcript_.back();
    if (last.answer != Answer::kYes) continue;
    bits::for_each(broken_.back(),
                   [&](int rule) { all_[rule].acceptances -= last.sure ? kSureAnswers : 1; });
  }
  for (int rule = 0; rule < size(); ++rule) {
    if (length(all_[rule].dooms) > exchanges) all_[rule].dooms.resize(exchanges);
    if (grounded_ > kMostGrounded && is_candidate(rule)) all_[rule].source = nullptr;
  }
  if (grounded_ > kMostGrounded) grounded_ = 0;
}

Constraints Hypotheses::constraints(int rule) const {
  const Hypothesis& hypothesis = all_[rule];
  if (!hypothesis.source) {
    hypothesis.source = std::make_shared<Source>(pool_[rule].rule, hypothesis.bits, board_);
    grounded_ += length(hypothesis.source->grounded.constraints());
  }
  const Constraints all = hypothesis.source->grounded.constraints();
  return hypothesis.scope < 0 ? all : all.subspan(hypothesis.scope, 1);
}

Rule Hypotheses::rule(int rule) const {
  if (is_candidate(rule)) return pool_[rule].rule;
  const Rule& whole = all_[rule].source->rule;
  if (all_[rule].scope < 0) return whole;
  const ScopeView cells = constraints(rule)[0].cells;
  return {whole.relation, Listed{{{cells.begin(), cells.end()}}}};
}

double Hypotheses::bits_beside(int rule, const Rules& candidates) const {
  return is_candidate(rule) ? prior_bits(pool_.price_of_adding(candidates, rule)) : bits(rule);
}

bool Hypotheses::is_impossible(int rule) const {
  std::optional<bool>& known = all_[rule].is_impossible;
  if (!known) {
    Keeper keeper(board_, false);
    keeper.keep(constraints(rule));
    Row row(board_.width(), kBlank);
    Random random(0);
    known = false;
    if (keeper.fill(row, random)) return false;
    const Keeper::FullRow full = keeper.full_row(random, kWorkForAWitness);
    const bool is_small = board_.width() * board_.values.size() <= kMostChoicesSolved;
    known = full.is_impossible || (is_small && full.row.empty());
  }
  return *known;
}

Doom Hypotheses::doom(int rule, RowView row) const {
  Doom plainest;
  for (const Constraint& constraint : constraints(rule)) {
    const int blanks = std::min(constraint.blanks(row), int{INT8_MAX});
    if (blanks == 0 || blanks == length(constraint.cells)) continue;
    if (constraint.is_exceeded(row)) return {static_cast<std::int8_t>(blanks), true};
    if ((plainest.blanks == 0 || blanks < plainest.blanks) && constraint.is_doomed(row, board_))
      plainest.blanks = static_cast<std::int8_t>(blanks);
  }
  return plainest;
}

Doom Hypotheses::doom(int rule, int exchange) const {
  std::vector<std::optional<Doom>>& dooms = all_[rule].dooms;
  dooms.resize(transcript_.size());
  std::optional<Doom>& known = dooms[exchange];
  if (!known) known = doom(rule, transcript_[exchange].row);
  return *known;
}

bool Hypotheses::is_new(std::uint64_t name) {
  if (std::ranges::count(suggested_, name) > 0) return false;
  suggested_.push_back(name);
  return true;
}

void Hypotheses::look_at(RowView rejected, bool closely) {
  const Scope cells = filled_cells(rejected);
  const int size = length(cells);
  const std::uint64_t name = name_of(closely ? 1 : 2, cells);
  const bool is_small = size * choice_bits(board_.values.size()) <= kSmallTableBits;
  const auto suggest = [&](std::uint64_t salt, const std::shared_ptr<const Source>& source) {
    if (source->grounded.constraints().empty()) return;
    const bool is_clue = size == 2 && arity(source->rule.relation) == 2;
    add({mix(name + salt), source->bits + candidates::scope_bits(cells, {&board_.shape, 1}), source,
         -1, is_clue ? pool_.sharers_of(source->rule.relation) : 0});
  };
  const auto forbid = [&](const Row& values) {
    const std::uint64_t salt = name_of(name, values);
    if (is_new(salt)) suggest(salt, source_of(candidates::forbidding(values, board_), {cells}));
  };
  if (is_new(name)) {
    const auto [known, is_first] = looks_.try_emplace(name);
    if (is_first) {
      for (const grammar::PricedRelation& priced :
           closely ? candidates::relations_on(cells, board_) : grammar::pair_relations(board_)) {
        // Pairs have had a first look, and clues are there from the start.
        const bool is_there = size == 2 && arity(priced.relation) == 2 &&
                              (closely || std::holds_alternative<AllDifferent>(priced.relation) ||
                               std::holds_alternative<Compare>(priced.relation));
        if (!is_there) known->second.push_back(source_of(priced, {cells}));
      }
    }
    for (int index = 0; index < length(known->second); ++index)
      suggest(index, known->second[index]);
  }
  if (!closely || size == 1 || size > kLargestCombination) return;
  Row values;
  for (const Variable cell : cells) values.push_back(rejected[cell]);
  forbid(values);
  // Where one combination is forbidden others may be, so a small table is tried whole.
  const Shape table(size, board_.values.size());
  for (Point tuple(size, 0); is_small;) {
    std::ranges::transform(tuple, values.begin(), [](int value) { return Value(value); });
    forbid(values);
    if (!advance(tuple, table)) break;
  }
}

void Hypotheses::spread(int clue) {
  const std::shared_ptr<const Source> source = all_[clue].source;
  if (clue < lasting_ || !is_new(mix(kind(clue)))) return;
  add_clues(source_of({source->rule.relation, source->bits}, pairs_), false);
}

void Hypotheses::defer(int rule) {
  const std::uint64_t deferred = mix(name(rule) + 1);
  if (!is_new(deferred)) return;
  add({deferred, bits(rule) + kWaitingBits,
       std::make_shared<Source>(this->rule(rule), 0, board_, true)});
}

void Hypotheses::narrow(int rule, Scopes members, double bits) {
  std::uint64_t narrowed = name(rule);
  for (const Scope& member : members) narrowed = name_of(narrowed, member);
  if (!is_new(narrowed)) return;
  add({narrowed, this->bits(rule) + bits,
       source_of({this->rule(rule).relation, 0}, std::move(members))});
}

}  // namespace ruleseer::interview
