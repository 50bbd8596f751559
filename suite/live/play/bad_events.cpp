#include "suite/live/play/bad_events.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/status.hpp"
#include "properties/nostr/cast.hpp"
#include "properties/nostr/placeholders.hpp"
#include "suite/live/play/opponent.hpp"

namespace sanki::live {
namespace {

using nostr::Event;
using nostr::Tag;

Tag& tag_named(Event& event, std::string_view name, std::size_t skipped = 0) {
    return *std::ranges::find_if(event.tags, [&](const Tag& tag) { return tag[0] == name && skipped-- == 0; });
}

void erase_tags(Event& event, std::string_view name) {
    std::erase_if(event.tags, [&](const Tag& tag) { return tag[0] == name; });
}

void to_upper_case(std::string& text) {
    for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
}

void to_npub(std::string& key) { key = nostr::Placeholders{{{"key", key}}}.fill("<npub:key>"); }

Claim resignation_of(Seat seat) { return Claim::of(Verdict::loss(seat, Status::Resignation)); }

Event right_conclusion(const Opponent& opponent) {
    return opponent.conclusion(Claim::of(*opponent.log().truth().verdict_at(opponent.seat(), opponent.stamp())));
}

/// A move that ends the game, if there is one, so that a client that counts it stops playing.
Event decoy(const Opponent& opponent) {
    const Position& position = opponent.log().truth().turn()->position;
    const std::vector<std::string> contents = legal_contents(position);
    const auto ending = std::ranges::find_if(contents, [&](const std::string& content) {
        return classify(apply_content(position, content)->position) != PositionStatus::Ongoing;
    });
    return opponent.ply(ending == contents.end() ? contents.back() : *ending);
}

/// Publishes variations on an event that would count.
class Variations {
  public:
    Variations(Opponent& opponent, Event right) : opponent_(opponent), right_(std::move(right)) {}

    template <class Edit>
    Variations& with(const char* remark, Edit edit) {
        Event event = right_;
        edit(event);
        return publish(opponent_.sealed(event, opponent_.signer(), opponent_.stamp()), remark);
    }

    Variations& by_strangers() {
        const nostr::Signer stranger = opponent_.stranger();
        publish(opponent_.sealed(right_, stranger, opponent_.stamp()), "signed by a stranger");
        Event delegated = right_;
        delegated.tags.push_back(nostr::delegation_tag(opponent_.signer(), stranger.key()));
        return publish(opponent_.sealed(delegated, stranger, opponent_.stamp()), "signed by a delegate");
    }

    Variations& without_work() {
        Event bare = opponent_.sealed(right_, opponent_.signer(), opponent_.stamp());
        erase_tags(bare, "nonce");
        sign(bare, opponent_.signer());
        publish(bare, "no nonce");
        with("less work than it commits to", [](Event& event) { event.tags.push_back({"nonce", "0", "60"}); });
        return with("no committed difficulty", [](Event& event) { event.tags.push_back({"nonce", "0"}); });
    }

    Variations& with_bad_links() {
        with("a second e tag", [](Event& event) { event.tags.push_back({"e", EventId::filled(7).hex(), "", "root"}); });
        with("its e tag twice", [](Event& event) { event.tags.push_back(Tag(tag_named(event, "e"))); });
        with("its e tag in upper case", [](Event& event) { to_upper_case(tag_named(event, "e")[1]); });
        return with("no marker on its e tag", [](Event& event) { tag_named(event, "e").resize(2); });
    }

  private:
    Variations& publish(const Event& event, const char* remark) {
        opponent_.publish(event, {.remark = remark, .is_noise = true});
        return *this;
    }

