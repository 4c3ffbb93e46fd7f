#pragma once

#include "learn/learning.hpp"

namespace ruleseer {

/// The greatest arity, up to 3, at which the valid examples are enough for an unseen tuple to mean
/// something and the scopes are few enough to scan.
int default_valiant_arity(const Task& task);

/// Valiant's algorithm for k-CNF (1984), on any finite domains. On every scope of up to `arity`
/// cells it forbids the tuples that no valid example shows, except those with a forbidden part.
/// Invalid examples only decide the status. The rules are readable.
Learned learn_valiant(const Task& task, int arity);

}  // namespace ruleseer
