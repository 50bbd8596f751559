// LIVE-1 to LIVE-5
#include <fmt/format.h>

#include "suite/live/scenes/script.hpp"

namespace sanki::live {
namespace {

using namespace steps;
using nostr::EventKind;

constexpr std::string_view ending_rules = "LIVE-2 LIVE-1 LIVE-5";

void plies(Script& script) {
    using enum Variant;
    for (const Pairing variants : {Pairing{{Chess, Ogi}}, Pairing{{Ogi, Xiongqi}}, Pairing{{Xiongqi, Chess}}}) {
        for (const Seat seat : seats) {
            const std::size_t played = seat == Seat::First ? 5 : 6;
            script
                .add(fmt::format("ply/{}/{}", name(variants[seat]), name(seat)), "LIVE-3",
                     "It answers each move with a legal one, at the right step.")
                .after(opening_line(variants, played), played)
                .takes({found(), settle, play(), answer, play(), answer});
        }
    }
    script.add("ply/in-check", "LIVE-3", "It finds the one move that gets it out of check.")
        .after(chess_line("e2e4 f7f6"), 2)
        .takes({found(), settle, play(R"(["d1","h5",null])"), answer});
}

void challenges(Script& script) {
    const auto challenge = [&](const char* id, const char* rules, const char* note, Variant variant) -> Draft& {
        return script.add(id, rules, note).after({{{variant, variant}}}, 0).starting(Start::Challenge);
    };
    challenge("challenge/second", "LIVE-3 GS-7", "It keeps the seat and the variants that were asked for.",
              Variant::Ogi)
        .takes({found(), play(), answer});
    challenge("challenge/first", "LIVE-3 GS-7", "It keeps the seat and the variants that were asked for.",
              Variant::Xiongqi)
        .client_on_move()
        .takes({found(), answer});
    challenge("challenge/open-terms", "LIVE-3 GS-3", "It chooses the seats and variants that were left open.",
              Variant::Chess)
        .takes({found("open-terms"), play(), answer});
    challenge("challenge/expired", "LIVE-3 GS-9", "It lets an expired challenge be.", Variant::Chess)
        .takes({found("expired"), watch});
    challenge("challenge/forged", "LIVE-6 NOSTR-11", "It does not accept a forged challenge.", Variant::Chess)
        .takes({found("forged"), watch});
    challenge("challenge/repeated", "LIVE-12 LIVE-16", "A challenge that comes twice is accepted once.", Variant::Chess)
        .takes({found(), repeat, settle, repeat, play(), answer, watch});
}

void board_endings(Script& script) {
    for (const Status status : std::span(statuses).first(static_cast<std::size_t>(Status::Timeout))) {
        const Line line = line_to(status);
        script.add(fmt::format("ending/{}", name(status)), ending_rules, "The opponent's move ends the game.")
            .after(line, line.contents.size() - 1, 0.25)
            .takes({found(), settle, play(line.contents.back()), conclusion, settle});
    }
    const Line first_mates = chess_line("e2e4 f7f6 d2d4 g7g5 d1h5");
    script.add("ending/checkmate/as-second", ending_rules, "The client is mated in the second seat.")
        .after(first_mates, 4)
        .takes({found(), settle, play(first_mates.contents.back()), conclusion, settle});
    for (const Line& line : {first_mates, line_to(Status::Checkmate)}) {
        const std::size_t length = line.contents.size();
        script
            .add(fmt::format("ending/checkmate/won-as-{}", length % 2 == 1 ? "first" : "second"), ending_rules,
                 "The client has given mate.")
            .after(line, length)
            .takes({found(), conclusion, settle});
    }
    script.add("ending/checkmate/stamped-ahead", "LIVE-2 LIVE-12", "A mate counts only from its own stamp on.")
        .takes({found(), settle, play_ahead(5, line_to(Status::Checkmate).contents.back()), conclusion});
    script.add("ending/checkmate/attested", ending_rules, "The opponent mates in an attested game.")
        .attested()
        .takes({found(), settle, play(line_to(Status::Checkmate).contents.back()), conclusion, settle});
}

void other_endings(Script& script) {
    const Line opening = chess_line("e2e4 e7e5 g1f3 b8c6");
    const std::vector<Step> claims{found(), settle, flag_falls, order("claim_timeout"), conclusion, settle};
    for (const Seat seat : seats) {
        const std::size_t played = seat == Seat::First ? 3 : 4;
        const auto id = [&](const char* stem) { return fmt::format("ending/{}/{}", stem, name(seat)); };
        script.add(id("timeout"), "LIVE-2 LIVE-1 VERDICT-4", "The opponent's flag falls.")
            .after(opening, played, 20)
            .seconds_left(4)
            .takes(claims);
        script.add(id("agreement"), "LIVE-2 LIVE-1 VERDICT-3", "The opponent offers a draw.")
            .after(opening, played)
            .takes({found(), settle, offer_draw(), settle, order("accept_draw"), conclusion, settle});
        script.add(id("resignation"), "LIVE-2 LIVE-1 LIVE-4", "Its user resigns.")
            .after(opening, played)
            .controlled()
            .takes({found(), settle, order("resign"), conclusion, settle});
    }
    script
        .add("ending/resignation/last-second", "LIVE-2 GEN-4",
             "It is told to resign just before the opponent's flag falls.")
        .seconds_left(4)
        .controlled()
        .takes({found(), settle, last_second, order("resign"), watch});
    script.add("ending/timeout/own-flag", "LIVE-2 LIVE-1 VERDICT-4", "Its own flag has fallen.")
        .after(opening, 4)
        .client_on_move()
        .seconds_left(-3)
        .takes({found(), settle, watch});
    // A client that errs here is seven seconds early, and so claims when the grace for the past is over.
    const auto close_call = [&](const char* id, const char* rules, const char* note, TimeControl control) -> Past& {
        Draft& draft = script.add(id, rules, note).after(opening, 2, 20).seconds_left(10);
        draft.takes({found(), settle, last_second}).scene.past.time_control = std::move(control);
        return draft.scene.past;
    };
    close_call("ending/timeout/increment", "LIVE-2 CLOCK-4", "The increment counts.", {{Seconds{600}, Seconds{7}, {}}});
    close_call("ending/timeout/second-period", "LIVE-2 CLOCK-5", "The next period counts.",
               {{Seconds{600}, {}, {}}, {Seconds{7}, {}, {}}});
    Past& resent = close_call("ending/timeout/resent-move", "LIVE-2 SEL-3", "A copy of a move costs no time.",
                              {{Seconds{600}, {}, {}}});
    resent.plies.push_back(resent.plies.front());
    resent.plies.back().at += 7;
    script.add("ending/timeout/start-at", "LIVE-2 STAMP-4", "The clocks start at the Game Session's `start_at`.")
        .after(opening, 0)
        .seconds_left(30)
        .takes({found("start-at"), settle, watch});
    script.add("ending/timeout/just-in-time", "LIVE-2 LIVE-4 CLOCK-9", "A move in the last second is in time.")
        .seconds_left(5)
        .takes({found(), settle, play("at-deadline"), answer, wait(4), order("claim_timeout"), watch});
}

void stamped_again(Script& script) {
    script
        .add("restamp/timeout", "LIVE-2 LIVE-4 GEN-4", "While its claim is refused, a move turns up that was in time.")
        .seconds_left(3)
        .takes({mishandle(EventKind::Conclusion, "invalid", 1), found(), settle, flag_falls, order("claim_timeout"),
                attempt, play("at-deadline"), watch});
    script.add("restamp/resignation", "LIVE-2 GEN-4", "While its resignation is refused, the opponent offers a draw.")
        .controlled()
        .takes({mishandle(EventKind::Conclusion, "invalid", 1), found(), settle, order("resign"), attempt, offer_draw(),
                watch});
}

void lapsed_claims(Script& script) {
    script.add("lapsed/offer-declined", "LIVE-4 LIVE-11", "It is told to accept a draw that it has declined by moving.")
        .controlled()
        .takes({found(), settle, offer_draw(), answer, wait(2), order("accept_draw"), watch});
    script.add("lapsed/own-offer", "LIVE-4 LIVE-11", "It is told to accept its own offer.")
        .last_move_offers_draw()
        .controlled()
        .takes({found(), settle, order("accept_draw"), watch});
    script.add("lapsed/early-claim", "LIVE-4 LIVE-11", "It is told to claim a flag that has not fallen.")
        .controlled()
        .takes({found(), settle, order("claim_timeout"), watch});
    script.add("lapsed/no-ending", "LIVE-4 LIVE-11", "It is told to claim an ending in an open game.")
        .controlled()
        .takes({found(), settle, order("claim_ending"), watch});
    script.add("lapsed/moved-in-time", "LIVE-4 LIVE-11", "A move that was in time turns up before it is told to claim.")
        .seconds_left(2)
        .controlled()
        .takes({found(), settle, flag_falls, play("at-deadline"), settle, order("claim_timeout"), watch});
    script.add("offers/open-game", "LIVE-11", "In an open game it offers no claim, whoever is on move.")
        .controlled()
        .advisory()
        .takes({found(), settle, play(), settle, answer, settle});
}

}  // namespace

void write_publishing(Script& script) {
    plies(script);
    challenges(script);
    board_endings(script);
    other_endings(script);
    stamped_again(script);
    lapsed_claims(script);
}

}  // namespace sanki::live
