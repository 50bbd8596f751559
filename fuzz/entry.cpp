// libFuzzer's entry points, compiled once for each target.
#include "fuzz/target.hpp"

#ifndef SANKI_FUZZ_TARGET
#define SANKI_FUZZ_TARGET session_target
#endif

using sanki::fuzz::SANKI_FUZZ_TARGET;

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

// Nothing catches a discrepancy, so the process aborts with its message and with the stack that threw it.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    SANKI_FUZZ_TARGET.test({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed) {
    char* const text = reinterpret_cast<char*>(data);
    sanki::Random random(seed);
    const auto mutant = SANKI_FUZZ_TARGET.mutate ? SANKI_FUZZ_TARGET.mutate({text, size}, random) : std::nullopt;
    return mutant ? mutant->copy(text, max_size) : LLVMFuzzerMutate(data, size, max_size);
}
}
