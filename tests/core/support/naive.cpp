#include "support/naive.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ruleseer::testing {
namespace {

using Json = nlohmann::json;
using Cells = std::vector<int>;
using Numbers = std::vector<long>;

constexpr int kOutside = -1;

int length(const auto& items) { return static_cast<int>(items.size()); }
bool has(const auto& items, const auto& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}
Json member(const Json& object, const char* name) {
  return object.contains(name) ? object[name] : Json();
}

bool compare(const Json& left, const std::string& op, const Json& right) {
  if (op == "=" || op == "!=") return (left == right) == (op == "=");
  if (!left.is_number() || !right.is_number()) return false;
  return left == right ? op.size() == 2 : (left < right) == (op[0] == '<');
}

Numbers runs_of(const Json& readings) {
  Numbers runs{0};
  for (const Json& reading : readings) reading.is_null() ? runs.push_back(0) : void(++runs.back());
  std::erase(runs, 0);
  return runs;
}

/// Null if there is none.
Json shortest_inner_run(Json readings) {
  while (!readings.empty() && !readings.front().is_null()) readings.erase(0);
  while (!readings.empty() && !readings.back().is_null()) readings.erase(readings.size() - 1);
  const Numbers runs = runs_of(readings);
  return runs.empty() ? Json() : Json(std::ranges::min(runs));
}

Json arithmetic(const std::string& type, const Numbers& numbers) {
  if (type == "sum") return std::reduce(numbers.begin(), numbers.end());
  if (type == "product") return std::reduce(numbers.begin(), numbers.end(), 1L, std::multiplies());
  if (numbers.empty()) return 0;
  const auto [low, high] = std::ranges::minmax(numbers);
  if (type == "largest") return high;
  if (type == "smallest") return low;
  if (type == "range") return high - low;
  if (type == "ratio") return low > 0 && high % low == 0 ? high / low : 0;
  if (type == "longestSequence") {
    long longest = 0;
    for (const long first : numbers) {
      long next = first;
      while (has(numbers, next)) ++next;
      longest = std::max(longest, next - first);
    }
    return longest;
  }
  int visible = 0;
  for (auto at = numbers.begin(); at != numbers.end(); ++at) {
    visible += std::all_of(numbers.begin(), at, [&](long other) { return other < *at; }) ? 1 : 0;
  }
  return visible;
}

class Judge {
 public:
  Judge(const Json& saved, const Json& rule, const Json& row)
      : saved_(saved),
        rule_(rule),
        relation_(rule["relation"]),
        select_(rule.value("select", Json::object())),
        row_(row),
        columns_(saved["shape"].back()),
        rows_(length(row) / columns_) {
    if (relation_["type"] == "allDifferent")
      relation_.update({{"type", "repeats"}, {"op", "="}, {"value", 0}});
  }

  bool keeps() {
    const bool some = rule_.value("some", false);
    for (const Cells& scope : scopes()) {
      scope_ = scope;
      for (const Json& own :
           rule_.value("eachValue", false) ? saved_["domain"] : Json::array({row_[scope[0]]})) {
        own_ = own;
        for (const Cells& cells : selections()) {
          if (holds(cells) == some) return some;
        }
      }
      ++index_;
    }
    return !some;
  }

 private:
  [[nodiscard]] int at(int row, int column) const {
    const bool inside = row >= 0 && row < rows_ && column >= 0 && column < columns_;
    return inside ? (row * columns_) + column : kOutside;
  }
  [[nodiscard]] Cells cells_where(const auto& wanted) const {
    Cells cells;
    for (int cell = 0; cell < length(row_); ++cell) {
      if (wanted(cell)) cells.push_back(cell);
    }
    return cells;
  }
  [[nodiscard]] bool on_border(int cell) const {
    return cell / columns_ % std::max(1, rows_ - 1) == 0 ||
           cell % columns_ % std::max(1, columns_ - 1) == 0;
  }
  [[nodiscard]] bool touch(int one, int other) const {
    if (one == kOutside || other == kOutside) return on_border(std::max(one, other));
    return std::abs((one / columns_) - (other / columns_)) +
               std::abs((one % columns_) - (other % columns_)) ==
           1;
  }
  /// The cell, then those of `open` that a path joins to it.
  [[nodiscard]] Cells flood(int first, const Cells& open) const {
    Cells area{first};
    for (int done = 0; done < length(area); ++done) {
      for (const int cell : open) {
        if (!has(area, cell) && touch(area[done], cell)) area.push_back(cell);
      }
    }
    return area;
  }

