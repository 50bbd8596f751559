#pragma once

#include <optional>
#include <vector>

#include "engine/session/history.hpp"
#include "properties/kernel/generators/position/setup.hpp"
#include "properties/kernel/generators/position/traits.hpp"

namespace sanki {

/// How a run of moves is played.
enum class Style : std::uint8_t {
    Script,    ///< The rest of the script.
    Random,    ///< Any legal moves.
    Lively,    ///< Special moves wherever there is one.
    Shuttle,   ///< There and back again.
    Homing,    ///< Away and back to the same board by any road, so that hands, markers or the turn may differ.
    Helpmate,  ///< Both sides help towards an ending.
    ToLimit,   ///< Quiet moves, until the move limit is `length` half-moves away.
    ToCap,     ///< The same towards the move cap, with a capture or a soldier's move where one is needed.
    Last = ToCap,
};

enum class Pace : std::uint8_t { SecondAMove, Uneven, WithPremoves, Last = WithPremoves };

namespace choice {

/// Many moves, each alone in its slot.
struct Run {
    static constexpr GameChoice kind = GameChoice::Run;
    Among<Style> style{};
    Byte length{};  ///< For `Script`, `ToLimit` and `ToCap`, how many half-moves short of the end it stops.
    Byte pick{};
    Among<Pace> pace{};
    Bytes<3> seed{};
};

}  // namespace choice

choice::Run draw_run(Random& random, Style style, std::size_t length);

/// Chooses the moves of both sides. It plays on after an ending, as a careless client might.
class Player {
  public:
    explicit Player(Setup setup);

    const Position& position() const { return history_.position(); }
    std::size_t length() const { return history_.length(); }

    /// The script's next move, legal or not.
    std::optional<Move> scripted() const;
    /// A legal move: with the trait if there is one, and for `Trait::Any` with pick 0 the script's.
    std::optional<Move> aim(Trait trait, std::size_t pick);
    /// Plays a legal move, unless it cannot be played (ODD-16).
    void play(Move move);

    /// Starts a run. Then `next_of_run` gives its moves, each to be played before the next is asked for.
    void start_run(const choice::Run& run);
    std::optional<Move> next_of_run();

  private:
    struct Run {
        Style style = Style::Script;
        std::size_t start = 0;
        std::size_t length = 0;
        std::uint8_t pick = 0;
        Random dice{0};
        Board home;
    };

    std::span<const Move> legal();
    std::optional<Move> random_move();
    std::optional<Move> lively_move();
    std::optional<Move> shuttle_move();
    std::optional<Move> homing_move();
    std::optional<Move> helpmate_move();
    std::optional<Move> wandering_move(bool resets_counter);

    History history_;
    std::vector<Move> script_;
    std::vector<Move> played_;
    std::vector<Move> legal_;
    bool listed_ = false;
    bool game_over_ = false;
    Run run_;
};

}  // namespace sanki
