#pragma once

#include "suite/run/journal.hpp"
#include "suite/run/results.hpp"
#include "suite/run/subject.hpp"

namespace sanki {

/// Puts the examples that reports show to a fresh process. Where that is right, it looks in the journal for a short
/// sequence of earlier requests after which a fresh process is wrong again, and notes it in the example.
void search_histories(std::vector<FailureGroup>& groups, const Subject& subject, Journal& journal,
                      const Interruption& interruption);

}  // namespace sanki
