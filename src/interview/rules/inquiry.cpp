#include "interview/rules/inquiry.hpp"

#include <algorithm>

#include "interview/rules/members.hpp"
#include "interview/rules/mystery.hpp"

namespace ruleseer::interview {
namespace {

// Of more examples than this with one label, an even sample is used, and as many sure ones.
constexpr int kMostExamples = 200;
constexpr int kSupportToSpread = 3;
constexpr int kTestsPerExemption = 25;
constexpr int kMostRounds = 4;

Transcript sample_of(const Transcript& examples) {
  Transcript sample;
  for (const Answer answer : {Answer::kYes, Answer::kNo}) {
    const auto count = std::ranges::count(examples, answer, &Exchange::answer);
    const auto step = 1 + ((count - 1) / kMostExamples);
    int seen = 0;
    int sure = 0;
    for (const Exchange& example : examples) {
      if (example.answer != answer) continue;
      sure += example.sure ? 1 : 0;
      if (seen % step == 0 || (example.sure && sure <= kMostExamples)) sample.push_back(example);
      ++seen;
    }
  }
  return sample;
}

/// Adds the candidates that the adopted rules and the unexplained rejections suggest.
void propose(Inquiry& inquiry) {
  auto& [catalogue, proposer, transcript, examples, beliefs] = inquiry;
  proposer.grow(beliefs.priors().groups());
  for (const int rule : beliefs.adopted()) {
    if (catalogue[rule].kind != Kind::kSingle || catalogue[rule].remoteness < 0) continue;
    proposer.look_at_pair(catalogue.cells_of(rule));
    if (beliefs.support(rule) >= kSupportToSpread) proposer.spread(rule);
  }
  for (const Rejection& rejection : beliefs.rejections()) {
    const Row& row = transcript[rejection.exchange].row;
    const Scope cells = filled_cells(row);
    if (rejection.explanations > 0 || cells.empty()) continue;
    if (cells.size() == 2) proposer.look_at_pair(cells);
    const Mystery mystery(beliefs, transcript, rejection);
    if (mystery.is_credible() && !mystery.smaller()) proposer.look_closer(row, cells);
  }
  if (inquiry.answers() == 0 || transcript.back().answer != Answer::kYes) return;
  if (beliefs.priors().is_irregular()) return;
  for (const auto& [rule, scope] :
       sole_broken_member(catalogue, beliefs.adopted(), transcript.back().row)) {
    // Without this, a family that is only half true could shed its members one by one.
    if (beliefs.direct_no_count(rule) < kTestsPerExemption * catalogue[rule].exemptions) continue;
    if (catalogue[rule].kind == Kind::kFamily && beliefs.is_well_tested(rule)) {
      proposer.exempt(rule, scope);
    }
  }
}

/// New candidates can change the adopted rules, and those suggest more candidates.
void revise(Inquiry& inquiry) {
  inquiry.beliefs.update();
  for (int round = 1; round < kMostRounds; ++round) {
    const int known = inquiry.catalogue.size();
    propose(inquiry);
    if (inquiry.catalogue.size() == known) break;
    inquiry.beliefs.update();
  }
}

}  // namespace

Inquiry::Inquiry(const Schema& schema, const Transcript& given_examples, double error_rate)
    : catalogue(schema),
      proposer(catalogue),
      transcript(sample_of(given_examples)),
      examples(length(transcript)),
      beliefs(catalogue, transcript, error_rate, proposer.pair_counts()) {
  revise(*this);
}

void Inquiry::hear(const Exchange& exchange) {
  transcript.push_back(exchange);
  if (exchange.answer != Answer::kUnsure) revise(*this);
}

}  // namespace ruleseer::interview
