#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "engine/position/reason.hpp"

namespace sanki::fuzz {

class Discrepancy final : public std::exception {
  public:
    explicit Discrepancy(std::string message) : message_(std::move(message)) {}

    const char* what() const noexcept override { return message_.c_str(); }

  private:
    std::string message_;
};

/// Throws `Discrepancy` unless the claim holds.
void expect(bool holds, std::string_view claim);

/// A refusal must cite a rule and say something.
void expect_cites_rule(const Reason& reason);

/// One JSON object in the form of ABI-6 and ABI-7, which if it is an error has the shape of ABI-3.
void expect_canonical(std::string_view response);

void expect_agreement(std::string_view request, std::string_view reference, std::string_view other);

/// The model must answer as the engine did. It has the fault that SANKI_FUZZ_FAULT names, if that is set.
void expect_model_agrees(std::string_view request, std::string_view reference);
void expect_model_agrees(std::string_view request);

}  // namespace sanki::fuzz
