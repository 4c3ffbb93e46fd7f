#include "candidates/description_length.hpp"

#include <algorithm>
#include <cmath>

#include "base/information.hpp"
#include "candidates/constants.hpp"

namespace ruleseer::candidates {
namespace {

/// The bits that say how many of `count` things are exceptions, few being likelier, and which. As
/// many as were `expected` are no surprise.
double exception_bits(int count, int exceptions, int expected = 0) {
  return subset_bits(count, exceptions) +
         (2 * integer_bits(std::max(exceptions - expected, 0) + 1));
}

}  // namespace

std::vector<int> Sample::rivals() const {
  std::vector<int> all;
  for (const Board& board : boards) all.insert(all.end(), board.rivals.begin(), board.rivals.end());
  return all;
}

double label_length(int overruled, int unexplained, const Specimens& data) {
  return exception_bits(data.valid_count(), overruled) + (kExceptionBits * overruled) +
         exception_bits(data.valid_count() - overruled + unexplained, unexplained, overruled / 2);
}

double description_length(const Fit& model, const Specimens& data, const Sample& sample) {
  const int overruled = model.rejected.count_below(data.valid_count());
  const int explained = model.rejected.count_below(data.example_count()) - overruled;
  double bits = model.price + label_length(overruled, data.invalid_count() - explained, data);

  const bool overrules_more = overruled > sample.rejected.count_below(data.valid_count());
  int puzzles = 0;
  int ambiguous = 0;
  for (int board = 0; board < length(sample.boards); ++board) {
    const auto& [rivals, is_whole, has_walks] = sample.boards[board];
    puzzles += data.is_puzzle(board) ? 1 : 0;
    if (rivals.empty()) continue;
    const auto is_rejected = [&](int index) { return model.rejected.has(index); };
    const auto is_new_exception = [&](int index) {
      return is_rejected(index) && !sample.rejected.has(index);
    };
    const double removed = std::ranges::count_if(rivals, is_rejected);
    const double drawn = length(rivals);
    // An exception is one among the solutions of the looser model, and so saves nothing.
    const double examples = data.weight_of(board);
    const double exceptions =
        overrules_more ? std::ranges::count_if(data.valid_on(board), is_new_exception) : 0;
    ambiguous += data.is_puzzle(board) && (removed < drawn || exceptions > 0) ? 1 : 0;
    if (removed == 0) continue;
    // Many examples would magnify the luck of a small sample, so its error is taken off.
    const double luck =
        is_whole ? 0 : std::sqrt(removed * (1 - removed / drawn) * examples / (examples + drawn));
    double shrinkage = log2_of((drawn + 1) / (drawn + 1 - removed + luck));
    if (removed == drawn && !is_whole && !model.shrinkage.empty())
      shrinkage = std::max(shrinkage, model.shrinkage[board]);
    bits -= sample.independence * (examples - exceptions) * shrinkage;
  }
  return bits + (kAmbiguityBits * std::min(ambiguous, (puzzles + 1) / 2));
}

}  // namespace ruleseer::candidates
