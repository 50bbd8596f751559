#include "suite/verify/verification.hpp"

#include <deque>
#include <future>

namespace sanki::nostr {

void Verification::report_games(const std::function<void(const GameReport&)>& visit) const {
    constexpr std::size_t games_a_batch = 128;
    const std::vector<EventId> ids = games_in_order(judgement);
    const auto report_batch = [&](std::size_t first) {
        std::vector<GameReport> reports;
        for (std::size_t game = first; game < std::min(first + games_a_batch, ids.size()); ++game) {
            reports.push_back(report_game(judgement, ids[game], at));
        }
        return reports;
    };
    const auto launch = jobs > 1 && ids.size() > games_a_batch ? std::launch::async : std::launch::deferred;
    std::deque<std::future<std::vector<GameReport>>> batches;
    for (std::size_t next = 0; next < ids.size() || !batches.empty(); batches.pop_front()) {
        for (; next < ids.size() && batches.size() <= jobs; next += games_a_batch) {
            batches.push_back(std::async(launch, report_batch, next));
        }
        for (const GameReport& report : batches.front().get()) visit(report);
    }
}

}  // namespace sanki::nostr
