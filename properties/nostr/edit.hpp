#pragma once

#include <cstdint>
#include <string_view>

// The words in which a departure from the clean game of scene.hpp is written.
namespace sanki::nostr {

/// The events of a scene, in the order in which they are signed. Those marked "extra" appear once an edit names them.
enum class Role : std::uint8_t {
    Rules,         ///< Extra: the Rule System event.
    OlderGame,     ///< Extra: the challenge and the Game Session of which the old game is itself a rematch.
    OlderClaim,    ///< Extra: their Conclusion.
    OldEntry,      ///< Extra: the two Open Challenges of an old game that a Pairing founds.
    OldChallenge,  ///< The three events of the game before a rematch.
    OldSession,
    OldRival,  ///< Extra: an earlier Game Session on the old founding.
    OldClaim,
    EarlierOldClaim,  ///< Extra: it makes `OldClaim` conforming but not canonical.
    Entry,            ///< The Open Challenges of a Pairing, first's and second's.
    OtherEntry,
    Founding,
    OtherChallenge,  ///< Extra: the same challenge from the other player, which the rival then accepts.
    Session,
    Rival,     ///< Extra: another Game Session, 5 seconds later.
    Junk,      ///< Extra: the last of eight unreadable Plies that crowd out the move, if all count (SEL-4).
    LeadIn,    ///< The Plies before the last, where the setting has an ending.
    Ply,       ///< At 10 seconds, first moves and offers a draw.
    Twin,      ///< Extra: the same Ply again, at 12.
    Reply,     ///< Extra: at 15, second moves, and so declines.
    Claim,     ///< At 20, second accepts the offer.
    FollowUp,  ///< Extra: at 30, first resigns.
    Note,      ///< Extra: an event of kind 1 by first.
};

/// An event, its attestation, or one more attestation a second earlier.
enum class Part : std::uint8_t { Itself, Stamp, ExtraStamp };

/// How a game comes to be.
enum class Origin : std::uint8_t { Any, Challenge, Pairing, Rematch };

enum class Mode : std::uint8_t { Any, SelfTimed, Attested };

enum class Verb : std::uint8_t {
    Include,
    Add,
    Drop,
    Replace,
    Repeat,
    Set,
    Cut,
    Precede,
    Follow,
    Reverse,
    Recast,
    Content,
    Scores,
    SignedBy,
    Delegated,
    Delegating,
    Kind,
    At,
    Dated,
    Untimed,
    Absent,
    Forged,
    ForgedFirst,
    AlteredCopy,
    AlteredFirst,
    Tampered,
    SignedTwice,
    Copied,
    Respelt,
    Bits,
    Hold,
    HoldNone,
    Trust,
    Accept,
    AcceptNone,
    Append,
    MixVariants,
    ReverseBag,
};

struct Edit;

/// Some events of a scene. A tag is written with `|` between its elements, and may hold placeholders. A pattern is
/// the start of a tag, in which `*` stands for any element.
struct Target {
    std::uint32_t roles = 0;
    Part part = Part::Itself;
    Origin origin = Origin::Any;
    Mode mode = Mode::Any;

    constexpr bool has(Role role) const { return (roles >> static_cast<unsigned>(role) & 1) != 0; }
    /// Both, in a scene that suits the left one.
    constexpr Target operator|(Target other) const { return {roles | other.roles, part, origin, mode}; }

    constexpr Target stamp() const { return {roles, Part::Stamp, origin, Mode::Attested}; }
    constexpr Target extra_stamp() const { return {roles, Part::ExtraStamp, origin, Mode::Attested}; }
    constexpr Target in(Mode required) const { return {roles, part, origin, required}; }
    constexpr Target in(Origin required) const { return {roles, part, required, mode}; }

