#include "suite/systems/kernel/authoring/staging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "engine/position/feen.hpp"
#include "engine/session/session.hpp"
#include "suite/systems/kernel/authoring/heading.hpp"
#include "suite/systems/kernel/authoring/retrograde.hpp"

namespace sanki::authoring {
namespace {

std::string repeated_byte(std::uint8_t byte) { return EventId::filled(byte).hex(); }

std::string key_of(char signer) {
    if (std::islower(signer) != 0) return key_of(static_cast<char>(std::toupper(signer))).substr(0, 63) + 'f';
    return repeated_byte(signer == 'F' ? 0x0a : signer == 'S' ? 0x14 : signer == 'T' ? 0x63 : 0x77);
}

std::string session_id(bool elsewhere) { return repeated_byte(0x55).substr(0, 63) + (elsewhere ? '6' : '5'); }

std::string attestation_id(const std::string& event, std::size_t serial) {
    EventId id = EventId::parse(event).value();
    for (std::uint8_t& byte : id.bytes) byte = static_cast<std::uint8_t>(~byte);
    id.bytes[16] = static_cast<std::uint8_t>(serial);
    return id.hex();
}

}  // namespace

Staging::Staging(const Draft& draft, Casting casting, Mode mode)
    : draft_(&draft),
      casting_(casting),
      mode_(mode),
      start_position_(casting.position(draft.pieces)),
      plies_(draft.plies) {
    if (casting.lead == Seat::First) return;
    const std::optional<Approach> approach = approach_to(start_position_);
    if (!approach) throw std::invalid_argument("no waiting move leads to " + to_feen(start_position_));
    start_position_ = approach->start;
    const Move move = approach->moves.front();
    Entry wait;
    wait.signer = 'S';
    wait.text = casting.oriented(name(*move.from) + name(move.to));
    wait.timing = 0;
    plies_.insert(plies_.begin(), wait);
}

std::string Staging::id_of(const Entry& entry, char kind, std::size_t index) const {
    const std::size_t serial = mode_ == Mode::Attested ? 0xfff - index : index + 1;
    const std::string ends = entry.id.empty() ? fmt::format("{}{:03x}", kind, serial) : entry.id;
    const std::string head = ends.substr(0, ends.find('-'));
    const std::string tail = ends.substr(std::min(head.size() + 1, ends.size()));
    return head + std::string(64 - head.size() - tail.size(), '0') + tail;
}

std::string Staging::conclusion_id(const std::vector<Entry>& conclusions, std::size_t index) const {
    return id_of(conclusions[index], 'c', index);
}

std::int64_t Staging::step_for(const Entry& ply) const {
    return ply.step + (casting_.lead == Seat::Second && ply.signer == 'S' ? 1 : 0);
}

Json Staging::event(const Entry& entry, const std::string& id, Json& attestations) const {
    std::vector<Stamp> stamps = entry.idle_attestations;
    std::int64_t created_at = absolute(entry.timing.value_or(0));
    if (mode_ == Mode::Attested) {
        // In the middle, so that it is neither the first nor the last by place or by id.
        if (entry.timing) stamps.insert(stamps.begin() + (std::ssize(stamps) + 1) / 2, {'T', *entry.timing});
        const std::int64_t decoy = (casting_.lead == Seat::First ? 9000 : -1) - std::abs(entry.timing.value_or(0));
        created_at = std::clamp<std::int64_t>(absolute(entry.created_at.value_or(decoy)), 0, time_limit - 1);
    }
    for (std::size_t serial = 0; const Stamp stamp : stamps) {
        attestations.push_back({{"id", attestation_id(id, serial++)},
                                {"signer", key_of(stamp.signer == 'T' ? draft_->timestamper : stamp.signer)},
                                {"attests", id},
                                {"created_at", absolute(stamp.at)}});
    }
    return {{"id", id},
            {"signer", key_of(entry.signer)},
            {"session", session_id(entry.elsewhere)},
            {"created_at", created_at}};
}

Json Staging::request(std::string_view op, const std::vector<Entry>& conclusions) const {
    Json request{{"op", op}, {"plies", Json::array()}, {"attestations", Json::array()}};
    request["session"] = {{"id", session_id(false)},
                          {name(seat_of('F')), key_of('F')},
                          {name(seat_of('S')), key_of('S')},
                          {"timestamper", mode_ == Mode::Attested ? Json(key_of(draft_->timestamper)) : Json()},
                          {"time_control", Json::parse(draft_->control)},
                          {"position", to_feen(start_position_)},
                          {"start", draft_->start}};
    for (std::size_t index = 0; const Entry& entry : plies_) {
        Json ply = event(entry, id_of(entry, 'a', index++), request["attestations"]);
        ply["step"] = step_for(entry);
        ply["draw"] = entry.draw;
        ply["content"] = entry.verbatim ? casting_.oriented(entry.text) : casting_.content(entry.text);
        request["plies"].push_back(std::move(ply));
    }
    for (std::size_t index = 0; const Entry& entry : conclusions) {
        Json conclusion = event(entry, conclusion_id(conclusions, index++), request["attestations"]);
        conclusion.update(verdict(entry.text));
        request["conclusions"].push_back(std::move(conclusion));
    }
    if ((mode_ == Mode::Attested) != (casting_.lead == Seat::Second)) {
        for (Json& member : request) {
            if (member.is_array()) std::reverse(member.begin(), member.end());
        }
    }
    return request;
}

Json Staging::chain(std::int64_t cutoff) const {
    std::map<std::int64_t, Json> links;
    for (std::size_t index = 0; index < plies_.size() && cutoff >= 0; ++index) {
        const Entry& ply = plies_[index];
        if (!ply.counts) continue;
        links[half_move_of(seat_of(ply.signer), step_for(ply))] = {{"at", absolute(ply.timing.value())},
                                                                   {"id", id_of(ply, 'a', index)}};
    }
    Json chain = Json::array();
    for (const auto& [half_move, link] : links) chain.push_back(link);
    return chain;
}

Json Staging::verdict(std::string_view text) const {
    const std::vector<std::string_view> parts = words(text);
    const int lead_score = std::stoi(std::string(parts.at(1)));
    return {{"status", parts[0]},
            {"result", {{name(seat_of('F')), lead_score}, {name(seat_of('S')), 100 - lead_score}}}};
}

}  // namespace sanki::authoring
