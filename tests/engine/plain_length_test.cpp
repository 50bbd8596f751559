#include "engine/abi/plain_length.hpp"

#include <gtest/gtest.h>

#include <string>

namespace sanki::abi {
namespace {

TEST(PlainLength, StopsAtAControlAQuoteABackslashOrAByteOutsideAsciiInAnyPlace) {
    for (int byte = 0; byte < 256; ++byte) {
        const bool stops = byte < 0x20 || byte > 0x7F || byte == '"' || byte == '\\';
        for (const char filler : {' ', '#', ']', '\x7F'}) {
            for (std::size_t place = 0; place < 19; ++place) {
                std::string text(19, filler);
                text[place] = static_cast<char>(byte);
                EXPECT_EQ(plain_length(text), stops ? place : text.size()) << byte << " at " << place;
            }
        }
    }
}

}  // namespace
}  // namespace sanki::abi
