#include "properties/quaternity/acting.hpp"

#include <algorithm>
#include <functional>

#include "engine/quaternity/check.hpp"

namespace sanki::quaternity {

namespace {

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
    const auto& values = choice.values;
    switch (pick_of(choice)) {
        case Pick::Move:
            if (const auto move = aimed_move(position(), option(aims, values[0]), values[1])) attempt(*move);
            break;
        case Pick::Stray: stray(choice); break;
        case Pick::Sweep: sweep(choice); break;
        case Pick::Raid: raid(choice); break;
        case Pick::Canvass: canvass(choice); break;
        case Pick::Shuttle: shuttle(choice); break;
        case Pick::Cue: cue(choice); break;
        case Pick::Pass: attempt(Pass{}); break;
        case Pick::Offer: attempt(ProposeDraw{}); break;
        case Pick::Respond: attempt(Respond{seat(values[0] + 1), values[1] % 3 != 2}); break;
        case Pick::Poll: poll(choice); break;
        case Pick::Freeze: attempt(Freeze{seat(values[0]), option(freeze_causes, values[1])}); break;
        case Pick::Undo: {
            const std::array<std::size_t, 8> counts{1, 1, 1, 1, 1, 2, 3, match_.history.size() + 1};
            for (std::size_t left = option(counts, values[0]); left > 0; --left) attempt(Undo{});
            break;
        }
        default: break;
    }
}

void Actor::stray(const Choice& choice) {
    const auto& values = choice.values;
    const std::vector<PlacedPiece> pieces = position().board.pieces();
    const Square own = own_piece(position(), std::nullopt, values[1]).square;
    const Square other = option(pieces, values[1]).square;
    const Square from = option(std::array{own, own, own, other}, values[0]);
    const Offset step = option(king_steps, values[3]);
    const int length = 2 + (values[4] % 4);
    const std::array targets{from + step, from + Offset{step.files * length, step.ranks * length},
                             from + option(knight_leaps, values[3]), option(pieces, values[3]).square,
                             option(pieces, values[4]).square};
    const Square to = option(targets, values[2]);
    Move move{from, to.on_board() ? to : from};
    if (values[5] % 8 == 7) move.promotion = static_cast<Kind>(values[6] % kind_letters.size());
    attempt(move);
}

void Actor::sweep(const Choice& choice) {
    const auto& values = choice.values;
    constexpr std::array<std::optional<Kind>, 3> wanted{Kind::King, Kind::Pawn, std::nullopt};
    const auto [piece, from] = own_piece(position(), option(wanted, values[0]), values[1]);
    for (const Offset step : piece.kind == Kind::Knight ? knight_leaps : king_steps) {
        const Square to = from + step;
        if (!to.on_board()) continue;
        probe(Move{from, to});
        if (piece.kind != Kind::Pawn || !is_ahead(piece, step)) continue;
        if (step.is_straight() && (to + step).on_board()) probe(Move{from, to + step});
        const bool at_edge = std::min(to.file, to.rank) == 0 || std::max(to.file, to.rank) == board_size - 1;
        if (at_edge) probe(Move{from, to, static_cast<Kind>(values[2] % kind_letters.size())});
    }
}

void Actor::raid(const Choice& choice) {
    constexpr std::size_t most = 10;
    const std::vector<PlacedPiece> pieces = position().board.pieces();
    std::vector<Move> moves;
    for (const auto& [piece, from] : pieces) {
        if (position().controller(piece) != position().seating.turn) continue;
        for (const PlacedPiece target : pieces) {
            if (!reaches(piece, target.square - from)) continue;
            Move& move = moves.emplace_back(Move{from, target.square});
            if (promotes(piece, move.to)) move.promotion = option(promotions, choice.values[1]);
        }
    }
    Random(choice.values[0]).shuffle(moves);
    for (std::size_t index = 0; index < std::min(most, moves.size()); ++index) probe(moves[index]);
}

void Actor::canvass(const Choice& choice) {
    probe(Pass{});
    probe(ProposeDraw{});
    for (const Player player : players) {
        probe(Respond{player, choice.values[0] % 2 == 1});
        probe(Freeze{player, option(freeze_causes, choice.values[1])});
    }
}

void Actor::shuttle(const Choice& choice) {
    // The longest outlasts a fifty-move rule counted in rounds of four.
    constexpr std::array plies{8, 18, 18, 18, 18, 34, 70, 210};
    Each<Player, std::optional<Move>> way_back;
    for (int left = option(plies, choice.values[0]); left > 0; --left) {
        std::optional<Move>& move = way_back[position().seating.turn];
        if (!move) move = aimed_move(position(), Aim::Playable, choice.values[1]);
        if (!move || !attempt(*move)) return;
        move = Move{move->to, move->from};
    }
}

void Actor::cue(const Choice& choice) {
    if (cues_taken_ == cues_.size()) return;
    Action action = cues_[cues_taken_++];
    if (auto* freeze = std::get_if<Freeze>(&action)) freeze->cause = option(freeze_causes, choice.values[0]);
    attempt(action);
}

void Actor::poll(const Choice& choice) {
    if (!match_.state.offer) attempt(ProposeDraw{});
    if (!match_.state.offer) return;
    std::vector<Player> voters;
    for (const Player player : players) {
        const Offer& offer = *match_.state.offer;
        const bool is_awaited = position().seating.is_active(player) && player != offer.proposer;
        if (is_awaited && !offer.accepted[player]) voters.push_back(player);
    }
    Random(choice.values[1]).shuffle(voters);
    if (choice.values[0] % 2 == 1) voters.pop_back();
    for (const Player voter : voters) attempt(Respond{voter, true});
}

}  // namespace sanki::quaternity
