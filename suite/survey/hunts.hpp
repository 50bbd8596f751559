#pragma once

#include "suite/run/crew.hpp"
#include "suite/survey/survey.hpp"

namespace sanki {

// The two halves of a survey. They use the crew for its threads, and ask its implementations nothing.

void hunt_with_generated_cases(Registrations registrations, Crew& crew, Survey& survey);
void hunt_with_vectors(Registrations registrations, Crew& crew, Survey& survey);

}  // namespace sanki
