#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sanki::nostr {

/// Reads JSON by NOSTR-6 and NOSTR-7, which the JSON library cannot: numbers of any size, nesting of any depth,
/// and repeated members left for the caller to see. Each call skips white space first. After a call that fails,
/// other than `take`, the cursor is of no further use.
class JsonCursor {
  public:
    explicit JsonCursor(std::string_view text) : rest_(text) {}

    /// Consumes the punctuation if it comes next.
    bool take(char punctuation);
    bool at_end();
    std::size_t bytes_left() const { return rest_.size(); }

    /// A string, decoded.
    std::optional<std::string> string();
    /// A member's name and its colon.
    std::optional<std::string> member_name();
    /// Any value, as it is written.
    std::optional<std::string_view> value();

  private:
    void skip_space();
    bool take_text(std::string_view text);
    bool take_one_of(std::string_view characters);
    bool take_digits();
    bool take_number();
    bool take_scalar();
    std::optional<char32_t> take_code_unit();
    std::optional<char32_t> take_escape();

    std::string_view rest_;
};

}  // namespace sanki::nostr
