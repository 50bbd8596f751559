#include "suite/systems/kernel/authoring/trial.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/abi/request.hpp"
#include "engine/position/feen.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/play.hpp"
#include "engine/position/status.hpp"
#include "properties/harness/json.hpp"
#include "suite/systems/kernel/authoring/retrograde.hpp"

namespace sanki::authoring {
namespace {

constexpr Instant trial_start = instant(1000);
constexpr Instant trial_cutoff = instant(1020);

Session trial_session(const Position& start, const std::vector<std::string>& approach,
                      const std::vector<std::string>& tested, bool offers_draw) {
    Session session;
    session.terms = {EventId::filled(0x55),
                     {{PublicKey::filled(0x0a), PublicKey::filled(0x14)}},
                     std::nullopt,
                     {{Seconds{600}, {}, {}}},
                     start,
                     trial_start};
    const auto add = [&](std::int64_t half_move, const std::string& content, bool draw) {
        const std::int64_t serial = std::ssize(session.plies) + 1;
        session.plies.push_back({EventId::filled(static_cast<std::uint8_t>(serial)),
                                 session.terms.players[seat_on_move(half_move)], session.terms.id, step_of(half_move),
                                 draw, content, trial_start + Seconds{serial}});
    };
    std::int64_t half_move = 1;
    for (const std::string& content : approach) add(half_move++, content, false);
    for (const std::string& content : tested) add(half_move, content, offers_draw);
    return session;
}

/// CHAIN-4, for a game too short for its history to count.
std::optional<Verdict> ending_in(const std::optional<Position>& position) {
    if (!position) return std::nullopt;
    const std::optional<Status> status = parse_status(name(classify(*position)));
    if (!status) return std::nullopt;
    return status == Status::Checkmate ? Verdict::loss(position->to_move, *status) : Verdict::draw(*status);
}

Json verdict_statement(const Verdict& verdict) {
    const Scores scores = verdict.scores();
    return {{"status", name(verdict.status)},
            {"result", {{"first", scores[Seat::First]}, {"second", scores[Seat::Second]}}}};
}

}  // namespace

std::optional<Trial> Trial::of_contents(const Position& position, std::vector<std::string> contents) {
    Trial trial;
    trial.start_ = trial.tested_in_ = position;
    if (position.to_move == Seat::Second) {
        std::optional<Approach> approach;
        for (const Position& tried : with_ballast(position)) {
            const auto is_judged_alike = [&](const std::string& content) {
                return judge_content(tried, content) == judge_content(position, content);
            };
            if (classify(tried) != PositionStatus::Ongoing || !std::ranges::all_of(contents, is_judged_alike)) continue;
            approach = approach_to(tried);
            trial.tested_in_ = tried;
            if (approach) break;
        }
        if (!approach) return std::nullopt;
        trial.start_ = approach->start;
        trial.approach_ = {to_content(approach->moves.front())};
    }
    if (const auto applied = apply_content(trial.tested_in_, contents.front())) trial.reached_ = applied->position;
    trial.tested_ = std::move(contents);
    return trial;
}

std::optional<Trial> Trial::of_status(const Position& position) {
    for (const Position& tried : with_ballast(position)) {
        const std::optional<Approach> approach = approach_to(tried);
        if (!approach || classify(tried) != classify(position)) continue;
        Trial trial;
        trial.start_ = trial.tested_in_ = approach->start;
        if (approach->moves.size() > 1) {
            trial.approach_ = {to_content(approach->moves.front())};
            trial.tested_in_ = play(approach->start, approach->moves.front());
        }
        trial.tested_ = {to_content(approach->moves.back())};
        trial.reached_ = tried;
        return trial;
    }
    return std::nullopt;
}

NamedVector Trial::as_state(NamedVector vector) const {
    const Session session = trial_session(start_, approach_, tested_, false);
    Json statement{{"chain", Json::array()}};
    for (const Ply& ply : std::span(session.plies).first(approach_.size() + (reached_ ? 1 : 0))) {
        statement["chain"].push_back({{"id", ply.id.hex()}});
    }
    if (const std::optional<Verdict> ending = ending_in(reached_)) {
        statement["end"]["terminal"]["verdict"] = verdict_statement(*ending);
    } else {
        statement["end"]["ongoing"]["position"] = to_feen(reached_.value_or(tested_in_));
    }
    vector.request = abi::encode_request(abi::StateAt{session, trial_cutoff});
    vector.response = statement.dump();
    return vector;
}

std::vector<NamedVector> Trial::as_verdicts(const NamedVector& heading) const {
    const Session session = trial_session(start_, approach_, tested_, true);
    const Seat invoker = opponent(tested_in_.to_move);
    const Verdict verdict = ending_in(reached_).value_or(reached_ ? Verdict::draw(Status::Agreement)
                                                                  : Verdict::loss(invoker, Status::Resignation));
    const Conclusion conclusion{EventId::filled(0xcc), session.terms.players[invoker], session.terms.id,
                                Claim::of(verdict), trial_cutoff};
    std::vector<NamedVector> vectors;
    const auto add = [&](const abi::Request& request, const Json& statement) {
        NamedVector& vector = vectors.emplace_back(heading);
        vector.id.append("/").append(abi::op_of(request));
        vector.note += " A Ply that is played offers a draw.";
        vector.request = abi::encode_request(request);
        vector.response = statement.dump();
    };
    const Json stated = verdict_statement(verdict);
    add(abi::VerdictAt{session, invoker, trial_cutoff}, {{"verdict", stated}});
    add(abi::Check{session, conclusion}, {{"conforming", stated}});
    add(abi::SelectConclusion{session, {conclusion}}, {{"canonical", {{"verdict", stated}}}});
    return vectors;
}

}  // namespace sanki::authoring
