#include <nlohmann/json.hpp>

#include "engine/nostr/operations.hpp"
#include "engine/nostr/unicode.hpp"
#include "properties/harness/operation.hpp"
#include "properties/kernel/generators/game_choice.hpp"
#include "properties/nostr/cast.hpp"
#include "properties/nostr/families/families.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/placeholders.hpp"
#include "properties/nostr/spelling.hpp"
#include "properties/nostr/tampering.hpp"

namespace sanki::nostr {
namespace {

enum class TextChoice : std::uint8_t {
    Header,     ///< signer, kind, date, difficulty
    Character,  ///< place, class, code point (3)
    Spelling,   ///< row, whether in a tag
    Tamper,     ///< seed
    Respell,    ///< seed
    Envelope,   ///< row
    Last = Envelope,
};

/// Those that some library escapes, drops or normalises, though NOSTR-9 says how to hash them.
constexpr std::u32string_view awkward_characters =
    U"a\"\\/\b\t\n\f\r<>&' "
    U"\x7F\x80\x9F\xA0\xE9\x301\x7FF\x800\x2028\x2029\xD7FF\xE000\xFEFF\xFFFD\xFFFF\x10000\x10FFFF";
constexpr std::uint8_t control_class = 2;

char32_t character_of(const Choice& choice) {
    const auto& values = choice.values;
    if (values[1] % 3 == 0) return option(awkward_characters, values[2]);
    if (values[1] % 3 == control_class) return values[2] % 0x20;
    const char32_t point = 0x20 + ((values[2] | values[3] << 8 | values[4] << 16) % (0x110000 - 0x20));
    return is_surrogate(point) ? point + 0x800 : point;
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
        for (const Choice& choice : plan) {
            const auto& values = choice.values;
            if (member<TextChoice>(choice.kind) == TextChoice::Header) {
                signer_ =
                    values[0] % 8 == 7 ? &signer_with_leading_zero() : Cast::number(values[0]).players[Seat::First];
                event.kind = static_cast<EventKind>(option(std::array{1, 0, 7, 3423, 3410, 30023, 65535}, values[1]));
                event.created_at = 1'800'000'000 + (std::int64_t{values[2]} << 24);
                difficulty = values[3] % 10;
            } else if (member<TextChoice>(choice.kind) == TextChoice::Character) {
                const std::size_t place = values[0] % 3;
                if (place > 0 && event.tags.empty()) event.tags.push_back({"t", ""});
                append_utf8(place == 0 ? event.content : event.tags[0][2 - place], character_of(choice));
                if (values[1] % 3 == control_class) level_ = Level::Advisory;  // NOSTR-10
            }
        }
        event.pubkey = signer_->key();
        if (difficulty > 0) mine(event, difficulty);
        seal(event, *signer_);
        if (difficulty_of(event.id) >= 8) classes_.emplace_back("nostr/work-past-a-byte");
    }

    void vary(const Choice& choice) {
        Random dice = dice_of(choice);
        switch (member<TextChoice>(choice.kind)) {
            case TextChoice::Spelling: {
                const Spelling& row = spellings()[choice.values[0] % spellings().size()];
                variations_.push_back(spell(row, event, *signer_, choice.values[1] % 2 == 1));
                classes_.emplace_back(row.valid ? "nostr/valid-spelling" : "nostr/invalid-spelling");
                return rest_on(row.rules, level_of(row.rules));
            }
            case TextChoice::Tamper:
                tampered_text = variations_.emplace_back(to_text(tampered(event, dice)));
                classes_.emplace_back("nostr/tampered");
                return;
            case TextChoice::Respell:
                respelt_text = variations_.emplace_back(respelt(event, dice));
                classes_.emplace_back("nostr/respelt");
                return;
            case TextChoice::Envelope: {
                const Envelope row = option(envelopes(), choice.values[0]);
                const std::string request = Placeholders{}.fill(row.request);
                envelopes_.push_back({operation_of(request), request});
                classes_.emplace_back("nostr/envelope");
                return rest_on(row.rules, Level::Abi);
            }
            default: return;
        }
    }

    void rest_on(std::string_view rules, Level level) {
        rules_ = {split(rules, ' ').front()};
        level_ = std::max(level_, level);
    }

    const Signer* signer_ = Cast::number(0).players[Seat::First];
    std::vector<std::string> variations_;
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
        while (plan.size() < 8) plan.push_back(choose_with_seed(random, TextChoice::Envelope));
        return plan;
    }
    const Level level = random.percent(65) ? Level::Required : Level::Advisory;
    const int difficulty = random.percent(3) ? 8 : random.between(0, 3);
    Plan plan{choose_with_seed(random, TextChoice::Header)};
    plan.back().values[3] = static_cast<std::uint8_t>(difficulty);
    for (std::size_t count = random.below(4 + (size / 8)); count > 0; --count) {
        plan.push_back(choose_with_seed(random, TextChoice::Character));
        plan.back().values[1] = random.weighted({6, 2, level == Level::Advisory ? 2U : 0U});
    }
    for (int count = 0; count < 10;) {
        const std::size_t row = random.below(spellings().size());
        if (level_of(spellings()[row].rules) != level) continue;
        plan.push_back(choose_with_seed(random, TextChoice::Spelling, row));
        ++count;
    }
    plan.push_back(choose_with_seed(random, TextChoice::Tamper));
    plan.push_back(choose_with_seed(random, TextChoice::Respell));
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
