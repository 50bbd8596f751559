#include "properties/kernel/generators/session/ply_maker.hpp"

#include <algorithm>
#include <utility>

#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "properties/kernel/generators/position/near_misses.hpp"
#include "properties/kernel/generators/position/spellings.hpp"
#include "properties/kernel/generators/session/terms.hpp"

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

}  // namespace

void PlyMaker::make(const choice::Move& move) {
    publish(dressed(stage_.half_move(), aim(move.aim, move.pick), move.dress), stage_.envelope(move.envelope));
    stage_.close_slot();
}

void PlyMaker::make(const choice::Rival& rival) { publish(ply_of(rival), stage_.envelope(rival.envelope)); }

void PlyMaker::make(const choice::Stray& stray) { publish(ply_of(stray), stage_.envelope(stray.envelope)); }

void PlyMaker::make(const choice::Outsider& outsider) {
    const auto [outside, ahead, pick, envelope] = outsider;
    const Move move = pick % 2 == 1 || *ahead <= 0 ? aim(Trait::Any, pick / 2) : foreseen_move(*ahead, pick / 2);
    Ply ply = stage_.ply_for(std::max<std::int64_t>(1, stage_.half_move() + *ahead), to_content(move), pick % 8 >= 6);
    if (outside == Outside::Timestamper) ply.signer = PublicKey::filled(timestamper_byte);
    if (outside == Outside::Stranger || outside == Outside::StrangerElsewhere)
        ply.signer = foreign_to(ply.signer, stranger_byte, pick);
    if (outside == Outside::OtherSession || outside == Outside::StrangerElsewhere)
        ply.session = foreign_to(ply.session, other_session_byte, pick);
    publish(std::move(ply), stage_.envelope(envelope));
}

Move PlyMaker::aim(Trait trait, std::size_t pick) { return stage_.player.aim(trait, pick).value_or(futile_move); }

Ply PlyMaker::dressed(std::int64_t half_move, Move move, Dress dress) const {
    std::string content = respell(move, dress.spelling());
    if (publishing_ == Publishing::Signable && !passes_ply_6(content)) content = respell(move, 1);
    return stage_.ply_for(half_move, std::move(content), dress.offers_draw());
}

void PlyMaker::publish(Ply ply, const Envelope& envelope) {
    if (publishing_ == Publishing::Signable && !passes_ply_6(ply.content)) ply.content = junk();
    stage_.publish(std::move(ply), envelope);
}

std::string PlyMaker::junk() const { return "junk " + std::to_string(stage_.session.plies.size()); }

void PlyMaker::make(const choice::Run& run) {
    stage_.player.start_run(run);
    Random dice = dice_of(run);
    while (stage_.session.plies.size() < max_run_plies) {
        const auto move = stage_.player.next_of_run();
        if (!move) break;
        const bool premoves = run.pace == Pace::WithPremoves && dice.percent(25);
        const Instant at =
            stage_.at(premoves ? Mark::Premove : Mark::Thought, run.pace == Pace::SecondAMove ? 1 : dice.byte());
        const std::int64_t half_move = stage_.half_move();
        stage_.publish(stage_.ply_for(half_move, to_content(*move)), {at});
        stage_.close_slot();
        if (stage_.half_move() == half_move) break;
    }
}

/// One of the latest Plies of the open slot.
std::optional<Ply> PlyMaker::earlier_rival(std::size_t pick) const {
    const Ply blank = stage_.ply_for(stage_.half_move(), {});
    const std::vector<Ply>& plies = stage_.session.plies;
    std::vector<const Ply*> rivals;
    for (auto ply = plies.rbegin(); ply != plies.rend() && ply - plies.rbegin() < 24; ++ply) {
        if (ply->step == blank.step && ply->signer == blank.signer) rivals.push_back(&*ply);
    }
    return rivals.empty() ? std::nullopt : std::optional(*option(rivals, pick));
}

Ply PlyMaker::ply_of(const choice::Rival& rival) {
    const auto [content, pick, dress, envelope] = rival;
    const std::int64_t slot = stage_.half_move();
    switch (*content) {
        case RivalContent::OtherMove: break;
        case RivalContent::Twin:
        case RivalContent::Reflagged:
        case RivalContent::Respelled:
            if (auto ply = earlier_rival(pick)) {
                ply->draw ^= content == RivalContent::Reflagged;
                if (content == RivalContent::Respelled) ply->content.insert(0, 1 + (dress.stored % 3), ' ');
                return *ply;
            }
            break;
        case RivalContent::Junk: return stage_.ply_for(slot, junk(), dress.offers_draw());
        case RivalContent::NearMiss:
            return dressed(slot, near_miss(stage_.player.position(), Among<NearMiss>(pick), pick).value_or(futile_move),
                           dress);
        case RivalContent::Misspelled:
            return stage_.ply_for(slot, misspell(aim(Trait::Any, pick), pick), dress.offers_draw());
        case RivalContent::Scripted: return dressed(slot, stage_.player.scripted().value_or(futile_move), dress);
    }
    return dressed(slot, aim(Trait::Any, pick), dress);
}

/// From the envelope's instant on, or back from it.
void PlyMaker::make(const choice::Flood& flood) {
    const Filler filler = flood.filler;
    const auto out_of_turn = near_miss(stage_.player.position(), NearMiss::OutOfTurn, flood.filler.stored);
    const std::string illegal = to_content(out_of_turn.value_or(futile_move));
    Envelope envelope = stage_.envelope(flood.envelope);
    Ply ply = stage_.ply_for(stage_.half_move(), junk());
    const std::string first_junk = ply.content;
    for (int index = 0; index < *flood.size; ++index) {
        const std::string previous = std::exchange(ply.content, junk());
        if (filler == Filler::AllTwins) ply.content = previous;
        if (filler == Filler::OneMoveRespelled) ply.content = std::string(index, ' ') + illegal;
        if (filler == Filler::LongCommonPrefix) ply.content.insert(0, max_content_bytes, '.');
        switch (index == *flood.size - 1 ? filler : Filler::Junk) {
            case Filler::LastIsReflagged: ply.draw = true; [[fallthrough]];
            case Filler::LastIsTwin: ply.content = previous; break;
            case Filler::LastTooLong: ply.content.resize(max_content_bytes + 1, '.'); break;
            case Filler::LastInOtherSession: ply.session = EventId::filled(other_session_byte); break;
            case Filler::LastUnattested: envelope.stamp = Stamp::Missing; break;
            case Filler::LastRepeatsFirst: ply.content = first_junk; break;
            case Filler::LastEmpty: ply.content.clear(); break;
            case Filler::LastDiffersInCase: ply.content = "J" + first_junk.substr(1); break;
            default: break;
        }
        publish(ply, envelope);
        envelope.at = in_range(envelope.at + Seconds{*flood.seconds_apart});
    }
}

/// A move that will probably be legal `ahead` half-moves from now.
Move PlyMaker::foreseen_move(std::int64_t ahead, std::size_t pick) {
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

Ply PlyMaker::ply_of(const choice::Stray& stray) {
    const auto [straying, pick, dress, envelope] = stray;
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
            ply.step += option(std::array<std::int64_t, 4>{max_step, 512, 65'536, count_limit - 1 - ply.step}, pick);
    }
    return ply;
}

}  // namespace sanki
