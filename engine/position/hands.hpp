#pragma once

#include <array>
#include <span>

#include "engine/position/token.hpp"

namespace sanki {

/// The most pieces that the board and both hands may hold together (FEEN-9).
inline constexpr int max_pieces = 64;

/// Both hands. Each is sorted, and lists a token once for every piece.
class Hands {
  public:
    std::span<const Token> operator[](Seat holder) const {
        return holder == Seat::First ? all().first(held_by_first_) : all().subspan(held_by_first_);
    }
    std::span<const Token> all() const { return {tokens_.data(), size_}; }

    /// The hands must hold fewer than `max_pieces`.
    void add(Seat holder, Token token);
    /// The hand must hold the token.
    void remove(Seat holder, Token token);

    friend bool operator==(const Hands&, const Hands&) = default;

  private:
    std::array<Token, max_pieces> tokens_{};
    std::uint8_t held_by_first_ = 0;
    std::uint8_t size_ = 0;
};

}  // namespace sanki
