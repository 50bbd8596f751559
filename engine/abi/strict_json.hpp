#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/abi/error.hpp"

namespace sanki::abi {

inline constexpr std::size_t max_open_containers = 8;  ///< ABI-12

/// `Huge` is an integer that does not fit in 64 signed bits.
enum class JsonType : std::uint8_t { Null, Boolean, Integer, Huge, String, Array, Object };

struct Scalar {
    JsonType type = JsonType::Null;
    std::int64_t number = 0;  ///< An integer, or 1 for true.
    std::string_view text{};  ///< A string, valid during the call.
};

/// Receives the tokens of a text in order.
class JsonEvents {
  public:
    virtual ~JsonEvents() = default;

    virtual void scalar(const Scalar& value) = 0;
    virtual void open(JsonType container) = 0;
    virtual void key(std::string_view name) = 0;
    virtual void close() = 0;
};

/// Reads a text up to its first breach of ABI-8 to ABI-12, and returns that breach.
std::optional<Error> read_strict_json(std::string_view text, JsonEvents& events);

}  // namespace sanki::abi
