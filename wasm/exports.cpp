// The WebAssembly face of the engine (WASM-4 to WASM-7). Consumers run no initialiser, so all state is constant-
// initialised and never destroyed.
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <utility>

#include "engine/abi/kernel.hpp"
#include "engine/abi/request.hpp"

namespace sanki::wasm {
namespace {

struct Reservation {
    char* start = nullptr;
    std::size_t length = 0;
};

constinit Reservation reservation;
constinit char* response = nullptr;

/// WASM-4. WebAssembly is little-endian.
char* new_buffer(std::string_view bytes) {
    const std::uint32_t length = bytes.size();
    auto* buffer = static_cast<char*>(std::malloc(sizeof length + length));
    if (buffer == nullptr) return nullptr;
    std::memcpy(buffer, &length, sizeof length);
    bytes.copy(buffer + sizeof length, length);
    return buffer;
}

void release_response() { std::free(std::exchange(response, nullptr)); }

}  // namespace

/// WASM-5
[[clang::export_name("abi")]] const char* export_abi() {
    static constinit const char* name = nullptr;
    if (name == nullptr) name = new_buffer(abi::abi_name);
    return name;
}

/// WASM-6
[[clang::export_name("alloc")]] char* export_alloc(std::size_t length) {
    release_response();
    std::free(std::exchange(reservation, {}).start);
    // The spare byte gives an empty reservation an address.
    if (length <= abi::max_request_bytes) reservation = {static_cast<char*>(std::malloc(length + 1)), length};
    return reservation.start;
}

/// WASM-7
[[clang::export_name("call")]] const char* export_call(const char* request, std::size_t length) {
    release_response();
    if (length > abi::max_request_bytes) {
        response = new_buffer(abi::to_response(abi::oversized_request()));
    } else if (request != nullptr && request == reservation.start && length <= reservation.length) {
        if (const auto answer = abi::answer({request, length})) response = new_buffer(*answer);
    }
    return response;
}

}  // namespace sanki::wasm
