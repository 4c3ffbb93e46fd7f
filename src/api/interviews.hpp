#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "interview/published/acquisition.hpp"
#include "interview/rules/rule_interviewer.hpp"

namespace ruleseer::api {

using Settings = std::variant<interview::RuleSettings, interview::PublishedSettings>;

/// All that an interviewer is made from.
struct Setup {
  /// As JSON.
  std::string schema;
  Settings settings;
  interview::Transcript examples;
  bool operator==(const Setup&) const = default;
};

/// An interviewer, and what it has heard.
struct Sitting {
  Setup setup;
  Schema schema;
  interview::Transcript heard;
  std::unique_ptr<interview::Interviewer> interviewer;
  /// What comes after `heard`, once it has been worked out.
  std::optional<interview::Turn> turn;
};

/// The latest interviews, kept so that each answer need not replay the earlier ones.
class Interviews {
 public:
  /// Takes out a sitting that has heard the first of these answers and nothing else, if any. A
  /// request that fails half way therefore leaves nothing half updated behind.
  std::unique_ptr<Sitting> take(const Setup& setup, const interview::Transcript& answers);
  void keep(std::unique_ptr<Sitting> sitting);

 private:
  /// The most recent last.
  std::vector<std::unique_ptr<Sitting>> sittings_;
};

}  // namespace ruleseer::api
