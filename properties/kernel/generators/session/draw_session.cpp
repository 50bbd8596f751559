#include "properties/kernel/generators/position/contents.hpp"
#include "properties/kernel/generators/position/oddities.hpp"
#include "properties/kernel/generators/session/events.hpp"
#include "properties/kernel/generators/session/stage.hpp"
#include "properties/kernel/generators/session/terms.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {
namespace {

/// Writes a plan round one theme, so that the events which could interact lie close together.
class PlanWriter {
  public:
    PlanWriter(Random& random, unsigned size) : random_(random), size_(size) {}

    Plan session() { return themed(random_.weighted({22, 15, 3, 33, 9, 11, 3, 12})); }

    Plan conclusion_race() { return themed(2); }

    Plan themed(unsigned theme) {
        mode(50);
        if (theme == 1 || random_.percent(35))
            draw_time_control(random_, static_cast<std::uint8_t>(GameChoice::Period), plan_);
        constexpr std::array themes{&PlanWriter::races,        &PlanWriter::clocks,         &PlanWriter::conclusions,
                                    &PlanWriter::board_ending, &PlanWriter::special_moves,  &PlanWriter::repetition,
                                    &PlanWriter::whole_game,   &PlanWriter::edge_of_the_cap};
        (this->*themes[theme])();
        // `check` and `select_conclusion` may replay with code of their own.
        if (random_.percent(20)) conclude(cutoff_mark());
        return std::move(plan_);
    }

    /// The one known way to an inconsistent replay: a drop among 64 pieces (CHAIN-9).
    Plan full_house() {
        mode(50);
        add(GameChoice::Pairing, 3 + random_.below(3));
        add(GameChoice::Oddity, Oddity::FullHouse);
        plan_.push_back(choose_with_seed(random_, GameChoice::Motif, Motif::Scatter, 1));
        interject(50);
        any_move(clock_mark(), Trait::Drop);
        invoke(cutoff_mark());
        conclude(cutoff_mark());
        return std::move(plan_);
    }

    Plan marathon() {
        mode(15);
        const bool to_cap = random_.percent(28);
        const Style style = to_cap ? Style::ToCap : Style::ToLimit;
        switch (random_.weighted({45, 33, 22})) {
            case 0:
                if (to_cap) {
                    initial_start();
                } else {
                    special_move_among_quiet_ones();
                }
                run(style, 1, 1);
                break;
            case 1: ending_on_the_limit(to_cap); break;
            default:  // The third occurrence on the same Ply as the limit, or next to it.
                initial_start();
                run(style, option(std::array{8, 8, 8, 9, 9, 7}, random_.byte()), 1);
                add(GameChoice::Run, Style::Shuttle, 8, 0, 0, random_.byte());
                return std::move(plan_);
        }
        if (random_.percent(30)) invoke(Mark::Boundary);
        scripted_move(random_.percent(8) ? Mark::Deadline : Mark::Thought);
        if (random_.percent(30)) scripted_move(Mark::Thought);
        return std::move(plan_);
    }

  private:
    template <class... Values>
    Choice& add(GameChoice kind, Values... values) {
        return plan_.emplace_back(choose(kind, values...));
    }

    int scaled(int least, int most) {
        return random_.between(least, least + ((most - least) * static_cast<int>(size_ + 20) / 120));
    }

    void mode(unsigned attested_percent) {
        Choice& mode = add(GameChoice::Mode);
        attested_ = random_.percent(attested_percent);
        mode.values[0] = attested_ ? 1 + random_.weighted({80, 10, 10}) : 0;
        if (random_.percent(30)) mode.values[0] += 4;
        mode.values[1] = random_.weighted({50, 14, 8, 8, 8, 4, 8});
        mode.values[2] = random_.weighted({60, 10, 10, 10, 10});
        mode.values[3] = random_.percent(60) ? random_.byte() : 0;
        oddly_stamped_ = option(std::array{0U, 10U, 35U}, random_.below(3));
    }

    /// Adds an event whose envelope is drawn round a mark.
    Choice& event(GameChoice kind, Mark mark) {
        Choice& choice = add(kind);
        choice.values[3] = static_cast<std::uint8_t>(mark);
        choice.values[4] = random_.weighted({36, 22, 24, 6, 7, 5});
        if (attested_ && random_.percent(50)) choice.values[5] = static_cast<std::uint8_t>(Stamp::Misdated);
        if (random_.percent(oddly_stamped_)) choice.values[5] = 2 + random_.weighted({3, 4, 4, 4, 2, 2, 2, 1});
        choice.values[6] = random_.percent(75) ? random_.byte() : 0;
        return choice;
    }

    std::uint8_t any_dress() {
        const bool draw = random_.percent(offers_);
        return dress(draw, random_.percent(12) ? random_.below(respellings) : 0);
    }

