#include "learn/classic/conflict.hpp"

#include <algorithm>

namespace ruleseer::classic {
namespace {

constexpr Work kTestWork = 20;

/// The examples most like the row refute most of its explanations, so they make a small conflict.
std::vector<int> nearest_first(const Examples& examples, const std::vector<int>& indexes,
                               RowView row) {
  std::vector<std::vector<int>> by_distance(row.size() + 1);
  for (const int index : indexes) {
    const RowView other = examples.row(index);
    int distance = 0;
    for (int cell = 0; cell < length(row); ++cell) distance += row[cell] == other[cell] ? 0 : 1;
    by_distance[distance].push_back(index);
  }
  std::vector<int> sorted;
  for (const auto& equally_far : by_distance) {
    sorted.insert(sorted.end(), equally_far.begin(), equally_far.end());
  }
  return sorted;
}

/// Adds a valid example for each explanation that those chosen so far leave standing.
bool choose_refuters(const Task& task, const std::vector<int>& valid,
                     const Explanations& explanations, std::vector<int>& chosen) {
  return explanations([&](const IsBrokenBy& is_broken_by) {
    const auto refutes = [&](int example) {
      task.budget.spend(kTestWork);
      return is_broken_by(task.examples.row(example));
    };
    if (std::ranges::none_of(chosen, refutes))
      chosen.push_back(*std::ranges::find_if(valid, refutes));
    return !task.budget.exhausted();
  });
}

/// Drops examples, the latest first, for as long as every explanation keeps a refuter.
bool drop_spare(const Task& task, const Explanations& explanations, std::vector<int>& chosen) {
  // Only explanations that no indispensable example refutes are kept, and those are few.
  std::vector<bool> indispensable(chosen.size());
  std::vector<std::vector<int>> open;
  const bool finished = explanations([&](const IsBrokenBy& is_broken_by) {
    std::vector<int> refuters;
    for (int place = 0; place < length(chosen); ++place) {
      if (!task.budget.spend(kTestWork)) return false;
      if (!is_broken_by(task.examples.row(chosen[place]))) continue;
      if (indispensable[place]) return true;
      refuters.push_back(place);
    }
    if (refuters.size() == 1) indispensable[refuters[0]] = true;
    open.push_back(std::move(refuters));
    return true;
  });
  if (!finished) return false;
  for (int place = length(chosen) - 1; place >= 0; --place) {
    if (std::ranges::find(open, std::vector{place}) != open.end()) continue;
    for (auto& refuters : open) std::erase(refuters, place);
    chosen.erase(chosen.begin() + place);
  }
  return true;
}

}  // namespace

Explanations explanations_in(const Bias& bias, const Task& task, RowView row) {
  return [&, row](const auto& visit) {
    for (int entry = 0; entry < length(bias); ++entry) {
      ScopeView cells;
      const IsBrokenBy is_broken_by = [&](RowView judged) {
        return breaks(bias[entry].relation, cells, judged, task.schema.values);
      };
      const bool finished = for_each_candidate(bias, entry, task.schema, [&](ScopeView candidate) {
        cells = candidate;
        return task.budget.spend(kTestWork) && (!is_broken_by(row) || visit(is_broken_by));
      });
      if (!finished) return false;
    }
    return true;
  };
}

void blame(const Task& task, int invalid, const std::vector<int>& valid,
           const Explanations& explanations, Learned& learned) {
  const RowView row = task.examples.row(invalid);
  const std::vector<int> nearest = nearest_first(task.examples, valid, row);
  std::vector<int> chosen;
  const bool finished = choose_refuters(task, nearest, explanations, chosen) &&
                        drop_spare(task, explanations, chosen);
  chosen.push_back(invalid);
  std::sort(chosen.begin(), chosen.end());
  learned.status = finished ? Status::kContradictory : Status::kUnfinished;
  learned.suspects = finished ? chosen : std::vector<int>{};
}

}  // namespace ruleseer::classic
