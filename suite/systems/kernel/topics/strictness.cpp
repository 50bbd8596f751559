#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

constexpr std::string_view one_elapsed = R"({"op":"elapsed","anchor":5,"timing":7})";
constexpr std::string_view one_race =
    R"({"op":"select","boundary":9,"cap":8,"candidates":[{"id":"a","created_at":7,"legal":true}]})";
constexpr std::string_view one_charge =
    R"({"op":"clock","time_control":[[300,3,null]],"clock":{"period":0,"plies_in_period":0,"remaining":200},"elapsed":10})";
constexpr std::string_view one_attestation =
    R"({"op":"natural_state","session":$S,"plies":[],"attestations":[)"
    R"({"id":"#02","signer":"#63","attests":"#01","created_at":1010}],"cutoff":1020})";

RequestCase& strict(Topic& topic, std::string_view name, std::string_view rules, std::string_view note) {
    return topic.request(name, rules, note).level(Level::Abi);
}

/// One change to a valid request.
struct Edit {
    std::string_view name, rules, note, request, old_text, new_text;
};

RequestCase& edited(Topic& topic, const Edit& edit) {
    return strict(topic, edit.name, edit.rules, edit.note).asks(edit.request).with(edit.old_text, edit.new_text);
}

void texts(Topic& topic) {
    for (const Edit& edit : std::initializer_list<Edit>{
             {"byte-order-mark", "ABI-8", "A byte order mark comes first.", one_elapsed, "{", "\xEF\xBB\xBF{"},
             {"stray-byte", "ABI-8", "A string holds the byte FF.", one_race, R"("a")", "\"\xFF\""},
             {"overlong-form", "ABI-8", "A slash is encoded in two bytes.", one_race, R"("a")", "\"\xC0\xAF\""},
             {"encoded-surrogate", "ABI-8", "U+D800 is encoded as if it were a character.", one_race, R"("a")",
              "\"\xED\xA0\x80\""},
             {"beyond-unicode", "ABI-8", "A string holds U+110000.", one_race, R"("a")", "\"\xF4\x90\x80\x80\""},
             {"cut-short", "ABI-9 ABI-1", "The last brace is missing.", one_elapsed, "}", ""},
             {"trailing-text", "ABI-9", "Text follows the object.", one_elapsed, "}", "}x"},
             {"second-object", "ABI-9", "Another object follows.", one_elapsed, "}", "}{}"},
             {"trailing-nul", "ABI-9", "A zero byte follows the object.", one_elapsed, "}", {"}\0", 2}},
             {"trailing-comma", "ABI-9", "A comma follows the last member.", one_elapsed, "}", ",}"},
             {"comment", "ABI-9", "A comment follows the last member.", one_elapsed, "}", "/**/}"},
             {"form-feed", "ABI-9", "A form feed is not white space.", one_elapsed, "}", "\f}"},
             {"fraction", "ABI-10", "7 is written 7.0.", one_elapsed, "7", "7.0"},
             {"exponent", "ABI-10", "100 is written 1e2.", one_elapsed, "7", "1e2"},
             {"leading-zero", "ABI-10", "7 is written 07.", one_elapsed, "7", "07"},
             {"minus-zero", "ABI-10", "0 is written -0.", one_elapsed, "7", "-0"},
             {"plus-sign", "ABI-10", "7 is written +7.", one_elapsed, "7", "+7"},
             {"raw-tab", "ABI-11", "A string holds a raw tab.", one_race, R"("a")", "\"\t\""},
             {"unknown-escape", "ABI-11", "A string holds an escape that JSON lacks.", one_race, R"("a")", R"("\x41")"},
             {"lone-high-surrogate", "ABI-11", "A high surrogate has no low one.", one_race, R"("a")", R"("\ud83dx")"},
             {"lone-low-surrogate", "ABI-11", "A low surrogate has no high one.", one_race, R"("a")", R"("\ude00")"},
             {"repeated-member", "ABI-12", "A member comes twice, with one value.", one_elapsed, "}",
              R"(,"timing":7})"},
             {"repeated-after-decoding", "ABI-12 ABI-11", "A member comes again under an escaped name.", one_elapsed,
              "}", R"(,"\u0074iming":7})"},
             {"repeated-nested-member", "ABI-12", "A member of a nested object comes twice.", one_race, "true",
              R"(true,"legal":true)"},
         }) {
        edited(topic, edit).fails("malformed");
    }
    strict(topic, "empty-request", "ABI-9 ABI-1", "There are no bytes.").asks("").fails("malformed");
    strict(topic, "array-at-the-top", "ABI-9 ABI-2", "The top value is an array.")
        .asks(R"(["elapsed",5,7])")
        .fails("malformed");
    strict(topic, "spaces-and-order", "ABI-9", "Spaces and tabs may surround any token, and members come in any order.")
        .asks(" {\t\"timing\" : 7 , \"anchor\":5,\"op\":\"elapsed\" } ")
        .gives(R"({"elapsed":2})");
    strict(topic, "line-breaks", "ABI-9", "CR and LF may surround any token.")
        .asks(one_elapsed)
        .with("}", "\r\n}\n")
        .gives(R"({"elapsed":2})");
    strict(topic, "escaped-names", "ABI-11", "Names and values are compared after decoding.")
        .asks(R"({"\u006Fp":"e\u006capsed","anchor":5,"timing":7})")
        .gives(R"({"elapsed":2})");
    const auto echoed = [&](std::string_view name, std::string_view note, std::string_view id) {
        strict(topic, name, "ABI-7 ABI-11 ABI-6 ABI-26", note)
            .asks(one_race)
            .with(R"("a")", id)
            .gives(fmt::format(R"({{"selected":{}}})", id));
    };
    echoed("controls-in-a-response", "An id comes back with its control characters escaped.",
           R"("\u0000\b\t\n\f\r\u001F\"\\")");
    echoed("raw-text-in-a-response", "An id comes back with its slash, U+007F and other characters raw.",
           R"("\/\u007f\u00e9\u2028\ud83d\ude00")");
    echoed("highest-character", "U+10FFFF is a character.", "\"\xF4\x8F\xBF\xBF\"");
    strict(topic, "eight-levels", "ABI-12 ABI-30", "Eight open values pass, so the unknown op is reported.")
        .asks(R"({"op":"nope","x":[[[[[[[]]]]]]]})")
        .fails("unsupported_op");
    strict(topic, "nine-levels", "ABI-12 ABI-30",
           "A ninth open value, though empty, is reported before the unknown op.")
        .asks(R"({"op":"nope","x":[[[[[[[{}]]]]]]]})")
        .fails("malformed");
}

