#pragma once

#include <cstdio>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "properties/driver/evidence.hpp"

namespace sanki {

/// What each copy of a program was sent, kept in nameless temporary files so that memory stays constant. It is a best
/// effort: a copy's record ends when its share of the room, or the disk, is full.
class Journal {
  public:
    /// The exchanges of one copy.
    class Record {
      public:
        explicit Record(std::size_t room);
        Record(const Record&) = delete;
        Record& operator=(const Record&) = delete;
        ~Record();

        /// After a breakdown the program starts afresh.
        void add(std::string_view request, const Reply& reply);
        void add_restart() { add("", tl::unexpected(Breakdown{})); }
        std::optional<std::deque<std::string>> before(const Evidence& evidence);

      private:
        std::FILE* file_;
        std::size_t room_;
    };

    explicit Journal(unsigned copies);

    Record& new_record() { return records_.emplace_back(room_a_copy_); }
    /// The same implementation, with its exchanges recorded. It must not outlive the journal.
    std::unique_ptr<Implementation> recording(std::unique_ptr<Implementation> implementation);

    /// What the process that gave this reply had been sent since it started; empty if that is not on record. For use
    /// while nothing is being asked.
    std::vector<std::string> requests_before(const Evidence& evidence);

  private:
    std::size_t room_a_copy_;
    std::deque<Record> records_;
};

}  // namespace sanki
