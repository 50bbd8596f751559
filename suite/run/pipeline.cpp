#include "suite/run/pipeline.hpp"

#include <algorithm>
#include <utility>

namespace sanki {
namespace {

constexpr std::size_t requests_in_a_burst = 32;
constexpr std::size_t most_marker_bytes = 8192;
/// So that a run can stop soon after its time is up.
constexpr std::chrono::duration<double> time_in_flight{0.25};
constexpr double most_in_flight = 512;
/// With fewer, the two markers would cost more than the waits that they save.
constexpr std::size_t fewest_in_flight = 12;
/// A breakdown among many requests costs two, and breakdowns come in clusters.
constexpr std::size_t answers_after_a_breakdown = 1000;

auto time_since(std::chrono::steady_clock::time_point start) { return std::chrono::steady_clock::now() - start; }

bool ends_with_answers_to(const std::vector<Reply>& replies, const std::vector<Exchange>& markers) {
    return replies.size() >= markers.size() &&
           std::equal(markers.rbegin(), markers.rend(), replies.rbegin(),
                      [](const Exchange& marker, const Reply& reply) { return reply && *reply == *marker.reply; });
}

}  // namespace

Pipeline::Pipeline(std::unique_ptr<Implementation> implementation, Journal::Record* record)
    : implementation_(std::move(implementation)),
      program_(dynamic_cast<ChildProcess*>(implementation_.get())),
      record_(record),
      mode_(program_ != nullptr ? Mode::Learning : Mode::Singly) {}

Reply Pipeline::ask(std::string_view request) {
    const auto start = std::chrono::steady_clock::now();
    Reply reply = implementation_->ask(request);
    if (record_ != nullptr) record_->add(request, reply);
    if (!reply) {
        answers_until_trusted_ = answers_after_a_breakdown;
        has_answered_ = false;
    } else if (std::exchange(has_answered_, true)) {
        if (answers_until_trusted_ > 0) --answers_until_trusted_;
        note_time(time_since(start), 1);
        if (mode_ == Mode::Learning) learn(request, *reply);
    }
    return reply;
}

std::vector<Reply> Pipeline::ask_some(std::span<const std::string_view> requests) {
    const auto affordable = static_cast<std::size_t>(std::min(most_in_flight, time_in_flight / time_a_request_));
    const std::size_t count = std::min(requests.size(), affordable);
    const bool is_worth_it = count >= fewest_in_flight && answers_until_trusted_ == 0;
    if (is_worth_it && mode_ == Mode::Learning && markers_.size() == requests_in_a_burst) {
        mode_ = copes_with_a_burst() ? Mode::Together : Mode::Singly;
    }
    if (!is_worth_it || mode_ != Mode::Together) return {ask(requests.front())};
    return ask_with_markers({requests.begin(), requests.begin() + static_cast<std::ptrdiff_t>(count)});
}

void Pipeline::note_time(Seconds time, std::size_t requests) {
    // A running mean, in which about the last hundred count.
    const auto count = static_cast<double>(requests);
    time_a_request_ = (time_a_request_ * 100 + time) / (100 + count);
}

void Pipeline::learn(std::string_view request, const std::string& response) {
    if (markers_.size() == requests_in_a_burst || request.size() + response.size() > most_marker_bytes) return;
    const bool is_last = markers_.size() + 1 == requests_in_a_burst;
    const auto is_same = [&](const Exchange& marker) { return *marker.reply == response; };
    if (!is_last || !std::ranges::all_of(markers_, is_same)) markers_.push_back({std::string(request), response});
}

/// A program may take each read for one line, or answer as its work completes, and still be right one request at a
/// time.
bool Pipeline::copes_with_a_burst() {
    std::vector<std::string_view> requests;
    requests.reserve(markers_.size());
    for (const Exchange& marker : markers_) requests.emplace_back(marker.request);
    if (!ends_with_answers_to(send(requests), markers_)) {
        restart();
        return false;
    }
    std::ranges::sort(markers_, {}, [](const Exchange& one) { return one.request.size() + one.reply->size(); });
    const auto other =
        std::ranges::find_if(markers_, [&](const Exchange& one) { return *one.reply != *markers_[0].reply; });
    markers_ = {markers_[0], *other};
    return true;
}

/// A line too many, or answers out of order, leave the markers' answers out of their places.
std::vector<Reply> Pipeline::ask_with_markers(std::vector<std::string_view> requests) {
    const std::size_t count = requests.size();
    for (const Exchange& marker : markers_) requests.emplace_back(marker.request);
    const auto start = std::chrono::steady_clock::now();
    std::vector<Reply> replies = send(requests);
    if (ends_with_answers_to(replies, markers_)) {
        note_time(time_since(start), requests.size());
        replies.resize(count);
        return replies;
    }
    const std::optional<Breakdown> trouble = replies.back() ? restart() : replies.back().error();
    return ask_again_singly(std::span(requests).first(count), std::min(replies.size(), count) - 1, trouble);
}

/// A breakdown that does not come back depended on the process's past, and stays with the first request that it left
/// unanswered. But a program that writes only when it has caught up may time out on work that it does in good time.
std::vector<Reply> Pipeline::ask_again_singly(std::span<const std::string_view> requests, std::size_t suspect,
                                              const std::optional<Breakdown>& trouble) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<Reply> replies;
    for (const std::string_view request : requests) {
        if (!replies.emplace_back(ask(request))) return replies;
    }
    mode_ = Mode::Singly;
    if (trouble && !(trouble->timed_out && time_since(start) > program_->timeout() / 2)) {
        replies.resize(suspect);
        replies.emplace_back(tl::unexpected(*trouble));
    }
    return replies;
}

std::vector<Reply> Pipeline::send(std::span<const std::string_view> requests) {
    return program_->ask_together(requests, [this](std::string_view request, const Reply& reply) {
        if (record_ != nullptr) record_->add(request, reply);
    });
}

/// Gives the surplus line, if there was one.
std::optional<Breakdown> Pipeline::restart() {
    if (record_ != nullptr) record_->add_restart();
    return program_->finish();
}

}  // namespace sanki
