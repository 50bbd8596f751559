#include <iostream>

#include "cli/shared_options.hpp"
#include "cli/told_options.hpp"
#include "suite/support/file.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/instants.hpp"
#include "suite/verify/verification.hpp"

namespace sanki::cli {
namespace {

struct VerifyArguments {
    std::vector<std::string> files;
    ToldOptions told;
    std::string at = "now";
    bool json = false;
    unsigned jobs = 1;
};

Instant instant_of(const std::string& text) {
    if (text == "now") return std::chrono::floor<Seconds>(std::chrono::system_clock::now());
    if (const auto at = nostr::parse_instant(text)) return *at;
    throw std::runtime_error(
        "--at: expected now, Unix seconds below 2^40, or a time such as 2027-01-15T08:00:00Z, not " + printable(text));
}

ExitStatus verify(const VerifyArguments& given) {
    const Instant at = instant_of(given.at);
    const nostr::Told told = given.told.resolve();
    nostr::Dump dump;
    for (const std::string& name : given.files) {
        if (name == "-") {
            or_throw(dump.read(std::cin, "stdin", given.jobs));
        } else {
            std::ifstream file = or_throw(open_file(name));
            or_throw(dump.read(file, name, given.jobs));
        }
    }
    if (dump.valid_texts == 0 && dump.damage.empty()) throw std::runtime_error("the input holds no event");
    const auto judgement = nostr::Judgement::of(dump.bag, told);
    if (!judgement) throw std::runtime_error("the replay of a game is inconsistent (WOP-8)");
    const nostr::Verification verification{dump, *judgement, at, given.jobs};
    (given.json ? nostr::write_json : nostr::write_text)(std::cout, verification);
    if (!std::cout.flush()) throw std::runtime_error("cannot write the report");
    if (!dump.damage.empty()) {
        const nostr::Damage& first = dump.damage.front();
        std::cerr << "sanki: warning: the verdicts leave out " << counted(dump.damage.size(), "invalid event") << "; "
                  << printable(dump.files[first.file]) << ':' << first.line << ": " << first.reason.text << '\n';
    }
    return verification.passes() ? ExitStatus::Passed : ExitStatus::Wrong;
}

}  // namespace

Action define_verify(CLI::App& command) {
    const auto given = std::make_shared<VerifyArguments>();
    command.add_option("FILE", given->files, "Signed events: JSON Lines, an array or relay messages; - is stdin")
        ->type_name("")
        ->required();
    command
        .add_option("--at", given->at,
                    "When open games are judged: now (the default), Unix seconds or 2027-01-15T08:00:00Z")
        ->type_name("TIME");
    given->told.add_to(command);
    command.add_flag("--json", given->json, "Report as JSON");
    add_jobs(command, given->jobs);
    command.get_option("--jobs")->description("Threads that check signatures and games (default: the cores)");
    return [given] { return verify(*given); };
}

}  // namespace sanki::cli
