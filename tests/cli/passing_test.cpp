#include <nlohmann/json.hpp>

#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

using testing::HasSubstr;
using testing::Not;

class APass : public Shell {
  protected:
    void SetUp() override { write_elapsed_cases({1}); }

    const std::string check = "sanki check --only vectors --vectors cases --jobs 1 ";
};

TEST_F(APass, IsNotGivenWhenNothingWasNamed) {
    for (const std::string words :
         {"-- $UNSET", "-- \"$UNSET\"", "--json $UNSET -- sanki serve", "--require \"$UNSET\""}) {
        EXPECT_THAT(run(check + words), ends(2)) << words;
    }
    EXPECT_THAT(run("mkdir d; sanki check --cases 5 --vectors d"), cannot_run("d holds no case"));
    EXPECT_THAT(run("false | sanki check --cases 5 --vectors -"), cannot_run("stdin holds no case"));
    EXPECT_THAT(run(check + "--id t1 --id t2"), cannot_run("--id t2 matches nothing"));
}

TEST_F(APass, IsForTheVeryWordsAfterTheDashes) {
    const std::string words = "'[a,b]' '[]' '' -- %% ++ '{}' --help --write-known-failures 'a b'";
    EXPECT_THAT(run(check + R"(-- sh -c 'printf "<%s>" "$@" >words; exec sanki serve' sh )" + words), ends(0));
    EXPECT_EQ(scratch.read("words"), "<[a,b]><[]><><--><%%><++><{}><--help><--write-known-failures><a b>");
    EXPECT_THAT(run(check + "-- '[]'"), cannot_run("cannot start"));
    EXPECT_THAT(run(check + "-- '{}'"), cannot_run("cannot start"));
}

TEST_F(APass, SaysWhatItCoversInItsLastLineAndAtTheHeadOfEachReport) {
    scratch.write("program", R"(while read -r line; do case $line in *'"op":"elapsed"'*) sanki serve <<<$line ;;
*) echo '{"error":{"code":"unsupported_op"}}' ;; esac; done)");
    const Finished finished =
        run("sanki check --only properties --level required --cases 5 --json json --junit junit --html html -- bash "
            "program");
    const std::string limits = "covers only 1 of 15 operations (elapsed) and none of the 9 pairings";
    EXPECT_THAT(finished, ends(0, "program\nThis pass " + limits, "\nPASSED: " + limits));
    EXPECT_THAT(scratch.read("junit").substr(0, 500), HasSubstr(limits));
    const std::string page = scratch.read("html");
    EXPECT_THAT(page.substr(page.find("<h1"), 500), HasSubstr(limits));
    const auto covers = nlohmann::json::parse(scratch.read("json")).at("covers");
    EXPECT_EQ(covers.at("all"), false);
    EXPECT_EQ(covers.at("operations").dump(), R"(["elapsed"])");

    EXPECT_THAT(run("sanki check --only properties --op apply --pairing chess/ogi --cases 5"),
                ends(0, "(apply) and only 1 of 9 pairings (chess/ogi)"));
}

TEST_F(APass, DoesNotDependOnTheHostsOpenSslConfiguration) {
    scratch.write("openssl.cnf",
                  "openssl_conf = init\n[init]\nalg_section = algs\n[algs]\ndefault_properties = fips=yes\n");
    EXPECT_THAT(run(R"(echo '{"id":"digest","request":{"op":"elapsed","anchor":0,"timing":1},"response_sha256":"')"
                    R"($(printf '{"elapsed":1}' | sha256sum | cut -c-64)'"}' >cases
export OPENSSL_CONF=openssl.cnf
)" + check + "&& sanki check --only properties --op validate_event --cases 5"),
                ends(0));
}

TEST_F(APass, WaitsForASlowStart) {
    const std::string slow = " -- sh -c 'sleep 2; exec sanki serve'";
    EXPECT_THAT(run(check + "--op elapsed --timeout 1" + slow), ends(0));
    const Finished late = run(check + "--timeout 0.2 --start-timeout 0.2" + slow);
    EXPECT_THAT(late, ends(1, "still starting", "1 case failed"));
    EXPECT_THAT(late.out, Not(HasSubstr("flush")));
}

TEST_F(APass, IsKeptFromAProgramBehindABannerWithAdviceThatNamesIt) {
    scratch.write("package.json", R"({"name":"mine","version":"1.0.0","scripts":{"adapter":"sanki serve"}})");
    const std::string offline = "export npm_config_update_notifier=false npm_config_cache=$PWD/cache; ";
    EXPECT_THAT(run(offline + check + "--fail-fast -- npm run adapter"), ends(1, "banner of `npm run`", "--silent"));
    EXPECT_THAT(run(offline + check + "-- npm run --silent adapter"), ends(0));
}

}  // namespace
}  // namespace sanki
