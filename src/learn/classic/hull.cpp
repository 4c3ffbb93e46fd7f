// The double description method (Motzkin and co-authors, 1953), in exact integers. The inequalities
// that every point satisfies form a cone, which each new point cuts. Its lines are the hull's
// equations, and its extreme rays are the facets.

#include "learn/classic/hull.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>
#include <string>

#include "base/bitset.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "learn/classic/hyperplane.hpp"

namespace ruleseer {
namespace {

/// A point, or the weights of an inequality; then 1, or its constant.
using Vector = std::vector<std::int64_t>;

constexpr int kMostCells = 500;

[[noreturn]] void refuse(const std::string& limit) {
  throw Error(ErrorCode::kLimitExceeded,
              "The convex hull is too complex; the limit is " + limit + ".");
}

[[noreturn]] void refuse_weights() { refuse("a weight of " + std::to_string(limits::kWeight)); }

std::int64_t multiply_add(std::int64_t one, std::int64_t other, std::int64_t sum) {
  constexpr double kLargest = 0x1p62;
  const auto size = [](std::int64_t number) { return static_cast<double>(std::abs(number)); };
  if ((size(one) * size(other)) + size(sum) > kLargest) refuse_weights();
  return (one * other) + sum;
}

std::int64_t dot(const Vector& one, const Vector& other) {
  std::int64_t sum = 0;
  for (int at = 0; at < length(one); ++at) sum = multiply_add(one[at], other[at], sum);
  return sum;
}

/// A positive multiple of `moved`, plus the multiple of `pivot` that makes it 0 at the point. The
/// pivot is positive there.
Vector through(const Vector& point, Vector moved, const Vector& pivot) {
  const std::int64_t own = dot(moved, point);
  const std::int64_t other = dot(pivot, point);
  std::int64_t divisor = 0;
  for (int at = 0; at < length(moved); ++at) {
    moved[at] = multiply_add(moved[at], other, multiply_add(pivot[at], -own, 0));
    divisor = std::gcd(divisor, moved[at]);
  }
  for (std::int64_t& weight : moved) weight /= std::max<std::int64_t>(divisor, 1);
  return moved;
}

class Hull {
 public:
  Hull(int dimensions, int points, int most, Budget& budget)
      : earlier_(points), dimensions_(dimensions), most_(most), budget_(budget) {
    for (int axis = 0; axis <= dimensions; ++axis) lines_.emplace_back(dimensions + 1)[axis] = 1;
  }

  void add(const Vector& point, int index) {
    charge(Work{length(lines_) + length(rays_)} * length(point));
    // From the back, so that the first point takes the constant, and equations keep early cells.
    const auto crossed = std::find_if(lines_.rbegin(), lines_.rend(),
                                      [&](const Vector& line) { return dot(line, point) != 0; });
    if (crossed == lines_.rend()) {
      cut(point, index);
    } else {
      Vector pivot = *crossed;
      lines_.erase(std::next(crossed).base());
      if (dot(pivot, point) < 0) std::ranges::transform(pivot, pivot.begin(), std::negate());
      for (Vector& line : lines_) line = through(point, line, pivot);
      for (Ray& ray : rays_) {
        ray.weights = through(point, ray.weights, pivot);
        ray.touches.set(index);
      }
      rays_.push_back({pivot, earlier_});
    }
    earlier_.set(index);
  }

  [[nodiscard]] std::vector<Rule> rules() const {
    std::vector<Rule> rules;
    const auto state = [&](Vector weights, Op op) {
      const std::int64_t constant = weights.back();
      weights.pop_back();
      const std::int64_t heaviest = std::abs(
          std::ranges::max(weights, {}, [](std::int64_t weight) { return std::abs(weight); }));
      if (heaviest > limits::kWeight || std::abs(constant) >= std::int64_t{1} << 53)
        refuse_weights();
      if (heaviest > 0) rules.push_back(linear_rule(weights, op, -constant));
    };
    for (const Vector& line : lines_) state(line, Op::kEq);
    for (const Ray& ray : rays_) state(ray.weights, Op::kGe);
    return rules;
  }

 private:
  struct Ray {
    Vector weights;
    /// The points at which it is 0.
    Bitset touches;
  };

  void charge(Work steps) {
    constexpr Work kWorkPerStep = 6;
    if (budget_.spend(kWorkPerStep * steps)) return;
    throw Error(ErrorCode::kTimeLimit,
                "The convex hull was not found in time; a larger timeLimitMs may help.");
  }

  /// Two rays are adjacent when no third touches all the points that both do.
  bool are_adjacent(const Bitset& shared) {
    charge(length(shared.words()) + 8);
    if (shared.count() < dimensions_ - length(lines_) - 1) return false;
    charge(Work{2} * length(rays_));
    return std::ranges::count_if(
               rays_, [&](const Ray& ray) { return shared.is_subset_of(ray.touches); }) == 2;
  }

  void cut(const Vector& point, int index) {
    std::vector<Ray> added;
    Vector sides;
    for (const Ray& ray : rays_) sides.push_back(dot(ray.weights, point));
    for (int lost = 0; lost < length(rays_); ++lost) {
      for (int kept = 0; sides[lost] < 0 && kept < length(rays_); ++kept) {
        if (sides[kept] <= 0) continue;
        Bitset shared = rays_[lost].touches & rays_[kept].touches;
        if (are_adjacent(shared))
          added.push_back(
              {through(point, rays_[lost].weights, rays_[kept].weights), std::move(shared)});
      }
    }
    std::erase_if(rays_, [&](const Ray& ray) { return dot(ray.weights, point) < 0; });
    rays_.insert(rays_.end(), added.begin(), added.end());
    for (Ray& ray : rays_) {
      if (dot(ray.weights, point) == 0) ray.touches.set(index);
    }
    if (length(rays_) > most_) refuse(std::to_string(most_) + " facets, set by maxLeaves");
  }

  std::vector<Vector> lines_;
  std::vector<Ray> rays_;
  Bitset earlier_;
  int dimensions_;
  int most_;
  Budget& budget_;
};

}  // namespace

std::vector<Rule> convex_hull(const Task& task, int most) {
  if (task.schema.width() > kMostCells) refuse(std::to_string(kMostCells) + " cells");
  std::set<Vector> points;
  for (const int index : task.examples.labelled(true)) {
    const RowView row = task.examples.row(index);
    if (std::ranges::count(row, kBlank) > 0) continue;
    Vector point;
    for (const Value value : row) point.push_back(task.schema.values.integer(value).value_or(0));
    point.push_back(1);
    points.insert(std::move(point));
  }
  if (points.empty())
    throw Error(ErrorCode::kNoExamples, "A convex hull needs a valid example with no blank cell.");
  Hull hull(task.schema.width(), length(points), most, task.budget);
  int index = 0;
  for (const Vector& point : points) hull.add(point, index++);
  return hull.rules();
}

}  // namespace ruleseer
