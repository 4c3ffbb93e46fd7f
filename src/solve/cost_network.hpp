#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/model.hpp"

namespace ruleseer::solve {

/// Costs in bits on the values of cells and on pairs of them. A row is 2^−cost likely, up to a
/// constant. Each value that a cell may take is a *choice*, numbered across all the cells.
class CostNetwork {
 public:
  /// A choice for each cell.
  using Choices = std::vector<int>;

  /// The square of this many costs is held in memory.
  static constexpr int kMostChoices = 2500;

  /// With no costs. The cells have these values, which are kMostChoices at most in all.
  explicit CostNetwork(std::vector<ValueSet> domains);
  /// If every rule is soft and no scope has over two cells, and there are few enough choices.
  static std::optional<CostNetwork> of(const Model& model);

  [[nodiscard]] int width() const { return length(domains_); }
  [[nodiscard]] int size() const { return length(cells_); }
  /// A cell's choices run from its first to the first of the next cell.
  [[nodiscard]] int first(int cell) const { return firsts_[cell]; }
  [[nodiscard]] Variable cell_of(int choice) const { return cells_[choice]; }
  [[nodiscard]] Value value_of(int choice) const {
    return domains_[cells_[choice]][choice - firsts_[cells_[choice]]];
  }
  /// -1 for a blank, and for a value that the cell does not take.
  [[nodiscard]] Choices choices_in(RowView row) const;

  /// A symmetric matrix, whose diagonal has the cost of each choice alone. Two choices of one cell
  /// cost nothing together.
  [[nodiscard]] std::span<float> costs() { return costs_; }
  [[nodiscard]] std::span<const float> costs_with(int choice) const {
    return std::span(costs_).subspan(static_cast<std::size_t>(choice) * size(), size());
  }
  [[nodiscard]] double cost(const Choices& row) const;
  /// For every choice, what it would cost with the row's choices in the other cells.
  [[nodiscard]] std::vector<float> local_costs(const Choices& row) const;
  /// Makes a choice in a row, and keeps its local costs up to date.
  void choose(int choice, Choices& row, std::vector<float>& local) const;

 private:
  std::vector<ValueSet> domains_;
  std::vector<int> firsts_;
  Scope cells_;
  std::vector<float> costs_;
};

}  // namespace ruleseer::solve
