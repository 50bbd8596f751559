#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void refused_positions(Topic& topic) {
    struct Refused {
        std::string_view name, rule, note, feen;
    };
    for (const auto& [name, rule, note, feen] : std::initializer_list<Refused>{
             {"empty", "FEEN-1", "There is no field.", ""},
             {"no-hands", "FEEN-1", "The second field is missing.", "4k^3/8/8/8/8/8/8/4K^3 W/w"},
             {"move-counters", "FEEN-1", "Counters follow the styles.", "4k^3/8/8/8/8/8/8/4K^3 / W/w 0 1"},
             {"leading-space", "FEEN-1", "A space comes first.", " 4k^3/8/8/8/8/8/8/4K^3 / W/w"},
             {"trailing-space", "FEEN-1", "A space comes last.", "4k^3/8/8/8/8/8/8/4K^3 / W/w "},
             {"trailing-newline", "FEEN-1", "A line feed comes last.", "4k^3/8/8/8/8/8/8/4K^3 / W/w\n"},
             {"doubled-space", "FEEN-1", "Two spaces join the fields.", "4k^3/8/8/8/8/8/8/4K^3  / W/w"},
             {"tab", "FEEN-1", "A tab joins the fields.", "4k^3/8/8/8/8/8/8/4K^3\t/ W/w"},
             {"not-ascii", "FEEN-1", "A letter has an accent.",
              "4k^3/8/8/8/8/8/8/\xC3\x89"
              "3K^3 / W/w"},
             {"seven-ranks", "FEEN-2", "A rank is missing (a shipped fault).", "4k^3/8/8/8/8/8/4K^3 / W/w"},
             {"nine-ranks", "FEEN-2", "There is a rank too many.", "4k^3/8/8/8/8/8/8/8/4K^3 / W/w"},
             {"short-rank", "FEEN-2", "A rank has seven squares.", "4k^2/8/8/8/8/8/8/4K^3 / W/w"},
             {"long-rank", "FEEN-2", "A rank has nine squares.", "4k^3/8/8/8/8/8/8/4K^3R / W/w"},
             {"nine-files", "FEEN-2", "Every rank has nine squares.", "4k^4/9/9/9/9/9/9/4K^4 / W/w"},
             {"double-slash", "FEEN-2", "Two slashes part two ranks.", "4k^3/8/8/8//8/8/8/4K^3 / W/w"},
             {"split-run", "FEEN-3", "An empty rank is written 44.", "4k^3/44/8/8/8/8/8/4K^3 / W/w"},
             {"run-of-zero", "FEEN-3", "A run of 0 stands between two pieces.", "4k^3/8/8/8/8/8/8/4K^0R2 / W/w"},
             {"leading-zero", "FEEN-3", "An empty rank is written 08.", "4k^3/08/8/8/8/8/8/4K^3 / W/w"},
             {"suffixes-swapped", "FEEN-4", "The ' comes before the ^.", "4k'^3/8/8/8/8/8/8/4K^3 / W/w"},
             {"two-prefixes", "FEEN-4", "A token has two prefixes.", "4k^3/8/8/8/8/8/8/4K^2+-R / W/w"},
             {"prefix-on-a-run", "FEEN-4", "A prefix has no letter.", "4k^3/+8/8/8/8/8/8/4K^3 / W/w"},
             {"count-of-one", "FEEN-5", "A count of 1 is written.", "4k^3/8/8/8/8/8/8/4K^3 1F/ J/j"},
             {"count-of-zero", "FEEN-5", "A count of 0 is written.", "4k^3/8/8/8/8/8/8/4K^3 /0f J/j"},
             {"padded-count", "FEEN-5", "A count has a leading zero.", "4k^3/8/8/8/8/8/8/4K^3 02F/ J/j"},
             {"one-hand", "FEEN-5", "The hands have no slash.", "4k^3/8/8/8/8/8/8/4K^3 F J/j"},
             {"three-hands", "FEEN-5", "The hands have two slashes.", "4k^3/8/8/8/8/8/8/4K^3 F// J/j"},
             {"token-twice", "FEEN-6", "A token is repeated in place of a count.", "4k^3/8/8/8/8/8/8/4K^3 FF/ J/j"},
             {"token-twice-apart", "FEEN-6", "A token comes again with a lower count.",
              "4k^3/8/8/8/8/8/8/4K^3 2FBF/ J/j"},
             {"counts-ascend", "FEEN-7", "The smaller count comes first.", "4k^3/8/8/8/8/8/8/4K^3 B2F/ J/j"},
             {"letters-descend", "FEEN-7", "Equal counts are not in alphabetical order.",
              "4k^3/8/8/8/8/8/8/4K^3 /rb J/j"},
             {"case-before-letter", "FEEN-7", "Case is put before the alphabet.", "4k^3/8/8/8/8/8/8/4K^3 Rb/ J/j"},
             {"lower-case-first", "FEEN-7", "Lower case comes before upper.", "4k^3/8/8/8/8/8/8/4K^3 fF/ J/j"},
             {"bare-token-first", "FEEN-7", "No prefix comes before +.", "4k^3/8/8/8/8/8/8/4K^3 F+F/ J/j"},
             {"plus-first", "FEEN-7", "+ comes before -.", "4k^3/8/8/8/8/8/8/4K^3 +F-F/ J/j"},
             {"royal-first", "FEEN-7", "A token with ^ comes before the same without.",
              "4k^3/8/8/8/8/8/8/4K^3 F^F/ J/j"},
             {"derived-first", "FEEN-7", "A token with ' comes before the same without.",
              "4k^3/8/8/8/8/8/8/4K^3 F'F/ J/j"},
             {"two-upper-styles", "FEEN-8", "Both styles are upper case.", "4k^3/8/8/8/8/8/8/4K^3 / W/J"},
             {"two-lower-styles", "FEEN-8", "Both styles are lower case.", "4k^3/8/8/8/8/8/8/4K^3 / w/w"},
             {"unknown-style", "FEEN-8", "A style is none of the three.", "4k^3/8/8/8/8/8/8/4K^3 / W/x"},
             {"sixty-five-pieces", "FEEN-9", "Board and hands hold 65 pieces.", "4k^3/8/8/8/8/8/8/4K^3 32F/31f J/j"},
             {"count-past-32-bits", "FEEN-9", "A count would wrap around to 2.",
              "4k^3/8/8/8/8/8/8/4K^3 4294967298F/ J/j"},
         }) {
        topic.request(name, rule, note).level(Level::Abi).asks("classify", feen).fails("invalid_position");
    }
    topic
        .request("full-hand-order", "FEEN-7 FEEN-11 FEEN-4 FEEN-10",
                 "A hand in which every key of the order decides once is written back as it came.")
        .level(Level::Advisory)
        .applies("4k^3/8/8/8/8/8/8/4K^3 2za-B+BBB'B^B^'b/ W/w", R"(["e1","e2",null])")
        .gives_position("4k^3/8/8/8/8/8/4K^3/8 2za-B+BBB'B^B^'b/ w/W", "insufficient");
    topic
        .board("hands-keep-their-sides", "FEEN-5 FEEN-11 FEEN-8 FEEN-7",
               "The styles change places after a move, and the hands do not.")
        .among("JJ")
        .on("Kc1 kf8 | 4P2NBQR/2r")
        .allows("c1c2", "Kc2")
        .unlisted();
    topic.board("sixty-three-pieces", "FEEN-9 DROP-2", "With 63 pieces in all, a drop is played like any other.")
        .among("J*")
        .on("Kc1 kf8 | 61P/")
        .allows("a4=fu", "Pa4 | 60P/")
        .unlisted();
}

