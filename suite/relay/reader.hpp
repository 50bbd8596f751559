#pragma once

#include "suite/relay/pages.hpp"

namespace sanki::relay {

/// Reads all that a relay holds for a filter, however it caps its pages (RELAY-3), or says why it could not.
///
/// A short page is not taken for the last, since a relay may have a smaller cap than it was asked for or admits to.
/// Paging goes on until a page lies within one second, and that page is whole if the relay can send a longer one.
class Reader {
  public:
    Reader(std::unique_ptr<Link> link, Budget budget, EventSink sink);

    Result<Information> open();
    /// The filter has no `until` and no `limit`.
    Result<void> read(Filter filter);

    /// Every event that the relay has sent.
    const std::set<EventId>& served() const { return served_; }

  private:
    Result<Page> ask(const Filter& filter);
    Result<bool> is_whole(const Page& page, std::size_t limit);
    Result<void> read_ids(Filter filter);
    Result<void> read_crowded_second(const Filter& filter);

    Pages pages_;
    std::optional<std::size_t> max_limit_;
    std::size_t longest_page_ = 0;
    std::set<EventId> served_;
};

}  // namespace sanki::relay
