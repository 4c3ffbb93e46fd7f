#include "solve/areas.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::solve {
namespace {

using sat::Literal;
using sat::Literals;

constexpr Work kWorkPerCell = 25;
constexpr auto kNever = [] { return false; };

}  // namespace

Areas::Areas(Cells& cells) : cells_(cells), solver_(cells.solver()), plane_(cells.schema().shape) {}

void Areas::add(Entry entry) {
  if (entries_.empty()) {
    solver_.attach(*this);
    reached_.resize(plane_.cells());
    parents_.resize(plane_.cells());
  }
  const int index = entry.condition.index();
  if (index >= length(waiting_)) waiting_.resize(index + 1);
  waiting_[index].push_back(length(entries_));
  entries_.push_back(std::move(entry));
  // Its condition may hold already.
  active_.clear();
  followed_ = 0;
}

void Areas::connect(Members members, Literal condition) { add({condition, std::move(members)}); }

void Areas::judge(const Demand& demand) { add({demand.condition, demand}); }

void Areas::bound(const Demand& demand, Anchor anchor, Number low, Number high) {
  const GroundMeasure& ground = *demand.ground;
  const Measured& rule = ground.relation();
  const auto depends_on = [&](Test::Kind kind) {
    return std::ranges::count(rule.of, kind, &Test::kind) +
               std::ranges::count(rule.selection.marks, kind, &Test::kind) >
           0;
  };
  const auto [entry, is_new] =
      terrains_.try_emplace({&ground, depends_on(Test::Kind::kOwn) ? anchor.value : kBlank,
                             depends_on(Test::Kind::kRegion) ? anchor.cell : kNoCell});
  Terrain& terrain = entry->second;
  if (is_new) {
    terrain.counts_anchor = rule.selection.self;
    terrain.ground = demand.ground;
    const Filter counted(rule.of, ground.board());
    for (const Variable cell : all_variables(plane_.cells())) {
      terrain.open.push_back(cells_.passes(ground.sites().marks(), cell, anchor));
      terrain.counted.push_back(cells_.passes(counted, cell, anchor));
    }
  }
  add({demand.condition, Bounds{&terrain, anchor.cell, low, high}});
}

void Areas::follow_trail() {
  followed_ = std::min(followed_, solver_.take_unchanged_trail_size());
  while (!active_.empty() && active_.back().since >= followed_) active_.pop_back();
  for (; followed_ < solver_.trail_size(); ++followed_) {
    const int index = solver_.trail(followed_).index();
    if (index >= length(waiting_)) continue;
    for (const int entry : waiting_[index]) active_.push_back({entry, followed_});
  }
}

void Areas::check(bool complete) {
  follow_trail();
  settled_.assign(plane_.cells(), nullptr);
  for (const Active& active : active_) {
    const Entry& entry = entries_[active.entry];
    const auto is_met = [&](const auto& what) { return enforce(what, entry.condition, complete); };
    if (!std::visit(is_met, entry.what)) return;
  }
}

void Areas::restart() {
  solver_.charge(kWorkPerCell * (1 + length(area_)));
  area_.clear();
  spread_ = 0;
  ++study_;
}

void Areas::reach(Variable cell, Variable from) {
  reached_[cell] = study_;
  parents_[cell] = from;
  area_.push_back(cell);
}

template <class Enter, class Enough>
void Areas::spread(const Enter& enter, const Enough& enough) {
  for (; spread_ < length(area_) && !enough(); ++spread_) {
    const Variable from = area_[spread_];
    plane_.for_each_side(from, [&](Variable cell) {
      if (reached_[cell] != study_ && enter(cell)) reach(cell, from);
    });
  }
}

Literals Areas::fence(const Literals& open) {
  Literals literals;
  for (const Variable inner : area_) {
    plane_.for_each_side(inner, [&](Variable cell) {
      if (reached_[cell] != study_ && open[cell] != sat::kFalse) literals.push_back(open[cell]);
    });
  }
  std::ranges::sort(literals);
  literals.erase(std::ranges::unique(literals).begin(), literals.end());
  return literals;
}

bool Areas::enforce(const Members& members, Literal condition, bool /*complete*/) {
  const auto must = [&](Variable cell) { return solver_.holds(members.literals[cell]); };
  const auto may = [&](Variable cell) { return !solver_.holds(~members.literals[cell]); };
  const auto root = std::ranges::find_if(members.cells, must);
  if (root == members.cells.end()) return true;
  restart();
  for (const Variable cell : members.reaches_edge ? ScopeView(members.cells) : ScopeView(root, 1)) {
    if (!members.reaches_edge || (plane_.is_on_border(cell) && may(cell))) reach(cell, cell);
  }
  spread(may, kNever);
  const auto stray = std::ranges::find_if(
      members.cells, [&](Variable cell) { return reached_[cell] != study_ && must(cell); });
  if (stray == members.cells.end()) return true;

  // Either of the two areas must grow, so the one with the shorter fence is told to.
  Literals shortest = fence(members.literals);
  restart();
  reach(*stray, *stray);
  spread(may, kNever);
  Literals clause = fence(members.literals);
  if (!members.reaches_edge) {
    if (shortest.size() < clause.size()) clause = std::move(shortest);
    clause.push_back(~members.literals[*root]);
  }
  clause.insert(clause.end(), {~members.literals[*stray], ~condition});
  solver_.add_lemma(clause);
  return false;
}

