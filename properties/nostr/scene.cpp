#include "properties/nostr/scene.hpp"

#include <algorithm>

#include "engine/nostr/tags.hpp"
#include "engine/position/feen.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "properties/nostr/draft.hpp"
#include "properties/nostr/tampering.hpp"

namespace sanki::nostr {
namespace {

constexpr std::int64_t scene_epoch = 1'800'000'000;
constexpr Deadline entry_deadline{scene_epoch + 100};
constexpr Deadline founding_deadline{scene_epoch + 110};

/// The placeholders of the ids, by role.
constexpr auto role_names = std::to_array<std::string_view>({"rules",
                                                             "older_game",
                                                             "older_claim",
                                                             "old_entry",
                                                             "old_challenge",
                                                             "old_session",
                                                             "old_rival",
                                                             "old_claim",
                                                             "earlier_old_claim",
                                                             "entry",
                                                             "other_entry",
                                                             "founding",
                                                             "other_challenge",
                                                             "session",
                                                             "rival",
                                                             "junk",
                                                             "lead_in",
                                                             "ply",
                                                             "twin",
                                                             "reply",
                                                             "claim",
                                                             "follow_up",
                                                             "note"});

bool needs_timing(EventKind kind) {
    using enum EventKind;
    return kind == Pairing || kind == GameSession || kind == Ply || kind == Conclusion;
}

Variant another_than(Variant variant) { return variants[(static_cast<std::size_t>(variant) + 1) % variants.size()]; }

std::string initial_feen(Variant first, Variant second) { return to_feen(initial_position({{first, second}})); }

void leave_terms_open(Event& event) {
    const bool is_first_challenge = event.kind == EventKind::DirectChallenge && Tags(event, "e").size() == 1;
    if (!is_first_challenge && event.kind != EventKind::OpenChallenge) return;
    std::erase_if(event.tags, [](const Tag& tag) { return tag.front() == "seat" || tag.front() == "variant"; });
}

/// Adds the texts of a signed draft to the bag.
void put_in_bag(const Draft& draft, Scene& scene) {
    auto& bag = scene.request.events;
    const auto add = [&](const Event& event) {
        Random dice(1);
        for (int count = draft.copied ? 2 : 1; count > 0; --count) {
            if (event != draft.event) scene.invalid.push_back(bag.size());
            bag.push_back(draft.respelt ? respelt(event, dice) : to_text(event));
        }
    };
    const auto add_forgery = [&](auto spoil) {
        Event forgery = draft.event;
        spoil(forgery);
        add(forgery);
    };
    const auto alter = [](Event& event) { event.content += 's'; };
    if (draft.forged || draft.forged_first) add_forgery([](Event& event) { event.sig.back() ^= 1; });
    if (draft.tampered) add_forgery([](Event& event) { event.created_at ^= 1; });
    if (draft.altered_first) add_forgery(alter);
    if (!draft.forged && !draft.tampered) add(draft.event);
    if (draft.altered_copy) add_forgery(alter);
    if (draft.signed_twice) bag.push_back(to_text(signed_again(draft.event, *draft.signer)));
}

class Stagehand {
  public:
    Stagehand(const Setting& setting, std::span<const Edit> edits)
        : setting_(suited(setting, edits)),
          edits_(edits),
          cast_(Cast::number(setting.cast)),
          match_{cast_.terms(setting_.attested),
                 {{Seconds{300}, Seconds{3}, {}}},
                 cast_.player_keys(),
                 setting_.variants} {
        name_the_cast();
    }

    Scene stage() {
        if (is_named(Role::Rules)) {
            Event rules = compose_rule_system(sha256("a module"));
            rules.tags.push_back({"nonce", "0", "0"});
            match_.terms.rules = publish(Role::Rules, rules, cast_.strangers[Seat::Second], -1000);
        }
        found_session();
        if (setting_.is_played && setting_.ending != nullptr) play_ending(*setting_.ending);
        if (setting_.is_played && setting_.ending == nullptr) play_offer();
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
        values["second_changed_position"] = initial_feen(first, another_than(second));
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
        if (draft.in_bag) put_in_bag(draft, scene_);
    }