  [[nodiscard]] std::vector<Cells> groups(const std::string& name) const {
    const Json& given = saved_["given"][name];
    if (given.contains("groups")) return given["groups"];
    std::vector<Cells> regions;
    for (const Json& label : given["regions"]) {
      const Cells region = cells_where([&](int cell) { return given["regions"][cell] == label; });
      if (!has(regions, region)) regions.push_back(region);
    }
    return regions;
  }

  [[nodiscard]] std::vector<Cells> scopes() const {
    const Json& family = rule_["scopes"];
    const std::string type = family["type"];
    if (type == "listed") return family["cells"];
    if (type == "all") return {cells_where([](int) { return true; })};
    std::vector<Cells> all;
    if (type == "regions") {
      const std::vector<Cells> regions = groups(family["given"]);
      if (!family.contains("touching")) return regions;
      for (const Cells& one : regions) {
        for (const Cells& other : regions) {
          const auto meets = [&](int cell) { return length(flood(cell, other)) > 1; };
          if (one[0] >= other[0] || std::ranges::none_of(one, meets)) continue;
          all.push_back(one);
          all.back().insert(all.back().end(), other.begin(), other.end());
        }
      }
    }
    for (int r = 0; r <= rows_; ++r) {
      for (int c = 0; c <= columns_; ++c) {
        if (type == "corners")
          all.push_back({at(r - 1, c - 1), at(r - 1, c), at(r, c - 1), at(r, c)});
        if (type == "corners") std::erase(all.back(), kOutside);
        if (at(r, c) == kOutside) continue;
        if (type == "cells") all.push_back({at(r, c)});
        if (type == "runs" && c > 0) all.push_back({at(r, c - 1), at(r, c)});
        if (type == "rows" && c == 0)
          all.push_back(cells_where([&](int cell) { return cell / columns_ == r; }));
        if (type == "columns" && r == 0)
          all.push_back(cells_where([&](int cell) { return cell % columns_ == c; }));
        if (type != "mirrors") continue;
        const Json images{{"leftRight", at(r, columns_ - 1 - c)},
                          {"upDown", at(rows_ - 1 - r, c)},
                          {"halfTurn", length(row_) - 1 - at(r, c)},
                          {"diagonal", at(c, r)},
                          {"quarterTurn", at(c, rows_ - 1 - r)}};
        const int image = images[family["flip"]];
        if (image != at(r, c) && !has(all, Cells{image, at(r, c)}))
          all.push_back({at(r, c), image});
      }
    }
    return all;
  }

  /// The clue that some cells have: of their corner, their line, or the first that has one.
  [[nodiscard]] Json clue(const std::string& name, const Cells& cells) const {
    const Json& given = saved_["given"][name];
    if (!given.is_object()) return given;
    if (given.contains("corners")) return given["corners"][index_];
    std::set<int> lines;
    for (const int cell : cells) {
      if (given.contains("cells") && !given["cells"][cell].is_null()) return given["cells"][cell];
      if (rule_["scopes"]["type"] == "runs" && cell != cells[0]) continue;
      lines.insert(given.contains("rows") ? cell / columns_ : cell % columns_);
    }
    return given.contains("cells") || lines.size() > 1 ? Json() : given.front()[*lines.begin()];
  }
  /// The cells whose clue is the anchor's.
  [[nodiscard]] Cells holder(const Cells& selected) const {
    const std::string type = select_.value("type", "");
    return type == "backwards" || type == "stretches" ? selected : scope_;
  }
  static Json as_list(const Json& clue) { return clue.is_array() ? clue : Json::array({clue}); }
  static Json single(const Json& clue) {
    return as_list(clue).size() == 1 ? as_list(clue)[0] : Json();
  }

