#include <gtest/gtest.h>

#include "properties/nostr/placeholders.hpp"
#include "properties/nostr/scene.hpp"
#include "tests/nostr/example_game.hpp"

namespace sanki::nostr {
namespace {

TEST(Signing, GivesTheWorkedPlyOfTheRules) {
    const auto key = [](std::uint8_t secret) {
        Digest bytes{};
        bytes.back() = secret;
        return Signer::from_secret(bytes).value();
    };
    Event ply = compose_ply(EventId::filled(0x55), key(2).key(), 1, R"(["e2","e4",null])", false);
    ply.created_at = 1'700'000'110;
    ply.pubkey = key(1).key();
    mine(ply, 8, 149);
    sign(ply, key(1));
    EXPECT_EQ(ply.id.hex(), "00e50f8325a27de0d7373c32b8950a68a98700afedef2dfd8da245fc89f8a299");
    EXPECT_EQ(to_hex(ply.sig),
              "17b5843f472d61619e9f2035743306be0f4291764d3b0ebb185c98bad8666028"
              "c374099e4692c3cc273eb4c997ce376a249c53a2d1cbc6080d5adbdd1d884b51");
    EXPECT_EQ(validate_event(to_text(ply)), ply);
    EXPECT_FALSE(Signer::from_secret({}));
}

TEST(Validation, RefusesEveryChangeOfOneByte) {
    const std::string text = example_game().request().events[2];
    ASSERT_TRUE(validate_event(text));
    for (std::size_t place = 0; place < text.size(); ++place) {
        std::string changed = text;
        changed[place] ^= 1;
        EXPECT_FALSE(validate_event(changed)) << changed;
        EXPECT_FALSE(validate_event(text.substr(0, place)));
    }
}

TEST(Validation, RefusesBytesThatNoRequestCanCarry) {
    const std::string text = example_game().request().events[2];
    const auto with_member = [&](const std::string& value) { return R"({"x":)" + value + "," + text.substr(1); };
    for (const char* bytes : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x80", "\x80", "\xFF"}) {
        EXPECT_EQ(validate_event(with_member('"' + std::string(bytes) + '"')), tl::unexpected(Invalidity::NotJson));
    }
    EXPECT_TRUE(validate_event(with_member(std::string(1'000'000, '[') + "1e999" + std::string(1'000'000, ']'))));
}

TEST(Judging, FollowsALongChainOfRematches) {
    const Cast cast = Cast::number(0);
    Match match{cast.terms(false), {{Seconds{60}, {}, {}}}, cast.player_keys(), {}};
    Bag bag;
    // The bag believes what it is given, so these need an id and no signature.
    const auto add = [&](Event event, Seat signer) {
        event.pubkey = match.players[signer];
        mine(event, 0);
        event.id = compute_id(event);
        bag.add(event);
        return event.id;
    };
    std::optional<RematchLink> link;
    for (int game = 0; game < 2000; ++game) {
        const EventId challenge = add(compose_challenge(match, Seat::First, {100}, link), Seat::First);
        const EventId session = add(compose_session(match, challenge, EventKind::DirectChallenge), Seat::Second);
        const Claim claim = Claim::of(Verdict::loss(Seat::First, game == 1500 ? Status::Timeout : Status::Resignation));
        link = {session, add(compose_conclusion(session, match.players, claim), Seat::First)};
        std::swap(match.players[Seat::First], match.players[Seat::Second]);
    }
    const Told told;
    const Judgement judgement = Judgement::of(bag, told).value();
    std::map<GameState, int> states;
    for (const auto& [id, game] : judgement.games()) ++states[game.state()];
    EXPECT_EQ(states, (std::map<GameState, int>{
                          {GameState::Concluded, 1500}, {GameState::Open, 1}, {GameState::NonConforming, 499}}));
}

TEST(Placeholders, SpellTheKeyOfNip19) {
    const Placeholders names{{{"key", "7e7e9c42a91bfef19fa929e5fda1b72e0ebc1a4c1141673e2794234d86addf4e"}}};
    EXPECT_EQ(names.fill("<npub:key>"), "npub10elfcs4fr0l0r8af98jlmgdh9c8tcxjvz9qkw038js35mp4dma8qzvjptg");
}

}  // namespace
}  // namespace sanki::nostr
