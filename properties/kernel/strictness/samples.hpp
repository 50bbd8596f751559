#pragma once

#include <cstdint>

#include "engine/abi/request.hpp"

namespace sanki::strictness {

/// The operations, the simplest first.
enum class Sample : std::uint8_t {
    Elapsed,
    Classify,
    LegalMoves,
    Apply,
    Charges,
    Clock,
    Select,
    StateAt,
    VerdictAt,
    Check,
    SelectConclusion,
    Describe,
    Ggn,
    Last = Ggn,
};

/// A small valid request that holds every member its operation can have. `form` chooses among a few of them.
abi::Request sample_request(Sample sample, std::uint8_t form);

}  // namespace sanki::strictness
