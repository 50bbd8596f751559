// Positions made with no regard for the rules, where the engine's short cuts are most likely to part from the model.
#include "engine/abi/request.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "properties/harness/random.hpp"
#include "tests/model/agreement.hpp"

namespace sanki {
namespace {

Token any_token(Random& random, std::string_view letters, Seat side) {
    const char letter = random.pick(letters);
    const auto prefix = random.pick<Prefix>({{Prefix::Minus, 1}, {Prefix::None, 2}, {Prefix::Plus, 1}});
    const bool royal = random.percent(letter == 'K' || letter == 'G' ? 75 : 8);
    return {letter, side, prefix, royal, random.percent(5)};
}

Position lawless_position(Random& random) {
    constexpr std::string_view letters = "KGQRRBNIETPPFFFSSX";
    Position position;
    position.to_move = random.pick(seats);
    const auto put = [&](int file, int rank, Token token) {
        if (!position.board[square_at(file, rank)]) position.board.put(square_at(file, rank), token);
    };
    // A crowded patch makes pins, mates and en passant common.
    const int width = random.between(2, 8);
    const int height = random.between(3, 8);
    const int lowest = random.between(0, 8 - height);
    for (const Seat side : seats) {
        position.pairing[side] = random.pick(variants);
        if (random.percent(30)) {
            for (const int file : {0, 4, 7})
                put(file, back_rank(side), any_token(random, file == 4 ? "KG" : "R", side));
        }
        for (int left = random.between(0, 8); left >= 0; --left) {
            const int file = random.between(0, width - 1);
            const int rank = lowest + random.between(0, height - 1);
            put(file, rank, any_token(random, left == 0 ? "KG" : letters, side));
        }
        for (int left = random.between(-2, 3); left > 0; --left) {
            const Seat owner = random.percent(75) ? side : opponent(side);
            position.hands.add(side, any_token(random, random.percent(60) ? "F" : letters, owner));
        }
    }
    return position;
}

Move any_move(Random& random, const Position& position) {
    std::vector<std::optional<Square>> sources{std::nullopt};
    for (const Square square : Squares{position.board.of(position.to_move)}) sources.emplace_back(square);
    const auto from = random.pick(sources);
    const auto to = static_cast<Square>(random.below(64));
    return {from, to, from && random.percent(80) ? Actor::Null : static_cast<Actor>(random.below(10))};
}

TEST(Model, AgreesWithTheEngineOnLawlessPositions) {
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        Position position = lawless_position(random);
        for (int half_move = 0; half_move < 3; ++half_move) {
            ASSERT_TRUE(model_agrees(abi::encode_request(abi::LegalMoves{position})));
            ASSERT_TRUE(model_agrees(abi::encode_request(abi::Classify{position})));
            ASSERT_TRUE(
                model_agrees(abi::encode_request(abi::Apply{position, to_content(any_move(random, position))})));
            const std::vector<Move> moves = legal_moves(position);
            if (moves.empty()) break;
            const Move move = random.pick(moves);
            ASSERT_TRUE(model_agrees(abi::encode_request(abi::Apply{position, to_content(move)})));
            position = play(position, move);
        }
    }
}

}  // namespace
}  // namespace sanki
