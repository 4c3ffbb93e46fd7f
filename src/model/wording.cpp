#include "model/wording.hpp"

#include <algorithm>

#include "model/forms.hpp"
#include "model/idioms.hpp"
#include "model/measured_wording.hpp"
#include "model/schedule_wording.hpp"
#include "rules/catalogue.hpp"
#include "rules/place.hpp"

namespace ruleseer {
namespace {

using namespace catalogue;

constexpr int index_of(Op op) { return static_cast<int>(op); }
constexpr int index_of(bool flag) { return flag ? 1 : 0; }

/// Says what a relation demands of one scope: of a place's typical one, or of `named` cells.
class Clause : private Speaker {
 public:
  Clause(const Speaker& speaker, const Place& place, ScopeView named)
      : Speaker(speaker), place_(place), named_(named) {}

  Phrase operator()(const AllDifferent& /*relation*/) const { return say(kDiffer, {all()}); }

  Phrase operator()(const Compare& compare) const {
    if (!is_order(compare.op)) return say(kTrends[index_of(compare.op)], {all()});
    if (place_.size != 2) return say(kTrends[index_of(compare.op)], {whole()});
    return about(2, say(kComparisons[index_of(compare.op)], {member(0, 2), member(1, 2)}));
  }

  Phrase operator()(const Difference& difference) const {
    const Phrase amount = difference.value ? number(*difference.value) : say(kGap);
    if (!difference.absolute) {
      return about(2, say(kMinus, {member(0, 2), member(1, 2), bound(difference.op, amount)}));
    }
    if (difference.op != Op::kNe) return say(kDifferBy, {pairs(), bound(difference.op, amount)});
    return say(place_.subject.empty() && place_.size != 2 ? kNoTwoDifferBy : kNeverDifferBy,
               {pairs(), amount});
  }

  Phrase operator()(const SameClass& relation) const {
    const int same = index_of(relation.same);
    const std::int64_t size = relation.divisor;
    if (relation.by == SameClass::By::kRemainder) {
      return say(size == 2 ? kParities[same] : kRemainders[same], {pairs(), number(size)});
    }
    if (relation.by == SameClass::By::kQuotient) {
      const std::int64_t first = relation.origin;
      const Phrase ranges = say(kRanges, {number(first), number(first + size - 1),
                                          number(first + size), number(first + (2 * size) - 1)});
      return say(kClasses[same], {pairs(), ranges});
    }
    const auto members = [&](int index) { return RowView(relation.classes[index]); };
    return say(kClasses[same], {pairs(), tuples(length(relation.classes), members, kAnd)});
  }

  Phrase operator()(const NotAllEqual& /*relation*/) const { return say(kNotAllEqual, {whole()}); }

  Phrase operator()(const Sum& sum) const {
    const Phrase total = number(sum.value);
    if (sum.weights.empty()) {
      return say(kAddUp, {whole(), sum.op == Op::kEq ? total : bound(sum.op, total)});
    }
    const Phrases names = terms(length(sum.weights));
    return satisfy(names,
                   say(kFormulas[index_of(sum.op)], {weighted_sum(sum.weights, names), total}));
  }

  Phrase operator()(const Count& count) const {
    const Phrase amount = say(kFrequency[std::clamp(count.value, 0, 3)], {number(count.value)});
    const Phrase times = count.op == Op::kLt ? say(kFewerThan, {amount}) : bound(count.op, amount);
    Phrase counted = values(count.values, kAnd);
    if (count.each && count.values.size() > 1) {
      const bool every = length(count.values) == schema().values.size();
      counted = every ? say(kEachValue) : say(kEachValueOf, {counted});
    }
    const bool together = !count.each && count.values.size() > 1;
    const bool absent = count.value == 0 && (count.op == Op::kEq || count.op == Op::kLe);
    const Phrase claim = absent ? say(kAbsent, {values(count.values, kOr)})
                                : say(together ? kAppearTogether : kAppears, {counted, times});
    return among(claim);
  }

  Phrase operator()(const CompareDifferences& relation) const {
    const Phrases names = terms(4);
    const auto side = [&](int first) {
      const Phrase difference = weighted_sum({1, -1}, {names[first], names[first + 1]});
      return relation.absolute ? Phrase{"|" + difference.text + "|"} : difference;
    };
    return satisfy(names, say(kFormulas[index_of(relation.op)], {side(0), side(2)}));
  }

  Phrase operator()(const Combination& combination) const {
    const std::vector<ValueSet>& forbidden = combination.forbidden;
    const int count = length(forbidden);
    if (count == 1) return restriction(forbidden.front(), false);
    Phrases premises;
    for (int position = 0; position + 1 < count; ++position) {
      premises.push_back(holding(position, count, forbidden[position], true));
    }
    const Phrase conclusion = holding(count - 1, count, forbidden.back(), false);
    return about(count, say(kIfThen, {list(premises, kAnd), conclusion}));
  }

