#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sanki::authoring {

/// A signature at an instant, counted from t₀. `F` is the lead, `S` the other player, `T` the timestamper and `X` a
/// stranger. In lower case, the key differs in its last digit.
struct Stamp {
    char signer = 'T';
    std::int64_t at = 0;
};

/// A Ply or a Conclusion of a script.
struct Entry {
    bool counts = true;  ///< It joins the chain, or is the canonical Conclusion.
    char signer = 'F';
    std::int64_t step = 0;
    std::string text;       ///< A move as `Casting` writes it, or a claim.
    bool verbatim = false;  ///< The text is the content itself.
    std::optional<std::int64_t> timing;
    bool draw = false;
    bool elsewhere = false;
    std::string id;
    std::optional<std::int64_t> created_at;
    std::vector<Stamp> idle_attestations;
};

/// Reads the notation of the NONLAW table, with a few additions:
///
///     F1 a1a4@10+draw             a Ply: signer, step, move, timing, flag
///     S timeout 0/100@601         a Conclusion, with the scores of F and S
///     (F1 a1a2@20)                one that does not count
///     F1 '["a1", "a4", null]'@10  a content as it is
///     F1 junk@1..7                one a second, unparseable; `miss` parses but is illegal
///     @?                          pending
///     #7f  #7f-01                 how its id begins, and ends
///     &20  &X5                    a further attestation, by the timestamper or by another
///     ~5                          its own created_at in an attested session
///     +elsewhere                  it names another session
std::vector<Entry> parse_script(std::string_view script);

/// Plies in turn from the first half-move, one a second: `e1g1 e8g8 ~98 (~2)`. `~98` is that many quiet moves of two
/// Rooks that start on a2 and a7, keep to files a and b, and repeat a position only after 60 half-moves.
std::vector<Entry> parse_moves(std::string_view moves);

}  // namespace sanki::authoring
