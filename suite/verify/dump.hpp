#pragma once

#include <istream>
#include <string>
#include <vector>

#include "engine/nostr/bag.hpp"
#include "suite/support/result.hpp"

namespace sanki::nostr {

/// A place in a file that holds no valid event.
struct Damage {
    std::size_t file;  ///< An index into `Dump::files`.
    std::size_t line;
    Reason reason;
    std::string excerpt;  ///< The id that the text states, or else its start; any bytes.
};

/// The events of some files, validated.
struct Dump {
    std::vector<std::string> files;
    Bag bag;
    std::size_t valid_texts = 0;  ///< Duplicates included.
    std::vector<Damage> damage;   ///< In the order of the files and their lines.

    /// Adds a file, on `jobs` threads. Fails only if it cannot be read as text at all.
    Result<void> read(std::istream& input, const std::string& name, unsigned jobs = 1);
};

}  // namespace sanki::nostr
