#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/session/hex.hpp"
#include "engine/session/time.hpp"

namespace sanki::abi {

/// Writes compact JSON with the escapes of ABI-7. For canonical form the caller gives members in byte order.
class JsonWriter {
  public:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    /// The name must need no escape.
    JsonWriter& key(std::string_view name);

    JsonWriter& value(std::string_view text);
    JsonWriter& value(std::int64_t number);
    JsonWriter& value(Seconds duration) { return value(duration.count()); }
    JsonWriter& value(Instant at) { return value(unix_seconds(at)); }
    JsonWriter& boolean(bool truth) { return raw(truth ? "true" : "false"); }
    JsonWriter& null() { return raw("null"); }
    template <class Tag>
    JsonWriter& value(const Bytes32<Tag>& bytes) {
        raw("\"").text_.append(bytes.hex()).push_back('"');
        return *this;
    }
    template <class T>
    JsonWriter& nullable(const std::optional<T>& maybe) {
        return maybe ? value(*maybe) : null();
    }

    template <class T>
    JsonWriter& member(std::string_view name, const T& content) {
        return key(name).value(content);
    }
    /// An array, with `write` called for each element.
    template <class Range, class Write>
    JsonWriter& array(const Range& elements, Write write) {
        open('[');
        for (const auto& element : elements) write(element);
        return close(']');
    }
    template <class Range>
    JsonWriter& array(const Range& elements) {
        return array(elements, [this](const auto& element) { this->value(element); });
    }

    std::string take() { return std::move(text_); }

  private:
    JsonWriter& raw(std::string_view token);

    std::string text_;
    bool needs_comma_ = false;
};

}  // namespace sanki::abi
