// The C library reaches these only to print a message before it aborts. Defining them leaves no import (WASM-1).
#include <cstdint>

extern "C" {

std::int32_t __imported_wasi_snapshot_preview1_fd_close(std::int32_t) { __builtin_trap(); }

std::int32_t __imported_wasi_snapshot_preview1_fd_seek(std::int32_t, std::int64_t, std::int32_t, std::int32_t) {
    __builtin_trap();
}

std::int32_t __imported_wasi_snapshot_preview1_fd_write(std::int32_t, std::int32_t, std::int32_t, std::int32_t) {
    __builtin_trap();
}
}
