#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "properties/harness/implementation.hpp"
#include "properties/harness/json.hpp"

namespace sanki {

struct Exchange {
    std::string request;
    Reply reply;
};

/// A reply that a law cannot read. It ends the law, and the driver reports it as a violation; the driver does the
/// same with the exceptions that the JSON library throws for a response of the wrong shape.
struct UnreadableReply : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An implementation as one run of one law sees it. It keeps the exchanges, which are the evidence of a violation.
class Probe {
  public:
    explicit Probe(Implementation& implementation) : implementation_(&implementation) {}

    /// The parsed response, which may be an error response. Throws `UnreadableReply` unless it is a JSON object.
    Json ask(std::string request);

    const std::vector<Exchange>& exchanges() const { return exchanges_; }

  private:
    Implementation* implementation_;
    std::vector<Exchange> exchanges_;
};

}  // namespace sanki
