#include "suite/relay/messages.hpp"

#include <gtest/gtest.h>

namespace sanki::relay {
namespace {

TEST(Filter, EveryConditionMustHold) {
    const nostr::Event event{.id = EventId::filled(1),
                             .pubkey = PublicKey::filled(2),
                             .created_at = 10,
                             .kind = nostr::EventKind::Ply,
                             .tags = {{"e", "x", "y"}, {"p"}, {"step", "1"}}};
    for (const char* text : {"{}", R"({"kinds":[1,3423],"since":10,"until":10,"limit":0})", R"({"#e":["w","x"]})",
                             R"({"search":1,"until":null})"}) {
        EXPECT_TRUE(parse_filter(text).value().matches(event)) << text;
    }
    for (const char* text : {R"({"ids":[]})", R"({"authors":[]})", R"({"kinds":[1]})", R"({"since":11})",
                             R"({"until":9})", R"({"#e":["y"]})", R"({"#p":[""]})", R"({"#s":["1"]})"}) {
        EXPECT_FALSE(parse_filter(text).value().matches(event)) << text;
    }
    for (const char* text : {"[]", R"({"ids":["ab"]})", R"({"kinds":[65536]})", R"({"since":-1})", R"({"#e":"x"})"}) {
        EXPECT_FALSE(parse_filter(text)) << text;
    }
}

TEST(Messages, ReadBackAsWritten) {
    const Filter filter{.ids = std::set{EventId::filled(1)},
                        .authors = std::set{PublicKey::filled(2)},
                        .kinds = std::set{nostr::EventKind::Ply},
                        .tags = {{'e', {"x"}}},
                        .since = 1,
                        .until = 2,
                        .limit = 3};
    const std::string event = R"({ "id":1, "id":1e999 })";
    for (const ClientMessage& message :
         std::vector<ClientMessage>{Publish{event}, Request{"\"", {filter, {}}}, Close{"s"}}) {
        EXPECT_EQ(parse_client_message(to_text(message)).value(), message);
    }
    for (const RelayMessage& message :
         std::vector<RelayMessage>{Delivery{"s", event}, EndOfStored{"s"}, EndOfStored{"s", true},
                                   Receipt{"i", true, "m"}, Closed{"s", "m"}, Notice{"m"}}) {
        EXPECT_EQ(parse_relay_message(to_text(message)).value(), message);
    }
    EXPECT_EQ(parse_client_message(R"(["REQ","s",{"ids":1}])").error().subscription, "s");
    EXPECT_EQ(parse_relay_message(R"(["AUTH","c"])").error().type, "AUTH");
    EXPECT_FALSE(parse_relay_message(R"(["EOSE","s",])"));
}

}  // namespace
}  // namespace sanki::relay
