#include "suite/verify/dump.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <mutex>

#include "engine/nostr/validation.hpp"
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
    if (kind == Piece::Kind::Unclosed) return {"NOSTR-6", "the array or relay message that starts here is cut short"};
    static_assert(max_event_bytes == 4 << 20);
    return {"NOSTR-1", "it does not end within 4 MiB, the most that is read as one event"};
}

std::string excerpt_of(std::string_view text) {
    const auto event = parse_event(text);
    if (event) return fmt::format("kind {}, id {}", static_cast<int>(event->kind), event->id.hex());
    const std::string_view start = trimmed(text);
    return std::string(start.substr(0, excerpt_bytes)) + (start.size() > excerpt_bytes ? "…" : "");
}

/// Threads take turns at the splitter and at the dump, and verify in between.
class SharedReading {
  public:
    SharedReading(Splitter& splitter, Dump& dump) : splitter_(&splitter), dump_(&dump) {}

    void work() {
        std::vector<Piece> pieces;
        for (std::size_t batch = take_batch(pieces); !pieces.empty(); batch = take_batch(pieces)) {
            Bag bag;
            std::vector<Damage> damage;
            for (const Piece& piece : pieces) {
                const auto reason = admit(piece, bag);
                if (reason) damage.push_back({dump_->files.size() - 1, piece.line, *reason, excerpt_of(piece.text)});
            }
            const std::scoped_lock lock(dump_turn_);
            dump_->bag.merge(std::move(bag));
            dump_->valid_texts += pieces.size() - damage.size();
            if (!damage.empty()) damage_by_batch_[batch] = std::move(damage);
        }
    }

    /// Call it once the threads are done.
    void hand_over_damage() {
        const auto place_of = [](const Damage& damage) { return std::pair(damage.file, damage.line); };
        for (auto& [batch, found] : damage_by_batch_) {
            // An array is known to be cut short only after the damage inside it.
            for (Damage& damage : found) {
                const auto next = std::ranges::upper_bound(dump_->damage, place_of(damage), {}, place_of);
                dump_->damage.insert(next, std::move(damage));
            }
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

    static std::optional<Reason> admit(const Piece& piece, Bag& bag) {
        if (piece.kind != Piece::Kind::Object) return reason_for(piece.kind);
        const auto event = validate_event(piece.text);
        if (!event) return reason_for(event.error());
        bag.add(*event);
        return std::nullopt;
    }

    Splitter* splitter_;
    Dump* dump_;
    std::mutex splitter_turn_;
    std::mutex dump_turn_;
    std::size_t batches_ = 0;
    std::map<std::size_t, std::vector<Damage>> damage_by_batch_;
};

}  // namespace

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
