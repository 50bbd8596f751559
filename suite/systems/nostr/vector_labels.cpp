#include "suite/systems/nostr/vector_labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "properties/nostr/levels.hpp"
#include "properties/nostr/requests.hpp"
#include "properties/nostr/split.hpp"

namespace sanki::nostr {

std::string slug_of(std::string_view phrase) {
    std::string slug;
    for (std::size_t place = 0; place < phrase.size(); ++place) {
        const auto byte = static_cast<unsigned char>(phrase[place]);
        if (std::isalnum(byte) != 0) {
            slug += static_cast<char>(std::tolower(byte));
        } else if (place > 0 && phrase.substr(place - 1).starts_with(" -1")) {
            slug += "minus-";
        } else if (byte != '\'' && !slug.ends_with('-')) {
            slug += '-';
        }
    }
    return slug;
}

NamedVector vector_of(std::string_view topic, std::string_view rules, std::string_view phrase, std::string_view result,
                      std::string request, const Json& response) {
    NamedVector vector;
    for (std::string& rule : split(rules, ' ')) {
        if (std::ranges::count(vector.rules, rule) == 0) vector.rules.push_back(std::move(rule));
    }
    vector.id = fmt::format("{}/{}/{}", topic, slug_of(vector.rules.front()), slug_of(phrase));
    vector.note = fmt::format("{}. {}", phrase, result);
    vector.level = level_of(rules);
    vector.pairing = pairing_of_request(request);
    vector.request = std::move(request);
    vector.response = response.dump();
    return vector;
}

std::string result_of(const Outcome& outcome) {
    std::string text = "In the clean game first offers a draw and second accepts. Here";
    const auto state = [&](std::string_view subject, std::string_view word) {
        if (!word.empty()) text += fmt::format("{} {} is {}", text.ends_with("Here") ? "" : ",", subject, word);
    };
    state("the session", outcome.session);
    state("its rival", outcome.rival);
    state("the Conclusion", outcome.claim);
    state("first's resignation after it", outcome.follow_up);
    return text + '.';
}

}  // namespace sanki::nostr
