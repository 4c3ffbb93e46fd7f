#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/family.hpp"
#include "rules/relation.hpp"
#include "rules/schema.hpp"

namespace ruleseer {

/// How well the examples support a rule.
struct Evidence {
  /// A weak rule may be a coincidence, or is kept only so that the model fits.
  enum class Strength : std::uint8_t { kWeak, kModerate, kStrong };

  Strength strength = Strength::kWeak;
  /// What the rule saves in describing the examples, less what it takes to state.
  double bits = 0;
  /// The invalid examples that break it.
  int rejects = 0;
};

/// What an interview (inferred, confirmed) or a version space (possible, certain) knows of a rule.
enum class Standing : std::uint8_t { kInferred, kConfirmed, kPossible, kCertain };

/// What makes a rule a habit: a row may break it, at a cost.
struct Soft {
  /// The cost of each scope on which it is broken, in bits. It is saved to the nearest hundredth.
  double weight = 1;
  /// It held in `held` of the `of` places where it was seen. Both are 0 if nobody counted.
  int held = 0;
  int of = 0;

  /// The weight as a positive number of hundredths, in which costs add up exactly.
  [[nodiscard]] std::int64_t cents() const {
    return std::max<std::int64_t>(1, std::llround(weight * kCentsPerBit));
  }
  bool operator==(const Soft&) const = default;

  static constexpr double kCentsPerBit = 100;
};

/// A relation applied to every scope of a family.
struct Rule {
  Relation relation;
  Family family;
  std::optional<Evidence> evidence = std::nullopt;
  std::optional<Standing> standing = std::nullopt;
  std::optional<Soft> soft = std::nullopt;
};

/// What every method learns. A row is valid when it is within the declared domains and breaks no
/// rule but soft ones.
struct Model {
  Schema schema;
  std::vector<Rule> rules;
  /// Its learner was not sure of it.
  bool needs_more_examples = false;
};

}  // namespace ruleseer
