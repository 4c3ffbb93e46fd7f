#pragma once

#include <initializer_list>
#include <string_view>

#include "api/request.hpp"
#include "learn/learning.hpp"

namespace ruleseer::api {

/// One call of `learn`, as a method's glue sees it.
class MethodCall {
 public:
  MethodCall(const Request& request, const std::vector<BoardExamples>& boards, Observer& observer,
             Json& stats)
      : request_(request), boards_(boards), observer_(observer), stats_(stats) {}

  /// Refuses any option but the common ones and the method's own, and starts the budget.
  Task start(Work default_work, std::initializer_list<std::string_view> own_options = {});

  [[nodiscard]] Field option(std::string_view name) const { return request_.body["options"][name]; }
  [[nodiscard]] const Schema& schema() const { return boards_[0].board; }
  /// There are several only for the default method.
  [[nodiscard]] const std::vector<BoardExamples>& boards() const { return boards_; }
  [[nodiscard]] const Request& request() const { return request_; }
  [[nodiscard]] Locale locale() const { return request_.locale; }
  /// The reply's `stats`, for the method to add to.
  [[nodiscard]] Json& stats() const { return stats_; }
  [[nodiscard]] Work work_done() const { return budget_.spent(); }

 private:
  const Request& request_;
  const std::vector<BoardExamples>& boards_;
  Observer& observer_;
  Json& stats_;
  Budget budget_ = Budget::unlimited();
};

// Each reads its options, learns, fills in its statistics and returns rules ready to be shown.
Learned run_auto(MethodCall& call);
Learned run_lfa(MethodCall& call);
Learned run_tacq(MethodCall& call);
Learned run_weighted(MethodCall& call);
Learned run_conacq(MethodCall& call);
Learned run_valiant(MethodCall& call);
Learned run_bayesacq(MethodCall& call);
Learned run_seqacq(MethodCall& call);
Learned run_classacq(MethodCall& call);

}  // namespace ruleseer::api
