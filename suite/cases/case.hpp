#pragma once

#include <string>
#include <vector>

#include "properties/harness/level.hpp"

namespace sanki {

/// A request and its right response: a golden vector, a saved counterexample or a generated case.
struct Case {
    std::string id;
    std::string request;          ///< The bytes to send.
    bool exact_bytes = false;     ///< The bytes matter, so it is stored as `request_text` or `request_base64`.
    std::string response;         ///< Compact JSON, an error having its code alone; empty if given by digest.
    std::string response_sha256;  ///< Of the canonical bytes, in place of a very large response.
    Level level = Level::Required;
    std::vector<std::string> rules;
    std::string pairing;
    std::string note;
    /// Requests that go to the same process first, in order. Their answers are not judged. Each is UTF-8.
    std::vector<std::string> history{};
};

}  // namespace sanki