    /// Publishes an event, `seconds` after the origin, with whatever gives it a timing.
    EventId publish(Role role, Event event, const Signer* signer, std::int64_t seconds) {
        const bool is_timed_kind = needs_timing(event.kind);
        const bool is_in_session = event.kind == EventKind::Ply || event.kind == EventKind::Conclusion;
        const auto session = is_in_session ? EventId::parse(event.tags[0][1]) : std::nullopt;
        if (needs_work(event.kind)) mine(event, 0);
        if (setting_.leaves_terms_open) leave_terms_open(event);
        Draft draft{std::move(event), signer, names_.origin + seconds};
        finish(role, Part::Itself, draft);
        const EventId id = scene_.ids[role] = draft.event.id;
        const std::string role_name(role_names[static_cast<std::size_t>(role)]);
        names_.values["attested"] = names_.values[role_name] = id.hex();
        if (role == Role::Session) session_timing_ = draft.timing;

        if (draft.timed) scene_.timed.insert(id);
        lists_accepted_ |= !draft.timed && !setting_.attested;
        const auto attest = [&](Part part, std::int64_t timing) {
            Draft stamp{compose_attestation(id, session), cast_.timestamper, timing};
            finish(role, part, stamp);
            if (part == Part::Stamp) names_.values[role_name + "_stamp"] = stamp.event.id.hex();
        };
        if (setting_.attested && is_timed_kind && draft.timed) attest(Part::Stamp, draft.timing);
        if (is_named(role, Part::ExtraStamp)) attest(Part::ExtraStamp, draft.timing - 1);
        return id;
    }

    /// A Game Session that second accepts, `seconds` after the origin.
    EventId accept_earlier(Role role, const Match& match, const EventId& founding, EventKind kind,
                           std::int64_t seconds) {
        return publish(role, compose_session(match, founding, kind), cast_.signer_of(match.players[Seat::Second]),
                       seconds);
    }

    EventId resign_earlier(Role role, const Match& match, const EventId& session, std::int64_t seconds) {
        const Claim claim = Claim::of(Verdict::loss(Seat::First, Status::Resignation));
        return publish(role, compose_conclusion(session, match.players, claim),
                       cast_.signer_of(match.players[Seat::First]), seconds);
    }

    EventId challenge_as(Role role, const Match& match, Seat seat, const std::optional<RematchLink>& link,
                         std::int64_t seconds) {
        return publish(role, compose_challenge(match, seat, founding_deadline, link),
                       cast_.signer_of(match.players[seat]), seconds);
    }

    EventId pair_players(Role role, const BySeat<Role>& entry_roles, const Match& match, std::int64_t seconds) {
        const auto enter = [&](Seat seat) {
            return publish(entry_roles[seat], compose_entry(match, seat, cast_.matchmaker->key(), entry_deadline),
                           cast_.signer_of(match.players[seat]), seconds - 10);
        };
        const std::array entries{enter(Seat::First), enter(Seat::Second)};
        return publish(role, compose_pairing(match, entries, founding_deadline), cast_.matchmaker, seconds);
    }

    RematchLink play_older_game() {
        const EventId challenge = challenge_as(Role::OlderGame, match_, Seat::First, std::nullopt, -210);
        const EventId session = accept_earlier(Role::OlderGame, match_, challenge, EventKind::DirectChallenge, -200);
        return {session, resign_earlier(Role::OlderClaim, match_, session, -190)};
    }

    /// The same players, in the other seats, have played a game that first resigned.
    RematchLink play_old_game() {
        Match old = match_;
        std::ranges::reverse(old.players.values);
        std::ranges::reverse(old.variants.values);
        const auto link = is_named(Role::OlderClaim) ? std::optional(play_older_game()) : std::nullopt;
        const bool paired = is_named(Role::OldEntry);
        const EventKind kind = paired ? EventKind::Pairing : EventKind::DirectChallenge;
        const EventId founding = paired
                                     ? pair_players(Role::OldChallenge, {{Role::OldEntry, Role::OldEntry}}, old, -110)
                                     : challenge_as(Role::OldChallenge, old, Seat::First, link, -110);
        const EventId session = accept_earlier(Role::OldSession, old, founding, kind, -100);
        if (is_named(Role::OldRival)) accept_earlier(Role::OldRival, old, founding, kind, -105);
        const EventId cited = resign_earlier(Role::OldClaim, old, session, -90);
        if (is_named(Role::EarlierOldClaim)) resign_earlier(Role::EarlierOldClaim, old, session, -95);
        return {session, cited};
    }

