#pragma once

#include "export/vocabulary.hpp"

namespace ruleseer::exporter {

/// A MiniZinc or CPMpy program.
Text write_program(const Model& model, const Program& language, Locale locale);
Text write_xcsp3(const Model& model, Locale locale);

/// Cells that take the same values.
struct SharedDomain {
  ValueSet values;
  Scope cells;
};

/// Each different domain, in order of first use.
std::vector<SharedDomain> shared_domains(const Schema& schema);

}  // namespace ruleseer::exporter
