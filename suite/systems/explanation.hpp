#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sanki {

/// A board of any size.
struct Diagram {
    struct Cell {
        std::string piece;  ///< A few ASCII characters; empty for an empty square.
        int owner = 0;      ///< From 0, for colour.
    };
    int files = 0;
    int ranks = 0;
    std::vector<Cell> cells;  ///< From the top rank down, each from file a.
    std::string caption;
};

/// Something that happened at an instant.
struct Moment {
    enum class Kind : std::uint8_t { Counted, PassedOver, Boundary, Deadline, Cutoff };
    Kind kind = Kind::Counted;
    std::int64_t at = 0;
    std::string lane;  ///< Who acted; empty for an instant that concerns everyone.
    std::string label;
};

/// A request made readable, for `explain` and for the reports. Its strings may quote users' bytes as they are:
/// whoever prints them escapes them.
struct Explanation {
    std::optional<Diagram> diagram;
    std::vector<Moment> timeline;
    std::vector<std::string> lines;  ///< Lines that say what counted, what did not, and by which rule.
};

}  // namespace sanki
