#pragma once

#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sanki::nostr {

inline constexpr std::size_t max_event_bytes = std::size_t{4} << 20;

/// What stands in a dump where an event should.
struct Piece {
    enum class Kind : std::uint8_t {
        Object,     ///< It may still be cut short, or be no event.
        Sent,       ///< The same, in a client's `EVENT` message.
        Delivered,  ///< The same, in a relay's.
        Message,    ///< An `OK`, an `EOSE` or a `CLOSED`.
        Junk,       ///< Neither an object nor a relay message.
        Unclosed,   ///< An array, a wrapper or a relay message that is cut short.
        TooLong,
    };
    Kind kind = Kind::Object;
    std::size_t line = 1;
    std::string text{};  ///< The start of the line, for junk.

    bool holds_object() const { return kind == Kind::Object || kind == Kind::Sent || kind == Kind::Delivered; }
};

/// How far an object or an array reaches, going by brackets and quotes alone.
struct Extent {
    std::size_t length;
    bool closed;
    bool holds_objects;
};

/// Finds the events in JSON Lines, arrays, pretty-printed objects, relay messages and the wrappers of backup tools, in
/// any mixture, and finds its feet again after damage. It takes linear time, and holds a few times `max_event_bytes`.
class Splitter {
  public:
    explicit Splitter(std::istream& input) : input_(&input) {}

    /// Nothing at the end of the input.
    std::optional<Piece> next();

    /// The bytes that come next: all, or more than `max_event_bytes`.
    std::string_view ahead();

  private:
    /// An object that is no event but holds some, such as `{"events":[…]}`.
    struct Wrapper {
        std::size_t line;
        std::size_t arrays_outside;
    };

    void advance(std::size_t count);
    void skip_space();
    bool take(char punctuation);
    Piece take_value();
    Piece take_extent(const Extent& extent);
    std::optional<Piece> take_object();
    std::optional<Piece> take_member();
    std::optional<Piece> unless_metadata(Piece piece) const;
    bool take_assignment();
    Piece take_junk();
    std::optional<Piece> take_bracket();
    Piece take_event_message(std::size_t line);

    std::istream* input_;
    std::string buffer_;
    std::size_t place_ = 0;
    std::size_t line_ = 1;
    std::size_t indent_ = 0;  ///< Of the current line.
    std::size_t open_arrays_ = 0;
    std::size_t array_line_ = 0;
    std::vector<Wrapper> wrappers_;
    std::size_t bytes_passed_ = 0;
    std::size_t wrapped_bytes_ = 0;  ///< The extents of all wrappers so far, each of which is read a second time.
    bool in_assignment_ = false;
    std::optional<std::size_t> open_message_;  ///< The line of an EVENT message whose event has been taken.
};

}  // namespace sanki::nostr
