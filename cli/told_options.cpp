#include "cli/told_options.hpp"

#include "cli/shared_options.hpp"
#include "suite/support/file.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/accepted.hpp"

namespace sanki::cli {
namespace {

template <class Hex>
std::set<Hex> parse_hex_list(const std::string& flag, const std::vector<std::string>& texts) {
    std::set<Hex> values;
    for (const std::string& text : texts) {
        const auto value = Hex::parse(text);
        if (!value) throw std::runtime_error(flag + ": expected 64 lower-case hex digits, not " + printable(text));
        values.insert(*value);
    }
    return values;
}

}  // namespace

void ToldOptions::add_to(CLI::App& command) {
    command
        .add_option("--accepted", accepted,
                    "The ids that the timing relay accepted, one a line (default: all are assumed)")
        ->type_name("FILE");
    add_list(command, "--rules", rules, "The Rule System ids that stand for Sanki (default: Sashité's)")
        ->type_name("ID");
    add_list(command, "--matchmaker", matchmakers, "Trust this key's Pairings without their Open Challenges")
        ->type_name("KEY");
}

nostr::Told ToldOptions::resolve() const {
    nostr::Told told;
    if (!rules.empty()) told.rules = parse_hex_list<EventId>("--rules", rules);
    told.matchmakers = parse_hex_list<PublicKey>("--matchmaker", matchmakers);
    if (accepted != "all") {
        std::ifstream file = or_throw(open_file(accepted));
        told.accepted = or_throw(nostr::read_accepted(file, accepted));
    }
    return told;
}

}  // namespace sanki::cli
