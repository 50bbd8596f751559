#include "suite/verify/splitter.hpp"

#include <algorithm>
#include <utility>

namespace sanki::nostr {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view json_space = " \t\r\n";

std::string_view after(std::string_view text, std::string_view skipped) {
    return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

/// The type of the relay message that the text opens, such as "EOSE"; empty if it opens none (RELAY-1).
std::string_view message_type(std::string_view text) {
    if (!text.starts_with('[')) return {};
    text = after(text.substr(1), json_space);
    if (!text.starts_with('"')) return {};
    const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ-", 1);
    return end != nowhere && end > 2 && text[end] == '"' ? text.substr(1, end - 1) : std::string_view();
}

struct Extent {
    std::size_t length;
    bool closed;
};

/// Whether a line, met inside a value that is still open, is rather the start of the next one. In pretty-printed text
/// what belongs to the value is indented further than the value is.
bool starts_another_value(std::string_view line, std::optional<std::size_t> pretty_indent) {
    const std::string_view text = after(line, " \t");
    if (pretty_indent && line.size() - text.size() > *pretty_indent) return false;
    return text.starts_with('{') || !message_type(text).empty();
}

/// Where the object or array at the start of `text` ends, going by brackets and quotes alone.
Extent extent_of_value(std::string_view text, std::size_t indent) {
    const bool is_pretty = after(text.substr(1), " \t\r").starts_with('\n');
    std::size_t depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '"') {
            // No string ends in a brace and runs on into a name: that is the next event, after one that broke off.
            const bool runs_on = at + 1 < text.size() && text[at + 1] >= 'a' && text[at + 1] <= 'z';
            if (in_string && text[at - 1] == '{' && runs_on) return {at - 1, false};
            in_string = !in_string;
        } else if (byte == '\n') {
            const auto pretty_indent = is_pretty ? std::optional(indent) : std::nullopt;
            if ((in_string && !is_pretty) || starts_another_value(text.substr(at + 1), pretty_indent))
                return {at, false};
            in_string = false;
        } else if (in_string) {
            if (byte == '\\' && at + 1 < text.size() && text[at + 1] != '\n') ++at;
        } else if (byte == '{' || byte == '[') {
            ++depth;
        } else if ((byte == '}' || byte == ']') && --depth == 0) {
            return {at + 1, true};
        }
    }
    return {text.size(), false};
}

}  // namespace

std::string_view Splitter::ahead() {
    constexpr std::size_t chunk = std::size_t{64} << 10;
    if (place_ > max_event_bytes) buffer_.erase(0, std::exchange(place_, 0));
    while (buffer_.size() - place_ <= max_event_bytes && input_->good()) {
        const std::size_t held = buffer_.size();
        buffer_.resize(held + chunk);
        input_->read(buffer_.data() + held, chunk);
        buffer_.resize(held + static_cast<std::size_t>(input_->gcount()));
    }
    return std::string_view(buffer_).substr(place_);
}

void Splitter::advance(std::size_t count) {
    const std::string_view passed = std::string_view(buffer_).substr(place_, count);
    for (auto end = passed.find('\n'); end != nowhere; end = passed.find('\n', end + 1)) {
        const std::string_view line = passed.substr(end + 1);
        indent_ = line.size() - after(line, " \t").size();
        ++line_;
    }
    place_ += count;
}

void Splitter::skip_space() {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    while (true) {
        const std::string_view text = ahead();
        // A mark may come anywhere in files that were joined together.
        const std::size_t count =
            text.starts_with(byte_order_mark) ? byte_order_mark.size() : text.size() - after(text, json_space).size();
        if (count == 0) return;
        advance(count);
    }
}

bool Splitter::take(char punctuation) {
    skip_space();
    if (!ahead().starts_with(punctuation)) return false;
    advance(1);
    return true;
}

Piece Splitter::take_value() {
    const std::string_view text = ahead().substr(0, max_event_bytes);
    const Extent extent = extent_of_value(text, indent_);
    Piece piece{Piece::Kind::Object, line_};
    if (!extent.closed && extent.length == max_event_bytes) {
        piece.kind = Piece::Kind::TooLong;
    } else if (!extent.closed && text.starts_with('[')) {
        piece.kind = Piece::Kind::Unclosed;
    } else {
        piece.text = text.substr(0, extent.length);
    }
    advance(extent.length);
    if (piece.kind == Piece::Kind::TooLong) take_junk();
    if (!extent.closed) open_message_.reset();
    return piece;
}

/// Up to the end of the line, or to an event within it.
Piece Splitter::take_junk() {
    constexpr std::size_t bytes_kept = 80;
    Piece piece{Piece::Kind::Junk, line_};
    for (std::string_view text = ahead(); !text.empty() && !text.starts_with('\n'); text = ahead()) {
        if (!piece.text.empty() && text.starts_with("{\"")) break;
        const std::size_t length = std::min(text.find_first_of("\n{", 1), text.size());
        piece.text += text.substr(0, std::min(length, bytes_kept - piece.text.size()));
        advance(length);
    }
    return piece;
}

/// After `["EVENT"`: a subscription id if a relay sent it, and the event.
Piece Splitter::take_event_message(std::size_t line) {
    Piece unclosed{Piece::Kind::Unclosed, line};
    if (!take(',')) return unclosed;
    if (take('"')) {
        const std::string_view text = ahead();
        std::size_t end = 0;
        while (end < text.size() && text[end] != '"' && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
        advance(std::min(end, text.size()));
        if (!take('"') || !take(',')) return unclosed;
    }
    skip_space();
    if (!ahead().starts_with('{')) return unclosed;
    open_message_ = line;
    return take_value();
}

/// An array of events or of messages, or one message. Nothing if there is nothing to hand over.
std::optional<Piece> Splitter::take_bracket() {
    const std::size_t line = line_;
    const std::string_view text = ahead();
    const std::string_view type = message_type(text);
    if (type == "EVENT") {
        advance(static_cast<std::size_t>(type.data() - text.data()) + type.size() + 1);
        return take_event_message(line);
    }
    if (!type.empty()) {
        Piece message = take_value();
        return message.kind == Piece::Kind::Object ? std::nullopt : std::optional(std::move(message));
    }
    if (after(text.substr(1), json_space).find_first_of("{[]") != 0) return take_junk();
    advance(1);
    if (open_arrays_++ == 0) array_line_ = line;
    return std::nullopt;
}

std::optional<Piece> Splitter::next() {
    if (const auto line = std::exchange(open_message_, std::nullopt); line && !take(']'))
        return Piece{Piece::Kind::Unclosed, *line};
    while (true) {
        if (take(',')) continue;
        if (open_arrays_ > 0 && take(']')) {
            --open_arrays_;
            continue;
        }
        const std::string_view text = ahead();
        if (text.starts_with('{')) return take_value();
        if (text.empty()) break;
        if (auto piece = text.starts_with('[') ? take_bracket() : take_junk()) return piece;
    }
    if (std::exchange(open_arrays_, 0) > 0) return Piece{Piece::Kind::Unclosed, array_line_};
    return std::nullopt;
}

}  // namespace sanki::nostr
