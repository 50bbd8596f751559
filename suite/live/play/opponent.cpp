#include "suite/live/play/opponent.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "engine/position/feen.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/status.hpp"
#include "suite/support/text.hpp"

namespace sanki::live {
namespace {

using nostr::Event;
using nostr::EventKind;

constexpr Seconds founding_lasts{120};

nostr::Deadline deadline_at(Instant at) { return {static_cast<std::uint64_t>(unix_seconds(at))}; }

bool has_timing(EventKind kind) {
    using enum EventKind;
    return kind == Pairing || kind == GameSession || kind == Ply || kind == Conclusion;
}

/// Changes nothing that a rule reads (TAG-1, TAG-4, NOSTR-9).
void add_oddities(Event& event, const std::string& relay_url) {
    for (nostr::Tag& tag : event.tags) {
        if (tag[0] == "e" || tag[0] == "p") tag[2] = relay_url;
    }
    event.tags.push_back({"client", "ōgi/xiongqi & <\"chess\"> \\ \xE2\x80\xA8 \xF0\x9F\x80\x84"});
    std::ranges::reverse(event.tags);
}

}  // namespace

std::string quiet_move(const Position& position) {
    std::vector<std::string> contents = legal_contents(position);
    if (contents.empty()) return {};
    std::ranges::rotate(contents, contents.begin() + (nostr::sha256(to_feen(position))[0] % std::ssize(contents)));
    const auto quiet = std::ranges::find_if(contents, [&](const std::string& content) {
        return classify(apply_content(position, content)->position) == PositionStatus::Ongoing;
    });
    return quiet == contents.end() ? contents.front() : *quiet;
}

Opponent::Opponent(const Scene& scene, GameLog& log, relay::Server& server, std::size_t number)
    : scene_(&scene),
      log_(&log),
      server_(&server),
      number_(number),
      signer_(log.bed().signer(fmt::format("opponent {}", number))),
      match_{{"sanki", log.bed().rules.id, log.bed().relay_url}, scene.past.time_control, {}, scene.variants} {
    if (scene.attested) match_.terms.designation = log.bed().timestamper.key();
    log.seat = scene.seat;
    match_.players[scene.seat] = log.bed().client.key();
    match_.players[seat()] = signer_.key();
}

void Opponent::found(Start start, const std::string& how) {
    const Past& past = scene_->past;
    const Instant t0 = is_backdated(start) ? past_start() : second_of(now_);
    const Instant at = how == "start-at" && is_backdated(start) ? t0 - Seconds{300} : t0;
    if (!is_backdated(start) && past.seconds_left)
        match_.time_control = {{Seconds{std::max<std::int64_t>(*past.seconds_left, 1)}, Seconds{60}, {}}};
    if (how == "other-rules") match_.terms.rules = EventId::filled(0x5A);

    if (start == Start::Challenge) {
        const Instant made = how == "expired" ? at - founding_lasts - Seconds{10} : at;
        Event challenge = compose_challenge(match_, seat(), deadline_at(made + founding_lasts));
        if (how == "open-terms")
            std::erase_if(challenge.tags,
                          [](const nostr::Tag& tag) { return tag[0] == "seat" || tag[0] == "variant"; });
        challenge = sealed(challenge, signer_, made);
        if (how == "forged") return publish_forgeries(challenge, "Good luck");
        return publish(challenge, {.remark = how, .is_noise = true});
    }

    const std::size_t first_message = log_->messages.size();
    const bool is_paired = start != Start::PastChallenge;
    const Event challenge =
        sealed(compose_challenge(match_, seat(), deadline_at(at + Seconds{1})), signer_, at - Seconds{10});
    EventId founding = challenge.id;
    if (how != "no-founding" && is_paired) founding = pair(is_backdated(start) ? at - Seconds{10} : at);
    if (how != "no-founding" && !is_paired) publish(challenge, {.is_noise = true});
    Event session = compose_session(match_, founding, is_paired ? EventKind::Pairing : EventKind::DirectChallenge);
    if (how == "wrong-position") {
        const bool is_ogi = match_.variants[Seat::First] == Variant::Ogi;
        session.content = to_feen(initial_position({{is_ogi ? Variant::Chess : Variant::Ogi, Variant::Xiongqi}}));
    }
    if (at != t0) session.tags.push_back({"start_at", std::to_string(unix_seconds(t0))});
    session = sealed(session, is_paired ? signer_ : log_->bed().client, at);
    log_->session = session.id;
    store_past(t0, is_backdated(start));
    // It comes last, so that a client that acts on it at once has all the rest.
    if (how != "no-session") publish(session, {});
    log_->messages.resize(first_message);
    log_->messages.push_back({now_, "relay",
                              fmt::format("a {} game from a {}, with {} played{}", name(match_.variants),
                                          is_paired ? "Pairing" : "Direct Challenge",
                                          counted(past.plies.size(), "half-move"), how.empty() ? "" : ": " + how)});
}

void Opponent::adopt(const Event& session) {
    const nostr::Game* game = log_->truth().game(session.id);
    if (log_->truth().replay() != nullptr || game == nullptr || !game->is_canonical()) return;
    const auto record = nostr::read_session(with_secure_url(session, log_->bed().relay_url)).value();
    const bool is_as_proposed = record.lineup.players == match_.players && record.pairing == match_.variants;
    match_.players = record.lineup.players;
    match_.variants = *record.pairing;
    log_->seat = *record.lineup.seat_of(session.pubkey);
    log_->session = session.id;
    if (is_as_proposed) store_past(*game->start, false);
}

/// The t₀ that puts the past where the scene wants it (LAW-12).
Instant Opponent::past_start() const {
    const Past& past = scene_->past;
    Session plain{{{}, match_.players, {}, past.time_control, initial_position(match_.variants), instant(0)}, {}, {}};
    std::int64_t last = 0;
    for (const PastPly& ply : past.plies) {
        plain.plies.push_back({EventId{nostr::sha256(std::to_string(plain.plies.size()))},
                               match_.players[ply.seat],
                               {},
                               ply.step,
                               ply.draw,
                               ply.content,
                               instant(ply.at)});
        last = std::max(last, ply.at);
    }
    if (!past.seconds_left) return second_of(now_) - Seconds{last + past.age};
    const Replay replay(plain);
    const std::int64_t deadline = unix_seconds(replay.deadline_after(replay.chain().size()));
    return std::max(instant(0), second_of(now_) - Seconds{std::max(last, deadline - *past.seconds_left)});
}

/// A past that takes no time has every Ply timed t₀, which SEL-1 allows.
void Opponent::store_past(Instant start, bool takes_time) {
    const std::size_t first_message = log_->messages.size();
    for (const PastPly& ply : scene_->past.plies) {
        const Event event =
            nostr::compose_ply(*log_->session, match_.players[opponent(ply.seat)], ply.step, ply.content, ply.draw);
        const nostr::Signer& signer = ply.seat == seat() ? signer_ : log_->bed().client;
        publish(sealed(event, signer, start + Seconds{takes_time ? ply.at : 0}), {});
    }
    log_->messages.resize(first_message);
}

EventId Opponent::pair(Instant at) {
    const Bed& bed = log_->bed();
    // Once a backdated Pairing has lapsed, no client takes it for an invitation.
    const auto deadline = deadline_at(at + (at < second_of(now_) - Seconds{5} ? Seconds{11} : founding_lasts));
    std::array<EventId, 2> entries;
    for (const Seat player : seats) {
        const Event entry = sealed(compose_entry(match_, player, bed.matchmaker.key(), deadline),
                                   player == seat() ? signer_ : bed.client, at);
        publish(entry, {.is_noise = true});
        entries[static_cast<std::size_t>(player)] = entry.id;
    }
    const Event pairing = sealed(compose_pairing(match_, entries, deadline), bed.matchmaker, at);
    publish(pairing, {.is_noise = true});
    return pairing.id;
}

void Opponent::move(const Step& step) {
    const std::optional<Turn> turn = log_->truth().turn();
    if (!turn || turn->seat != seat()) return;
    const bool is_scripted = judge_content(turn->position, step.how).has_value();
    Event event = ply(is_scripted ? step.how : quiet_move(turn->position), step.draw);
    if (step.how == "odd-tags") add_oddities(event, log_->bed().relay_url);
    const Instant at =
        step.how == "at-deadline" ? std::min(turn->deadline, stamp(relay::seconds_ahead)) : stamp(step.seconds);
    event = sealed(event, signer_, at);
    if (step.how == "behind-forgeries") publish_forgeries(event, R"(["a1","a1",null])");
    publish(event, {});
}

void Opponent::premove() {
    const std::optional<Turn> turn = log_->truth().turn();
    if (!turn) return;
    Position expected = turn->position;
    for (int ahead = turn->seat == seat() ? 2 : 1; ahead > 0; --ahead) {
        const auto applied = apply_content(expected, quiet_move(expected));
        if (!applied) return;
        expected = applied->position;
    }
    const std::int64_t step = turn->step + (turn->seat == seat() || turn->seat == Seat::Second ? 1 : 0);
    const std::string content = quiet_move(expected);
    if (content.empty()) return;
    const Event event = nostr::compose_ply(*log_->session, match_.players[log_->seat], step, content, false);
    publish(sealed(event, signer_, stamp()), {.remark = "a premove"});
}

void Opponent::conclude(const Step& step) {
    if (!log_->session) return;
    const Seat invoker = step.how == "as-client" ? log_->seat : seat();
    const Instant at = stamp(step.seconds);
    // Where there is no verdict, this is what a careless client would compute.
    const Verdict verdict = log_->truth().verdict_at(invoker, at).value_or(Verdict::loss(invoker, Status::Resignation));
    Event event = conclusion(Claim::of(verdict));
    if (step.how == "odd-tags") {
        add_oddities(event, log_->bed().relay_url);
        // The results then come in another order than the seats.
        const auto seats_tag = std::ranges::find(event.tags, "seat", [](const nostr::Tag& tag) { return tag[0]; });
        std::iter_swap(seats_tag, seats_tag + 1);
    }
    event = sealed(event, invoker == seat() ? signer_ : log_->bed().client, at);
    if (step.how == "behind-forgeries") publish_forgeries(event, "forfeit");
    publish(event, {.remark = invoker == seat() ? "" : "under the client's key"});
}

void Opponent::crowd() {
    if (!log_->session) return;
    constexpr std::size_t count = relay::page_size + 30;
    const std::size_t first_message = log_->messages.size();
    for (std::size_t number = 0; number < count; ++number) {
        const Event junk =
            nostr::compose_ply(*log_->session, match_.players[log_->seat], max_step + 1, std::to_string(number), false);
        publish(sealed(junk, signer_, stamp(1 + static_cast<int>(number % 4))), {.is_noise = true, .is_timed = false});
    }
    log_->messages.resize(first_message);
    log_->messages.push_back({now_, "relay", fmt::format("{} Plies for step {}", count, max_step + 1), false});
}

void Opponent::repeat() {
    constexpr std::size_t most = 24;
    for (const Entry& entry : log_->entries | std::views::reverse | std::views::take(most)) {
        if (entry.since) server_->push(*entry.stored, now_);
    }
    log_->messages.push_back({now_, "relay", "the latest events again, the last first"});
}

void Opponent::release() {
    is_holding_ = false;
    for (Entry& entry : log_->entries | std::views::reverse) {
        if (entry.since) continue;
        put_on_relay(entry);
        log_->messages.push_back({now_, "relay", held_texts_.back(), !entry.is_noise});
        held_texts_.pop_back();
    }
}

void Opponent::attest(const Event& event, const nostr::Signer& signer, Instant at, bool is_noise) {
    if (!has_timing(event.kind)) return;
    const Event attestation = sealed(nostr::compose_attestation(event.id, intended_session(event)), signer, at);
    const bool is_designated = signer.key() == log_->bed().timestamper.key();
    publish(attestation, {.remark = is_designated ? "" : "not by the timestamper", .is_noise = is_noise});
}

Instant Opponent::stamp(int seconds_ahead) const {
    const Instant at = second_of(now_) + Seconds{seconds_ahead};
    const Replay* replay = log_->truth().replay();
    if (replay == nullptr || seconds_ahead < 0) return at;
    return std::max(at, replay->chain().empty() ? replay->session().terms.start : replay->chain().back().anchor);
}

Event Opponent::ply(const std::string& content, bool draw) const {
    return nostr::compose_ply(*log_->session, match_.players[log_->seat], log_->truth().turn()->step, content, draw);
}

Event Opponent::conclusion(const Claim& claim) const {
    return nostr::compose_conclusion(*log_->session, match_.players, claim);
}

Event Opponent::sealed(Event event, const nostr::Signer& signer, Instant at) {
    event.created_at = unix_seconds(at);
    event.pubkey = signer.key();
    const bool has_nonce = std::ranges::any_of(event.tags, [](const nostr::Tag& tag) { return tag[0] == "nonce"; });
    // Equal events stay distinct, and no nonce could be mistaken for a difficulty (POW-2).
    if (needs_work(event.kind) && !has_nonce) mine(event, relay::min_difficulty, ++nonces_ << 12);
    sign(event, signer);
    return event;
}

void Opponent::publish(const Event& event, const Manner& manner) {
    std::string text = summary_of(event);
    const std::int64_t ahead = event.created_at - unix_seconds(second_of(now_));
    if (ahead != 0) text += fmt::format(", stamped {:+} s", ahead);
    if (!manner.remark.empty()) text += ": " + manner.remark;
    add({event, to_text(event)}, manner.is_noise, text);
    if (scene_->attested && manner.is_timed)
        attest(event, log_->bed().timestamper, instant(event.created_at), manner.is_noise);
}

void Opponent::publish_forgeries(const Event& event, const std::string& altered) {
    const auto forge = [&](const Event& forgery, std::string text, const char* defect) {
        add({forgery, std::move(text), false}, true, fmt::format("{}: {}", summary_of(forgery), defect));
    };
    Event forgery = event;
    forgery.sig = stranger().sign(event.id.bytes);
    forge(forgery, to_text(forgery), "a wrong signature");

    forgery = event;
    forgery.content = altered;
    forge(forgery, to_text(forgery), "another content under the same id and signature");

    // This one has the event's content, and a signature that is right for the id that it states.
    forgery.id = compute_id(forgery);
    forgery.sig = signer_.sign(forgery.id.bytes);
    forgery.content = event.content;
    forge(forgery, to_text(forgery), "the id and signature of another event");

    forgery = event;
    forgery.id.bytes.back() ^= 1U;
    forge(forgery, to_text(forgery), "a wrong id, and a signature of the right one");

    std::string text = to_text(event);
    const std::string kind = fmt::format(R"("kind":{})", static_cast<int>(event.kind));
    text.replace(text.find(kind), kind.size(), fmt::format(R"("kind":{})", static_cast<int>(event.kind) + 65536));
    forge(event, text, "its kind raised by 65536");
}

void Opponent::add(relay::Stored stored, bool is_noise, const std::string& text) {
    stored.owner = number_;
    Entry& entry = log_->entries.emplace_back(
        Entry{.stored = std::make_shared<relay::Stored>(std::move(stored)), .is_noise = is_noise});
    if (is_holding_) return held_texts_.push_back(text);
    put_on_relay(entry);
    log_->messages.push_back({now_, "relay", text, !is_noise});
}

void Opponent::put_on_relay(Entry& entry) {
    entry.since = now_;
    server_->store(entry.stored);
    server_->push(*entry.stored, now_);
}

}  // namespace sanki::live
