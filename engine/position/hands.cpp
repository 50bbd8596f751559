#include "engine/position/hands.hpp"

#include <algorithm>
#include <cassert>

namespace sanki {

void Hands::add(Seat holder, Token token) {
    assert(size_ < max_pieces);
    const auto hand = (*this)[holder];
    const auto place = std::to_address(std::ranges::upper_bound(hand, token)) - tokens_.data();
    std::copy_backward(tokens_.begin() + place, tokens_.begin() + size_, tokens_.begin() + size_ + 1);
    tokens_[place] = token;
    ++size_;
    if (holder == Seat::First) ++held_by_first_;
}

void Hands::remove(Seat holder, Token token) {
    const auto hand = (*this)[holder];
    assert(std::ranges::binary_search(hand, token));
    const auto place = std::to_address(std::ranges::lower_bound(hand, token)) - tokens_.data();
    std::copy(tokens_.begin() + place + 1, tokens_.begin() + size_, tokens_.begin() + place);
    tokens_[--size_] = {};
    if (holder == Seat::First) --held_by_first_;
}

}  // namespace sanki
