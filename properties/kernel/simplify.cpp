#include "properties/kernel/simplify.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "engine/abi/request.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/regular.hpp"
#include "engine/session/replay.hpp"
#include "properties/kernel/generators/position/colour_swap.hpp"

namespace sanki {
namespace {

/// Collects copies of a request, each with one edit.
template <class Arguments>
class Variations {
  public:
    explicit Variations(const Arguments& original) : original(original), own_text_(abi::encode_request(original)) {}

    const Arguments& original;

    template <class Edit>
    void add(Edit edit) {
        Arguments copy = original;
        edit(copy);
        std::string text = abi::encode_request(std::move(copy));
        if (text != own_text_) texts_.push_back(std::move(text));
    }

    /// Drops runs of the list that `list_of` finds, from halves down to single elements. A long list loses only long
    /// runs.
    template <class ListOf>
    void add_drops(ListOf list_of, std::size_t least_left = 0) {
        const std::size_t size = list_of(original).size();
        for (std::size_t run = std::bit_floor(size); run > size / 48; run /= 2) {
            if (size - run < least_left) continue;
            for (std::size_t end = size; end >= run; end -= run) {
                add([&](Arguments& copy) {
                    auto& list = list_of(copy);
                    const auto last = list.begin() + static_cast<std::ptrdiff_t>(end);
                    list.erase(last - static_cast<std::ptrdiff_t>(run), last);
                });
            }
        }
    }

    std::vector<std::string> take() { return std::move(texts_); }

