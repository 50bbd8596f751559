#include "suite/report/facts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "suite/report/extent_text.hpp"
#include "suite/report/history_facts.hpp"
#include "suite/run/difference.hpp"
#include "suite/run/saving.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t label_bytes = 200;
constexpr std::size_t sentence_bytes = 600;
constexpr std::size_t laws_shown = 3;
constexpr std::size_t stderr_lines = 8;

void add_each(Words& words, const std::string& flag, const Words& values) {
    for (const std::string& value : values) words.insert(words.end(), {flag, value});
}

/// What a generated case depends on, besides its seed and index.
Words filter_words(const Selection& selection) {
    Words words;
    add_each(words, "--rule", selection.rules);
    add_each(words, "--level", selection.levels);
    add_each(words, "--op", selection.operations);
    add_each(words, "--pairing", selection.pairings);
    return words;
}

void add_vector_paths(Words& words, const RunOptions& options) {
    if (options.vectors_are_bundled) return;
    for (const auto& path : options.vector_paths) add_each(words, "--vectors", {path.string()});
}

std::string check_command(Words words, const RunResults& results) {
    if (results.options.strict) words.emplace_back("--strict");
    words.insert(words.end(), results.subject_arguments.begin(), results.subject_arguments.end());
    return printable(fmt::format("sanki {} {}", results.command.name, shell_command(words)));
}

std::string replay_command(const Failure& failure, const RunResults& results) {
    return check_command({"--vectors", results.saved_to.string(), "--id", saved_id(failure)}, results);
}

std::string first_few(const Words& ids) {
    constexpr std::size_t most = 10;
    const std::span shown(ids.data(), std::min(ids.size(), most));
    return printable(fmt::format("{}{}", fmt::join(shown, ", "), ids.size() > most ? ", …" : ""), 2 * sentence_bytes);
}

void add_stderr(std::vector<Fact>& facts, std::string_view tail) {
    std::vector<Fact> lines;
    while (!tail.empty()) lines.push_back({"stderr", printable(take_line(tail), sentence_bytes), true});
    facts.insert(facts.end(), lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), stderr_lines)),
                 lines.end());
}

void add_known_remarks(Words& remarks, const RunResults& results) {
    const KnownFailures& known = results.options.known;
    Words used;
    Words unused;
    for (const std::string& rule : known.rules) {
        const auto excused = results.excused.find(rule);
        if (excused != results.excused.end() && excused->second > 0) {
            used.push_back(fmt::format("{} by {}", counted(excused->second, "case"), rule));
        } else {
            unused.push_back(rule);
        }
    }
    const auto is_used = [&](const std::string& id) { return results.excused.contains(id); };
    if (const auto by_id = static_cast<std::size_t>(std::ranges::count_if(known.ids, is_used))) {
        used.push_back(counted(by_id, "case") + " by id");
    }
    if (!used.empty()) remarks.push_back(fmt::format("Set aside as known failures: {}.", fmt::join(used, ", ")));
    if (!unused.empty()) remarks.push_back("Listed rules that excused nothing in this run: " + first_few(unused) + '.');
    const std::set stale(results.stale_ids.begin(), results.stale_ids.end());
    Words idle;
    std::ranges::copy_if(known.ids, std::back_inserter(idle),
                         [&](const std::string& id) { return !is_used(id) && !stale.contains(id); });
    if (!idle.empty()) remarks.push_back("Listed ids that excused nothing in this run: " + first_few(idle) + '.');
    if (known.rules.contains("ABI-1")) {
        remarks.emplace_back("ABI-1 in the list excuses no breakdown. --write-known-failures lists each by its case.");
    }
    if (!results.stale_ids.empty()) {
        remarks.push_back("These pass, so take them off the list of known failures: " + first_few(results.stale_ids) +
                          '.');
    }
}

}  // namespace

std::vector<Fact> facts_of(const FailureGroup& group, const RuleBook& rules, std::size_t bytes_shown) {
    std::vector<Fact> facts;
    if (const Rule* rule = rules.find(group.rule)) {
        facts.push_back({"rule", fmt::format("{} ({})", printable(rule->text, bytes_shown), rule->page)});
    }
    if (!group.circumstance.empty()) facts.push_back({"wrong when", std::string(group.circumstance)});
    if (const Fault* fault = group.behaves_like) {
        facts.push_back({"behaves like", fmt::format("{} (the planted fault {})", fault->description, fault->name)});
    }
    return facts;
}

