#include <gtest/gtest.h>

#include "engine/nostr/crypto.hpp"
#include "properties/nostr/families/families.hpp"

namespace sanki::nostr {
namespace {

std::string digest_of_stored_plans(const Family& family, std::uint8_t kinds) {
    Random random(1);
    std::string digests;
    for (int count = 0; count < 100; ++count) {
        std::vector<std::uint8_t> bytes{kinds};
        for (std::size_t left = 8 * random.below(12); left > 0; --left) bytes.push_back(random.byte());
        for (const Question& question : family.build(decode_plan(bytes, kinds).value())->questions()) {
            digests += to_hex(sha256(question.request));
        }
    }
    return to_hex(sha256(digests)).substr(0, 16);
}

// The numbers of kinds are those of the first release. If a digest changes, add a kind of choice instead.
TEST(NostrPlans, KeepTheirMeaning) {
    EXPECT_EQ(digest_of_stored_plans(text_family(), 6), "f9b38cd31ffb0e2c");
    EXPECT_EQ(digest_of_stored_plans(departure_family(), 3), "8765feef4c566447");
    EXPECT_EQ(digest_of_stored_plans(game_family(), 17), "ae39386a5f06d0ad");
    // Those of version 1.1.0.
    EXPECT_EQ(digest_of_stored_plans(text_family(), 9), "1ec74d8d8ca469a7");
    EXPECT_EQ(digest_of_stored_plans(departure_family(), 7), "21b374470a538200");
}

}  // namespace
}  // namespace sanki::nostr
