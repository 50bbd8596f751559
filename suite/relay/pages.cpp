#include "suite/relay/pages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/nostr/validation.hpp"
#include "suite/relay/messages.hpp"
#include "suite/support/text.hpp"

namespace sanki::relay {
namespace {

constexpr std::size_t quoted_bytes = 200;
constexpr std::string_view out_of_time = "the read was not over in time; --timeout allows more";

/// RELAY-1. A message of another type, such as AUTH, is none of a reader's business.
bool bears_on_reading(const Unreadable& message) {
    return message.type.empty() || message.type == "EVENT" || message.type == "EOSE" || message.type == "CLOSED";
}

}  // namespace

Pages::Pages(std::unique_ptr<Link> link, Budget budget, EventSink sink)
    : link_(std::move(link)), budget_(budget), sink_(std::move(sink)) {}

/// Only the time spent on this relay counts, so that a slow one cannot use up another's.
template <class Exchange>
auto Pages::on_the_clock(const Exchange& exchange) {
    using Duration = std::chrono::steady_clock::duration;
    const auto start = std::chrono::steady_clock::now();
    auto outcome = exchange(start + std::min<Duration>(budget_.time / 4, budget_.time - time_spent_));
    time_spent_ += std::chrono::steady_clock::now() - start;
    if (time_spent_ >= budget_.time) outcome = tl::unexpected(std::string(out_of_time));
    return outcome;
}

Result<Information> Pages::open() {
    const auto opened = on_the_clock([&](Deadline deadline) { return link_->open(deadline); });
    if (!opened) return tl::unexpected("cannot connect: " + opened.error());
    const auto document = on_the_clock([&](Deadline deadline) { return link_->information(deadline); });
    return document ? read_information(*document) : Information{"it gave no NIP-11 document: " + document.error()};
}

Result<Page> Pages::ask(const Filter& filter) {
    const std::string subscription = fmt::format("sanki{}", ++requests_);
    return on_the_clock([&](Deadline deadline) -> Result<Page> {
        const auto sent = link_->send(to_text(ClientMessage(Request{subscription, {filter}})), deadline);
        if (!sent) return tl::unexpected(sent.error());
        auto page = collect(subscription, filter, deadline);
        if (!page) return tl::unexpected(page.error() + last_notice_);
        const auto closed = link_->send(to_text(ClientMessage(Close{subscription})), deadline);
        return closed ? page : tl::unexpected(closed.error());
    });
}

/// Only EOSE, or a CLOSED that says nothing, ends a page. That is stricter than RELAY-3, because @nostr-relay/core
/// reports a failure of its store in a CLOSED with no prefix.
Result<Page> Pages::collect(const std::string& subscription, const Filter& filter, Deadline deadline) {
    for (Page page; std::chrono::steady_clock::now() < deadline;) {
        const auto text = link_->receive(deadline);
        if (!text) return tl::unexpected(text.error());
        bytes_received_ += text->size();
        if (bytes_received_ > budget_.bytes)
            return tl::unexpected(fmt::format("it sent more than {} bytes", with_commas(budget_.bytes)));
        const auto message = parse_relay_message(*text);
        if (!message) {
            if (!bears_on_reading(message.error())) continue;
            return tl::unexpected("it sent a malformed message: " + printable(*text, quoted_bytes));
        }
        if (const auto* delivery = std::get_if<Delivery>(&*message)) {
            if (delivery->subscription != subscription) continue;
            if (const auto taken = take(delivery->event, filter, page); !taken) return tl::unexpected(taken.error());
        } else if (const auto* end = std::get_if<EndOfStored>(&*message)) {
            if (end->subscription != subscription) continue;
            page.more = end->more;
            return page;
        } else if (const auto* closed = std::get_if<Closed>(&*message)) {
            if (closed->subscription != subscription) continue;
            if (closed->message.empty()) return page;
            return tl::unexpected("it refused a read: " + printable(closed->message, quoted_bytes));
        } else if (const auto* notice = std::get_if<Notice>(&*message)) {
            last_notice_ = ", after the notice: " + printable(notice->message, quoted_bytes);
        }
    }
    return tl::unexpected<std::string>("its answer did not end in time");
}

Result<void> Pages::take(std::string_view text, const Filter& filter, Page& page) {
    const auto event = nostr::validate_event(text);
    if (!event) {
        const Reason reason = reason_for(event.error());
        return tl::unexpected(fmt::format("it sent an invalid event: {} ({})", reason.text, reason.rule));
    }
    if (!filter.matches(*event))
        return tl::unexpected(fmt::format("it sent event {}, which was not asked for (RELAY-2)", event->id.hex()));
    page.ids.insert(event->id);
    page.oldest = std::min(page.oldest, event->created_at);
    page.newest = std::max(page.newest, event->created_at);
    sink_(*event);
    return {};
}

}  // namespace sanki::relay
