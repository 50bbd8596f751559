#include <fmt/format.h>

#include "engine/position/feen.hpp"
#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

RequestCase& odd(Topic& topic, std::string_view name, std::string_view rules, std::string_view note) {
    return topic.request(name, rules, note).level(Level::Advisory);
}

void odd_moves(Topic& topic) {
    struct Played {
        std::string_view name, rules, note, before, move, after;  ///< `after` is empty if the move is refused.
        std::string_view status = "ongoing";
    };
    for (const Played& row : std::initializer_list<Played>{
             {"pawn-of-an-ogi-side", "ODD-1", "A P moves as its owner's foot soldier.", "4k^3/8/8/p7/P7/8/8/4K^3 / J/w",
              "a4a5", "4k^3/8/8/P7/8/8/8/4K^3 F/ w/J"},
             {"fu-of-a-chess-side", "ODD-1", "An F of a chess side does not capture ahead.",
              "4k^3/8/8/p7/F7/8/8/4K^3 / W/w", "a4a5", ""},
             {"general-of-a-chess-side", "ODD-1", "A G moves as a General for any owner.",
              "4k^3/8/8/p7/8/8/8/G3K^3 / W/w", "a1a5", "4k^3/8/8/G7/8/8/8/4K^3 p/ w/W"},
             {"unknown-letter-stands", "ODD-1", "An unknown letter has no move.", "4k^3/8/8/8/8/8/8/X3K^3 / W/w",
              "a1a2", ""},
             {"unknown-letter-is-taken", "ODD-1", "An unknown letter can be captured.", "4k^3/8/8/x7/8/8/8/R3K^3 / W/w",
              "a1a5", "4k^3/8/8/R7/8/8/8/4K^3 x/ w/W"},
             {"pawn-is-no-nifu", "ODD-1 DROP-4", "Nifu looks at the letter F only.", "4k^3/8/8/8/P7/8/8/4K^3 F/ J/j",
              "a2=fu", "4k^3/8/8/8/P7/8/F7/4K^3 / j/J"},
             {"royal-queen", "ODD-2", "A Q^ moves as a Queen, and not into check.", "1r2k^3/8/8/8/8/8/8/Q^7 / W/w",
              "a1b2", ""},
             {"plain-king", "ODD-2 ODD-3", "A K without ^ may step into an attack.", "1r2k^3/8/8/8/8/8/8/K7 / W/w",
              "a1b2", "1r2k^3/8/8/8/8/8/1K6/8 / w/W"},
             {"second-royal-is-free", "ODD-4", "The later royal in scan order may step into an attack.",
              "k^6r/8/8/8/8/8/8/2K^3K^1 / W/w", "g1h1", "k^6r/8/8/8/8/8/8/2K^4K^ / w/W"},
             {"royal-becomes-the-first", "ODD-4", "The move would make the attacked royal the first in scan order.",
              "k^6r/8/8/8/8/8/8/2K^4K^ / W/w", "c1c2", ""},
             {"royal-is-captured", "ODD-5 ODD-9", "A royal can be captured, and the game goes on.",
              "k^6n/8/8/8/8/8/8/R3K^3 / W/w", "a1a8", "R6n/8/8/8/8/8/8/4K^3 k^/ w/W"},
             {"royal-stays-in-check", "ODD-5 FEEN-10", "The side not to move is in check, and gets its marker.",
              "k^6n/8/8/8/8/8/8/R3K^3 / W/w", "e1e2", "-k^6n/8/8/8/8/8/4K^3/R7 / w/W"},
             {"stale-block", "ODD-6 CASTLE-2", "A -R does not castle, although its path is free.",
              "4k^3/8/8/8/8/8/8/4K^2-R / W/w", "e1g1", ""},
             {"stale-right", "ODD-6 CASTLE-4", "A +R does not castle through an attack.",
              "4k^r2/8/8/8/8/8/8/4K^2+R / W/w", "e1g1", ""},
             {"stale-right-in-check", "ODD-6 CASTLE-4", "A +R does not castle out of check.",
              "k^3r3/8/8/8/8/8/8/4-K^2+R / W/w", "e1g1", ""},
             {"stale-right-behind-a-piece", "ODD-6 CASTLE-3", "A +R does not castle over a piece.",
              "4k^3/8/8/8/8/8/8/+RN2K^3 / W/w", "e1c1", ""},
             {"right-without-a-royal-at-home", "MARK-6 ODD-6",
              "With the King away, a marked Rook loses its right (a shipped fault).", "4k^3/8/8/8/8/8/P7/3K^3-R / W/w",
              "a2a3", "4k^3/8/8/8/8/P7/8/3K^3R / w/W"},
             {"double-step-promotes", "ODD-6", "A + foot soldier double-steps from any rank.",
              "7k^/8/+P7/8/8/8/8/4K^3 / W/w", "a6a8=rook", "R6-k^/8/8/8/8/8/8/4K^3 / w/W"},
             {"marker-reaches-its-rank", "ODD-6 MARK-3", "A step from the back rank keeps the +.",
              "4k^3/8/8/8/8/8/8/+P3K^3 / W/w", "a1a2", "4k^3/8/8/8/8/8/+P7/4K^3 / w/W"},
             {"en-passant-promotes", "ODD-6", "A - foot soldier is a victim on any rank.",
              "8/P-p6/8/7k^/8/8/8/4K^3 / W/w", "a7b8=rook", "1R6/8/8/7k^/8/8/8/4K^3 p/ w/W"},
             {"fu-ignores-the-marker", "ODD-6 EP-2", "A Fu has no en passant, whatever is marked.",
              "4k^3/8/8/3-pF3/8/8/8/4K^3 / J/w", "e5d6", ""},
             {"soldier-short-of-the-river", "EP-2 ODD-6",
              "A Soldier short of the river has no en passant (a shipped fault).", "4k^3/8/8/8/2S5/3-p4/8/G^7 / C/w",
              "c4d4", ""},
             {"idle-prefix", "ODD-7", "A prefix that no pass addresses stays.", "4k^3/8/8/8/8/8/8/+Q3K^3 / W/w", "a1a2",
              "4k^3/8/8/8/8/8/+Q7/4K^3 / w/W"},
             {"royal-pawn-in-check", "ODD-7", "A royal foot soldier loses the - that check gave it.",
              "8/8/8/4p^3/8/8/8/R3K^3 / W/w", "a1a5", "8/8/8/R3p^3/8/8/8/4K^3 / w/W"},
             {"plain-king-castles", "ODD-8", "A K without ^ castles, and leaves the royal in check.",
              "r5k^1/8/8/8/-K^7/8/8/4K2+R / W/w", "e1g1", "r5k^1/8/8/8/-K^7/8/8/5RK1 / w/W"},
             {"foreign-royal-does-not-castle", "ODD-8", "A chess side's G does not castle.",
              "k^7/8/8/8/8/8/8/4G^2+R / W/w", "e1g1", ""},
             {"any-king-strips", "ODD-8 MARK-6", "Moving any K ends the rights.", "k^7/8/8/8/2K5/8/8/4K^2+R / W/w",
              "c4c5", "k^7/8/8/2K5/8/8/8/4K^2R / w/W"},
             {"promotion-keeps-the-quote", "ODD-9", "Promotion removes ^ and keeps '.", "8/P^'7/8/7k^/8/8/8/8 / W/w",
              "a7a8=rook", "R'7/8/8/7k^/8/8/8/8 / w/W"},
             {"ogi-takes-a-bare-fu", "ODD-9 CAPT-4", "A foreign victim loses its suffixes.",
              "4k^3/8/8/n'7/8/8/8/R3K^3 / J/w", "a1a5", "4k^3/8/8/R7/8/8/8/4K^3 F/ w/J"},
             {"soldier-along-the-last-rank", "ODD-10 PROMO-1",
              "A Soldier on the last rank steps sideways unpromoted (a shipped fault).", "S7/8/7k^/8/8/8/8/G^7 / C/w",
              "a8b8", "1S6/8/7k^/8/8/8/8/G^7 / w/C"},
             {"no-promotion-along-the-last-rank", "ODD-10", "The same step with an actor.",
              "S7/8/7k^/8/8/8/8/G^7 / C/w", "a8b8=chariot", ""},
             {"marked-drop", "ODD-11", "A +F dropped on the soldier rank keeps its +.", "4k^3/8/8/8/8/8/8/4K^3 +F/ J/j",
              "a2=fu", "4k^3/8/8/8/8/8/+F7/4K^3 / j/J"},
             {"least-token-is-dropped", "ODD-11", "Of +F and F, it is F that is dropped.",
              "4k^3/8/8/8/8/8/8/4K^3 +FF/ J/j", "a2=fu", "4k^3/8/8/8/8/8/F7/4K^3 +F/ j/J"},
             {"marked-fu-may-mate", "ODD-14 DROP-5",
              "The reply search takes a dropped -F en passant, though the drop clears its marker.",
              "k^7/1p6/1K^N5/8/8/8/8/8 -F/ J/w", "a7=fu", "-k^7/Fp6/1K^N5/8/8/8/8/8 / w/J", "checkmate"},
             {"chess-drops-nothing", "ODD-15 DROP-1", "An own-case token in a chess hand is not droppable.",
              "4k^3/8/8/8/8/8/8/4K^3 N/ W/j", "a4=knight", ""},
             {"sixty-four-pieces", "ODD-16 FEEN-9 AOPEN-4", "With exactly 64 pieces a drop is refused.",
              "4k^3/8/8/8/8/8/8/4K^3 62F/ J/j", "a4=fu", ""},
         }) {
        RequestCase& request =
            odd(topic, row.name, row.rules, row.note).applies(row.before, Casting{}.content(row.move));
        row.after.empty() ? request.fails("illegal") : request.gives_position(row.after, row.status);
    }
}