  Phrase operator()(const DifferentSequences& /*relation*/) const {
    return about(0, say(kHalvesDiffer));
  }

  Phrase operator()(const Table& table) const {
    const Phrase subject = table.arity() == 2 ? pairs() : whole();
    if (table.size() == 0 && !table.lists_allowed()) return say(kUnrestricted, {subject});
    if (table.arity() == 1) {
      ValueSet listed;
      for (int index = 0; index < table.size(); ++index) listed.push_back(table.tuple(index)[0]);
      return restriction(listed, table.lists_allowed());
    }
    const auto tuple = [&](int index) { return table.tuple(index); };
    return say(kTuples[index_of(table.lists_allowed())],
               {subject, tuples(table.size(), tuple, kOr)});
  }

  /// It has a sentence of its own making.
  Phrase operator()(const Measured& /*relation*/) const { return {}; }

 private:
  [[nodiscard]] Phrase subject_or(const Message& fallback) const {
    return place_.subject.empty() ? say(fallback) : place_.subject;
  }
  [[nodiscard]] Phrase whole() const { return subject_or(kTheCells); }
  [[nodiscard]] Phrase all() const { return subject_or(place_.size == 2 ? kTheCells : kAllCells); }
  [[nodiscard]] Phrase pairs() const {
    if (place_.size == 2) return whole();
    return place_.subject.empty() ? say(kAnyTwoCells) : say(kAnyTwoOf, {place_.subject});
  }

  [[nodiscard]] Phrase bound(Op op, const Phrase& amount) const {
    return say(kBounds[index_of(op)], {amount});
  }

  /// Whether the cells of a constraint with this many can be called by their names.
  [[nodiscard]] bool names(int count) const { return count > 0 && length(named_) == count; }

  [[nodiscard]] Phrase member(int position, int count) const {
    if (names(count)) return cell(named_[position]);
    return count == 2 ? say(kOrdinals[position]) : say(kNumbered, {number(position + 1)});
  }

  /// Introduces the cells that a claim about members speaks of, unless it names them.
  [[nodiscard]] Phrase about(int count, const Phrase& claim) const {
    const bool evident = place_.subject.empty() && (count != 2 || place_.size == 2);
    if (names(count) || evident) return claim;
    return say(kFor, {count == 2 ? pairs() : whole(), claim});
  }

  /// The symbols of a formula on this many cells.
  [[nodiscard]] Phrases terms(int count) const {
    if (!names(count)) return letters('a', count);
    Phrases terms;
    for (const Variable each : named_) terms.push_back(cell(each));
    return terms;
  }

  [[nodiscard]] Phrase satisfy(const Phrases& terms, const Phrase& formula) const {
    if (names(length(terms))) return formula;
    if (terms.size() == 1) return say(kFor, {say(kWords, {each_cell(), terms[0]}), formula});
    return say(kSatisfy, {terms.size() == 2 ? pairs() : whole(), list(terms, kAnd), formula});
  }

  [[nodiscard]] Phrase each_cell() const {
    if (names(1)) return place_.subject;
    return place_.subject.empty() ? say(kEachCell) : say(kEachOf, {place_.subject});
  }

  /// The values of a named cell's domain that are not in the set, if those are fewer.
  [[nodiscard]] std::optional<ValueSet> shorter_complement(int position, int count,
                                                           const ValueSet& set) const {
    // A domain that was only seen does not hold every value that the rule allows.
    if (!names(count) || !schema().variables[named_[position]].declared) return std::nullopt;
    ValueSet rest;
    std::ranges::set_difference(schema().domain(named_[position]), set, std::back_inserter(rest));
    return !rest.empty() && rest.size() < set.size() ? std::optional(rest) : std::nullopt;
  }

  /// That a member holds, or does not hold, one of the values.
  [[nodiscard]] Phrase holding(int position, int count, const ValueSet& set, bool holds) const {
    const auto rest = shorter_complement(position, count, set);
    return say(holds != rest.has_value() ? kIs : kIsNot,
               {member(position, count), values(rest.value_or(set), kOr)});
  }

  [[nodiscard]] Phrase restriction(const ValueSet& set, bool allowed) const {
    const auto rest = shorter_complement(0, 1, set);
    const Phrase listed = values(rest.value_or(set), kOr);
    if (allowed != rest.has_value()) return say(kIs, {each_cell(), listed});
    return names(1) ? say(kIsNever, {each_cell(), listed}) : among(say(kAbsent, {listed}));
  }

  [[nodiscard]] Phrase among(const Phrase& claim) const {
    return place_.subject.empty() ? claim : say(kAmong, {place_.subject, claim});
  }

  template <class Tuple>
  [[nodiscard]] Phrase tuples(int count, const Tuple& tuple, const Message& last) const {
    constexpr int kMostShown = 6;
    Phrases items;
    for (int index = 0; index < shown(count, kMostShown); ++index) {
      items.push_back(say(kBrackets, {values(tuple(index), kComma)}));
    }
    return list(items, last, count - length(items));
  }

