#include <algorithm>

#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/session/replay.hpp"
#include "properties/kernel/generators/position/contents.hpp"
#include "properties/kernel/generators/session/events.hpp"
#include "properties/kernel/generators/session/stage.hpp"
#include "properties/kernel/generators/session/terms.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {
namespace {

/// Runs add no Plies beyond this, so that a short plan cannot ask for a huge session.
constexpr std::size_t max_run_plies = 700;

/// A move for a side that has none.
constexpr Move futile_move{square_at(0, 0), square_at(0, 1)};

bool passes_ply_6(std::string_view content) {
    const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < 0x20; };
    return !content.empty() && content.size() <= max_content_bytes && std::ranges::none_of(content, is_control);
}

Claim claim_for(const Replay& replay, Claiming claiming, Seat invoker, Instant cutoff) {
    const Verdict resignation = Verdict::loss(invoker, Status::Resignation);
    const auto verdict = [&](Seat seat, Instant at) { return replay.verdict_at(seat, at).value_or(resignation); };
    const Verdict truth = verdict(invoker, cutoff);
    Claim claim = Claim::of(truth);
    switch (claiming) {
        case Claiming::Truth: break;
        case Claiming::OpponentsTruth: return Claim::of(verdict(opponent(invoker), cutoff));
        case Claiming::SecondEarlier: return Claim::of(verdict(invoker, cutoff - Seconds{1}));
        case Claiming::SecondLater: return Claim::of(verdict(invoker, cutoff + Seconds{1}));
        case Claiming::FinalTruth:
            return Claim::of(verdict(invoker, replay.chain().empty() ? cutoff : replay.chain().back().anchor));
        case Claiming::Resignation: return Claim::of(resignation);
        case Claiming::WinOnTime: return Claim::of(Verdict::loss(opponent(invoker), Status::Timeout));
        case Claiming::ScoresSwapped:
            claim.scores = Verdict::loss(opponent(truth.loser.value_or(invoker)), truth.status).scores();
            break;
        case Claiming::OtherStatus:
            claim.status =
                name(option(statuses, static_cast<std::size_t>(truth.status) + 1 + (unix_seconds(cutoff) % 9)));
            break;
        case Claiming::UnknownStatus:
            claim.status = unix_seconds(cutoff) % 2 == 0 ? "illegalmove" : claim.status + "s";
            break;
        case Claiming::OddScores: {
            const std::int64_t first = truth.loser ? 40 + (claim.scores[Seat::First] / 5) : 51;
            claim.scores = {{first, 100 - first}};
        }
    }
    return claim;
}

/// Nothing may depend on the order of a list, or on a repeated element (MODEL-5).
template <class Event>
void reorder(std::vector<Event>& events, std::uint8_t order) {
    if (order == 0 || events.empty()) return;
    if (order % 4 == 1) return static_cast<void>(std::ranges::reverse(events));
    Random dice(order);
    if (order % 4 == 3) events.push_back(dice.pick(events));
    dice.shuffle(events);
}

class SessionBuilder {
  public:
    SessionBuilder(const Plan& plan, const Setup& setup, Publishing publishing)
        : publishing_(publishing),
          stage_(build_terms(plan, setup.position, publishing), setup,
                 option(std::array{0, 4, 8, 16, 29}, mode_of(plan).values[2])) {}

    SessionCase build(const Plan& plan) {
        stage_.session.plies.reserve(std::max<std::size_t>(plan.size(), 32));
        for (const Choice& choice : plan) follow(choice);
        if (!claims_.empty()) settle_claims();
        const std::uint8_t order = mode_of(plan).values[3];
        reorder(stage_.session.plies, order);
        reorder(stage_.session.attestations, order);
        reorder(built_.conclusions, order);
        built_.horizon = stage_.horizon();
        built_.session = std::move(stage_.session);
        return std::move(built_);
    }

  private:
    struct OpenClaim {
        Claiming claiming;
        Seat invoker;
        Instant cutoff;
    };

    void follow(const Choice& choice) {
        const auto& values = choice.values;
        switch (kind_of(choice)) {
            case GameChoice::Move:
                publish(dressed(stage_.half_move(), aim(member<Trait>(values[0]), values[1]), values[2]),
                        stage_.envelope(choice));
                return stage_.close_slot();
            case GameChoice::Run: return run(choice);
            case GameChoice::Rival: return publish(rival(choice), stage_.envelope(choice));
            case GameChoice::Flood: return flood(choice);
            case GameChoice::Stray: return publish(stray(choice), stage_.envelope(choice));
            case GameChoice::Invocation:
                return built_.invocations.push_back(
                    {invoker(values[0]), stage_.envelope(choice).at, values[1] % 2 == 1});
            case GameChoice::Conclusion: return conclude(choice);
            default: return;
        }
    }

