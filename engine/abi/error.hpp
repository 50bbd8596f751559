#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sanki::abi {

/// ABI-3
enum class ErrorCode : std::uint8_t {
    Oversized,
    Malformed,
    UnsupportedOp,
    UnknownVariant,
    InvalidPosition,
    Illegal,
    Inconsistent,
};

std::string_view name(ErrorCode code);

struct Error {
    ErrorCode code;
    std::string_view rule;
    std::string message;  ///< Valid UTF-8, naming the place and the cause.
};

/// The start of a UTF-8 text, in quotes, so that a message stays short whatever it cites (AOPEN-2).
std::string excerpt(std::string_view text);

/// The error response, in canonical form. Its message ends with the rule id.
std::string to_response(const Error& error);

}  // namespace sanki::abi
