#include "learn/auto/resampler.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::automatic {

using Kind = Predicate::Kind;

// The next cell is chosen among so many, which keeps a huge row from taking quadratic time.
constexpr int kMostCompared = 640;

Resampler::Resampler(const Catalogue& catalogue, const Candidates& rules)
    : budget_(catalogue.budget()),
      links_(catalogue.schema().width()),
      declared_(length(links_), catalogue.schema().values.size()),
      domains_(declared_),
      sizes_(links_.size()),
      is_open_(links_.size()),
      allowed_(declared_.columns()) {
  for (const Variable cell : all_variables(length(links_))) {
    for (const Value value : catalogue.schema().domain(cell)) declared_.set(cell, value);
    work_ += 50 + (2 * declared_.columns());
  }
  for (const Candidate rule : rules) {
    for (const Scope& scope : catalogue.scopes(rule)) {
      for (int position = 0; position < length(scope); ++position) {
        links_[scope[position]].push_back({&catalogue.predicate(rule.relation), &scope, position});
      }
      work_ += 20 * std::ssize(scope);
    }
  }
}

bool Resampler::redraw(Row& row, const Scope& open, int tries, Random& random, Work work) {
  most_work_ = work_ + work;
  row_ = row;
  open_ = open;
  random.shuffle(open_);
  random_ = &random;
  tries_ = tries;
  trail_.clear();
  for (const Variable cell : open_) {
    row_[cell] = kBlank;
    is_open_[cell] = 1;
    std::ranges::copy(declared_.row(cell), domains_.row(cell).begin());
    sizes_[cell] = bits::count(declared_.row(cell));
  }
  const bool found =
      std::ranges::all_of(open, [&](Variable cell) { return open_domain(cell); }) && search(0);
  for (const Variable cell : open) is_open_[cell] = 0;
  if (found) row = row_;
  budget_.spend(std::exchange(work_, 0) + (20 * std::ssize(open)) + std::ssize(row));
  return found;
}

bool Resampler::complete(Row& row, Random& random) {
  Scope blank = all_variables(length(row));
  std::erase_if(blank, [&](Variable cell) { return row[cell] != kBlank; });
  return blank.empty() || redraw(row, blank, 300 + (6 * length(blank)), random);
}

/// Narrows an open cell by the cells that stay.
bool Resampler::open_domain(Variable cell) {
  for (const Link& link : links_[cell]) {
    const Predicate& predicate = *link.predicate;
    const Scope& scope = *link.scope;
    if (predicate.arity() == 1) {
      if (!revise_last(predicate, {&cell, 1})) return false;
    } else if (predicate.arity() == 2) {
      work_ += 2 * std::ssize(scope);
      for (int other = 0; other < length(scope); ++other) {
        if (row_[scope[other]] == kBlank) continue;
        if (!support(predicate, scope[other], cell, other < link.position)) return false;
      }
    } else if (!revise(link)) {
      return false;
    }
  }
  return true;
}

/// The first `filled` open cells have values.
bool Resampler::search(int filled) {
  if (filled == length(open_)) return true;
  int best = filled;
  int place = filled + 1;
  const int end = std::min(length(open_), filled + kMostCompared);
  for (int least = sizes_[open_[best]]; place < end && least > 1; ++place) {
    if (sizes_[open_[place]] >= least) continue;
    best = place;
    least = sizes_[open_[place]];
  }
  work_ += 40 + place - filled;
  std::swap(open_[filled], open_[best]);
  const Variable cell = open_[filled];
  const int outer = length(trail_);
  while (sizes_[cell] > 0 && tries_-- > 0 && work_ < most_work_) {
    int value = bits::next(domains_.row(cell));
    const int skipped = random_->below(sizes_[cell]);
    for (int step = 0; step < skipped; ++step) value = bits::next(domains_.row(cell), value + 1);
    work_ += 3 * skipped;
    const int mark = length(trail_);
    row_[cell] = Value(value);
    is_open_[cell] = 0;
    if (propagate(cell) && search(filled + 1)) return true;
    row_[cell] = kBlank;
    is_open_[cell] = 1;
    undo(mark);
    keep(cell, value / bits::kWordBits, ~(bits::Word{1} << (value % bits::kWordBits)));
  }
  undo(outer);
  return false;
}

bool Resampler::propagate(Variable cell) {
  for (const Link& link : links_[cell]) {
    const Scope& scope = *link.scope;
    if (link.predicate->arity() == 2) {
      work_ += 4 * std::ssize(scope);
      for (int other = 0; other < length(scope); ++other) {
        if (is_open_[scope[other]] == 0) continue;
        if (!support(*link.predicate, cell, scope[other], link.position < other)) return false;
      }
    } else if (link.predicate->arity() != 1 && !revise(link)) {
      return false;
    }
  }
  return true;
}

