#include "properties/quaternity/faults/faults.hpp"

namespace sanki::quaternity {

std::vector<Fault> match_faults() {
    std::vector<Fault> all;
    for (const auto group : {movement_faults, settlement_faults, guard_faults, administration_faults, request_faults}) {
        for (Fault& fault : group()) all.push_back(std::move(fault));
    }
    return all;
}

}  // namespace sanki::quaternity
