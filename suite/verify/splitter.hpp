#pragma once

#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace sanki::nostr {

inline constexpr std::size_t max_event_bytes = std::size_t{4} << 20;

/// What stands in a dump where an event should.
struct Piece {
    enum class Kind : std::uint8_t {
        Object,    ///< It may still be cut short, or be no event.
        Junk,      ///< Neither an object nor a relay message.
        Unclosed,  ///< An array or a relay message that is cut short.
        TooLong,
    };
    Kind kind = Kind::Object;
    std::size_t line = 1;
    std::string text{};  ///< Of an object; the start of the line, for junk.
};

/// Finds the events in JSON Lines, arrays, pretty-printed objects and relay messages, in any mixture, and finds its
/// feet again after damage. It reads each byte once, and holds a few times `max_event_bytes`.
class Splitter {
  public:
    explicit Splitter(std::istream& input) : input_(&input) {}

    /// Nothing at the end of the input.
    std::optional<Piece> next();

    /// The bytes that come next: all, or more than `max_event_bytes`.
    std::string_view ahead();

  private:
    void advance(std::size_t count);
    void skip_space();
    bool take(char punctuation);
    Piece take_value();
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
    std::optional<std::size_t> open_message_;  ///< The line of an EVENT message whose event has been taken.
};

}  // namespace sanki::nostr
