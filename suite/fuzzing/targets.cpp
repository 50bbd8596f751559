#include "suite/fuzzing/targets.hpp"

#include <algorithm>

#include "properties/quaternity/plan.hpp"
#include "properties/quaternity/scenario.hpp"
#include "suite/fuzzing/bag_input.hpp"
#include "suite/fuzzing/inputs.hpp"

namespace sanki::fuzz {
namespace {

bool is_artifact_name(std::string_view name) {
    constexpr std::array<std::string_view, 6> prefixes{"crash-", "leak-",      "timeout-",
                                                       "oom-",   "slow-unit-", "minimized-from-"};
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

std::vector<std::string> requests_of_session(std::string_view bytes) {
    const auto input = decode_plan_input(bytes, session_choice_kinds);
    if (!input) return {};
    return {abi::encode_request(session_request(build_session(input->plan), input->question))};
}

std::vector<std::string> requests_of_match(std::string_view bytes) {
    const auto input = decode_plan_input(bytes, quaternity::match_choice_kinds);
    if (!input) return {};
    std::vector<std::string> requests;
    for (Question& question : quaternity::MatchScenario(input->plan).questions()) {
        requests.push_back(std::move(question.request));
    }
    return requests;
}

}  // namespace

std::optional<std::string_view> target_of_path(const std::filesystem::path& path) {
    const std::string name = path.filename();
    if (name.starts_with("clusterfuzz-testcase-")) {
        for (const std::string_view target : target_names) {
            if (name.find(std::string("-").append(target) + '-') != std::string::npos) return target;
        }
    }
    for (auto folder = path.parent_path(); folder.has_filename(); folder = folder.parent_path()) {
        const auto target = std::ranges::find(target_names, folder.filename().native());
        if (target == target_names.end()) continue;
        if (is_artifact_name(name) || folder.parent_path().filename() == "corpus") return *target;
    }
    return std::nullopt;
}

std::vector<std::string> requests_of_input(std::string_view target, std::string_view bytes) {
    if (target == "abi") return {std::string(bytes)};
    if (target == "bag") return {nostr::encode_request(decode_bag_input(bytes))};
    if (target == "clock") return {abi::encode_request(decode_clock_input(bytes))};
    if (target == "event") return {nostr::encode_request(nostr::ValidateRequest{std::string(bytes)})};
    if (target == "feen") return {position_request("legal_moves", bytes), position_request("classify", bytes)};
    if (target == "move") {
        const auto [feen, content] = decode_move_input(bytes);
        return {position_request("apply", feen, content)};
    }
    if (target == "quaternity") return requests_of_match(bytes);
    if (target == "session") return requests_of_session(bytes);
    return {};
}

}  // namespace sanki::fuzz
