#include "engine/position/token.hpp"

namespace sanki {

std::string name(Token token) {
    std::string text;
    if (token.prefix() != Prefix::None) text += token.prefix() == Prefix::Plus ? '+' : '-';
    text += letter_in_case(token.letter(), token.side());
    if (token.royal()) text += '^';
    if (token.derived()) text += '\'';
    return text;
}

}  // namespace sanki
