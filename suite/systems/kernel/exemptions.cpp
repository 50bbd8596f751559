#include "suite/systems/kernel/exemptions.hpp"

#include "suite/systems/kernel/authoring/heading.hpp"

namespace sanki {

std::vector<Exemption> kernel_exemptions() {
    std::vector<Exemption> exemptions;
    const auto exempt = [&](std::string_view rules, std::string_view reason) {
        for (const std::string_view rule : authoring::words(rules))
            exemptions.push_back({std::string(rule), std::string(reason)});
    };
    exempt("DUTY-1 DUTY-2 DUTY-3 DUTY-4 DUTY-5",
           "It says what a client should do or show with a verdict, which no response reveals. `sanki live` tests it.");
    exempt(
        "LIVE-1 LIVE-2 LIVE-3 LIVE-4 LIVE-5 LIVE-6 LIVE-7 LIVE-8 LIVE-9 LIVE-10 LIVE-11 LIVE-12 LIVE-13 LIVE-14 "
        "LIVE-15 LIVE-16",
        "It binds a running client, so scenes cover it: `sanki live --rule ID` plays them.");
    exempt("OPEN-14", "It concerns how a rule system is named, and changes no verdict.");
    exempt("OPEN-15", "Different events under one id are outside MODEL-5, so no answer is right.");
    exempt("OPEN-16", "It records which upstream version could not be read.");
    exempt("ABI-4", "Either side of the limit is a request of 32 MiB, twice the size of all the vectors.");
    exempt("ABI-5 AOPEN-2",
           "It takes a request of over 4 MiB, and the threshold depends on the wording of error messages.");
    exempt("AOPEN-3 AOPEN-6 WASM-13",
           "It takes a request of tens of MiB. `sanki check --wasm` builds the extreme session instead.");
    exempt("WASM-1 WASM-2 WASM-3 WASM-4 WASM-5 WASM-6 WASM-7 WASM-8",
           "It binds the module's exports and memory, not a response. `sanki check --wasm` tests it.");
    exempt("WASM-9 WASM-10 WASM-11 WASM-12", "It binds whoever loads a module, which no response reveals.");
    exempt("AOPEN-5", "It describes Sashité's own vector files, not a behaviour.");
    return exemptions;
}

}  // namespace sanki
