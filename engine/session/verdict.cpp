#include "engine/session/verdict.hpp"

namespace sanki {

std::string_view name(Status status) {
    constexpr std::array<std::string_view, statuses.size()> names{"checkmate",  "stalemate",  "nomove",  "insufficient",
                                                                  "repetition", "movelimit",  "movecap", "timeout",
                                                                  "agreement",  "resignation"};
    return names[static_cast<std::size_t>(status)];
}

std::optional<Status> parse_status(std::string_view text) {
    for (const Status status : statuses) {
        if (name(status) == text) return status;
    }
    return std::nullopt;
}

std::string_view name(NoVerdict cause) {
    constexpr std::array<std::string_view, 5> names{"other_session", "not_a_player", "pending", "before_start",
                                                    "inconsistent"};
    return names[static_cast<std::size_t>(cause)];
}

Reason reason_for(NoVerdict cause) {
    switch (cause) {
        case NoVerdict::OtherSession: return {"CONCL-2", "it names another session"};
        case NoVerdict::NotAPlayer: return {"CONCL-2", "its signer holds neither seat"};
        case NoVerdict::Pending: return {"CONCL-4", "it has no timing yet"};
        case NoVerdict::BeforeStart: return {"VERDICT-1", "its cutoff is before the start"};
        case NoVerdict::Inconsistent: break;
    }
    return {"CHAIN-9", "a move that was judged legal cannot be played"};
}

}  // namespace sanki
