#include "suite/verify/saved_dump.hpp"

#include <algorithm>

#include "engine/nostr/validation.hpp"
#include "suite/relay/messages.hpp"
#include "suite/support/text.hpp"

namespace sanki::nostr {

std::size_t SavedDump::keep_to_timing_relays(const Dump& dump) {
    const std::size_t before = size();
    const auto check = [&](const EventId& id, const MatchTerms& terms) {
        const RelayRead* read = dump.read_of(terms.designation);
        if (read != nullptr && !read->served.contains(id)) lines_.erase(id);
    };
    const auto check_in_session = [&](const auto& shelf) {
        for (const auto& [id, held] : shelf) {
            const auto* session = held.session ? find_record(dump.bag.sessions, *held.session) : nullptr;
            if (session != nullptr) check(id, session->terms);
        }
    };
    for (const auto& [id, held] : dump.bag.pairings) {
        if (held.record) check(id, held.record->proposal.terms);
    }
    for (const auto& [id, held] : dump.bag.sessions) {
        if (held.record) check(id, held.record->terms);
    }
    for (const auto& [id, held] : dump.bag.challenges) {
        if (!held.record || !held.record->rematch) continue;
        check(held.record->rematch->rematch_of, held.record->proposal.terms);
        check(held.record->rematch->concluded_by, held.record->proposal.terms);
    }
    check_in_session(dump.bag.plies);
    check_in_session(dump.bag.conclusions);
    return before - size();
}

std::string SavedDump::text(const Dump& dump) const {
    std::string text;
    for (const RelayRead& read : dump.relays) {
        if (read.failure.empty()) continue;
        text += relay::to_text(relay::RelayMessage(relay::Closed{"sanki", "error: " + read.failure})) + '\n';
    }
    std::vector<const std::pair<std::int64_t, std::string>*> in_order;
    in_order.reserve(size());
    for (const auto& [id, line] : lines_) in_order.push_back(&line);
    std::ranges::sort(in_order, [](const auto* left, const auto* right) { return *left < *right; });
    for (const auto* line : in_order) text.append(line->second).push_back('\n');
    return text;
}

FileKind SavedDump::supersedes() const {
    return {"an earlier dump of these same events", [this](std::string_view bytes) {
                while (!bytes.empty()) {
                    const std::string_view line = trimmed(take_line(bytes));
                    const auto event = parse_event(line);
                    if (!line.empty() && !(event && lines_.contains(event->id))) return false;
                }
                return true;
            }};
}

}  // namespace sanki::nostr