    Seat invoker(std::uint8_t value) const { return value % 2 == 0 ? stage_.on_move() : opponent(stage_.on_move()); }

    Move aim(Trait trait, std::size_t pick) { return stage_.player.aim(trait, pick).value_or(futile_move); }

    Ply dressed(std::int64_t half_move, Move move, std::uint8_t dress) const {
        std::string content = respell(move, dress / 2);
        if (publishing_ == Publishing::Signable && !passes_ply_6(content)) content = respell(move, 1);
        return stage_.ply_for(half_move, std::move(content), dress % 2 == 1);
    }

    void publish(Ply ply, const Envelope& envelope) {
        if (publishing_ == Publishing::Signable && !passes_ply_6(ply.content)) ply.content = junk();
        stage_.publish(std::move(ply), envelope);
    }

    std::string junk() const { return "junk " + std::to_string(stage_.session.plies.size()); }

    void run(const Choice& choice) {
        stage_.player.start_run(choice);
        Random dice = dice_of(choice);
        const unsigned pace = choice.values[3] % 3;
        while (stage_.session.plies.size() < max_run_plies) {
            const auto move = stage_.player.next_of_run();
            if (!move) break;
            const bool premoves = pace == 2 && dice.percent(25);
            const Instant at = stage_.at(premoves ? Mark::Premove : Mark::Thought, pace == 0 ? 1 : dice.byte());
            const std::int64_t half_move = stage_.half_move();
            stage_.publish(stage_.ply_for(half_move, to_content(*move)), {at});
            stage_.close_slot();
            if (stage_.half_move() == half_move) break;
        }
    }

    /// One of the latest Plies of the open slot.
    std::optional<Ply> earlier_rival(std::size_t pick) const {
        const Ply blank = stage_.ply_for(stage_.half_move(), {});
        const std::vector<Ply>& plies = stage_.session.plies;
        std::vector<const Ply*> rivals;
        for (auto ply = plies.rbegin(); ply != plies.rend() && ply - plies.rbegin() < 24; ++ply) {
            if (ply->step == blank.step && ply->signer == blank.signer) rivals.push_back(&*ply);
        }
        return rivals.empty() ? std::nullopt : std::optional(*option(rivals, pick));
    }

    Ply rival(const Choice& choice) {
        const std::uint8_t pick = choice.values[1];
        const std::uint8_t dress = choice.values[2];
        const RivalContent content = member<RivalContent>(choice.values[0]);
        const std::int64_t slot = stage_.half_move();
        switch (content) {
            case RivalContent::OtherMove: break;
            case RivalContent::Twin:
            case RivalContent::Reflagged:
            case RivalContent::Respelled:
                if (auto ply = earlier_rival(pick)) {
                    ply->draw ^= content == RivalContent::Reflagged;
                    if (content == RivalContent::Respelled) ply->content.insert(0, 1 + (dress % 3), ' ');
                    return *ply;
                }
                break;
            case RivalContent::Junk: return stage_.ply_for(slot, junk(), dress % 2 == 1);
            case RivalContent::NearMiss:
                return dressed(slot,
                               near_miss(stage_.player.position(), member<NearMiss>(pick), pick).value_or(futile_move),
                               dress);
            case RivalContent::Misspelled:
                return stage_.ply_for(slot, misspell(aim(Trait::Any, pick), pick), dress % 2 == 1);
            case RivalContent::Scripted: return dressed(slot, stage_.player.scripted().value_or(futile_move), dress);
        }
        return dressed(slot, aim(Trait::Any, pick), dress);
    }

    /// Plies that can never be selected, from the envelope's instant on or back from it.
    void flood(const Choice& choice) {
        const int count = option(std::array{7, 8, 9, 6, 1, 2, 4, 17, 33}, choice.values[0]);
        const unsigned likeness = choice.values[1] % 12;
        const Seconds spread{option(std::array{0, 1, -1}, choice.values[2])};
        const auto out_of_turn = near_miss(stage_.player.position(), NearMiss::OutOfTurn, choice.values[1]);
        const std::string illegal = to_content(out_of_turn.value_or(futile_move));
        Envelope envelope = stage_.envelope(choice);
        Ply ply = stage_.ply_for(stage_.half_move(), junk());
        const std::string first_junk = ply.content;
        for (int index = 0; index < count; ++index) {
            const bool last = index == count - 1;
            const bool repeats = likeness == 1 || (last && (likeness == 2 || likeness == 3));
            if (!repeats) ply.content = junk();
            if (likeness == 3) ply.draw = last;
            // One illegal move in as many spellings, or spelled too long for a move, or published in another session.
            if (likeness == 4) ply.content = std::string(index, ' ') + illegal;
            if (likeness == 5 && last) ply.content.resize(max_content_bytes + 1, '.');
            if (likeness == 6 && last) ply.session = EventId::filled(other_session_byte);
            if (likeness == 7 && last) envelope.stamp = Stamp::Missing;
            // Twins that are not neighbours, and contents that are no twins though a careless reader finds them so.
            if (likeness == 8 && last) ply.content = first_junk;
            if (likeness == 9 && last) ply.content.clear();
            if (likeness == 10) ply.content.insert(0, max_content_bytes, '.');
            if (likeness == 11 && last) ply.content = "J" + first_junk.substr(1);
            publish(ply, envelope);
            envelope.at = in_range(envelope.at + spread);
        }
    }

