#pragma once

#include <array>
#include <string_view>

namespace sanki::abi {

struct Signature {
    std::string_view op;
    std::array<std::string_view, 5> arguments;  ///< The unused places are empty.
};

/// OP-1 to OP-13, in the order of the alternatives of `Request`.
inline constexpr std::array<Signature, 13> signatures{{
    {"describe", {}},
    {"ggn", {"variant"}},
    {"legal_moves", {"position"}},
    {"apply", {"position", "move"}},
    {"classify", {"position"}},
    {"natural_state", {"session", "plies", "attestations", "cutoff"}},
    {"verdict_at", {"session", "plies", "attestations", "invoker", "cutoff"}},
    {"check", {"session", "plies", "attestations", "conclusion"}},
    {"select_conclusion", {"session", "plies", "attestations", "conclusions"}},
    {"select", {"boundary", "cap", "candidates"}},
    {"elapsed", {"anchor", "timing"}},
    {"charges", {"start", "timings"}},
    {"clock", {"time_control", "clock", "elapsed"}},
}};

}  // namespace sanki::abi
