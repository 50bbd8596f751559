#include "properties/nostr/departures/tables.hpp"

namespace sanki::nostr {

std::span<const Departure> ply_departures() {
    using namespace words;
    // clang-format off
    static constexpr Departure rows[] = {
        {"PLY-1", "Ply without an e tag", stays_open, {ply.drop("e")}, unstored},
        {"PLY-1", "Ply with a second e tag", stays_open, {ply.add("e|<founding>||reply")}},
        {"PLY-1", "Ply whose e tag has no marker", stays_open, {ply.replace("e", "e|<session>")}, unstored},
        {"PLY-1", "Ply of another session", stays_open, {ply.recast("<session>", "<absent>")}},
        {"TAG-2", "Ply with an upper-case session id", stays_open, {ply.recast("<session>", "<^session>")}, unstored},
        {"PLY-2", "Ply signed by a stranger", stays_open, {ply.signed_by("<stranger>")}},
        {"PLY-2", "Reply signed by a stranger", stands, {reply.signed_by("<stranger>")}},
        {"DLG-1", "Ply signed by a delegate", stays_open, {ply.delegated()}},
        {"DLG-2", "Ply by a player with a delegation tag", stands, {ply.delegating()}, unstored},
        {"PLY-3", "Ply without a p tag", stays_open, {ply.drop("p")}, unstored},
        {"PLY-3", "Ply that names its signer as opponent", stays_open, {ply.replace("p", "p|<first>||opponent")}},
        {"PLY-3", "Ply that names a stranger as opponent", stays_open, {ply.replace("p", "p|<stranger>||opponent")}},
        {"PLY-3", "Ply whose p tag is marked player", stays_open, {ply.replace("p", "p|<second>||player")}},
        {"PLY-3", "Ply with a second p tag", stays_open, {ply.add("p|<timestamper>||timestamper")}},
        {"PLY-4", "Ply without a step", stays_open, {ply.drop("step")}, unstored},
        {"PLY-4 TAG-5", "Ply with its step twice", stays_open, {ply.repeat("step")}, unstored},
        {"PLY-4", "Ply of step 0", stays_open, {ply.replace("step", "step|0")}},
        {"PLY-4 TAG-6", "Step with a leading zero", stays_open, {ply.replace("step", "step|01")}, unstored},
        {"PLY-4 TAG-6", "Step with a plus sign", stays_open, {ply.replace("step", "step|+1")}, unstored},
        {"PLY-4 TAG-6", "Step before a line feed", stays_open, {ply.replace("step", "step|1\n")}, unstored},
        {"PLY-4 TAG-4", "Step with a further element", stands, {ply.replace("step", "step|1|x")}},
        {"PLY-4", "Reply numbered as the second half-move", stands, {reply.replace("step", "step|2")}},
        {"PLY-5", "Reply that declines the offer", stays_open, {reply.include()}},
        {"PLY-5", "Offer with the value true", stays_open, {ply.replace("draw", "draw|true")}},
        {"PLY-5", "Offer with an empty value", stays_open, {ply.replace("draw", "draw|")}},
        {"PLY-5", "Reply with a draw tag of value false", stands, {reply.add("draw|false")}},
        {"PLY-5 TAG-5", "Offer made twice in one Ply", stays_open, {ply.repeat("draw")}},
        {"PLY-6", "Legal move after a tab", stays_open, {ply.content("\t<move>")}},
        {"PLY-6", "Legal move before a line feed", stays_open, {ply.content("<move>\n")}},
        {"PLY-6", "Legal move between spaces", stands, {ply.content(" <move> ")}},
        {"PLY-8 MAP-2", "Eight unreadable Plies before the move", stays_open, {junk.include()}},
        {"PLY-6", "Eighth Ply that is empty", stands, {junk.content("")}},
        {"PLY-6", "Eighth Ply of 256 astral code points", stays_open, {junk.content("<\U0001F004*256>")}},
        {"PLY-6", "Eighth Ply of 257 code points", stands, {junk.content("<a*257>")}},
        {"PLY-6", "Eighth Ply with U+007F", stands, {junk.content("\x7F")}},
        {"PLY-6", "Eighth Ply with U+009F", stands, {junk.content("\xC2\x9F")}},
        {"PLY-6", "Eighth Ply with U+202E", stands, {junk.content("\xE2\x80\xAE")}},
        {"PLY-6", "Eighth Ply with U+00A0, U+2029, U+202F and U+2066", stays_open,
         {junk.content("\xC2\xA0\xE2\x80\xA9\xE2\x80\xAF\xE2\x81\xA6")}},
        {"PLY-10 MAP-2", "Eighth Ply that names the wrong opponent", stands,
         {junk.replace("p", "p|<stranger>||opponent")}},
        {"PLY-8", "Eighth Ply that is an illegal move", stays_open, {junk.content("[\"a1\",\"h8\",null]")}},
        {"PLY-8", "Reply that is unreadable", stands, {reply.content("e7e5")}},
        {"PLY-8", "Reply of step 301", stands, {reply.replace("step", "step|301")}},
        {"PLY-8", "Reply of step 2^31", stands, {reply.replace("step", "step|2147483648")}},
        {"PLY-8", "Reply of step 2^32 + 1", stands, {reply.replace("step", "step|4294967297")}},
        {"PLY-7 POW-2", "Ply without a nonce", stays_open, {ply.drop("nonce")}, unstored},
        {"PLY-7 POW-4", "Ply with 2 bits of 3 committed", stays_open, {ply.replace("nonce", "nonce|0|3"), ply.bits(2)}},
        {"PLY-7 POW-4", "Ply with exactly the 3 bits committed", stands,
         {ply.replace("nonce", "nonce|0|3"), ply.bits(3)}, unstored},
        {"TAG-4", "Ply with an unknown tag and its tags in reverse", stands,
         {ply.add("client|sanki-bot"), ply.reverse("*")}, unstored},
        {"BAG-3 GEN-4", "Ply sent again", stands, {twin.include()}},
        {"BAG-3", "Ply sent before t0 and again after it", stands, {ply.at(-1), ply.bits(1), twin.bits(0)}},
        {"BAG-3", "Ply sent again after the cutoff", stands, {twin.at(25), twin.bits(1), ply.bits(0)}},
        {"BAG-3", "Offer added when the Ply is sent again", stays_open, {ply.drop("draw"), twin.include()}, unstored},
        {"BAG-3", "Ply accepted only when sent again", stands, {ply.untimed(), ply.bits(1), twin.bits(0)}},
        {"MAP-3 TOLD-1", "Unaccepted Ply ahead of one that offers", stands,
         {ply.in(self_timed).untimed(), ply.drop("draw"), twin.include()}},
    };
    // clang-format on
    return rows;
}

}  // namespace sanki::nostr
