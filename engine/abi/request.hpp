#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "engine/abi/error.hpp"
#include "engine/session/selection.hpp"
#include "engine/session/session.hpp"

namespace sanki::abi {

inline constexpr std::size_t max_request_bytes = std::size_t{32} << 20;  ///< ABI-4

struct Describe {};
struct Ggn {
    Variant variant;
};
struct LegalMoves {
    Position position;
};
struct Apply {
    Position position;
    std::string move;
};
struct Classify {
    Position position;
};
struct StateAt {
    Session session;
    Instant cutoff;
};
struct VerdictAt {
    Session session;
    Seat invoker;
    Instant cutoff;
};
struct Check {
    Session session;
    Conclusion conclusion;
};
struct SelectConclusion {
    Session session;
    std::vector<Conclusion> conclusions;
};
struct Select {
    Instant boundary;
    std::int64_t cap;
    std::vector<BareCandidate> candidates;
};
struct Elapsed {
    Instant anchor;
    Instant timing;
};
struct Charges {
    Instant start;
    std::vector<Instant> timings;
};
struct ChargeClock {
    TimeControl time_control;
    Clock clock;
    Seconds elapsed;
};
/// Strict JSON whose `op` is none of the thirteen.
struct OtherOperation {
    std::string op;
};

/// OP-1 to OP-13, in order, with every value checked.
using Request = std::variant<Describe, Ggn, LegalMoves, Apply, Classify, StateAt, VerdictAt, Check, SelectConclusion,
                             Select, Elapsed, Charges, ChargeClock, OtherOperation>;

/// Reads a request in one pass, with no document tree. Errors come in the order of ABI-30 and ABI-31.
tl::expected<Request, Error> decode_request(std::string_view text);

/// The error for a request past ABI-4, for a caller that would rather not hold its bytes.
Error oversized_request();

/// The request's `op`.
std::string_view op_of(const Request& request);

/// The text of a request, on one line, with `op` first. Its strings must be UTF-8.
std::string encode_request(const Request& request);

}  // namespace sanki::abi
