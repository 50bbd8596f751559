#include "properties/nostr/scene.hpp"

#include <algorithm>

#include "engine/position/feen.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "properties/nostr/draft.hpp"

namespace sanki::nostr {
namespace {

constexpr std::int64_t scene_epoch = 1'800'000'000;
constexpr Deadline entry_deadline{scene_epoch + 100};
constexpr Deadline founding_deadline{scene_epoch + 110};

/// The placeholders of the ids, by role.
constexpr auto role_names = std::to_array<std::string_view>(
    {"rules", "old_challenge", "old_session", "old_claim", "earlier_old_claim", "entry", "other_entry", "founding",
     "other_challenge", "session", "rival", "junk", "ply", "twin", "reply", "claim", "follow_up", "note"});

bool needs_timing(EventKind kind) {
    using enum EventKind;
    return kind == Pairing || kind == GameSession || kind == Ply || kind == Conclusion;
}

Variant another_than(Variant variant) { return variants[(static_cast<std::size_t>(variant) + 1) % variants.size()]; }

std::string initial_feen(Variant first, Variant second) { return to_feen(initial_position({{first, second}})); }

class Stagehand {
  public:
    Stagehand(const Setting& setting, std::span<const Edit> edits)
        : setting_(suited(setting, edits)),
          edits_(edits),
          cast_(Cast::number(setting.cast)),
          match_{
              cast_.terms(setting_.attested), {{Seconds{300}, Seconds{3}, {}}}, cast_.player_keys(), setting.variants} {
        name_the_cast();
    }

    Scene stage() {
        if (is_named(Role::Rules)) {
            Event rules = compose_rule_system(sha256("a module"));
            rules.tags.push_back({"nonce", "0", "0"});
            match_.terms.rules = publish(Role::Rules, rules, cast_.strangers[Seat::Second], -1000);
        }
        found_session();
        play();
        if (is_named(Role::Note)) publish(Role::Note, {.kind = EventKind{1}}, cast_.players[Seat::First], 40);
        tell();
        return std::move(scene_);
    }

  private:
    bool is_named(Role role, std::optional<Part> part = {}) const {
        return std::ranges::any_of(edits_, [&](const Edit& edit) {
            return edit.target.has(role) && part.value_or(edit.target.part) == edit.target.part;
        });
    }

    void name_the_cast() {
        const Seat challenger = setting_.challenger;
        auto& values = names_.values;
        const auto name_player = [&](const std::string& who, Seat seat) {
            values[who] = match_.players[seat].hex();
            values[who + "_seat"] = name(seat);
            values[who + "_variant"] = name(match_.variants[seat]);
            values["not_" + who + "_variant"] = name(another_than(match_.variants[seat]));
        };
        name_player("first", Seat::First);
        name_player("second", Seat::Second);
        name_player("challenger", challenger);
        name_player("acceptor", opponent(challenger));
        values["timestamper"] = cast_.timestamper->key().hex();
        values["matchmaker"] = cast_.matchmaker->key().hex();
        values["stranger"] = cast_.strangers[Seat::First]->key().hex();
        values["other_stranger"] = cast_.strangers[Seat::Second]->key().hex();
        values["rules"] = match_.terms.rules.hex();
        values["absent"] = EventId::filled(0xAB).hex();
        values["relay"] = relay_url;
        const auto [first, second] = match_.variants.values;
        values["position"] = initial_feen(first, second);
        values["swapped_position"] = initial_feen(second, first);
        values["changed_position"] = initial_feen(another_than(first), second);
        names_.origin = scene_epoch;
    }

