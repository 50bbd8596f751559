#pragma once

#include "suite/relay/pages.hpp"
#include "suite/verify/dump.hpp"
#include "suite/verify/sources.hpp"

namespace sanki::nostr {

struct Fetching {
    relay::Budget budget{};
    std::function<std::unique_ptr<relay::Link>(const relay::Url&)> link_to = relay::link_to;
    relay::EventSink on_new_event{};
};

/// Reads the wanted games from each relay of `sources`, by RELAY-5, and adds them to the dump. Every game that the dump
/// then holds, a rival or a file's too, has been read whole, or else the relay's `RelayRead` says why not.
void fetch_games(const Sources& sources, const Fetching& fetching, Dump& dump);

}  // namespace sanki::nostr
