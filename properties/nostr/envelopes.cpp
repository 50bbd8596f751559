#include "properties/nostr/spelling.hpp"

namespace sanki::nostr {

std::span<const Envelope> envelopes() {
    constexpr std::string_view malformed = R"({"error":{"code":"malformed"}})";
    constexpr std::string_view invalid = R"({"valid":false})";
    static constexpr Envelope rows[] = {
        {"WOP-1", "Validation without a text", R"({"op":"validate_event"})", malformed},
        {"WOP-1", "Validation with another member", R"({"op":"validate_event","text":"","x":1})", malformed},
        {"WOP-1", "Bag without matchmakers", R"({"op":"judge_events","events":[],"accepted":"all","rules":[]})",
         malformed},
        {"WOP-1", "Bag without accepted", R"({"op":"judge_events","events":[],"rules":[],"matchmakers":[]})",
         malformed},
        {"WOP-1", "Bag with another member",
         R"({"op":"judge_events","events":[],"accepted":"all","rules":[],"matchmakers":[],"x":1})", malformed},
        {"WOP-2", "Text that is an object", R"({"op":"validate_event","text":{}})", malformed},
        {"WOP-2", "Text that is null", R"({"op":"validate_event","text":null})", malformed},
        {"WOP-2", "Text that a request could not be", R"({"op":"validate_event","text":"[[[[[[[[[1.0]]]]]]]]]"})",
         invalid},
        {"WOP-2", "Event in a bag as an object",
         R"({"op":"judge_events","events":[{}],"accepted":"all","rules":[],"matchmakers":[]})", malformed},
        {"WOP-4", "Accepted that is another word",
         R"({"op":"judge_events","events":[],"accepted":"none","rules":[],"matchmakers":[]})", malformed},
        {"WOP-4", "Accepted that is null",
         R"({"op":"judge_events","events":[],"accepted":null,"rules":[],"matchmakers":[]})", malformed},
        {"WOP-4", "Accepted id that is short",
         R"({"op":"judge_events","events":[],"accepted":["ab"],"rules":[],"matchmakers":[]})", malformed},
        {"WOP-4", "Rules that are all",
         R"({"op":"judge_events","events":[],"accepted":"all","rules":"all","matchmakers":[]})", malformed},
        {"WOP-4", "Rules id in upper case",
         R"({"op":"judge_events","events":[],"accepted":"all","rules":["<AB*32>"],"matchmakers":[]})", malformed},
        {"WOP-4", "Matchmaker that is a number",
         R"({"op":"judge_events","events":[],"accepted":"all","rules":[],"matchmakers":[1]})", malformed},
        {"WOP-4 WOP-6 WOP-7", "Empty bag and lists that repeat themselves",
         R"({"op":"judge_events","events":[],"accepted":["<ab*32>","<ab*32>"],)"
         R"("rules":["<ab*32>","<ab*32>"],"matchmakers":["<ab*32>","<ab*32>"]})",
         R"({"conclusions":{},"invalid":[],"sessions":{}})"},
        {"WOP-5", "Bag of invalid texts, one of them twice",
         R"({"op":"judge_events","events":["","{}","{}"],"accepted":"all","rules":[],"matchmakers":[]})",
         R"({"conclusions":{},"invalid":[0,1,2],"sessions":{}})"},
    };
    return rows;
}

}  // namespace sanki::nostr