    Choice& ply(GameChoice kind, std::uint8_t what, Mark mark) {
        Choice& choice = event(kind, mark);
        choice.values[0] = what;
        choice.values[1] = random_.byte();
        choice.values[2] = any_dress();
        return choice;
    }

    void any_move(Mark mark, Trait trait = Trait::Any) {
        ply(GameChoice::Move, static_cast<std::uint8_t>(trait), mark);
    }

    void scripted_move(Mark mark) { ply(GameChoice::Move, 0, mark).values[1] = 0; }

    /// Of the paces, the first is one second a move and the third has premoves.
    void run(Style style, std::size_t length, std::size_t paces) {
        Choice choice = choose_with_seed(random_, GameChoice::Run, style, length);
        choice.values[3] = random_.below(paces);
        plan_.push_back(choice);
    }

    Mark race_mark() { return member<Mark>(random_.weighted({20, 27, 22, 24, 1, 0, 0, 0, 3, 3})); }
    Mark clock_mark() { return member<Mark>(random_.weighted({38, 4, 2, 14, 16, 16, 7, 2, 0, 0, 1})); }
    Mark cutoff_mark() { return member<Mark>(random_.weighted({8, 20, 22, 3, 26, 5, 1, 4, 4, 3, 4})); }

    void invoke(Mark mark) {
        Choice& choice = event(GameChoice::Invocation, mark);
        choice.values[0] = random_.below(2);
        choice.values[1] = mark != Mark::Deadline && random_.percent(50) ? 1 : 0;
    }

    void conclude(Mark mark) {
        Choice& choice = event(GameChoice::Conclusion, mark);
        choice.values[0] = random_.weighted({42, 42, 6, 3, 7});
        choice.values[1] = random_.weighted({52, 6, 4, 4, 6, 4, 6, 5, 5, 4, 4});
        choice.values[2] = random_.below(6);
    }

    /// Now and then somebody asks for the verdict, or concludes.
    void interject(unsigned chance) {
        if (random_.percent(chance)) invoke(cutoff_mark());
        if (random_.percent(chance / 5)) conclude(cutoff_mark());
    }

    void initial_start() { add(GameChoice::Pairing, random_.below(9)); }

    /// Where the board hardly matters, a small one keeps the request short.
    void plain_start() {
        initial_start();
        if (random_.percent(50)) return;
        plan_.push_back(choose_with_seed(random_, GameChoice::Motif, Motif::Scatter, 3 + size_ / 10));
    }

    void rival(Mark mark) {
        const std::uint8_t content = random_.weighted({42, 17, 9, 6, 10, 9, 7});
        ply(GameChoice::Rival, content, mark);
    }

    void flood() {
        // A flood matters when the legal Ply is scanned just after it.
        const bool anterior = random_.percent(45);
        if (random_.percent(anterior ? 70 : 25)) ply(GameChoice::Rival, 0, Mark::Premove);
        Choice& choice = event(GameChoice::Flood, anterior ? Mark::Premove : Mark::Boundary);
        if (random_.percent(70)) choice.values[4] = 0;
        if (choice.values[5] > static_cast<std::uint8_t>(Stamp::Misdated)) choice.values[5] = 0;
        choice.values[0] = random_.weighted({30, 36, 14, 5, 1, 1, 10, 2, 1});
        choice.values[1] = random_.weighted({36, 10, 12, 12, 9, 5, 5, 5, 6, 4, 4, 3});
        choice.values[2] = random_.weighted({70, 20, 10});
    }

    void contested_slot() {
        const bool flooded = random_.percent(22);
        if (flooded) flood();
        if (flooded && random_.percent(25)) flood();
        // Rivals that share a window meet; scattered ones mostly do not.
        const Mark window = race_mark();
        for (int rivals = flooded ? random_.weighted({55, 30, 15}) : scaled(1, 6); rivals > 0; --rivals) {
            rival(random_.percent(55) ? window : race_mark());
            if (random_.percent(8)) invoke(Mark::LastEvent);
        }
        for (int strays = random_.weighted({62, 28, 10}); strays > 0; --strays) {
            const std::uint8_t straying = random_.weighted({28, 16, 8, 14, 10, 5, 12, 7});
            ply(GameChoice::Stray, straying, race_mark());
        }
        any_move(flooded && random_.percent(60) ? Mark::Thought : race_mark());
        // Premoves for later slots were chosen to follow this move.
        if (random_.percent(40)) plan_.back().values[1] = 0;
    }

