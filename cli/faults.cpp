#include <iostream>

#include "cli/shared_options.hpp"
#include "suite/report/reports.hpp"
#include "suite/systems/registry.hpp"

namespace sanki::cli {

Action define_faults(CLI::App& command) {
    struct Arguments {
        DetectionOptions options;
        Sources sources;
        bool lists = false;
    };
    const auto given = std::make_shared<Arguments>();
    DetectionOptions& options = given->options;
    command.add_option("NAME", options.names, "Only the faults that match these globs")->type_name("");
    command.add_flag("--list", given->lists, "Name and describe the faults, and run nothing");
    given->sources.add_to(command);
    add_seed(command, options.seed);
    add_natural(command, "--cases", options.cases, "Generated cases (default: " + std::to_string(options.cases) + ")");
    add_jobs(command, options.jobs);
    command.add_flag("--table", options.is_table_only, "Print only the table by group of operations and pairing")
        ->excludes("--only");
    command.add_flag("--thorough", options.is_thorough, "Try every case on every fault, even once it is caught; slow");
    command.add_flag("!--no-shrink", options.shrinks, "Do not shrink the first catch of each fault");
    return [given, &options] {
        if (given->lists) {
            for (const FaultFindings& found : choose_faults(registrations(), options.names)) {
                const Fault& fault = *found.fault;
                std::cout << fault.name << '\t' << fault.rule << '\t' << name(fault.level) << '\t' << fault.description
                          << '\n';
            }
            return ExitStatus::Passed;
        }
        options.generates = given->sources.generates();
        options.vector_paths = given->sources.vector_paths();
        const Detection detection = detect_faults(registrations(), options);
        std::cout << detection_report(detection);
        return detection.missed().empty() ? ExitStatus::Passed : ExitStatus::Wrong;
    };
}

}  // namespace sanki::cli
