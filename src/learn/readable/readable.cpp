#include "learn/readable/readable.hpp"

namespace ruleseer {

std::vector<Rule> make_readable(std::vector<Rule> rules, const Schema& /*schema*/) { return rules; }
Rule restate(Rule rule, const Schema& /*schema*/) { return rule; }

}  // namespace ruleseer
