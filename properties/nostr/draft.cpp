#include "properties/nostr/draft.hpp"

#include <algorithm>

#include "engine/nostr/tags.hpp"
#include "properties/nostr/split.hpp"

namespace sanki::nostr {
namespace {

auto tags_like(const std::string& pattern) {
    return [start = split(pattern, '|')](const Tag& tag) {
        const auto agrees = [](const std::string& wanted, const std::string& found) {
            return wanted == "*" || wanted == found;
        };
        return tag.size() >= start.size() && std::equal(start.begin(), start.end(), tag.begin(), agrees);
    };
}

Tag* first_tag_like(Event& event, const std::string& pattern) {
    const auto found = std::ranges::find_if(event.tags, tags_like(pattern));
    return found == event.tags.end() ? nullptr : &*found;
}

void reverse_tags_like(Event& event, const std::string& pattern) {
    const auto matches = tags_like(pattern);
    std::vector<Tag*> found;
    for (Tag& tag : event.tags) {
        if (matches(tag)) found.push_back(&tag);
    }
    for (std::size_t low = 0; low < found.size() / 2; ++low) std::swap(*found[low], *found[found.size() - 1 - low]);
}

Tag with_element(Tag tag, const Edit& edit, Placeholders names) {
    const auto place = static_cast<std::size_t>(edit.number);
    tag.resize(std::max(tag.size(), place + 1));
    names.values["was"] = tag[place];
    names.values["marker"] = marker_of(tag);
    tag[place] = names.fill(edit.other);
    return tag;
}

const Signer* signer_of(const Cast& cast, const std::string& key, const Signer* otherwise) {
    const Signer* found = cast.signer_of(PublicKey::parse(key).value_or(PublicKey{}));
    return found != nullptr ? found : otherwise;
}

/// Varies the nonce or, in an event without one, a relay hint.
void mine_exactly(Event& event, int bits) {
    Tag* nonce = first_tag_like(event, "nonce|*");
    Tag* link = first_tag_like(event, "e|*|*");
    if (nonce == nullptr && link == nullptr) return;
    std::string& varied = nonce != nullptr ? (*nonce)[1] : (*link)[2];
    const std::string prefix = nonce != nullptr ? "" : std::string(relay_url) + "/";
    // No nonce could pass for a difficulty.
    int count = 1000;
    do {
        varied = prefix + std::to_string(count++);
    } while (difficulty_of(compute_id(event)) != bits);
}

}  // namespace

void Draft::apply(const Edit& edit, const Placeholders& names, const Cast& cast) {
    const std::string text = names.fill(edit.text);
    const std::string other = names.fill(edit.other);
    const Signer& stranger = *cast.strangers[Seat::First];
    switch (edit.verb) {
        case Verb::Add: event.tags.push_back(split(text, '|')); break;
        case Verb::Drop: std::erase_if(event.tags, tags_like(text)); break;
        case Verb::Replace:
            if (Tag* tag = first_tag_like(event, text)) *tag = split(other, '|');
            break;
        case Verb::Repeat:
            if (const Tag* tag = first_tag_like(event, text)) event.tags.push_back(Tag(*tag));
            break;
        case Verb::Set:
            for (Tag& tag : event.tags) {
                if (tags_like(text)(tag)) tag = with_element(tag, edit, names);
            }
            break;
        case Verb::Cut:
            for (Tag& tag : event.tags) {
                if (tags_like(text)(tag)) tag.resize(std::min(tag.size(), static_cast<std::size_t>(edit.number)));
            }
            break;
        case Verb::Precede:
        case Verb::Follow:
            if (const Tag* tag = first_tag_like(event, text)) {
                const auto place = edit.verb == Verb::Precede ? event.tags.begin() : event.tags.end();
                event.tags.insert(place, with_element(*tag, edit, names));
            }
            break;
        case Verb::Reverse: reverse_tags_like(event, text); break;
        case Verb::Recast:
            for (Tag& tag : event.tags) std::ranges::replace(tag, text, other);
            if (signer->key().hex() == text) signer = signer_of(cast, other, signer);
            break;
        case Verb::Content: event.content = text; break;
        case Verb::Scores:
            for (const Seat seat : seats) {
                Tag* tag = first_tag_like(event, "result|" + cast.players[seat]->key().hex() + "|*");
                if (tag != nullptr) (*tag)[2] = seat == Seat::First ? text : other;
            }
            break;
        case Verb::SignedBy: signer = signer_of(cast, text, signer); break;
        case Verb::Delegated:
            event.tags.push_back(delegation_tag(*signer, stranger.key()));
            signer = &stranger;
            break;
        case Verb::Delegating: event.tags.push_back(delegation_tag(stranger, signer->key())); break;
        case Verb::Kind: event.kind = static_cast<EventKind>(edit.number); break;
        case Verb::At: timing = names.origin + edit.number; break;
        case Verb::Dated: date = std::stoll(text); break;
        case Verb::Untimed: timed = false; break;
        case Verb::Absent: in_bag = false; break;
        case Verb::Forged: forged = true; break;
        case Verb::ForgedFirst: forged_first = true; break;
        case Verb::AlteredCopy: altered_copy = true; break;
        case Verb::SignedTwice: signed_twice = true; break;
        case Verb::AlteredFirst: altered_first = true; break;
        case Verb::Tampered: tampered = true; break;
        case Verb::Copied: copied = true; break;
        case Verb::Respelt: respelt = true; break;
        case Verb::Bits: bits = static_cast<int>(edit.number); break;
        default: break;  // The other verbs are not about one event.
    }
}

void Draft::finish(std::int64_t usual_date) {
    event.created_at = date.value_or(usual_date);
    event.pubkey = signer->key();
    if (bits) mine_exactly(event, *bits);
    seal(event, *signer);
}

}  // namespace sanki::nostr
