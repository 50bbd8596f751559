#include "suite/report/history_facts.hpp"

#include <algorithm>
#include <span>

#include "suite/support/text.hpp"

namespace sanki {

void add_history(std::vector<Fact>& facts, const RequestHistory& history, std::size_t bytes_shown) {
    constexpr std::size_t most_shown = 3;
    const std::size_t count = history.requests.size();
    if (history.finding == RequestHistory::Finding::Reproduced) {
        facts.push_back({"history",
                         "The answer depends on earlier requests (ABI-1): a fresh process is right, and is "
                         "wrong once it has been sent the " +
                             counted(count, "request") + " below."});
    } else if (history.finding == RequestHistory::Finding::Elusive) {
        facts.push_back({"history",
                         "A fresh process is right, so the answer depends on earlier requests, on time or on chance "
                         "(ABI-1). No sequence was found that reproduces it."});
    }
    for (const std::string& request : std::span(history.requests).first(std::min(count, most_shown))) {
        facts.push_back({"earlier", printable(request, bytes_shown), true});
    }
    if (count > most_shown) facts.push_back({"earlier", "… and " + with_commas(count - most_shown) + " more"});
}

}  // namespace sanki
