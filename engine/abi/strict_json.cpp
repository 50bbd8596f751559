#include "engine/abi/strict_json.hpp"

#include <utf8/core.h>

#include <algorithm>
#include <forward_list>
#include <limits>
#include <nlohmann/json.hpp>
#include <span>
#include <vector>

#include "engine/abi/plain_runs.hpp"

namespace sanki::abi {
namespace {

/// From its opening quote, the string that holds the byte at `place`; nothing if that byte is in none.
std::optional<std::string_view> string_up_to(std::string_view text, std::size_t place) {
    std::optional<std::size_t> opening;
    for (std::size_t at = 0; at < place; ++at) {
        if (opening && text[at] == '\\') {
            ++at;
        } else if (text[at] == '"') {
            opening = opening ? std::nullopt : std::optional(at);
        }
    }
    if (!opening) return std::nullopt;
    return text.substr(*opening, place + 1 - *opening);
}

/// The rule that a text breaks, given the byte, from 1, at which the JSON library stopped.
Error syntax_error(std::string_view text, std::size_t offset) {
    const auto valid_bytes = static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
    // Looking for a byte order mark, the library can stop inside a character.
    while (offset <= valid_bytes && (text[offset - 1] & 0xC0) == 0x80) --offset;
    const auto breach = [offset](std::string_view rule, const std::string& cause) {
        return Error{ErrorCode::Malformed, rule, "at byte " + std::to_string(offset) + ": " + cause};
    };
    if (valid_bytes < std::min(offset, text.size())) return breach("ABI-8", "the bytes are not UTF-8");
    const auto string = string_up_to(text, std::min(offset - 1, text.size()));
    if (string && !nlohmann::json::accept(*string)) {
        return breach("ABI-11", "a string is not closed, or holds a raw control character or a wrong escape");
    }
    if (offset > text.size()) return breach("ABI-9", "the text ends before its JSON value does");
    return breach("ABI-9", "JSON does not allow " +
                               excerpt(string.value_or(text.substr(offset - 1, valid_bytes + 1 - offset))) + " here");
}

/// Narrows what the JSON library accepts to ABI-8 to ABI-12.
class StrictSax {
  public:
    StrictSax(TextLessPlainRuns& text, JsonEvents& events) : text_(&text), events_(&events) { names_.reserve(32); }

    std::optional<Error> breach() const { return breach_; }

    bool null() { return pass({JsonType::Null}); }
    bool boolean(bool truth) { return pass({JsonType::Boolean, truth ? 1 : 0}); }
    bool string(std::string& tail) { return pass({JsonType::String, 0, text_->whole_string(tail)}); }
    static bool binary(const nlohmann::json::binary_t& /*never in JSON text*/) { return false; }

    // The library calls this only for numbers with a minus sign.
    bool number_integer(std::int64_t number) {
        return number == 0 ? refuse("ABI-10", "the number -0 is not allowed") : pass({JsonType::Integer, number});
    }
    bool number_unsigned(std::uint64_t number) {
        if (number > std::numeric_limits<std::int64_t>::max()) return pass({JsonType::Huge});
        return pass({JsonType::Integer, static_cast<std::int64_t>(number)});
    }
    bool number_float(double /*rounded*/, const std::string& spelling) {
        if (spelling.find_first_not_of("-0123456789") == std::string::npos) return pass({JsonType::Huge});
        return refuse("ABI-10", "the number " + excerpt(spelling) + " is not a plain integer");
    }

    bool start_object(std::size_t /*unknown*/) { return open(JsonType::Object); }
    bool start_array(std::size_t /*unknown*/) { return open(JsonType::Array); }
    bool key(std::string& tail) {
        const std::string_view name = text_->whole_string(tail);
        names_.push_back(tail.empty() ? name : decoded_names_.emplace_front(name));
        events_->key(name);
        return true;
    }
    bool end_array() {
        --depth_;
        events_->close();
        return true;
    }
    bool end_object() {
        const auto names = std::span(names_).subspan(first_name_[depth_ - 1]);
        // Lengths are quicker to compare than bytes.
        std::ranges::sort(names, [](std::string_view left, std::string_view right) {
            return left.size() != right.size() ? left.size() < right.size() : left < right;
        });
        if (const auto twice = std::ranges::adjacent_find(names); twice != names.end()) {
            return refuse("ABI-12", "the member " + excerpt(*twice) + " appears twice");
        }
        names_.resize(first_name_[depth_ - 1]);
        return end_array();
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/, const nlohmann::json::exception& /*error*/) {
        breach_ = syntax_error(text_->whole(), text_->true_offset(offset));
        return false;
    }

  private:
    bool pass(const Scalar& value) {
        if (depth_ == 0) return refuse_top_value();
        events_->scalar(value);
        return true;
    }
    bool open(JsonType container) {
        if (depth_ == 0 && container != JsonType::Object) return refuse_top_value();
        if (depth_ == max_open_containers) return refuse("ABI-12", "more than 8 objects and arrays are open");
        first_name_[depth_++] = names_.size();
        events_->open(container);
        return true;
    }
    bool refuse_top_value() { return refuse("ABI-9", "the request is not an object"); }
    bool refuse(std::string_view rule, std::string message) {
        breach_ = Error{ErrorCode::Malformed, rule, std::move(message)};
        return false;
    }

    TextLessPlainRuns* text_;
    JsonEvents* events_;
    std::size_t depth_ = 0;
    std::vector<std::string_view> names_;  ///< Those of the open objects, outermost first.
    std::array<std::size_t, max_open_containers> first_name_{};
    std::forward_list<std::string> decoded_names_;  ///< Holds the names that are not spelled out in the text.
    std::optional<Error> breach_;
};

}  // namespace

std::optional<Error> read_strict_json(std::string_view text, JsonEvents& events) {
    // The library would pass over a byte order mark, and take a NUL for the end.
    if (text.starts_with("\xEF\xBB\xBF"))
        return Error{ErrorCode::Malformed, "ABI-8", "the request starts with a byte order mark"};
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) {
        return Error{ErrorCode::Malformed, "ABI-9", "at byte " + std::to_string(nul + 1) + ": a raw NUL"};
    }
    TextLessPlainRuns shortened(text);
    StrictSax sax(shortened, events);
    nlohmann::json::sax_parse(TextLessPlainRuns::Iterator{&shortened}, TextLessPlainRuns::Iterator{}, &sax);
    return sax.breach();
}

}  // namespace sanki::abi