std::vector<Fact> facts_of(const Failure& failure, const RunResults& results, std::size_t bytes_shown) {
    std::string traits(name(failure.level));
    if (!failure.pairing.empty()) traits += ", " + printable(failure.pairing, label_bytes);
    if (failure.is_shrunk()) traits += ", shrunk";
    std::vector<Fact> facts{{"case", fmt::format("{} ({})", printable(failure.id, label_bytes), traits), true}};
    if (!results.options.known.entries_for(failure.id).empty()) {
        facts.push_back({"known", "It is listed as a known failure, but with another wrong answer."});
    }
    if (!failure.note.empty()) facts.push_back({"note", printable(failure.note, sentence_bytes)});
    for (const BrokenLaw& broken : std::span(failure.laws).first(std::min(failure.laws.size(), laws_shown))) {
        facts.push_back({"law", broken.law->id + ": " + printable(broken.detail, sentence_bytes)});
    }
    if (failure.is_generated() && failure.laws.empty()) facts.push_back({"law", agreement_law + " with the reference"});
    if (!failure.rules.empty()) facts.push_back({"rules", first_few(failure.rules)});

    add_history(facts, failure.history, bytes_shown);

    const Evidence& evidence = failure.evidence;
    const auto shown = [&](const std::string& text) {
        return text.empty() ? "(nothing)" : printable(text, bytes_shown);
    };
    if (failure.has_request()) facts.push_back({"request", shown(evidence.request), true});
    if (failure.has_request() && failure.expected_sha256.empty())
        facts.push_back({"expected", shown(evidence.expected), true});
    if (evidence.reply) facts.push_back({"actual", shown(*evidence.reply), true});
    for (std::string& line : differences(failure))
        facts.push_back({evidence.reply ? "differs" : "cause", std::move(line), true});
    if (!evidence.reply) add_stderr(facts, evidence.reply.error().stderr_tail);

    facts.push_back({"rerun", rerun_command(failure, results), true});
    if (!results.saved_to.empty() && failure.has_request() && failure.origin != Origin::Vector &&
        failure.history.finding == RequestHistory::Finding::AsGiven && results.options.fuzzed.empty()) {
        facts.push_back({"replay", replay_command(failure, results), true});
    }
    return facts;
}

Explanation explanation_of(const Failure& failure) {
    if (failure.explanation) return *failure.explanation;
    const auto explanation = failure.registration->explanation;
    return explanation == nullptr || !failure.has_request() ? Explanation{} : explanation(failure.evidence.request);
}

std::string heading_of(const FailureGroup& group) {
    return fmt::format("{}: {}{}", group.rule.empty() ? "No rule" : printable(group.rule, label_bytes),
                       counted(group.cases, "case"),
                       group.warnings > 0 ? " and " + counted(group.warnings, "warning") : "");
}

std::string rerun_command(const Failure& failure, const RunResults& results) {
    const RunOptions& options = results.options;
    if (const auto finding = failure.history.finding; finding != RequestHistory::Finding::AsGiven) {
        const bool is_saved = finding == RequestHistory::Finding::Reproduced && !results.saved_to.empty();
        return is_saved ? replay_command(failure, results) : repeat_command(results);
    }
    Words words;
    switch (failure.origin) {
        case Origin::Protocol: return repeat_command(results);
        case Origin::Vector:
        case Origin::ShrunkVector:
            if (!results.saved_to.empty() && std::ranges::count(options.vector_paths, "-") > 0) {
                return replay_command(failure, results);
            }
            if (options.enumeration.has(failure.id)) words = options.enumeration.arguments;
            add_vector_paths(words, options);
            break;
        case Origin::Generated:
        case Origin::Shrunk:
            if (!options.fuzzed.empty())
                return results.saved_to.empty() ? repeat_command(results) : replay_command(failure, results);
            words = filter_words(options.selection);
            if (results.ids_name_laws) add_each(words, "--id", options.selection.ids);
            words.insert(words.end(), {"--only", "properties"});
            break;
    }
    add_each(words, "--id", {failure.id});
    return check_command(std::move(words), results);
}

