#include "api/interviews.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::api {
namespace {

constexpr std::size_t kMostSittings = 4;

}  // namespace

std::unique_ptr<Sitting> Interviews::take(const Setup& setup,
                                          const interview::Transcript& answers) {
  auto best = sittings_.end();
  for (auto sitting = sittings_.begin(); sitting != sittings_.end(); ++sitting) {
    const interview::Transcript& heard = (*sitting)->heard;
    if ((*sitting)->setup != setup) continue;
    if (std::ranges::mismatch(heard, answers).in1 != heard.end()) continue;
    if (best == sittings_.end() || heard.size() >= (*best)->heard.size()) best = sitting;
  }
  if (best == sittings_.end()) return nullptr;
  std::unique_ptr<Sitting> taken = std::move(*best);
  sittings_.erase(best);
  return taken;
}

void Interviews::keep(std::unique_ptr<Sitting> sitting) {
  if (sittings_.size() == kMostSittings) sittings_.erase(sittings_.begin());
  sittings_.push_back(std::move(sitting));
}

}  // namespace ruleseer::api
