#pragma once

#include <memory>
#include <string>
#include <vector>

#include "properties/driver/evidence.hpp"

namespace sanki {

/// What each copy of a program was sent, kept in nameless temporary files so that memory stays constant. It is a best
/// effort: a copy's record ends when its share of the room, or the disk, is full.
class Journal {
  public:
    explicit Journal(unsigned copies);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    ~Journal();

    /// The same implementation, with its exchanges recorded. It must not outlive the journal.
    std::unique_ptr<Implementation> recording(std::unique_ptr<Implementation> implementation);

    /// What the process that gave this reply had been sent since it started; empty if that is not on record. For use
    /// while nothing is being asked.
    std::vector<std::string> requests_before(const Evidence& evidence);

  private:
    class Record;
    class Recording;

    std::size_t room_a_copy_;
    std::vector<std::unique_ptr<Record>> records_;
};

}  // namespace sanki
