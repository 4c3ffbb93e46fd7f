#pragma once

#include "api/field.hpp"
#include "rules/relation.hpp"

// The public form of a relation, as docs/rules.md gives it.

namespace ruleseer::api {

Op read_op(const Field& field);
Json write_op(Op op);

Relation read_relation(const Field& field, const ValueTable& values);
Json write_relation(const Relation& relation, const ValueTable& values);

}  // namespace ruleseer::api