bool Resampler::support(const Predicate& predicate, Variable known, Variable open,
                        bool known_is_first) {
  const Value value = row_[known];
  if (predicate.kind() == Kind::kDifferent) {
    const auto index = static_cast<unsigned>(value);
    return keep(open, static_cast<int>(index / bits::kWordBits),
                ~(bits::Word{1} << (index % bits::kWordBits)));
  }
  if (predicate.kind() == Kind::kMasks) {
    return keep(open, 0,
                known_is_first ? predicate.allowed_after(value) : predicate.allowed_before(value));
  }
  return revise_last(predicate, known_is_first ? std::array{known, open} : std::array{open, known});
}

bool Resampler::revise(const Link& link) {
  const Scope& scope = *link.scope;
  work_ += 10 + (3 * std::ssize(scope));
  if (link.predicate->kind() == Kind::kTotal) return revise_total(*link.predicate, scope);
  if (link.predicate->kind() == Kind::kEach) return revise_each(*link.predicate, scope);
  return revise_last(*link.predicate, scope);
}

bool Resampler::revise_total(const Predicate& predicate, const Scope& scope) {
  std::int64_t total = 0;
  int open = 0;
  for (const Variable cell : scope) {
    if (row_[cell] != kBlank) {
      total += predicate.term(row_[cell]);
    } else if (is_open_[cell] != 0) {
      ++open;
    } else {
      return true;
    }
  }
  if (open == 0) return total >= predicate.low() && total <= predicate.high();
  const std::int64_t low = predicate.low() - total - ((open - 1) * predicate.greatest_term());
  const std::int64_t high = predicate.high() - total - ((open - 1) * predicate.least_term());
  if (low <= predicate.least_term() && high >= predicate.greatest_term()) return true;
  allowed_.clear();
  for (int value = 0; value < allowed_.size(); ++value) {
    const std::int64_t term = predicate.term(Value(value));
    if (term >= low && term <= high) allowed_.set(value);
  }
  return keep_allowed(scope);
}

bool Resampler::revise_each(const Predicate& predicate, const Scope& scope) {
  tally_.assign(allowed_.size(), 0);
  int spare = 0;
  for (const Variable cell : scope) {
    if (row_[cell] != kBlank) {
      ++tally_[row_[cell]];
    } else if (is_open_[cell] != 0) {
      ++spare;
    } else {
      return true;
    }
  }
  const auto counted = [&](int value) { return predicate.term(Value(value)) != 0; };
  for (int value = 0; value < allowed_.size(); ++value) {
    if (!counted(value)) continue;
    if (tally_[value] > predicate.high()) return false;
    spare -= static_cast<int>(std::max<std::int64_t>(0, predicate.low() - tally_[value]));
  }
  if (spare < 0) return false;
  allowed_.clear();
  for (int value = 0; value < allowed_.size(); ++value) {
    const bool needed = counted(value) && tally_[value] < predicate.low();
    const bool room = !counted(value) || tally_[value] < predicate.high();
    if (needed || (room && spare > 0)) allowed_.set(value);
  }
  return keep_allowed(scope);
}

/// Once one cell of a constraint is left open, tries each of its values.
bool Resampler::revise_last(const Predicate& predicate, ScopeView scope) {
  const Variable* last = nullptr;
  for (const Variable& cell : scope) {
    if (row_[cell] != kBlank) continue;
    if (is_open_[cell] == 0 || (last != nullptr && *last != cell)) return true;
    last = &cell;
  }
  if (last == nullptr) return true;
  allowed_.clear();
  bits::for_each(domains_.row(*last), [&](int value) {
    row_[*last] = Value(value);
    if (!predicate.breaks(scope, row_)) allowed_.set(value);
  });
  row_[*last] = kBlank;
  work_ += sizes_[*last] * predicate.cost(length(scope));
  return keep_allowed({last, 1});
}

bool Resampler::keep_allowed(ScopeView cells) {
  const bits::View allowed = allowed_;
  work_ += (2 * allowed_.size()) + (3 * std::ssize(cells) * std::ssize(allowed));
  for (const Variable cell : cells) {
    for (int word = 0; is_open_[cell] != 0 && word < length(allowed); ++word) {
      if (!keep(cell, word, allowed[word])) return false;
    }
  }
  return true;
}

bool Resampler::keep(Variable cell, int word, bits::Word allowed) {
  bits::Word& domain = domains_.row(cell)[word];
  const bits::Word removed = domain & ~allowed;
  if (removed == 0) return true;
  trail_.push_back({cell, word, domain});
  domain &= allowed;
  sizes_[cell] -= std::popcount(removed);
  return sizes_[cell] > 0;
}

void Resampler::undo(int mark) {
  for (; length(trail_) > mark; trail_.pop_back()) {
    const Change& change = trail_.back();
    bits::Word& domain = domains_.row(change.cell)[change.word];
    sizes_[change.cell] += std::popcount(change.before & ~domain);
    domain = change.before;
  }
}

}  // namespace ruleseer::automatic