void early_en_passant(Topic& topic) {
    for (const Seat lead : seats) {
        for (const Casting& casting : castings("C*", lead)) {
            odd(topic, fmt::format("early-en-passant/{}/{}", casting.pairing_label(), name(lead)), "EP-2 ODD-6",
                "A Soldier short of the river has no en passant, whatever the opponent plays.")
                .applies(to_feen(casting.position("Pc4 -pd3 Ka1 ke8")), casting.content("c4d4"))
                .fails("illegal");
        }
    }
}

void odd_statuses(Topic& topic) {
    struct Classified {
        std::string_view name, rules, note, feen, status;
    };
    for (const auto& [name, rules, note, feen, status] : std::initializer_list<Classified>{
             {"empty-board", "ODD-3 FEEN-10", "A side with no piece has no move.", "8/8/8/8/8/8/8/8 / W/w", "nomove"},
             {"plain-king-is-an-other", "ODD-2", "A K without ^ keeps the position alive.",
              "4k^3/8/8/8/8/8/8/4K3 / W/w", "ongoing"},
             {"unmarked-mate", "ODD-6 CHECK-2", "Check is computed, not read from a marker.",
              "R6k^/6pp/8/8/8/8/8/4K^3 / w/W", "checkmate"},
             {"false-check-marker", "ODD-6 CHECK-2", "A marker does not turn stalemate into mate.",
              "-k^7/8/1Q6/8/8/8/8/4K^3 / w/W", "stalemate"},
             {"soldier-has-no-quiet-escape", "EP-3 TERM-3 ODD-6",
              "The only screen is an en passant that opens another line (a shipped fault).",
              "1r3b1k^/8/2S5/2-G^-p3r/r7/8/8/8 / C/w", "checkmate"},
             {"undroppable-token-saves", "ODD-13", "For the status, a Q in an ogi hand counts as droppable.",
              "R6-k^/6ff/8/8/8/8/8/4K^3 /q j/W", "ongoing"},
             {"own-case-token-is-no-move", "ODD-15", "An own-case token gives chess no move (a shipped fault).",
              "R6-k^/6pp/8/8/8/8/8/4K^3 /n w/W", "checkmate"},
             {"own-case-token-is-alive", "ODD-15 DEAD-4", "An own-case token in a chess hand prevents a dead position.",
              "4k^3/8/8/8/8/8/8/4K^3 P/ W/j", "ongoing"},
         }) {
        odd(topic, name, rules, note).asks("classify", feen).gives(fmt::format(R"({{"status":"{}"}})", status));
    }
    odd(topic, "ongoing-with-no-move", "ODD-13", "The list is empty where the status is ongoing.")
        .asks("legal_moves", "R6-k^/6ff/8/8/8/8/8/4K^3 /q j/W")
        .gives(R"({"moves":[]})");
    odd(topic, "drops-listed-twice", "ODD-12", "With a Fu of each case in hand, the one legal drop is listed twice.")
        .asks("legal_moves", "4k^3/8/8/8/8/8/7r/-K^1r5 Ff/ J/j")
        .gives(R"({"moves":["[null,\"b1\",\"fu\"]","[null,\"b1\",\"fu\"]"]})");
    odd(topic, "sixty-four-pieces-list-drops", "ODD-16", "The drop that is refused is listed.")
        .asks("legal_moves", "4k^3/8/8/8/8/8/8/4K^3 62F/ J/j")
        .gives(R"({"moves":{"including":["[null,\"a4\",\"fu\"]"]}})");
}

}  // namespace