void shapes(Topic& topic) {
    for (const Edit& edit : std::initializer_list<Edit>{
             {"missing-argument", "ABI-13", "An argument is left out.", one_elapsed, R"("anchor":5,)", ""},
             {"unknown-argument", "ABI-13", "An unknown member stands beside op.", one_elapsed, "}", R"(,"x":1})"},
             {"argument-of-describe", "ABI-13 OP-1", "An operation with no arguments is given one.",
              R"({"op":"describe"})", "}", R"(,"x":1})"},
             {"number-as-a-string", "ABI-13", "A number is in quotes.", one_elapsed, "7", R"("7")"},
             {"null-number", "ABI-13", "A number is null.", one_elapsed, "7", "null"},
             {"boolean-number", "ABI-13", "A number is true.", one_elapsed, "7", "true"},
             {"number-as-a-boolean", "ABI-13 ABI-21", "The draw flag is 1.", state_of_one_ply, "true", "1"},
             {"missing-timestamper", "ABI-13 ABI-20", "A nullable member is left out.", state_of_one_ply,
              R"("timestamper":null,)", ""},
             {"missing-draw-flag", "ABI-13 ABI-21", "The draw flag is left out.", state_of_one_ply, R"("draw":true,)",
              ""},
             {"missing-attestations", "ABI-13", "A self-timed request leaves out its attestations.", state_of_one_ply,
              R"("attestations":[],)", ""},
             {"null-attestations", "ABI-13", "An empty array is null.", state_of_one_ply, "[]", "null"},
             {"unknown-member-of-the-terms", "ABI-13 ABI-20", "The terms try to set the cap.", state_of_one_ply,
              R"("start")", R"("cap":8,"start")"},
             {"unknown-member-of-a-ply", "ABI-13 ABI-21", "A Ply has a kind.", state_of_one_ply, R"("step")",
              R"("kind":3423,"step")"},
             {"unknown-member-of-an-attestation", "ABI-13 ABI-22", "An attestation has a kind.", one_attestation,
              R"("attests")", R"("kind":3410,"attests")"},
             {"unknown-member-of-a-result", "ABI-13 ABI-24", "A result has a third score.", check_of_one_ply,
              R"("first":50)", R"("third":0,"first":50)"},
             {"move-as-an-array", "OP-4 ABI-13", "The move is an array in place of a string.",
              R"({"op":"apply","position":$R,"move":0})", ":0}", R"(:["a1","a4",null]})"},
             {"short-period", "ABI-19 ABI-13", "A period has two elements.", one_charge, "3,null", "3"},
             {"long-period", "ABI-19 ABI-13", "A period has four elements.", one_charge, "null", "null,null"},
             {"candidate-with-a-numeric-id", "ABI-26", "A candidate's id is a number.", one_race, R"("a")", "1"},
         }) {
        edited(topic, edit).fails("malformed");
    }
    const auto as_array = [&](std::string_view name, std::string_view note, std::string_view clock) -> RequestCase& {
        return topic.request(name, "ABI-14 AOPEN-1", note)
            .level(Level::Advisory)
            .asks(one_charge)
            .with(R"({"period":0,"plies_in_period":0,"remaining":200})", clock);
    };
    as_array("array-for-an-object", "A clock is given as the array of its values.", "[0,4,200]")
        .gives(R"({"clock":{"period":0,"plies_in_period":5,"remaining":193},"kind":"continued"})");
    as_array("short-array-for-an-object", "The array lacks a value.", "[0,4]").fails("malformed");
    as_array("long-array-for-an-object", "The array has a value too many.", "[0,4,200,0]").fails("malformed");
}

