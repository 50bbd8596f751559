#include <algorithm>
#include <map>

#include "engine/position/attacks.hpp"
#include "engine/position/regular.hpp"
#include "engine/position/status.hpp"
#include "engine/session/conclusion.hpp"
#include "engine/session/fate.hpp"
#include "engine/session/history.hpp"
#include "properties/kernel/generators/position/traits.hpp"
#include "properties/kernel/generators/session/clock_coverage.hpp"

namespace sanki {
namespace {

constexpr std::array<const char*, 13> fate_names{
    "selected",    "other-session", "stranger", "step-too-high", "pending", "before-start", "after-cutoff",
    "future-slot", "after-the-end", "twin",     "beyond-cap",    "illegal", "outranked"};

constexpr std::array played_traits{Trait::Castling, Trait::EnPassant, Trait::Promotion, Trait::Drop};

/// Looks at one session from every side.
class Detection {
  public:
    explicit Detection(const SessionCase& built) : built_(built), terms_(built.session.terms), replay_(built.session) {}

    Classes run() {
        if (!replay_.state_at(built_.horizon)) return {"irregular/session/inconsistent"};
        if (!is_regular(terms_.position)) return {"irregular/session"};
        chain();
        slots();
        attestations();
        for (const Invocation& invocation : built_.invocations) verdict(invocation.invoker, invocation.cutoff);
        conclusions();
        return distinct(std::move(classes_));
    }

  private:
    void note(bool reached, std::string name) {
        if (reached) classes_.push_back(std::move(name));
    }

    /// For what must be reached in both timing modes.
    void note_timed(bool reached, const std::string& name) {
        if (reached) classes_.push_back(name + (terms_.timestamper ? "/attested" : "/self-timed"));
    }

    void chain() {
        History history(terms_.position);
        std::optional<Verdict> on_board;
        const auto links = replay_.chain();
        for (std::size_t index = 0; index < links.size(); ++index) {
            const Link& link = links[index];
            const Clock before =
                index == 0 ? fresh_clock(terms_.time_control) : links[index - 1].clocks[seat_after(index)];
            const Instant boundary = index == 0 ? terms_.start : links[index - 1].anchor;
            add_charge_classes(terms_.time_control, before, elapsed(boundary, link.timing), classes_);
            for (const Trait trait : played_traits) {
                note(has_trait(history.position(), link.move, trait), "played/" + std::string(name(trait)));
            }
            note_timed(link.timing == boundary, "race/at-the-boundary");
            note_timed(link.timing == boundary - Seconds{1}, "race/just-a-premove");
            note_timed(link.ply->content != to_content(link.move), "race/respelled");
            note(link.ply->draw && index + 1 < links.size(), "offer/declined");
            on_board = history.advance(link.move);
        }
        const NaturalState state = *replay_.state_at(built_.horizon);
        if (const auto* end = std::get_if<Terminal>(&state.end)) ending(end->verdict, on_board, history);
    }

    void ending(const Verdict& verdict, std::optional<Verdict> on_board, const History& history) {
        const Position& position = history.position();
        const std::string status(name(verdict.status));
        const std::string place = place_name(position.pairing, verdict.loser.value_or(position.to_move));
        const bool checked = in_check(position.board, position.pairing, position.to_move);
        note(true, "end/" + status + place);
        note(verdict.status == Status::NoMove && checked, "end/nomove-in-check" + place);
        note(replay_.chain().back().timing < replay_.chain().back().anchor, "end/by-a-premove");
        const auto also = [&](bool holds, Status other) {
            note(holds && other != verdict.status, "two-endings/" + status + "+" + std::string(name(other)));
        };
        if (on_board) also(true, on_board->status);
        also(is_dead(position), Status::Insufficient);
        also(history.occurrences(position) >= repetition_count, Status::Repetition);
        also(history.quiet_moves() >= move_limit, Status::MoveLimit);
        also(history.length() >= move_cap, Status::MoveCap);
        note(history.quiet_moves() == move_limit - 1, "end/just-before-the-move-limit");
        note(history.length() == move_cap - 1, "end/just-before-the-move-cap");
    }

