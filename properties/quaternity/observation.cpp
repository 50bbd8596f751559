#include "properties/quaternity/observation.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sanki::quaternity {

namespace {

template <class Enum>
Enum read_word(const Json& word) {
    const std::optional<Enum> value = parse<Enum>(word.get_ref<const std::string&>());
    if (!value) throw UnreadableReply("it has an unknown name for a player, a result or an outcome");
    return *value;
}

Offer read_offer(const Json& json) {
    Offer offer{read_word<Player>(json.at("proposer"))};
    for (const Json& voter : json.at("accepted")) offer.accepted[read_word<Player>(voter)] = true;
    return offer;
}

}  // namespace

Report read_report(const Json& response) {
    if (!response.contains("ok")) throw UnreadableReply("a valid match is refused");
    const Json& ok = response.at("ok");
    auto position = decode_setup(ok.at("position"));
    if (!position) throw UnreadableReply(position.error().message);
    std::ranges::sort(position->pieces, {}, &PlacedPiece::square);

    Report report{{*std::move(position)}, {}};
    if (!ok.at("offer").is_null()) report.end.offer = read_offer(ok.at("offer"));
    if (!ok.at("history").is_number_unsigned()) throw UnreadableReply("history is not a count");
    report.end.history = ok.at("history").get<std::size_t>();
    report.end.outcome = read_word<Outcome>(ok.at("outcome"));
    if (!ok.at("winner").is_null()) report.end.winner = read_word<Player>(ok.at("winner"));
    for (const Json& result : ok.at("results")) report.results.push_back(read_word<Result>(result));
    return report;
}

Report ask_match(Probe& probe, const Request& request) {
    Report report = read_report(probe.ask(encode_request(request)));
    if (report.results.size() != request.actions.size()) throw UnreadableReply("there is not one result an action");
    return report;
}

}  // namespace sanki::quaternity
