#pragma once

#include <string_view>

#include "engine/abi/request.hpp"
#include "properties/harness/record.hpp"

namespace sanki::record {

/// `RuleSystem::retrace` for the thirteen operations.
Record retrace_request(std::string_view text, Given given);

// position_operations.cpp
void retrace(Record& record, const abi::LegalMoves& request, Given given);
void retrace(Record& record, const abi::Apply& request, Given given);
void retrace(Record& record, const abi::Classify& request, Given given);

// session_operations.cpp
void retrace(Record& record, const abi::StateAt& request, Given given);
void retrace(Record& record, const abi::VerdictAt& request, Given given);
void retrace(Record& record, const abi::Check& request, Given given);
void retrace(Record& record, const abi::SelectConclusion& request, Given given);

}  // namespace sanki::record
