#pragma once

#include <coroutine>
#include <exception>
#include <utility>

// The published algorithms are recursive and ask in the middle of their loops. As coroutines they
// read as they do in the papers, and yet never block on the person.

namespace ruleseer::interview {

/// Runs nested steps from one loop, so the call stack stays flat however many there are.
class Runner {
 public:
  /// Goes on until a step waits for `resume` or the outermost one ends.
  void resume(std::coroutine_handle<> handle) {
    for (next_ = handle; next_;) std::exchange(next_, nullptr).resume();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  friend class Step;

  std::coroutine_handle<> next_;
  std::exception_ptr failure_;
};

/// A procedure that can wait. It starts when another step awaits it, or a runner resumes it.
class [[nodiscard]] Step {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): the language looks for this name.
  struct promise_type {
    Runner* runner = nullptr;
    std::coroutine_handle<> caller;

    Step get_return_object() { return Step(Handle::from_promise(*this)); }
    static std::suspend_always initial_suspend() { return {}; }
    [[nodiscard]] std::suspend_always final_suspend() const noexcept { return {}; }
    void return_void() const { runner->next_ = caller; }
    void unhandled_exception() const { runner->failure_ = std::current_exception(); }
  };
  using Handle = std::coroutine_handle<promise_type>;

  Step(Step&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Step& operator=(Step&&) = delete;
  ~Step() {
    if (handle_) handle_.destroy();
  }

  void start(Runner& runner) const {
    handle_.promise().runner = &runner;
    runner.resume(handle_);
  }

  [[nodiscard]] bool await_ready() const { return handle_.done(); }
  void await_suspend(Handle caller) const {
    handle_.promise().runner = caller.promise().runner;
    handle_.promise().caller = caller;
    caller.promise().runner->next_ = handle_;
  }
  void await_resume() const {}

 private:
  explicit Step(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace ruleseer::interview