    /// Applies the edits to a draft, signs it and puts it in the bag.
    void finish(Role role, Part part, Draft& draft) {
        // An attestation comes a little after its event, so that a reader of the wrong date is found out.
        const int lag = setting_.attested && part == Part::Itself && needs_timing(draft.event.kind) ? 1 : 0;
        for (const Edit& edit : edits_) {
            if (!edit.target.has(role) || edit.target.part != part) continue;
            names_.values["date"] = std::to_string(draft.date.value_or(draft.timing - lag));
            draft.apply(edit, names_, cast_);
        }
        draft.finish(draft.timing - lag);
        if (!draft.in_bag) return;
        auto& bag = scene_.request.events;
        const auto add_forgery = [&](auto spoil) {
            Event forgery = draft.event;
            spoil(forgery);
            scene_.invalid.push_back(bag.size());
            bag.push_back(to_text(forgery));
        };
        if (draft.forged || draft.forged_first) add_forgery([](Event& event) { event.sig.back() ^= 1; });
        if (!draft.forged) bag.push_back(to_text(draft.event));
        if (draft.altered_copy) add_forgery([](Event& event) { event.content += 's'; });
        if (draft.signed_twice) bag.push_back(to_text(signed_again(draft.event, *draft.signer)));
    }

    /// Publishes an event, `seconds` after the origin, with whatever gives it a timing.
    EventId publish(Role role, Event event, const Signer* signer, std::int64_t seconds) {
        const bool is_timed_kind = needs_timing(event.kind);
        const bool is_in_session = event.kind == EventKind::Ply || event.kind == EventKind::Conclusion;
        const auto session = is_in_session ? EventId::parse(event.tags[0][1]) : std::nullopt;
        if (needs_work(event.kind)) mine(event, 0);
        Draft draft{std::move(event), signer, names_.origin + seconds};
        finish(role, Part::Itself, draft);
        const EventId id = scene_.ids[role] = draft.event.id;
        names_.values["attested"] = names_.values[std::string(role_names[static_cast<std::size_t>(role)])] = id.hex();
        if (role == Role::Session) session_timing_ = draft.timing;

        if (draft.timed) accepted_.insert(id);
        lists_accepted_ |= !draft.timed && !setting_.attested;
        const auto attest = [&](Part part, std::int64_t timing) {
            Draft stamp{compose_attestation(id, session), cast_.timestamper, timing};
            finish(role, part, stamp);
        };
        if (setting_.attested && is_timed_kind && draft.timed) attest(Part::Stamp, draft.timing);
        if (is_named(role, Part::ExtraStamp)) attest(Part::ExtraStamp, draft.timing - 1);
        return id;
    }

    /// The same players, in the other seats, have played a game that first resigned.
    RematchLink play_old_game() {
        Match old = match_;
        std::ranges::reverse(old.players.values);
        std::ranges::reverse(old.variants.values);
        const Signer* loser = cast_.players[Seat::Second];
        const EventId challenge =
            publish(Role::OldChallenge, compose_challenge(old, Seat::First, founding_deadline), loser, -110);
        const EventId session = publish(Role::OldSession, compose_session(old, challenge, EventKind::DirectChallenge),
                                        cast_.players[Seat::First], -100);
        const Event resignation =
            compose_conclusion(session, old.players, Claim::of(Verdict::loss(Seat::First, Status::Resignation)));
        const EventId cited = publish(Role::OldClaim, resignation, loser, -90);
        if (is_named(Role::EarlierOldClaim)) publish(Role::EarlierOldClaim, resignation, loser, -95);
        return {session, cited};
    }

    EventId pair_players() {
        const auto enter = [&](Role role, Seat seat) {
            return publish(role, compose_entry(match_, seat, cast_.matchmaker->key(), entry_deadline),
                           cast_.players[seat], -20);
        };
        const std::array entries{enter(Role::Entry, Seat::First), enter(Role::OtherEntry, Seat::Second)};
        return publish(Role::Founding, compose_pairing(match_, entries, founding_deadline), cast_.matchmaker, -10);
    }

