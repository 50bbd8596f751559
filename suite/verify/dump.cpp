#include "suite/verify/dump.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <mutex>
#include <tuple>

#include "engine/nostr/validation.hpp"
#include "suite/relay/messages.hpp"
#include "suite/relay/url.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/splitter.hpp"

namespace sanki::nostr {
namespace {

constexpr std::size_t bytes_a_batch = std::size_t{128} << 10;
constexpr std::size_t excerpt_bytes = 40;

/// What a file is, if its first bytes show that it is not UTF-8 text.
std::optional<std::string_view> foreign_format(std::string_view start) {
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))
        return "is in UTF-16 or UTF-32; save it as UTF-8";
    for (const std::string_view magic : {"\x1F\x8B", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "PK\x03\x04", "BZh"}) {
        if (start.starts_with(magic)) return "is compressed; unpack it, or pipe it to `sanki verify -`";
    }
    return std::nullopt;
}

Reason reason_for(Piece::Kind kind) {
    if (kind == Piece::Kind::Junk) return {"NOSTR-1", "it is neither an event nor a relay message"};
    if (kind == Piece::Kind::Message) return {"RELAY-1", "it is a malformed relay message"};
    if (kind == Piece::Kind::Unclosed)
        return {"NOSTR-6", "the array, wrapper or message that starts here is cut short"};
    static_assert(max_event_bytes == 4 << 20);
    return {"NOSTR-1", "it does not end within 4 MiB, the most that is read as one event"};
}

std::string excerpt_of(std::string_view text) {
    const auto event = parse_event(text);
    if (event) return fmt::format("kind {}, id {}", static_cast<int>(event->kind), event->id.hex());
    const std::string_view start = trimmed(text);
    return std::string(start.substr(0, excerpt_bytes)) + (start.size() > excerpt_bytes ? "…" : "");
}

/// False if the message is malformed.
bool note_message(std::string_view text, Place place, Transcript& transcript) {
    constexpr std::size_t quoted_bytes = 200;
    const auto message = relay::parse_relay_message(text);
    if (!message) return message.error().type == "EOSE";
    const auto cut_short = [&](std::string what) {
        if (!transcript.cut_short) transcript.cut_short = {place, std::move(what)};
    };
    if (const auto* receipt = std::get_if<relay::Receipt>(&*message)) {
        const auto id = EventId::parse(receipt->id);
        if (id && receipt->is_refusal()) transcript.refused.try_emplace(*id, place);
        if (id && !receipt->is_refusal()) transcript.confirmed.insert(*id);
    } else if (const auto* closed = std::get_if<relay::Closed>(&*message)) {
        if (closed->is_refusal()) cut_short("the read was cut short: " + printable(closed->message, quoted_bytes));
    } else if (const auto* end = std::get_if<relay::EndOfStored>(&*message)) {
        if (end->more) cut_short("the relay says that it holds more than it sent");
    }
    return true;
}

/// What one thread makes of some pieces.
struct Batch {
    Bag bag;
    Transcript transcript;
    std::size_t valid_texts = 0;
    std::size_t damaged_places = 0;
    std::vector<Damage> damage;

    void add(const Piece& piece, Place place) {
        const auto reason = admit(piece, place);
        if (!reason) return;
        ++damaged_places;
        // What is cut short is known only after the damage inside it, and is listed before.
        if (damage.size() < max_damage_listed || place < damage.back().place)
            damage.push_back({place, *reason, excerpt_of(piece.text)});
    }

    std::optional<Reason> admit(const Piece& piece, Place place) {
        if (piece.kind == Piece::Kind::Message && note_message(piece.text, place, transcript)) return std::nullopt;
        if (!piece.holds_object()) return reason_for(piece.kind);
        const auto event = validate_event(piece.text);
        if (!event) return reason_for(event.error());
        bag.add(*event);
        ++valid_texts;
        if (piece.kind == Piece::Kind::Sent) transcript.sent.insert(event->id);
        if (piece.kind == Piece::Kind::Delivered) transcript.delivered.insert(event->id);
        return std::nullopt;
    }
};

