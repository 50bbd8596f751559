#include "suite/run/failure_store.hpp"

#include <algorithm>
#include <functional>

#include "properties/harness/operation.hpp"

namespace sanki {
namespace {

constexpr std::size_t examples_a_kind = 4;
/// Past this, failures are alike if their first grounds are.
constexpr std::size_t bytes_kept_in_detail = std::size_t{64} << 20;

std::size_t signature_of(const Failure& failure, std::size_t most_grounds) {
    std::string text = operation_of(failure.evidence.request) + (failure.rules.empty() ? "" : failure.rules.front());
    for (const Grounds& part : failure.wrong_parts) {
        for (const Ground& ground : part) {
            if (most_grounds-- == 0) break;
            text.append(ground.rule)
                .append(ground.circumstance)
                .append(ground.part)
                .append(std::to_string(ground.detail));
        }
    }
    return std::hash<std::string>{}(text);
}

std::size_t bytes_held_by(const Failure& failure) {
    const Evidence& evidence = failure.evidence;
    return sizeof(Failure) + evidence.request.size() + (2 * evidence.expected.size()) +
           (failure.wrong_parts.empty() ? 0 : failure.wrong_parts.front().size() * sizeof(Ground));
}

}  // namespace

void fold_into(Failure& kept, Failure other) {
    const std::size_t cases = kept.cases + other.cases;
    if (other.evidence.request.size() < kept.evidence.request.size()) kept = std::move(other);
    kept.cases = cases;
}

void FailureStore::add(Failure failure) {
    if (auto& parts = failure.wrong_parts; parts.size() > 1)
        parts = {*std::ranges::min_element(parts, {}, &Grounds::size)};
    const std::size_t most_grounds = bytes_ > bytes_kept_in_detail ? 1 : std::string::npos;
    auto& alike = places_[{failure.outcome, failure.origin, failure.realism, signature_of(failure, most_grounds)}];
    if (alike.size() < examples_a_kind || failure.origin == Origin::Protocol) {
        bytes_ += bytes_held_by(failure);
        alike.push_back(kept_.size());
        kept_.push_back(std::move(failure));
        return;
    }
    const auto size_at = [&](std::size_t place) { return kept_[place].evidence.request.size(); };
    fold_into(kept_[std::ranges::max(alike, {}, size_at)], std::move(failure));
}

}  // namespace sanki
