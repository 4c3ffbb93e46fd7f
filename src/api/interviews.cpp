#include "api/interviews.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::api {
namespace {

constexpr std::size_t kMostSittings = 3;

}  // namespace

std::unique_ptr<Sitting> Interviews::take(const Setup& setup,
                                          const interview::Transcript& answers) {
  auto best = sittings_.end();
  int shared = 0;
  for (auto sitting = sittings_.begin(); sitting != sittings_.end(); ++sitting) {
    const auto same = std::ranges::mismatch((*sitting)->heard, answers).in2 - answers.begin();
    if (same < shared || (*sitting)->setup != setup) continue;
    best = sitting;
    shared = static_cast<int>(same);
  }
  if (best == sittings_.end()) return nullptr;
  if (Sitting& sitting = **best; shared < length(sitting.heard)) {
    const std::optional<int> kept = sitting.interviewer->rewind(shared);
    if (!kept) return nullptr;
    sitting.heard.resize(*kept);
    sitting.turn.reset();
  }
  std::unique_ptr<Sitting> taken = std::move(*best);
  sittings_.erase(best);
  return taken;
}

void Interviews::keep(std::unique_ptr<Sitting> sitting) {
  if (sittings_.size() == kMostSittings) sittings_.erase(sittings_.begin());
  sittings_.push_back(std::move(sitting));
}

}  // namespace ruleseer::api
