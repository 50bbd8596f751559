#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"
#include "suite/verify/verification.hpp"

namespace sanki::nostr {
namespace {

/// File names and excerpts may be any bytes.
std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

template <class T, class Convert>
Json by_seat(const BySeat<T>& values, Convert convert) {
    return {{"first", std::invoke(convert, values[Seat::First])},
            {"second", std::invoke(convert, values[Seat::Second])}};
}

template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(std::invoke(convert, item));
    return array;
}

template <class Maybe, class Convert>
Json nullable(const Maybe& maybe, Convert convert) {
    return maybe ? Json(std::invoke(convert, *maybe)) : Json();
}

Json verdict_json(const Verdict& verdict) {
    return {{"status", name(verdict.status)}, {"result", by_seat(verdict.scores(), std::identity{})}};
}

Json seat_json(Seat seat) { return name(seat); }

Json period_json(const Period& period) {
    return Json::array({period.duration.count(), nullable(period.increment, &Seconds::count),
                        nullable(period.plies, std::identity{})});
}

Json remark_json(const Remark& remark) {
    return {{"id", remark.id.hex()},
            {"kind", static_cast<int>(remark.kind)},
            {"signer", remark.signer.hex()},
            {"state", remark.state},
            {"rule", remark.reason.rule},
            {"reason", std::string(remark.reason.text) + (remark.detail.empty() ? "" : "; " + remark.detail)}};
}

Json outlook_json(const Outlook& outlook) {
    return {{"at", unix_seconds(outlook.at)},
            {"on_move", nullable(outlook.on_move, seat_json)},
            {"deadline", outlook.on_move ? Json(unix_seconds(outlook.deadline)) : Json()},
            {"if_concluded_by", outlook.verdicts ? by_seat(*outlook.verdicts, verdict_json) : Json()}};
}

Json moves_json(const std::vector<HalfMove>& moves) {
    Json array = Json::array();
    for (const HalfMove& move : moves) {
        Json json = Json::object();
        json["id"] = move.ply.hex();
        json["seat"] = name(seat_after(array.size()));
        json["move"] = to_content(move.move);
        json["draw"] = move.offers_draw;
        json["timing"] = unix_seconds(move.timing);
        for (const Seat seat : seats) json["clocks"][name(seat)] = move.clocks[seat].remaining.count();
        array.push_back(std::move(json));
    }
    return array;
}

/// The members that depend on what was accepted.
Json course_json(const GameReport& report) {
    const Game& game = *report.game;
    Json json{{"state", name(game.state())},
              {"rule", nullable(report.obstacle, &Reason::rule)},
              {"reason", nullable(report.obstacle, &Reason::text)},
              {"superseded_by", nullable(game.superseded_by, &EventId::hex)},
              {"start", nullable(game.start, unix_seconds)},
              {"half_moves", game.is_canonical() ? Json(report.moves.size()) : Json()},
              {"verdict", nullptr},
              {"conclusion", nullptr},
              {"outlook", nullable(report.outlook, outlook_json)}};
    json["moves"] = game.is_canonical() ? moves_json(report.moves) : Json();
    json["uncounted"] = array_of(report.uncounted, remark_json);
    if (const auto& outcome = game.outcome) {
        json["verdict"] = verdict_json(outcome->verdict);
        json["conclusion"] = {{"id", outcome->id.hex()},
                              {"cutoff", unix_seconds(outcome->cutoff)},
                              {"signed_by", name(*report.concluded_by)}};
    }
    return json;
}

Json time_control_json(const GameReport& report) {
    constexpr std::size_t periods_repeated = 16;
    if (report.proposal == nullptr) return nullptr;
    const TimeControl& control = report.proposal->time_control;
    return report.with_founding || control.size() <= periods_repeated ? array_of(control, period_json) : Json();
}

Json game_json(const VerifiedGame& game) {
    const GameReport& report = game.report;
    Json json = course_json(report);
    json["id"] = report.id.hex();
    json["if_accepted"] = nullable(game.if_accepted, course_json);
    json["time_control"] = time_control_json(report);
    json["rematch_link_unchecked"] = report.rematch_link_unchecked;
    json["warnings"] = array_of(report.warnings, remark_json);
    for (const char* name : {"players", "pairing", "rules", "founding", "timestamper", "timing_relay"}) {
        json[name] = nullptr;
    }
    if (const auto* session = report.session) {
        json["players"] = by_seat(session->lineup.players, &PublicKey::hex);
        json["pairing"] = session->lineup.variants[Seat::First] + "/" + session->lineup.variants[Seat::Second];
        json["rules"] = session->terms.rules.hex();
        json["founding"] = session->founding.hex();
        json["timestamper"] = nullable(std::get_if<PublicKey>(&session->terms.designation), &PublicKey::hex);
        json["timing_relay"] = nullable(std::get_if<RelayUrl>(&session->terms.designation), std::identity{});
    }
    return json;
}

Json told_json(const Inquiry& inquiry) {
    const Told& told = inquiry.told;
    std::string_view accepted = "all";
    if (told.accepted) accepted = told.accepted->empty() ? "none" : "listed";
    return {{"accepted", accepted},
            {"from_relay", nullable(inquiry.from_relay, std::identity{})},
            {"at", unix_seconds(inquiry.horizon())},
            {"rules", array_of(told.rules, &EventId::hex)},
            {"matchmakers", array_of(told.matchmakers, &PublicKey::hex)}};
}

Json gap_json(const Gap& gap) {
    return {{"source", gap.source}, {"line", nullable(gap.line, std::identity{})}, {"reason", gap.reason}};
}

Json relay_json(const RelayRead& read) {
    const std::string& why_no_clock = read.information.why_no_clock;
    return {{"url", read.url},
            {"events", read.served.size()},
            {"clock", why_no_clock.empty()},
            {"reason", why_no_clock.empty() ? Json() : Json(why_no_clock)}};
}

/// One member of the report: an array with an element a line.
class StreamedArray {
  public:
    StreamedArray(std::ostream& out, std::string_view name) : out_(out) { out_ << ",\n\"" << name << "\":["; }
    StreamedArray(const StreamedArray&) = delete;
    ~StreamedArray() { out_ << ']'; }

