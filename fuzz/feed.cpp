#include "fuzz/feed.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "properties/kernel/generators/position/setup.hpp"
#include "suite/fuzzing/inputs.hpp"
#include "suite/support/base64.hpp"
#include "suite/support/text.hpp"

namespace sanki::fuzz {

void feed(std::string_view target, std::string_view input) {
    static const bool feeds = std::getenv("SANKI_FUZZ_FEED") != nullptr && std::signal(SIGPIPE, SIG_IGN) != SIG_ERR;
    if (!feeds) return;
    const std::string line = std::string(target) + ' ' + to_base64(input) + '\n';
    if (std::fputs(line.c_str(), stdout) < 0 || std::fflush(stdout) != 0) std::_Exit(0);
}

bool is_in_wanted_pairing(const Plan& plan) {
    static const char* const wanted = std::getenv("SANKI_FUZZ_PAIRINGS");
    if (wanted == nullptr || *wanted == '\0') return true;
    const std::string pairing = name(pairing_of(plan));
    for (std::string_view globs = wanted; !globs.empty();) {
        if (matches_glob(std::string(take_until(globs, ',')), pairing)) return true;
    }
    return false;
}

}  // namespace sanki::fuzz
