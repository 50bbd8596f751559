#pragma once

#include <span>

#include "engine/nostr/operations.hpp"
#include "properties/harness/fault.hpp"
#include "properties/harness/json.hpp"

namespace sanki::nostr {

/// The valid events of a request, and what the verifier is told.
struct Reading {
    std::vector<Event> events;
    Told told;

    /// Null if it is absent.
    Event* find(std::string_view hex_id);
};

/// Where a fault steps in around the engine. Altered events keep their ids.
struct Hooks {
    /// In place of validation.
    std::optional<Event> (*read)(std::string_view text) = nullptr;
    /// On each valid event of a bag.
    void (*amend)(Event& event) = nullptr;
    /// On all of them together.
    void (*rework)(Reading& reading) = nullptr;
    /// On the response to `judge_events`.
    void (*revise)(Json& response, const Judgement& judgement) = nullptr;
    /// On the texts of a bag, before they are read: which to pass over as if they were not there.
    std::vector<bool> (*skip)(const std::vector<std::string>& texts) = nullptr;
    /// In place of POW-1, for `validate_event`.
    int (*difficulty)(const EventId& id) = nullptr;
};

struct FaultEntry {
    const char* name;
    const char* rule;
    const char* description;
    Level level;
    Hooks hooks;
};

std::span<const FaultEntry> validity_faults();
std::span<const FaultEntry> form_faults();
std::span<const FaultEntry> judging_faults();
std::span<const FaultEntry> narrow_faults();
/// Other choices where only we decided, which no required case may tell from ours.
std::span<const FaultEntry> other_readings();

/// The engine, with each fault in turn.
std::vector<Fault> nostr_faults();

}  // namespace sanki::nostr
