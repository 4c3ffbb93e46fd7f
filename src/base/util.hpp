#pragma once

#include <iterator>

namespace ruleseer {

/// The size of a container as an int, which every count in the core fits.
template <class Items>
constexpr int length(const Items& items) {
  return static_cast<int>(std::size(items));
}

/// Joins lambdas into one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace ruleseer
