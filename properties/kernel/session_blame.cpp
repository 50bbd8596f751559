#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/position/play.hpp"
#include "engine/session/conclusion.hpp"
#include "engine/session/fate.hpp"
#include "properties/kernel/blame.hpp"

namespace sanki {
namespace {

/// Says which rules bear on the parts of one session at one cutoff.
class Inquiry {
  public:
    Inquiry(const Session& session, Instant cutoff)
        : session_(session), cutoff_(cutoff), replay_(session), accounts_(account_for_plies(replay_, cutoff)) {
        const auto state = replay_.state_at(cutoff);
        chain_ = state ? state->chain : replay_.chain();
    }

    /// In a shrunk request, attestations are left only if the timing mode matters.
    Rules of_timing() const {
        const auto& timestamper = session_.terms.timestamper;
        if (!timestamper) return session_.attestations.empty() ? Rules{} : Rules{"TIME-4"};
        const auto foreign = [&](const Attestation& attestation) { return attestation.signer != timestamper; };
        if (std::ranges::any_of(session_.attestations, foreign) || session_.terms.seat_of(*timestamper))
            return {"TIME-3"};
        return {std::ranges::count(accounts_, Fate::Pending, &PlyAccount::fate) > 0 ? "TIME-5" : "TIME-2"};
    }

    /// For a chain that goes wrong after `length` Plies, with the Ply that it has there, if any.
    Rules of_slot(std::size_t length, const std::optional<EventId>& wrong_id) const {
        const PlyAccount* right = length < chain_.size() ? account_of(chain_[length].ply->id) : nullptr;
        const PlyAccount* wrong = wrong_id ? account_of(*wrong_id) : nullptr;
        const auto in_slot = [&](const PlyAccount& account) {
            return account.half_move == std::ssize(chain_.first(length)) + 1;
        };
        const auto twins = std::ranges::count_if(
            accounts_, [&](const PlyAccount& account) { return in_slot(account) && has_look_alike(account); });
        Rules crowd;
        if (twins > 0) crowd.emplace_back("SEL-3");
        if (std::cmp_greater_equal(std::ranges::count_if(accounts_, in_slot), candidate_cap))
            crowd.emplace_back("SEL-4");
        if (wrong != nullptr && wrong->fate != Fate::Outranked && wrong->fate != Fate::Selected)
            return of_fate(*wrong) + crowd + of_timing();
        if (right == nullptr) return {"CHAIN-1"};
        const Instant boundary = length == 0 ? session_.terms.start : chain_[length - 1].anchor;
        const bool after_premove = length > 0 && chain_[length - 1].timing < boundary;
        if (wrong != nullptr) {
            if (right->premove != wrong->premove) crowd.emplace_back("SEL-6");
            if (right->timing == boundary || wrong->timing == boundary || after_premove) crowd.emplace_back("SEL-1");
            return crowd + Rules{"SEL-2"} + of_timing() + (right->timing == wrong->timing ? Rules{"MODEL-4"} : Rules{});
        }
        if (right->timing == cutoff_ || right->timing == session_.terms.start) crowd.emplace_back("TIME-7");
        if (right->premove) crowd.emplace_back("SLOT-4");
        if (*right->timing > replay_.deadline_after(length)) crowd.insert(crowd.end(), {"CHAIN-3", "SEL-5"});
        return crowd + of_timing() + of_bystanders() +
               rules_of_content(replay_.position_after(length), right->ply->content);
    }

    /// The Plies outside the chain, which a shrunk request holds only if they matter.
    Rules of_bystanders() const {
        Rules rules;
        for (const PlyAccount& account : accounts_) {
            if (account.fate != Fate::Selected && rules.size() < 4) rules = rules + of_fate(account);
        }
        return rules;
    }

