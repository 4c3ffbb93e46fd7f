#include "interview/published/dialogue.hpp"

namespace ruleseer::interview {

namespace {

/// Whether the row would get the same answer.
bool settles(const Exchange& known, const Row& row) {
  if (known.answer == Answer::kUnsure) return false;
  return known.answer == Answer::kYes ? is_part_of(row, known.row) : is_part_of(known.row, row);
}

}  // namespace

Dialogue::Asking Dialogue::ask(const Row& row, Purpose purpose) {
  for (const Exchange& known : volunteered_) {
    if (!settles(known, row)) continue;
    settle(row, known.answer);
    return Asking(*this);
  }
  question_ = Question{.row = row, .purpose = purpose, .focus = filled_cells(row)};
  return Asking(*this);
}

void Dialogue::settle(const Row& row, Answer answer) {
  answer_ = answer;
  if (answer == Answer::kYes) knowledge_.reject(knowledge_.broken(knowledge_.open(), row));
}

std::coroutine_handle<> Dialogue::hear(const Exchange& exchange) {
  if (!question_ || question_->row != exchange.row) {
    volunteered_.push_back(exchange);
    if (!question_ || !settles(exchange, question_->row)) return nullptr;
  }
  settle(question_->row, exchange.answer);
  question_.reset();
  return asker_;
}

std::optional<Row> Dialogue::next_volunteered() {
  for (; applied_ < length(volunteered_); ++applied_) {
    if (volunteered_[applied_].answer == Answer::kYes)
      settle(volunteered_[applied_].row, Answer::kYes);
  }
  while (given_ < length(volunteered_)) {
    const auto& [row, answer, sure] = volunteered_[given_++];
    if (answer == Answer::kNo && knowledge_.broken(knowledge_.learned(), row).empty()) return row;
  }
  return std::nullopt;
}

}  // namespace ruleseer::interview
