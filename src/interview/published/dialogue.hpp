#pragma once

#include <coroutine>
#include <optional>

#include "interview/interviewer.hpp"
#include "interview/published/knowledge.hpp"

namespace ruleseer::interview {

/// Where a published algorithm waits for an answer.
///
/// An answer to any other row than the one asked is *volunteered*: an example, or a question from
/// before an undo or from another release. Such answers are used before the person is troubled.
class Dialogue {
 public:
  /// `co_await dialogue.ask(…)` gives the answer.
  class Asking {
   public:
    explicit Asking(Dialogue& dialogue) : dialogue_(dialogue) {}
    [[nodiscard]] bool await_ready() const { return !dialogue_.question_; }
    void await_suspend(std::coroutine_handle<> asker) const { dialogue_.asker_ = asker; }
    [[nodiscard]] Answer await_resume() const { return dialogue_.answer_; }

   private:
    Dialogue& dialogue_;
  };

  Dialogue(Knowledge& knowledge, Transcript volunteered)
      : knowledge_(knowledge), volunteered_(std::move(volunteered)) {}

  /// A "yes" also rejects the candidates that the row breaks.
  Asking ask(const Row& row, Purpose purpose);
  /// Takes in an answer, and returns the step that waited for it, if one did.
  std::coroutine_handle<> hear(const Exchange& exchange);
  [[nodiscard]] const std::optional<Question>& question() const { return question_; }

  /// Applies the volunteered "yes" answers, and gives a volunteered "no" that L does not explain
  /// and that has not been given before.
  std::optional<Row> next_volunteered();

 private:
  void settle(const Row& row, Answer answer);

  Knowledge& knowledge_;
  Transcript volunteered_;
  int applied_ = 0;
  int given_ = 0;
  std::optional<Question> question_;
  std::coroutine_handle<> asker_;
  Answer answer_ = Answer::kUnsure;
};

}  // namespace ruleseer::interview
