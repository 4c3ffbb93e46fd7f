#pragma once

#include <deque>
#include <span>
#include <vector>

#include "candidates/description_length.hpp"
#include "candidates/rivals.hpp"

namespace ruleseer::candidates {

/// Candidates, as indexes into a pool.
using Choice = std::vector<int>;

inline Choice with(Choice model, int candidate) {
  model.push_back(candidate);
  return model;
}

inline Choice without(Choice model, int candidate) {
  std::erase(model, candidate);
  return model;
}

/// How many solutions to draw.
enum class Look : std::uint8_t { kGlance, kClose };

/// Measures description lengths, by drawing the samples that they need.
class Assessor {
 public:
  Assessor(Pool& pool, const Habits& habits, Random& random);

  /// Rules that every sample obeys from now on, so that what they imply saves nothing.
  void take_for_granted(Choice rules) { granted_ = std::move(rules); }

  /// A sample of the model with no rows yet.
  [[nodiscard]] Sample empty_sample(const Choice& model) const;
  /// Draws more solutions of the model, whose sample this is, and has the pool judge them.
  void fill(Sample& sample, const Choice& model, Look look);
  /// Solutions of the model on one board, which join no sample.
  std::vector<Row> solutions(const Choice& model, int board, int count);

  /// The bits that a change of model saves, on a sample that both models imply.
  [[nodiscard]] double saving(const Choice& before, const Choice& after, const Sample& sample,
                              std::vector<double> shrinkage = {}) const;
  /// For `Fit::shrinkage`: how far the sample is from obeying the candidate.
  [[nodiscard]] std::vector<double> shrinkage(int candidate, const Sample& sample) const;
  /// What a rule of the model saves, beyond its price, on fresh solutions of the others. A few that
  /// break it become specimens. The look ends once it has saved `enough`.
  double weigh(const Choice& model, int rule, Look look, double enough);

 private:
  [[nodiscard]] int quota(int board, Look look) const;
  [[nodiscard]] std::vector<int> accepted_on(int board, const SpecimenSet& rejected) const;
  /// Solutions that are to be compared with these examples, and have their blanks.
  Rivals::Drawn draw(const Choice& model, int board, Look look, int count,
                     std::span<const int> known, std::span<const int> examples);

  Pool& pool_;
  Specimens& specimens_;
  Random& random_;
  std::deque<Rivals> rivals_;
  // The boards, from the smallest.
  std::vector<int> order_;
  Choice granted_;
  double independence_ = 1;
};

}  // namespace ruleseer::candidates