    void found_session() {
        const Seat challenger = setting_.challenger;
        const bool paired = setting_.origin == Origin::Pairing;
        const auto link = setting_.origin == Origin::Rematch ? std::optional(play_old_game()) : std::nullopt;
        const auto challenge = [&](Role role, Seat seat) { return challenge_as(role, match_, seat, link, -10); };
        const EventId founding = paired ? pair_players(Role::Founding, {{Role::Entry, Role::OtherEntry}}, match_, -10)
                                        : challenge(Role::Founding, challenger);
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

    void move(Role role, std::int64_t half_move, const std::string& content, bool offers, std::int64_t seconds) {
        const Seat seat = seat_on_move(half_move);
        const EventId& session = scene_.ids.at(Role::Session);
        publish(role, compose_ply(session, match_.players[opponent(seat)], step_of(half_move), content, offers),
                cast_.players[seat], seconds);
    }

    /// Each player concludes with the verdict of their own invocation.
    void conclude(Seat concluder, const BySeat<Verdict>& verdicts) {
        const auto claim = [&](Role role, Seat seat, std::int64_t seconds) {
            names_.values["status"] = name(verdicts[seat].status);
            publish(role, compose_conclusion(scene_.ids.at(Role::Session), match_.players, Claim::of(verdicts[seat])),
                    cast_.players[seat], seconds);
        };
        claim(Role::Claim, concluder, 20);
        if (is_named(Role::FollowUp)) claim(Role::FollowUp, opponent(concluder), 30);
    }

    void play_ending(const Ending& ending) {
        const auto last = std::ssize(ending.contents);
        for (std::int64_t half_move = 1; half_move < last; ++half_move) {
            names_.origin += 2;
            move(Role::LeadIn, half_move, ending.contents[half_move - 1], false, 0);
        }
        names_.origin += ending.pause_before_last;
        if (last > 0) move(Role::Ply, last, ending.contents.back(), ending.last_offers_draw, 10);
        names_.origin += ending.pause_after_last;
        conclude(setting_.concluder, ending.verdicts);
    }

    void play_offer() {
        const Position start = initial_position(match_.variants);
        const std::vector<std::string> openings = legal_contents(start);
        const std::string& opening = names_.values["move"] = openings[setting_.move % openings.size()];
        if (is_named(Role::Junk)) {
            const auto edits = std::exchange(edits_, {});
            for (int count = 1; count < int{candidate_cap}; ++count)
                move(Role::Junk, 1, std::to_string(count), false, count);
            edits_ = edits;
            move(Role::Junk, 1, "8", false, 8);
        }
        move(Role::Ply, 1, opening, true, 10);
        if (is_named(Role::Twin)) move(Role::Twin, 1, opening, true, 12);
        if (is_named(Role::Reply)) {
            move(Role::Reply, 2, legal_contents(apply_content(start, opening)->position).front(), false, 15);
        }
        conclude(Seat::Second, {{Verdict::loss(Seat::First, Status::Resignation), Verdict::draw(Status::Agreement)}});
    }

    void tell() {
        Told& told = scene_.request.told;
        told.rules = {match_.terms.rules};
        if (lists_accepted_) told.accepted = scene_.timed;
        for (const Edit& edit : edits_) {
            if (edit.verb == Verb::Hold) told.rules.insert(EventId::parse(names_.fill(edit.text)).value());
            if (edit.verb == Verb::Trust) told.matchmakers.insert(PublicKey::parse(names_.fill(edit.text)).value());
            if (edit.verb == Verb::HoldNone) told.rules.clear();
            if (edit.verb == Verb::AcceptNone) told.accepted = std::set<EventId>{};
            if (edit.verb == Verb::Accept) {
                if (!told.accepted) told.accepted = scene_.timed;
                told.accepted->insert(EventId::parse(names_.fill(edit.text)).value_or(EventId{}));
            }
            if (edit.verb == Verb::Append) {
                scene_.invalid.push_back(scene_.request.events.size());
                scene_.request.events.push_back(names_.fill(edit.text));
            }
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
    bool lists_accepted_ = setting_.lists_accepted;
    Scene scene_;
};

}  // namespace

Setting suited(Setting setting, std::span<const Edit> edits) {
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        if (edit->target.mode != Mode::Any) setting.attested = edit->target.mode == Mode::Attested;
        if (edit->target.origin != Origin::Any) setting.origin = edit->target.origin;
        auto& [first, second] = setting.variants.values;
        if (edit->verb == Verb::MixVariants && first == second) second = another_than(first);
    }
    if (setting.ending != nullptr && setting.ending->needs_chess) setting.variants = {{Variant::Chess, Variant::Chess}};
    return setting;
}

Scene stage(const Setting& setting, std::span<const Edit> edits) { return Stagehand(setting, edits).stage(); }

Scene joined(std::span<const Scene> scenes) {
    Scene whole;
    Told& told = whole.request.told;
    told.rules.clear();
    std::set<std::string_view> seen;
    for (const Scene& scene : scenes) {
        const auto& [texts, scene_told] = scene.request;
        for (std::size_t place = 0; place < texts.size(); ++place) {
            if (!seen.insert(texts[place]).second) continue;
            if (std::ranges::binary_search(scene.invalid, place)) whole.invalid.push_back(whole.request.events.size());
            whole.request.events.push_back(texts[place]);
        }
        whole.timed.insert(scene.timed.begin(), scene.timed.end());
        told.rules.insert(scene_told.rules.begin(), scene_told.rules.end());
        told.matchmakers.insert(scene_told.matchmakers.begin(), scene_told.matchmakers.end());
    }
    const auto lists_accepted = [](const Scene& scene) { return scene.request.told.accepted.has_value(); };
    if (std::ranges::any_of(scenes, lists_accepted)) told.accepted = whole.timed;
    return whole;
}

}  // namespace sanki::nostr
