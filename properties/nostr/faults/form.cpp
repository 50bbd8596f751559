// Faults in reading one event by the rules of its kind.
#include "engine/nostr/compose.hpp"
#include "engine/position/feen.hpp"
#include "properties/nostr/faults/hooks.hpp"
#include "properties/nostr/faults/retag.hpp"

namespace sanki::nostr {
namespace {

/// The nonce of a kind that needs one, if it commits to a difficulty.
Tag* committing_nonce(Event& event) {
    Tag* nonce = needs_work(event.kind) ? find_tag(event, "nonce") : nullptr;
    return nonce != nullptr && nonce->size() > 2 ? nonce : nullptr;
}

void commit_to_nonce(Event& event) {
    if (Tag* nonce = committing_nonce(event)) (*nonce)[2] = (*nonce)[1];
}

void commit_to_nothing(Event& event) {
    if (Tag* nonce = committing_nonce(event)) (*nonce)[2] = "0";
}

void demand_more_work(Event& event) {
    Tag* nonce = committing_nonce(event);
    if (nonce != nullptr && (*nonce)[2] != "0" && (*nonce)[2] == std::to_string(difficulty_of(event.id)))
        (*nonce)[2] = "256";
}

void supply_nonce(Event& event) {
    if (needs_work(event.kind) && find_tag(event, "nonce") == nullptr) event.tags.push_back({"nonce", "0", "0"});
}

void honour_delegation(Event& event) {
    event.pubkey = PublicKey::parse(value_of_tag(event, "delegation")).value_or(event.pubkey);
}

void lower_tag_values(Event& event) {
    for (Tag& tag : event.tags) {
        if (tag.size() < 2 || tag[1].size() != 64) continue;
        for (char& digit : tag[1]) digit = static_cast<char>(std::tolower(static_cast<unsigned char>(digit)));
    }
}

/// The checksum is not looked at.
void decode_nip19_values(Event& event) {
    constexpr std::string_view alphabet = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
    for (Tag& tag : event.tags) {
        if (tag.size() < 2 || tag[1].size() != 63 || !(tag[1].starts_with("npub1") || tag[1].starts_with("note1")))
            continue;
        EventId decoded;
        for (std::size_t bit = 0; bit < 256; ++bit) {
            decoded.bytes[bit / 8] |= (alphabet.find(tag[1][5 + (bit / 5)]) >> (4 - bit % 5) & 1) << (7 - bit % 8);
        }
        tag[1] = decoded.hex();
    }
}

void skip_malformed_links(Event& event) {
    std::erase_if(event.tags, [](const Tag& tag) {
        return (is_tag(tag, "e") || is_tag(tag, "p")) && !EventId::parse(element(tag, 1));
    });
}

void merge_equal_tags(Event& event) {
    std::set<Tag> seen;
    std::erase_if(event.tags, [&](const Tag& tag) { return !is_tag(tag, "time_control") && !seen.insert(tag).second; });
}

void skip_other_links(Event& event) {
    if (event.kind != EventKind::Conclusion) return;
    std::erase_if(event.tags, [](const Tag& tag) { return is_tag(tag, "e") && !is_tag(tag, "e", "game_session"); });
}

void skip_other_people(Event& event) {
    if (event.kind != EventKind::Conclusion) return;
    std::erase_if(event.tags, [](const Tag& tag) { return is_tag(tag, "p") && !is_tag(tag, "p", "player"); });
}

void read_results_by_order(Event& event) {
    std::vector<Tag*> results;
    for (Tag& tag : event.tags) {
        if (is_tag(tag, "result") && tag.size() > 2) results.push_back(&tag);
    }
    const bool second_leads =
        results.size() == 2 && std::ranges::count(event.tags, Tag{"seat", (*results[0])[1], "second"}) != 0;
    if (second_leads) std::swap((*results[0])[2], (*results[1])[2]);
}

void read_results_as_integers(Event& event) {
    for (Tag& tag : event.tags) {
        if (!is_tag(tag, "result") || tag.size() < 3 || tag[2].size() > 9) continue;
        tag[2] = std::to_string(std::strtol(tag[2].c_str(), nullptr, 10));
    }
}

void tidy_status(Event& event) {
    if (event.kind != EventKind::Conclusion) return;
    std::erase(event.content, ' ');
    for (char& letter : event.content) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
}

void cut_draw_tags(Event& event) {
    if (Tag* draw = find_tag(event, "draw")) draw->resize(1);
}

void supply_initial_position(Event& event) {
    if (event.kind != EventKind::GameSession) return;
    const auto session = read_session(event);
    if (!session) return;
    const auto first = parse_variant(session->lineup.variants[Seat::First]);
    const auto second = parse_variant(session->lineup.variants[Seat::Second]);
    if (first && second) event.content = to_feen(initial_position({{*first, *second}}));
}

void extend_deadlines(Event& event) {
    if (event.kind == EventKind::OpenChallenge) return;
    for (const char* name : {"accept_until", "found_until"}) {
        if (Tag* deadline = find_tag(event, name)) (*deadline)[1] = "9999999999999";
    }
}

void empty_attestations(Event& event) {
    if (event.kind == EventKind::Attestation) event.content.clear();
}

void blank_controls_in_plies(Event& event) {
    if (event.kind == EventKind::Ply)
        std::ranges::replace_if(event.content, [](char byte) { return byte == '\t' || byte == '\n'; }, ' ');
}

}  // namespace

std::span<const FaultEntry> form_faults() {
    using enum Level;
    static constexpr FaultEntry faults[] = {
        {"difficulty-from-nonce",
         "POW-2",
         "the committed difficulty is read from element 1 of the nonce tag",
         Required,
         {.amend = commit_to_nonce}},
        {"nonce-optional", "POW-2", "an event without a nonce tag passes", Required, {.amend = supply_nonce}},
        {"work-unchecked",
         "POW-4",
         "the id is not held to the committed difficulty",
         Required,
         {.amend = commit_to_nothing}},
        {"work-must-exceed",
         "POW-4",
         "an id that exactly meets the committed difficulty is refused",
         Required,
         {.amend = demand_more_work}},
        {"delegation-honoured",
         "DLG-1",
         "an event with a delegation tag counts as the delegator's",
         Required,
         {.amend = honour_delegation}},
        {"upper-case-tags-accepted",
         "TAG-2",
         "ids and keys in tags may be in upper case",
         Required,
         {.amend = lower_tag_values}},
        {"nip19-tags-accepted",
         "TAG-3",
         "a tag may name a key as an npub and an event as a note",
         Required,
         {.amend = decode_nip19_values}},
        {"malformed-tags-skipped",
         "TAG-5",
         "a marked tag with bad hex is left out before counting",
         Required,
         {.amend = skip_malformed_links}},
        {"equal-tags-merged", "TAG-5", "identical tags count as one", Required, {.amend = merge_equal_tags}},
        {"other-e-tags-allowed",
         "C3425-1",
         "a Conclusion may have e tags besides its session",
         Required,
         {.amend = skip_other_links}},
        {"other-p-tags-allowed",
         "C3425-4",
         "a Conclusion may have p tags besides its players",
         Required,
         {.amend = skip_other_people}},
        {"results-by-tag-order",
         "C3425-6",
         "the first result tag is taken as first's, whatever its key",
         Required,
         {.amend = read_results_by_order}},
        {"results-read-loosely",
         "C3425-6",
         "a result is read as C reads an integer",
         Required,
         {.amend = read_results_as_integers}},
        {"status-tidied", "C3425-7", "the status is trimmed and put in lower case", Required, {.amend = tidy_status}},
        {"draw-tag-with-value", "PLY-5", "a draw tag with a value is an offer", Required, {.amend = cut_draw_tags}},
        {"ply-controls-allowed",
         "PLY-6",
         "a Ply may hold tabs and line feeds",
         Required,
         {.amend = blank_controls_in_plies}},
        {"start-at-ignored",
         "STAMP-4",
         "clocks always run from the Game Session's own timing",
         Required,
         {.amend = [](Event& event) { drop_tags(event, "start_at"); }}},
        {"initial-position-unchecked",
         "GS-8",
         "the content of a Game Session is not compared with the initial position",
         Required,
         {.amend = supply_initial_position}},
        {"founding-deadline-unchecked",
         "GS-9",
         "a Game Session may come after its founding's deadline",
         Required,
         {.amend = extend_deadlines}},
        {"attestation-content-allowed",
         "ATT-2",
         "an attestation may have any content",
         Required,
         {.amend = empty_attestations}},
    };
    return faults;
}

}  // namespace sanki::nostr
