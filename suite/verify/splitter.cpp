#include "suite/verify/splitter.hpp"

#include <algorithm>
#include <utility>

#include "engine/abi/plain_length.hpp"
#include "engine/nostr/json_cursor.hpp"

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

/// Whether a line, met inside a value that is still open, is rather the start of the next one. In pretty-printed text
/// what belongs to the value is indented further than the value is.
bool starts_another_value(std::string_view line, std::optional<std::size_t> pretty_indent) {
    const std::string_view text = after(line, " \t");
    if (pretty_indent && line.size() - text.size() > *pretty_indent) return false;
    return text.starts_with('{') || !message_type(text).empty();
}

/// That of the object or array at the start of `text`.
Extent extent_of_value(std::string_view text, std::size_t indent) {
    const bool is_pretty = after(text.substr(1), " \t\r").starts_with('\n');
    std::size_t depth = 0;
    bool in_string = false;
    bool holds_objects = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '"') {
            // No string ends in a brace and runs on into a name: that is the next event, after one that broke off.
            const bool runs_on = at + 1 < text.size() && text[at + 1] >= 'a' && text[at + 1] <= 'z';
            if (in_string && text[at - 1] == '{' && runs_on) return {at - 1, false, holds_objects};
            in_string = !in_string;
            if (in_string) at += abi::plain_length(text.substr(at + 1));
        } else if (byte == '\n') {
            const auto pretty_indent = is_pretty ? std::optional(indent) : std::nullopt;
            if ((in_string && !is_pretty) || starts_another_value(text.substr(at + 1), pretty_indent))
                return {at, false, holds_objects};
            in_string = false;
        } else if (in_string) {
            if (byte == '\\' && at + 1 < text.size() && text[at + 1] != '\n') ++at;
        } else if (byte == '{' || byte == '[') {
            holds_objects = holds_objects || (byte == '{' && depth > 0);
            ++depth;
        } else if ((byte == '}' || byte == ']') && --depth == 0) {
            return {at + 1, true, holds_objects};
        }
    }
    return {text.size(), false, holds_objects};
}

bool mentions_signature(std::string_view text) { return text.find(R"("sig")") != nowhere; }

/// Whether the text opens an array whose first element is an object or a relay message.
bool opens_list(std::string_view text) {
    if (!text.starts_with('[')) return false;
    text = after(text.substr(1), json_space);
    return text.starts_with('{') || !message_type(text).empty();
}