    void races() {
        plain_start();
        offers_ = 15;
        // The first slot has no anterior window, and the next has one only after some time has passed.
        for (int moves = random_.weighted({12, 45, 35, 8}); moves > 0; --moves) {
            const bool premove = random_.percent(15);
            any_move(premove ? Mark::Premove : Mark::Thought);
            if (!premove && random_.percent(70)) plan_.back().values[4] = 0;
        }
        for (int slots = scaled(1, 4); slots > 0; --slots) {
            contested_slot();
            interject(30);
        }
        if (random_.percent(40)) any_move(race_mark());
        invoke(cutoff_mark());
    }

    /// One window with nothing in it but a flood and the legal Ply that is scanned next.
    void edge_of_the_cap() {
        plain_start();
        const bool anterior = random_.percent(50);
        for (int moves = random_.between(anterior ? 1 : 0, 2); moves > 0; --moves)
            add(GameChoice::Move, 0, random_.byte());
        const std::size_t count = random_.weighted({35, 45, 20});
        const std::size_t likeness = random_.weighted({32, 6, 12, 16, 8, 5, 4, 5, 12, 7, 6, 5});
        // The legal Ply is at the flood's own instant now and then, and its id decides.
        const bool tied = random_.percent(25);
        const Mark mark = anterior ? Mark::Premove : Mark::Boundary;
        add(GameChoice::Flood, count, likeness, 0, mark, 0, 0, 0x80);
        add(GameChoice::Rival, RivalContent::OtherMove, random_.byte(), 0, mark, tied ? 0 : 2, 0,
            anterior ? 0x7f : 0x81);
        if (anterior && random_.percent(60)) any_move(Mark::Thought);
        if (random_.percent(30)) invoke(cutoff_mark());
    }

    void clocks() {
        plain_start();
        offers_ = 12;
        for (int moves = scaled(0, 14); moves > 0; --moves) {
            const Mark mark = clock_mark();
            if (random_.percent(8)) rival(clock_mark());
            any_move(mark);
            // Most of these moves should be in time, or no game would get far.
            if (mark == Mark::Deadline && random_.percent(50)) plan_.back().values[4] = random_.below(2);
            interject(15);
        }
        invoke(Mark::Deadline);
        invoke(cutoff_mark());
    }

    void conclusions() {
        plain_start();
        offers_ = 35;
        // No cap holds for Conclusions, however many wrong ones come first.
        for (int wrong = random_.percent(4) ? random_.between(8, 18) : 0; wrong > 0; --wrong)
            add(GameChoice::Conclusion, wrong % 2, Claiming::OtherStatus, 0, Mark::Start);
        for (int rounds = scaled(1, 4); rounds > 0; --rounds) {
            if (random_.percent(20)) rival(race_mark());
            if (random_.percent(80)) any_move(random_.percent(75) ? Mark::Thought : race_mark());
            if (rounds > 1 && random_.percent(55)) continue;
            conclude(cutoff_mark());
            for (int more = random_.weighted({25, 45, 20, 10}); more > 0; --more) {
                conclude(random_.percent(65) ? Mark::LastEvent : cutoff_mark());
            }
            if (random_.percent(25)) any_move(Mark::LastEvent);
        }
    }

    Motif ending_motif() {
        constexpr std::array endings{Motif::Mate, Motif::Stalemate, Motif::NoMove, Motif::Bare, Motif::OnlyMove};
        return endings[random_.weighted({22, 18, 38, 22, 6})];
    }

    void board_ending() {
        draw_setup(random_, ending_motif(), size_, plan_);
        offers_ = 20;
        // With no lead-in the start itself is over, which nobody tests (CHAIN-7).
        if (random_.percent(92))
            plan_.push_back(choose_with_seed(random_, GameChoice::LeadIn, random_.weighted({60, 25, 15})));
        run(Style::Script, 1, 2);
        scripted_move(member<Mark>(random_.weighted({64, 4, 0, 16, 16})));
        if (random_.percent(35)) any_move(race_mark());
        invoke(cutoff_mark());
        if (random_.percent(25)) add(GameChoice::Conclusion, random_.below(2), Claiming::Truth, 0, Mark::LastEvent);
        // One ending on the board is easily taken for another.
        if (random_.percent(15))
            add(GameChoice::Conclusion, random_.below(2), Claiming::OtherStatus, 0, Mark::LastEvent, random_.byte());
        interject(60);
    }

    void special_moves() {
        constexpr std::array motifs{Motif::Skirmish,  Motif::Pin,   Motif::Castling,  Motif::EnPassant,
                                    Motif::Promotion, Motif::Drops, Motif::Uchifuzume};
        draw_setup(random_, motifs[random_.weighted({6, 8, 22, 20, 14, 12, 18})], size_, plan_);
        for (int moves = scaled(2, 6); moves > 0; --moves) {
            const auto content = random_.percent(60) ? RivalContent::Scripted : RivalContent::NearMiss;
            if (random_.percent(60)) add(GameChoice::Rival, content, random_.byte(), 0, Mark::Boundary);
            scripted_move(Mark::Thought);
            if (random_.percent(20)) plan_.back().values[0] = random_.byte();
        }
        interject(40);
    }

