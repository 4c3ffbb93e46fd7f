#include "sat/solver.hpp"

#include <new>
#include <utility>

#include "base/error.hpp"
#include "base/random.hpp"
#include "sat/engine.hpp"

namespace ruleseer::sat {
namespace {

constexpr Work kWorkPerVariable = 60;

/// MiniSat reports a failed allocation with an exception of its own.
template <class Action>
auto allocating(Action action) {
  try {
    return action();
  } catch (const Minisat::OutOfMemoryException&) {
    throw std::bad_alloc();
  }
}

}  // namespace

Solver::Solver() : engine_(allocating([] { return std::make_unique<Engine>(); })) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Literal Solver::new_variable() {
  charge(kWorkPerVariable);
  return Literal::from_index(2 * allocating([&] { return engine_->newVar(); }));
}

Literals Solver::new_variables(int count) {
  Literals variables(count);
  for (Literal& variable : variables) variable = new_variable();
  return variables;
}

void Solver::add_clause(LiteralView clause) {
  allocating([&] { engine_->add(clause, false); });
  pay_meter();
}

void Solver::add_lemma(LiteralView clause) {
  allocating([&] { engine_->add(clause, true); });
}

int Solver::variable_count() const { return engine_->nVars(); }
int Solver::clause_count() const { return engine_->nClauses(); }

Answer Solver::solve(Budget& budget, LiteralView assumptions, Theory* theory) {
  return allocating([&] {
    return engine_->run(budget, assumptions, theory != nullptr ? theory : attached_, false);
  });
}

Answer Solver::seek_model(Budget& budget, LiteralView assumptions) {
  return allocating([&] { return engine_->run(budget, assumptions, attached_, true); });
}

void Solver::charge(Work work) {
  engine_->unpaid_ += work;
  pay_meter();
}

void Solver::pay_meter() {
  if (meter_ == nullptr || meter_->spend(std::exchange(engine_->unpaid_, 0))) return;
  throw Error(
      ErrorCode::kTimeLimit,
      "The search ran out of time while encoding the model; a larger timeLimitMs may help.");
}

bool Solver::value(Literal literal) const {
  const int variable = literal.variable();
  const bool set = variable < engine_->model.size() && engine_->model[variable] == l_True;
  return set != literal.negated();
}

const Literals& Solver::core() const { return engine_->core_; }

bool Solver::holds(Literal literal) const { return engine_->value(to_minisat(literal)) == l_True; }

int Solver::trail_size() const { return engine_->trail.size(); }

Literal Solver::trail(int position) const {
  return Literal::from_index(Minisat::toInt(engine_->trail[position]));
}

int Solver::take_unchanged_trail_size() {
  return std::exchange(engine_->unchanged_trail_, trail_size());
}

bool Solver::assume(Literal literal, Budget& budget) {
  const bool held = allocating([&] { return engine_->assume(to_minisat(literal)); });
  budget.spend(std::exchange(engine_->unpaid_, 0));
  return held;
}

void Solver::retract(int depth) { engine_->backtrack(depth); }

void Solver::decide(Literal literal) { engine_->suggestion_ = literal; }

void Solver::set_phase(Literal literal) {
  engine_->polarity[literal.variable()] = static_cast<char>(literal.negated());
}

// MiniSat's polarity is the sign of the literal to try.
void Solver::prefer(Literal literal) {
  engine_->setPolarity(literal.variable(), lbool(literal.negated()));
}

void Solver::prioritise(Literal literal, double conflicts) {
  engine_->varBumpActivity(literal.variable(), engine_->var_inc * conflicts);
}

void Solver::never_decide(Literal literal) { engine_->setDecisionVar(literal.variable(), false); }

void Solver::randomise(std::uint64_t seed, double true_probability) {
  constexpr double kWellBelowOneConflict = 1e-3;
  Random random(seed);
  engine_->var_inc = 1;
  for (int variable = 0; variable < variable_count(); ++variable) {
    engine_->polarity[variable] = static_cast<char>(!random.chance(true_probability));
    engine_->activity[variable] = random.uniform() * kWellBelowOneConflict;
  }
  allocating([&] { engine_->rebuildOrderHeap(); });
  engine_->unpaid_ += kWorkPerVariable * variable_count() / 2;
}

}  // namespace ruleseer::sat
