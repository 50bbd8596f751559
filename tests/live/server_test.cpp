#include "suite/relay/server.hpp"

#include <gmock/gmock.h>

#include "engine/session/time.hpp"
#include "suite/relay/information.hpp"

namespace sanki::relay {
namespace {

using nostr::Event;
using nostr::EventKind;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::int64_t present = 1'800'000'000;

Event signed_event(int kind, std::int64_t at, std::string content = "", int work = min_difficulty) {
    const auto signer = nostr::Signer::from_seed("author");
    Event event{.pubkey = signer.key(), .created_at = at, .kind = EventKind(kind), .content = std::move(content)};
    mine(event, work);
    sign(event, signer);
    return event;
}

class RelayServer : public testing::Test {
  protected:
    RelayServer() { server.take({Arrival::Kind::Opened, 1}, now); }

    std::vector<std::string> say(const std::string& text) {
        server.take({Arrival::Kind::Message, 1, text}, now);
        std::vector<std::string> answers;
        for (const Departure& departure : server.take_output(now))
            answers.push_back(departure.text.value_or("dropped"));
        return answers;
    }
    std::string publish(const Event& event) { return say(to_text(Publish{to_text(event)})).front(); }

    Time now = instant(present);
    Conduct conduct;
    Server server{conduct};
};

TEST(RelayInformation, MakesItATimingRelay) {
    const Information information = read_information(information_document());
    EXPECT_EQ(information.why_no_clock, "");
    EXPECT_EQ(information.max_limit, page_size);
}

TEST_F(RelayServer, TakesStampsWithinItsWindow) {
    EXPECT_THAT(publish(signed_event(3423, present - 2)), HasSubstr(R"(false,"invalid:)"));
    EXPECT_THAT(publish(signed_event(3423, present - 1)), HasSubstr(R"(true,"")"));
    EXPECT_THAT(publish(signed_event(3423, present + 5)), HasSubstr(R"(true,"")"));
    EXPECT_THAT(publish(signed_event(3423, present + 6)), HasSubstr(R"(false,"invalid:)"));
}

TEST_F(RelayServer, KnowsADuplicateHoweverOld) {
    publish(signed_event(3423, present));
    now += Seconds{60};
    EXPECT_THAT(publish(signed_event(3423, present)), HasSubstr(R"(true,"duplicate:)"));
}

TEST_F(RelayServer, AsksWorkOnlyOfKindsThatCarryIt) {
    EXPECT_THAT(publish(signed_event(3425, present, "", 0)), HasSubstr(R"(false,"pow:)"));
    EXPECT_THAT(publish(signed_event(3422, present, "", 0)), HasSubstr("true"));
}

TEST_F(RelayServer, RefusesAForgeryUnderItsStatedId) {
    Event forged = signed_event(1, present);
    forged.content = "changed";
    EXPECT_THAT(publish(forged), HasSubstr(forged.id.hex() + R"(",false,"invalid:)"));
    EXPECT_THAT(say(R"(["REQ","s",{}])"), ElementsAre(R"(["EOSE","s"])"));
}

TEST_F(RelayServer, PushesUntilTheSubscriptionIsClosed) {
    say(R"(["REQ","s",{"kinds":[1]}])");
    EXPECT_THAT(say(to_text(Publish{to_text(signed_event(1, present))})),
                ElementsAre(HasSubstr("OK"), HasSubstr("EVENT")));
    say(R"(["CLOSE","s"])");
    EXPECT_THAT(say(to_text(Publish{to_text(signed_event(1, present + 1))})), ElementsAre(HasSubstr("OK")));
}

TEST_F(RelayServer, GivesOnePageOfTheNewest) {
    for (int age = 0; age < 250; ++age) {
        const Event event = signed_event(1, present - age, "", 0);
        server.store(std::make_shared<Stored>(Stored{event, to_text(event)}));
    }
    const std::vector<std::string> page = say(R"(["REQ","s",{"limit":500}])");
    ASSERT_EQ(page.size(), page_size + 1);
    EXPECT_THAT(page.front(), HasSubstr(std::to_string(present)));
    EXPECT_THAT(page[page_size - 1], HasSubstr(std::to_string(present - 199)));
    EXPECT_THAT(say(R"(["REQ","s",{"limit":0}])"), ElementsAre(R"(["EOSE","s"])"));
}

TEST_F(RelayServer, KeepsTheNewestProfileAndNoEphemeralEvent) {
    for (const Event& event :
         {signed_event(0, present + 1, "new"), signed_event(0, present, "old"), signed_event(20'001, present)})
        publish(event);
    EXPECT_THAT(say(R"(["REQ","s",{}])"), ElementsAre(HasSubstr("new"), HasSubstr("EOSE")));
}

TEST_F(RelayServer, BoundsSubscriptionsRateAndSize) {
    const auto request = [&](std::size_t number) {
        return say(to_text(Request{std::to_string(number), {Filter{}}})).front();
    };
    for (std::size_t number = 0; number < max_subscriptions; ++number) ASSERT_THAT(request(number), HasSubstr("EOSE"));
    EXPECT_THAT(request(max_subscriptions), HasSubstr("restricted:"));
    for (std::int64_t sent = 0; sent < messages_a_second * burst_seconds; ++sent) say(R"(["CLOSE","0"])");
    EXPECT_THAT(request(0), HasSubstr("rate-limited:"));
    now += Seconds{1};
    EXPECT_THAT(request(0), HasSubstr("EOSE"));
    EXPECT_THAT(say(std::string(max_message_bytes + 1, ' ')), ElementsAre("dropped"));
}

TEST_F(RelayServer, SaysWhatItCannotRead) {
    EXPECT_THAT(say("hello"), ElementsAre(HasSubstr("NOTICE")));
    EXPECT_THAT(say(R"(["REQ","s",{"kinds":"all"}])"), ElementsAre(HasSubstr(R"(["CLOSED","s","invalid:)")));
}

}  // namespace
}  // namespace sanki::relay
