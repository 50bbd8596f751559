#include "properties/nostr/simplify.hpp"

#include <algorithm>
#include <set>

#include "engine/nostr/tags.hpp"
#include "properties/nostr/requests.hpp"

namespace sanki::nostr {
namespace {

/// Each cut is a whole request, so their number is bounded.
constexpr std::size_t max_cuts = 64;

struct Piece {
    std::optional<EventId> id;
    std::vector<EventId> named;
};

/// The request without the texts at some places, nor any that depend on them.
std::string without(JudgeRequest request, const std::vector<Piece>& pieces, std::span<const std::size_t> places) {
    std::vector<bool> goes(pieces.size());
    std::multiset<EventId> staying;
    std::multimap<EventId, std::size_t> dependants;
    for (std::size_t place = 0; place < pieces.size(); ++place) {
        if (pieces[place].id) staying.insert(*pieces[place].id);
        for (const EventId& id : pieces[place].named) dependants.emplace(id, place);
    }
    for (std::vector<std::size_t> leaving(places.begin(), places.end()); !leaving.empty();) {
        const std::size_t place = leaving.back();
        leaving.pop_back();
        if (goes[place]) continue;
        goes[place] = true;
        const auto& id = pieces[place].id;
        if (!id) continue;
        staying.erase(staying.find(*id));
        if (staying.contains(*id)) continue;
        if (request.told.accepted) request.told.accepted->erase(*id);
        for (auto [next, end] = dependants.equal_range(*id); next != end; ++next) leaving.push_back(next->second);
    }
    std::vector<std::string> kept;
    for (std::size_t place = 0; place < pieces.size(); ++place) {
        if (!goes[place]) kept.push_back(std::move(request.events[place]));
    }
    request.events = std::move(kept);
    return encode_request(request);
}

}  // namespace

std::vector<std::string> simplify_request(std::string_view request) {
    const auto bag = parse_judge_request(request);
    if (!bag) return {};
    std::vector<Piece> pieces;
    std::vector<std::size_t> removable;
    for (const std::string& text : bag->events) {
        const auto event = parse_event(text);
        if (!event || event->kind != EventKind::Attestation) removable.push_back(pieces.size());
        Piece& piece = pieces.emplace_back();
        if (!event) continue;
        piece.id = event->id;
        for (const Tag* tag : Tags(*event, "e")) {
            if (const auto id = EventId::parse(element(*tag, 1))) piece.named.push_back(*id);
        }
    }
    std::vector<std::string> simpler;
    for (std::size_t run = std::bit_floor(removable.size()); run > 0; run /= 2) {
        for (std::size_t end = removable.size(); end >= run && simpler.size() < max_cuts; end -= run) {
            std::string cut = without(*bag, pieces, std::span(removable).subspan(end - run, run));
            if (std::ranges::find(simpler, cut) == simpler.end()) simpler.push_back(std::move(cut));
        }
    }
    return simpler;
}

}  // namespace sanki::nostr
