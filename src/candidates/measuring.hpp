#pragma once

#include <optional>
#include <vector>

#include "candidates/vocabulary.hpp"

namespace ruleseer::candidates {

/// What the anchors of a survey are, which decides the parts that suit it.
struct Anchors {
  bool are_cells = false;
  bool are_lines = false;
  bool are_regions = false;
  /// The kinds of given that have a clue for each.
  std::vector<Given::Kind> clues = {};
  /// Whether only counts and sums are tried.
  bool is_unusual = false;
  /// Whether tests may name any value, rather than only a kind of cell.
  bool takes_any_value = false;
  /// Lines may instead count only the cells that have a label of this kind.
  std::optional<Given::Kind> crossed_by = {};
};

/// Gives a survey each measure, with its tests, its reading and its comparisons, that suits it.
void add_probes(Survey& survey, const Anchors& anchors, const Vocabulary& words,
                const Specimens& specimens);

}  // namespace ruleseer::candidates
