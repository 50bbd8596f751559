#include <iostream>

#include "cli/game_options.hpp"
#include "cli/shared_options.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/wording.hpp"

namespace sanki::cli {
namespace {

struct VerifyArguments {
    std::vector<std::string> subjects;
    RelayOptions relays;
    InquiryOptions inquiry;
    bool json = false;
    unsigned jobs = 1;
};

/// For whoever sends the report to a file or a program.
void warn_of_losses(const nostr::Verification& verification) {
    const nostr::Dump& dump = verification.dump();
    if (!dump.damage.empty()) {
        const nostr::Damage& first = dump.damage.front();
        std::cerr << "sanki: warning: the verdicts leave out " << counted(dump.damaged_places, "invalid event") << "; "
                  << printable(dump.files[first.place.file]) << ':' << first.place.line << ": " << first.reason.text
                  << '\n';
    }
    for (const nostr::Gap& gap : verification.gaps()) std::cerr << "sanki: incomplete: " << in_words(gap) << '\n';
}

ExitStatus verify(const VerifyArguments& given) {
    const nostr::Sources sources = or_throw(nostr::sort_sources(given.subjects, given.relays.urls));
    nostr::Inquiry inquiry = given.inquiry.resolve(sources);
    inquiry.jobs = given.jobs;
    const nostr::Dump dump = given.relays.read(sources, given.jobs);
    const nostr::Verification verification(dump, inquiry);
    or_throw(verification.check_found());
    (given.json ? nostr::write_json : nostr::write_text)(std::cout, verification);
    if (!std::cout.flush()) throw std::runtime_error("cannot write the report");
    warn_of_losses(verification);
    return verification.passes() ? ExitStatus::Passed : ExitStatus::Wrong;
}

}  // namespace

Action define_verify(CLI::App& command) {
    const auto given = std::make_shared<VerifyArguments>();
    command
        .add_option("SOURCE", given->subjects,
                    "A game (nevent1…, note1… or hex), a player (npub1…), or a file of signed events; - is stdin")
        ->type_name("")
        ->required();
    given->relays.add_to(command);
    given->inquiry.add_to(command);
    command.add_flag("--json", given->json, "Report as JSON");
    add_jobs(command, given->jobs);
    command.get_option("--jobs")->description("Threads that check signatures and games (default: the cores)");
    return [given] { return verify(*given); };
}

}  // namespace sanki::cli
