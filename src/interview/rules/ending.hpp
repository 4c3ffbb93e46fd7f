#pragma once

#include "interview/rules/inquiry.hpp"
#include "interview/rules/members.hpp"

// When an interview about rules ends. `error_rate` is the one that the caller expects.

namespace ruleseer::interview {

/// Why it is no use going on, or kAsking.
Stage reason_to_stop(const Inquiry& inquiry, double error_rate);

/// The full rows that the person has yet to accept. They catch any rule that rejects most rows,
/// even one that no candidate states.
int full_rows_wanted(const Transcript& transcript);

/// Once nothing else is left to ask: a full row, or the end.
Turn wind_up(const Situation& situation, const Members& members, double error_rate);

}  // namespace ruleseer::interview
