#include "suite/process/subprocess.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "npm/program/node.hpp"
#include "suite/process/interruption.hpp"

namespace sanki {
namespace {

/// An interruption wakes nobody, so no wait is long.
constexpr double longest_wait_milliseconds = 100;

}  // namespace

Interruption::Interruption() = default;

void Interruption::raise() { raised_ = true; }

void Interruption::lower() { raised_ = false; }

struct Subprocess::Handles {
    int child;
};

Subprocess::Subprocess(std::vector<std::string> command) {
    if (command.empty()) throw CannotStart("there is no command to start");
    const auto started = call_node("start", command);
    if (!started) throw CannotStart(fmt::format("cannot start {:?}: {}", command.front(), started.error()));
    handles_ = std::make_unique<Handles>(started->value.get<int>());
}

Subprocess::~Subprocess() { call_node("stop", handles_->child); }

Subprocess::Event Subprocess::advance(std::string_view& unsent, std::string& output, std::string& errors,
                                      Deadline deadline, const Interruption* interruption) {
    const std::chrono::duration<double, std::milli> left = deadline - std::chrono::steady_clock::now();
    const double wait = std::ceil(std::clamp(left.count(), 0.0, longest_wait_milliseconds));
    const auto [news, bytes] =
        or_throw(call_node("advance", {{"child", handles_->child}, {"milliseconds", wait}}, std::exchange(unsent, {})));
    const std::size_t output_bytes = news.at("output");
    errors.append(bytes, output_bytes);
    if (interruption != nullptr && interruption->raised()) return Event::Interrupted;
    output.append(bytes, 0, output_bytes);
    if (output_bytes > 0) return Event::Progress;
    if (news.at("output_closed")) return Event::OutputClosed;
    if (news.at("input_closed")) return Event::InputClosed;
    return left.count() > 0 ? Event::Progress : Event::TimedOut;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): Node cannot tell.
std::optional<std::size_t> Subprocess::unread_input() const { return std::nullopt; }

void Subprocess::close_input() { call_node("close_input", handles_->child); }

std::optional<std::string> Subprocess::ending(std::chrono::milliseconds patience) const {
    const auto ended = or_throw(call_node("ending", {{"child", handles_->child}, {"milliseconds", patience.count()}}));
    if (ended.value.is_null()) return std::nullopt;
    return ended.value.get<std::string>();
}

}  // namespace sanki
