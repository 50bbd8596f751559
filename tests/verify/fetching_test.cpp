#include <gmock/gmock.h>

#include "engine/nostr/validation.hpp"
#include "properties/nostr/departure.hpp"
#include "suite/verify/saved_dump.hpp"
#include "tests/nostr/example_game.hpp"
#include "tests/verify/fake_relay.hpp"

namespace sanki::nostr {
namespace {

using testing::HasSubstr;

class Fetches : public testing::Test {
  protected:
    Fetches() {
        asking.relays[timing_relay].events = game.events();
        asking.inquiry.games.events = {session};
    }

    FakeRelay& relay() { return asking.relays[timing_relay]; }
    Json verdict() const { return game_in(asking.report(), session)["verdict"]; }

    /// Plies that change nothing, all in the second of the mate.
    void crowd(Seat seat, int count) {
        const Cast cast = Cast::number(0);
        for (int number = 0; number < count; ++number) {
            Event ply = compose_ply(session, cast.player_keys()[opponent(seat)], 9, std::to_string(number), false);
            ply.created_at = unix_seconds(example_start) + 50;
            ply.tags.push_back({"nonce", "0", "0"});
            sign(ply, *cast.players[seat]);
            relay().events.insert(relay().events.begin(), ply);
        }
    }

    void expect_all_read() {
        const Json report = asking.report();
        EXPECT_EQ(report["incomplete"], Json::array());
        EXPECT_EQ(report["counts"]["events"], relay().events.size());
        EXPECT_EQ(game_in(report, session)["verdict"], mate);
    }

    void expect_incomplete(const std::string& cause) const {
        const Json report = asking.report();
        EXPECT_EQ(report["passed"], false);
        EXPECT_THAT(report["incomplete"].dump(), HasSubstr(cause));
        for (const char* member : {"verdict", "outlook", "if_accepted"})
            EXPECT_EQ(game_in(report, session)[member], nullptr) << cause;
    }

