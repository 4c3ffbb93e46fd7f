#pragma once

#include <vector>

#include "candidates/specimens.hpp"

namespace ruleseer::candidates {

/// Random solutions of some model, other than the first example of each board.
struct Sample {
  struct Board {
    std::vector<int> rivals;
    /// The model has no others there, as far as the solver could tell.
    bool is_whole = false;
    /// Some were walked to from an example, and may be too like it for a close look.
    bool has_walks = false;
  };

  std::vector<Board> boards;
  /// What that model rejects.
  SpecimenSet rejected;
  /// The share of the valid examples that count.
  double independence = 1;

  [[nodiscard]] std::vector<int> rivals() const;
};

/// What the description length needs to know of a model.
struct Fit {
  /// The bits that state its rules.
  double price = 0;
  SpecimenSet rejected;
  /// For each board on which it rejects the whole sample, by how many bits it is thought to shrink
  /// the set of solutions. It may be empty.
  std::vector<double> shrinkage = {};
};

/// The bits that state a model, and then the examples given it: the one thing that the learner
/// minimises (Rissanen, 1978). A valid example is one among the solutions of its board, which are
/// counted on a sample of a looser model. So only lengths on one sample can be compared.
double description_length(const Fit& model, const Specimens& data, const Sample& sample);

/// The part of it that states the wrong labels, when so many valid examples are rejected and so
/// many invalid ones accepted.
double label_length(int overruled, int unexplained, const Specimens& data);

}  // namespace ruleseer::candidates
