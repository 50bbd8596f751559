#include "suite/systems/nostr/sequence_vectors.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "properties/nostr/cast.hpp"
#include "properties/nostr/departures/tables.hpp"
#include "suite/systems/nostr/vector_labels.hpp"

namespace sanki::nostr {
namespace {

/// Each keeps the events of the clean game, and withholds, forges or adds one, or changes what the verifier is told.
constexpr auto changes_of_bag = std::to_array<std::string_view>({
    "Offer withheld from the bag",
    "Reply that comes to light after the Conclusion",
    "Game that nobody concludes",
    "Game Session withheld from the bag",
    "Game Session without its founding",
    "Earlier rival in a bag in reverse",
    "Conclusion with a bad signature",
    "Conclusion that the relay has not accepted",
    "Ply without an attestation",
    "Second attestation that moves a Ply before t0",
    "Rule system that is not held",
    "Pairing with both entries absent",
});

void add_sequence(std::vector<NamedVector>& vectors, std::string_view phrase, const Departure& before,
                  const Departure& after, const Departure& subject) {
    // Other cases have been through the same process, so each sequence has ids of its own.
    const std::string label = fmt::format("t|{}", phrase);
    const Setting setting = suited({.variants = {{Variant::Chess, Variant::Chess}}}, subject.changes);
    const auto staged = [&](const Departure& row) {
        std::vector<Edit> edits = row.edits();
        edits.push_back(words::proposals.add(label));
        return stage(setting, edits);
    };
    const Scene scene = staged(after);
    NamedVector vector =
        vector_of("bags", fmt::format("TOLD-4 {}", subject.rules), phrase,
                  "The answer is that for the second bag alone.", encode_request(scene.request), after.expected(scene));
    vector.history = {encode_request(staged(before).request)};
    vectors.push_back(std::move(vector));
}

void add_changing_bags(std::vector<NamedVector>& vectors) {
    using namespace words;
    const Departure clean{"", "", stands, {}};
    for (const std::string_view phrase : changes_of_bag) {
        const Departure& row = departure_called(phrase);
        add_sequence(vectors, fmt::format("{}, after the clean game", phrase), clean, row, row);
        add_sequence(vectors, fmt::format("{}, and then the clean game", phrase), row, clean, row);
    }
    const Departure& trusted = departure_called("Trusted Pairing without its entries");
    const Departure& untrusted = departure_called("Pairing with both entries absent");
    add_sequence(vectors, "Matchmaker who is no longer trusted", trusted, untrusted, trusted);
    add_sequence(vectors, "Matchmaker who is now trusted", untrusted, trusted, trusted);
    const Departure later_alone{"C3425-15", "", claim_absent, {claim.absent()}};
    add_sequence(vectors, "Earlier Conclusion that comes to light", later_alone, *departures().front(), later_alone);
}

void add_remembered_events(std::vector<NamedVector>& vectors) {
    struct Forgery {
        std::string_view rules, phrase;
        void (*spoil)(Event&);
    };
    constexpr Forgery forgeries[] = {
        {"NOSTR-11", "a signature of zeros", [](Event& event) { event.sig = {}; }},
        {"NOSTR-8", "another content", [](Event& event) { event.content += 's'; }},
        {"NOSTR-8", "another key", [](Event& event) { event.pubkey = Cast::number(0).matchmaker->key(); }},
        {"NOSTR-11", "another content and its true id",
         [](Event& event) {
             event.content += 's';
             event.id = compute_id(event);
         }},
    };
    for (const auto& [rules, how, spoil] : forgeries) {
        for (const bool real_comes_last : {false, true}) {
            const std::string phrase =
                fmt::format("Copy with {}, {} the real event", how, real_comes_last ? "before" : "after");
            Event real{.created_at = 1'800'000'000, .kind = EventKind{1}, .content = phrase};
            seal(real, unit_signer());
            Event forged = real;
            spoil(forged);
            const auto request = [](const Event& event) { return encode_request(ValidateRequest{to_text(event)}); };
            vectors.push_back(vector_of("bags", rules, phrase, "Each text is judged by itself.",
                                        request(real_comes_last ? real : forged), {{"valid", real_comes_last}}));
            vectors.back().history = {request(real_comes_last ? forged : real)};
        }
    }
}

}  // namespace

void add_sequence_vectors(std::vector<NamedVector>& vectors) {
    add_changing_bags(vectors);
    add_remembered_events(vectors);
}

}  // namespace sanki::nostr
