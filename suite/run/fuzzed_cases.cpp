#include "suite/run/fuzzed_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "suite/fuzzing/bag_families.hpp"
#include "suite/fuzzing/bag_input.hpp"
#include "suite/fuzzing/inputs.hpp"
#include "suite/fuzzing/targets.hpp"
#include "suite/support/base64.hpp"
#include "suite/support/file.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

struct FedTarget {
    std::string_view name;
    std::vector<std::string> operations;
    std::size_t cost;  ///< To a client. Signatures are dear.
};

const std::array<FedTarget, 2> fed_targets{{
    {"session", {"natural_state", "verdict_at", "check", "select_conclusion"}, 1},
    {"bag", {"judge_events"}, 16},
}};

std::optional<FuzzedPlan> plan_of_input(const RuleSystem& system, std::string_view target, std::string_view input) {
    if (target == "bag" && !fuzz::is_planned_bag(input))
        return FuzzedPlan{&system, &fuzz::scripted_bag_family(), fuzz::plan_of_script(input)};
    const auto planned = fuzz::decode_plan_input(input, session_choice_kinds);
    if (!planned) return std::nullopt;
    const auto family = [&](std::string_view name) {
        return &*std::ranges::find(system.families, name, &Family::name);
    };
    if (target == "bag") return FuzzedPlan{&system, family("signed-games"), fuzz::signed_game_plan(*planned)};
    return FuzzedPlan{&system, family("sessions"), planned->plan};
}

}  // namespace

std::optional<DrawnCase> FuzzedCases::build(std::uint64_t index) {
    std::unique_lock lock(mutex_);
    const auto [system, family, plan] = std::move(unbuilt_.extract(index).mapped());
    lock.unlock();
    const Scope& scope = *scope_;
    DrawnCase drawn{system, family, plan, family->build(plan)};
    if (!scope.has_scenario(*drawn.scenario)) return std::nullopt;
    drawn.questions = scope.questions_in(*system, *drawn.scenario);
    if (const auto& laws = family->laws; !laws.empty() && scope.has_law(laws[index % laws.size()]))
        drawn.laws.push_back(&laws[index % laws.size()]);
    return drawn;
}

FuzzedCases::FuzzedCases(std::span<const std::filesystem::path> files, Registrations registrations, const Scope& scope)
    : registrations_(registrations), scope_(&scope), buffer_(2 * fuzz::max_input_bytes, '\0') {
    for (const std::filesystem::path& path : files) feeds_.push_back({path, or_throw(open_file(path))});
}

bool FuzzedCases::read(std::uint64_t index) {
    while (!feeds_.empty()) {
        const auto feed = std::ranges::min_element(feeds_, {}, &Feed::cost);
        ++feed->line;
        // A last line without its end is what a fuzzer left when it was stopped.
        if (feed->stream.getline(buffer_.data(), std::ssize(buffer_)).eof()) {
            feeds_.erase(feed);
            continue;
        }
        std::string_view line = trimmed(buffer_.c_str());
        const auto target = std::ranges::find(fed_targets, fuzz::take_until(line, ' '), &FedTarget::name);
        const auto input = parse_base64(line);
        if (!feed->stream || target == fed_targets.end() || !input) {
            throw std::runtime_error(
                fmt::format("{}:{}: expected `session` or `bag`, and an input of that fuzz target in base64",
                            printable(feed->path.string()), feed->line));
        }
        const auto is_closed = [&](const std::string& op) { return scope_->closed_operations.contains(op); };
        if (std::ranges::all_of(target->operations, is_closed)) {
            feeds_.erase(feed);
            continue;
        }
        feed->cost += target->cost;
        const RuleSystem& system = *owner_of(registrations_, target->operations.front()).system;
        if (auto plan = plan_of_input(system, target->name, *input)) {
            const std::scoped_lock lock(mutex_);
            unbuilt_.emplace(index, std::move(*plan));
            return true;
        }
    }
    return false;
}

}  // namespace sanki