void values(Topic& topic) {
    const std::string upper_case = fmt::format("\"{}\"", std::string(64, 'A'));
    const std::string short_hex = fmt::format("\"{}\"", std::string(63, 'a'));
    const std::string long_hex = fmt::format("\"{}\"", std::string(65, 'a'));
    const std::string not_hex = fmt::format("\"{}g\"", std::string(63, 'a'));
    const std::string long_status(33, 'a');
    for (const Edit& edit : std::initializer_list<Edit>{
             {"negative-time", "ABI-15", "A time is -1.", one_elapsed, "7", "-1"},
             {"time-of-40-bits", "ABI-15", "A time is 2^40.", one_elapsed, "7", "1099511627776"},
             {"time-of-64-bits", "ABI-13", "A time is 2^64 + 7.", one_elapsed, "7", "18446744073709551623"},
             {"cutoff-of-40-bits", "ABI-15", "The cutoff is 2^40.", verdict_of_one_ply, "1020", "1099511627776"},
             {"negative-start", "ABI-15 ABI-20", "The start is -1.", state_of_one_ply, R"("start":1000)",
              R"("start":-1)"},
             {"negative-timing", "ABI-15 OP-12", "A timing is -1.", R"({"op":"charges","start":0,"timings":[7]})", "7",
              "-1"},
             {"step-zero", "ABI-16 ABI-21", "A step is 0.", state_of_one_ply, R"("step":1)", R"("step":0)"},
             {"step-of-31-bits", "ABI-16 ABI-28", "A step is 2^31, although no step above 300 matters.",
              state_of_one_ply, R"("step":1)", R"("step":2147483648)"},
             {"cap-zero", "ABI-16", "The cap is 0.", one_race, "8", "0"},
             {"negative-period-index", "ABI-25 ABI-16", "A clock's period is -1.", one_charge, R"("period":0)",
              R"("period":-1)"},
             {"negative-remaining", "ABI-25 ABI-15", "A clock shows -1.", one_charge, "200", "-1"},
             {"remaining-of-40-bits", "ABI-29 ABI-25", "What a response may show is refused in a request.", one_charge,
              "200", "1099511627776"},
             {"negative-duration", "ABI-19", "A duration is -1.", one_charge, "300", "-1"},
             {"negative-increment", "ABI-19", "An increment is -1.", one_charge, "3,null", "-1,null"},
             {"quota-of-31-bits", "ABI-19 ABI-16", "A quota is 2^31.", one_charge, "null", "2147483648"},
             {"upper-case-hex", "ABI-17", "A Ply's id is in upper case.", state_of_one_ply, R"("#01")", upper_case},
             {"short-hex", "ABI-17", "A key has 63 digits.", state_of_one_ply, R"("#14")", short_hex},
             {"long-hex", "ABI-17", "A Conclusion's id has 65 digits.", check_of_one_ply, R"("#09")", long_hex},
             {"not-hex", "ABI-17", "The session's id ends in g.", state_of_one_ply, R"("#55")", not_hex},
             {"empty-timestamper", "ABI-17 ABI-20", "The timestamper is empty in place of null.", state_of_one_ply,
              R"("timestamper":null)", R"("timestamper":"")"},
             {"unknown-seat", "ABI-18", "The invoker is capitalised.", verdict_of_one_ply, R"("invoker":"first")",
              R"("invoker":"First")"},
             {"empty-status", "ABI-23", "A status is empty.", check_of_one_ply, "agreement", ""},
             {"capitalised-status", "ABI-23", "A status has a capital.", check_of_one_ply, "agreement", "Agreement"},
             {"status-with-a-newline", "ABI-23", "A status ends in a line feed.", check_of_one_ply, "agreement",
              R"(agreement\n)"},
             {"status-of-33-letters", "ABI-23", "A status is a letter too long.", choice_of_one_ply, "agreement",
              long_status},
             {"scores-short-of-100", "ABI-24", "The scores add up to 99.", check_of_one_ply, R"("first":50)",
              R"("first":49)"},
             {"negative-score", "ABI-24", "The scores are 101 and -1.", check_of_one_ply, R"(50,"second":50)",
              R"(101,"second":-1)"},
             {"idle-attestation-is-checked", "ABI-28 ABI-22", "A self-timed session has an attestation dated -1.",
              one_attestation, "1010", "-1"},
             {"idle-attestation-needs-hex", "ABI-28 ABI-22", "A self-timed session has an attestation of a short id.",
              one_attestation, R"("#01")", R"("01")"},
             {"foreign-ply-is-checked", "ABI-28", "A Ply of another session has step 0.", state_of_one_ply,
              R"("#55","step":1)", R"("#56","step":0)"},
         }) {
        edited(topic, edit).fails("malformed");
    }
    strict(topic, "idle-created-at-is-checked", "ABI-28 AOPEN-8",
           "In an attested session, one Ply dated 2^40 voids the request.")
        .asks(state_of_one_ply)
        .with(R"("timestamper":null)", R"("timestamper":"#63")")
        .with("1010", "1099511627776")
        .fails("malformed");
    strict(topic, "status-of-32-letters", "ABI-23", "The longest status is a wrong claim, and no error.")
        .asks(choice_of_one_ply)
        .with("agreement", long_status.substr(1))
        .gives(R"({"canonical":null})");
    strict(topic, "largest-cap", "ABI-16", "The cap is 2^31 - 1.")
        .asks(one_race)
        .with("8", "2147483647")
        .gives(R"({"selected":"a"})");
}

void precedence(Topic& topic) {
    strict(topic, "no-op", "ABI-30 ABI-2", "The request names no operation.").asks("{}").fails("malformed");
    strict(topic, "op-is-no-string", "ABI-30 ABI-2", "The op is a number.").asks(R"({"op":1})").fails("malformed");
    strict(topic, "capitalised-op", "ABI-3 ABI-30", "Case matters in an op.")
        .asks(R"({"op":"Describe"})")
        .fails("unsupported_op");
    strict(topic, "op-of-a-prototype", "ABI-3", "The op is a name that every JavaScript object has.")
        .asks(R"({"op":"constructor"})")
        .fails("unsupported_op");
    strict(topic, "unknown-op-before-shape", "ABI-30",
           "An unknown op is reported before an unknown member and a vast integer.")
        .asks(R"({"op":"nope","x":9223372036854775808})")
        .fails("unsupported_op");
    strict(topic, "spelling-before-unknown-op", "ABI-30 ABI-10", "A fraction is reported before an unknown op.")
        .asks(R"({"op":"nope","x":1.0})")
        .fails("malformed");
    strict(topic, "position-before-move", "ABI-30 OP-4", "Neither the position nor the move parses.")
        .applies("x", "x")
        .fails("invalid_position");
    strict(topic, "shape-before-position", "ABI-30", "An unknown member is reported before a bad position.")
        .asks(R"({"op":"legal_moves","position":"x","x":1})")
        .fails("malformed");

    const auto both = [&](std::string_view name, std::string_view note, bool parses, std::string_view old_text,
                          std::string_view new_text, std::string_view code) {
        strict(topic, name, "ABI-31 ABI-30", note)
            .asks(verdict_of_one_ply)
            .with("W/w", parses ? "w/W" : "W/W")
            .with(old_text, new_text)
            .fails(code);
    };
    both("keys-before-position", "A short key is reported before a bad position.", false, R"("#14")", R"("14")",
         "malformed");
    both("equal-seats-before-position", "Equal seats are reported before a bad position.", false, R"("#14")",
         R"("#0a")", "malformed");
    both("control-before-position", "A bad time control is reported before a bad position.", false, "[[300,3,null]]",
         "[]", "malformed");
    both("position-before-start", "A bad position is reported before a start of -1.", false, R"("start":1000)",
         R"("start":-1)", "invalid_position");
    both("start-before-side-to-move", "A start of -1 is reported before second to move.", true, R"("start":1000)",
         R"("start":-1)", "malformed");
    both("position-before-cutoff", "A bad position is reported before a cutoff of -1.", false, "1020", "-1",
         "invalid_position");
    both("position-before-the-largest-integer", "2^63 - 1 is an integer, so the bad position is reported.", false,
         "1020", "9223372036854775807", "invalid_position");
    both("integer-before-position", "2^63 is no integer, which is reported before a bad position.", false, "1020",
         "9223372036854775808", "malformed");
    both("side-to-move-before-plies", "Second to move is reported before a step of 0.", true, R"("step":1)",
         R"("step":0)", "invalid_position");
    both("side-to-move-before-invoker", "Second to move is reported before an unknown seat.", true,
         R"("invoker":"first")", R"("invoker":"x")", "invalid_position");
    strict(topic, "values-before-no-verdict", "ABI-31 ABI-28",
           "A step of 0 is reported although the cutoff is before the start.")
        .asks(verdict_of_one_ply)
        .with("1020", "999")
        .with(R"("step":1)", R"("step":0)")
        .fails("malformed");
}

}  // namespace

void write_strictness(Topic& topic) {
    texts(topic);
    shapes(topic);
    values(topic);
    precedence(topic);
}

}  // namespace sanki::authoring
