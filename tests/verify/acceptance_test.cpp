#include <gmock/gmock.h>

#include "properties/harness/random.hpp"
#include "properties/nostr/departure.hpp"
#include "suite/support/file.hpp"
#include "tests/nostr/example_game.hpp"
#include "tests/verify/fake_relay.hpp"

namespace sanki::nostr {
namespace {

using testing::HasSubstr;

/// A finished game, and what one of its players may sign afterwards.
class Cheat {
  public:
    explicit Cheat(std::uint64_t seed) : random_(seed), game_(finished_game(random_)), seat_(random_.pick(seats)) {}

    const std::vector<Event>& honest_events() const { return game_.events(); }
    const EventId& session() const { return game_.session().terms.id; }

    Event forge() {
        const Session& session = game_.session();
        const Instant date = example_start + Seconds{random_.between(-20, 70)};
        Event event = draft(session, date);
        event.created_at = unix_seconds(date);
        if (needs_work(event.kind) && random_.percent(95)) event.tags.push_back({"nonce", "0", "0"});
        sign(event, *Cast::number(0).players[seat_]);
        return event;
    }

  private:
    static Publication finished_game(Random& random) {
        const char* moves = random.pick(std::array{"f2f3 e7e5 g2g4 d8h4", "e2e4= e7e5= g1f3", "e2e4 e7e5 g1f3= b8c6"});
        const bool attested = random.percent(25);
        const Publication plain =
            publish_script({{{Variant::Chess, Variant::Chess}}, moves, attested, 0, example_start});
        const bool paired = random.percent(40);
        Publication game(plain.session(), {.paired = paired, .challenger = random.pick(seats)});
        const Seat signer = random.pick(seats);
        const Instant cutoff = example_start + Seconds{random.pick(std::array{60, 1000})};
        game.conclude(signer, Claim::of(Replay(game.session()).verdict_at(signer, cutoff).value()), cutoff);
        return game;
    }

    Event draft(const Session& session, Instant date) {
        enum class Trick { Conclude, Move, Repeat, Attest };
        switch (random_.pick<Trick>({{Trick::Conclude, 4}, {Trick::Move, 3}, {Trick::Repeat, 3}, {Trick::Attest, 1}})) {
            case Trick::Conclude: {
                const Verdict verdict =
                    Replay(session).verdict_at(seat_, date).value_or(Verdict::draw(Status::Agreement));
                return compose_conclusion(session.terms.id, session.terms.players, Claim::of(verdict));
            }
            case Trick::Move: {
                const char* move = seat_ == Seat::First ? R"(["d2","d4",null])" : R"(["d7","d5",null])";
                const int step = random_.between(1, 3);
                return compose_ply(session.terms.id, session.terms.players[opponent(seat_)], step, move,
                                   random_.percent(50));
            }
            case Trick::Attest: return compose_attestation(last_id_, session.terms.id);
            case Trick::Repeat: break;
        }
        // A rival Game Session, or any other event again, under the cheat's key and date.
        Event copy = random_.percent(60) ? *std::ranges::find(game_.events(), session.terms.id, &Event::id)
                                         : random_.pick(game_.events());
        std::erase_if(copy.tags, [](const Tag& tag) { return tag[0] == "nonce"; });
        copy.tags.push_back({"client", "again"});
        return copy;
    }