/// Whether the object at the start of `text` has no signature of its own, and a member that can hold events.
bool is_wrapper(std::string_view text, const Extent& extent) {
    const std::string_view object = text.substr(0, extent.length);
    if (extent.closed && !(extent.holds_objects && mentions_signature(object))) return false;
    JsonCursor json(object);
    json.take('{');
    bool can_hold_events = false;
    do {
        const auto name = json.member_name();
        if (!name) break;
        if (name == "sig") return false;
        const std::string_view value = after(text.substr(object.size() - json.bytes_left()), json_space);
        const bool follows_on = !json.at_end();
        if (name != "tags" && follows_on && (value.starts_with('{') || opens_list(value))) can_hold_events = true;
    } while (json.value() && json.take(','));
    return can_hold_events;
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
    bytes_passed_ += count;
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

Piece Splitter::take_value() { return take_extent(extent_of_value(ahead().substr(0, max_event_bytes), indent_)); }

Piece Splitter::take_extent(const Extent& extent) {
    const std::string_view text = ahead();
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

/// An event, or the start of a wrapper.
std::optional<Piece> Splitter::take_object() {
    constexpr std::size_t times_read_again = 4;
    const std::string_view text = ahead().substr(0, max_event_bytes);
    const Extent extent = extent_of_value(text, indent_);
    const bool stays_linear = wrapped_bytes_ < times_read_again * (bytes_passed_ + max_event_bytes);
    if (!stays_linear || !is_wrapper(text, extent)) return unless_metadata(take_extent(extent));
    wrapped_bytes_ += extent.length;
    wrappers_.push_back({line_, open_arrays_});
    advance(1);
    return std::nullopt;
}

/// A wrapper may hold anything beside its events. What has a signature, or is damaged, was meant for one.
std::optional<Piece> Splitter::unless_metadata(Piece piece) const {
    if (wrappers_.empty() || piece.kind != Piece::Kind::Object || mentions_signature(piece.text)) return piece;
    const bool is_unsigned_event = piece.text.find(R"("tags")") != nowhere && piece.text.find(R"("kind")") != nowhere;
    return is_unsigned_event || !JsonCursor(piece.text).value() ? std::optional(std::move(piece)) : std::nullopt;
}

/// What comes next directly inside a wrapper.
std::optional<Piece> Splitter::take_member() {
    const bool ends = take('}');
    JsonCursor json(ahead());
    if (ends || !json.member_name()) {
        const std::size_t line = wrappers_.back().line;
        wrappers_.pop_back();
        return ends ? std::nullopt : std::optional(Piece{Piece::Kind::Unclosed, line});
    }
    advance(ahead().size() - json.bytes_left());
    skip_space();
    const std::string_view text = ahead();
    if (text.starts_with('{')) return take_object();
    if (opens_list(text)) return take_bracket();
    if (text.starts_with('[')) return unless_metadata(take_value());
    const auto scalar = JsonCursor(text).value();
    if (!scalar) return take_junk();
    advance(scalar->size());
    return std::nullopt;
}

/// What makes a script of an array or a wrapper: `const data =`, `module.exports =` or `export default`.
bool Splitter::take_assignment() {
    constexpr std::string_view name_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$. ";
    constexpr std::size_t longest_assignment = 200;
    const std::string_view text = ahead().substr(0, longest_assignment);
    std::string_view rest = after(text, name_characters);
    if (rest.starts_with('=')) {
        rest.remove_prefix(1);
    } else if (!text.starts_with("export default")) {
        return false;
    }
    if (after(rest, json_space).find_first_of("{[") != 0) return false;
    advance(text.size() - rest.size());
    in_assignment_ = true;
    return true;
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
    const bool is_delivered = take('"');
    if (is_delivered) {
        const std::string_view text = ahead();
        std::size_t end = 0;
        while (end < text.size() && text[end] != '"' && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
        advance(std::min(end, text.size()));
        if (!take('"') || !take(',')) return unclosed;
    }
    skip_space();
    if (!ahead().starts_with('{')) return unclosed;
    open_message_ = line;
    Piece piece = take_value();
    if (piece.kind == Piece::Kind::Object) piece.kind = is_delivered ? Piece::Kind::Delivered : Piece::Kind::Sent;
    return piece;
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
        const bool bears_on_events = type == "OK" || type == "EOSE" || type == "CLOSED";
        Piece message = take_value();
        if (message.kind != Piece::Kind::Object) return message;
        message.kind = Piece::Kind::Message;
        return bears_on_events ? std::optional(std::move(message)) : std::nullopt;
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
        if (take(',') || (in_assignment_ && take(';'))) continue;
        if (ahead().empty()) break;
        std::optional<Piece> piece;
        if (!wrappers_.empty() && wrappers_.back().arrays_outside == open_arrays_) {
            piece = take_member();
        } else if (open_arrays_ > 0 && take(']')) {
            --open_arrays_;
        } else if (ahead().starts_with('{')) {
            piece = take_object();
        } else if (ahead().starts_with('[')) {
            piece = take_bracket();
        } else if (!take_assignment()) {
            piece = take_junk();
        }
        if (piece) return piece;
    }
    if (open_arrays_ == 0 && wrappers_.empty()) return std::nullopt;
    const std::size_t line = open_arrays_ > 0 ? array_line_ : wrappers_.front().line;
    open_arrays_ = 0;
    wrappers_.clear();
    return Piece{Piece::Kind::Unclosed, line};
}

}  // namespace sanki::nostr