/// Threads take turns at the splitter and at the dump, and verify in between.
class SharedReading {
  public:
    SharedReading(Splitter& splitter, Dump& dump) : splitter_(&splitter), dump_(&dump) {}

    void work() {
        std::vector<Piece> pieces;
        for (std::size_t number = take_batch(pieces); !pieces.empty(); number = take_batch(pieces)) {
            Batch batch;
            for (const Piece& piece : pieces) batch.add(piece, {dump_->files.size() - 1, piece.line});
            const std::scoped_lock lock(dump_turn_);
            dump_->bag.merge(std::move(batch.bag));
            dump_->transcript.merge(std::move(batch.transcript));
            dump_->valid_texts += batch.valid_texts;
            dump_->damaged_places += batch.damaged_places;
            for (Damage& damage : batch.damage) {
                const std::pair order(damage.place, number);
                first_damage_.emplace(order, std::move(damage));
                if (first_damage_.size() > max_damage_listed) first_damage_.erase(std::prev(first_damage_.end()));
            }
        }
    }

    /// Call it once the threads are done.
    void hand_over_damage() {
        for (auto& [order, damage] : first_damage_) {
            if (dump_->damage.size() < max_damage_listed) dump_->damage.push_back(std::move(damage));
        }
    }

  private:
    /// Returns the number of the batch.
    std::size_t take_batch(std::vector<Piece>& pieces) {
        pieces.clear();
        const std::scoped_lock lock(splitter_turn_);
        for (std::size_t bytes = 0; bytes < bytes_a_batch;) {
            auto piece = splitter_->next();
            if (!piece) break;
            bytes += sizeof(Piece) + pieces.emplace_back(std::move(*piece)).text.size();
        }
        return batches_++;
    }

    Splitter* splitter_;
    Dump* dump_;
    std::mutex splitter_turn_;
    std::mutex dump_turn_;
    std::size_t batches_ = 0;
    std::multimap<std::pair<Place, std::size_t>, Damage> first_damage_;  ///< By place, then by batch.
};

}  // namespace

void Transcript::merge(Transcript&& other) {
    for (const auto& [id, place] : other.refused) {
        Place& first = refused.try_emplace(id, place).first->second;
        first = std::min(first, place);
    }
    confirmed.merge(other.confirmed);
    sent.merge(other.sent);
    delivered.merge(other.delivered);
    if (other.cut_short && (!cut_short || std::tie(other.cut_short->place, other.cut_short->what) <
                                              std::tie(cut_short->place, cut_short->what)))
        cut_short = std::move(other.cut_short);
}

bool Transcript::denies(const EventId& id) const {
    if ((refused.empty() && confirmed.empty()) || confirmed.contains(id)) return false;
    return refused.contains(id) || (sent.contains(id) && !delivered.contains(id));
}

const RelayRead* Dump::read_of(const Designation& designation) const {
    const auto* url = std::get_if<RelayUrl>(&designation);
    if (url == nullptr) return nullptr;
    const auto found = std::ranges::find(relays, relay::without_trailing_slashes(*url), &RelayRead::url);
    return found == relays.end() ? nullptr : &*found;
}

Result<void> Dump::read(std::istream& input, const std::string& name, unsigned jobs) {
    Splitter splitter(input);
    if (const auto format = foreign_format(splitter.ahead()))
        return tl::unexpected(fmt::format("{} {}", printable(name), *format));
    files.push_back(name);
    SharedReading reading(splitter, *this);
    {
        std::vector<std::future<void>> helpers;
        const bool is_worth_sharing = splitter.ahead().size() > bytes_a_batch;
        for (unsigned job = 1; job < jobs && is_worth_sharing; ++job) {
            helpers.push_back(std::async(std::launch::async, &SharedReading::work, &reading));
        }
        reading.work();
        for (auto& helper : helpers) helper.get();
    }
    reading.hand_over_damage();
    if (input.bad()) return tl::unexpected(fmt::format("cannot read {} to its end", printable(name)));
    return {};
}

}  // namespace sanki::nostr