    void slots() {
        std::map<std::pair<std::int64_t, bool>, std::vector<PlyAccount>> windows;
        for (const PlyAccount& account : account_for_plies(replay_, built_.horizon)) {
            note_timed(true, std::string("ply/") + fate_names[static_cast<std::size_t>(account.fate)]);
            if (account.refusal) note_timed(!parse_move(account.ply->content), "ply/unparseable");
            const bool in_window = account.fate == Fate::Selected || account.fate >= Fate::Twin;
            if (in_window) windows[{*account.half_move, account.premove}].push_back(account);
        }
        for (const auto& [slot, accounts] : windows) {
            const std::string window = slot.second ? "race/anterior/" : "race/informed/";
            const auto count = [&accounts = accounts](Fate fate) {
                return std::ranges::count(accounts, fate, &PlyAccount::fate);
            };
            const auto selected = std::ranges::find(accounts, Fate::Selected, &PlyAccount::fate);
            note_timed(count(Fate::Twin) > 0, window + "twins");
            note_timed(count(Fate::Illegal) == 7 && selected != accounts.end(), window + "flood-of-7");
            note_timed(count(Fate::Illegal) == 8 && count(Fate::BeyondCap) == 1, window + "flood-of-8");
            note_timed(count(Fate::Illegal) == 8 && count(Fate::BeyondCap) == 2, window + "flood-of-9");
            if (selected == accounts.end()) continue;
            for (const PlyAccount& other : accounts) {
                if (other.fate == Fate::Outranked)
                    note_timed(true, window + (other.timing == selected->timing ? "tie" : "rival"));
            }
        }
    }

    void attestations() {
        std::map<EventId, int> counts;
        for (const Attestation& attestation : built_.session.attestations) {
            note(!terms_.timestamper, "attestation/in-a-self-timed-session");
            note(terms_.timestamper && attestation.signer != terms_.timestamper, "attestation/foreign");
            if (attestation.signer == terms_.timestamper)
                note(++counts[attestation.attests] > 1, "attestation/repeated");
        }
        note(terms_.timestamper && terms_.seat_of(*terms_.timestamper), "attestation/by-a-player");
    }

    void near(Instant cutoff, Instant mark, const std::string& name) {
        constexpr std::array sides{"-1", "", "+1"};
        const std::int64_t distance = (cutoff - mark).count();
        if (std::abs(distance) <= 1) note_timed(true, "cutoff/" + name + sides[distance + 1]);
    }

    void verdict(Seat invoker, Instant cutoff) {
        const auto state = replay_.state_at(cutoff);
        const auto verdict = replay_.verdict_at(invoker, cutoff);
        near(cutoff, terms_.start, "start");
        for (const Link& link : replay_.chain()) near(cutoff, link.timing, "ply");
        if (!state || !verdict || !std::holds_alternative<Ongoing>(state->end)) return;
        const std::size_t length = state->chain.size();
        const Instant deadline = replay_.deadline_after(length);
        near(cutoff, deadline, "deadline");
        note(true, "verdict/" + std::string(name(verdict->status)) +
                       place_name(terms_.position.pairing, verdict->loser.value_or(invoker)));
        if (length == 0 || !state->chain.back().ply->draw) return;
        note(invoker != seat_after(length), "offer/self-accepted");
        note(invoker == seat_after(length), cutoff > deadline ? "offer/accepted-after-the-deadline" : "offer/accepted");
    }

