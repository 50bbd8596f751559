#pragma once

#include <functional>
#include <memory>

#include "suite/process/interruption.hpp"
#include "suite/run/results.hpp"

namespace sanki {

using StartSubject = std::function<std::unique_ptr<Implementation>()>;

/// Puts a shrunk example at the head of each group, asking a fresh copy of the subject. Shrinking keeps the group's
/// rule, and stays clear of the known failures, so it cannot drift to another bug.
void shrink_examples(RunResults& results, const StartSubject& start, const Scope& scope,
                     const Interruption& interruption);

}  // namespace sanki
