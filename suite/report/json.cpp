#include <nlohmann/json.hpp>

#include "suite/report/extent_text.hpp"
#include "suite/report/facts.hpp"
#include "suite/report/reports.hpp"
#include "suite/run/difference.hpp"
#include "suite/run/saving.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

Json json_of(const Tally& tally) {
    Json counts;
    for (const Outcome outcome : outcomes) counts[std::string(name(outcome))] = tally[outcome];
    return counts;
}

Json json_of(const std::array<Tally, levels.size()>& by_level) {
    Json counts;
    for (const Level level : levels)
        counts[std::string(name(level))] = json_of(by_level[static_cast<std::size_t>(level)]);
    return counts;
}

Json json_of(const Failure& failure, const RunResults& results) {
    const Evidence& evidence = failure.evidence;
    Json example;
    example["id"] = failure.id;
    example["level"] = name(failure.level);
    example["rules"] = failure.rules;
    example["pairing"] = failure.pairing;
    example["note"] = failure.note;
    example["shrunk"] = failure.is_shrunk();
    example["laws"] = Json::array();
    for (const BrokenLaw& broken : failure.laws)
        example["laws"].push_back({{"id", broken.law->id}, {"detail", broken.detail}});
    example["history"] = failure.history.requests;
    example["right_when_fresh"] = failure.history.finding != RequestHistory::Finding::AsGiven;
    example["request"] = evidence.request;
    example["expected"] = evidence.expected;
    if (evidence.reply) {
        example["actual"] = *evidence.reply;
    } else {
        example["breakdown"] = {{"cause", evidence.reply.error().cause},
                                {"stderr", evidence.reply.error().stderr_tail}};
    }
    example["differences"] = differences(failure);
    example["rerun"] = rerun_command(failure, results);
    return example;
}

Json json_of(const FailureGroup& group, const RunResults& results, const RuleBook& rules) {
    Json entry;
    entry["rule"] = group.rule;
    const Rule* rule = rules.find(group.rule);
    entry["rule_text"] = rule == nullptr ? "" : rule->text;
    entry["outcome"] = name(group.outcome);
    entry["cases"] = group.cases;
    entry["warnings"] = group.warnings;
    Json& likeness = entry["behaves_like"];
    if (const Fault* fault = group.behaves_like)
        likeness = {{"name", fault->name}, {"description", fault->description}};
    for (const Failure& failure : leading_examples(group)) entry["examples"].push_back(json_of(failure, results));
    return entry;
}

void add_system(Json& report, const SystemResults& system) {
    for (const std::string& op : system.unsupported) report["unsupported"].push_back(op);
    for (const LawResult& law : system.laws) {
        Json& entry = report["laws"].emplace_back();
        entry["system"] = system.system->name;
        entry["id"] = law.id;
        entry["rules"] = law.rules;
        entry["outcome"] = name(law.cases.worst());
        entry["cases"] = json_of(law.cases);
        if (!law.skipped_because.empty()) entry["remark"] = law.skipped_because;
    }
    for (const ClassCount& count : system.coverage) report["coverage"][count.family][count.name] = count.cases;
}

}  // namespace

const FileKind json_report_file{"a JSON report of sanki check", [](std::string_view bytes) {
                                    return starts_like(bytes, R"({"counts":{"all":{"failed":)");
                                }};

std::string json_report(const RunResults& results, const RuleBook& rules) {
    Json report;
    for (const char* list : {"unsupported", "laws", "vectors", "groups"}) report[list] = Json::array();
    report["format"] = 1;
    report["subject"] = results.subject;
    report["status"] = status_of(results);
    report["objections"] = results.objections();
    report["remarks"] = remarks_on(results);
    // As a string, since JavaScript cannot read every 64-bit number.
    report["seed"] = std::to_string(results.options.seed);
    report["repeat"] = repeat_command(results);
    report["seconds"] = results.duration.count();
    report["counts"] = {{"all", json_of(results.total())},
                        {"vectors", json_of(results.vectors)},
                        {"generated", json_of(results.generated)}};
    const auto [covered, missed] = split_extent(results);
    report["covers"] = {{"all", missed.operations.empty() && missed.pairings.empty()},
                        {"operations", covered.operations},
                        {"pairings", covered.pairings},
                        {"operations_left_out", missed.operations},
                        {"pairings_left_out", missed.pairings}};
    report["known_failures"] = results.excused;
    report["stale_known_failures"] = results.stale_ids;
    for (const SystemResults& system : results.systems) add_system(report, system);
    for (const VectorResult& vector : results.vector_results) {
        Json& entry = report["vectors"].emplace_back();
        entry["id"] = vector.id;
        entry["outcome"] = name(vector.outcome);
        if (!vector.remark.empty()) entry["remark"] = vector.remark;
    }
    for (const FailureGroup& group : results.groups) report["groups"].push_back(json_of(group, results, rules));
    return report.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace sanki
