#include "suite/systems/kernel/authoring/board_case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/position/feen.hpp"

namespace sanki::authoring {

BoardCase& BoardCase::on(std::string_view pieces) {
    pieces_ = pieces;
    return *this;
}

BoardCase& BoardCase::among(std::string_view pairings) {
    pairings_ = pairings;
    return *this;
}

BoardCase& BoardCase::allows(std::string_view move, std::string_view changes, std::string_view status) {
    attempts_.push_back({std::string(move), std::string(changes), std::string(status)});
    listed_.emplace_back(move);
    return *this;
}

BoardCase& BoardCase::refuses(std::string_view moves) {
    for (const std::string_view move : words(moves)) {
        attempts_.push_back({std::string(move), std::nullopt, {}});
        absent_.emplace_back(move);
    }
    return *this;
}

BoardCase& BoardCase::reaches(std::string_view from, std::string_view destinations) {
    for (int index = 0; index < 64; ++index) {
        const std::string to = name(static_cast<Square>(index));
        (destinations.find(to) == std::string_view::npos ? absent_ : listed_).push_back(std::string(from) + to);
    }
    return *this;
}

BoardCase& BoardCase::has_only(std::string_view moves) {
    for (const std::string_view move : words(moves)) listed_.emplace_back(move);
    lists_all_ = true;
    return is("ongoing");
}

BoardCase& BoardCase::is(std::string_view status) {
    status_ = status;
    return *this;
}

BoardCase& BoardCase::unlisted() {
    with_list_ = false;
    return *this;
}

std::string BoardCase::statement_of(const Attempt& attempt, const Casting& casting) const {
    if (!attempt.changes) return R"({"error":{"code":"illegal"}})";
    Position after = casting.position(pieces_);
    after.to_move = opponent(casting.lead);
    bool irreversible = false;  // HIST-1
    if (const bool is_drop = attempt.move[2] == '='; !is_drop) {
        const Token mover = after.board.take(parse_square(casting.oriented(attempt.move.substr(0, 2))).value());
        const bool captures = attempt.changes->find_first_of("x|") != std::string::npos;
        irreversible = captures || kind_of(mover) == Kind::Foot;
    }
    Json statement{{"irreversible", irreversible}, {"position", to_feen(casting.changed(after, *attempt.changes))}};
    if (!attempt.status.empty()) statement["status"] = attempt.status;
    return statement.dump();
}

std::string BoardCase::list_statement(const Casting& casting) const {
    const auto contents = [&](const std::vector<std::string>& moves) {
        std::set<std::string> list;
        for (const std::string& move : moves) list.insert(casting.content(move));
        return list;
    };
    if (lists_all_) return Json{{"moves", contents(listed_)}}.dump();
    return Json{{"moves", {{"including", contents(listed_)}, {"excluding", contents(absent_)}}}}.dump();
}

void BoardCase::expand(const Casting& casting, std::vector<NamedVector>& vectors) const {
    const std::string feen = to_feen(casting.position(pieces_));
    const auto add = [&](std::string_view question, Json request, std::string statement) {
        NamedVector vector =
            heading_.vector(fmt::format("/{}/{}/{}", question, casting.pairing_label(), name(casting.lead)), "");
        vector.note = casting.oriented(vector.note);
        request["position"] = feen;
        vector.request = request_text(request);
        vector.response = std::move(statement);
        vectors.push_back(std::move(vector));
    };
    for (const Attempt& attempt : attempts_) {
        std::string label = casting.oriented(attempt.move);
        std::ranges::replace(label, '=', '-');
        add(label, {{"op", "apply"}, {"move", casting.content(attempt.move)}}, statement_of(attempt, casting));
    }
    if (!status_.empty()) add("status", {{"op", "classify"}}, Json{{"status", status_}}.dump());
    if (with_list_ && !(listed_.empty() && absent_.empty())) {
        add("list", {{"op", "legal_moves"}}, list_statement(casting));
    }
}

void BoardCase::expand(std::vector<NamedVector>& vectors) const {
    for (const Seat lead : seats) {
        for (const Casting& casting : castings(pairings_, lead)) expand(casting, vectors);
    }
}

}  // namespace sanki::authoring
