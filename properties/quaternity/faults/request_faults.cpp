#include <algorithm>
#include <nlohmann/json.hpp>

#include "properties/quaternity/faults/faults.hpp"
#include "properties/quaternity/faults/wrapping.hpp"

namespace sanki::quaternity {

namespace {

Snapshot board_sorted_as_text(const Match& match) {
    Snapshot snapshot = snapshot_of(match);
    std::ranges::sort(snapshot.position.pieces, {}, [](PlacedPiece placed) { return name(placed.square); });
    return snapshot;
}

Answer start_is_mended(const Json& json) {
    auto request = decode_request(json);
    if (request && request->start) {
        Seating& seating = request->start->seating;
        if (!seating.is_active(seating.turn)) seating.advance_turn();
        std::vector<PlacedPiece>& pieces = request->start->pieces;
        std::ranges::sort(pieces, {}, [](PlacedPiece placed) { return std::pair(placed.square, name(placed)); });
        pieces.erase(std::ranges::unique(pieces, {}, &PlacedPiece::square).begin(), pieces.end());
    }
    return request.and_then(run).map(encode_report);
}

Answer bad_action_skipped(const Json& json) {
    if (decode_request(json) || !json.contains("actions")) return answer_match(json);
    Json shorter = json;
    Json& actions = shorter["actions"];
    if (actions.is_array() && !actions.empty()) actions.erase(actions.size() - 1);
    return answer_match(shorter);
}

}  // namespace

std::vector<Fault> request_faults() {
    return {
        fault_in_play<play, board_sorted_as_text>("board-sorted-as-text", "QJSON-7", "rank 10 is listed before rank 2"),
        fault_in_answer("start-is-mended", "QJSON-6",
                        "a start with a shared square or an inactive player on turn is mended, not refused",
                        start_is_mended),
        fault_in_answer("bad-action-skipped", "QJSON-5", "a malformed last action is dropped", bad_action_skipped,
                        Level::Abi),
    };
}

}  // namespace sanki::quaternity
