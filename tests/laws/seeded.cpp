#include "tests/rapidcheck_defaults.hpp"

namespace {

const sanki::RapidCheckDefaults defaults("seed=1 max_success=300");

}  // namespace