    Random random_;
    Publication game_;
    Seat seat_;
    EventId last_id_ = game_.events().back().id;
};

TEST(Acceptance, NoEventThatOnlyAPlayerVouchesForChangesAReportedWinner) {
    constexpr int games = 150;
    int changed_if_believed = 0;
    for (int seed = 0; seed < games; ++seed) {
        SCOPED_TRACE(seed);
        Cheat cheat(seed);
        const std::vector<Event>& honest = cheat.honest_events();
        std::vector<Event> all = honest;
        std::string receipts;
        for (int count = 0; count <= seed % 3; ++count) all.push_back(cheat.forge());
        for (const Event& event : all) receipts += to_text(relay::Receipt{event.id.hex(), true}) + '\n';
        const std::string file = lines_of(all) + receipts;
        const auto verdict_of = [&](Asking asking) {
            asking.inquiry.games.events = {cheat.session()};
            return game_in(asking.report(), cheat.session())["verdict"];
        };

        const Json verdict = verdict_of({.relays = {{timing_relay, {honest}}}});
        ASSERT_NE(verdict, nullptr);
        Inquiry listed;
        for (const Event& event : honest) listed.told.accepted->insert(event.id);
        const Inquiry stated{.from_relay = timing_relay};
        EXPECT_EQ(verdict_of({.file = file, .inquiry = listed}), verdict);
        EXPECT_EQ(verdict_of({.file = file, .relays = {{timing_relay, {honest}}}}), verdict);
        EXPECT_EQ(verdict_of({.relays = {{timing_relay, {honest}}, {other_relay, {all}}}}), verdict);
        EXPECT_EQ(verdict_of({.file = lines_of(honest), .relays = {{other_relay, {all}}}, .inquiry = stated}), verdict);

        // With nobody's word but the file's, only an attested game has a verdict.
        const bool attested = std::ranges::count(honest, EventKind::Attestation, &Event::kind) > 0;
        for (const Asking& asking : {Asking{.file = file}, Asking{.relays = {{other_relay, {all}}}},
                                     Asking{.file = file, .inquiry = {.from_relay = other_relay}}}) {
            EXPECT_EQ(verdict_of(asking), attested ? verdict : Json());
        }
        if (verdict_of({.file = file, .inquiry = stated}) != verdict) ++changed_if_believed;
    }
    EXPECT_GT(changed_if_believed, games / 4);
}

TEST(Acceptance, AWithheldConclusionCannotVoidARematchLater) {
    using namespace words;
    for (const bool attested : {false, true}) {
        const std::array edits{old_claim.drop("nonce"), old_claim.untimed()};
        const Scene scene = stage(suited({.attested = attested}, edits), edits);
        Asking asking{.file = as_lines(scene.request.events)};
        asking.inquiry.told = scene.request.told;
        const Json game = game_in(asking.report(), scene.ids.at(Role::Session));
        EXPECT_EQ(game["state"], "concluded");
        EXPECT_EQ(game["rematch_link_unchecked"], true);
    }
}

class Transcripts : public testing::Test {
  protected:
    std::string sent(std::size_t index) const { return to_text(relay::Publish{to_text(events[index])}) + '\n'; }
    std::string answer(std::size_t index, bool accepted, const std::string& message = "") const {
        return to_text(relay::Receipt{events[index].id.hex(), accepted, message}) + '\n';
    }

    /// The state of the example game, if the log says this of its mating Ply.
    Json state_with(const std::string& about_mate, const Inquiry& inquiry = {.from_relay = timing_relay}) const {
        std::string log = about_mate;
        for (std::size_t index = 0; index < events.size(); ++index)
            log += index == mate ? "" : sent(index) + answer(index, true);
        return Asking{.file = log, .inquiry = inquiry}.report()["games"][0]["state"];
    }