  [[nodiscard]] bool is_at(const std::string& place, int cell) const {
    const Json lines{{"top", cell < columns_},
                     {"bottom", cell + columns_ >= length(row_)},
                     {"left", cell % columns_ == 0},
                     {"right", (cell + 1) % columns_ == 0},
                     {"diagonal", cell / columns_ == cell % columns_}};
    if (lines.contains(place)) return lines[place];
    std::vector<bool> answers;
    for (const auto& [index, extent] :
         {std::pair{cell / columns_, rows_}, {cell % columns_, columns_}}) {
      const int from_end = std::min(index, extent - 1 - index);
      if (extent > 1) answers.push_back(from_end == (place == "centre" ? (extent - 1) / 2 : 0));
    }
    return place == "border" ? has(answers, true) : !has(answers, false);
  }

  [[nodiscard]] bool passes(const Json& test, const Cells& cells, const Json& value) const {
    const bool wanted = !test.value("not", false);
    if (test.contains("values")) return has(test["values"], value) == wanted;
    if (test.contains("modulus")) {
      return wanted ==
             (value.is_number_integer() &&
              (value.get<int>() - test.value("remainder", 0)) % test.value("modulus", 0) == 0);
    }
    if (test.contains("own")) {
      const int offset = test.value("offset", 0);
      const Json shifted = own_.is_number() ? Json(own_.get<double>() + offset) : Json();
      return compare(value, test["own"], offset == 0 ? own_ : shifted) == wanted;
    }
    if (cells[0] == kOutside) return false;
    if (test.contains("place")) return is_at(test["place"], cells[0]) == wanted;
    if (test.contains("region")) {
      const Json& labels = saved_["given"][test["region"]]["regions"];
      return (labels[cells[0]] == labels[scope_[0]]) == wanted;
    }
    const Json found = clue(test["given"], cells);
    const Json named = as_list(test.contains("is") ? test["is"] : found);
    const auto is_found = [&](const Json& symbol) { return has(as_list(found), symbol); };
    return wanted == (!found.is_null() &&
                      (named.empty() || std::any_of(named.begin(), named.end(), is_found)));
  }
  [[nodiscard]] Json value_of(int cell) const {
    return cell == kOutside ? relation_["edge"] : row_[cell];
  }
  [[nodiscard]] bool passes(const Json& tests, int cell) const {
    return std::all_of(tests.begin(), tests.end(),
                       [&](const Json& test) { return passes(test, {cell}, value_of(cell)); });
  }

  [[nodiscard]] std::vector<Cells> from_moves(const std::string& type) const {
    static const Json kMoves = Json::parse(R"({"left": [[0,-1]], "right": [[0,1]], "up": [[-1,0]],
      "down": [[1,0]], "row": [[0,-1],[0,1]], "column": [[-1,0],[1,0]],
      "rightAndDown": [[0,1],[1,0]],
      "sides": [[-1,0],[0,-1],[0,1],[1,0]], "diagonals": [[-1,-1],[-1,1],[1,-1],[1,1]],
      "around": [[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]],
      "knight": [[-2,-1],[-2,1],[-1,-2],[-1,2],[1,-2],[1,2],[2,-1],[2,1]]})");
    Json reach = type == "neighbours" ? 1 : length(row_);
    if (select_.contains("reach")) reach = worth(select_["reach"], scope_);
    if (!reach.is_number_integer() && !select_["reach"].contains("base")) return {};
    const Json& moves = select_["moves"];
    std::vector<Cells> all;
    for (const Json& move : moves.is_string() ? kMoves[moves] : moves) {
      if (all.empty() || select_.contains("apart"))
        all.push_back(select_.contains("self") ? scope_ : Cells());
      for (int steps = 1; reach.is_number_integer() && steps <= reach; ++steps) {
        const int cell = at((scope_[0] / columns_) + (steps * move[0].get<int>()),
                            (scope_[0] % columns_) + (steps * move[1].get<int>()));
        if (cell == kOutside || (select_.contains("until") && passes(select_["until"], cell)))
          break;
        if (type != "distant" || steps == reach) all.back().push_back(cell);
      }
      if (type == "neighbours") ++moves_tried_;
    }
    return all;
  }

