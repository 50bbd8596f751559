#include <utf8.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "engine/abi/kernel.hpp"
#include "engine/nostr/compose.hpp"
#include "engine/nostr/crypto.hpp"
#include "engine/nostr/tags.hpp"
#include "engine/nostr/values.hpp"
#include "engine/session/time.hpp"
#include "engine/session/verdict.hpp"
#include "properties/nostr/record/events.hpp"

namespace sanki::nostr {
namespace {

/// The rule that reads the tags of one name, and how many of them the plainest event has, of what length.
struct TagReading {
    EventKind kind;
    std::string_view name;
    std::string_view rule;
    std::size_t count;
    std::size_t length;
};

/// The `p` tag of a timestamper is not counted, and no timing relay is wanted beside one.
constexpr auto tag_readings = [] {
    using enum EventKind;
    return std::to_array<TagReading>({
        {RuleSystem, "game", "RS-1", 1, 2},
        {RuleSystem, "x", "RS-1", 1, 2},
        {RuleSystem, "abi", "RS-1", 1, 2},
        {RuleSystem, "nonce", "RS-2", 1, 3},
        {RuleSystem, "url", "RS-3", 0, 2},
        {RuleSystem, "spec", "RS-3", 0, 2},
        {RuleSystem, "source", "RS-3", 0, 3},
        {DirectChallenge, "p", "DC-1", 1, 4},
        {DirectChallenge, "e", "DC-7", 1, 4},
        {DirectChallenge, "variant", "DC-3", 2, 3},
        {DirectChallenge, "seat", "DC-4", 1, 2},
        {DirectChallenge, "accept_until", "DC-5", 1, 2},
        {OpenChallenge, "p", "OC-1", 1, 4},
        {OpenChallenge, "e", "OC-1", 1, 4},
        {OpenChallenge, "accept_until", "OC-1", 1, 2},
        {OpenChallenge, "variant", "OC-2", 1, 3},
        {OpenChallenge, "filter", "OC-2", 0, 2},
        {Pairing, "e", "PAIR-1", 3, 4},
        {Pairing, "p", "PAIR-2", 2, 4},
        {Pairing, "seat", "PAIR-3", 2, 3},
        {Pairing, "variant", "PAIR-3", 2, 3},
        {Pairing, "found_until", "PAIR-4", 1, 2},
        {GameSession, "e", "GS-1", 2, 4},
        {GameSession, "time_control", "GS-1", 0, 3},
        {GameSession, "p", "GS-2", 2, 4},
        {GameSession, "seat", "GS-3", 2, 3},
        {GameSession, "variant", "GS-3", 2, 3},
        {GameSession, "start_at", "GS-4", 0, 2},
        {Ply, "e", "PLY-1", 1, 4},
        {Ply, "p", "PLY-3", 1, 4},
        {Ply, "step", "PLY-4", 1, 2},
        {Attestation, "p", "ATT-1", 0, 4},
        {Conclusion, "e", "C3425-1", 1, 4},
        {Conclusion, "p", "C3425-4", 2, 4},
        {Conclusion, "seat", "C3425-5", 2, 3},
        {Conclusion, "result", "C3425-6", 2, 3},
    });
}();

/// Those that no row above need name, since rules that the kinds share read them.
constexpr auto shared_names = std::to_array<std::string_view>(
    {"e", "game", "timing_relay", "time_control", "nonce", "draw", "delegation", "expiration"});

std::uint32_t detail_of_text(std::string_view text) {
    std::uint32_t detail = 0;
    for (const char letter : text) detail = detail_of(detail, letter);
    return detail;
}

/// The same for texts that differ only within their runs of digits and small letters, or of capitals.
std::uint32_t spelling_of(std::string_view text) {
    std::uint32_t spelling = text.starts_with('0') ? 1 : 0;
    char last = 0;
    for (const char byte : text) {
        const auto is_among = [&](char low, char high) { return byte >= low && byte <= high; };
        const char kind = is_among('0', '9') || is_among('a', 'z') ? 'a' : is_among('A', 'Z') ? 'A' : byte;
        if (std::exchange(last, kind) != kind) spelling = detail_of(spelling, kind);
    }
    return spelling;
}

/// The same for events that differ only in their ids, keys and numbers.
std::uint32_t shape_of(const Event& event) {
    std::uint32_t shape = event.content.empty() ? 0 : 1;
    for (const Tag& tag : event.tags) {
        if (tag[0] == "timing_relay" || marker_of(tag) == "timestamper") continue;
        shape +=
            detail_of(detail_of_text(tag[0]), tag.size(), detail_of_text(marker_of(tag)), element(tag, 1).size() == 64);
    }
    return shape;
}

/// What TAG-1 to TAG-6 say of one tag.
void add_tag(Grounds& grounds, const Event& event, const Tag& tag) {
    const std::string_view name = tag[0];
    const std::string_view value = element(tag, 1);
    const auto is_read_by = [&](const TagReading& row) { return row.kind == event.kind && row.name == name; };
    if (std::ranges::none_of(tag_readings, is_read_by) && std::ranges::count(shared_names, name) == 0) {
        return grounds.add("TAG-4", "a tag is unknown");
    }
    const bool is_link = name == "e" || name == "p";
    const bool is_nip19 = value.starts_with("npub1") || value.starts_with("note1") || value.starts_with("nevent1");
    const bool names_something = is_link || (value.size() >= 60 && name != "abi");
    grounds.add_if(is_nip19, "TAG-3", "a tag has a NIP-19 form");
    if (names_something && !is_nip19 && name != "timing_relay" && !EventId::parse(value)) {
        grounds.add("TAG-2", "an id or a key is misspelt", value.size() == 64);
        grounds.add_if(is_link && Tags(event, name, marker_of(tag)).size() > (marker_of(tag) == "player" ? 2U : 1U),
                       "TAG-5", "a malformed tag counts");
    }
    grounds.add_if(name != "time_control" && std::ranges::count(event.tags, tag) > 1, "TAG-5",
                   "a copy of a tag counts");
    grounds.add_if(is_link && (tag.size() < 4 || (!tag[2].empty() && !tag[2].starts_with("wss://"))), "TAG-1",
                   "a marker is missing, or a hint is odd", tag.size() < 4);
    if (const std::string_view marker = marker_of(tag); is_link && !marker.empty()) {
        grounds.add_if(spelling_of(marker) != spelling_of("a") && spelling_of(marker) != spelling_of("a_a") &&
                           !marker.ends_with(":session"),
                       "TAG-1", "a marker is oddly spelt", spelling_of(marker));
    }
    const bool holds_numbers =
        name == "step" || name == "time_control" || name == "start_at" || name.ends_with("_until");
    for (std::size_t place = 1; holds_numbers && place < tag.size(); ++place) {
        const auto number = parse_decimal(tag[place]);
        grounds.add_if(!number || *number >= std::uint64_t{count_limit}, "TAG-6", "a number is odd or large",
                       detail_of(number.has_value(), tag[place].size() > 19, spelling_of(tag[place])));
    }
    if (name == "game" || name == "variant") {
        const std::string_view word = tag.back();
        grounds.add_if(word.find_first_of("0123456789") != std::string_view::npos, "TAG-6",
                       "an identifier has a digit");
        grounds.add_if(!parse_identifier(word) || word.size() == 32, "TAG-6", "an identifier is odd or long",
                       detail_of(word.size() > 32, spelling_of(word)));
    }
    grounds.add_if(name == "delegation", "DLG-1", "it has a delegation tag");
    grounds.add_if(name == "delegation", "DLG-2", "it has a delegation tag");
    grounds.add_if(name == "expiration", "BAG-4", "it has an expiration tag");
}

void add_readings(Grounds& grounds, const Event& event) {
    const auto first_seat =
        std::ranges::find_if(event.tags, [](const Tag& tag) { return tag[0] == "seat" && element(tag, 2) == "first"; });
    for (const TagReading& row : tag_readings) {
        if (row.kind != event.kind) continue;
        std::size_t count = 0;
        for (const Tag* tag : Tags(event, row.name)) {
            if (marker_of(*tag) == "timestamper") continue;
            const bool second_leads = count++ == 0 && row.count == 2 && row.name != "e" &&
                                      first_seat != event.tags.end() && element(*tag, 1) != element(*first_seat, 1);
            grounds.add_if(second_leads && row.name == "result", "MAP-1", "second's result comes first");
            grounds.add_if(second_leads, row.rule, "second's tag comes first", detail_of_text(row.name));
            grounds.add_if(tag->size() > row.length && row.name != "filter", "TAG-4", "a tag has further elements",
                           detail_of_text(row.name));
            grounds.add_if(tag->size() != row.length, row.rule, "a tag is longer or shorter", detail_of_text(row.name));
        }
        grounds.add_if(count != row.count, row.rule, "there are more or fewer tags",
                       detail_of(detail_of_text(row.name), count));
    }
}

std::string_view rule_that_asks_for_work(EventKind kind) {
    switch (kind) {
        case EventKind::OpenChallenge: return "OC-1";
        case EventKind::DirectChallenge: return "DC-2";
        case EventKind::Ply: return "PLY-7";
        default: return "C3425-7";
    }
}

void add_work(Grounds& grounds, const Event& event) {
    const Tags nonces(event, "nonce");
    if (!needs_work(event.kind) || nonces.size() != 1 || nonces[0].size() < 3) return;
    const Tag& nonce = nonces[0];
    const auto committed = parse_difficulty(nonce[2]);
    grounds.add_if(nonce.size() > 3, "TAG-4", "a tag has further elements", detail_of_text("nonce"));
    grounds.add_if(committed > 0, "POW-4", "work is committed to", committed == difficulty_of(event.id));
    grounds.add_if(nonce[1] != "0" || nonce.size() > 3, "POW-2", "the nonce is not the difficulty",
                   parse_difficulty(nonce[1]) > difficulty_of(event.id));
    grounds.add_if(!parse_decimal(nonce[2]) || !parse_decimal(nonce[1]), "POW-3", "the nonce tag is oddly spelt");
}

/// What the rules of a kind allow in so many words, and a stricter reader would refuse.
void add_liberties(Grounds& grounds, const Event& event) {
    const Tags nonces(event, "nonce");
    grounds.add_if(event.kind == EventKind::Pairing && nonces.empty(), "PAIR-1", "it needs no nonce");
    if (event.kind == EventKind::RuleSystem && !nonces.empty()) {
        grounds.add_if(element(nonces[0], 2) != "0", "RS-2", "its nonce is not checked");
        grounds.add_if(Tags(event, "abi").sole_value() != abi::abi_name, "RS-1", "it has another abi");
    }
    if (event.kind == EventKind::Conclusion) {
        const Tags results(event, "result");
        grounds.add_indirect_if(!results.empty() && element(results[0], 2) == "0", "C3425-6", "its first result is 0");
        grounds.add_if(!parse_status(event.content), "C3425-7", "its status is an unknown word");
    }
}

void add_content(Grounds& grounds, const Event& event) {
    const bool is_ply = event.kind == EventKind::Ply;
    const bool is_challenge = event.kind == EventKind::DirectChallenge;
    if (!is_ply && !is_challenge && event.kind != EventKind::RuleSystem) return;
    const std::string& content = event.content;
    const std::string_view rule = is_ply ? "PLY-6" : is_challenge ? "DC-6" : "RS-2";
    const std::size_t length = count_code_points(content);
    grounds.add_if(content.size() > 200, rule, "the content is long", detail_of(length, length == content.size()));
    constexpr std::size_t longest_allowed = 4096;
    for (const char32_t point : utf8::utf8to32(content).substr(0, longest_allowed)) {
        if (point >= ' ' && point <= '~') continue;
        grounds.add(is_ply ? rule : "TAG-7", "the content has an odd character", point);
        grounds.add_indirect(rule, "the content is not plain");
    }
    grounds.add_if(is_challenge && !content.empty(), rule, "it has a message");
}

}  // namespace

Grounds form_grounds(const Event& event, Standing standing) {
    Grounds grounds;
    // The grounds of its timing say why an event has none.
    if (standing && standing != Cause::NotAccepted && standing != Cause::NotAttested) {
        const std::string_view rule = reason_for(*standing).rule;
        // The founding's own fault is the nearer ground.
        const bool is_indirect = standing == Cause::BadFounding;
        grounds.add({rule, "it does not conform", detail_of(*standing), is_indirect});
        grounds.add({rule, "it does not conform, in this shape", shape_of(event), is_indirect});
        const bool lacks_work = *standing <= Cause::TooLittleWork;
        grounds.add_if(lacks_work, rule_that_asks_for_work(event.kind), "its proof of work fails");
    }
    for (const Tag& tag : event.tags) add_tag(grounds, event, tag);
    add_content(grounds, event);
    // What else is odd about an event that breaks a rule could only make it conform by hiding that.
    if (state_of(standing) == State::NonConforming && standing != Cause::WrongClaim) return grounds;
    add_readings(grounds, event);
    add_work(grounds, event);
    add_liberties(grounds, event);
    const Tags periods(event, "time_control");
    grounds.add_if(periods.size() > 1 || (periods.size() == 1 && periods[0].size() != 3), "MATCH-4",
                   "the time control is not one bank with an increment", detail_of(periods.size()));
    for (const Tag* period : periods) {
        for (std::size_t place = 1; place < period->size(); ++place) {
            const auto value = parse_decimal((*period)[place]);
            grounds.add_if(value == 0U || value >= std::uint64_t{count_limit - 1}, "MATCH-4",
                           "a period has 0, or a large value", detail_of(place, value == 0U));
        }
    }
    return grounds;
}

}  // namespace sanki::nostr
