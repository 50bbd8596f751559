#include "engine/session/history.hpp"

#include <algorithm>

#include "engine/position/play.hpp"
#include "engine/position/status.hpp"
#include "engine/session/session.hpp"

namespace sanki {
namespace {

std::uint32_t short_key(const Position& position) { return static_cast<std::uint32_t>(repetition_key(position)); }

}  // namespace

History::History(const Position& start) : start_(start), position_(start) {
    constexpr std::size_t usual_length = 128;
    moves_.reserve(usual_length);
    keys_.reserve(usual_length);
    keys_.push_back(short_key(start));
}

std::optional<Verdict> History::advance(Move move) {
    quiet_moves_ = is_irreversible(position_, move) ? 0 : quiet_moves_ + 1;
    play_in_place(position_, move);
    moves_.push_back(move);
    keys_.push_back(short_key(position_));
    switch (classify(position_)) {
        case PositionStatus::NoMove: return Verdict::draw(Status::NoMove);
        case PositionStatus::Checkmate: return Verdict::loss(position_.to_move, Status::Checkmate);
        case PositionStatus::Stalemate: return Verdict::draw(Status::Stalemate);
        case PositionStatus::Insufficient: return Verdict::draw(Status::Insufficient);
        case PositionStatus::Ongoing: break;
    }
    if (has_repeated()) return Verdict::draw(Status::Repetition);
    if (quiet_moves_ >= move_limit) return Verdict::draw(Status::MoveLimit);
    if (std::ssize(moves_) >= move_cap) return Verdict::draw(Status::MoveCap);
    return std::nullopt;
}

bool History::has_repeated() const {
    // Keys can collide, so the third sighting of one is confirmed on the positions themselves.
    int sightings = 0;
    for (const std::uint32_t key : keys_) sightings += key == keys_.back() ? 1 : 0;
    return sightings >= repetition_count && occurrences(position_) >= repetition_count;
}

int History::occurrences(const Position& position) const {
    if (std::ranges::find(keys_, short_key(position)) == keys_.end()) return 0;
    Position past = start_;
    int count = past == position ? 1 : 0;
    for (const Move move : moves_) {
        play_in_place(past, move);
        if (past == position) ++count;
    }
    return count;
}

}  // namespace sanki
