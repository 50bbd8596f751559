#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <set>

#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "properties/harness/random.hpp"
#include "suite/support/file.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

using MoveNames = std::multiset<std::string>;

/// Stockfish gets the moves and not the position, so it works out castling and en passant rights for itself.
struct ChessSample {
    std::string moves_played;
    MoveNames legal;
};

std::string uci_name(Move move) {
    std::string text = name(*move.from) + name(move.to);
    for (const char letter : rules_of(Variant::Chess).promotions) {
        if (move.actor == actor_for(Variant::Chess, letter)) text += letter_in_case(letter, Seat::Second);
    }
    return text;
}

struct RareMoves {
    int castlings = 0;
    int en_passant = 0;
    int promotions = 0;

    void count(const Position& position, Move move) {
        const Kind kind = kind_of(position.board[*move.from]);
        const int files = std::abs(file_of(move.to) - file_of(*move.from));
        if (kind == Kind::King && files == 2) ++castlings;
        if (kind == Kind::Foot && files == 1 && !position.board[move.to]) ++en_passant;
        if (move.actor == Actor::Queen) ++promotions;
    }
};

void sample_random_game(Random& random, std::vector<ChessSample>& samples, RareMoves& rare) {
    Position position = initial_position({{Variant::Chess, Variant::Chess}});
    std::string played;
    for (int half_move = 0; half_move < 120; ++half_move) {
        const std::vector<Move> moves = legal_moves(position);
        ChessSample& sample = samples.emplace_back(ChessSample{played, {}});
        for (const Move move : moves) {
            sample.legal.insert(uci_name(move));
            rare.count(position, move);
        }
        if (moves.empty()) return;
        // A King that seldom moves keeps its castling rights for long enough to use them.
        Move move = random.pick(moves);
        if (position.board[*move.from].royal()) move = random.pick(moves);
        played.append(" ").append(uci_name(move));
        position = play(position, move);
    }
}

std::vector<MoveNames> ask_stockfish(const std::vector<ChessSample>& samples) {
    std::string commands;
    for (const ChessSample& sample : samples)
        commands += fmt::format("position startpos moves{}\ngo perft 1\n", sample.moves_played);
    const std::string input = fmt::format("{}stockfish-{}.in", ::testing::TempDir(), getpid());
    const std::string output = input + ".out";
    std::ofstream(input) << commands;
    // Debian installs it outside root's PATH.
    const std::string command =
        fmt::format("PATH=\"$PATH:/usr/games\" stockfish < {} > {}", shell_word(input), shell_word(output));
    EXPECT_EQ(std::system(command.c_str()), 0) << "this test needs the stockfish package";
    const std::string printed = or_throw(read_file(output));
    std::filesystem::remove(input);
    std::filesystem::remove(output);

    std::vector<MoveNames> answers;
    MoveNames moves;
    for (std::string_view rest = printed; !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (line.starts_with("Nodes searched")) {
            answers.push_back(std::exchange(moves, {}));
        } else if (line.ends_with(": 1")) {
            moves.emplace(line.substr(0, line.find(':')));
        }
    }
    return answers;
}

TEST(Stockfish, ListsTheSameMovesOnPositionsFromRandomGames) {
    Random random(1);
    std::vector<ChessSample> samples;
    RareMoves rare;
    while (samples.size() < 12'000) sample_random_game(random, samples, rare);
    EXPECT_GE(rare.castlings, 50);
    EXPECT_GE(rare.en_passant, 20);
    EXPECT_GE(rare.promotions, 50);

    const std::vector<MoveNames> answers = ask_stockfish(samples);
    ASSERT_EQ(answers.size(), samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        ASSERT_EQ(samples[index].legal, answers[index]) << "after" << samples[index].moves_played;
    }
}

}  // namespace
}  // namespace sanki