  [[nodiscard]] std::vector<Cells> selections() const {
    const std::string type = select_.value("type", "");
    moves_tried_ = 0;
    if (type.empty()) return {scope_};
    if (type == "backwards") return {Cells(scope_.rbegin(), scope_.rend())};
    if (select_.contains("moves")) return from_moves(type);
    std::vector<Cells> all(1);
    if (type == "between" || type == "stretches") {
      for (const int cell : scope_) {
        const bool is_mark = passes(select_[type == "between" ? "marks" : "walls"], cell);
        is_mark ? all.push_back({}) : all.back().push_back(cell);
      }
      if (type == "between") return {length(all) > 1 ? all[1] : Cells()};
      std::erase(all, Cells());
      return all;
    }
    all[0] = cells_where([&](int cell) { return passes(member(select_, "through"), cell); });
    if (type == "area") all[0] = flood(scope_[0], all[0]);
    if (type == "region") all = groups(select_["given"]);
    std::erase_if(all, [&](const Cells& cells) { return !has(cells, scope_[0]); });
    for (Cells& cells : all) {
      if (!select_.contains("self")) std::erase(cells, scope_[0]);
    }
    return all;
  }

  /// Null for a cell that is not measured.
  [[nodiscard]] Json reading(int cell, int position) const {
    const Json reads = relation_.value("reads", Json("value"));
    Json value = value_of(cell);
    if (reads == "value") return value;
    if (reads == "position") return position;
    if (reads == "distance") {
      const bool integers = value.is_number_integer() && own_.is_number_integer();
      return integers ? Json(std::abs(value.get<int>() - own_.get<int>())) : Json();
    }
    if (cell == kOutside) return {};
    if (reads["given"] != "room" && reads["given"] != "cage")
      return single(clue(reads["given"], {cell}));
    const std::vector<Cells> all = groups(reads["given"]);
    for (int group = length(all) - 1; group >= 0; --group) {
      if (has(all[group], cell)) return group;
    }
    return {};
  }

  [[nodiscard]] int count_areas(Cells left) const {
    int areas = 0;
    for (; !left.empty(); ++areas) {
      for (const int cell : flood(left[0], left)) std::erase(left, cell);
    }
    return areas;
  }

  [[nodiscard]] Json measure(Cells cells, const Json& tests) const {
    const std::string type = relation_["type"];
    if (relation_.contains("edge")) {
      int total = moves_tried_ > 0 ? moves_tried_ + length(select_) - 2 : length(cells);
      if (select_.empty() && rule_["scopes"]["type"] == "corners") total = 4;
      cells.resize(type == "areas" ? length(cells) + 1 : total, kOutside);
    }
    Cells passing;
    Json present = Json::array();
    std::vector<Json> readings;
    Numbers numbers;
    for (const int cell : cells) {
      present.push_back(passes(tests, cell) ? Json(true) : Json());
      if (present.back().is_null()) continue;
      passing.push_back(cell);
      const Json read = reading(cell, length(present));
      if (!read.is_null()) readings.push_back(read);
      if (read.is_number_integer()) numbers.push_back(read);
      below_ =
          below_ || (read.is_number_integer() && compare(read, "<", member(relation_, "from")));
    }
    Numbers runs = runs_of(present);
    const int distinct = length(std::set(readings.begin(), readings.end()));
    if (type == "count") return length(passing);
    if (type == "areas") return count_areas(passing);
    if (type == "runs") return runs;
    if (type == "longestRun") return runs.empty() ? 0 : std::ranges::max(runs);
    if (type == "shortestRun") return shortest_inner_run(present);
    if (type == "distinct") return distinct;
    if (type == "repeats") return length(readings) - distinct;
    if (type == "first") return readings.empty() ? Json() : readings[0];
    return arithmetic(type, numbers);
  }

