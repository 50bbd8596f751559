#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/quaternity/request.hpp"

namespace sanki::quaternity {

/// One way for a request to be malformed (QJSON-5).
struct Malformation {
    std::string_view name;
    std::string_view rule;
    std::string_view pointer;  ///< A JSON pointer to the place, where `-` is the end of a list.
    std::string_view value;    ///< As JSON; empty to remove the member.
};

/// Stored plans and named vectors refer to these, so none is ever changed.
inline constexpr auto malformations = std::to_array<Malformation>({
    {"unknown-key", "QJSON-1", "/seed", "1"},
    {"no-position", "QJSON-1", "/position", ""},
    {"no-actions", "QJSON-1", "/actions", ""},
    {"actions-null", "QJSON-1", "/actions", "null"},
    {"actions-object", "QJSON-1", "/actions", "{}"},
    {"position-string", "QJSON-1", "/position", R"("opening")"},
    {"position-unknown-key", "QJSON-1", "/position/offer", "null"},
    {"no-board", "QJSON-1", "/position/board", ""},
    {"no-turn", "QJSON-1", "/position/turn", ""},
    {"turn-capital", "QJSON-1", "/position/turn", R"("White")"},
    {"status-null", "QJSON-1", "/position/status", "null"},
    {"status-list", "QJSON-1", "/position/status", "[]"},
    {"status-unknown", "QJSON-1", "/position/status/red", R"("resigned")"},
    {"status-of-stranger", "QJSON-1", "/position/status/blue", R"("active")"},
    {"control-of-stranger", "QJSON-1", "/position/control/blue", R"("red")"},
    {"control-by-stranger", "QJSON-1", "/position/control/red", R"("blue")"},
    {"piece-number", "QJSON-2", "/position/board/-", "7"},
    {"piece-army-capital", "QJSON-2", "/position/board/-", R"("WRf6")"},
    {"piece-kind-small", "QJSON-2", "/position/board/-", R"("wrf6")"},
    {"piece-leading-zero", "QJSON-2", "/position/board/-", R"("wRf06")"},
    {"piece-file-m", "QJSON-2", "/position/board/-", R"("wRm6")"},
    {"piece-rank-13", "QJSON-2", "/position/board/-", R"("wRf13")"},
    {"piece-trailing-space", "QJSON-2", "/position/board/-", R"("wRf6 ")"},
    {"pawn-without-heading", "QJSON-2", "/position/board/-", R"("wPf6")"},
    {"pawn-unknown-heading", "QJSON-2", "/position/board/-", R"("wPf6n")"},
    {"rook-with-heading", "QJSON-2", "/position/board/-", R"("wRf6u")"},
    {"action-string", "QJSON-3", "/actions/-", R"("pass")"},
    {"action-empty", "QJSON-3", "/actions/-", "{}"},
    {"action-unknown", "QJSON-3", "/actions/-", R"({"do":"redo"})"},
    {"pass-with-player", "QJSON-3", "/actions/-", R"({"do":"pass","player":"white"})"},
    {"offer-with-player", "QJSON-3", "/actions/-", R"({"do":"propose_draw","player":"white"})"},
    {"move-without-to", "QJSON-3", "/actions/-", R"({"do":"move","from":"a1"})"},
    {"move-unknown-key", "QJSON-3", "/actions/-", R"({"do":"move","from":"a1","to":"a2","piece":"K"})"},
    {"move-to-rank-0", "QJSON-3", "/actions/-", R"({"do":"move","from":"a1","to":"a0"})"},
    {"move-capital-file", "QJSON-3", "/actions/-", R"({"do":"move","from":"A1","to":"a2"})"},
    {"move-leading-zero", "QJSON-3", "/actions/-", R"({"do":"move","from":"a1","to":"a02"})"},
    {"respond-without-accept", "QJSON-3", "/actions/-", R"({"do":"respond","player":"red"})"},
    {"accept-number", "QJSON-3", "/actions/-", R"({"do":"respond","player":"red","accept":1})"},
    {"resign-without-player", "QJSON-3", "/actions/-", R"({"do":"resign"})"},
    {"walkover-of-stranger", "QJSON-3", "/actions/-", R"({"do":"walkover","player":"blue"})"},
    {"promotion-null", "QJSON-4", "/actions/-", R"({"do":"move","from":"a1","to":"a2","promotion":null})"},
    {"promotion-letter", "QJSON-4", "/actions/-", R"({"do":"move","from":"a1","to":"a2","promotion":"Q"})"},
});

/// The text of the request, with the malformation.
std::string with_malformation(Request request, const Malformation& malformation);

}  // namespace sanki::quaternity
