#include "properties/kernel/model/reading.hpp"

#include <nlohmann/json.hpp>

#include "engine/position/feen.hpp"
#include "properties/harness/json.hpp"
#include "properties/kernel/model/notation.hpp"
#include "properties/kernel/model/planted.hpp"

namespace sanki::model {
namespace {

using ReadingOrError = tl::expected<Reading, abi::Error>;

/// Takes the place of a position that the engine refuses, so that it goes on to decode the rest.
constexpr std::string_view stand_in_position = "8/8/8/8/8/8/8/8 / W/w";

tl::unexpected<abi::Error> invalid_position(std::string_view rule, std::string message) {
    return tl::unexpected(abi::Error{abi::ErrorCode::InvalidPosition, rule, std::move(message)});
}

Terms* terms_in(abi::Request& request) {
    const auto find = [](auto& operation) -> Terms* {
        if constexpr (requires { operation.session; }) return &operation.session.terms;
        return nullptr;
    };
    return std::visit(find, request);
}

bool is_position_operation(const abi::Request& request) {
    return std::visit([](const auto& operation) { return requires { operation.position; }; }, request);
}

/// The position of a request whose shape is right. Terms may be written as an array (ABI-14).
Json& position_in(Json& request) {
    if (!request.contains("session")) return request["position"];
    Json& terms = request["session"];
    return terms.is_array() ? terms[5] : terms["position"];
}

/// Steps 2, 4 and 5 of ABI-31, or the start of a position operation.
ReadingOrError with_position(tl::expected<abi::Request, abi::Error> request, std::string_view feen, bool in_session) {
    auto position = read_feen(feen);
    if (!position) return invalid_position("FEEN-1", "the position does not parse");
    if (in_session && position->to_move == Side::Second && !planted("second-to-move-accepted")) {
        return invalid_position("MODEL-2", "the session starts with second to move");
    }
    if (!request) return tl::unexpected(std::move(request.error()));
    return Reading{std::move(*request), std::move(position)};
}

ReadingOrError read_past_refused_position(std::string_view text) {
    Json request = parse_json(text);
    const Json feen = std::exchange(position_in(request), stand_in_position);
    return with_position(abi::decode_request(request.dump()), feen.get<std::string>(), request.contains("session"));
}

/// The request as it would be read if one key could hold both seats; nothing if that is not what is wrong with it.
std::optional<Reading> read_past_equal_seats(std::string_view text) {
    Json request = parse_json(text);
    if (!request.contains("session")) return std::nullopt;
    Json& terms = request["session"];
    if (!terms.contains("first") || !terms.contains("second") || terms["first"] != terms["second"]) return std::nullopt;
    terms["second"] = PublicKey::filled(terms["first"] == PublicKey::filled(0).hex() ? 1 : 0).hex();
    auto reading = read_request(request.dump());
    Terms* decoded = reading ? terms_in(reading->request) : nullptr;
    if (decoded == nullptr) return std::nullopt;
    decoded->players[Seat::Second] = decoded->players[Seat::First];
    return std::move(*reading);
}

}  // namespace

tl::expected<Reading, abi::Error> read_request(std::string_view text) {
    auto request = abi::decode_request(text);
    if (!request) {
        if (request.error().code == abi::ErrorCode::InvalidPosition) return read_past_refused_position(text);
        if (auto reading = planted("equal-seats-accepted") ? read_past_equal_seats(text) : std::nullopt)
            return *reading;
        return tl::unexpected(std::move(request.error()));
    }
    if (const Terms* terms = terms_in(*request)) {
        // By FEEN-11 this is the text as it was sent, which saves parsing a long request twice.
        const std::string feen = to_feen(terms->position);
        return with_position(std::move(request), feen, true);
    }
    if (is_position_operation(*request)) {
        return with_position(std::move(request), parse_json(text).at("position").get<std::string>(), false);
    }
    return Reading{std::move(*request), std::nullopt};
}

}  // namespace sanki::model
