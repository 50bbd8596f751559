// Any bytes as an event: its validity and its id are what the rules say, however it is written again.
#include <nlohmann/json.hpp>

#include "engine/nostr/validation.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"
#include "properties/harness/json.hpp"

namespace sanki::fuzz {
namespace {

void test_event(std::string_view text) {
    const auto validated = nostr::validate_event(text);
    if (!validated) expect_cites_rule(nostr::reason_for(validated.error()));
    auto event = nostr::parse_event(text);
    if (!event) return expect(validated == event, "a text that does not decode is invalid for that reason");

    const std::string hashed = Json::array({0, event->pubkey.hex(), event->created_at, static_cast<int>(event->kind),
                                            event->tags, event->content})
                                   .dump();
    expect(nostr::hashed_bytes(*event) == hashed, "the hashed bytes are those of the JSON library (NOSTR-8)");
    const bool is_sound =
        nostr::sha256(hashed) == event->id.bytes && nostr::verify_signature(event->pubkey, event->id.bytes, event->sig);
    expect(validated.has_value() == is_sound, "an event is valid exactly when its id and signature are right");

    expect(nostr::validate_event(nostr::to_text(*event)) == validated, "our own spelling changes nothing");
    // The library refuses some JSON, such as 1e999 in a member that is ignored.
    if (const Json value = parse_json(text); !value.is_discarded()) {
        expect(nostr::parse_event(value.dump(1, '\t', true)) == event, "another spelling changes nothing");
    }

    static const auto signer = nostr::Signer::from_seed("event target");
    nostr::sign(*event, signer);
    expect(nostr::validate_event(nostr::to_text(*event)) == event, "whatever decodes is valid once it is signed");
}

}  // namespace

const Target event_target{test_event};

}  // namespace sanki::fuzz
