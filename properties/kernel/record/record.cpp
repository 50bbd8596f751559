#include "properties/kernel/record/record.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <string>
#include <variant>

#include "engine/session/selection.hpp"
#include "properties/kernel/record/session.hpp"

namespace sanki::record {
namespace {

// The operations that ask about one rule.

void retrace(Record& record, const abi::Select& request, Given given) {
    const auto right = select_bare(request.candidates, request.boundary, request.cap);
    const auto find = [&](std::string_view id) {
        return std::ranges::find(request.candidates, id, &BareCandidate::id);
    };
    const auto none = request.candidates.end();
    const auto chosen = right ? find(*right) : none;
    const bool is_right = right ? given["selected"].is(*right) : given["selected"].is_there(false);
    Grounds grounds;
    grounds.add_if(std::ssize(request.candidates) >= request.cap, "SEL-4", "the cap is reached",
                   std::ssize(request.candidates) == request.cap);
    const bool is_crowded = !grounds.empty();
    for (auto rival = request.candidates.begin(); rival != none; ++rival) {
        grounds.add_if(find(rival->id) != rival, "OP-10", "an id is repeated");
        const bool is_taken = given["selected"].text_or(rival->id) == rival->id;
        // Under the cap, the order of any two may decide which is left out.
        const auto against = chosen != none ? chosen : find(given["selected"].text_or(""));
        if (against == none || rival == against || !(is_taken || is_crowded)) continue;
        const Grounds order =
            order_grounds({against->timing, against->id}, {rival->timing, rival->id}, request.boundary);
        grounds.add_if(is_taken && !rival->legal, "SEL-6", "an illegal candidate is passed over");
        grounds.add(order.indirect_if(!is_taken));
    }
    record.check("slot", is_right, grounds);
}

void retrace(Record& record, const abi::Elapsed& request, Given given) {
    Grounds grounds = elapsed_grounds(request.anchor, request.timing);
    grounds.add("TIME-9", "the time since the anchor");
    record.check("charge", given["elapsed"].is(elapsed(request.anchor, request.timing).count()), grounds);
}

void retrace(Record& record, const abi::Charges& request, Given given) {
    Instant anchor = request.start;
    bool after_premove = false;
    for (std::size_t length = 0; length < request.timings.size(); ++length) {
        const Instant timing = request.timings[length];
        Grounds grounds = elapsed_grounds(anchor, timing);
        grounds.add_if(after_premove, "TIME-8", "a premove left the anchor where it was");
        grounds.add_if(grounds.empty(), "TIME-9", "the time since the anchor");
        const Given charged = given[name(seat_after(length))][length / 2];
        if (!record.check("charge", charged.is(elapsed(anchor, timing).count()), grounds)) return;
        after_premove = timing < anchor;
        anchor = std::max(anchor, timing);
    }
    Grounds grounds;
    grounds.add("TIME-8", "the anchor is the latest timing", after_premove);
    record.check("anchor", given["anchor"].is(unix_seconds(anchor)), grounds);
}

void retrace(Record& record, const abi::ChargeClock& request, Given given) {
    const auto clock = charge(request.time_control, request.clock, request.elapsed);
    record.check("clock", clock ? is_clock(given["clock"], *clock) : given["kind"].is("flagged"),
                 charge_grounds(request.time_control, request.clock, request.elapsed));
}

// The answers that have no parts.

void retrace(Record& /*record*/, const abi::Describe& /*request*/, Given /*given*/) {}
void retrace(Record& /*record*/, const abi::Ggn& /*request*/, Given /*given*/) {}
void retrace(Record& record, const abi::OtherOperation& /*request*/, Given given) {
    record.check_refusal({abi::ErrorCode::UnsupportedOp, "ABI-3", ""}, given);
}

/// What a reader could stumble over in a request that is valid.
Grounds spelling_grounds(std::string_view text, const abi::Request& request) {
    Grounds grounds;
    grounds.add_if(text.find(std::to_string(time_limit - 1)) != std::string_view::npos, "ABI-15", "the largest time");
    grounds.add_if(text.find(std::to_string(count_limit - 1)) != std::string_view::npos, "ABI-16", "the largest count");
    const std::string plain = abi::encode_request(request);
    if (plain == text) return grounds;
    const auto differs_in = [&](char byte) {
        return std::ranges::count(text, byte) != std::ranges::count(plain, byte);
    };
    grounds.add_if(differs_in('{'), "ABI-14", "an array stands for an object");
    grounds.add_if(differs_in('\\'), "ABI-11", "a string has escapes");
    grounds.add_if(differs_in(' ') || differs_in('\t') || differs_in('\n') || differs_in('\r'), "ABI-9",
                   "white space surrounds a token");
    return grounds;
}

void retrace_refusal(Record& record, std::string_view text, const abi::Error& error, Given given) {
    const bool is_of_session = text.find("\"session\"") != std::string_view::npos;
    const bool is_of_element = error.message.starts_with("attestations[") || error.message.starts_with("plies[");
    const bool is_self_timed = text.find("\"timestamper\":null") != std::string_view::npos;
    Grounds more;
    more.add_if(is_of_element, "ABI-28", "every element is checked", detail_of(error.message[0], is_self_timed));
    more.add_if(is_of_session && error.code == abi::ErrorCode::InvalidPosition && given["error"].is_there(true),
                "ABI-31", "the position is read before the other values");
    record.check_refusal(error, given, more);
}

}  // namespace

Record retrace_request(std::string_view text, Given given) {
    constexpr std::array<std::string_view, std::variant_size_v<abi::Request>> operation_rules{
        "OP-1", "OP-2", "OP-3",  "OP-4",  "OP-5",  "OP-6",  "OP-7",
        "OP-8", "OP-9", "OP-10", "OP-11", "OP-12", "OP-13", "ABI-30"};
    Record record;
    const auto request = abi::decode_request(text);
    if (!request) {
        retrace_refusal(record, text, request.error(), given);
        return record;
    }
    std::visit(
        [&](const auto& arguments) {
            const Position* start = nullptr;
            if constexpr (requires { arguments.position; }) start = &arguments.position;
            if constexpr (requires { arguments.session; }) start = &arguments.session.terms.position;
            Grounds form = spelling_grounds(text, *request);
            record.realism = start != nullptr ? realism_of(*start) : Realism::Exercise;
            if (form.has("ABI-14")) record.realism = Realism::Contrived;
            form.add(operation_rules[request->index()], "the form of the response");
            if constexpr (requires { arguments.session; })
                form.add("MODEL-2", "a session may start so", detail_of(start->hands.all().empty(), record.realism));
            if (start != nullptr) {
                form.add_indirect(notation_grounds(*start));
                for (const Token token : start->hands.all())
                    form.add_indirect("FEEN-4", "a hand holds the letter", detail_of(token.letter()));
                record.assume(oddity_grounds(*start));
            }
            record.set_form(form);
            retrace(record, arguments, given);
        },
        *request);
    return record;
}

}  // namespace sanki::record