    static constexpr std::size_t mate = 6;
    const std::vector<Event> events = example_game().events();
};

TEST_F(Transcripts, OnlyAnAnswerOrADeliveryShowsThatASentEventWasAccepted) {
    const std::string refusal = answer(mate, false, "rate-limited: wait");
    EXPECT_EQ(state_with(sent(mate) + answer(mate, true)), "concluded");
    EXPECT_EQ(state_with(sent(mate) + answer(mate, false, "duplicate: have it")), "concluded");
    EXPECT_EQ(state_with(sent(mate) + refusal + sent(mate) + answer(mate, true)), "concluded");
    EXPECT_EQ(state_with(sent(mate) + to_text(relay::Delivery{"s", to_text(events[mate])})), "concluded");
    EXPECT_EQ(state_with(sent(mate)), "open");
    EXPECT_EQ(state_with(refusal + to_text(events[mate])), "open");
    EXPECT_EQ(state_with(sent(mate) + refusal, {.told = {}}), "open");
}

TEST_F(Transcripts, ARefusalOfWhatTheUserListsLeavesNoVerdict) {
    Inquiry listed;
    for (const Event& event : events) listed.told.accepted->insert(event.id);
    EXPECT_EQ(state_with(sent(mate), listed), "concluded");
    EXPECT_EQ(state_with(sent(mate) + answer(mate, false), listed), "pending");
}

TEST_F(Transcripts, AReadThatWasCutShortLeavesNoVerdictEvenIfAttested) {
    const std::string file = lines_of(example_game(true).events());
    for (const char* end : {R"(["EOSE","s"])", R"(["EOSE","s",["finish"]])", R"(["CLOSED","s",""])"})
        EXPECT_EQ(Asking{file + end}.report()["games"][0]["state"], "concluded") << end;
    for (const char* end : {R"(["EOSE","s",["more"]])", R"(["EOSE","s","more"])", R"(["CLOSED","s","error: x"])"}) {
        const Json report = Asking{file + end}.report();
        EXPECT_EQ(report["passed"], false);
        EXPECT_EQ(report["games"][0]["rule"], "RELAY-3") << end;
    }
    EXPECT_EQ(Asking{file + R"(["OK","id","false"])"}.report()["invalid"][0]["rule"], "RELAY-1");
}

TEST(Horizon, WhatIsTimedLaterHasNotHappened) {
    for (const bool attested : {false, true}) {
        const auto game_at = [&](int seconds) {
            const Inquiry inquiry{.from_relay = timing_relay, .at = example_start + Seconds{seconds}};
            return Asking{.file = lines_of(example_game(attested).events()), .inquiry = inquiry}.report()["games"][0];
        };
        EXPECT_EQ(game_at(-1)["state"], "pending");
        EXPECT_EQ(game_at(19)["half_moves"], 1);
        EXPECT_EQ(game_at(51)["state"], "open");
        EXPECT_EQ(game_at(52)["state"], "concluded");
        Json last = game_at(52)["moves"][3];
        last.erase("id");
        EXPECT_EQ(last, Json::parse(R"({"seat":"second","move":"[\"d8\",\"h4\",null]","draw":false,)"
                                    R"("timing":1700000050,"clocks":{"first":276,"second":286}})"));
    }
}

TEST(JsonReport, GrowsLinearlyWithPeriodsAndRivals) {
    const auto bytes_for = [](int size) {
        Session plain = example_game().session();
        plain.plies.clear();
        plain.terms.time_control.assign(static_cast<std::size_t>(size) * 20, {Seconds{100}, Seconds{1}, 5});
        std::vector<Event> events = Publication(plain, {}).events();
        for (int rival = 0; rival < size; ++rival) {
            ++events.emplace_back(Event(events.back())).created_at;
            sign(events.back(), *Cast::number(0).players[Seat::Second]);
        }
        return Asking{lines_of(events)}.report().dump().size();
    };
    EXPECT_LT(bytes_for(40), 5 * bytes_for(10));
}

/// The dumps of a loser who cheats, of a read that failed, and of backup tools.
class StoredDumps : public testing::Test {
  protected:
    static Json report_on(const std::string& name, bool is_from_relay, std::int64_t at = 1'800'001'000) {
        Asking asking{read_file(SANKI_SOURCE_DIR "/tests/verify/dumps/" + name).value()};
        asking.inquiry.at = instant(at);
        if (is_from_relay) asking.inquiry.from_relay = timing_relay;
        return asking.report();
    }
};

TEST_F(StoredDumps, HaveNoVerdictByThemselves) {
    for (const auto& file : std::filesystem::directory_iterator(SANKI_SOURCE_DIR "/tests/verify/dumps")) {
        const Json games = report_on(file.path().filename(), false)["games"];
        EXPECT_FALSE(games.empty()) << file;
        for (const Json& game : games)
            EXPECT_EQ(std::pair(game["state"], game["verdict"]), std::pair(Json("pending"), Json())) << file;
    }
}

TEST_F(StoredDumps, TheHonestOneIsWonByFirstIfItIsFromItsRelay) {
    const Json game = report_on("honest.jsonl", true)["games"][0];
    EXPECT_EQ(game["verdict"]["result"]["first"], 100);
    EXPECT_EQ(game["warnings"], Json::array());
    EXPECT_EQ(report_on("honest.jsonl", false)["games"][0]["if_accepted"]["verdict"], game["verdict"]);
}

TEST_F(StoredDumps, BackdatingIsPointedOut) {
    for (const bool is_from_relay : {false, true}) {
        EXPECT_THAT(report_on("backdated-agreement.jsonl", is_from_relay)["games"][0]["warnings"].dump(),
                    HasSubstr("went on playing"));
        const Json games = report_on("backdated-rival.jsonl", is_from_relay)["games"];
        ASSERT_EQ(games.size(), 2U);
        for (const Json& game : games) EXPECT_THAT(game["warnings"].dump(), HasSubstr("990 s before Direct Challenge"));
    }
}

TEST_F(StoredDumps, AClaimInTheFutureAndARefusedPlyDoNotCount) {
    const Json future = report_on("future-timeout.jsonl", true, 1'798'529'630)["games"][0];
    EXPECT_EQ(future["state"], "open");
    EXPECT_THAT(future["uncounted"][0]["reason"].dump(), HasSubstr("has not happened"));
    const Json refused = report_on("refused-ply.jsonl", true)["games"][0];
    EXPECT_EQ(refused["verdict"], nullptr);
    EXPECT_EQ(refused["half_moves"], 3);
    EXPECT_EQ(report_on("refused-ply.jsonl", false)["games"][0]["if_accepted"]["half_moves"], 3);
}

TEST_F(StoredDumps, ACutReadIsIncompleteAndBackupsAreWhole) {
    const Json cut = report_on("cut-short.jsonl", true);
    EXPECT_EQ(cut["complete"], false);
    EXPECT_EQ(cut["incomplete"][0]["line"], 7);
    for (const char* name : {"backup.js", "backup.json"}) {
        const Json report = report_on(name, true);
        EXPECT_EQ(report["passed"], true);
        EXPECT_EQ(report["counts"]["events"], 9);
        EXPECT_EQ(report["games"][0]["verdict"]["status"], "checkmate");
    }
}

}  // namespace
}  // namespace sanki::nostr
