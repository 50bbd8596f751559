#include "properties/kernel/generators/position/habits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sanki {
namespace {

std::string in_capitals(std::string text, std::size_t length = std::string::npos) {
    for (std::size_t place = 0; place < std::min(length, text.size()); ++place) {
        if (text[place] >= 'a' && text[place] <= 'z') text[place] = static_cast<char>(text[place] - 'a' + 'A');
    }
    return text;
}

std::string string_or_null(const std::string& text) { return text.empty() ? "null" : '"' + text + '"'; }

/// Empty for null.
std::string actor_in(const std::string& content) {
    if (content.ends_with("null]")) return {};
    const std::size_t start = content.rfind(',') + 2;
    return content.substr(start, content.size() - start - 2);
}

Habit habit_for(Random& random, Trait aim) {
    using enum Habit;
    switch (aim) {
        case Trait::Castling:
            return random.pick<Habit>({{RoyalTakesRook, 40},
                                       {ActorWithSpace, 20},
                                       {ActorAsFlag, 10},
                                       {CastlingAsText, 15},
                                       {Uci, 5},
                                       {SourceInCapitals, 10}});
        case Trait::Promotion:
            return random.pick<Habit>({{ActorAsInitial, 25},
                                       {ActorCapitalised, 10},
                                       {ActorInCapitals, 10},
                                       {ActorLeftOut, 10},
                                       {ActorAsFlag, 10},
                                       {ActorAsTokin, 20},
                                       {ActorWithSpace, 10},
                                       {Uci, 5}});
        case Trait::Drop:
            return random.pick<Habit>({{SourceAsHand, 25},
                                       {ActorAsInitial, 20},
                                       {ActorCapitalised, 15},
                                       {ActorInCapitals, 10},
                                       {ActorWithSpace, 10},
                                       {SquaresAsNumbers, 10},
                                       {Uci, 10}});
        default: return Among<Habit>(random.byte());
    }
}

}  // namespace

choice::Habit draw_habit(Random& random, Trait aim) {
    return {.habit = habit_for(random, aim), .aim = aim, .pick = random.byte()};
}

std::string spell_by_habit(Move move, Habit habit) {
    std::string from = move.from ? name(*move.from) : "";
    std::string to = name(move.to);
    std::string actor = actor_in(to_content(move));
    const std::string initial = actor == "knight" ? "n" : actor.substr(0, 1);
    const bool is_kings_wing = file_of(move.to) > 4;
    switch (habit) {
        case Habit::RoyalTakesRook: to[0] = is_kings_wing ? 'h' : 'a'; break;
        case Habit::ActorAsInitial: actor = initial; break;
        case Habit::ActorCapitalised: actor = in_capitals(actor, 1); break;
        case Habit::ActorInCapitals: actor = in_capitals(actor); break;
        case Habit::ActorLeftOut: actor.clear(); break;
        case Habit::ActorAsFlag: return fmt::format(R"([{},"{}",true])", string_or_null(from), to);
        case Habit::ActorAsTokin: actor = "tokin"; break;
        case Habit::ActorWithSpace: actor += ' '; break;
        case Habit::SourceAsHand: from = move.from ? from : "hand"; break;
        case Habit::SourceInCapitals: from = in_capitals(from); break;
        case Habit::SquaresAsNumbers:
            return fmt::format("[{},{},{}]", move.from ? std::to_string(index_of(*move.from)) : "null",
                               index_of(move.to), string_or_null(actor));
        case Habit::Uci: return move.from ? from + to + initial : in_capitals(initial) + '@' + to;
        case Habit::CastlingAsText: return is_kings_wing ? "O-O" : "O-O-O";
    }
    return fmt::format(R"([{},"{}",{}])", string_or_null(from), to, string_or_null(actor));
}

}  // namespace sanki
