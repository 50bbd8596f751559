#include <gmock/gmock.h>

#include "engine/abi/request.hpp"
#include "engine/position/feen.hpp"
#include "engine/position/regular.hpp"
#include "properties/kernel/families.hpp"
#include "properties/kernel/laws/walled_in.hpp"
#include "properties/kernel/simplify.hpp"
#include "properties/kernel/system.hpp"

namespace sanki {
namespace {

bool starts_regular(const abi::Request& request) {
    return std::visit(
        [](const auto& arguments) {
            if constexpr (requires { arguments.position; }) return is_regular(arguments.position);
            if constexpr (requires { arguments.session; }) return is_regular(arguments.session.terms.position);
            return true;
        },
        request);
}

TEST(Simplify, GivesValidRequestsOfTheSameLevel) {
    std::size_t proposed = 0;
    for (const Family& family : {position_family(), session_family(), conclusion_family(), primitive_family(),
                                 odd_position_family(), odd_session_family()}) {
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Random random(seed);
            const std::string request = family.build(family.draw(random, 15))->questions().back().request;
            const bool regular = starts_regular(*abi::decode_request(request));
            for (const std::string& simpler : simplify_request(request)) {
                const auto decoded = abi::decode_request(simpler);
                ASSERT_TRUE(decoded) << simpler;
                ASSERT_EQ(starts_regular(*decoded), regular) << simpler;
                ++proposed;
            }
        }
    }
    EXPECT_GT(proposed, 1000);
}

TEST(Simplify, LeavesOtherTextsAlone) {
    for (const char* text :
         {"", "{", R"({"op":"nope"})", R"({ "op":"classify","position":"4k^3/8/8/8/8/8/8/R3K^3 / W/w"})"}) {
        EXPECT_TRUE(simplify_request(text).empty()) << text;
    }
}

TEST(WalledIn, HoldsOnlyWithNoPseudoLegalMove) {
    EXPECT_TRUE(is_walled_in(*parse_feen("7K^/8/8/8/8/1N6/pppppppp/-k^rrrrrrr / w/W")));
    EXPECT_TRUE(is_walled_in(*parse_feen("7K^/8/8/8/8/8/ffffffff/k^rrrrrrr /f j/W")));
    EXPECT_FALSE(is_walled_in(*parse_feen("7K^/8/8/8/8/8/ffffffff/k^rrrrrrr /r j/J")));
    EXPECT_FALSE(is_walled_in(*parse_feen("g^7/1G^6/8/8/8/8/8/8 / c/C")));
}

}  // namespace
}  // namespace sanki