    const Publication game = example_game();
    const EventId session = game.session().terms.id;
    const Json mate = Json::parse(R"({"status":"checkmate","result":{"first":0,"second":100}})");
    Asking asking;
};

TEST_F(Fetches, AGameIsFoundByAnyOfItsEventsAndByItsPlayers) {
    for (const Event& event : game.events()) {
        asking.inquiry.games = {.events = {event.id}};
        expect_all_read();
    }
    for (const Seat seat : seats) {
        asking.inquiry.games = {.players = {game.session().terms.players[seat]}};
        expect_all_read();
    }
}

TEST_F(Fetches, PagingReachesEveryEventWhateverTheCap) {
    for (relay().cap = 2; relay().cap < 9; ++relay().cap) expect_all_read();
}

TEST_F(Fetches, ACrowdedSecondIsDividedByAuthorAndKind) {
    crowd(Seat::First, 6);
    crowd(Seat::Second, 6);
    relay().cap = 8;
    expect_all_read();
    relay().document = R"({"limitation":{"created_at_lower_limit":1,"max_limit":8}})";
    expect_all_read();
}

TEST_F(Fetches, ASecondThatOnePlayerFillsNeedsALongerPage) {
    crowd(Seat::Second, 205);
    relay().cap = 500;
    expect_all_read();
    for (const std::size_t cap : {200, 30}) {
        relay().cap = cap;
        expect_incomplete("more events are dated 1700000050");
    }
}

TEST_F(Fetches, NoFailureOfAnyRequestLeavesAVerdict) {
    using Answer = FakeRelay::Answer;
    using Fault = std::function<void(const std::string&, Answer&)>;
    const auto sending = [](const Event& event) -> Fault {
        return [event](const std::string& sub, Answer& answer) {
            answer.push_front(to_text(relay::Delivery{sub, to_text(event)}));
        };
    };
    const auto closing = [](const std::string& why) -> Fault {
        return [why](const std::string& sub, Answer& answer) { answer = {to_text(relay::Closed{sub, why})}; };
    };
    Event forged = game.events().back();
    forged.content = "agreement";
    Event note{.kind = EventKind{1}};
    sign(note, Signer::from_seed("stranger"));
    const std::pair<const char*, Fault> faults[] = {
        {"no answer in time", [](const std::string&, Answer& answer) { answer.pop_back(); }},
        {"no answer in time", [](const std::string&, Answer& answer) { answer = {R"(["EOSE","other"])"}; }},
        {"malformed", [](const std::string&, Answer& answer) { answer.push_front("[\"EVENT\","); }},
        {"holds events",
         [](const std::string& sub, Answer& answer) { answer = {to_text(relay::EndOfStored{sub, true})}; }},
        {"rate-limited", closing("rate-limited: slow down")},
        {"database is locked", closing("database is locked")},
        {"NOSTR-8", sending(forged)},
        {"not asked for", sending(note)},
    };
    std::size_t requests = 0;
    relay().tamper = [&](std::size_t, const std::string&, Answer&) { ++requests; };
    expect_all_read();
    ASSERT_GE(requests, 6U);
    for (const auto& fault : faults) {
        for (std::size_t failing = 0; failing < requests; ++failing) {
            relay().tamper = [&](std::size_t request, const std::string& sub, Answer& answer) {
                if (request == failing) fault.second(sub, answer);
            };
            SCOPED_TRACE(failing);
            expect_incomplete("");
            if (failing == 0) expect_incomplete(fault.first);
        }
    }
}

TEST_F(Fetches, ARelayThatMisreadsUntilIsFoundOut) {
    relay().cap = 3;
    relay().misread = [](relay::Filter& filter) { filter.until.reset(); };
    expect_incomplete("not asked for");
    relay().misread = [](relay::Filter& filter) {
        if (filter.until) --*filter.until;
    };
    expect_incomplete("paging does not reach");
}

TEST_F(Fetches, ChatterIsPassedOverUpToALimit) {
    relay().tamper = [](std::size_t, const std::string&, FakeRelay::Answer& answer) {
        answer.insert(answer.begin(), 50, R"(["NOTICE","hello"])");
        answer.insert(answer.begin(), {R"(["AUTH","x"])", R"(["EVENT","old",{}])", R"(["CLOSED","old","error: x"])"});
    };
    expect_all_read();
    asking.max_bytes = 4000;
    expect_incomplete("more than 4,000 bytes");
}

TEST_F(Fetches, OnlyARelayThatRefusesFalseDatesIsAClock) {
    for (const char* limitation :
         {"{}", "7", R"({"created_at_lower_limit":6})", R"({"created_at_lower_limit":"1"})",
          R"({"created_at_lower_limit":-1})",
          R"({"created_at_lower_limit":1,"created_at_window_kinds":[3420,3422,3423]})", "<html>"}) {
        relay().document = std::string(R"({"limitation":)") + limitation + "}";
        const Json report = asking.report();
        EXPECT_EQ(report["relays"][0]["clock"], false) << limitation;
        EXPECT_EQ(report["games"][0]["verdict"], nullptr);
        EXPECT_EQ(report["games"][0]["if_accepted"]["verdict"], mate);
    }
    asking.inquiry.from_relay = timing_relay;
    EXPECT_EQ(verdict(), mate);

    asking.inquiry.from_relay.reset();
    relay().document = R"({"limitation":{"created_at_lower_limit":5,"created_at_window_kinds":[3420,3422,3423,3425]}})";
    EXPECT_EQ(verdict(), mate);
    Session plain = game.session();
    const Publication paired(plain, {.paired = true});
    relay().events = paired.events();
    asking.inquiry.games.events = {paired.session().terms.id};
    EXPECT_EQ(asking.report()["games"][0]["state"], "pending");
    relay().document = FakeRelay{}.document;
    EXPECT_EQ(asking.report()["games"][0]["state"], "open");
}

TEST_F(Fetches, OnlyTheDesignatedRelayTimesAGame) {
    const FakeRelay honest = relay();
    for (const char* url :
         {other_relay, "ws://relay.example.com", "wss://relay.example.com/x", "wss://relay.example.com:444"}) {
        asking.relays = {{url, honest}};
        asking.inquiry.from_relay = timing_relay;
        EXPECT_EQ(asking.report()["games"][0]["state"], "pending") << url;
    }
}

TEST_F(Fetches, TheFailureOfAnotherSourceTakesNothingFromTheTimingRelay) {
    asking.relays[other_relay].tamper = [](std::size_t, const std::string&, FakeRelay::Answer& answer) {
        answer.clear();
    };
    asking.file = R"(["CLOSED","s","error: no"] ["OK",")" + game.events()[6].id.hex() + R"(",false,"invalid: no"])";
    EXPECT_EQ(verdict(), mate);
    EXPECT_EQ(asking.report()["incomplete"].size(), 2U);
}

TEST_F(Fetches, ASavedDumpHoldsOnlyWhatTheTimingRelaySentAndOwnsUpToAGap) {
    asking.relays[other_relay].events = game.events();
    relay().events.pop_back();
    SavedDump saved;
    for (const Event& event : game.events()) saved.add(event);
    EXPECT_EQ(saved.keep_to_timing_relays(asking.dump()), 1U);
    EXPECT_EQ(saved.text(asking.dump()), lines_of(relay().events));
    EXPECT_TRUE(saved.supersedes().describes(lines_of({game.events()[1]})));
    EXPECT_FALSE(saved.supersedes().describes(lines_of(game.events())));

    relay().tamper = [](std::size_t, const std::string&, FakeRelay::Answer& answer) { answer.clear(); };
    asking = {.file = saved.text(asking.dump()), .inquiry = {.from_relay = timing_relay}};
    expect_incomplete("no answer in time");
}

/// Rivals, rematches, Pairings and attestations, each rightly and wrongly made.
TEST(FetchedDepartures, GetTheVerdictThatAllOfTheRelaysEventsGive) {
    for (const Departure* row : departures()) {
        const Scene scene = stage({}, row->edits());
        // A chain of rematches is followed one game back, and no further.
        if (!scene.ids.contains(Role::Session) || scene.ids.contains(Role::OlderClaim)) continue;
        const EventId session = scene.ids.at(Role::Session);
        Asking fetching;
        fetching.inquiry.told.rules = scene.request.told.rules;
        fetching.inquiry.told.matchmakers = scene.request.told.matchmakers;
        fetching.inquiry.games.events = {session};
        FakeRelay& relay = fetching.relays[timing_relay];
        relay.cap = 4;
        for (const std::string& text : scene.request.events) {
            const auto event = validate_event(text);
            if (event && std::ranges::count(relay.events, event->id, &Event::id) == 0) relay.events.push_back(*event);
        }
        Asking reading{.file = lines_of(relay.events), .inquiry = fetching.inquiry};
        reading.inquiry.from_relay = timing_relay;
        const Json fetched = game_in(fetching.report(), session);
        const Json read = game_in(reading.report(), session);
        EXPECT_EQ(fetched["state"], read["state"]) << row->phrase;
        EXPECT_EQ(fetched["verdict"], read["verdict"]) << row->phrase;
    }
}

TEST(RelayUrls, NameOneHostAndNothingElse) {
    const relay::Url url = relay::parse_url("wss://[::1]:8443/a/?b=/").value();
    EXPECT_EQ(std::vector({url.name, url.authority, url.host, url.port, url.target}),
              std::vector<std::string>({"wss://[::1]:8443/a/?b=", "[::1]:8443", "::1", "8443", "/a/?b=/"}));
    EXPECT_EQ(relay::parse_url("ws://a").value().port, "80");
    for (const char* text :
         {"a", "https://a", "wss://", "wss://a@b", "wss://a:1@b", "wss://a\\b", "wss://a:", "wss://a:65536",
          "wss://a#b", "wss://a/ b", "wss://a/\r\nHost: b", "wss://[::1", "wss://a]", "wss://é"}) {
        EXPECT_FALSE(relay::parse_url(text)) << text;
    }
}

}  // namespace
}  // namespace sanki::nostr