    void scripted_cycle() {
        const std::size_t pairing = plan_.size();
        const Motif motif = std::array{Motif::Exchange, Motif::Tour, Motif::Handover}[random_.weighted({35, 45, 20})];
        draw_setup(random_, motif, 0, plan_);
        if (motif != Motif::Handover) plan_[pairing].values[1] = 0;
        // A tour repeats on its last Ply, which may be late, or carry an offer.
        offers_ = 20;
        run(Style::Script, 1, 1);
        scripted_move(random_.percent(50) ? Mark::Deadline : Mark::Thought);
        interject(40);
    }

    void repetition() {
        constexpr std::array motifs{Motif::Scatter, Motif::Skirmish, Motif::Castling, Motif::EnPassant, Motif::Drops};
        if (random_.percent(25)) return scripted_cycle();
        const Motif motif = motifs[random_.weighted({15, 15, 22, 33, 15})];
        if (random_.percent(12)) {
            initial_start();
        } else {
            draw_setup(random_, motif, size_ / 2, plan_);
        }
        // The double step is played and the capture is not, so the first occurrence alone has the marker.
        if (motif == Motif::EnPassant) {
            run(Style::Script, 1, 1);
        } else if (random_.percent(50)) {
            run(Style::Script, random_.below(2), 1);
        }
        if (random_.percent(30)) {
            run(Style::Homing, random_.between(12, 40), 1);
        } else {
            // A second shuttle from the same place makes the occurrences far apart.
            if (random_.percent(40)) run(Style::Shuttle, 4, 1);
            run(Style::Shuttle, random_.between(7, 13), 3);
        }
        interject(70);
    }

    void whole_game() {
        initial_start();
        offers_ = 10;
        for (int phases = random_.between(1, 3); phases > 0; --phases) {
            const auto style = member<Style>(random_.weighted({0, 30, 62, 0, 0, 8}));
            run(style, scaled(4, style == Style::FaultSearch ? 16 : 60), 3);
            if (random_.percent(50)) contested_slot();
            interject(70);
        }
    }

    /// Whether a move resets the quiet counter shows only at the move limit.
    void special_move_among_quiet_ones() {
        struct Theme {
            Motif motif;
            Trait trait;
        };
        constexpr std::array<Theme, 8> themes{{{Motif::Drops, Trait::Drop},
                                               {Motif::Castling, Trait::Castling},
                                               {Motif::Castling, Trait::CastlingRightLost},
                                               {Motif::Promotion, Trait::Promotion},
                                               {Motif::Skirmish, Trait::Capture},
                                               {Motif::Skirmish, Trait::Sideways},
                                               {Motif::Scatter, Trait::FootSoldier},
                                               {Motif::EnPassant, Trait::DoubleStep}}};
        const Theme theme = random_.pick(themes);
        draw_setup(random_, theme.motif, 30, plan_);
        for (int moves = 0; moves < 2; ++moves) any_move(Mark::Thought, theme.trait);
        if (theme.motif == Motif::EnPassant) any_move(Mark::Thought, Trait::EnPassant);
    }

    void ending_on_the_limit(bool to_cap) {
        const std::size_t pairing = plan_.size();
        draw_setup(random_, member<Motif>(static_cast<std::uint8_t>(Motif::Mate) + random_.weighted({50, 25, 5, 20})),
                   20, plan_);
        plan_[pairing + 1].values[2] -= plan_[pairing + 1].values[2] % 8;
        const bool second_loses = !to_cap && random_.percent(50);
        plan_[pairing].values[1] = second_loses ? 1 : 0;
        const std::size_t length = to_cap ? 10 : 7 + (second_loses ? 1 : 0);
        const std::size_t tail = to_cap && random_.percent(70) ? 0 : 1;
        plan_.push_back(choose_with_seed(random_, GameChoice::LeadIn, length, tail));
        run(Style::Script, 1, 1);
    }

    Random& random_;
    unsigned size_;
    Plan plan_;
    bool attested_ = false;
    unsigned oddly_stamped_ = 0;
    unsigned offers_ = 3;
};

}  // namespace

Plan draw_session_plan(Random& random, unsigned size) { return PlanWriter(random, size).session(); }

Plan draw_conclusion_plan(Random& random, unsigned size) { return PlanWriter(random, size).conclusion_race(); }

Plan draw_odd_session_plan(Random& random, unsigned size) {
    if (random.percent(10)) return PlanWriter(random, size).full_house();
    Plan plan = draw_session_plan(random, size);
    draw_oddities(random, plan);
    return plan;
}

Plan draw_marathon_plan(Random& random, unsigned size) { return PlanWriter(random, size).marathon(); }

}  // namespace sanki