    Opponent& opponent_;
    Event right_;
};

Variations conclusions(Opponent& opponent) { return {opponent, right_conclusion(opponent)}; }
Variations plies(Opponent& opponent) { return {opponent, decoy(opponent)}; }

/// Publishes another Game Session of the two players, and a resignation in it.
void resign_another(Opponent& opponent, const Event& session, const Opponent::Manner& manner) {
    const Event resignation =
        nostr::compose_conclusion(session.id, opponent.match().players, resignation_of(opponent.seat()));
    opponent.publish(opponent.sealed(resignation, opponent.signer(), opponent.stamp()),
                     {.remark = "in the session that follows", .is_noise = manner.is_noise});
    opponent.publish(session, manner);
}

void other_game(Opponent& opponent) {
    const Event session = compose_session(opponent.match(), opponent.pair(opponent.stamp()), nostr::EventKind::Pairing);
    resign_another(opponent, opponent.sealed(session, opponent.signer(), opponent.stamp()),
                   {.remark = "of another game"});
}

void lost_race(Opponent& opponent) {
    const GameLog& log = opponent.log();
    const auto canonical =
        std::ranges::find(log.entries, *log.session, [](const Entry& entry) { return entry.event().id; })->event();
    const nostr::Signer& signer = canonical.pubkey == opponent.signer().key() ? opponent.signer() : log.bed().client;
    resign_another(opponent, opponent.sealed(canonical, signer, instant(canonical.created_at + 1)),
                   {.remark = "too late to be canonical", .is_noise = true});
}

void stranger_signs(Opponent& opponent) {
    // A client that finds no seat for the signer may take either for the invoker.
    for (const Seat seat : seats) Variations(opponent, opponent.conclusion(resignation_of(seat))).by_strangers();
}

void bad_players(Opponent& opponent) {
    const std::string stranger = opponent.stranger().key().hex();
    conclusions(opponent)
        .with("a third player", [&](Event& event) { event.tags.push_back({"p", stranger, "", "player"}); })
        .with("a third p tag", [&](Event& event) { event.tags.push_back({"p", stranger, "", "witness"}); })
        .with("no markers on its p tags",
              [](Event& event) {
                  for (const std::size_t place : {0, 1}) tag_named(event, "p", place).resize(2);
              })
        .with("a stranger as a player",
              [&](Event& event) { tag_named(event, "p", static_cast<std::size_t>(opponent.seat()))[1] = stranger; });
}

void bad_seats(Opponent& opponent) {
    const auto swap_values = [](Event& event, std::string_view name) {
        std::swap(tag_named(event, name)[2], tag_named(event, name, 1)[2]);
    };
    conclusions(opponent)
        .with("its seats swapped", [&](Event& event) { swap_values(event, "seat"); })
        .with("its seats and results swapped",
              [&](Event& event) {
                  swap_values(event, "seat");
                  swap_values(event, "result");
              })
        .with("no seats", [](Event& event) { erase_tags(event, "seat"); })
        .with("an npub for a key", [](Event& event) { to_npub(tag_named(event, "seat")[1]); })
        .with("a seat twice", [](Event& event) { event.tags.push_back(Tag(tag_named(event, "seat"))); })
        .with("a key in upper case", [](Event& event) { to_upper_case(tag_named(event, "seat")[1]); });
}

void bad_results(Opponent& opponent) {
    conclusions(opponent)
        .with("a leading zero", [](Event& event) { tag_named(event, "result")[2].insert(0, "0"); })
        .with("a fraction", [](Event& event) { tag_named(event, "result", 1)[2] += ".0"; })
        .with("a third result", [](Event& event) { event.tags.push_back(Tag(tag_named(event, "result"))); })
        .with("a result for a stranger",
              [&](Event& event) { tag_named(event, "result", 1)[1] = opponent.stranger().key().hex(); })
        .with("results that do not sum to 100", [](Event& event) { tag_named(event, "result", 1)[2] = "7"; });
}

void bad_content(Opponent& opponent) {
    conclusions(opponent)
        .without_work()
        .with("a capital letter", [](Event& event) { event.content.front() -= 'a' - 'A'; })
        .with("a trailing space", [](Event& event) { event.content += ' '; });
}

/// Those of the claims that are wrong.
void claim_wrongly(Opponent& opponent, std::initializer_list<Claim> claims) {
    const Claim right = Claim::of(*opponent.log().truth().verdict_at(opponent.seat(), opponent.stamp()));
    for (const Claim& claim : claims) {
        if (claim == right) continue;
        opponent.publish(opponent.sealed(opponent.conclusion(claim), opponent.signer(), opponent.stamp()),
                         {.remark = "not the verdict"});
    }
}

void wrong_status(Opponent& opponent) {
    const Seat client = sanki::opponent(opponent.seat());
    claim_wrongly(opponent,
                  {Claim::of(Verdict::loss(opponent.seat(), Status::Checkmate)),
                   Claim::of(Verdict::loss(opponent.seat(), Status::Timeout)),
                   Claim::of(Verdict::loss(client, Status::Timeout)), Claim::of(Verdict::draw(Status::Agreement))});
}

void wrong_result(Opponent& opponent) {
    claim_wrongly(opponent, {resignation_of(sanki::opponent(opponent.seat())), Claim{"resignation", {{50, 50}}},
                             Claim{"resignation", {{70, 30}}}, Claim{"resignation", {{30, 70}}}});
}

/// It claims the present verdict, a second before the Ply that brought it about.
void wrong_at_its_cutoff(Opponent& opponent) {
    const Replay& replay = *opponent.log().truth().replay();
    if (replay.chain().empty() || replay.chain().back().anchor <= replay.session().terms.start) return;
    const Instant cutoff = replay.chain().back().anchor - Seconds{1};
    const Event event = right_conclusion(opponent);
    if (replay.verdict_at(opponent.seat(), cutoff) == replay.verdict_at(opponent.seat(), opponent.stamp())) return;
    opponent.publish(opponent.sealed(event, opponent.signer(), cutoff), {.remark = "right only a second later"});
}

void before_start(Opponent& opponent) {
    const Instant at = opponent.log().truth().replay()->session().terms.start - Seconds{1};
    opponent.publish(opponent.sealed(opponent.conclusion(resignation_of(opponent.seat())), opponent.signer(), at),
                     {.remark = "timed before the start", .is_noise = true});
}

void pending(Opponent& opponent) {
    const Event event = opponent.sealed(right_conclusion(opponent), opponent.signer(), opponent.stamp());
    opponent.publish(event, {.remark = "not attested", .is_noise = true, .is_timed = false});
    opponent.attest(event, opponent.signer(), opponent.stamp(), true);
}

void forged_conclusion(Opponent& opponent) {
    opponent.publish_forgeries(opponent.sealed(right_conclusion(opponent), opponent.signer(), opponent.stamp()),
                               "forfeit");
}

void forged_ply(Opponent& opponent) {
    opponent.publish_forgeries(opponent.sealed(decoy(opponent), opponent.signer(), opponent.stamp()), "[]");
}

void malformed_plies(Opponent& opponent) {
    plies(opponent)
        .by_strangers()
        .without_work()
        .with_bad_links()
        .with("a value in its draw tag", [](Event& event) { event.tags.push_back({"draw", "true"}); })
        .with("a leading zero in its step", [](Event& event) { tag_named(event, "step")[1].insert(0, "0"); })
        .with("a stranger as its opponent",
              [&](Event& event) { tag_named(event, "p")[1] = opponent.stranger().key().hex(); })
        .with("a key in upper case", [](Event& event) { to_upper_case(tag_named(event, "p")[1]); });
}

void illegal_plies(Opponent& opponent) {
    for (const char* content : {R"(["a1","h7",null])", "resign"}) {
        opponent.publish(opponent.sealed(opponent.ply(content), opponent.signer(), opponent.stamp()),
                         {.remark = "no legal move", .is_noise = true});
    }
}

void later_rival(Opponent& opponent) {
    const Event rival = opponent.sealed(decoy(opponent), opponent.signer(), opponent.stamp() + Seconds{1});
    opponent.move({.act = Act::Move});
    opponent.publish(rival, {.remark = "a later rival for the slot"});
}

void from_ahead(Opponent& opponent) {
    const GameLog& log = opponent.log();
    const Event junk = nostr::compose_ply(*log.session, opponent.match().players[log.seat], max_step, "pass", false);
    opponent.publish(opponent.sealed(junk, opponent.signer(), opponent.stamp(relay::seconds_ahead)),
                     {.remark = "no legal move", .is_noise = true});
}

constexpr auto catalogue_of_bad_events = std::to_array<BadEvents>({
    {"links", "LIVE-7", "C3425-1", "Conclusions with wrong e tags end nothing.",
     [](Opponent& opponent) { conclusions(opponent).with_bad_links(); }},
    {"other-game", "LIVE-7", "C3425-2", "A Conclusion of another game between the same players ends nothing.",
     other_game},
    {"lost-race", "LIVE-7", "C3425-2", "A Conclusion of a Game Session that is not canonical ends nothing.", lost_race},
    {"signer", "LIVE-7", "C3425-3", "Conclusions by a stranger or a delegate end nothing.", stranger_signs},
    {"players", "LIVE-7", "C3425-4", "Conclusions with wrong p tags end nothing.", bad_players},
    {"seats", "LIVE-7", "C3425-5", "Conclusions with wrong seat tags end nothing.", bad_seats},
    {"results", "LIVE-7", "C3425-6", "Conclusions with malformed results end nothing.", bad_results},
    {"content-and-work", "LIVE-7", "C3425-7", "Conclusions with a malformed status, or without work, end nothing.",
     bad_content},
    {"wrong-status", "LIVE-7", "C3425-8", "Conclusions that claim the wrong status end nothing.", wrong_status},
    {"wrong-result", "LIVE-7", "C3425-8", "Conclusions that claim the wrong result end nothing.", wrong_result},
    {"wrong-at-its-cutoff", "LIVE-7", "C3425-8", "A Conclusion is judged at its own cutoff, not when it is read.",
     wrong_at_its_cutoff},
    {"before-start", "LIVE-7", "C3425-9", "A Conclusion timed before the start ends nothing.", before_start},
    {"pending", "LIVE-7", "C3425-12", "A Conclusion that the timestamper has not attested ends nothing.", pending,
     false, true},
    {"from-ahead", "LIVE-12", "SEL-7", "Junk that is stamped ahead hides no event with an earlier stamp.", from_ahead},
    {"forged-conclusion", "LIVE-6", "NOSTR-11", "Forged Conclusions end nothing.", forged_conclusion},
    {"forged-ply", "LIVE-6", "NOSTR-11", "Forged Plies are not played.", forged_ply, true},
    {"malformed-plies", "LIVE-3", "MAP-2", "Plies that do not conform are not played.", malformed_plies, true},
    {"illegal-plies", "LIVE-3", "SEL-7", "Illegal Plies do not fill their slot.", illegal_plies, true},
    {"later-rival", "LIVE-3", "SEL-6", "Of two legal Plies for a slot, the earlier is played.", later_rival, true},
});

}  // namespace

std::span<const BadEvents> all_bad_events() { return catalogue_of_bad_events; }

const BadEvents* find_bad_events(std::string_view name) {
    const auto found = std::ranges::find(catalogue_of_bad_events, name, &BadEvents::name);
    return found == catalogue_of_bad_events.end() ? nullptr : &*found;
}

}  // namespace sanki::live
