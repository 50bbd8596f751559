#pragma once

#include "properties/kernel/generators/position/draw_setup.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/session/events.hpp"

namespace sanki {

/// The words in which the themes (themes.hpp) write the plan of a session. What a theme leaves open is drawn.
class PlanWriter {
  public:
    /// Starts the plan with its `Mode`.
    PlanWriter(Random& random, unsigned size, unsigned attested_percent);

    Random& random;
    unsigned size;
    Plan plan;
    unsigned draw_offer_percent = 3;

    void add(const Choice& choice) { plan.push_back(choice); }
    /// From `least` to `most` at the full size, and less at a smaller one.
    int scaled(int least, int most);

    void start_initially();
    /// Where the board hardly matters, a small one keeps the request short.
    void start_plainly();
    void start_from(Motif motif, unsigned clutter_size) { draw_setup(random, motif, clutter_size).add_to(plan); }

    // Marks that matter to a race, to a clock and to a cutoff.
    Mark race_mark();
    Mark clock_mark();
    Mark cutoff_mark();

    // Events drawn round a mark, which are not added yet.
    choice::Envelope envelope(Mark mark);
    choice::Move move(Mark mark, Trait aim = Trait::Any);
    choice::Move scripted_move(Mark mark);
    choice::Rival rival(RivalContent content, Mark mark);
    choice::Rival any_rival(Mark mark);
    choice::Stray stray(Straying straying, Mark mark);

    void run(Style style, std::size_t length, Pace most_varied = Pace::SecondAMove);
    void invoke(Mark mark);
    void conclude(Mark mark);
    /// Now and then somebody asks for the verdict, or concludes.
    void interject(unsigned percent);

  private:
    template <class Kind, class What>
    Kind ply(What what, Mark mark);

    bool is_attested_;
    unsigned oddly_stamped_percent_ = 0;
};

}  // namespace sanki
