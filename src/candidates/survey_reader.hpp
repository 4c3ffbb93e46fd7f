#pragma once

#include <memory>
#include <vector>

#include "candidates/survey.hpp"
#include "model/gauge.hpp"

namespace ruleseer::candidates {

/// A bit for each guard of a survey.
using Guards = std::uint64_t;

template <class Visit>
void for_each_guard(Guards guards, const Visit& visit) {
  bits::for_each({&guards, 1}, visit);
}

/// How a rule fared at the sites where it applied.
struct Tally {
  int sites = 0;
  int breaches = 0;
  /// The sites where the measure equalled the term.
  int attained = 0;
};

/// A comparison of a probe, under each guard that is still in question.
struct Check {
  Probe::Comparison comparison;
  /// Its term without the offset, as an index into the reader's.
  int base = 0;
  /// The gauge of its term, if that is a measure.
  int gauge = 0;
  Guards live = 0;
  /// Those that the last row broke.
  Guards broken = 0;
  /// One for each guard, once a row has been counted.
  std::vector<Tally> tallies = {};
  /// For each guard, the number of foils that broke it, once they have been judged.
  std::vector<int> foils = {};
  /// The guards that each valid example broke, where it broke any.
  std::vector<std::pair<int, Guards>> exceptions = {};

  void drop(int guard) { live &= ~(Guards{1} << guard); }
};

struct LiveProbe {
  int index = 0;
  std::vector<Check> checks;
  Guards live = 0;
  /// Apart from its guards and its terms.
  bool reads_own_value = false;
};

/// Holds rows against all the rules of a survey that are still in question.
class SurveyReader {
 public:
  /// At first those are all that cost no more than `dearest`.
  SurveyReader(Survey survey, const Specimens& specimens, double dearest, Budget& budget);

  [[nodiscard]] const Survey& survey() const { return survey_; }
  [[nodiscard]] std::vector<LiveProbe>& probes() { return probes_; }
  /// Calls `visit(probe, check)` for each check.
  template <class Visit>
  void for_each_check(const Visit& visit) {
    for (LiveProbe& probe : probes_) {
      for (Check& check : probe.checks) visit(probe, check);
    }
  }
  /// Forgets the checks and probes that have no live guard.
  void tidy();

  /// Sets `broken` of every check. Sites whose cells are as in `like`, if given, are skipped.
  void read(const Specimen& specimen, RowView like = {});
  /// The same, and adds the sites to the tallies.
  void count(const Specimen& specimen, RowView like = {});

  [[nodiscard]] double price(const LiveProbe& probe, const Check& check, int guard) const;
  [[nodiscard]] Candidate candidate(const LiveProbe& probe, const Check& check, int guard) const;

 private:
  /// The survey on one board.
  struct Layout {
    Sites sites;
    /// The guards that each site passes as far as is known beforehand, and that each own value
    /// does.
    std::vector<Guards> of_site = {};
    std::vector<Guards> of_value = {};
    /// For each base, its worth at each site.
    std::vector<std::vector<Number>> worths = {};
    /// For each probe, once it is needed: its gauge, then that of each term that is a measure.
    std::vector<std::vector<Gauge>> gauges = {};
  };
  /// One site of the row that is being read.
  struct Place {
    const Specimen& specimen;
    Layout& layout;
    int site;
    ScopeView cells;
    Guards passed;
  };

  void add_check(LiveProbe& probe, const Probe::Comparison& comparison, double dearest);
  void add_constant(LiveProbe& probe, Op op, Number number, double dearest);
  /// The numbers that a probe measures in a row; without `all`, only the first.
  std::vector<Number> measures_in(const Specimen& specimen, int probe, bool all);
  void fit_constants(LiveProbe& probe, double dearest);
  Layout& layout_on(int board);
  void lay_guards(Layout& layout, const Schema& board) const;
  const std::vector<Gauge>& gauges_on(Layout& layout, int board, int probe) const;
  /// Returns the guards under which some check of the probe is still undecided.
  Guards read_site(LiveProbe& probe, const Place& place);
  /// The worth of a term without its offset, which is `fixed` unless the row matters.
  [[nodiscard]] Number worth_in_row(const LiveProbe& probe, const Check& check, const Place& place,
                                    Number fixed) const;

  Survey survey_;
  const Specimens& specimens_;
  Budget& budget_;
  std::vector<Term> bases_;
  std::vector<LiveProbe> probes_;
  std::vector<std::unique_ptr<Layout>> layouts_;
  // For each probe, the guards under which the row being read has yet to decide some check.
  std::vector<Guards> open_;
  // The guards that test the anchor's value.
  Guards on_own_value_ = 0;
  bool counts_ = false;
};

}  // namespace ruleseer::candidates
