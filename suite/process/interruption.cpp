#include "suite/process/interruption.hpp"

#include <sys/eventfd.h>

#include <cerrno>
#include <system_error>

namespace sanki {

Interruption::Interruption() : event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    if (!event_.is_open()) throw std::system_error(errno, std::generic_category(), "eventfd");
}

void Interruption::raise() {
    raised_ = true;
    eventfd_write(event_.number(), 1);
}

void Interruption::lower() {
    eventfd_t count = 0;
    eventfd_read(event_.number(), &count);
    raised_ = false;
}

}  // namespace sanki
