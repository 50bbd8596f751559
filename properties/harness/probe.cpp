#include "properties/harness/probe.hpp"

#include <nlohmann/json.hpp>

namespace sanki {

Json Probe::ask(std::string request) {
    Reply answered = implementation_->ask(request);
    const Reply& reply = exchanges_.emplace_back(Exchange{std::move(request), std::move(answered)}).reply;
    if (!reply) throw UnreadableReply(reply.error().cause);
    if (reply->empty()) throw UnreadableReply("there is no answer");
    Json response = parse_json(*reply);
    if (!response.is_object()) throw UnreadableReply("the response is not a JSON object");
    return response;
}

}  // namespace sanki
