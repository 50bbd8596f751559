#include "suite/systems/nostr/named_vectors.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "properties/nostr/departure.hpp"
#include "properties/nostr/draft.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/placeholders.hpp"
#include "properties/nostr/requests.hpp"
#include "properties/nostr/spelling.hpp"
#include "properties/nostr/split.hpp"
#include "suite/systems/nostr/scripted_game.hpp"

namespace sanki::nostr {
namespace {

/// "Date 2^53 - 1" gives "date-2-53-1", and "Date -1" gives "date-minus-1".
std::string slug_of(std::string_view phrase) {
    std::string slug;
    for (std::size_t place = 0; place < phrase.size(); ++place) {
        const auto byte = static_cast<unsigned char>(phrase[place]);
        if (std::isalnum(byte) != 0) {
            slug += static_cast<char>(std::tolower(byte));
        } else if (place > 0 && phrase.substr(place - 1).starts_with(" -1")) {
            slug += "minus-";
        } else if (byte != '\'' && !slug.ends_with('-')) {
            slug += '-';
        }
    }
    return slug;
}

NamedVector vector_of(std::string_view rules, std::string_view phrase, std::string_view result, std::string request,
                      const Json& response) {
    NamedVector vector;
    vector.rules = split(rules, ' ');
    vector.id = fmt::format("events/{}/{}", slug_of(vector.rules.front()), slug_of(phrase));
    vector.note = fmt::format("{}. {}", phrase, result);
    vector.level = level_of(rules);
    vector.pairing = pairing_of_request(request);
    vector.request = std::move(request);
    vector.response = response.dump();
    return vector;
}

std::string result_of(const Outcome& outcome) {
    std::string text = "In the clean game first offers a draw and second accepts. Here";
    const auto state = [&](std::string_view subject, std::string_view word) {
        if (!word.empty()) text += fmt::format("{} {} is {}", text.ends_with("Here") ? "" : ",", subject, word);
    };
    state("the session", outcome.session);
    state("its rival", outcome.rival);
    state("the Conclusion", outcome.claim);
    state("first's resignation after it", outcome.follow_up);
    return text + '.';
}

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
    for (const Departure* row : departures()) {
        const auto edits = row->edits();
        const auto add = [&](const Setting& setting, std::string_view suffix) {
            const Scene scene = stage(setting, edits);
            vectors.push_back(vector_of(row->rules, fmt::format("{}{}", row->phrase, suffix), result_of(row->outcome),
                                        encode_request(scene.request), row->expected(scene)));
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
            vectors.push_back(vector_of(row.rules, std::string(row.phrase) + (in_tag ? ", in a tag" : ""),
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
        vectors.push_back(vector_of("POW-1", fmt::format("Id of difficulty {}", bits),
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
        vectors.push_back(vector_of("SIG-1", phrase, "The event is valid.",
                                    encode_request(ValidateRequest{to_text(event)}), {{"valid", true}}));
    };
    const Signer& usual = *Cast::number(0).players[Seat::First];
    add("Key that starts with a zero byte", signer_with_leading_zero(), std::nullopt);
    add("Signature whose r starts with a zero byte", usual, 0);
    add("Signature whose s starts with a zero byte", usual, 32);
}

void add_envelopes(std::vector<NamedVector>& vectors) {
    for (const Envelope& row : envelopes()) {
        const Json response = Json::parse(row.response);
        const char* result = response.contains("error") ? "The request is malformed." : "The request is well formed.";
        vectors.push_back(vector_of(row.rules, row.phrase, result, Placeholders{}.fill(row.request), response));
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
    vectors.push_back(
        vector_of("C3425-8 C3425-15", title, "The Conclusion is canonical.", encode_request(game.request()), stated));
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
    vectors.push_back(vector_of("C3425-16 C3425-15", "Mate a second after the resignation",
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
    note_shipped_faults(vectors);
    return vectors;
}

}  // namespace sanki::nostr
