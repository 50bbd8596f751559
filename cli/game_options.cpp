#include "cli/game_options.hpp"

#include <iostream>

#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "suite/support/file.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/accepted.hpp"
#include "suite/verify/instants.hpp"
#include "suite/verify/nip19.hpp"

namespace sanki::cli {
namespace {

template <class Value>
Value value_of_option(const std::string& flag, Result<Value> parsed) {
    return or_throw(std::move(parsed).map_error([&](const std::string& error) { return flag + ": " + error; }));
}

template <class Value>
std::set<Value> values_of_option(const std::string& flag, const std::vector<std::string>& texts,
                                 Result<Value> (*parse)(std::string_view)) {
    std::set<Value> values;
    for (const std::string& text : texts) values.insert(value_of_option(flag, parse(text)));
    return values;
}

Instant instant_of(const std::string& text, Instant now) {
    if (text == "now") return now;
    if (const auto at = nostr::parse_instant(text)) return *at;
    throw std::runtime_error(
        "--at: expected now, Unix seconds below 2^40, or a time such as 2026-01-15T08:00:00Z, not " + printable(text));
}

}  // namespace

void RelayOptions::add_to(CLI::App& command) {
    command.add_option("--relay", urls, "Read the games from this relay; it may be repeated")
        ->allow_extra_args(false)
        ->type_name("URL");
    command
        .add_option("--timeout", timeout, "For the whole read of one relay, and a quarter for one answer (default: 60)")
        ->type_name("SECONDS")
        ->check(CLI::Range(1, 86'400).description(""));
}

nostr::Dump RelayOptions::read(const nostr::Sources& sources, unsigned jobs, const relay::EventSink& on_fetched) const {
    nostr::Dump dump;
    for (const std::string& name : sources.files) {
        if (name == "-") {
            or_throw(dump.read(std::cin, "stdin", jobs));
        } else {
            std::ifstream file = or_throw(open_file(name));
            or_throw(dump.read(file, name, jobs));
        }
    }
    if (sources.relays.empty()) return dump;
    ProgressBar progress;
    nostr::Fetching fetching{.budget = {.time = std::chrono::seconds(timeout)}};
    fetching.link_to = [&](const relay::Url& url) {
        progress.show([&] { return "Connecting to " + url.name; });
        return relay::link_to(url);
    };
    fetching.on_new_event = [&](const nostr::Event& event) {
        progress.show([&] {
            return "Read " + counted(dump.bag.size(), "event") + " of " + counted(dump.bag.sessions.size(), "game");
        });
        if (on_fetched) on_fetched(event);
    };
    fetch_games(sources, fetching, dump);
    return dump;
}

void InquiryOptions::add_to(CLI::App& command) {
    add_list(command, "--game", games, "Only the game that this event belongs to")->type_name("ID");
    command
        .add_option("--at", at,
                    "What is timed later has not happened: now (the default), Unix seconds or 2026-01-15T08:00:00Z")
        ->type_name("TIME");
    CLI::Option* stated = command
                              .add_option("--from-relay", from_relay,
                                          "You read the files from this relay yourself, so it accepted their events")
                              ->type_name("URL");
    command.add_option("--accepted", accepted, "The ids that the timing relay accepted, one a line (default: none)")
        ->type_name("FILE")
        ->excludes(stated);
    add_list(command, "--rules", rules, "The Rule System ids that stand for Sanki (default: Sashité's)")
        ->type_name("ID");
    add_list(command, "--matchmaker", matchmakers, "Trust this key's Pairings without their Open Challenges")
        ->type_name("KEY");
}

nostr::Inquiry InquiryOptions::resolve(const nostr::Sources& sources) const {
    nostr::Inquiry inquiry;
    inquiry.games.events = values_of_option("--game", games, nostr::parse_typed_id);
    if (games.empty() && sources.files.empty()) inquiry.games = sources.wanted;
    if (at) inquiry.at = instant_of(*at, inquiry.now);
    if (from_relay) inquiry.from_relay = value_of_option("--from-relay", relay::parse_url(*from_relay)).name;
    nostr::Told& told = inquiry.told;
    if (!rules.empty()) told.rules = values_of_option("--rules", rules, nostr::parse_typed_id);
    told.matchmakers = values_of_option("--matchmaker", matchmakers, nostr::parse_typed_key);
    if (accepted == "all") {
        told.accepted.reset();
    } else if (accepted) {
        std::ifstream file = or_throw(open_file(*accepted));
        told.accepted = or_throw(nostr::read_accepted(file, *accepted));
    }
    return inquiry;
}

}  // namespace sanki::cli