    /// A move that will probably be legal `ahead` half-moves from now.
    Move foreseen_move(std::int64_t ahead, std::size_t pick) {
        Position position = stage_.player.position();
        Move move = aim(Trait::Any, 0);
        for (; ahead > 0; --ahead) {
            const std::vector<Move> before = legal_moves(position);
            if (std::ranges::find(before, move) == before.end() || !is_playable(position, move)) break;
            position = play(position, move);
            move = pick_move(position, legal_moves(position), Trait::Any, pick).value_or(futile_move);
        }
        return move;
    }

    Ply stray(const Choice& choice) {
        const std::uint8_t pick = choice.values[1];
        const std::uint8_t dress = choice.values[2];
        const Straying straying = member<Straying>(choice.values[0]);
        const std::int64_t slot = stage_.half_move();
        if (straying == Straying::NextSlot || straying == Straying::LaterSlot) {
            const std::int64_t ahead = straying == Straying::NextSlot ? 1 : 2 + (pick % 3);
            return dressed(slot + ahead, foreseen_move(ahead, pick), dress);
        }
        Ply ply = dressed(slot, aim(Trait::Any, pick), dress);
        switch (straying) {
            case Straying::PastSlot: ply.step = std::max<std::int64_t>(1, ply.step - 1); break;
            case Straying::OtherSession: ply.session = foreign_to(ply.session, other_session_byte, pick); break;
            case Straying::Stranger: ply.signer = foreign_to(ply.signer, stranger_byte, pick); break;
            case Straying::Timestamper: ply.signer = PublicKey::filled(timestamper_byte); break;
            case Straying::OpponentSigns: ply.signer = stage_.session.terms.players[opponent(stage_.on_move())]; break;
            // Steps that a narrow integer or a table of 300 would bring round to the open slot.
            default:
                ply.step +=
                    option(std::array<std::int64_t, 4>{max_step, 512, 65'536, count_limit - 1 - ply.step}, pick);
        }
        return ply;
    }

    void conclude(const Choice& choice) {
        const Terms& terms = stage_.session.terms;
        const Concluder concluder = member<Concluder>(choice.values[0]);
        const Seat seat = invoker(concluder == Concluder::Waiting ? 1 : 0);
        Conclusion conclusion{{}, terms.players[seat], terms.id, {}, {}};
        const std::size_t likeness = choice.values[2] / 2;
        if (concluder == Concluder::Stranger)
            conclusion.signer = foreign_to(conclusion.signer, stranger_byte, likeness);
        if (concluder == Concluder::Timestamper) conclusion.signer = PublicKey::filled(timestamper_byte);
        if (concluder == Concluder::OtherSession) {
            conclusion.session = foreign_to(terms.id, other_session_byte, likeness);
            // Two causes at once show the order of CONCL-2.
            if (choice.values[2] % 2 == 1) conclusion.signer = PublicKey::filled(stranger_byte);
        }
        const Envelope envelope = stage_.envelope(choice);
        const Instant cutoff = stage_.seal(conclusion, envelope).value_or(envelope.at);
        built_.conclusions.push_back(std::move(conclusion));
        claims_.push_back({member<Claiming>(choice.values[1]), seat, cutoff});
    }

    /// Later Plies can be timed before a Conclusion, so the truth is known only at the end.
    void settle_claims() {
        const Replay replay(stage_.session);
        for (std::size_t index = 0; index < claims_.size(); ++index) {
            const auto [claiming, seat, cutoff] = claims_[index];
            built_.conclusions[index].claim = claim_for(replay, claiming, seat, cutoff);
        }
    }

    Publishing publishing_;
    Stage stage_;
    SessionCase built_;
    std::vector<OpenClaim> claims_;
};

}  // namespace

SessionCase build_session(const Plan& plan, Publishing publishing) {
    const Setup setup =
        publishing == Publishing::Signable ? Setup{initial_position(pairing_of(plan)), {}} : build_session_setup(plan);
    return SessionBuilder(plan, setup, publishing).build(plan);
}

}  // namespace sanki
