#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

#include "cli/shared_options.hpp"
#include "properties/harness/operation.hpp"
#include "suite/cases/reader.hpp"
#include "suite/cases/writer.hpp"
#include "suite/support/file.hpp"
#include "suite/support/location.hpp"
#include "suite/support/rule_book.hpp"
#include "suite/support/text.hpp"
#include "suite/systems/registry.hpp"
#include "suite/vectors/archive.hpp"
#include "suite/vectors/file_kinds.hpp"
#include "suite/vectors/golden.hpp"
#include "suite/vectors/growth.hpp"

namespace sanki::cli {
namespace {

std::vector<Case> bundled_vectors() { return or_throw(find_data("vectors").and_then(load_cases)); }

/// Before any work, the files of the bundled vectors stand for those that will be written.
void check_vector_folder(const std::filesystem::path& folder) {
    if (folder.empty()) throw std::runtime_error("DIR must name a folder");
    for (const auto& entry : std::filesystem::directory_iterator(or_throw(find_data("vectors")))) {
        if (!entry.is_regular_file()) continue;
        const std::string name = entry.path().filename();
        or_throw(check_output(folder / name, kind_of_vector_file(name, or_throw(read_file(entry.path())))));
    }
}

const Registration& system_named(const std::string& wanted) {
    std::vector<std::string> names;
    for (const Registration& registration : registrations()) {
        if (registration.system->name == wanted) return registration;
        names.push_back(registration.system->name);
    }
    throw std::runtime_error(fmt::format("--system is one of {}", fmt::join(names, ", ")));
}

void write_vectors(const std::filesystem::path& folder, std::span<const Case> stored, const Registration* only) {
    const std::vector<Case> vectors = or_throw(golden_vectors(stored, only));
    const Files files = or_throw(vector_files(vectors, SANKI_VERSION));
    for (const auto& [name, text] : files) or_throw(check_output(folder / name, kind_of_vector_file(name, text)));
    std::size_t bytes = 0;
    for (const auto& [name, text] : files) {
        or_throw(write_output(folder / name, kind_of_vector_file(name, text), text));
        bytes += text.size();
    }
    std::cout << counted(vectors.size(), "vector") << ", " << counted(bytes, "byte") << ", in "
              << printable(folder.string()) << '\n';
}

void check_vector_filters(const Selection& selection, const std::vector<Case>& vectors) {
    std::vector<std::string> ids;
    ids.reserve(vectors.size());
    for (const Case& vector : vectors) ids.push_back(vector.id);
    const RuleBook book = or_throw(RuleBook::read_bundled());
    std::vector<std::string> rules;
    for (const Rule& rule : book.rules()) rules.push_back(rule.id);
    or_throw(check_globs("--id", selection.ids, ids));
    or_throw(check_globs("--rule", selection.rules, rules));
    or_throw(check_selection(selection, registrations()));
}

Action define_vectors_list(CLI::App& command) {
    const auto selection = std::make_shared<Selection>();
    add_list(command, "--id", selection->ids, "Only these vectors, such as 'positions/castling/*'")->type_name("GLOB");
    add_list(command, "--rule", selection->rules, "Only vectors that cite one of these rules")->type_name("GLOB");
    add_case_filters(command, *selection);
    auto* json = command.add_flag("--json")->description("Write whole vectors, as JSON Lines");
    const auto* fingerprints =
        command.add_flag("--fingerprints")->description("Write each id with a digest of its request")->excludes(json);
    return [=] {
        const std::vector<Case> vectors = bundled_vectors();
        check_vector_filters(*selection, vectors);
        for (const Case& vector : vectors) {
            const std::string op = operation_of(vector.request);
            if (!selection->has_id(vector.id) || !selection->has_any_rule(vector.rules) ||
                !selection->has_level(vector.level) || !selection->has_pairing(vector.pairing) ||
                !selection->has_operation(op) || !selection->has_system(*registration_for(op).system)) {
                continue;
            }
            if (*json) {
                std::cout << to_json_line(vector) << '\n';
            } else if (*fingerprints) {
                std::cout << vector.id << ' ' << fingerprint(vector.request) << '\n';
            } else {
                std::cout << fmt::format("{}\t{}\t{}\t{}\n", vector.id, name(vector.level),
                                         fmt::join(vector.rules, ","), printable(vector.note));
            }
        }
        return ExitStatus::Passed;
    };
}

Action define_vectors_write(CLI::App& command) {
    const auto* folder = command.add_option("DIR", "The folder to write, which is made if need be")->required();
    const auto* system = command.add_option("--system", "Recompute only this rule system")->type_name("NAME");
    return [=] {
        const Registration* only = *system ? &system_named(system->as<std::string>()) : nullptr;
        check_vector_folder(folder->as<std::string>());
        write_vectors(folder->as<std::string>(), bundled_vectors(), only);
        return ExitStatus::Passed;
    };
}

Action define_vectors_grow(CLI::App& command) {
    const auto options = std::make_shared<GrowthOptions>();
    const auto* folder = command.add_option("DIR", "The folder to write, which is made if need be")->required();
    const auto* system = command.add_option("--system", "The rule system to grow")->required()->type_name("NAME");
    add_seed(command, options->seed);
    add_natural(command, "--cases", options->cases, "Cases to choose from (default: 20000)");
    add_natural(command, "--room", options->room, "Bytes that the new vectors may take (default: 100000)");
    return [=] {
        const auto system_name = system->as<std::string>();
        const Registration& chosen = system_named(system_name);
        check_vector_folder(folder->as<std::string>());
        std::vector<Case> vectors = or_throw(golden_vectors(bundled_vectors(), &chosen));
        const Growth growth = grow_vectors(chosen, vectors, *options);
        std::cout << fmt::format("seed {}: {} found, {} added, {} left for want of room\n", options->seed,
                                 counted(growth.gaps_found, "gap"), counted(growth.vectors.size(), "vector"),
                                 counted(growth.gaps_left, "gap"));
        vectors.insert(vectors.end(), growth.vectors.begin(), growth.vectors.end());
        write_vectors(folder->as<std::string>(), vectors, &chosen);
        return ExitStatus::Passed;
    };
}

Action define_vectors_pack(CLI::App& command) {
    const auto* output =
        command.add_option("-o,--output,OUTPUT", "The archive, or a folder for it (default: the current one)")
            ->type_name("PATH");
    return [=] {
        const std::string release = "sanki-vectors-" SANKI_VERSION;
        std::filesystem::path path = output->as<std::string>();
        if (!path.has_filename() || std::filesystem::is_directory(path)) path /= release + ".tar.gz";
        const std::string checksum = path.string() + ".sha256";
        or_throw(check_output(path, archive_file));
        if (!is_stream(path)) or_throw(check_output(checksum, checksum_file));
        const std::vector<Case> vectors = or_throw(golden_vectors(bundled_vectors()));
        const std::string archive = to_archive(release, or_throw(archive_files(vectors, SANKI_VERSION)));
        or_throw(write_output(path, archive_file, archive));
        if (is_stream(path)) return ExitStatus::Passed;
        or_throw(write_output(checksum, checksum_file, checksum_line(path.filename().string(), archive)));
        std::cout << printable(path.string()) << '\n';
        return ExitStatus::Passed;
    };
}

}  // namespace

Action define_vectors(CLI::App& command) {
    command.require_subcommand(1);
    std::map<const CLI::App*, Action> actions;
    const auto add = [&](const char* name, const char* summary, Action (*define)(CLI::App&)) {
        CLI::App* subcommand = command.add_subcommand(name, summary);
        actions[subcommand] = define(*subcommand);
    };
    add("list", "One line a vector: id, level, rules and note", define_vectors_list);
    add("write", "Recompute every response, and write the files", define_vectors_write);
    add("pack", "Make the archive of the vectors, the runners and the rules", define_vectors_pack);
    add("grow", "Write the files with new generated vectors, chosen for what they add", define_vectors_grow);
    return [actions, &command] { return actions.at(command.get_subcommands().front())(); };
}

}  // namespace sanki::cli