    /// For a wrong status or result after `length` Plies, where "ongoing" stands for no end.
    Rules of_ending(std::size_t length, const Json& right, const Json& wrong) const {
        const auto status_in = [](const Json& verdict) {
            return verdict.is_null() ? "ongoing" : verdict.at("status").get<std::string>();
        };
        const std::string right_status = status_in(right);
        const std::string wrong_status = status_in(wrong);
        const auto involves = [&](std::string_view status) { return right_status == status || wrong_status == status; };
        if (!parse_status(wrong_status) && wrong_status != "ongoing") return {"STATUS-6", "SEL-7"};
        if (length == 0) return {"CHAIN-7"};
        if (right_status == wrong_status) return {"STATUS-1", "CHAIN-3"};
        Rules rules;
        if (involves("timeout")) {
            const bool two_endings = right_status == "timeout" && wrong_status != "ongoing";
            rules = (two_endings ? Rules{"CHAIN-3", "HIST-6"} : Rules{}) + of_last_charge(length) + Rules{"CHAIN-3"};
        }
        if (!involves("ongoing") && !involves("timeout")) rules = {"CHAIN-4", "HIST-6"};
        if (involves("repetition")) return rules + Rules{"HIST-3", "CHAIN-6", "HIST-4"};
        if (involves("movelimit")) return rules + Rules{"HIST-2", "HIST-1", "CHAIN-6"};
        if (involves("movecap")) return rules + Rules{"HIST-5"};
        return involves("timeout") ? rules : rules_of_status(replay_.position_after(length), wrong_status) + rules;
    }

    Rules of_last_charge(std::size_t length) const {
        if (length == 0) return {"CLOCK-3"};
        const Link* before = length > 1 ? &chain_[length - 2] : nullptr;
        const TimeControl& control = session_.terms.time_control;
        const Instant anchor = before != nullptr ? before->anchor : session_.terms.start;
        const Clock clock = before != nullptr ? before->clocks[seat_after(length - 1)] : fresh_clock(control);
        const Rules rules = rules_of_charge(control, clock, elapsed(anchor, chain_[length - 1].timing));
        if (has_premove()) return Rules{"TIME-9", "TIME-8"} + rules;
        return chain_[length - 1].timing - anchor >= Seconds{1'000'000} ? Rules{"TIME-9"} + rules : rules;
    }

    Rules of_state(const Json& expected, const Json& actual) const {
        const Json& links = actual.at("chain");
        const Json& right_links = expected.at("chain");
        const auto verdict_in = [](const Json& state) {
            return state.at("end").contains("terminal") ? state.at("end").at("terminal").at("verdict") : Json();
        };
        std::size_t length = 0;
        while (length < std::min(links.size(), chain_.size()) &&
               links.at(length).at("id") == right_links.at(length).at("id"))
            ++length;
        const bool right_ends = length == chain_.size() && !verdict_in(expected).is_null();
        const bool wrong_ends = length == links.size() && !verdict_in(actual).is_null();
        const Json right_verdict = right_ends ? verdict_in(expected) : Json();
        const Json wrong_verdict = wrong_ends ? verdict_in(actual) : Json();
        if (right_verdict != wrong_verdict && (length > 0 || chain_.empty()))
            return of_ending(length, right_verdict, wrong_verdict) + of_bystanders();
        if (length < std::max(links.size(), chain_.size())) {
            return of_slot(length, length < links.size() ? EventId::parse(links.at(length).at("id").get<std::string>())
                                                         : std::nullopt);
        }
        if (links != right_links) return of_timing() + Rules{"TIME-2"};
        if (right_ends) return {"CHAIN-5"};
        const Json& right = expected.at("end").at("ongoing");
        const Json& wrong = actual.at("end").at("ongoing");
        if (right.at("anchor") != wrong.at("anchor"))
            return Rules{length == 0 ? "CHAIN-8" : "TIME-8"} + of_bystanders();
        if (right.at("clocks") != wrong.at("clocks"))
            return of_last_charge(length) + Rules{"CHAIN-2"} + of_bystanders();
        if (right.at("position") == wrong.at("position") || length == 0) return {"CHAIN-2"};
        return rules_of_effect(replay_.position_after(length - 1), chain_.back().move,
                               wrong.at("position").get<std::string>());
    }

    Rules of_verdict(const Json& right, const Json& wrong) const {
        const auto involves = [&](std::string_view status) {
            return right.at("status") == status || wrong.at("status") == status;
        };
        const auto by_invocation = [](const Json& verdict) {
            return verdict.at("status") == "agreement" || verdict.at("status") == "resignation" ||
                   verdict.at("status") == "timeout";
        };
        const bool ended = std::holds_alternative<Terminal>(replay_.state_at(cutoff_).value_or(NaturalState{}).end);
        if (ended || !by_invocation(wrong)) {
            return Rules{"VERDICT-2"} +
                   of_ending(chain_.size(), ended ? right : Json(), by_invocation(wrong) ? Json() : wrong) +
                   of_bystanders();
        }
        Rules rules;
        if (involves("agreement")) rules = {"VERDICT-3", "VERDICT-6"};
        if (involves("timeout")) rules.emplace_back("VERDICT-4");
        if (rules.empty()) rules.emplace_back("VERDICT-5");
        if (involves("timeout") && has_premove()) rules.emplace_back("TIME-8");
        const TimeControl& control = session_.terms.time_control;
        if (involves("timeout") && (control.size() > 1 || control.front().increment)) {
            const Ongoing game = std::get<Ongoing>(replay_.state_at(cutoff_).value_or(NaturalState{}).end);
            rules = rules + Rules{"CLOCK-11"} +
                    rules_of_charge(control, game.clocks[seat_after(chain_.size())], elapsed(game.anchor, cutoff_));
        }
        return rules + of_bystanders() + of_timing();
    }