std::string repeat_command(const RunResults& results) {
    const RunOptions& options = results.options;
    Words words{"--seed", std::to_string(options.seed)};
    const bool was_timed = options.time || results.met_time_limit;
    if (was_timed || options.cases != results.command.default_cases ||
        (options.generates && results.duration > default_time_limit)) {
        add_each(words, "--cases", {std::to_string(was_timed ? results.cases_drawn : options.cases)});
    }
    if (!options.generates) words = {"--only", "vectors"};
    if (options.vector_paths.empty()) add_each(words, "--only", {"properties"});
    if (!options.fuzzed.empty()) words.clear();
    for (const auto& path : options.fuzzed) add_each(words, "--fuzzed", {path.string()});
    add_vector_paths(words, options);
    add_each(words, "--id", options.selection.ids);
    std::ranges::copy(options.enumeration.arguments, std::back_inserter(words));
    add_each(words, "--require", options.required_operations);
    std::ranges::copy(filter_words(options.selection), std::back_inserter(words));
    if (const Shard shard = options.selection.shard; shard.count > 1) {
        add_each(words, "--shard", {fmt::format("{}/{}", shard.index + 1, shard.count)});
    }
    if (!options.known_path.empty()) add_each(words, "--known-failures", {options.known_path.string()});
    return check_command(std::move(words), results);
}

std::string summary_of(const Tally& tally) {
    Words parts;
    for (const Outcome outcome : outcomes) {
        if (tally[outcome] > 0) parts.push_back(fmt::format("{} {}", with_commas(tally[outcome]), name(outcome)));
    }
    return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<std::string> remarks_on(const RunResults& results) {
    Words remarks = results.notes;
    Words unsupported;
    for (const SystemResults& system : results.systems)
        std::ranges::copy(system.unsupported, std::back_inserter(unsupported));
    if (!unsupported.empty())
        remarks.push_back(fmt::format("Not supported, so skipped: {}.", fmt::join(unsupported, ", ")));
    for (const auto& [reason, cases] : results.skips) {
        remarks.push_back(fmt::format("Skipped {}, because {}.", counted(cases, "case"), reason));
    }
    if (results.met_time_limit) {
        remarks.push_back(
            fmt::format("Stopped generating after {:g} s, at --cases {}. For more, give --cases or --time.",
                        results.options.time_limit->count(), results.cases_drawn));
    }
    for (const auto& file : results.passed_over) {
        remarks.push_back("Not read, since it is no file of cases: " + printable(file.string()));
    }
    add_known_remarks(remarks, results);
    if (!results.saved_to.empty())
        remarks.push_back("Failures are saved in " + printable(results.saved_to.string()) + '.');
    if (results.ending == Ending::FirstFailure) remarks.emplace_back("Stopped at the first failure.");
    if (results.ending == Ending::Breakdowns) remarks.push_back("Stopped after repeated breakdowns. " + results.advice);
    if (results.ending == Ending::Interrupted) remarks.emplace_back("Interrupted: these are the results so far.");
    return remarks;
}

std::string_view status_of(const RunResults& results) {
    if (results.passed()) return "passed";
    return results.objections().empty() ? "interrupted" : "failed";
}

std::string conclusion_of(const RunResults& results) {
    const Tally total = results.total();
    Words parts = results.objections();
    if (std::string limits = limits_of_pass(results); !limits.empty()) parts.push_back(std::move(limits));
    parts.push_back(fmt::format("{} checked in {:.1f} s", counted(total.checked(), "case"), results.duration.count()));
    if (total[Outcome::Warned] > 0) parts.push_back(counted(total[Outcome::Warned], "warning"));
    if (total[Outcome::Known] > 0) parts.push_back(counted(total[Outcome::Known], "known failure"));
    if (total[Outcome::Skipped] > 0) parts.push_back(with_commas(total[Outcome::Skipped]) + " skipped");
    if (results.options.generates && results.options.fuzzed.empty())
        parts.push_back(fmt::format("seed {}", results.options.seed));
    return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace sanki