    void add(const Json& element) { out_ << std::exchange(separator_, ",\n") << json_text(element); }

  private:
    std::ostream& out_;
    const char* separator_ = "\n";
};

}  // namespace

void write_json(std::ostream& out, const Verification& verification) {
    const Dump& dump = verification.dump();
    const Json counts{{"events", dump.bag.size()},
                      {"duplicates", dump.valid_texts - dump.bag.size()},
                      {"other_kinds", dump.bag.others.size()},
                      {"invalid", dump.damaged_places},
                      {"games", verification.games().size()},
                      {"non_conforming_conclusions", verification.non_conforming_conclusions()}};
    out << R"({"format":1,"passed":)" << Json(verification.passes()) << R"(,"complete":)"
        << Json(verification.gaps().empty())
        << ",\n\"incomplete\":" << json_text(array_of(verification.gaps(), gap_json))
        << ",\n\"told\":" << told_json(verification.inquiry())
        << ",\n\"relays\":" << json_text(array_of(dump.relays, relay_json)) << ",\n\"counts\":" << counts;
    {
        StreamedArray invalid(out, "invalid");
        for (const Damage& damage : dump.damage) {
            invalid.add({{"file", dump.files[damage.place.file]},
                         {"line", damage.place.line},
                         {"rule", damage.reason.rule},
                         {"reason", damage.reason.text}});
        }
    }
    {
        StreamedArray games(out, "games");
        verification.report_games([&](const VerifiedGame& game) { games.add(game_json(game)); });
    }
    {
        StreamedArray strays(out, "strays");
        verification.report_strays([&](const Remark& remark) { strays.add(remark_json(remark)); });
    }
    out << "}\n";
}

}  // namespace sanki::nostr
