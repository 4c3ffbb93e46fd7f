#include "export/export.hpp"

#include <algorithm>

#include "export/writers.hpp"

namespace ruleseer::exporter {

std::vector<SharedDomain> shared_domains(const Schema& schema) {
  std::vector<SharedDomain> domains;
  for (const Variable cell : all_variables(schema.width())) {
    const auto known = std::ranges::find(domains, schema.domain(cell), &SharedDomain::values);
    (known != domains.end() ? *known : domains.emplace_back(SharedDomain{schema.domain(cell), {}}))
        .cells.push_back(cell);
  }
  return domains;
}

std::string write(const Model& model, Format format, Locale locale) {
  if (format == Format::kXcsp3) return write_xcsp3(model, locale);
  return write_program(model, format == Format::kMiniZinc ? minizinc() : cpmpy(), locale);
}

}  // namespace ruleseer::exporter
