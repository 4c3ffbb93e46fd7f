#include "rules/selection.hpp"

#include <algorithm>
#include <array>

namespace ruleseer {

std::span<const SelectionKind* const> selection_kinds() {
  static constexpr std::array kAll{&kNeighbourCells, &kRayCells,     &kDistantCells,
                                   &kAreaCells,      &kRegionCells,  &kOtherCells,
                                   &kBackwardCells,  &kBetweenCells, &kStretchCells};
  return kAll;
}

std::span<const NamedMoves> named_moves() {
  // clang-format off
  static const std::vector<NamedMoves> kAll{
      {"sides", {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}, 1,
       {"beside it", "à côté d’elle"}, {"in its row and column", "sur sa ligne et sa colonne"}},
      {"around", {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}, 2,
       {"around it", "autour d’elle"}, {"in the eight directions", "dans les huit directions"}},
      {"right", {{0, 1}}, 3.5,
       {"just to its right", "juste à sa droite"}, {"to its right", "à sa droite"}},
      {"down", {{1, 0}}, 3.5,
       {"just below it", "juste sous elle"}, {"below it", "sous elle"}},
      {"rightAndDown", {{0, 1}, {1, 0}}, 3.5,
       {"just to its right and below it", "juste à sa droite et sous elle"},
       {"to its right and below it", "à sa droite et sous elle"}},
      {"diagonals", {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, 4,
       {"at its corners", "à ses coins"}, {"on its diagonals", "sur ses diagonales"}},
      {"row", {{0, -1}, {0, 1}}, 5,
       {"just to its left and right", "juste à sa gauche et à sa droite"},
       {"in its row", "sur sa ligne"}},
      {"column", {{-1, 0}, {1, 0}}, 5,
       {"just above and below it", "juste au-dessus et au-dessous d’elle"},
       {"in its column", "sur sa colonne"}},
      {"left", {{0, -1}}, 5,
       {"just to its left", "juste à sa gauche"}, {"to its left", "à sa gauche"}},
      {"up", {{-1, 0}}, 5,
       {"just above it", "juste au-dessus d’elle"}, {"above it", "au-dessus d’elle"}},
      {"knight", {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}, 5,
       {"a knight’s move away", "à un saut de cavalier"},
       {"along a knight’s moves", "par sauts de cavalier"}},
  };
  // clang-format on
  return kAll;
}

const NamedMoves* name_of(const std::vector<Move>& moves) {
  const auto found = std::ranges::find(named_moves(), moves, &NamedMoves::moves);
  return found == named_moves().end() ? nullptr : &*found;
}

}  // namespace ruleseer
