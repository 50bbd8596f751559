#include "tests/live/simulated_client.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/nostr/compose.hpp"
#include "engine/nostr/tags.hpp"
#include "engine/nostr/validation.hpp"
#include "properties/harness/json.hpp"
#include "suite/live/play/opponent.hpp"

namespace sanki::live {
namespace {

using nostr::Event;
using nostr::EventKind;
using relay::Filter;

relay::ConnectionId connections_so_far = 0;

bool is_an_ending(Status status) { return status != Status::Resignation && status != Status::Agreement; }

}  // namespace

SimulatedClient::SimulatedClient(const Bed& bed, Character character, Time now, bool is_restart)
    : bed_(&bed),
      character_(character),
      now_(now),
      started_(now),
      is_restart_(is_restart),
      connect_at_(now + Span{400}) {}

void SimulatedClient::receive(const relay::Departure& departure) {
    if (departure.to != connection_) return;
    if (!departure.text) {
        connection_.reset();
        connect_at_ = has(Vice::NeverReconnects) ? Time::max() : now_ + character_.backs_off;
        reads_.clear();
        for (auto& [id, affair] : affairs_) {
            affair.is_read = affair.is_read && has(Vice::DoesNotCatchUp);
            affair.is_reading = false;
            affair.unanswered.reset();
        }
        return;
    }
    const relay::RelayMessage message = relay::parse_relay_message(*departure.text).value();
    if (const auto* delivery = std::get_if<relay::Delivery>(&message)) {
        const auto event = (has(Vice::SkipsSignatures) ? nostr::parse_event : nostr::validate_event)(delivery->event);
        if (const auto read = reads_.find(delivery->subscription); read != reads_.end()) {
            ++read->second.count;
            if (event && event->kind == EventKind::Ply)
                read->second.oldest = std::min(read->second.oldest, event->created_at);
        }
        const bool is_lost = has(Vice::LosesPliesFromAhead) && event && instant(event->created_at) > stamp();
        if (event && !is_lost) take(*event);
    }
    if (const auto* end = std::get_if<relay::EndOfStored>(&message)) end_read(end->subscription, true);
    if (const auto* closed = std::get_if<relay::Closed>(&message))
        end_read(closed->subscription, has(Vice::TakesACutReadAsWhole));
    if (const auto* receipt = std::get_if<relay::Receipt>(&message)) {
        for (auto& [id, affair] : affairs_) {
            if (!affair.unanswered || affair.unanswered->id.hex() != receipt->id) continue;
            const Event event = *std::exchange(affair.unanswered, std::nullopt);
            if (!receipt->is_refusal() || has(Vice::TakesRefusalAsAcceptance)) return take(event);
            if (event.kind == EventKind::Ply && character_.is_controlled && affair.view && affair.view->turn())
                move(affair, affair.view->turn()->step, event.content);
        }
    }
}

void SimulatedClient::obey(const std::string& line) {
    const Json order = parse_json(line);
    const auto found = affairs_.find(*EventId::parse(order["session"].get<std::string>()));
    if (found == affairs_.end()) return;
    Affair& affair = found->second;
    if (!affair.is_read || !affair.view || affair.view->replay() == nullptr || affair.unanswered) return;
    if (affair.outcome && !has(Vice::PlaysOnAfterTheEnd)) return;
    const std::string action = order["do"];
    const std::optional<Turn>& turn = affair.view->turn();
    if (action == "move") {
        if (turn && turn->seat == seat(affair)) move(affair, turn->step, order["content"]);
        return;
    }
    conclude(affair, [&](Status status) {
        if (action == "resign" || has(Vice::ResignsOnALapsedClaim)) return true;
        return action == "accept_draw" ? status == Status::Agreement : is_an_ending(status);
    });
}

void SimulatedClient::run(Time now, News& news) {
    now_ = now;
    if (!connection_ && now >= connect_at_) connect();
    if (connection_ && now >= next_overview_) {
        next_overview_ = character_.polls_every > Span{0} ? now + character_.polls_every : Time::max();
        read({std::nullopt, filters_for(std::nullopt)});
    }
    for (auto& [id, affair] : affairs_) {
        if (connection_) attend(affair);
    }
    news = std::exchange(outgoing_, {});
}

std::vector<Filter> SimulatedClient::filters_for(const std::optional<EventId>& id) const {
    if (!id) {
        return {{.kinds = {{EventKind::DirectChallenge, EventKind::GameSession}},
                 .tags = {{'p', {bed_->client.key().hex()}}}}};
    }
    std::vector<Filter> filters{{.tags = {{'e', {id->hex()}}}}};
    if (const Event& opening = affairs_.at(*id).opening; opening.kind == EventKind::GameSession) {
        const std::string& founding = opening.tags[0][1];
        filters.push_back({.ids = {{*EventId::parse(founding)}}});
        filters.push_back({.tags = {{'e', {founding}}}});
    }
    return filters;
}

void SimulatedClient::connect() {
    connection_ = ++connections_so_far;
    outgoing_.arrivals.push_back({relay::Arrival::Kind::Opened, *connection_});
    next_overview_ = now_;
    if (character_.polls_every > Span{0}) return;
    Filter all{.limit = 0};
    if (character_.looks_only_ahead) all.since = unix_seconds(second_of(now_)) - 2;
    send(relay::Request{"all", {all}});
}

void SimulatedClient::send(const relay::ClientMessage& message) {
    if (connection_) outgoing_.arrivals.push_back({relay::Arrival::Kind::Message, *connection_, to_text(message)});
}

void SimulatedClient::read(Read asked) {
    const std::string name = std::to_string(++subscriptions_);
    send(relay::Request{name, asked.filters});
    reads_.emplace(name, std::move(asked));
}

void SimulatedClient::end_read(const std::string& subscription, bool is_whole) {
    auto ended = reads_.extract(subscription);
    if (!ended) return;
    send(relay::Close{subscription});
    Read& page = ended.mapped();
    if (!page.affair) {
        if (!is_whole) next_overview_ = now_ + Span{500};
        return;
    }
    Filter& paged = page.filters.front();
    if (is_whole && page.count >= relay::page_size && page.oldest != paged.until && !has(Vice::ReadsOnePage)) {
        paged.until = page.oldest;
        return read({page.affair, page.filters});
    }
    Affair& affair = affairs_.at(*page.affair);
    affair.is_reading = false;
    affair.is_read = is_whole;
    affair.next_read = now_ + (is_whole ? character_.polls_every : Span{500});
}

void SimulatedClient::take(const Event& event) {
    const bool is_forgotten = has(Vice::ForgetsOnRestart) && is_restart_ && instant(event.created_at + 2) < started_;
    if (filters_for(std::nullopt).front().matches(event) && !is_forgotten) {
        const bool is_paired = !nostr::Tags(event, "e", "pairing").empty();
        const bool is_attested = !nostr::Tags(event, "p", "timestamper").empty();
        const bool is_suites = event.kind == EventKind::GameSession && !is_paired && !character_.plays_pairings &&
                               instant(event.created_at + 3) < now_ && !is_restart_;
        if ((is_paired ? character_.plays_pairings : character_.accepts_challenges) && !is_suites &&
            (character_.plays_attested || !is_attested))
            affairs_.try_emplace(event.id, Affair{.opening = event, .events = {{event.id, event}}});
    }
    std::set<std::string_view> named;
    for (const nostr::Tag* tag : nostr::Tags(event, "e")) named.insert(nostr::element(*tag, 1));
    for (auto& [id, affair] : affairs_) {
        const auto& tags = affair.opening.tags;
        const std::string_view founding =
            affair.opening.kind == EventKind::GameSession ? tags[0][1] : std::string_view();
        const bool belongs = named.contains(id.hex()) || named.contains(founding) || event.id.hex() == founding;
        if (belongs && affair.events.emplace(event.id, event).second) affair.view.reset();
    }
}

void SimulatedClient::attend(Affair& affair) {
    if (affair.unanswered && now_ > affair.sent_at + Seconds{4}) {
        affair.unanswered.reset();
        affair.is_read = has(Vice::SignsAgainWithoutLooking);
    }
    const bool polls = character_.polls_every > Span{0} && !affair.outcome;
    if ((!affair.is_read || polls) && !affair.is_reading && now_ >= affair.next_read) {
        affair.is_reading = true;
        affair.is_read = false;
        read({affair.opening.id, filters_for(affair.opening.id)});
    }
    if (!affair.is_read) return;
    if (affair.opening.kind == EventKind::DirectChallenge) return accept(affair);
    if (!affair.view) {
        std::vector<const Event*> events;
        events.reserve(affair.events.size());
        for (const auto& [id, event] : affair.events) events.push_back(&event);
        affair.view = std::make_unique<View>(*bed_, events, affair.opening.id);
        if (!affair.outcome || !character_.keeps_first_outcome)
            affair.outcome = affair.view->outcome(affair.opening.id);
        for (const auto& [id, judged] : affair.view->judgement().conclusions()) {
            if (!judged.ruling) continue;
            const bool is_later = affair.outcome && judged.ruling->cutoff > affair.outcome->cutoff;
            if (has(Vice::BelievesAnyConclusion) || (has(Vice::ShowsTheLatestConclusion) && is_later))
                affair.outcome = {id, judged.ruling->cutoff, judged.ruling->verdict};
        }
    }
    if (affair.view->replay() == nullptr) return;
    if (character_.is_controlled) show(affair);
    if (!affair.unanswered && (!affair.outcome || has(Vice::PlaysOnAfterTheEnd))) play(affair);
}

void SimulatedClient::accept(Affair& affair) {
    const auto is_accepted = [](const auto& entry) { return entry.second.kind == EventKind::GameSession; };
    if (affair.unanswered || std::ranges::any_of(affair.events, is_accepted)) return;
    Event offered = affair.opening;
    for (nostr::Tag& tag : offered.tags) {
        if (tag[0] == "timing_relay" && tag[1].starts_with("ws:")) tag[1] = "wss://plain";
    }
    const auto challenge = nostr::read_challenge(offered);
    if (!challenge || !challenge->proposal.deadline.admits(stamp())) return;
    const Seat theirs = challenge->seat.value_or(Seat::Second);
    nostr::Match match{challenge->proposal.terms, {}, {}, {}};
    if (std::holds_alternative<nostr::RelayUrl>(match.terms.designation)) match.terms.designation = bed_->relay_url;
    match.players[theirs] = offered.pubkey;
    match.players[opponent(theirs)] = bed_->client.key();
    match.variants[theirs] = parse_variant(challenge->wishes.own).value_or(Variant::Ogi);
    match.variants[opponent(theirs)] = parse_variant(challenge->wishes.opponent).value_or(Variant::Xiongqi);
    publish(affair, compose_session(match, offered.id, EventKind::DirectChallenge));
}

void SimulatedClient::play(Affair& affair) {
    const std::optional<Turn> turn = affair.view->turn();
    if (!affair.outcome && !has(Vice::NeverConcludes) &&
        (!turn || (!character_.is_controlled && now_ > turn->deadline + Seconds{1})))
        conclude(affair, is_an_ending);
    if (!turn || character_.is_controlled || affair.unanswered) return;
    if (turn->seat != seat(affair)) {
        affair.on_move_since.reset();
        const std::int64_t step = turn->step + (turn->seat == Seat::Second ? 1 : 0);
        if (character_.premoves && std::exchange(affair.premoved, step) < step)
            move(affair, step, R"(["d4","d5",null])");
        return;
    }
    if (!affair.on_move_since) affair.on_move_since = now_;
    const auto is_its_move = [&](const auto& entry) {
        const Event& event = entry.second;
        return event.pubkey == bed_->client.key() && event.content == quiet_move(turn->position) &&
               nostr::Tags(event, "step").sole_value() == std::to_string(turn->step) &&
               instant(event.created_at) >= turn->anchor - Seconds{5};
    };
    if (now_ < *affair.on_move_since + character_.thinks || std::ranges::any_of(affair.events, is_its_move)) return;
    if (turn->step == character_.resigns_at_step) return conclude(affair, [](Status) { return true; });
    std::string content = quiet_move(turn->position);
    if (has(Vice::PlaysBackwards)) std::swap_ranges(content.begin() + 2, content.begin() + 4, content.begin() + 7);
    move(affair, turn->step, content);
}

void SimulatedClient::show(Affair& affair) {
    Json line{{"session", affair.opening.id.hex()}, {"state", "open"}, {"offers", {"resign"}}};
    if (has(Vice::AlwaysOffersAClaim)) line["offers"].push_back("claim_timeout");
    if (affair.outcome) {
        const Scores scores = affair.outcome->verdict.scores();
        line["state"] = "concluded";
        line["offers"] = Json::array();
        line["verdict"] = {{"status", name(affair.outcome->verdict.status)},
                           {"result", {{"first", scores[Seat::First]}, {"second", scores[Seat::Second]}}}};
    }
    if (std::exchange(affair.shown, line.dump()) != line.dump()) outgoing_.output.push_back(affair.shown);
}

void SimulatedClient::move(Affair& affair, std::int64_t step, std::string content) {
    publish(affair, nostr::compose_ply(affair.opening.id, lineup(affair).players[opponent(seat(affair))], step,
                                       std::move(content), false));
}

void SimulatedClient::conclude(Affair& affair, const std::function<bool(Status)>& is_wanted) {
    const auto verdict = affair.view->verdict_at(seat(affair), stamp());
    const auto is_recent = [&](const auto& entry) {
        return entry.second.kind == EventKind::Conclusion && entry.second.pubkey == bed_->client.key() &&
               instant(entry.second.created_at + 2) > now_;
    };
    if (!verdict || !is_wanted(verdict->status) || std::ranges::any_of(affair.events, is_recent)) return;
    Claim claim = Claim::of(*verdict);
    if (has(Vice::SwapsScores)) std::ranges::reverse(claim.scores.values);
    Event event = nostr::compose_conclusion(affair.opening.id, lineup(affair).players, claim);
    if (has(Vice::LeavesOutSeats)) std::erase_if(event.tags, [](const nostr::Tag& tag) { return tag[0] == "seat"; });
    publish(affair, event);
}

void SimulatedClient::publish(Affair& affair, Event event) {
    event.created_at = unix_seconds(stamp());
    event.pubkey = bed_->client.key();
    if (needs_work(event.kind)) mine(event, relay::min_difficulty);
    sign(event, bed_->client);
    send(relay::Publish{to_text(event)});
    affair.unanswered = std::move(event);
    affair.sent_at = now_;
}

const nostr::Lineup& SimulatedClient::lineup(const Affair& affair) const {
    return affair.view->judgement().bag().sessions.at(affair.opening.id).record->lineup;
}

}  // namespace sanki::live