    void conclusions() {
        const auto canonical = select_conclusion(replay_, built_.conclusions).value_or(std::nullopt);
        for (const Conclusion& conclusion : built_.conclusions) {
            const auto ruling = check_conclusion(replay_, conclusion);
            if (!ruling) {
                note_timed(true, "conclusion/" + std::string(name(ruling.error())));
                continue;
            }
            verdict(*terms_.seat_of(conclusion.signer), ruling->cutoff);
            note_timed(true, ruling->conforming ? "conclusion/right" : "conclusion/wrong");
            if (!canonical || canonical->id == conclusion.id) continue;
            note_timed(!ruling->conforming && ruling->cutoff < canonical->cutoff, "conclusion/wrong-then-right");
            note_timed(ruling->conforming && ruling->cutoff == canonical->cutoff, "conclusion/tie");
            note_timed(ruling->conforming && ruling->verdict != canonical->verdict, "conclusion/rival-verdicts");
        }
    }

    const SessionCase& built_;
    const Terms& terms_;
    Replay replay_;
    Classes classes_;
};

}  // namespace

Classes classes_of(const SessionCase& built) { return Detection(built).run(); }

Classes session_classes() {
    Classes timed{"race/at-the-boundary",     "race/just-a-premove",
                  "race/respelled",           "ply/unparseable",
                  "conclusion/right",         "conclusion/wrong",
                  "conclusion/other_session", "conclusion/not_a_player",
                  "conclusion/before_start",  "conclusion/wrong-then-right",
                  "conclusion/tie",           "conclusion/rival-verdicts"};
    for (const std::string fate : fate_names) {
        if (fate != "pending" && fate != "after-cutoff") timed.push_back("ply/" + fate);
    }
    for (const std::string window : {"race/anterior/", "race/informed/"}) {
        for (const char* race : {"twins", "tie", "rival", "flood-of-7", "flood-of-8", "flood-of-9"})
            timed.push_back(window + race);
    }
    for (const std::string mark : {"cutoff/start", "cutoff/ply", "cutoff/deadline"})
        timed.insert(timed.end(), {mark + "-1", mark, mark + "+1"});

    Classes classes = charge_classes();
    for (const std::string& name : timed) classes.insert(classes.end(), {name + "/attested", name + "/self-timed"});
    for (const Trait trait : played_traits) classes.push_back("played/" + std::string(name(trait)));
    classes.insert(classes.end(),
                   {"ply/pending/attested", "conclusion/pending/attested", "attestation/foreign",
                    "attestation/repeated", "attestation/by-a-player", "attestation/in-a-self-timed-session",
                    "offer/declined", "offer/accepted", "offer/accepted-after-the-deadline", "offer/self-accepted",
                    "end/by-a-premove", "two-endings/timeout+checkmate", "two-endings/timeout+stalemate",
                    "two-endings/timeout+insufficient", "two-endings/stalemate+insufficient"});
    for (const char* stem : {"end/checkmate", "end/stalemate", "end/nomove", "end/nomove-in-check", "end/repetition",
                             "end/timeout", "verdict/timeout", "verdict/agreement", "verdict/resignation"}) {
        add_everywhere(classes, stem);
    }
    // An ōgi side that takes the last piece holds a Fu, so its move never kills a position that was alive.
    add_everywhere(classes, "end/insufficient", [](Variant /*own*/, Variant mover) { return mover != Variant::Ogi; });
    return distinct(std::move(classes));
}

Classes marathon_classes() {
    Classes classes{"two-endings/checkmate+movelimit",  "two-endings/stalemate+movelimit",
                    "two-endings/repetition+movelimit", "two-endings/checkmate+movecap",
                    "two-endings/repetition+movecap",   "two-endings/movelimit+movecap",
                    "end/just-before-the-move-limit",   "end/just-before-the-move-cap"};
    add_everywhere(classes, "end/movelimit");
    // Half-move 600 is always second's.
    add_everywhere(classes, "end/movecap");
    std::erase_if(classes,
                  [](const std::string& name) { return name.starts_with("end/movecap") && name.ends_with("second"); });
    return distinct(std::move(classes));
}

}  // namespace sanki