void write_composed(Topic& topic) {
    odd_moves(topic);
    early_en_passant(topic);
    odd_statuses(topic);
}

void write_inconsistent(Topic& topic) {
    const auto replaying = [&](std::string_view name, std::string_view rules, std::string_view note,
                               std::string_view request) -> RequestCase& {
        return odd(topic, name, fmt::format("{} ODD-16 AOPEN-4", rules), note)
            .asks(request)
            .with("$R", R"("4k^3/8/8/8/8/8/8/4K^3 62F/ J/j")")
            .with(R"([\"a1\",\"a4\",null])", R"([null,\"a4\",\"fu\"])");
    };
    replaying("state", "CHAIN-9", "A legal drop cannot be played, which is not an unfilled slot (a shipped fault).",
              state_of_one_ply)
        .fails("inconsistent");
    replaying("before-the-drop", "CHAIN-9", "The cutoff comes before the drop.", state_of_one_ply)
        .with("1020", "1009")
        .gives(R"({"chain":[]})");
    replaying("late-drop", "CHAIN-9 CHAIN-3", "Inconsistency outranks a timeout on the same Ply.", verdict_of_one_ply)
        .with("1010", "1301")
        .with("1020", "1400")
        .fails("inconsistent");
    replaying("check", "CHAIN-9", "A Conclusion cannot be checked against an inconsistent replay.", check_of_one_ply)
        .fails("inconsistent");
    replaying("no-verdict-comes-first", "ABI-31", "A Conclusion with no verdict needs no replay.", check_of_one_ply)
        .with(R"("signer":"#14")", R"("signer":"#77")")
        .gives(R"({"no_verdict":"not_a_player"})");
    replaying("no-other-is-promoted", "CONCL-9",
              "A later Conclusion's replay fails the whole choice (a shipped fault).", choice_of_one_ply)
        .with(
            "[$C",
            R"([{"id":"#08","signer":"#14","session":"#55","status":"resignation","result":{"first":100,"second":0},"created_at":1005},$C)")
        .fails("inconsistent");
}

}  // namespace sanki::authoring
