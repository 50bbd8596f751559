#include <utf8.h>

#include <nlohmann/json.hpp>

#include "engine/nostr/operations.hpp"
#include "properties/harness/operation.hpp"
#include "properties/kernel/generators/game_choice.hpp"
#include "properties/nostr/cast.hpp"
#include "properties/nostr/families/families.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/placeholders.hpp"
#include "properties/nostr/spelling.hpp"
#include "properties/nostr/split.hpp"
#include "properties/nostr/tampering.hpp"

namespace sanki::nostr {
namespace {

enum class TextChoice : std::uint8_t {
    Header,
    Character,
    Spelling,
    Tamper,
    Respell,
    Envelope,
    AnySpelling,
    ParsedTag,
    LateForgery,
    Last = LateForgery,
};

constexpr std::array usual_kinds{1, 0, 7, 3423, 3410, 30023, 65535};

struct Header {
    static constexpr TextChoice kind = TextChoice::Header;
    Byte signer{};
    OneOf<usual_kinds> event_kind{};
    Byte date{};
    Byte difficulty{};
};

enum class TextPlace : std::uint8_t { Content, TagValue, TagName, Last = TagName };
enum class CharacterClass : std::uint8_t { Awkward, Any, Control, Last = Control };

struct Character {
    static constexpr TextChoice kind = TextChoice::Character;
    Among<TextPlace> place{};
    Among<CharacterClass> sort{};
    Bytes<3> point{};  ///< The lowest byte first.
};

/// One of the `first_release_spellings`.
struct SpellingRow {
    static constexpr TextChoice kind = TextChoice::Spelling;
    Byte row{};
    Flag in_tag{};
};

struct Tamper {
    static constexpr TextChoice kind = TextChoice::Tamper;
    Bytes<7> seed{};
};

struct Respell {
    static constexpr TextChoice kind = TextChoice::Respell;
    Bytes<7> seed{};
};

struct EnvelopeRow {
    static constexpr TextChoice kind = TextChoice::Envelope;
    Byte row{};
};

struct AnySpelling {
    static constexpr TextChoice kind = TextChoice::AnySpelling;
    Byte row{};
    Flag in_tag{};
};

/// Tags that some library parses and writes again before it hashes them.
constexpr auto parsed_tag_names = std::to_array<std::string_view>(
    {"t", "e", "p", "r", "a", "relay", "url", "nonce", "expiration", "delegation", "amount", "client"});
constexpr auto fragile_values =
    std::to_array<std::string_view>({"", "007", "+8", "1.0", "1e3", " a ", "Sanki", "wss://Relay.Example.com",
                                     "wss://a.example:443/", "<ab*32>", "<AB*32>", "root", "<9*25>", "null"});

struct ParsedTag {
    static constexpr TextChoice kind = TextChoice::ParsedTag;
    OneOf<parsed_tag_names> name{};
    Byte length{};
    std::array<OneOf<fragile_values>, 4> values{};
};

/// A tampered copy is asked about after the real event, which a verifier may have remembered.
struct LateForgery {
    static constexpr TextChoice kind = TextChoice::LateForgery;
    Bytes<7> seed{};
};

/// Those that some library escapes, drops or normalises, though NOSTR-9 says how to hash them.
constexpr std::u32string_view awkward_characters =
    U"a\"\\/\b\t\n\f\r<>&' "
    U"\x7F\x80\x9F\xA0\xE9\x301\x7FF\x800\x2028\x2029\xD7FF\xE000\xFEFF\xFFFD\xFFFF\x10000\x10FFFF";

char32_t character_of(const Character& character) {
    const auto [low, middle, high] = character.point;
    if (character.sort == CharacterClass::Awkward) return option(awkward_characters, low);
    if (character.sort == CharacterClass::Control) return low % 0x20;
    const char32_t point = 0x20 + ((low | middle << 8 | high << 16) % (0x110000 - 0x20));
    const bool is_surrogate = point >= 0xD800 && point <= 0xDFFF;
    return is_surrogate ? point + 0x800 : point;
}

std::string validation_of(std::string text) { return encode_request(ValidateRequest{std::move(text)}); }

class TextCase final : public Scenario {
  public:
    explicit TextCase(const Plan& plan) {
        compose(plan);
        for (const Choice& choice : plan) vary(choice);
    }

