// Each tag of each kind of event, crossed with each way to get a tag wrong.
#include <fmt/format.h>

#include <algorithm>

#include "properties/nostr/departures/tables.hpp"

namespace sanki::nostr {
namespace {

/// What the elements after a tag's name hold.
enum class TagShape : std::uint8_t { Link, Url, Word, Number, KeyedWord, KeyedNumber, Nonce };

struct KnownTag {
    std::string_view rule;
    std::string_view name;  ///< In a phrase.
    std::string_view pattern;
    TagShape shape;
    std::string_view other;  ///< Another well-formed value for its last element, or for a link's target.
    bool is_optional = false;
};

struct TaggedEvent {
    std::string_view name;
    Target target;
    Outcome outcome;  ///< If one of these tags is wrong.
    std::vector<KnownTag> tags;
    Edit preparation{};
};

/// Some slips are unlikely anywhere. A founding's row needs a Game Session too, and takes two or three times the room.
/// So only its likeliest slips are stored, and of a term that the Game Session must repeat, only those that the
/// comparison would let through.
bool is_minor_slip(Target target, const KnownTag& tag, std::string_view how) {
    if ((target.roles & words::proposals.roles) == 0)
        return how == "after a letter" || how == "with an exponent" || how == "with a longer marker";
    if (how == "after another" || how == "before another") return false;
    constexpr auto likeliest =
        std::to_array<std::string_view>({"left out", "without its value", "without a marker", "with upper-case hex",
                                         "before a letter", "with a leading zero"});
    return tag.rule.starts_with("MATCH-") || std::ranges::count(likeliest, how) == 0;
}

class TagSpoiler {
  public:
    TagSpoiler(ComputedTable& table, const TaggedEvent& event, const KnownTag& tag)
        : table_(&table), event_(&event), tag_(&tag), target_(event.target) {}

    void spoil() {
        using enum TagShape;
        const TagShape shape = tag_->shape;
        const bool is_keyed = shape == KeyedWord || shape == KeyedNumber;
        const int value = is_keyed || shape == Nonce ? 2 : 1;
        spoil_count(value);
        if (shape == Link) spoil_marker();
        if (shape == Link || is_keyed) spoil_hex();
        if (is_keyed) set("", "for a stranger", 1, "<stranger>");
        if (shape == Word || shape == KeyedWord) spoil_word(value);
        if (shape == Number || shape == KeyedNumber) spoil_number(value);
    }

  private:
    void add(std::string_view rule, std::string_view how, Edit edit, Edit further = {}) {
        const std::string rules = fmt::format("{}{}{}", tag_->rule, rule.empty() ? "" : " ", rule);
        table_->rows.push_back({table_->keep(rules),
                                table_->keep(fmt::format("{} tag of {} {}", tag_->name, event_->name, how)),
                                event_->outcome,
                                {event_->preparation, edit, further},
                                is_minor_slip(target_, *tag_, how)});
    }
    void set(std::string_view rule, std::string_view how, int element, std::string_view text) {
        add(rule, how, target_.set(tag_->pattern, element, text));
    }

    void spoil_count(int value) {
        if (!tag_->is_optional) {
            add("", "left out", target_.drop(tag_->pattern));
            set("", "named in capitals", 0, "<^was>");
        }
        add("TAG-5", "twice", target_.repeat(tag_->pattern));
        add("TAG-5", "after another", target_.precede(tag_->pattern, value, tag_->other));
        add("TAG-5", "before another", target_.follow(tag_->pattern, value, tag_->other));
        add("", "without its value", target_.cut(tag_->pattern, value));
        if (tag_->shape == TagShape::Link) return;
        add("TAG-5", "before a bare one", target_.add(tag_->pattern.substr(0, tag_->pattern.find('|'))));
    }

    void spoil_marker() {
        add("TAG-1", "without a marker", target_.cut(tag_->pattern, 3));
        set("TAG-1", "with its marker in capitals", 3, "<^was>");
        set("TAG-1", "with a longer marker", 3, "<was>s");
        add("TAG-1", "with its marker for a hint", target_.set(tag_->pattern, 2, "<marker>"),
            target_.cut(tag_->pattern, 3));
    }

    void spoil_hex() {
        set("TAG-2", "with upper-case hex", 1, "<^was>");
        set("TAG-2", "with hex before a line feed", 1, "<was>\n");
        if (tag_->shape == TagShape::Link) {
            set("TAG-3", "in a NIP-19 form", 1, tag_->pattern.starts_with('e') ? "<note:was>" : "<npub:was>");
        }
    }

    void spoil_word(int value) {
        set("", "in capitals", value, "<^was>");
        set("", "after a letter", value, "x<was>");
        set("", "before a letter", value, "<was>x");
        set("", "before a line feed", value, "<was>\n");
    }