    constexpr Edit include() const;
    constexpr Edit add(std::string_view tag) const;
    /// Every tag that matches.
    constexpr Edit drop(std::string_view pattern) const;
    /// The first tag that matches.
    constexpr Edit replace(std::string_view pattern, std::string_view tag) const;
    constexpr Edit repeat(std::string_view pattern) const;
    /// Sets one element of every tag that matches, which grows if it is short. `<was>` is the old value, and `<marker>`
    /// the tag's element 3.
    constexpr Edit set(std::string_view pattern, int element, std::string_view text) const;
    /// Cuts every tag that matches to that many elements.
    constexpr Edit cut(std::string_view pattern, int size) const;
    /// A copy of the first tag that matches, with one element set, comes before all other tags.
    constexpr Edit precede(std::string_view pattern, int element, std::string_view text) const;
    /// The same, after them.
    constexpr Edit follow(std::string_view pattern, int element, std::string_view text) const;
    /// Turns round the order of the tags that match.
    constexpr Edit reverse(std::string_view pattern) const;
    /// Puts one value for another in every tag, and as the signer.
    constexpr Edit recast(std::string_view from, std::string_view to) const;
    constexpr Edit content(std::string_view text) const;
    constexpr Edit scores(std::string_view first, std::string_view second) const;
    constexpr Edit signed_by(std::string_view key) const;
    /// A stranger signs, with a valid NIP-26 token from the rightful signer.
    constexpr Edit delegated() const;
    /// The rightful signer signs, with such a token from a stranger.
    constexpr Edit delegating() const;
    constexpr Edit kind(int number) const;
    /// Sets the canonical timing: from t₀'s Game Session for its Plies and Conclusions, else from the scene's epoch.
    constexpr Edit at(std::int64_t seconds) const;
    /// Sets the event's own `created_at` and nothing else.
    constexpr Edit dated(std::string_view time) const;
    /// The relay has not accepted it, or the timestamper has not attested it.
    constexpr Edit untimed() const;
    constexpr Edit absent() const;
    /// Its signature is spoilt.
    constexpr Edit forged() const;
    /// A copy with a spoilt signature comes before it.
    constexpr Edit forged_first() const;
    /// A copy with the same id and signature and another content comes after it.
    constexpr Edit altered_copy() const;
    /// The same, before it.
    constexpr Edit altered_first() const;
    /// Its date is changed after signing.
    constexpr Edit tampered() const;
    constexpr Edit signed_twice() const;
    /// Its text is in the bag twice.
    constexpr Edit copied() const;
    /// Its text has another order of members, white space and needless escapes.
    constexpr Edit respelt() const;
    /// Its id has exactly this difficulty, so more bits also make a smaller id.
    constexpr Edit bits(int difficulty) const;
};

struct Edit {
    Target target{};
    Verb verb = Verb::Include;
    std::string_view text{};
    std::string_view other{};
    std::int64_t number = 0;
};

constexpr Edit Target::include() const { return {*this}; }
constexpr Edit Target::add(std::string_view tag) const { return {*this, Verb::Add, tag}; }
constexpr Edit Target::drop(std::string_view pattern) const { return {*this, Verb::Drop, pattern}; }
constexpr Edit Target::replace(std::string_view pattern, std::string_view tag) const {
    return {*this, Verb::Replace, pattern, tag};
}
constexpr Edit Target::repeat(std::string_view pattern) const { return {*this, Verb::Repeat, pattern}; }
constexpr Edit Target::set(std::string_view pattern, int element, std::string_view text) const {
    return {*this, Verb::Set, pattern, text, element};
}
constexpr Edit Target::cut(std::string_view pattern, int size) const { return {*this, Verb::Cut, pattern, {}, size}; }
constexpr Edit Target::precede(std::string_view pattern, int element, std::string_view text) const {
    return {*this, Verb::Precede, pattern, text, element};
}
constexpr Edit Target::follow(std::string_view pattern, int element, std::string_view text) const {
    return {*this, Verb::Follow, pattern, text, element};
}
constexpr Edit Target::reverse(std::string_view pattern) const { return {*this, Verb::Reverse, pattern}; }
constexpr Edit Target::recast(std::string_view from, std::string_view to) const {
    return {*this, Verb::Recast, from, to};
}
constexpr Edit Target::content(std::string_view text) const { return {*this, Verb::Content, text}; }
constexpr Edit Target::scores(std::string_view first, std::string_view second) const {
    return {*this, Verb::Scores, first, second};
}
constexpr Edit Target::signed_by(std::string_view key) const { return {*this, Verb::SignedBy, key}; }
constexpr Edit Target::delegated() const { return {*this, Verb::Delegated}; }
constexpr Edit Target::delegating() const { return {*this, Verb::Delegating}; }
constexpr Edit Target::kind(int number) const { return {*this, Verb::Kind, {}, {}, number}; }
constexpr Edit Target::at(std::int64_t seconds) const { return {*this, Verb::At, {}, {}, seconds}; }
constexpr Edit Target::dated(std::string_view time) const { return {*this, Verb::Dated, time}; }
constexpr Edit Target::untimed() const { return {*this, Verb::Untimed}; }
constexpr Edit Target::absent() const { return {*this, Verb::Absent}; }
constexpr Edit Target::forged() const { return {*this, Verb::Forged}; }
constexpr Edit Target::forged_first() const { return {*this, Verb::ForgedFirst}; }
constexpr Edit Target::altered_copy() const { return {*this, Verb::AlteredCopy}; }
constexpr Edit Target::altered_first() const { return {*this, Verb::AlteredFirst}; }
constexpr Edit Target::tampered() const { return {*this, Verb::Tampered}; }
constexpr Edit Target::signed_twice() const { return {*this, Verb::SignedTwice}; }
constexpr Edit Target::copied() const { return {*this, Verb::Copied}; }
constexpr Edit Target::respelt() const { return {*this, Verb::Respelt}; }
constexpr Edit Target::bits(int difficulty) const { return {*this, Verb::Bits, {}, {}, difficulty}; }

constexpr Target the(Role role) { return {1U << static_cast<unsigned>(role)}; }

namespace words {

inline constexpr Target rule_system = the(Role::Rules);
inline constexpr Target older_claim = the(Role::OlderClaim).in(Origin::Rematch);
inline constexpr Target old_entry = the(Role::OldEntry).in(Origin::Rematch);
inline constexpr Target old_founding = the(Role::OldChallenge).in(Origin::Rematch);
inline constexpr Target old_rival = the(Role::OldRival).in(Origin::Rematch);
inline constexpr Target old_session = the(Role::OldSession).in(Origin::Rematch);
inline constexpr Target old_claim = the(Role::OldClaim).in(Origin::Rematch);
inline constexpr Target earlier_old_claim = the(Role::EarlierOldClaim).in(Origin::Rematch);
inline constexpr Target entry = the(Role::Entry).in(Origin::Pairing);
inline constexpr Target other_entry = the(Role::OtherEntry).in(Origin::Pairing);
inline constexpr Target founding = the(Role::Founding);
inline constexpr Target challenge = founding.in(Origin::Challenge);
inline constexpr Target pairing = founding.in(Origin::Pairing);
inline constexpr Target rematch = founding.in(Origin::Rematch);
inline constexpr Target other_challenge = the(Role::OtherChallenge);
inline constexpr Target session = the(Role::Session);
inline constexpr Target rival = the(Role::Rival);
inline constexpr Target junk = the(Role::Junk);
inline constexpr Target ply = the(Role::Ply);
inline constexpr Target twin = the(Role::Twin);
inline constexpr Target reply = the(Role::Reply);
inline constexpr Target claim = the(Role::Claim);
inline constexpr Target follow_up = the(Role::FollowUp);
inline constexpr Target note = the(Role::Note);
/// Every event that holds the time control, and every event that holds the other match terms.
inline constexpr Target proposals = founding | entry | other_entry;
inline constexpr Target all_terms = proposals | session;

// Edits of what the verifier is told, and of the bag as a whole.
constexpr Edit hold(std::string_view rules) { return {{}, Verb::Hold, rules}; }
constexpr Edit trust(std::string_view matchmaker) { return {{}, Verb::Trust, matchmaker}; }
/// The relay is said to have accepted it, whatever the mode.
constexpr Edit accept(std::string_view id) { return {{}, Verb::Accept, id}; }
/// A text that is no valid event ends the bag.
constexpr Edit append(std::string_view text) { return {{}, Verb::Append, text}; }
/// The players have different variants.
inline constexpr Edit mix_variants{{}, Verb::MixVariants};
inline constexpr Edit hold_none{{}, Verb::HoldNone};
inline constexpr Edit accept_none{{}, Verb::AcceptNone};
inline constexpr Edit reverse_bag{{}, Verb::ReverseBag};

}  // namespace words

}  // namespace sanki::nostr