void contents(Topic& topic) {
    constexpr std::string_view before = "4k^3/8/8/8/8/8/8/R3K^2+R / W/w";
    const auto accepted = [&](std::string_view name, std::string_view rules, std::string_view note,
                              std::string_view content) {
        topic.request(name, rules, note).applies(before, content).gives_position("4k^3/8/8/8/R7/8/8/4K^2+R / w/W");
    };
    accepted("content-with-white-space", "MOVE-1", "Space, tab, CR and LF may surround any token.",
             " \t[\r\"a1\" ,\n\"a4\", null ]\r\n");
    accepted("content-with-escapes", "MOVE-1", "Escapes are decoded.", R"(["\u0061\u0031","a\u0034",null])");
    accepted("content-of-256-bytes", "MOVE-1", "Padding fills the limit.",
             R"(["a1","a4",null])" + std::string(240, ' '));
    topic.request("escaped-actor", "MOVE-1 MOVE-2", "Escapes are decoded in an actor too.")
        .applies("8/2P5/8/7k^/8/8/8/K^7 / W/w", R"(["c7","c8","r\u006F\u006fk"])")
        .gives_position("2R5/8/8/7k^/8/8/8/K^7 / w/W");
    for (const std::string_view actor : {"a", "abcdefghijklmnop"}) {
        topic
            .request(fmt::format("actor-of-length-{}", actor.size()), "MOVE-2 CASTLE-6",
                     "An unknown actor of 1 to 16 letters parses, as castling shows.")
            .applies(before, fmt::format(R"(["e1","g1","{}"])", actor))
            .gives_position("4k^3/8/8/8/8/8/8/R4RK^1 / w/W");
    }

    const auto refused = [&](std::string_view name, std::string_view rule, std::string_view note,
                             std::string_view content) {
        topic.request(name, rule, note).applies(before, content).fails("illegal");
    };
    refused("content-of-257-bytes", "MOVE-1", "Padding passes the limit by a byte.",
            R"(["a1","a4",null])" + std::string(241, ' '));
    refused("empty-content", "MOVE-1", "There is no text.", "");
    refused("two-elements", "MOVE-1", "The actor is left out.", R"(["a1","a4"])");
    refused("four-elements", "MOVE-1", "A fourth element is added.", R"(["a1","a4",null,null])");
    refused("content-as-an-object", "MOVE-1", "The value is no array.", R"({"0":"a1","1":"a4","2":null,"length":3})");
    refused("nested-content", "MOVE-1", "The move is wrapped in another array.", R"([["a1","a4",null]])");
    refused("content-with-a-trailing-comma", "MOVE-1", "A comma follows the actor.", R"(["a1","a4",null,])");
    refused("content-with-trailing-text", "MOVE-1", "Text follows the array.", R"(["a1","a4",null]x)");
    refused("content-with-a-trailing-nul", "MOVE-1", "A zero byte follows the array.",
            std::string(R"(["a1","a4",null])") + '\0');
    refused("content-with-a-comment", "MOVE-1", "A comment follows the array.", R"(["a1","a4",null]//)");
    refused("content-with-a-byte-order-mark", "MOVE-1", "A byte order mark comes first.",
            "\xEF\xBB\xBF"
            R"(["a1","a4",null])");
    refused("content-with-a-form-feed", "MOVE-1", "A form feed is not JSON white space.",
            "\f"
            R"(["a1","a4",null])");
    refused("content-in-single-quotes", "MOVE-1", "The quotes are not JSON's.", "['a1','a4',null]");
    refused("upper-case-square", "MOVE-2", "A file is in upper case.", R"(["A1","a4",null])");
    refused("long-square", "MOVE-2", "A square has a third byte.", R"(["a1","a44",null])");
    refused("square-with-a-newline", "MOVE-2", "A square ends in a line feed.", R"(["a1","a4\n",null])");
    refused("rank-nine", "MOVE-2 BOARD-1", "The destination is off the board.", R"(["a1","a9",null])");
    refused("file-i", "MOVE-2 BOARD-1", "The destination is off the board, where a2 would wrap to.",
            R"(["a1","i1",null])");
    refused("no-destination", "MOVE-2", "The destination is null.", R"(["a1",null,null])");
    refused("actor-false", "MOVE-2", "The actor is false in place of null.", R"(["a1","a4",false])");
    refused("empty-actor", "MOVE-2", "The actor is empty in place of null.", R"(["a1","a4",""])");
    refused("castling-with-an-empty-actor", "MOVE-2 CASTLE-6",
            "An actor has at least one letter, even where it is ignored.", R"(["e1","g1",""])");
    refused("actor-of-length-17", "MOVE-2 CASTLE-6", "An actor has at most 16 letters, even where it is ignored.",
            R"(["e1","g1","abcdefghijklmnopq"])");
    refused("upper-case-actor", "MOVE-2 CASTLE-6", "An actor is in lower case, even where it is ignored.",
            R"(["e1","g1","Queen"])");
    refused("actor-with-a-digit", "MOVE-2 CASTLE-6", "An actor has letters only, even where it is ignored.",
            R"(["e1","g1","q1"])");
    refused("standing-still", "MOVE-3 BOARD-2", "There is no pass.", R"(["e1","e1",null])");
    constexpr std::string_view with_a_fu = "4k^3/8/8/8/8/8/8/4K^3 F/ J/j";
    topic.request("drop-of-nothing", "MOVE-3", "A drop has a null actor.")
        .applies(with_a_fu, R"([null,"a4",null])")
        .fails("illegal");
    topic.request("drop-from-a-star", "MOVE-2", "A drop's origin is * in place of null.")
        .applies(with_a_fu, R"(["*","a4","fu"])")
        .fails("illegal");
    topic.request("drop-from-an-empty-string", "MOVE-2", "A drop's origin is empty in place of null.")
        .applies(with_a_fu, R"(["","a4","fu"])")
        .fails("illegal");
}

}  // namespace

void write_notation(Topic& topic) {
    refused_positions(topic);
    contents(topic);
}

}  // namespace sanki::authoring
