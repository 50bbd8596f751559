#pragma once

#include "properties/harness/record.hpp"
#include "properties/quaternity/trace.hpp"

namespace sanki::quaternity {

/// Why an action is applied, or why it is not.
Grounds decision_grounds(const Step& step);
/// Why an action that is not applied is rejected, or why it is unresolved.
Grounds refusal_grounds(const Step& step);

/// Why an action leaves the state that it does.
struct Consequences {
    Grounds pieces;  ///< The board, the controllers and the statuses.
    Grounds turn;
    Grounds offer;
    Grounds outcome;
};

Consequences consequences_of(const Step& step);

}  // namespace sanki::quaternity
