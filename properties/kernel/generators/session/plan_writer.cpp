#include "properties/kernel/generators/session/plan_writer.hpp"

#include "properties/kernel/generators/position/spellings.hpp"
#include "properties/kernel/generators/session/terms.hpp"

namespace sanki {

PlanWriter::PlanWriter(Random& random, unsigned size, unsigned attested_percent)
    : random(random), size(size), is_attested_(random.percent(attested_percent)) {
    const TimingMode timing =
        is_attested_
            ? random.pick<TimingMode>(
                  {{TimingMode::Attested, 80}, {TimingMode::AttestedByFirst, 10}, {TimingMode::AttestedBySecond, 10}})
            : TimingMode::SelfTimed;
    add(choice::Mode{.keys = Keys(timing, random.percent(30)),
                     .start = random.pick<std::int64_t>({{1000, 50},
                                                         {start_of_today, 14},
                                                         {start_before_2_31, 8},
                                                         {start_before_2_32, 8},
                                                         {9985, 8},
                                                         {start_near_the_limit, 4},
                                                         {0, 8}}),
                     .shared_id_bytes = random.pick<int>({{0, 60}, {4, 10}, {8, 10}, {16, 10}, {29, 10}}),
                     .order = random.percent(60) ? random.byte() : 0});
    oddly_stamped_percent_ = random.pick(std::array{0U, 10U, 35U});
}

int PlanWriter::scaled(int least, int most) {
    return random.between(least, least + ((most - least) * static_cast<int>(size + 20) / 120));
}

void PlanWriter::start_initially() { add(choice::Pairing{.pairing = random.pick(plan_pairings)}); }

void PlanWriter::start_plainly() {
    start_initially();
    if (!random.percent(50)) add(draw_motif(random, Motif::Scatter, 3 + (size / 10)));
}

Mark PlanWriter::race_mark() {
    return random.pick<Mark>({{Mark::Thought, 20},
                              {Mark::Boundary, 27},
                              {Mark::LastEvent, 22},
                              {Mark::Premove, 24},
                              {Mark::Deadline, 1},
                              {Mark::LastTiming, 3},
                              {Mark::Start, 3}});
}

Mark PlanWriter::clock_mark() {
    return random.pick<Mark>({{Mark::Thought, 38},
                              {Mark::Boundary, 4},
                              {Mark::LastEvent, 2},
                              {Mark::Premove, 14},
                              {Mark::Deadline, 16},
                              {Mark::PeriodEnd, 16},
                              {Mark::NextPeriodEnd, 7},
                              {Mark::OpponentDeadline, 2},
                              {Mark::MuchLater, 1}});
}

Mark PlanWriter::cutoff_mark() {
    return random.pick<Mark>({{Mark::Thought, 8},
                              {Mark::Boundary, 20},
                              {Mark::LastEvent, 22},
                              {Mark::Premove, 3},
                              {Mark::Deadline, 26},
                              {Mark::PeriodEnd, 5},
                              {Mark::NextPeriodEnd, 1},
                              {Mark::OpponentDeadline, 4},
                              {Mark::LastTiming, 4},
                              {Mark::Start, 3},
                              {Mark::MuchLater, 4}});
}

choice::Envelope PlanWriter::envelope(Mark mark) {
    choice::Envelope drawn{.at = mark,
                           .offset = random.pick<int>({{0, 36}, {-1, 22}, {1, 24}, {-2, 6}, {2, 7}, {3, 5}})};
    if (is_attested_ && random.percent(50)) drawn.stamp = Stamp::Misdated;
    if (random.percent(oddly_stamped_percent_)) {
        drawn.stamp = random.pick<Stamp>({{Stamp::Missing, 3},
                                          {Stamp::AlsoLater, 4},
                                          {Stamp::FirstLater, 4},
                                          {Stamp::AlsoForeign, 4},
                                          {Stamp::OnlyForeign, 2},
                                          {Stamp::AlsoByAuthor, 2},
                                          {Stamp::Repeated, 2},
                                          {Stamp::AlsoBeforeStart, 1}});
    }
    if (random.percent(75)) drawn.rank = random.byte();
    return drawn;
}

template <class Kind, class What>
Kind PlanWriter::ply(What what, Mark mark) {
    const choice::Envelope drawn = envelope(mark);
    const std::uint8_t pick = random.byte();
    const bool offers_draw = random.percent(draw_offer_percent);
    return {what, pick, Dress(offers_draw, random.percent(12) ? random.below(respellings) : 0), drawn};
}

choice::Move PlanWriter::move(Mark mark, Trait aim) { return ply<choice::Move>(aim, mark); }

choice::Move PlanWriter::scripted_move(Mark mark) {
    choice::Move scripted = move(mark);
    scripted.pick = 0;
    return scripted;
}

choice::Rival PlanWriter::rival(RivalContent content, Mark mark) { return ply<choice::Rival>(content, mark); }

choice::Rival PlanWriter::any_rival(Mark mark) {
    const auto content = random.pick<RivalContent>({{RivalContent::OtherMove, 42},
                                                    {RivalContent::Twin, 17},
                                                    {RivalContent::Reflagged, 9},
                                                    {RivalContent::Respelled, 6},
                                                    {RivalContent::Junk, 10},
                                                    {RivalContent::NearMiss, 9},
                                                    {RivalContent::Misspelled, 7}});
    return rival(content, mark);
}

choice::Stray PlanWriter::stray(Straying straying, Mark mark) { return ply<choice::Stray>(straying, mark); }

void PlanWriter::run(Style style, std::size_t length, Pace most_varied) {
    choice::Run drawn = draw_run(random, style, length);
    drawn.pace = Byte(random.between(0, static_cast<int>(most_varied)));
    add(drawn);
}

void PlanWriter::invoke(Mark mark) {
    const choice::Envelope cutoff = envelope(mark);
    add(choice::Invocation{.by_waiting_player = random.below(2) == 1,
                           .asks_state = mark != Mark::Deadline && random.percent(50),
                           .cutoff = cutoff});
}

void PlanWriter::conclude(Mark mark) {
    const choice::Envelope drawn = envelope(mark);
    const auto signer = random.pick<Concluder>({{Concluder::OnMove, 42},
                                                {Concluder::Waiting, 42},
                                                {Concluder::Stranger, 6},
                                                {Concluder::Timestamper, 3},
                                                {Concluder::OtherSession, 7}});
    const auto claiming = random.pick<Claiming>({{Claiming::Truth, 52},
                                                 {Claiming::OpponentsTruth, 6},
                                                 {Claiming::SecondEarlier, 4},
                                                 {Claiming::SecondLater, 4},
                                                 {Claiming::FinalTruth, 6},
                                                 {Claiming::Resignation, 4},
                                                 {Claiming::WinOnTime, 6},
                                                 {Claiming::ScoresSwapped, 5},
                                                 {Claiming::OtherStatus, 5},
                                                 {Claiming::UnknownStatus, 4},
                                                 {Claiming::OddScores, 4}});
    add(choice::Conclusion{.signer = signer, .claiming = claiming, .likeness = random.below(6), .envelope = drawn});
}

void PlanWriter::interject(unsigned percent) {
    if (random.percent(percent)) invoke(cutoff_mark());
    if (random.percent(percent / 5)) conclude(cutoff_mark());
}

}  // namespace sanki
