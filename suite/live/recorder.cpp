#include "suite/live/recorder.hpp"

#include <algorithm>
#include <array>

namespace sanki::live {
namespace {

const RuleSystem live_system{};
const Registration live_registration = [] {
    Registration registration{};
    registration.system = &live_system;
    return registration;
}();

constexpr std::string_view no_findings = R"({"broken_rules":[]})";

/// The rules about what reaches the client, whose breach shows only in what it does next.
bool is_a_cause(std::string_view rule) {
    constexpr auto causes =
        std::to_array<std::string_view>({"LIVE-6", "LIVE-7", "LIVE-12", "LIVE-13", "LIVE-14", "LIVE-15", "LIVE-16"});
    return std::ranges::count(causes, rule) > 0;
}

}  // namespace

std::vector<std::string> Recorder::rules_for(const Scene& scene, const Finding& finding) const {
    if (!finding.may_be_a_symptom || plainly_broken_.contains(finding.rules.front())) return finding.rules;
    if (!is_a_cause(scene.rules.front()) && !scene.has(Act::Inject)) return finding.rules;
    // Of the several that a generated scene tests, one that is known to be broken is the likeliest.
    const auto broken = std::ranges::find_if(scene.rules, [&](const auto& rule) { return broken_.contains(rule); });
    const bool is_generated = parse_generated_id(scene.id).has_value();
    std::vector<std::string> rules{is_generated && broken != scene.rules.end() ? *broken : scene.rules.front()};
    if (!is_generated) add_rules(rules, scene.rules);
    // That it did not move is no illegal move.
    if (finding.rules != std::vector<std::string>{"LIVE-3"}) add_rules(rules, finding.rules);
    return rules;
}

bool Recorder::is_news(const Item& item, const Finding& finding) const {
    const KnownFailures& known = state_->options().known;
    const std::string rule = rules_for(item.scene, finding).front();
    return !broken_.contains(rule) && known.entries_for(item.scene.id).empty() &&
           !known.entry_for_rule(rule, item.origin != Origin::Vector);
}

void Recorder::record(const Item& item, const SceneResult& result) {
    const Scene& scene = item.scene;
    if (result.kept_first_outcome && item.origin == Origin::Vector && scene.rules.back() == "OPEN-1") {
        state_->results.notes.emplace_back(
            *result.kept_first_outcome
                ? "When an earlier Conclusion surfaced, it kept the outcome that it had shown (OPEN-1)."
                : "When an earlier Conclusion surfaced, it changed to that outcome (OPEN-1).");
    }
    if (!result.finding || !state_->options().selection.has_level(result.finding->level)) {
        if (!result.skipped_because.empty()) return record_skip(item, result.skipped_because);
        state_->note_pass(scene.id);
        return count(item, scene.level, Outcome::Passed, "");
    }
    const Finding& finding = *result.finding;
    Failure failure{.id = scene.id,
                    .origin = item.origin,
                    .level = finding.level,
                    .registration = &live_registration,
                    .rules = rules_for(scene, finding),
                    .pairing = name(scene.variants),
                    .note = scene.note,
                    .evidence = {to_request(scene), std::string(no_findings),
                                 tl::unexpected(Breakdown{finding.text, result.client_log})},
                    .explanation = result.explanation};
    const Outcome outcome = failure.outcome = state_->judge(failure);
    if (outcome != Outcome::Known) broken_.insert(failure.rules.front());
    if (outcome == Outcome::Failed && !is_a_cause(scene.rules.front()) && !scene.has(Act::Inject))
        plainly_broken_.insert(finding.rules.front());
    count(item, finding.level, outcome, finding.text);
    state_->keep(std::move(failure));
    state_->conclude_case(outcome, finding.level, nullptr);
}

void Recorder::record_skip(const Item& item, const std::string& because) {
    ++state_->results.skips[because];
    count(item, item.scene.level, Outcome::Skipped, because);
}

void Recorder::record_abort(const Abort& abort, const std::string& client_log) {
    state_->fail_protocol({.id = "protocol/client",
                           .registration = &live_registration,
                           .rules = abort.rules,
                           .note = "The client runs, stays subscribed and plays until the run is over.",
                           .evidence = {"", "", tl::unexpected(Breakdown{abort.cause, client_log})}});
    state_->results.advice = "No further scene could be played.";
    state_->end(Ending::Breakdowns);
}

void Recorder::count(const Item& item, Level level, Outcome outcome, const std::string& remark) {
    RunResults& results = state_->results;
    const bool is_written = item.origin == Origin::Vector;
    (is_written ? results.vectors : results.generated)[static_cast<std::size_t>(level)].add(outcome);
    if (is_written) results.vector_results.push_back({item.scene.id, outcome, remark});
    if (is_written && outcome != Outcome::Skipped) results.vectors_by_rule[item.scene.rules.front()].add(outcome);
    state_->show_progress(std::nullopt);
}

}  // namespace sanki::live
