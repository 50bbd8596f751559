#include "suite/systems/kernel/exhaustive.hpp"

#include <fmt/format.h>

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

/// A request is made only if it is wanted. Returns whether to go on.
using Asker = std::function<bool(const std::string& question, const std::function<abi::Request()>& make)>;

bool ask_everything(const SmallSession& small, const Asker& ask) {
    const Session played = published_with(small, {});
    for (const Instant cutoff : small.cutoffs) {
        const std::string when = fmt::format("-at-{}", since_start(small, cutoff));
        if (!ask("state" + when, [&] { return abi::StateAt{played, cutoff}; })) return false;
        for (const Seat invoker : seats) {
            if (!ask(std::string(name(invoker)) + when, [&] { return abi::VerdictAt{played, invoker, cutoff}; }))
                return false;
        }
    }
    if (small.conclusions.empty()) return true;
    for (const SmallConclusion& one : small.conclusions.front()) {
        const auto check = [&] { return abi::Check{published_with(small, {one.event}), one.event}; };
        if (!ask("check-" + label_of(small, one), check)) return false;
    }
    bool goes_on = true;
    const std::size_t kinds = small.conclusions.front().size();
    for_each_multiset(kinds, small.conclusions.size(), [&](const std::vector<std::size_t>& chosen) {
        std::string question = "canonical";
        std::vector<Conclusion> conclusions;
        for (const std::size_t kind : chosen) {
            const SmallConclusion& conclusion = small.conclusions[conclusions.size()][kind];
            question += "." + label_of(small, conclusion);
            conclusions.push_back(conclusion.event);
        }
        goes_on = ask(question, [&] { return abi::SelectConclusion{published_with(small, conclusions), conclusions}; });
        return goes_on;
    });
    return goes_on;
}

}  // namespace

void for_each_exhaustive_case(const SmallScope& scope, Pairing pairing, const std::function<bool(Case&&)>& take,
                              const std::function<bool(const std::string&)>& wants_id) {
    for_each_small_session(scope, pairing, [&](const SmallSession& small) {
        return ask_everything(small, [&](const std::string& question, const std::function<abi::Request()>& make) {
            Case asked;
            asked.id = fmt::format("exhaustive/{}/{}", small.name, question);
            if (wants_id && !wants_id(asked.id)) return true;
            asked.request = abi::encode_request(make());
            asked.response = kernel_system().reference(asked.request);
            asked.pairing = name(pairing);
            return take(std::move(asked));
        });
    });
}

}  // namespace sanki
