#pragma once

#include <map>
#include <optional>
#include <vector>

#include "learn/auto/appraisal.hpp"
#include "learn/auto/proposals.hpp"

namespace ruleseer::automatic {

/// What all the searches of one run share.
struct Setting {
  Catalogue& catalogue;
  const Vocabulary& vocabulary;
  /// The user's rules.
  Candidates confirmed;
  Candidates rejected;
  /// The work that one source of candidates may do at one time.
  Work effort = 0;
};

/// A rule that is not in the model, although every example that the model accepts obeys it.
struct Spare {
  Candidate rule;
  /// By how much its price exceeds what it saves on valid examples.
  double loss = 0;
};

/// Builds the model that compresses the examples best: greedily, then dropping and swapping rules.
class Search {
 public:
  enum class Believes : std::uint8_t {
    /// Valid examples are solutions drawn at random, so what they all obey is probably a rule.
    kSamples,
    /// Rows came about in some other way, and only their labels say anything.
    kLabels,
  };

  using Source = void (*)(Brief&);

  /// The setting and the lessons must outlive the search.
  Search(const Setting& setting, const Lessons& lessons, Believes believes, std::uint64_t seed);

  /// Starts the clock: candidates that pay are sought and adopted for so many times the usual
  /// effort.
  void allow(int efforts);
  [[nodiscard]] bool is_late() const;

  /// Adds a source's candidates to those known, allowing it this many times the usual effort.
  void consult(Source source, int effort = 1, Wanted wanted = Wanted::kPaying);
  /// Adopts the candidate that earns most beyond its price, until none does. Says whether any did.
  /// Candidates that gain less than `least_gain` on each valid example are left for later.
  bool grow(double least_gain = 0);
  /// Judges each rule given all the others. It is dropped if it does not pay, and exchanged if
  /// another says as much for less. Says whether the model changed.
  bool prune();
  /// A search without the rules that overrule valid examples, which adopts no more such rules.
  [[nodiscard]] Search believing_valid_labels() const;
  /// Adopts a rule whether it pays or not.
  void force(const Spare& spare);

  /// The spare rules; with `rejecting`, only those that reject an invalid example which the model
  /// accepts.
  std::vector<Spare> spares(bool rejecting);

  [[nodiscard]] const Setting& setting() const { return *setting_; }
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }

 private:
  /// A candidate, and what was last known of it. Its effect seldom grows as the model does.
  struct Entry {
    Candidate rule;
    Gain gain;
    double explained = 0;
    double greatest_gain = 0;
    /// The model that those figures are for, or -1.
    int version = -1;
    bool is_precise = false;
    /// The valid examples that break it.
    std::optional<std::vector<int>> overruled;
    bool is_held = false;
    bool is_excluded = false;
  };

  Entry& entry(Candidate rule);
  [[nodiscard]] double net(const Entry& entry, double gain) const;
  void measure(Entry& entry, bool precisely);
  bool is_admissible(Entry& entry);
  [[nodiscard]] bool is_rejected(Candidate rule) const;
  Entry* best_entry(double least_gain);
  [[nodiscard]] bool is_tailored(Candidate rule) const;
  void adopt(Held held);
  [[nodiscard]] Held assess(Held held, double gain) const;
  double loose_gain(Pool& pool, const Held& held) const;
  bool reconsider(int index);
  std::optional<Held> substitute(const Held& held, double gain, Pool& without);
  std::optional<Held> make_peace(const Held& held, double gain, Pool& without);
  Pool new_pool(std::optional<Candidate> extra = {});
  void refresh();
  void update_trust();

  const Setting* setting_;
  Catalogue* catalogue_;
  Believes believes_;
  Random random_;
  Ledger ledger_;
  Appraisal appraisal_;
  std::optional<Pool> pool_;
  // Tables are made to measure for the first pool, so they are judged on this one.
  std::optional<Pool> second_pool_;
  std::vector<Entry> entries_;
  std::map<std::uint64_t, int> entry_of_rule_;
  Work deadline_ = 0;
  int version_ = 0;
  bool may_overrule_ = true;
};

}  // namespace ruleseer::automatic