    std::vector<Question> questions() const override {
        std::vector<Question> all = envelopes_;
        for (const std::string& text : variations_) all.push_back({"validate_event", validation_of(text)});
        all.push_back({"validate_event", validation_of(to_text(event))});
        for (const std::string& text : late_forgeries_) all.push_back({"validate_event", validation_of(text)});
        // A bag may be read by other code than a single event. Only invalid texts are sure to mean nothing there.
        if (!variations_.empty() && !validate_event(variations_.front())) {
            all.push_back({"judge_events", encode_request(JudgeRequest{{variations_.front()}})});
        }
        return all;
    }
    std::vector<std::string> classes() const override { return classes_; }
    Level level() const override { return level_; }
    std::vector<std::string> rules() const override {
        return variations_.size() + envelopes_.size() == 1 ? rules_ : std::vector<std::string>{};
    }

    Event event{.created_at = 1'800'000'000, .kind = EventKind{1}};
    std::optional<std::string> tampered_text;
    std::optional<std::string> respelt_text;

  private:
    void compose(const Plan& plan) {
        int difficulty = 0;
        for (const Header header : choices_of<Header>(plan)) {
            signer_ =
                header.signer % 8 == 7 ? &signer_with_leading_zero() : Cast::number(header.signer).players[Seat::First];
            event.kind = static_cast<EventKind>(*header.event_kind);
            event.created_at = 1'800'000'000 + (std::int64_t{header.date} << 24);
            difficulty = header.difficulty % 10;
        }
        for (const Character character : choices_of<Character>(plan)) {
            utf8::append(character_of(character), text_at(character.place));
        }
        for (const ParsedTag chosen : choices_of<ParsedTag>(plan)) {
            Tag& tag = event.tags.emplace_back(Tag{std::string(*chosen.name)});
            for (const auto value : std::span(chosen.values).first(chosen.length % (chosen.values.size() + 1))) {
                tag.push_back(Placeholders{}.fill(*value));
            }
        }
        event.pubkey = signer_->key();
        if (difficulty > 0) mine(event, difficulty);
        seal(event, *signer_);
        if (difficulty_of(event.id) >= 8) classes_.emplace_back("nostr/work-past-a-byte");
    }

    std::string& text_at(TextPlace place) {
        if (place == TextPlace::Content) return event.content;
        if (event.tags.empty()) event.tags.push_back({"t", ""});
        return place == TextPlace::TagName ? event.tags.front().front() : event.tags.front().back();
    }

    void vary(const Choice& choice) {
        Random dice = dice_of(choice);
        if (choice.is<SpellingRow>()) {
            const auto chosen = choice.as<SpellingRow>();
            add_spelling(spellings()[chosen.row % first_release_spellings], chosen.in_tag);
        } else if (choice.is<AnySpelling>()) {
            const auto chosen = choice.as<AnySpelling>();
            add_spelling(option(spellings(), chosen.row), chosen.in_tag);
        } else if (choice.is<LateForgery>()) {
            late_forgeries_.push_back(to_text(tampered(event, dice)));
        } else if (choice.is<Tamper>()) {
            tampered_text = variations_.emplace_back(to_text(tampered(event, dice)));
            classes_.emplace_back("nostr/tampered");
        } else if (choice.is<Respell>()) {
            respelt_text = variations_.emplace_back(respelt(event, dice));
            classes_.emplace_back("nostr/respelt");
        } else if (choice.is<EnvelopeRow>()) {
            const Envelope row = option(envelopes(), choice.as<EnvelopeRow>().row);
            const std::string request = Placeholders{}.fill(row.request);
            envelopes_.push_back({operation_of(request), request});
            classes_.emplace_back("nostr/envelope");
            rest_on(row.rules, Level::Abi);
        }
    }

    void add_spelling(const Spelling& row, bool in_tag) {
        variations_.push_back(spell(row, event, *signer_, in_tag));
        classes_.emplace_back(row.valid ? "nostr/valid-spelling" : "nostr/invalid-spelling");
        rest_on(row.rules, level_of(row.rules));
    }

    void rest_on(std::string_view rules, Level level) {
        rules_ = {split(rules, ' ').front()};
        level_ = std::max(level_, level);
    }

    const Signer* signer_ = Cast::number(0).players[Seat::First];
    std::vector<std::string> variations_;
    std::vector<std::string> late_forgeries_;
    std::vector<Question> envelopes_;
    std::vector<std::string> classes_;
    std::vector<std::string> rules_;
    Level level_ = Level::Required;
};

Finding tampering_invalidates(Probe& probe, const TextCase& texts) {
    if (!texts.tampered_text || probe.ask(validation_of(*texts.tampered_text)).at("valid") == false)
        return std::nullopt;
    return Violation{"an event is valid although a byte of it was changed after signing"};
}

Finding spelling_means_nothing(Probe& probe, const TextCase& texts) {
    if (!texts.respelt_text) return std::nullopt;
    const Json plain = probe.ask(validation_of(to_text(texts.event)));
    if (probe.ask(validation_of(*texts.respelt_text)) == plain) return std::nullopt;
    return Violation{"two spellings of one event get different answers"};
}

Plan draw_texts(Random& random, unsigned size) {
    if (random.percent(10)) {
        Plan plan;
        while (plan.size() < 8) plan.push_back(EnvelopeRow{.row = random.byte()});
        return plan;
    }
    const auto level = random.pick<Level>({{Level::Required, 75}, {Level::Advisory, 25}});
    Plan plan{Header{.signer = random.byte(),
                     .event_kind = random.pick(usual_kinds),
                     .date = random.byte(),
                     .difficulty = random.percent(3) ? 8 : random.between(0, 3)}};
    for (std::size_t count = random.below(4 + (size / 8)); count > 0; --count) {
        using enum CharacterClass;
        plan.push_back(Character{.place = Byte(random.byte()),
                                 .sort = random.pick<CharacterClass>({{Awkward, 6}, {Any, 2}, {Control, 1}}),
                                 .point = random.bytes<3>()});
    }
    for (std::size_t count = random.below(3); count > 0; --count) {
        ParsedTag tag{.name = random.pick(parsed_tag_names), .length = random.byte()};
        for (auto& value : tag.values) value = random.pick(fragile_values);
        plan.push_back(tag);
    }
    for (int count = 0; count < 12;) {
        const std::size_t row = random.below(spellings().size());
        if (level_of(spellings()[row].rules) != level) continue;
        plan.push_back(AnySpelling{.row = row, .in_tag = random.percent(50)});
        ++count;
    }
    plan.push_back(Tamper{random.bytes<7>()});
    plan.push_back(Respell{random.bytes<7>()});
    plan.push_back(LateForgery{random.bytes<7>()});
    return plan;
}

}  // namespace

Family text_family() {
    return {
        .name = "event-texts",
        .share = 2,
        .kinds = static_cast<std::uint8_t>(TextChoice::Last) + 1,
        .draw = draw_texts,
        .build = [](const Plan& plan) -> std::unique_ptr<Scenario> { return std::make_unique<TextCase>(plan); },
        .laws = {{"wire-tampering-invalidates",
                  "Changing any signed byte makes an event invalid.",
                  {"NOSTR-8", "NOSTR-11"},
                  {"validate_event"},
                  on(tampering_invalidates)},
                 {"wire-spelling",
                  "Member order, white space and escapes in an event's text mean nothing.",
                  {"NOSTR-1"},
                  {"validate_event"},
                  on(spelling_means_nothing)}},
        .laws_per_case = 1,
        .classes = {"nostr/work-past-a-byte", "nostr/valid-spelling", "nostr/invalid-spelling", "nostr/tampered",
                    "nostr/respelt", "nostr/envelope"},
    };
}

}  // namespace sanki::nostr