    void spoil_number(int value) {
        set("TAG-6", "with a leading zero", value, "0<was>");
        set("TAG-6", "with a plus sign", value, "+<was>");
        set("TAG-6", "after a space", value, " <was>");
        set("TAG-6", "with a fraction", value, "<was>.0");
        set("TAG-6", "with an exponent", value, "<was>e0");
        set("TAG-6", "before a letter", value, "<was>s");
        set("TAG-6", "before a line feed", value, "<was>\n");
        set("TAG-6", "that is empty", value, "");
    }

    ComputedTable* table_;
    const TaggedEvent* event_;
    const KnownTag* tag_;
    Target target_;
};

std::vector<TaggedEvent> tagged_events() {
    using namespace words;
    using enum TagShape;
    constexpr bool optional = true;
    constexpr KnownTag game{"MATCH-1", "Game", "game", Word, "go"};
    constexpr KnownTag rules{"MATCH-2", "Rules", "e|<rules>", Link, "<absent>"};
    constexpr KnownTag relay{"MATCH-3", "Relay", "timing_relay", Url, "wss://other.example.com"};
    constexpr KnownTag timestamper{"MATCH-3", "Timestamper", "p|<timestamper>", Link, "<stranger>"};
    constexpr KnownTag nonce{"POW-2", "Nonce", "nonce", Nonce, "200"};
    constexpr KnownTag accept_until{"DC-5", "Deadline", "accept_until", Number, "<t+50>"};
    constexpr KnownTag attests{"ATT-1", "Attests", "e|<attested>", Link, "<absent>"};
    const auto player = [](std::string_view rule) {
        return KnownTag{rule, "Player", "p|<challenger>", Link, "<stranger>"};
    };
    const auto seat = [](std::string_view rule) { return KnownTag{rule, "Seat", "seat|<second>", KeyedWord, "first"}; };
    const auto variant = [](std::string_view rule, bool is_optional = false) {
        return KnownTag{rule, "Variant", "variant|<second>", KeyedWord, "<not_second_variant>", is_optional};
    };
    const auto session_link = [](std::string_view rule) {
        return KnownTag{rule, "Session", "e|<session>", Link, "<founding>"};
    };
    constexpr KnownTag opponent{"PLY-3", "Opponent", "p", Link, "<stranger>"};
    // clang-format off
    return {
        {"a challenge", challenge, session_refused,
         {{"DC-1", "Opponent", "p|<acceptor>", Link, "<stranger>"}, game, rules, variant("DC-3", optional),
          {"DC-4", "Seat", "seat", Word, "<acceptor_seat>", optional}, accept_until, nonce}},
        {"a challenge", challenge.in(self_timed), session_refused, {relay}},
        {"a challenge", challenge.in(attested), session_refused, {timestamper}},
        {"a rematch", rematch, session_refused,
         {{"DC-7", "Rematch_of", "e|<old_session>", Link, "<absent>"},
          {"DC-7", "Concluded_by", "e|<old_claim>", Link, "<absent>"}}},
        {"an entry", other_entry, session_refused,
         {{"OC-1", "Matchmaker", "p|<matchmaker>", Link, "<stranger>"}, game, accept_until, nonce}},
        {"a Pairing", pairing, session_refused,
         {{"PAIR-1", "Entry", "e|<entry>", Link, "<absent>"}, player("PAIR-2"), game, seat("PAIR-3"), variant("PAIR-3"),
          {"PAIR-4", "Deadline", "found_until", Number, "<t+50>"}}},
        {"a Game Session", session, session_refused,
         {{"GS-1", "Founding", "e|<founding>", Link, "<absent>"}, player("GS-2"), game, rules, seat("GS-3"),
          variant("GS-3")}},
        {"a Game Session", session.in(self_timed), session_refused, {relay}},
        {"a Game Session", session.in(attested), session_refused, {timestamper}},
        {"a Game Session", session, session_refused, {{"GS-4", "Start_at", "start_at", Number, "<t+2>", optional}},
         session.add("start_at|<t+1>")},
        {"a Ply", ply, stays_open, {session_link("PLY-1"), opponent, {"PLY-4", "Step", "step", Number, "2"}, nonce}},
        {"a reply", reply, stands, {opponent}},
        {"a Conclusion", claim, claim_refused,
         {session_link("C3425-1"), player("C3425-4"), seat("C3425-5"),
          {"C3425-6", "Result", "result|<second>", KeyedNumber, "0"}, nonce}},
        {"a Game Session's attestation", session.stamp(), session_pending, {attests}},
        {"a Conclusion's attestation", claim.stamp(), claim_pending, {attests}},
    };
    // clang-format on
}

ComputedTable tag_table() {
    ComputedTable table;
    for (const TaggedEvent& event : tagged_events()) {
        for (const KnownTag& tag : event.tags) TagSpoiler(table, event, tag).spoil();
    }
    return table;
}

}  // namespace

std::span<const Departure> tag_departures() {
    static const ComputedTable table = tag_table();
    return table.rows;
}

}  // namespace sanki::nostr
