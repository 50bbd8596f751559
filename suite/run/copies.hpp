#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "suite/run/journal.hpp"
#include "suite/run/subject.hpp"

namespace sanki {

/// The running copies of an implementation, for threads to share. Batches of requests go to them in rotation, and
/// reach each in the order in which their turns were given out.
class Copies {
    class Copy;

  public:
    /// One batch's place in the queue for its copy. It holds up the later ones until it is used or destroyed.
    class Turn {
      public:
        Turn(Copy& copy, std::size_t number) : copy_(&copy), number_(number) {}
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;
        ~Turn() { give_up(); }

        /// The replies to the first so many: they end at a breakdown, or soon after `must_stop`. For use once.
        std::vector<Reply> ask(std::span<const std::string_view> requests, const std::function<bool()>& must_stop);

      private:
        void give_up();

        Copy* copy_;
        std::size_t number_;
    };

    Copies(const Subject& subject, unsigned count, Journal& journal);
    Copies(const Copies&) = delete;
    Copies& operator=(const Copies&) = delete;
    ~Copies();

    /// Two for each copy that runs apart from us, so that one prepares and judges while the other waits for answers.
    unsigned threads_wanted() const { return threads_wanted_; }

    // For one thread at a time. What they give must not outlive this object.
    /// The next copy, to be asked out of turn.
    std::unique_ptr<Implementation> next_handle();
    std::unique_ptr<Turn> next_turn();

  private:
    class Handle;

    std::vector<std::unique_ptr<Copy>> copies_;
    unsigned threads_wanted_;
    std::size_t handles_ = 0;
    std::size_t turns_ = 0;
};

}  // namespace sanki