bool Areas::enforce(const Bounds& bounds, Literal condition, bool /*complete*/) {
  const Terrain& terrain = *bounds.terrain;
  const Bounds* const known = settled_[bounds.anchor];
  if (known != nullptr && known->terrain == &terrain && known->low == bounds.low &&
      known->high == bounds.high) {
    return true;
  }
  Number count = terrain.counts_anchor && solver_.holds(terrain.counted[bounds.anchor]) ? 1 : 0;
  restart();
  reach(bounds.anchor, bounds.anchor);
  const auto must = [&](Variable cell) {
    if (count > bounds.high || !solver_.holds(terrain.open[cell])) return false;
    count += solver_.holds(terrain.counted[cell]) ? 1 : 0;
    return true;
  };
  spread(must, [&] { return count > bounds.high; });
  if (terrain.counts_anchor && solver_.holds(terrain.open[bounds.anchor])) {
    for (const Variable cell : area_) settled_[cell] = &bounds;
  }
  return (count < bounds.high || keep_small(bounds, condition, count)) &&
         (count >= bounds.low || keep_large(bounds, condition));
}

/// The area that is certain has as many as it may, or more.
bool Areas::keep_small(const Bounds& bounds, Literal condition, Number count) {
  const Terrain& terrain = *bounds.terrain;
  // The counted cells and the paths to them; and likewise to one more cell, if there is one.
  const auto blame = [&](Variable last, Variable from) {
    Literals clause{~condition};
    const auto trace = [&](Variable cell) {
      for (; cell != bounds.anchor; cell = parents_[cell]) clause.push_back(~terrain.open[cell]);
    };
    for (const Variable cell : area_) {
      if ((cell == bounds.anchor && !terrain.counts_anchor) ||
          !solver_.holds(terrain.counted[cell]))
        continue;
      clause.push_back(~terrain.counted[cell]);
      trace(cell);
    }
    if (last != kNoCell) clause.insert(clause.end(), {~terrain.open[last], ~terrain.counted[last]});
    trace(from);
    std::ranges::sort(clause);
    clause.erase(std::ranges::unique(clause).begin(), clause.end());
    std::erase(clause, sat::kFalse);
    solver_.add_lemma(clause);
  };
  if (count > bounds.high) {
    blame(kNoCell, bounds.anchor);
    return false;
  }
  for (const Variable inner : area_) {
    plane_.for_each_side(inner, [&](Variable cell) {
      const bool would_count =
          solver_.holds(terrain.counted[cell]) || terrain.counted[cell] == terrain.open[cell];
      if (reached_[cell] != study_ && would_count && !solver_.holds(~terrain.open[cell]))
        blame(cell, inner);
    });
  }
  return true;
}

/// The area that is certain has too few.
bool Areas::keep_large(const Bounds& bounds, Literal condition) {
  const Terrain& terrain = *bounds.terrain;
  const auto may_count = [&](Variable cell) {
    return (cell != bounds.anchor || terrain.counts_anchor) &&
           !solver_.holds(~terrain.counted[cell]);
  };
  // While the area has too few, a cell of its fence opens or one more of its own counts.
  const auto ways_to_grow = [&] {
    Literals clause = fence(terrain.open);
    for (const Variable cell : area_) {
      const Literal counted = terrain.counted[cell];
      if (counted != sat::kFalse && solver_.holds(~counted)) clause.push_back(counted);
    }
    clause.push_back(~condition);
    return clause;
  };
  Number possible = std::ranges::count_if(area_, may_count);
  if (possible >= bounds.low) return true;
  const Literals near = ways_to_grow();
  const auto ways = std::ranges::count_if(near, [&](Literal way) { return !solver_.holds(~way); });
  if (ways <= 1) {
    solver_.add_lemma(near);
    return ways == 1;
  }
  spread_ = 0;
  const auto may = [&](Variable cell) {
    if (solver_.holds(~terrain.open[cell])) return false;
    possible += may_count(cell) ? 1 : 0;
    return true;
  };
  spread(may, [&] { return possible >= bounds.low; });
  if (possible < bounds.low) solver_.add_lemma(ways_to_grow());
  return possible >= bounds.low;
}

bool Areas::enforce(const Demand& demand, Literal condition, bool complete) {
  if (!complete) return true;
  const GroundMeasure& ground = *demand.ground;
  const Row row = cells_.row_so_far();
  solver_.charge(kWorkPerCell * length(row));
  if (ground.breaks(*demand.constraint, row) != demand.wanted) return true;
  // The verdict stands while the cells that it read keep their values.
  const Site& site = *demand.constraint->site;
  Scope read = ground.scope(*demand.constraint);
  if (ground.sites().takes() == SelectionKind::Takes::kJoined) {
    const ScopeView selected = *ground.sites().select(site, row);
    read.assign(selected.begin(), selected.end());
    read.push_back(site.anchor.cell);
    for (const Variable inner : Scope(read))
      plane_.for_each_side(inner, [&](Variable cell) { read.push_back(cell); });
  }
  Literals clause{~condition};
  for (const Variable cell : read) clause.push_back(~cells_.takes(cell, row[cell]));
  solver_.add_lemma(clause);
  return false;
}

}  // namespace ruleseer::solve
