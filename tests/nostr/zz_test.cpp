#include <gtest/gtest.h>
#include <fstream>
#include "properties/nostr/bundles.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/requests.hpp"
#include "properties/nostr/system.hpp"
namespace sanki::nostr {
TEST(Zz, Matrix) {
    std::ofstream out("/tmp/nostr/matrix");
    for (const Departure* row : departures()) {
        const std::array rows{row};
        Setting s;
        s.is_played = row->outcome.session != "non_conforming";
        const std::string request = encode_request(side_by_side(s, rows).request);
        const std::string right = nostr_system().reference(request);
        out << row->phrase << "\t" << request.size() << "\t" << pairing_of_request(request) << "\t"
            << (bundled(std::array{row, row}).size() == 1) << "\t";
        for (const Fault& f : nostr_system().faults)
            if (level_of(row->rules) <= f.level && f.answer(request) != right) out << f.name << " ";
        out << "\n";
    }
}
}  // namespace sanki::nostr