  const Place& place_;
  ScopeView named_;
};

Phrase say_of_cells(const Relation& relation, ScopeView cells, const Speaker& speaker) {
  const Place place{.subject = speaker.cells(cells, kAnd), .size = length(cells)};
  return std::visit(Clause(speaker, place, cells), relation);
}

/// A short list of scopes reads best with its cells named. Returns nothing for a long one.
Phrase say_of_list(const Relation& relation, const Scopes& scopes, const Speaker& speaker) {
  if (scopes.empty()) return speaker.say(kNoCells);
  if (arity(relation) == 1) {
    Scope cells;
    for (const Scope& scope : scopes) cells.insert(cells.end(), scope.begin(), scope.end());
    return say_of_cells(relation, cells, speaker);
  }
  constexpr std::size_t kLongest = 160;
  Phrase joined = say_of_cells(relation, scopes.front(), speaker);
  for (const Scope& scope : std::span(scopes).subspan(1)) {
    joined = speaker.say(kSemicolon, {joined, say_of_cells(relation, scope, speaker)});
    if (joined.text.size() > kLongest) return {};
  }
  return joined;
}

/// "Each row is unique" and "the distances never repeat" speak of the scopes that are paired, not
/// of the pairs. Returns nothing for any other rule, and otherwise updates the place.
Phrase say_of_paired(const Rule& rule, Place& place, const Speaker& speaker) {
  const auto* const pairs = std::get_if<PairsOf>(&rule.family.form());
  if (pairs == nullptr) return {};
  const Place paired = place_of(pairs->of, speaker);
  const auto* const gaps = std::get_if<CompareDifferences>(&rule.relation);
  const bool spans_all = paired.group.empty() && !paired.subject.empty();
  if (gaps != nullptr && gaps->op == Op::kNe && paired.size == 2 && spans_all) {
    place = paired;
    return speaker.say(kNeverRepeat,
                       {speaker.say(kGapsBetween[index_of(gaps->absolute)], {paired.subject})});
  }
  if (std::holds_alternative<DifferentSequences>(rule.relation) && paired.subject.empty() &&
      !paired.group.empty()) {
    place.group = {};
    return speaker.say(kUnique, {paired.group});
  }
  return {};
}

Phrase say_rule(const Rule& rule, const Speaker& speaker) {
  const auto* const measured = std::get_if<Measured>(&rule.relation);
  const auto* const listed = std::get_if<Listed>(&rule.family.form());
  if (listed != nullptr && measured == nullptr) {
    Phrase named = say_of_list(rule.relation, listed->scopes, speaker);
    if (!named.empty()) return named;
  }
  Place place = place_of(rule.family, speaker);
  Phrase phrase = say_of_paired(rule, place, speaker);
  if (phrase.empty()) phrase = std::visit(Clause(speaker, place, {}), rule.relation);
  if (!place.group.empty()) phrase = speaker.say(kInEach, {place.group, phrase});
  if (measured != nullptr) phrase = say_measured(*measured, rule.family, speaker);
  if (!place.note.empty())
    phrase = speaker.say(kWords, {phrase, speaker.say(kBrackets, {place.note})});
  const Shape* const grid = grid_of(rule.family);
  if (grid != nullptr && grid->size() > 1 && *grid != speaker.schema().shape) {
    phrase = speaker.say(kOnGrid, {phrase, Speaker::numbers(*grid, "×")});
  }
  return phrase;
}

/// In the words of the board's trade, or in a set phrase, if there are such.
Phrase say_plainly(const Rule& rule, const Speaker& speaker) {
  const Shape& shape = speaker.schema().shape;
  const Shape* const grid = grid_of(rule.family);
  const std::optional<Rule> measure = as_measure(rule, shape);
  Phrase phrase;
  if (grid == nullptr || *grid == shape) {
    if (measure) phrase = say_of_roster(*measure, speaker);
    if (!phrase.empty()) return phrase;
    if (measure) phrase = say_of_league(*measure, speaker);
    if (phrase.empty()) phrase = say_idiom(measure.value_or(rule), speaker);
  }
  if (phrase.empty()) phrase = say_rule(rule, speaker);
  return rule.soft ? speaker.say(kUsually, {phrase}) : phrase;
}

}  // namespace

std::string describe(const Rule& rule, const Schema& schema, Locale locale, Lists lists) {
  const Speaker speaker(schema, locale, lists);
  Phrase phrase = say_plainly(rule, speaker);
  if (rule.soft && rule.soft->of > 0) {
    phrase = speaker.say(
        kHeld, {phrase, Speaker::number(rule.soft->held), Speaker::number(rule.soft->of)});
  }
  return sentence(phrase);
}

std::string describe_outside_domain(ScopeView cells, const Schema& schema, Locale locale) {
  const Speaker speaker(schema, locale);
  return sentence(speaker.say(kOutsideDomain, {speaker.cells(cells, kAnd)}));
}

}  // namespace ruleseer
