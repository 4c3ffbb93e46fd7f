#pragma once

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

/// A relation applied to every scope of a family.
struct Rule {
  Relation relation;
  Family family;
  std::optional<Evidence> evidence = std::nullopt;
  std::optional<Standing> standing = std::nullopt;
};

/// What every method learns. A row is valid when it is within the declared domains and breaks no
/// rule.
struct Model {
  Schema schema;
  std::vector<Rule> rules;
};

}  // namespace ruleseer