  [[nodiscard]] Json base_of(const Json& term, const Cells& cells) const {
    if (term.contains("of")) return measure(cells, term["of"]);
    if (term.contains("given")) {
      for (const Json& name : as_list(term["given"])) {
        if (Json found = clue(name, holder(cells)); !found.is_null()) return found;
      }
      return {};
    }
    if (term["base"] == "other") return measure(cells, member(relation_, "of"));
    Numbers integers;
    for (const Json& value : saved_["domain"]) {
      if (value.is_number_integer()) integers.push_back(value);
    }
    const long total = length(cells) * std::reduce(integers.begin(), integers.end());
    const Json bases{{"own", own_},
                     {"size", length(cells)},
                     {"rows", rows_},
                     {"columns", columns_},
                     {"cells", length(row_)},
                     {"share", length(cells) / length(saved_["domain"])},
                     {"average", integers.empty() ? Json() : Json(total / length(integers))}};
    return bases[term["base"]];
  }

  /// Null where the rule does not apply.
  [[nodiscard]] Json worth(const Json& term, const Cells& cells) const {
    if (term.is_number()) return term;
    const Json base = single(base_of(term, cells));
    if (!base.is_number_integer())
      return term.size() == 1 && has(saved_["domain"], base) ? base : Json();
    return std::lround(std::floor(base.get<double>() * term.value("factor", 1) /
                                  term.value("divisor", 1))) +
           term.value("offset", 0);
  }

  /// Nothing where the rule does not apply.
  [[nodiscard]] std::optional<bool> holds(Cells cells) const {
    for (const Json& guard : member(rule_, "where")) {
      if (!passes(guard, holder(cells), own_)) return std::nullopt;
    }
    const Json& term = relation_["value"];
    Cells others = cells;
    if (member(term, "base") == "other") {
      const Json& labels = saved_["given"]["room"]["regions"];
      std::erase_if(cells, [&](int cell) { return labels[cell] != labels[scope_[0]]; });
      std::erase_if(others, [&](int cell) { return has(cells, cell); });
    }
    Json wanted = worth(term, others);
    if (relation_["type"] == "runs") {
      wanted = Json::array();
      for (const Json& run : as_list(base_of(term, cells))) {
        if (!run.is_number_integer()) return std::nullopt;
        if (run != 0) wanted.push_back(run);
      }
    } else if (wanted.is_null() || (!wanted.is_number_integer() && relation_["type"] != "first")) {
      return std::nullopt;
    }
    below_ = false;
    Json found = measure(cells, member(relation_, "of"));
    if (relation_["type"] == "shortestRun" && found.is_null()) return std::nullopt;
    if (const int modulus = relation_.value("modulus", 0))
      found = ((found.get<int>() % modulus) + modulus) % modulus;
    // A fraction is no more ordered than a name is.
    const bool is_order = relation_["op"] != "=" && relation_["op"] != "!=";
    if (is_order && (found.is_number_float() || wanted.is_number_float())) return false;
    return !below_ && compare(found, relation_["op"], wanted);
  }

  const Json& saved_;
  const Json& rule_;
  Json relation_;
  Json select_;
  const Json& row_;
  int columns_;
  int rows_;
  // The anchor: its cells, its place in the family and its value.
  Cells scope_;
  int index_ = 0;
  Json own_;
  // How many neighbours it would have with no edge, and whether a reading was below `from`.
  mutable int moves_tried_ = 0;
  mutable bool below_ = false;
};

}  // namespace

bool naively_keeps(const Json& saved, const Json& rule, const Json& row) {
  return Judge(saved, rule, row).keeps();
}

}  // namespace ruleseer::testing
