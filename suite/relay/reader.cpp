#include "suite/relay/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <vector>

namespace sanki::relay {
namespace {

constexpr std::size_t usual_limit = 200;  ///< RELAY-3
constexpr std::size_t highest_limit = 5000;

/// Moves the later half of one list to the other. False if there is nothing to divide.
template <class Value>
bool halve(std::set<Value>& one, std::set<Value>& other) {
    if (one.size() < 2) return false;
    const auto middle = std::next(one.begin(), std::ssize(one) / 2);
    other = {middle, one.end()};
    one.erase(middle, one.end());
    return true;
}

/// Two filters that together match what this one does; none if each of its lists has a single member.
std::vector<Filter> halves_of(const Filter& filter) {
    Filter one = filter;
    Filter other = filter;
    bool divided = false;
    for (auto& [letter, values] : one.tags) divided = divided || halve(values, other.tags[letter]);
    divided = divided || (one.authors && halve(*one.authors, *other.authors));
    divided = divided || (one.kinds && halve(*one.kinds, *other.kinds));
    return divided ? std::vector{one, other} : std::vector<Filter>();
}

}  // namespace

Reader::Reader(std::unique_ptr<Link> link, Budget budget, EventSink sink)
    : pages_(std::move(link), budget, std::move(sink)) {}

Result<Information> Reader::open() {
    auto information = pages_.open();
    if (information) max_limit_ = information->max_limit;
    return information;
}

Result<Page> Reader::ask(const Filter& filter) {
    auto page = pages_.ask(filter);
    if (!page) return page;
    if (page->ids.empty() && page->more) return tl::unexpected<std::string>("it holds events that it does not send");
    longest_page_ = std::max(longest_page_, page->ids.size());
    served_.insert(page->ids.begin(), page->ids.end());
    return page;
}

Result<bool> Reader::is_whole(const Page& page, std::size_t limit) {
    const std::size_t size = page.ids.size();
    if (page.more || size >= limit) return false;
    // With no other event to try its cap on, a short page has to be believed.
    if (size < longest_page_ || size == served_.size()) return true;
    const std::set<EventId> one_more(served_.begin(), std::next(served_.begin(), std::ssize(page.ids) + 1));
    return ask({.ids = one_more, .limit = size + 1}).map([&](const Page& trial) { return trial.ids.size() > size; });
}

Result<void> Reader::read(Filter filter) {
    filter.limit = std::min(usual_limit, max_limit_.value_or(usual_limit));
    if (filter.ids) return read_ids(std::move(filter));
    // Whether an earlier page held an event dated `until`.
    for (bool must_overlap = false;;) {
        const auto page = ask(filter);
        if (!page) return tl::unexpected(page.error());
        if (must_overlap && (page->ids.empty() || page->newest != filter.until))
            return tl::unexpected<std::string>("it holds events that paging does not reach");
        if (page->ids.empty()) return {};
        must_overlap = page->oldest != filter.until;
        filter.until = page->oldest;
        if (must_overlap) continue;

        const auto whole = is_whole(*page, *filter.limit);
        if (!whole || *whole) return whole.map([](bool) {});
        Filter second = filter;
        second.since = filter.until;
        if (auto read = read_crowded_second(second); !read || page->oldest == 0) return read;
        filter.until = page->oldest - 1;
    }
}

Result<void> Reader::read_ids(Filter filter) {
    std::erase_if(*filter.ids, [&](const EventId& id) { return served_.contains(id); });
    while (!filter.ids->empty()) {
        const auto page = ask(filter);
        if (!page) return tl::unexpected(page.error());
        if (page->ids.empty()) break;
        for (const EventId& id : page->ids) filter.ids->erase(id);
    }
    return {};
}

/// Time cannot be cut any finer, so the filter is. When that ends too, the relay is asked for the most it will give.
Result<void> Reader::read_crowded_second(const Filter& filter) {
    std::vector<Filter> parts = halves_of(filter);
    const bool is_last_resort = parts.empty();
    if (is_last_resort) parts.emplace_back(filter).limit = std::min(highest_limit, max_limit_.value_or(highest_limit));
    for (const Filter& part : parts) {
        const auto whole = ask(part).and_then([&](const Page& page) { return is_whole(page, *part.limit); });
        if (!whole) return tl::unexpected(whole.error());
        if (*whole) continue;
        if (is_last_resort)
            return tl::unexpected(fmt::format("more events are dated {} than it will send at once", *filter.until));
        if (auto read = read_crowded_second(part); !read) return read;
    }
    return {};
}

}  // namespace sanki::relay
