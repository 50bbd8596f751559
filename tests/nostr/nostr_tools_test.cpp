#include <gtest/gtest.h>
#include <utf8.h>

#include "properties/nostr/scene.hpp"
#include "properties/nostr/split.hpp"
#include "tests/nostr/example_game.hpp"
#include "tests/scratch.hpp"

namespace sanki::nostr {
namespace {

std::vector<std::string> events_we_sign() {
    std::vector<std::string> texts = example_game().request().events;
    const std::array edits{words::rule_system.include(), words::pairing.stamp().include()};
    for (const std::string& text : stage({}, edits).request.events) texts.push_back(text);
    std::string low;
    for (char32_t point = 0; point < 0x300; ++point) utf8::append(point, low);
    for (const std::string& awkward :
         {low, std::string("\u2028\u2029\uFEFF\uFFFD\uD7FF\uE000 e\u0301 \\u0041 </script>"),
          std::string("\U0001F004\U0010FFFF\xEF\xBF\xBF"), std::string()}) {
        Event event{
            .created_at = max_created_at, .kind = EventKind{65535}, .tags = {{awkward, awkward}}, .content = awkward};
        sign(event, Signer::from_seed(awkward));
        texts.push_back(to_text(event));
    }
    return texts;
}

TEST(NostrTools, AcceptsWhatWeSignAndWeAcceptWhatItSigns) {
    std::vector<std::string> texts = events_we_sign();
    Event forged = parse_event(texts.front()).value();
    forged.sig[40] ^= 1;
    texts.push_back(to_text(forged));

    const Scratch scratch;
    const std::string command = "node '" SANKI_SOURCE_DIR "/tests/nostr/nostr_tools.mjs' <'" +
                                scratch.write("events", as_lines(texts)).string() + "' >'" +
                                scratch.path("out").string() + "'";
    ASSERT_EQ(std::system(command.c_str()), 0) << "it needs node, and `npm ci`";
    const auto lines = split(scratch.read("out"), '\n');
    ASSERT_EQ(lines.size(), 2 * texts.size() + 1);
    for (std::size_t place = 0; place < texts.size(); ++place) {
        EXPECT_EQ(lines[2 * place], place + 1 < texts.size() ? "accepted" : "refused") << texts[place];
        EXPECT_TRUE(validate_event(lines[2 * place + 1])) << lines[2 * place + 1];
    }
}

}  // namespace
}  // namespace sanki::nostr
