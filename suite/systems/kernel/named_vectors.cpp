#include "suite/systems/kernel/named_vectors.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/position/feen.hpp"
#include "engine/position/regular.hpp"
#include "suite/systems/kernel/in_play.hpp"
#include "suite/systems/kernel/setting.hpp"
#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki {

std::vector<NamedVector> kernel_named_vectors() {
    using namespace authoring;
    struct Section {
        std::string_view name;
        void (*write)(Topic&);
    };
    std::vector<NamedVector> vectors;
    for (const auto& [section, write] : std::initializer_list<Section>{
             {"positions/notation", write_notation},
             {"positions/pieces", write_pieces},
             {"positions/check", write_check},
             {"positions/castling", write_castling},
             {"positions/en-passant", write_en_passant},
             {"positions/promotion", write_promotion},
             {"positions/captures", write_captures},
             {"positions/drops", write_drops},
             {"positions/status", write_status},
             {"positions/spelling", write_spellings},
             {"positions/only-move", write_only_moves},
             {"positions/markers", write_marker_squares},
             {"positions/habits", write_board_habits},
             {"positions/composed", write_composed},
             {"selection/bare", write_races},
             {"selection/slots", write_selection},
             {"clocks/bare", write_charges},
             {"clocks/in-play", write_clocks},
             {"natural-state/timing", write_timing},
             {"natural-state/replay", write_natural_state},
             {"natural-state/inconsistent", write_inconsistent},
             {"histories/ignored", write_ignored_plies},
             {"histories/repetition", write_repetitions},
             {"histories/habits", write_game_habits},
             {"histories/limits", write_limits},
             {"long-games", write_long_games},
             {"verdicts", write_verdicts},
             {"conclusions", write_conclusions},
             {"nonlaws", write_nonlaws},
             {"rule-system", write_rule_system},
             {"strictness", write_strictness},
         }) {
        Topic topic(section);
        write(topic);
        topic.expand(vectors);
    }
    std::ranges::move(positions_in_play(vectors), std::back_inserter(vectors));
    std::string irregular;
    for (NamedVector& vector : vectors) {
        const std::optional<Position> position = position_in(vector.request);
        if (!position) continue;
        vector.pairing = name(position->pairing);
        if (vector.level == Level::Required && !is_regular(*position))
            irregular += "\n" + vector.id + ": " + to_feen(*position);
    }
    if (!irregular.empty()) throw std::invalid_argument("required vectors have irregular positions:" + irregular);
    return vectors;
}

}  // namespace sanki
