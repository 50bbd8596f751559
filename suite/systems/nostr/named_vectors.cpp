#include "suite/systems/nostr/named_vectors.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "properties/nostr/departure.hpp"
#include "properties/nostr/draft.hpp"
#include "properties/nostr/placeholders.hpp"
#include "properties/nostr/spelling.hpp"
#include "properties/nostr/split.hpp"
#include "suite/systems/nostr/bag_vectors.hpp"
#include "suite/systems/nostr/scripted_game.hpp"
#include "suite/systems/nostr/sequence_vectors.hpp"
#include "suite/systems/nostr/vector_labels.hpp"

namespace sanki::nostr {
namespace {

/// Whether every rule of the row is marked [spec].
bool rests_on_documents(const Departure& row) {
    static const std::vector<std::string> stated = split(
        "NOSTR-11 TAG-3 POW-2 POW-4 POW-5 DLG-1 STAMP-1 STAMP-2 STAMP-4 DC-9 PLY-9 ATT-1 ATT-2 ATT-3 ATT-4 C3425-1 "
        "C3425-2 C3425-3 C3425-4 C3425-5 C3425-6 C3425-7 C3425-8 C3425-10 C3425-11 C3425-12 C3425-13 C3425-14 "
        "C3425-15 C3425-16",
        ' ');
    return std::ranges::all_of(split(row.rules, ' '), [](const std::string& rule) {
        return rule.starts_with("WOPEN-") || std::ranges::count(stated, rule) > 0;
    });
}

void add_departures(std::vector<NamedVector>& vectors) {
    // In this setting nothing is as in the plainest one.
    constexpr Setting paired{.attested = true, .origin = Origin::Pairing, .challenger = Seat::Second, .cast = 1};
    std::set<std::string> shown_paired;
    for (const Departure* row : std::span(departures()).first(first_release_departures)) {
        const auto edits = row->edits();
        const auto add = [&](const Setting& setting, std::string_view suffix) {
            const Scene scene = stage(setting, edits);
            vectors.push_back(vector_of("events", row->rules, fmt::format("{}{}", row->phrase, suffix),
                                        result_of(row->outcome), encode_request(scene.request), row->expected(scene)));
        };
        add({}, "");
        // Where timings decide, each mode may have code of its own.
        const bool is_about_time = std::ranges::any_of(edits, [](const Edit& edit) { return edit.verb == Verb::At; });
        const bool suits_both = !suited({}, edits).attested && suited({.attested = true}, edits).attested;
        const bool is_a_race = rests_on_documents(*row) || row->rules.starts_with("GS-10");
        if (is_about_time && suits_both && is_a_race) add({.attested = true}, ", attested");
        // Each [spec] rule is also broken once, and kept once, in a game that a Pairing founds.
        const bool conforms = row->outcome.claim == "canonical";
        const bool can_be_paired = suited(paired, edits).attested && suited(paired, edits).origin == Origin::Pairing;
        if (rests_on_documents(*row) && can_be_paired && !suited({}, edits).attested &&
            shown_paired.insert(split(row->rules, ' ').front() + (conforms ? "+" : "-")).second)
            add(paired, ", attested and paired");
    }
}

void add_spellings(std::vector<NamedVector>& vectors) {
    const Event note{.created_at = 1'800'000'000, .kind = EventKind{1}, .tags = {{"t", "sanki"}}, .content = "hello"};
    for (const Spelling& row : spellings()) {
        for (const bool in_tag : {false, true}) {
            if (in_tag && row.field != Field::String) continue;
            const std::string text = spell(row, note, *Cast::number(0).players[Seat::First], in_tag);
            vectors.push_back(vector_of("events", row.rules, std::string(row.phrase) + (in_tag ? ", in a tag" : ""),
                                        row.valid ? "The event is valid." : "The event is invalid.",
                                        encode_request(ValidateRequest{text}), {{"valid", row.valid}}));
        }
    }
}

void add_difficulties(std::vector<NamedVector>& vectors) {
    // The dear ones were mined beforehand.
    const std::map<int, std::string> nonces{{16, "136500"}, {17, "257963"}, {21, "1725052"}};
    for (const int bits : {0, 1, 3, 4, 7, 8, 9, 12, 16, 17, 21}) {
        const Signer& signer = *Cast::number(0).players[Seat::First];
        const bool is_mined = nonces.contains(bits);
        Draft draft{{.kind = EventKind{1}, .tags = {{"nonce", is_mined ? nonces.at(bits) : "", "0"}}}, &signer, 0};
        if (!is_mined) draft.bits = bits;
        draft.finish(1'800'000'000);
        vectors.push_back(vector_of("events", "POW-1", fmt::format("Id of difficulty {}", bits),
                                    "That many leading bits are zero.",
                                    encode_request(ValidateRequest{to_text(draft.event)}),
                                    {{"valid", true}, {"difficulty", bits}, {"id", draft.event.id.hex()}}));
    }
}

/// Numbers that a big-integer library writes with fewer than 32 bytes.
void add_leading_zeros(std::vector<NamedVector>& vectors) {
    const auto add = [&](std::string_view phrase, const Signer& signer, std::optional<std::size_t> zero_in_sig) {
        Event event{.created_at = 1'800'000'000, .kind = EventKind{1}};
        for (seal(event, signer); zero_in_sig && event.sig.at(*zero_in_sig) != 0; seal(event, signer))
            ++event.created_at;
        vectors.push_back(vector_of("events", "SIG-1", phrase, "The event is valid.",
                                    encode_request(ValidateRequest{to_text(event)}), {{"valid", true}}));
    };
    const Signer& usual = *Cast::number(0).players[Seat::First];
    add("Key that starts with a zero byte", signer_with_leading_zero(), std::nullopt);
    add("Signature whose r starts with a zero byte", usual, 0);
    add("Signature whose s starts with a zero byte", usual, 32);
}

/// Events signed elsewhere with the secret key 1, each of which some library misreads.
void add_library_texts(std::vector<NamedVector>& vectors) {
    struct Signed {
        std::string_view rules, phrase, members;
    };
    // clang-format off
    constexpr Signed events[] = {
        {"NOSTR-8", "Relay url in a tag, signed elsewhere",
         R"("tags":[["relay","wss://relay.example.com"]],"content":"x",)"
         R"("id":"ae8a7533114eda428d247a4d52a3b47381195403557d1902ba71fe6aae36b68c",)"
         R"("sig":"964777ebf42779aecaf40084df496fc299056dc6596c3efae3b7675685553d6c)"
         R"(ea6210313e08783d2828b959334a68214dc7f55c15f7d762114f20770f100078")"},
        {"NOSTR-8", "Leading zeros in a nonce, signed elsewhere",
         R"("tags":[["nonce","007","08"]],"content":"x",)"
         R"("id":"39b3bbec640b75f04a01e950582f393a2566a9ff39744bbc25a6f007b1e38b46",)"
         R"("sig":"8e7decd89c9459181b60e6d0e86efde88e144c550d3ed8ed23bf29ad21a113e0)"
         R"(bac3ea7697070a16aa3f2da010ae25382261221e2126d664046877e13e2f3289")"},
        {"NOSTR-9", "Line separator, signed elsewhere",
         R"("tags":[],"content":"a)" "\u2028" R"(b",)"
         R"("id":"82aa415525bdc783302bbade840bfe59a88400ec38db232eccf3283fda3b3708",)"
         R"("sig":"406934daace87d7feb521cd5d661fab9370fc1e54881b34af9d97b183b245d5e)"
         R"(180f1e4c8dcca9311c033b704e85d403c84d32c952d242e8f120afae4d983d2d")"},
    };
    // clang-format on
    for (const auto& [rules, phrase, members] : events) {
        const std::string text =
            fmt::format(R"({{"kind":1,"created_at":1800000000,"pubkey":"{}",{}}})", unit_signer().key().hex(), members);
        vectors.push_back(vector_of("events", rules, phrase, "The event is valid.",
                                    encode_request(ValidateRequest{text}), {{"valid", true}}));
    }
}

void add_envelopes(std::vector<NamedVector>& vectors) {
    for (const Envelope& row : envelopes()) {
        const Json response = Json::parse(row.response);
        const char* result = response.contains("error") ? "The request is malformed." : "The request is well formed.";
        vectors.push_back(
            vector_of("events", row.rules, row.phrase, result, Placeholders{}.fill(row.request), response));
        vectors.back().level = Level::Abi;
    }
}

/// A game that one right Conclusion ends, 5 seconds after its last move.
void add_game(std::vector<NamedVector>& vectors, std::string_view phrase, const Script& script, Seat signer,
              Verdict verdict) {
    Publication game = publish_script(script);
    const Instant cutoff = game.session().plies.back().created_at + Seconds{5};
    const std::string conclusion = game.conclude(signer, Claim::of(verdict), cutoff).hex();
    Json stated{{"invalid", Json::array()}};
    stated["conclusions"][conclusion] = "canonical";
    Json& session = stated["sessions"][game.session().terms.id.hex()];
    session = {{"state", "concluded"}, {"conclusion", conclusion}, {"cutoff", unix_seconds(cutoff)}};
    session["verdict"]["status"] = name(verdict.status);
    for (const Seat seat : seats) session["verdict"]["result"][std::string(name(seat))] = verdict.scores()[seat];
    const std::string title = fmt::format("{}, {}", phrase, script.attested ? "attested" : "self-timed");
    vectors.push_back(vector_of("events", "C3425-8 C3425-15", title, "The Conclusion is canonical.",
                                encode_request(game.request()), stated));
    // The events are written as these rules ask, and depart from none.
    vectors.back().rules.insert(vectors.back().rules.end(), {"POW-2", "MAP-1", "WOP-6", "WOP-7", "GEN-2"});
}

/// The mate is played after all, and rightly claimed, but the resignation before it has ended the game.
void add_mate_after_resignation(std::vector<NamedVector>& vectors) {
    Publication game = publish_script({{}, "f2f3 e7e5 g2g4 d8h4"});
    const Instant mate = game.session().plies.back().created_at;
    const auto conclude = [&](Seat loser, Status status, Instant cutoff) {
        return game.conclude(Seat::Second, Claim::of(Verdict::loss(loser, status)), cutoff).hex();
    };
    Json stated;
    stated["conclusions"][conclude(Seat::First, Status::Checkmate, mate)] = "conforming";
    stated["conclusions"][conclude(Seat::Second, Status::Resignation, mate - Seconds{1})] = "canonical";
    vectors.push_back(vector_of("events", "C3425-16 C3425-15", "Mate a second after the resignation",
                                "The resignation is canonical.", encode_request(game.request()), stated));
}

void add_games(std::vector<NamedVector>& vectors) {
    for (const bool attested : {false, true}) {
        const auto chess = [&](std::string_view moves) { return Script{{}, moves, attested, 4}; };
        add_game(vectors, "The winner concludes a mate", chess("f2f3 e7e5 g2g4 d8h4"), Seat::Second,
                 Verdict::loss(Seat::First, Status::Checkmate));
        add_game(vectors, "The loser concludes a mate", chess("f2f3 e7e5 g2g4 d8h4"), Seat::First,
                 Verdict::loss(Seat::First, Status::Checkmate));
        add_game(vectors, "A player resigns", chess("e2e4 e7e5"), Seat::First,
                 Verdict::loss(Seat::First, Status::Resignation));
        add_game(vectors, "A player accepts a draw offer", chess("e2e4 e7e5="), Seat::First,
                 Verdict::draw(Status::Agreement));
    }
    add_game(vectors, "A player concludes a repetition", {{}, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8"}, Seat::First,
             Verdict::draw(Status::Repetition));
    for (const Variant first : variants) {
        for (const Variant second : variants) {
            const Script script{{{first, second}}, "b1c3 b8c6=", first > second};
            add_game(vectors, "A draw in " + name(script.variants), script, Seat::First,
                     Verdict::draw(Status::Agreement));
        }
    }
}

/// Section 13 of events.md, less the faults in talking to a relay.
void note_shipped_faults(std::vector<NamedVector>& vectors) {
    constexpr std::pair<std::string_view, std::string_view> shipped[] = {
        {"tag-2/conclusion-with-an-upper-case-session-id", "Sashité's client library"},
        {"tag-3/conclusion-that-names-a-player-as-an-npub", "Sashité's client library"},
        {"bag-3/ply-sent-again", "Sashité's session kernel"},
        {"c3425-17/resignation-in-a-session-that-is-not-in-the-bag", "Sashité's session kernel"},
        {"nostr-8/string-changed-after-signing", "nostr-tools"},
        {"nostr-8/wrong-id-with-the-signature-of-the-true-one", "nostr-tools and rust-nostr"},
        {"nostr-1/a-plain-event", "go-nostr, which parsed the key in the ECDSA form"},
        {"nostr-9/u-2028-and-u-2029", "go-nostr, which hashed with a general JSON writer"},
        {"nostr-9/slash", "nostr-php"},
        {"nostr-9/letters-outside-ascii", "nostr-php, python-nostr and NNostr"},
        {"nostr-9/ampersand-apostrophe-and-angle-brackets", "grain"},
        {"nostr-9/quotation-mark-and-backslash", "trezor-firmware"},
        {"pow-4/conclusion-with-exactly-the-5-bits-committed", "nostr-java, which read the nonce as the difficulty"},
        {"nostr-11/signature-by-another-key", "bitchat-android and divine-mobile"},
        {"nostr-3/kind-68961-hashed-as-3425", "rust-nostr"},
    };
    for (const auto& [id, shipper] : shipped) {
        const auto place = std::ranges::find(vectors, fmt::format("events/{}", id), &NamedVector::id) - vectors.begin();
        vectors.at(static_cast<std::size_t>(place)).note +=
            fmt::format(" A fault of this kind was shipped by {}.", shipper);
    }
}

}  // namespace

std::vector<NamedVector> named_vectors() {
    std::vector<NamedVector> vectors;
    add_games(vectors);
    add_mate_after_resignation(vectors);
    add_spellings(vectors);
    add_difficulties(vectors);
    add_leading_zeros(vectors);
    add_departures(vectors);
    add_envelopes(vectors);
    add_library_texts(vectors);
    note_shipped_faults(vectors);
    add_bag_vectors(vectors);
    add_sequence_vectors(vectors);
    return vectors;
}

}  // namespace sanki::nostr
