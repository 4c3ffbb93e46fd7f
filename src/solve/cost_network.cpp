#include "solve/cost_network.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "model/ground.hpp"

namespace ruleseer::solve {

CostNetwork::CostNetwork(std::vector<ValueSet> domains) : domains_(std::move(domains)) {
  for (const Variable cell : all_variables(width())) {
    firsts_.push_back(size());
    cells_.insert(cells_.end(), domains_[cell].size(), cell);
  }
  firsts_.push_back(size());
  costs_.resize(cells_.size() * cells_.size());
}

std::optional<CostNetwork> CostNetwork::of(const Model& model) {
  std::vector<ValueSet> domains;
  int choices = 0;
  for (const VariableInfo& variable : model.schema.variables)
    choices += length(domains.emplace_back(variable.domain));
  if (choices > kMostChoices) return std::nullopt;
  CostNetwork network(std::move(domains));
  Row row(network.width(), kBlank);
  for (const Rule& rule : model.rules) {
    if (!rule.soft) return std::nullopt;
    const GroundRule ground(rule, model.schema);
    for (int index = 0; index < length(ground.scopes()); ++index) {
      const Scope& scope = ground.scopes()[index];
      if (scope.size() > 2) return std::nullopt;
      for (int one = network.first(scope[0]); one < network.first(scope[0] + 1); ++one) {
        const bool is_alone = scope[0] == scope.back();
        const int end = is_alone ? one + 1 : network.first(scope[1] + 1);
        for (int other = is_alone ? one : network.first(scope[1]); other < end; ++other) {
          row[scope[0]] = network.value_of(one);
          row[scope.back()] = network.value_of(other);
          if (!ground.breaks(index, row)) continue;
          float& cost = network.costs_[(one * choices) + other];
          cost += static_cast<float>(rule.soft->weight);
          network.costs_[(other * choices) + one] = cost;
        }
      }
    }
  }
  return network;
}

CostNetwork::Choices CostNetwork::choices_in(RowView row) const {
  Choices choices;
  for (int cell = 0; cell < width(); ++cell) {
    const ValueSet& domain = domains_[cell];
    const int place = static_cast<int>(std::ranges::find(domain, row[cell]) - domain.begin());
    choices.push_back(place < length(domain) ? firsts_[cell] + place : -1);
  }
  return choices;
}

double CostNetwork::cost(const Choices& row) const {
  double total = 0;
  for (int cell = 0; cell < width(); ++cell) {
    const std::span<const float> with = costs_with(row[cell]);
    float part = 0;
    for (int other = 0; other <= cell; ++other) part += with[row[other]];
    total += part;
  }
  return total;
}

std::vector<float> CostNetwork::local_costs(const Choices& row) const {
  std::vector<float> local(size());
  for (const int choice : row) {
    if (choice < 0) continue;
    const std::span<const float> with = costs_with(choice);
    for (std::size_t at = 0; at < with.size(); ++at) local[at] += with[at];
  }
  for (int choice = 0; choice < size(); ++choice) {
    if (row[cells_[choice]] != choice) local[choice] += costs_with(choice)[choice];
  }
  return local;
}

void CostNetwork::choose(int choice, Choices& row, std::vector<float>& local) const {
  const int old = std::exchange(row[cells_[choice]], choice);
  const std::span<const float> gained = costs_with(choice);
  const std::span<const float> lost = costs_with(old);
  const std::pair own{local[choice], local[old]};
  for (std::size_t at = 0; at < gained.size(); ++at) local[at] += gained[at] - lost[at];
  std::tie(local[choice], local[old]) = own;
}

}  // namespace ruleseer::solve
