#pragma once

#include "suite/run/passed_requests.hpp"

namespace sanki {

/// The planted fault of the group's rule that gives every one of its wrong answers, and that gets right what the
/// implementation got right; null if there is none. It plays no part in the blame.
const Fault* likeness_of(const FailureGroup& group, const PassedRequests& passed);

}  // namespace sanki
