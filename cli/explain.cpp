#include "suite/explain/explain.hpp"

#include <iostream>

#include "cli/game_options.hpp"
#include "suite/explain/game_page.hpp"
#include "suite/fuzzing/targets.hpp"
#include "suite/support/output.hpp"
#include "suite/verify/wording.hpp"

namespace sanki::cli {
namespace {

struct ExplainArguments {
    std::string subject;
    std::string target;
    std::optional<std::string> html;
    RelayOptions relays;
    InquiryOptions inquiry;

    bool can_only_mean_games() const {
        return html || !relays.urls.empty() || !inquiry.games.empty() || nostr::names_nostr_subject(subject);
    }
};

void explain_signed_games(const ExplainArguments& given) {
    if (given.html) or_throw(check_output(*given.html, html_page));
    const nostr::Sources sources = or_throw(nostr::sort_sources({given.subject}, given.relays.urls));
    const nostr::Inquiry inquiry = given.inquiry.resolve(sources);
    const nostr::Dump dump = given.relays.read(sources, 1);
    const nostr::Verification verification(dump, inquiry);
    or_throw(verification.check_found());
    if (verification.games().empty()) {
        const auto& gaps = verification.gaps();
        throw std::runtime_error(gaps.empty() ? "the input holds no Sanki game"
                                              : "incomplete: " + in_words(gaps.front()));
    }
    if (!given.html) return explain(verification, std::cout);
    or_throw(write_output(*given.html, html_page, or_throw(game_page(verification))));
}

}  // namespace

Action define_explain(CLI::App& command) {
    const auto given = std::make_shared<ExplainArguments>();
    command
        .add_option(
            "ID-OR-FILE", given->subject,
            "A rule's id, a vector's id or a pattern of ids, a game (nevent1…), or a file of cases, requests or signed "
            "events; - is stdin")
        ->required();
    command
        .add_option("--target", given->target,
                    "Read the file as an input of this fuzz target, if its path does not show that")
        ->check(CLI::IsMember(std::vector<std::string>(fuzz::target_names.begin(), fuzz::target_names.end())));
    command.add_option("--html", given->html, "Write a signed game as a page to step through")->type_name("FILE");
    given->relays.add_to(command);
    given->inquiry.add_to(command);
    return [given] {
        if (!given->target.empty()) {
            or_throw(explain_fuzz_input(given->subject, given->target, std::cout));
        } else if (given->can_only_mean_games()) {
            explain_signed_games(*given);
        } else {
            or_throw(explain(given->subject, std::cout, given->inquiry.resolve()));
        }
        return ExitStatus::Passed;
    };
}

}  // namespace sanki::cli
