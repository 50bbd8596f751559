#include "properties/quaternity/acting.hpp"

#include <algorithm>
#include <functional>

#include "engine/quaternity/check.hpp"

namespace sanki::quaternity {

namespace {

using choices::Aim;

constexpr std::size_t max_planned_actions = 500;

bool serves(const Position& position, const Move& move, Aim aim) {
    if (aim == Aim::Capture && !position.board.at(move.to)) return false;
    if (aim == Aim::PawnMove && position.board.at(move.from)->kind != Kind::Pawn) return false;
    const auto after = after_move(position, move);
    if (aim == Aim::IntoCheck) return !after && after.error() == Refusal::LeavesCheck;
    if (aim == Aim::Guarded) return !after && after.error() != Refusal::LeavesCheck;
    if (!after) return false;
    if (aim == Aim::Mate) return after->seating.control != position.seating.control;
    return aim != Aim::Check || std::ranges::any_of(players, [&](Player player) { return in_check(*after, player); });
}

/// The first move from the `first`th that serves the aim. Failing that a playable one, unless the aim is a refusal.
std::optional<Move> aimed_move(const Position& position, Aim aim, std::size_t first) {
    std::vector<Move> moves;
    any_move(position, position.seating.turn, [&](const Move& move) {
        moves.push_back(move);
        return false;
    });
    if (moves.empty()) return std::nullopt;
    std::ranges::rotate(moves, moves.begin() + static_cast<std::ptrdiff_t>(first % moves.size()));
    for (const Aim tried : {aim, Aim::Playable}) {
        const auto found = std::ranges::find_if(moves, [&](const Move& move) { return serves(position, move, tried); });
        if (found != moves.end()) return *found;
        if (aim == Aim::Guarded || aim == Aim::IntoCheck) return std::nullopt;
    }
    return moves.front();
}

/// A piece of the player on turn: of the wanted kind, if there is one.
PlacedPiece own_piece(const Position& position, std::optional<Kind> wanted, std::size_t index) {
    std::vector<PlacedPiece> own = position.board.pieces();
    std::erase_if(own, [&](PlacedPiece placed) { return position.controller(placed.piece) != position.seating.turn; });
    const auto is_wanted = [&](PlacedPiece placed) { return placed.piece.kind == wanted; };
    if (std::ranges::any_of(own, is_wanted)) std::erase_if(own, std::not_fn(is_wanted));
    return option(own, index);
}

}  // namespace

bool Actor::attempt(const Action& action) {
    return steps_.size() < max_planned_actions && steps_.emplace_back(take_step(match_, action)).applied();
}

void Actor::probe(const Action& action) {
    if (attempt(action)) attempt(Undo{});
}

void Actor::act(const Choice& choice) {
    if (steps_.size() >= max_planned_actions) return;
    switch (pick_of(choice)) {
        case Pick::Move: aim_move(choice.as<choices::Move>()); break;
        case Pick::Stray: stray(choice.as<choices::Stray>()); break;
        case Pick::Sweep: sweep(choice.as<choices::Sweep>()); break;
        case Pick::Raid: raid(choice.as<choices::Raid>()); break;
        case Pick::Canvass: canvass(choice.as<choices::Canvass>()); break;
        case Pick::Shuttle: shuttle(choice.as<choices::Shuttle>()); break;
        case Pick::Cue: cue(choice.as<choices::Cue>()); break;
        case Pick::Pass: attempt(Pass{}); break;
        case Pick::Offer: attempt(ProposeDraw{}); break;
        case Pick::Respond: respond(choice.as<choices::Respond>()); break;
        case Pick::Poll: poll(choice.as<choices::Poll>()); break;
        case Pick::Freeze: freeze(choice.as<choices::Freeze>()); break;
        case Pick::Undo: undo(choice.as<choices::Undo>()); break;
        default: break;
    }
}

void Actor::aim_move(choices::Move choice) {
    if (const auto aimed = aimed_move(position(), choice.aim, choice.first_move)) attempt(*aimed);
}

void Actor::respond(choices::Respond choice) { attempt(Respond{seat(choice.seats_after_next + 1), !choice.declines}); }

void Actor::freeze(choices::Freeze choice) { attempt(Freeze{seat(choice.seats_after_turn), choice.cause}); }

void Actor::undo(choices::Undo choice) {
    const std::size_t count = *choice.count == choices::past_the_start ? match_.history.size() + 1 : *choice.count;
    for (std::size_t left = count; left > 0; --left) attempt(Undo{});
}

void Actor::stray(choices::Stray choice) {
    const std::vector<PlacedPiece> pieces = position().board.pieces();
    const Square from = choice.is_anyones_piece ? option(pieces, choice.nth_piece).square
                                                : own_piece(position(), std::nullopt, choice.nth_piece).square;
    const Offset step = option(king_steps, choice.direction);
    const int length = 2 + (choice.length % 4);
    const Square to = [&] {
        using enum choices::Stray::Target;
        switch (*choice.target) {
            case Step: return from + step;
            case Slide: return from + Offset{step.files * length, step.ranks * length};
            case Leap: return from + option(knight_leaps, choice.direction);
            case Occupant: return option(pieces, choice.direction).square;
            default: return option(pieces, choice.length).square;
        }
    }();
    Move move{from, to.on_board() ? to : from};
    if (choice.promotes) move.promotion = static_cast<Kind>(choice.promotion % kind_letters.size());
    attempt(move);
}

void Actor::sweep(choices::Sweep choice) {
    const auto [piece, from] = own_piece(position(), *choice.wanted, choice.nth_piece);
    for (const Offset step : piece.kind == Kind::Knight ? knight_leaps : king_steps) {
        const Square to = from + step;
        if (!to.on_board()) continue;
        probe(Move{from, to});
        if (piece.kind != Kind::Pawn || !is_ahead(piece, step)) continue;
        if (step.is_straight() && (to + step).on_board()) probe(Move{from, to + step});
        const bool at_edge = std::min(to.file, to.rank) == 0 || std::max(to.file, to.rank) == board_size - 1;
        if (at_edge) probe(Move{from, to, static_cast<Kind>(choice.promotion % kind_letters.size())});
    }
}

void Actor::raid(choices::Raid choice) {
    constexpr std::size_t most = 10;
    const std::vector<PlacedPiece> pieces = position().board.pieces();
    std::vector<Move> moves;
    for (const auto& [piece, from] : pieces) {
        if (position().controller(piece) != position().seating.turn) continue;
        for (const PlacedPiece target : pieces) {
            if (!reaches(piece, target.square - from)) continue;
            Move& move = moves.emplace_back(Move{from, target.square});
            if (promotes(piece, move.to)) move.promotion = *choice.promotion;
        }
    }
    Random(choice.order).shuffle(moves);
    for (std::size_t index = 0; index < std::min(most, moves.size()); ++index) probe(moves[index]);
}

void Actor::canvass(choices::Canvass choice) {
    probe(Pass{});
    probe(ProposeDraw{});
    for (const Player player : players) {
        probe(Respond{player, choice.accepts});
        probe(Freeze{player, choice.cause});
    }
}

void Actor::shuttle(choices::Shuttle choice) {
    Each<Player, std::optional<Move>> way_back;
    for (int left = choice.plies; left > 0; --left) {
        std::optional<Move>& move = way_back[position().seating.turn];
        if (!move) move = aimed_move(position(), Aim::Playable, choice.first_move);
        if (!move || !attempt(*move)) return;
        move = Move{move->to, move->from};
    }
}

void Actor::cue(choices::Cue choice) {
    if (cues_taken_ == cues_.size()) return;
    Action action = cues_[cues_taken_++];
    if (auto* freeze = std::get_if<Freeze>(&action)) freeze->cause = choice.cause;
    attempt(action);
}

void Actor::poll(choices::Poll choice) {
    if (!match_.state.offer) attempt(ProposeDraw{});
    if (!match_.state.offer) return;
    std::vector<Player> voters;
    for (const Player player : players) {
        const Offer& offer = *match_.state.offer;
        const bool is_awaited = position().seating.is_active(player) && player != offer.proposer;
        if (is_awaited && !offer.accepted[player]) voters.push_back(player);
    }
    Random(choice.order).shuffle(voters);
    if (choice.all_but_one) voters.pop_back();
    for (const Player voter : voters) attempt(Respond{voter, true});
}

}  // namespace sanki::quaternity