  private:
    const PlyAccount* account_of(const EventId& id) const {
        const auto found = std::ranges::find(accounts_, id, [](const PlyAccount& account) { return account.ply->id; });
        return found == accounts_.end() ? nullptr : &*found;
    }

    bool has_premove() const {
        return std::ranges::any_of(chain_, [](const Link& link) { return link.timing < link.anchor; });
    }

    /// A twin, or a Ply that might be taken for one.
    bool has_look_alike(const PlyAccount& account) const {
        const auto squeezed = [](std::string content) {
            std::erase(content, ' ');
            return content;
        };
        return std::ranges::any_of(accounts_, [&](const PlyAccount& other) {
            return &other != &account && other.half_move == account.half_move &&
                   squeezed(other.ply->content) == squeezed(account.ply->content);
        });
    }

    Rules of_fate(const PlyAccount& account) const {
        Rules stated{std::string(reason_for(account.fate).rule)};
        if (account.fate != Fate::Illegal) return stated;
        return stated + rules_of_content(replay_.position_after(*account.half_move - 1), account.ply->content);
    }

    const Session& session_;
    Instant cutoff_;
    Replay replay_;
    std::vector<PlyAccount> accounts_;
    std::span<const Link> chain_;
};

const Json* verdict_in_ruling(const Json& ruling) {
    if (ruling.contains("conforming")) return &ruling.at("conforming");
    return ruling.contains("wrong") ? &ruling.at("wrong").at("expected") : nullptr;
}

bool is_inconsistent(Disagreement responses) { return error_code(responses.expected).has_value(); }

}  // namespace

Rules blame(const abi::StateAt& request, Disagreement responses) {
    if (is_inconsistent(responses)) return {"CHAIN-9"};
    return Inquiry(request.session, request.cutoff).of_state(responses.expected, responses.actual);
}

Rules blame(const abi::VerdictAt& request, Disagreement responses) {
    if (is_inconsistent(responses)) return {"CHAIN-9"};
    if (responses.expected.contains("no_verdict") || responses.actual.contains("no_verdict")) return {"VERDICT-1"};
    return Inquiry(request.session, request.cutoff)
        .of_verdict(responses.expected.at("verdict"), responses.actual.at("verdict"));
}

Rules blame(const abi::Check& request, Disagreement responses) {
    if (is_inconsistent(responses)) return {"CHAIN-9"};
    const auto timing = Timings(request.session).of(request.conclusion.id, request.conclusion.created_at);
    const Inquiry inquiry(request.session, timing.value_or(request.conclusion.created_at));
    const Json* right = verdict_in_ruling(responses.expected);
    const Json* wrong = verdict_in_ruling(responses.actual);
    if (right == nullptr || wrong == nullptr)
        return Rules{"CONCL-2", timing && *timing <= request.session.terms.start ? "VERDICT-1" : "CONCL-4"} +
               inquiry.of_timing();
    return *right == *wrong ? Rules{"CONCL-3"} : inquiry.of_verdict(*right, *wrong) + Rules{"CONCL-1"};
}

Rules blame(const abi::SelectConclusion& request, Disagreement responses) {
    if (is_inconsistent(responses)) return {"CONCL-9"};
    const Replay replay(request.session);
    Rules rules;
    for (const Conclusion& conclusion : request.conclusions) {
        const auto ruling = check_conclusion(replay, conclusion);
        if (!ruling) rules = rules + Rules{"CONCL-2", "CONCL-6"};
        if (ruling && !ruling->conforming) rules = rules + Rules{"CONCL-6", "CONCL-3"};
    }
    return rules + Rules{"CONCL-5"} + Inquiry(request.session, request.session.terms.start).of_timing();
}

}  // namespace sanki