  private:
    std::string own_text_;
    std::vector<std::string> texts_;
};

std::vector<Position> simpler_positions(const Position& position) {
    const bool regular = is_regular(position);
    std::vector<Position> simpler;
    const auto consider = [&](const Position& candidate) {
        const Position marked = regular ? with_regular_markers(candidate) : candidate;
        if (is_regular(marked) == regular && marked != position) simpler.push_back(marked);
    };
    const auto without = [&](Bitboard squares) {
        Position candidate = position;
        for (const Square square : Squares{squares & position.board.occupied() & ~position.board.royals()})
            candidate.board.take(square);
        consider(candidate);
    };
    if (std::popcount(position.board.occupied()) > 10) {
        for (int file = 0; file < 8; ++file) without(file_squares(file));
    }
    for (const Square square : Squares{position.board.occupied()}) without(bit(square));
    consider({position.board, {}, position.pairing, position.to_move});
    for (const Seat holder : seats) {
        Token previous;
        for (const Token token : position.hands[holder]) {
            if (std::exchange(previous, token) == token) continue;
            Position candidate = position;
            candidate.hands.remove(holder, token);
            consider(candidate);
        }
    }
    return simpler;
}

template <class Arguments>
std::span<Conclusion> conclusions_of(Arguments& request) {
    if constexpr (requires { request.conclusion; }) return {&request.conclusion, 1};
    if constexpr (requires { request.conclusions; }) return request.conclusions;
    return {};
}

/// Calls `visit` on each Ply and Conclusion.
template <class Arguments, class Visit>
void for_each_event(Arguments& request, Visit visit) {
    for (Ply& ply : request.session.plies) visit(ply);
    for (Conclusion& conclusion : conclusions_of(request)) visit(conclusion);
}

/// The same game with the seats exchanged, so that a position with `second` to move can start a session.
template <class Arguments>
void exchange_seats(Arguments& request) {
    Terms& terms = request.session.terms;
    terms.position = swap_colours(terms.position);
    std::swap(terms.players[Seat::First], terms.players[Seat::Second]);
    for (Ply& ply : request.session.plies) {
        if (const auto move = parse_move(ply.content)) ply.content = to_content(swap_colours(*move));
    }
    for (Conclusion& conclusion : conclusions_of(request))
        std::swap(conclusion.claim.scores[Seat::First], conclusion.claim.scores[Seat::Second]);
    if constexpr (requires { request.invoker; }) request.invoker = opponent(request.invoker);
}

/// Starts the session after the first `length` Plies of its chain.
template <class Arguments>
void start_later(Arguments& request, const Replay& replay, std::size_t length, bool moves_start) {
    Session& session = request.session;
    session.terms.position = replay.position_after(length);
    if (moves_start) session.terms.start = replay.chain()[length - 1].anchor;
    for (Ply& ply : session.plies) {
        const bool by_first = session.terms.seat_of(ply.signer) != Seat::Second;
        ply.step -= static_cast<std::int64_t>(length + (by_first ? 1 : 0)) / 2;
    }
    std::erase_if(session.plies, [](const Ply& ply) { return ply.step < 1; });
    if (length % 2 == 1) exchange_seats(request);
}

void end_after(Session& session, std::size_t length) {
    std::erase_if(session.plies, [&](const Ply& ply) {
        return std::cmp_greater(half_move_of(session.terms.seat_of(ply.signer).value_or(Seat::First), ply.step),
                                length);
    });
}

template <class Arguments>
void make_self_timed(Arguments& request, const Timings& timings) {
    for_each_event(request, [&](auto& event) {
        event.created_at = timings.of(event.id, event.created_at).value_or(event.created_at);
    });
    request.session.terms.timestamper.reset();
    request.session.attestations.clear();
}

template <class Arguments>
void drop_idle_attestations(Arguments& request) {
    std::vector<EventId> ids;
    for_each_event(request, [&](const auto& event) { ids.push_back(event.id); });
    std::ranges::sort(ids);
    std::erase_if(request.session.attestations, [&](const Attestation& attestation) {
        return !std::ranges::binary_search(ids, attestation.attests);
    });
}

/// Ids 0101…, 0202… in the same order.
template <class Arguments>
void rename_ids(Arguments& request) {
    std::map<EventId, EventId> names;
    for_each_event(request, [&](const auto& event) { names[event.id]; });
    for (const Attestation& attestation : request.session.attestations)
        names.insert({{attestation.id, {}}, {attestation.attests, {}}});
    if (names.size() >= 0x50) return;
    std::uint8_t byte = 0;
    for (auto& [old_id, new_id] : names) new_id = EventId::filled(++byte);
    for_each_event(request, [&](auto& event) { event.id = names[event.id]; });
    for (Attestation& attestation : request.session.attestations) {
        attestation.id = names[attestation.id];
        attestation.attests = names[attestation.attests];
    }
}

template <class Arguments>
void start_at_1000(Arguments& request) {
    const Seconds shift = instant(1000) - request.session.terms.start;
    const auto move = [&](Instant& at) { at = std::clamp(at + shift, instant(0), instant(time_limit - 1)); };
    move(request.session.terms.start);
    for_each_event(request, [&](auto& event) { move(event.created_at); });
    for (Attestation& attestation : request.session.attestations) move(attestation.created_at);
    if constexpr (requires { request.cutoff; }) move(request.cutoff);
}

/// Shrinking makes values equal. Parting them again leaves only the coincidences that the failure needs, and those
/// name its rule.
template <class Arguments>
void remove_coincidences(Variations<Arguments>& variations, const Replay& replay) {
    const Session& session = replay.session();
    const auto has_ply_at = [&](Instant at) {
        return std::ranges::any_of(session.plies,
                                   [&](const Ply& ply) { return replay.timings().of(ply.id, ply.created_at) == at; });
    };
    if (has_ply_at(session.terms.start) && session.terms.start > instant(0)) {
        variations.add([](Arguments& copy) { copy.session.terms.start -= Seconds{1}; });
    }
    if constexpr (requires { variations.original.cutoff; }) {
        if (has_ply_at(variations.original.cutoff) && variations.original.cutoff < instant(time_limit - 1)) {
            variations.add([](Arguments& copy) { copy.cutoff += Seconds{1}; });
        }
    }
    for (std::size_t length = 0; length < replay.chain().size(); ++length) {
        const Ply& selected = *replay.chain()[length].ply;
        const auto twin = std::ranges::find_if(session.plies, [&](const Ply& ply) {
            return ply.id != selected.id && ply.signer == selected.signer && ply.step == selected.step &&
                   ply.content == selected.content;
        });
        if (twin == session.plies.end()) continue;
        for (const std::string& content : legal_contents(replay.position_after(length))) {
            if (std::ranges::count(session.plies, content, &Ply::content) > 0) continue;
            variations.add(
                [&](Arguments& copy) { copy.session.plies[twin - session.plies.begin()].content = content; });
            break;
        }
    }
}

template <class Arguments>
void simplify_session(Variations<Arguments>& variations) {
    const Session& session = variations.original.session;
    const Replay replay(session);
    variations.add([&](Arguments& copy) { make_self_timed(copy, replay.timings()); });
    const std::size_t links = replay.chain().size();
    for (const std::size_t length : {links / 2, links - (links / 4), links - (links / 16), links - 1}) {
        if (length < links) variations.add([&](Arguments& copy) { end_after(copy.session, length); });
    }
    for (const std::size_t length : {links - 1, links - 2, links / 2, links / 4, std::size_t{2}, std::size_t{1}}) {
        if (length == 0 || length > links ||
            is_regular(replay.position_after(length)) != is_regular(session.terms.position))
            continue;
        for (const bool moves_start : {false, true})
            variations.add([&](Arguments& copy) { start_later(copy, replay, length, moves_start); });
    }
    // The small edits are not worth a copy of a long game each.
    const bool is_long = links > 24;
    if (!is_long) variations.add_drops([](auto& request) -> auto& { return request.session.plies; });
    if constexpr (requires { variations.original.conclusions; })
        variations.add_drops([](auto& request) -> auto& { return request.conclusions; });
    variations.add(drop_idle_attestations<Arguments>);
    variations.add([](Arguments& copy) { copy.session.terms.time_control = {{Seconds{600}, {}, {}}}; });
    variations.add([](Arguments& copy) {
        for (Ply& ply : copy.session.plies) ply.draw = false;
    });
    variations.add([](Arguments& copy) {
        for (Ply& ply : copy.session.plies) ply.content = parse_move(ply.content).map(to_content).value_or(ply.content);
    });
    variations.add(start_at_1000<Arguments>);
    variations.add(rename_ids<Arguments>);
    if (is_long || session.plies.size() > 48) return;
    remove_coincidences(variations, replay);
    variations.add_drops([](auto& request) -> auto& { return request.session.attestations; });
    variations.add_drops([](auto& request) -> auto& { return request.session.terms.time_control; }, 1);
    for (const Position& position : simpler_positions(session.terms.position)) {
        variations.add([&](Arguments& copy) { copy.session.terms.position = position; });
    }
}

template <class Arguments>
std::vector<std::string> simplify_arguments(const Arguments& request) {
    Variations variations(request);
    if constexpr (requires { request.session; }) simplify_session(variations);
    if constexpr (requires { request.position; }) {
        for (const Position& position : simpler_positions(request.position))
            variations.add([&](Arguments& copy) { copy.position = position; });
    }
    if constexpr (requires { request.move; }) {
        if (const auto move = parse_move(request.move))
            variations.add([&](Arguments& copy) { copy.move = to_content(*move); });
    }
    if constexpr (requires { request.candidates; })
        variations.add_drops([](auto& select) -> auto& { return select.candidates; });
    if constexpr (requires { request.timings; })
        variations.add_drops([](auto& charges) -> auto& { return charges.timings; });
    if constexpr (requires { request.time_control; })
        variations.add_drops([](auto& clock) -> auto& { return clock.time_control; }, 1);
    return variations.take();
}

}  // namespace

std::vector<std::string> simplify_request(std::string_view text) {
    const auto request = abi::decode_request(text);
    // A request in another spelling may fail by its spelling, which a rewritten one would lose.
    if (!request || std::holds_alternative<abi::OtherOperation>(*request) || abi::encode_request(*request) != text)
        return {};
    return std::visit([](const auto& arguments) { return simplify_arguments(arguments); }, *request);
}

}  // namespace sanki
