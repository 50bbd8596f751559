#pragma once

#include <map>

#include "properties/harness/family.hpp"

// An input meets only the laws that one of its bytes selects: each law costs several requests.
namespace sanki::fuzz {

using LawsByByte = std::multimap<std::uint8_t, Law>;

LawsByByte by_law_byte(std::initializer_list<std::vector<Law>> groups);

std::uint8_t draw_law_byte(const LawsByByte& laws, Random& random);

void expect_laws_hold(const LawsByByte& laws, std::uint8_t byte, Implementation& subject, const Scenario& scenario);

}  // namespace sanki::fuzz
