#include "suite/support/platform.hpp"

#include <fcntl.h>

#include <cerrno>

namespace sanki {

std::filesystem::path program_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

void lock_until_closed(int descriptor) {
    // Not `flock`, which would wait for ever under a user's own `flock FILE sanki …`.
    struct flock whole{};
    whole.l_type = F_WRLCK;
    while (fcntl(descriptor, F_OFD_SETLKW, &whole) != 0 && errno == EINTR) {
    }
}

}  // namespace sanki