    void found_session() {
        const Seat challenger = setting_.challenger;
        const bool paired = setting_.origin == Origin::Pairing;
        const auto link = setting_.origin == Origin::Rematch ? std::optional(play_old_game()) : std::nullopt;
        const auto challenge = [&](Role role, Seat seat) {
            return publish(role, compose_challenge(match_, seat, founding_deadline, link), cast_.players[seat], -10);
        };
        const EventId founding = paired ? pair_players() : challenge(Role::Founding, challenger);
        const Event session =
            compose_session(match_, founding, paired ? EventKind::Pairing : EventKind::DirectChallenge);
        const bool crossed = is_named(Role::OtherChallenge);
        const Event rival = crossed ? compose_session(match_, challenge(Role::OtherChallenge, opponent(challenger)),
                                                      EventKind::DirectChallenge)
                                    : session;
        publish(Role::Session, session, cast_.players[opponent(challenger)], 0);
        if (crossed || is_named(Role::Rival)) {
            publish(Role::Rival, rival, cast_.players[crossed || paired ? challenger : opponent(challenger)], 5);
        }
        names_.origin = session_timing_;
    }

    void play() {
        const EventId session = scene_.ids.at(Role::Session);
        const auto move = [&](Role role, Seat seat, const std::string& content, bool offers, std::int64_t seconds) {
            publish(role, compose_ply(session, match_.players[opponent(seat)], 1, content, offers), cast_.players[seat],
                    seconds);
        };
        const auto conclude = [&](Role role, Seat seat, Verdict verdict, std::int64_t seconds) {
            publish(role, compose_conclusion(session, match_.players, Claim::of(verdict)), cast_.players[seat],
                    seconds);
        };
        const Position start = initial_position(match_.variants);
        const std::vector<std::string> openings = legal_contents(start);
        const std::string& opening = names_.values["move"] = openings[setting_.move % openings.size()];
        if (is_named(Role::Junk)) {
            const auto edits = std::exchange(edits_, {});
            for (int count = 1; count < int{candidate_cap}; ++count)
                move(Role::Junk, Seat::First, std::to_string(count), false, count);
            edits_ = edits;
            move(Role::Junk, Seat::First, "8", false, 8);
        }
        move(Role::Ply, Seat::First, opening, true, 10);
        if (is_named(Role::Twin)) move(Role::Twin, Seat::First, opening, true, 12);
        if (is_named(Role::Reply)) {
            move(Role::Reply, Seat::Second, legal_contents(apply_content(start, opening)->position).front(), false, 15);
        }
        conclude(Role::Claim, Seat::Second, Verdict::draw(Status::Agreement), 20);
        if (is_named(Role::FollowUp))
            conclude(Role::FollowUp, Seat::First, Verdict::loss(Seat::First, Status::Resignation), 30);
    }

    void tell() {
        Told& told = scene_.request.told;
        told.rules = {match_.terms.rules};
        if (lists_accepted_) told.accepted = accepted_;
        for (const Edit& edit : edits_) {
            if (edit.verb == Verb::Hold) told.rules.insert(EventId::parse(names_.fill(edit.text)).value());
            if (edit.verb == Verb::Trust) told.matchmakers.insert(PublicKey::parse(names_.fill(edit.text)).value());
            if (edit.verb == Verb::HoldNone) told.rules.clear();
            if (edit.verb == Verb::AcceptNone) told.accepted = std::set<EventId>{};
            if (edit.verb == Verb::ReverseBag) {
                std::ranges::reverse(scene_.request.events);
                std::ranges::reverse(scene_.invalid);
                for (std::size_t& place : scene_.invalid) place = scene_.request.events.size() - 1 - place;
            }
        }
    }

    Setting setting_;
    std::span<const Edit> edits_;
    Cast cast_;
    Match match_;
    Placeholders names_;
    std::int64_t session_timing_ = 0;
    std::set<EventId> accepted_;
    bool lists_accepted_ = setting_.lists_accepted;
    Scene scene_;
};

}  // namespace

Setting suited(Setting setting, std::span<const Edit> edits) {
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        if (edit->target.mode != Mode::Any) setting.attested = edit->target.mode == Mode::Attested;
        if (edit->target.origin != Origin::Any) setting.origin = edit->target.origin;
    }
    return setting;
}

Scene stage(const Setting& setting, std::span<const Edit> edits) { return Stagehand(setting, edits).stage(); }

}  // namespace sanki::nostr
