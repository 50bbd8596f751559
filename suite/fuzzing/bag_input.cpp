#include "suite/fuzzing/bag_input.hpp"

#include <map>

#include "properties/nostr/publication.hpp"
#include "suite/fuzzing/inputs.hpp"
#include "suite/support/text.hpp"

namespace sanki::fuzz {
namespace {

/// More would cost thousands of hashes an event.
constexpr std::uint64_t max_scripted_work = 8;

std::uint64_t number_in(std::string_view text) { return parse_natural(text).value_or(0); }

const nostr::Signer& scripted_signer(std::string_view number) {
    static const auto signers = [] {
        std::vector<nostr::Signer> all;
        for (char digit = '0'; digit < '8'; ++digit) all.push_back(nostr::Signer::from_seed({&digit, 1}));
        return all;
    }();
    return signers[number_in(number) % signers.size()];
}

class BagScript {
  public:
    nostr::JudgeRequest request;

    void read_line(std::string_view line) {
        std::string_view head = take_until(line, '\t');
        const std::string_view label = take_until(head, '|');
        nostr::Event event{.content = std::string(take_until(line, '\t'))};
        while (!line.empty()) {
            // An empty tag would make the event invalid (NOSTR-4).
            if (const auto field = take_until(line, '\t'); !field.empty()) event.tags.push_back(read_tag(field));
        }
        if (label == "told") return tell(event.tags);

        event.kind = static_cast<nostr::EventKind>(number_in(take_until(head, '|')) % 65'536);
        const nostr::Signer& signer = scripted_signer(take_until(head, '|'));
        event.pubkey = signer.key();
        event.created_at = static_cast<std::int64_t>(number_in(head) % (nostr::max_created_at + 1));
        if (!event.tags.empty() && event.tags.back().size() == 2 && event.tags.back()[0] == "work") {
            const auto difficulty = static_cast<int>(number_in(event.tags.back()[1]) % (max_scripted_work + 1));
            event.tags.pop_back();
            nostr::mine(event, difficulty);
        }
        nostr::seal(event, signer);
        ids_[label] = event.id;
        request.events.push_back(nostr::to_text(event));
    }

  private:
    std::string read_item(std::string_view item) const {
        if (item.starts_with('@')) return scripted_signer(item.substr(1)).key().hex();
        if (!item.starts_with('#')) return std::string(item);
        const auto known = ids_.find(item.substr(1));
        return (known != ids_.end() ? known->second : EventId{nostr::sha256(item)}).hex();
    }

    nostr::Tag read_tag(std::string_view field) const {
        nostr::Tag tag;
        while (!field.empty()) tag.push_back(read_item(take_until(field, '|')));
        return tag;
    }

    template <class Hex>
    static std::set<Hex> hex_items(const nostr::Tag& tag) {
        std::set<Hex> items;
        for (const std::string& item : tag) {
            if (const auto hex = Hex::parse(item)) items.insert(*hex);
        }
        return items;
    }

    void tell(const std::vector<nostr::Tag>& tags) {
        for (const nostr::Tag& tag : tags) {
            if (tag[0] == "accepted") request.told.accepted = hex_items<EventId>(tag);
            if (tag[0] == "rules") request.told.rules = hex_items<EventId>(tag);
            if (tag[0] == "matchmakers") request.told.matchmakers = hex_items<PublicKey>(tag);
        }
    }

    std::map<std::string_view, EventId> ids_{{"rules", nostr::sashite_rules()}};
};

nostr::JudgeRequest publish_planned_bag(const PlanInput& input) {
    const SessionCase built = build_session(input.plan, Publishing::Signable);
    const nostr::Publisher publisher{.paired = input.law % 2 == 1, .challenger = option(seats, input.law / 2)};
    nostr::Publication publication(built.session, publisher);
    for (const Conclusion& conclusion : built.conclusions) publication.conclude(conclusion, built.session.attestations);
    return publication.request();
}

}  // namespace

nostr::JudgeRequest decode_bag_input(std::string_view bytes) {
    if (is_planned_bag(bytes)) {
        const auto input = decode_plan_input(bytes, session_choice_kinds);
        return input ? publish_planned_bag(*input) : nostr::JudgeRequest{};
    }
    BagScript script;
    while (!bytes.empty()) {
        if (const std::string_view line = take_until(bytes, '\n'); is_utf8(line)) script.read_line(line);
    }
    return std::move(script.request);
}

}  // namespace sanki::fuzz
