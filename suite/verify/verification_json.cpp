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

Json game_json(const GameReport& report) {
    const Game& game = *report.game;
    Json json{
        {"id", report.id.hex()},
        {"state", name(game.state())},
        {"rule", nullable(report.obstacle, &Reason::rule)},
        {"reason", nullable(report.obstacle, &Reason::text)},
        {"superseded_by", nullable(game.superseded_by, &EventId::hex)},
        {"time_control", report.proposal != nullptr ? array_of(report.proposal->time_control, period_json) : Json()},
        {"start", nullable(game.start, unix_seconds)},
        {"half_moves", game.is_canonical() ? Json(report.half_moves) : Json()},
        {"outlook", nullable(report.outlook, outlook_json)},
        {"rematch_link_unchecked", report.rematch_link_unchecked},
        {"uncounted", array_of(report.uncounted, remark_json)},
        {"warnings", array_of(report.warnings, remark_json)}};
    for (const char* name :
         {"players", "pairing", "rules", "founding", "timestamper", "timing_relay", "verdict", "conclusion"}) {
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
    if (const auto& outcome = game.outcome) {
        json["verdict"] = verdict_json(outcome->verdict);
        json["conclusion"] = {{"id", outcome->id.hex()},
                              {"cutoff", unix_seconds(outcome->cutoff)},
                              {"signed_by", name(*report.concluded_by)}};
    }
    return json;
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
    const Dump& dump = verification.dump;
    const Judgement& judgement = verification.judgement;
    const Told& told = judgement.told();
    const Json told_json{{"accepted", told.accepted ? "listed" : "all"},
                         {"rules", array_of(told.rules, &EventId::hex)},
                         {"matchmakers", array_of(told.matchmakers, &PublicKey::hex)}};
    const Json counts{{"events", dump.bag.size()},
                      {"duplicates", dump.valid_texts - dump.bag.size()},
                      {"other_kinds", dump.bag.others.size()},
                      {"invalid", dump.damage.size()},
                      {"games", judgement.games().size()},
                      {"non_conforming_conclusions", verification.non_conforming_conclusions()}};
    out << R"({"format":1,"passed":)" << Json(verification.passes()) << ",\n\"told\":" << told_json
        << ",\n\"counts\":" << counts;
    {
        StreamedArray invalid(out, "invalid");
        for (const Damage& damage : dump.damage) {
            invalid.add({{"file", dump.files[damage.file]},
                         {"line", damage.line},
                         {"rule", damage.reason.rule},
                         {"reason", damage.reason.text}});
        }
    }
    {
        StreamedArray games(out, "games");
        verification.report_games([&](const GameReport& report) { games.add(game_json(report)); });
    }
    {
        StreamedArray strays(out, "strays");
        report_strays(judgement, [&](const Remark& remark) { strays.add(remark_json(remark)); });
    }
    out << "}\n";
}

}  // namespace sanki::nostr
