#include "suite/systems/kernel/exhaustive.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/abi/request.hpp"
#include "properties/kernel/system.hpp"

namespace sanki {
namespace {

std::int64_t since_start(const SmallSession& small, Instant at) { return (at - small.session.terms.start).count(); }

std::string label_of(const SmallSession& small, const SmallConclusion& conclusion) {
    return fmt::format("{}-{}-at-{}", name(small.session.terms.seat_of(conclusion.event.signer).value()),
                       conclusion.is_right ? "right" : "wrong", since_start(small, conclusion.timing));
}

/// The session without the attestations of Conclusions that are not there.
Session published_with(const SmallSession& small, const std::vector<Conclusion>& conclusions) {
    Session session = small.session;
    std::erase_if(session.attestations, [&](const Attestation& attestation) {
        return std::ranges::count(session.plies, attestation.attests, &Ply::id) == 0 &&
               std::ranges::count(conclusions, attestation.attests, &Conclusion::id) == 0;
    });
    return session;
}

bool ask_everything(const SmallSession& small, const std::function<bool(Case&&)>& take) {
    bool goes_on = true;
    const auto ask = [&](std::string_view question, const abi::Request& request) {
        if (!goes_on) return false;
        Case asked;
        asked.id = fmt::format("exhaustive/{}/{}", small.name, question);
        asked.request = abi::encode_request(request);
        asked.response = kernel_system().reference(asked.request);
        asked.pairing = name(small.session.terms.position.pairing);
        return goes_on = take(std::move(asked));
    };
    const Session played = published_with(small, {});
    for (const Instant cutoff : small.cutoffs) {
        ask(fmt::format("state-at-{}", since_start(small, cutoff)), abi::StateAt{played, cutoff});
        for (const Seat invoker : seats) {
            ask(fmt::format("{}-at-{}", name(invoker), since_start(small, cutoff)),
                abi::VerdictAt{played, invoker, cutoff});
        }
    }
    if (small.conclusions.empty()) return goes_on;
    for (const SmallConclusion& conclusion : small.conclusions.front()) {
        ask("check-" + label_of(small, conclusion),
            abi::Check{published_with(small, {conclusion.event}), conclusion.event});
    }
    const std::size_t kinds = small.conclusions.front().size();
    for_each_multiset(kinds, small.conclusions.size(), [&](const std::vector<std::size_t>& chosen) {
        std::string question = "canonical";
        std::vector<Conclusion> conclusions;
        for (const std::size_t kind : chosen) {
            const SmallConclusion& conclusion = small.conclusions[conclusions.size()][kind];
            question += "." + label_of(small, conclusion);
            conclusions.push_back(conclusion.event);
        }
        return ask(question, abi::SelectConclusion{published_with(small, conclusions), conclusions});
    });
    return goes_on;
}

}  // namespace

void for_each_exhaustive_case(const SmallScope& scope, Pairing pairing, const std::function<bool(Case&&)>& take) {
    for_each_small_session(scope, pairing, [&](const SmallSession& small) { return ask_everything(small, take); });
}

}  // namespace sanki
