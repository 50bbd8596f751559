#pragma once

#include "engine/quaternity/report.hpp"
#include "engine/quaternity/request.hpp"
#include "properties/harness/probe.hpp"

namespace sanki::quaternity {

/// Throws unless the response is an `ok` of the shape of QJSON-7. The pieces are sorted, whatever their order.
Report read_report(const Json& response);

/// An implementation's answer to a valid request. Throws as `read_report` does, or if results are missing.
Report ask_match(Probe& probe, const Request& request);

}  // namespace sanki::quaternity
