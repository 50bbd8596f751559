#include <algorithm>
#include <set>
#include <tuple>

#include "properties/kernel/model/notation.hpp"
#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/session_rules.hpp"

namespace sanki::model {
namespace {

/// Different Plies under one id are outside MODEL-5; they are ordered so that the input's order still means nothing.
bool has_smaller_id(const Candidate& left, const Candidate& right) {
    if (left.id != right.id || left.ply == nullptr) return is_smaller_id(left.id, right.id);
    return std::tie(left.ply->content, left.ply->draw) < std::tie(right.ply->content, right.ply->draw);
}

/// SEL-2
bool is_scanned_earlier_as_premove(const Candidate& left, const Candidate& right) {
    if (left.timing != right.timing) return left.timing > right.timing;
    return planted("premove-tie-smallest-id") ? has_smaller_id(left, right) : has_smaller_id(right, left);
}

/// SEL-2
bool is_scanned_earlier_as_live_move(const Candidate& left, const Candidate& right) {
    if (left.timing != right.timing) return left.timing < right.timing;
    return planted("live-tie-input-order") ? left.place < right.place : has_smaller_id(left, right);
}

/// What twins have in common.
std::pair<std::string, bool> likeness(const Ply& ply) {
    const auto move = planted("respelled-moves-are-twins") ? read_content(ply.content) : std::nullopt;
    return {move ? write_content(*move) : ply.content, ply.draw && !planted("twins-ignore-draw-flag")};
}

void keep_first_twins(std::vector<Candidate>& window) {
    if (window.size() < 2) return;
    std::set<std::pair<std::string, bool>> seen;
    std::vector<Candidate> kept;
    for (const Candidate& candidate : window) {
        if (seen.insert(likeness(*candidate.ply)).second) kept.push_back(candidate);
    }
    window = std::move(kept);
}

void keep_at_most(std::vector<Candidate>& window, std::size_t places) {
    window.resize(std::min(window.size(), places));
}

}  // namespace

Windows split_into_windows(const std::vector<Candidate>& candidates, Instant boundary) {
    Windows windows;
    std::size_t place = 0;
    for (Candidate candidate : candidates) {
        candidate.place = place++;
        const bool anterior =
            candidate.timing < boundary || (planted("boundary-is-anterior") && candidate.timing == boundary);
        (anterior ? windows.anterior : windows.informed).push_back(candidate);
    }
    std::ranges::sort(windows.anterior, is_scanned_earlier_as_premove);
    std::ranges::sort(windows.informed, is_scanned_earlier_as_live_move);
    return windows;
}

void remove_twins(Windows& windows) {
    if (planted("twins-fill-cap")) return;
    keep_first_twins(windows.informed);
    const bool backwards = planted("earliest-twin-kept");
    if (backwards) std::ranges::reverse(windows.anterior);
    keep_first_twins(windows.anterior);
    if (backwards) std::ranges::reverse(windows.anterior);
}

void apply_cap(Windows& windows, std::size_t cap) {
    keep_at_most(windows.anterior, planted("premove-cap-one-short") ? cap - 1 : cap);
    if (planted("live-window-uncapped")) return;
    keep_at_most(windows.informed, planted("cap-shared-by-windows") ? cap - windows.anterior.size() : cap);
}

std::optional<Candidate> first_legal(const Windows& windows, const Legality& is_legal) {
    std::array order{&windows.anterior, &windows.informed};
    if (planted("live-move-beats-premove")) std::ranges::reverse(order);
    for (const auto* window : order) {
        for (const Candidate& candidate : *window) {
            if (is_legal(candidate)) return candidate;
        }
    }
    return std::nullopt;
}

}  // namespace sanki::model
