#include "suite/support/platform.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>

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

void set_for_children(const std::string& name, const std::optional<std::string>& value) {
    value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
}

}  // namespace sanki
