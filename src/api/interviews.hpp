#pragma once

namespace ruleseer::api {

/// The interviews under way, kept so that each answer need not replay the earlier ones.
class Interviews {};

}  // namespace ruleseer::api
