#pragma once

#include <functional>
#include <memory>

#include "suite/relay/filter.hpp"
#include "suite/relay/information.hpp"
#include "suite/relay/link.hpp"

namespace sanki::relay {

/// What one relay may cost.
struct Budget {
    std::chrono::milliseconds time = std::chrono::seconds(60);  ///< In all. One answer may take a quarter of it.
    std::size_t bytes = std::size_t{128} << 20;
};

/// Takes each event of a page, once it has proved valid and asked for.
using EventSink = std::function<void(const nostr::Event& event)>;

/// A relay's answer to one request.
struct Page {
    std::set<EventId> ids{};
    std::int64_t oldest = nostr::max_created_at;
    std::int64_t newest = 0;
    bool more = false;  ///< The relay says that it left some out.
};

/// Asks a relay for one page at a time. An error says what the relay did, in text that is safe to print.
class Pages {
  public:
    Pages(std::unique_ptr<Link> link, Budget budget, EventSink sink);

    /// Connects. A relay without a NIP-11 document can still be read.
    Result<Information> open();
    Result<Page> ask(const Filter& filter);

  private:
    template <class Exchange>
    auto on_the_clock(const Exchange& exchange);
    Result<Page> collect(const std::string& subscription, const Filter& filter, Deadline deadline);
    Result<void> take(std::string_view text, const Filter& filter, Page& page);

    std::unique_ptr<Link> link_;
    Budget budget_;
    EventSink sink_;
    std::chrono::steady_clock::duration time_spent_{};
    std::size_t bytes_received_ = 0;
    std::size_t requests_ = 0;
    std::string last_notice_;
};

}  // namespace sanki::relay
