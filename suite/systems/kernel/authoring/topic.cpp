#include "suite/systems/kernel/authoring/topic.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "engine/session/hex.hpp"

namespace sanki::authoring {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> abbreviations{{
    {"$C", R"({"id":"#09","signer":"#14","session":"#55","status":"agreement","result":{"first":50,"second":50},)"
           R"("created_at":1020})"},
    {"$P", R"({"id":"#01","signer":"#0a","session":"#55","step":1,"draw":true,"content":"[\"a1\",\"a4\",null]",)"
           R"("created_at":1010})"},
    {"$S", R"({"id":"#55","first":"#0a","second":"#14","timestamper":null,"time_control":[[300,3,null]],)"
           R"("position":$R,"start":1000})"},
    {"$R", R"("4k^3/8/8/8/8/8/8/R3K^3 / W/w")"},
}};

std::string spelt_out(std::string_view brief) {
    std::string text(brief);
    for (const auto& [sign, meaning] : abbreviations) {
        for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign)) {
            text.replace(at, sign.size(), meaning);
        }
    }
    for (std::size_t at = text.find("\"#"); at != std::string::npos; at = text.find("\"#", at + 1)) {
        const std::string digits = text.substr(at + 2, 2);
        text.erase(at + 1, 3);
        for (std::size_t byte = 0; byte < sizeof(EventId); ++byte) text.insert(at + 1, digits);
    }
    return text;
}

}  // namespace

RequestCase& RequestCase::level(Level level) {
    vector_.level = level;
    return *this;
}

RequestCase& RequestCase::asks(std::string_view request) {
    vector_.request = spelt_out(request);
    return *this;
}

RequestCase& RequestCase::asks(std::string_view op, std::string_view feen) {
    vector_.request = fmt::format(R"({{"op":"{}","position":{}}})", op, json_string(feen));
    return *this;
}

RequestCase& RequestCase::applies(std::string_view feen, std::string_view content) {
    asks("apply", feen);
    vector_.request.insert(vector_.request.size() - 1, R"(,"move":)" + json_string(content));
    return *this;
}

RequestCase& RequestCase::with(std::string_view old_text, std::string_view new_text) {
    const std::string wanted = spelt_out(old_text);
    const std::size_t at = vector_.request.find(wanted);
    if (at == std::string::npos) throw std::invalid_argument(fmt::format("{} has no {}", vector_.id, old_text));
    vector_.request.replace(at, wanted.size(), spelt_out(new_text));
    return *this;
}

void RequestCase::gives(std::string_view statement) { vector_.response = spelt_out(statement); }

void RequestCase::gives_position(std::string_view feen, std::string_view status) {
    gives(fmt::format(R"({{"position":"{}","status":"{}"}})", feen, status));
}

void RequestCase::gives_digest(std::string_view sha256) { vector_.response_sha256 = sha256; }

void RequestCase::fails(std::string_view code) { gives(fmt::format(R"({{"error":{{"code":"{}"}}}})", code)); }

template <class Kind>
Kind& Topic::begin_case(std::string_view name, std::string_view rules, std::string_view note) {
    Heading heading{fmt::format("{}/{}", name_, name), std::string(rules), std::string(note)};
    return std::get<Kind>(cases_.emplace_back(Kind(std::move(heading))));
}

BoardCase& Topic::board(std::string_view name, std::string_view rules, std::string_view note) {
    return begin_case<BoardCase>(name, rules, note);
}

GameCase& Topic::game(std::string_view name, std::string_view rules, std::string_view note) {
    return begin_case<GameCase>(name, rules, note);
}

RequestCase& Topic::request(std::string_view name, std::string_view rules, std::string_view note) {
    return begin_case<RequestCase>(name, rules, note);
}

void Topic::expand(std::vector<NamedVector>& vectors) const {
    for (const auto& named : cases_) std::visit([&](const auto& kind) { kind.expand(vectors); }, named);
}

}  // namespace sanki::authoring
