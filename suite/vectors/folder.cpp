#include "suite/vectors/folder.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "suite/cases/writer.hpp"
#include "suite/support/file.hpp"
#include "suite/support/location.hpp"
#include "suite/support/sha256.hpp"
#include "suite/systems/registry.hpp"
#include "suite/vectors/golden.hpp"
#include "suite/vectors/layout.hpp"
#include "suite/vectors/rule_index.hpp"

namespace sanki {
namespace {

Result<void> copy_bundled(Files& files, std::string_view data, std::string_view name, std::string_view folder = "") {
    return find_data(data)
        .and_then([&](const std::filesystem::path& found) { return read_file(found / name); })
        .map([&](std::string bytes) { files[fmt::format("{}{}", folder, name)] = std::move(bytes); });
}

std::vector<Exemption> every_exemption() {
    std::vector<Exemption> exemptions;
    for (const Registration& registration : registrations()) {
        for (Exemption& exemption : registration.exemptions()) exemptions.push_back(std::move(exemption));
    }
    return exemptions;
}

}  // namespace

Result<Files> vector_files(std::span<const Case> vectors, std::string_view suite_version) {
    Files files;
    const auto index = RuleBook::read_bundled().and_then(
        [&](const RuleBook& book) { return rule_index(book, vectors, every_exemption()); });
    if (!index) return tl::unexpected(index.error());
    files["rules.json"] = *index;
    for (const std::string_view name : {"README.md", "LICENSE", "schema.json"}) {
        if (auto copied = copy_bundled(files, "vectors", name); !copied) return tl::unexpected(copied.error());
    }

    std::map<std::string, std::vector<Case>> by_file;
    for (const Case& vector : vectors) by_file[file_for(vector)].push_back(vector);
    Json manifest{{"format", 1}, {"suite_version", suite_version}, {"counts", counts_of(vectors)}};
    for (const auto& [name, cases] : by_file) {
        files[name] = to_topic_file(topic_in(cases.front().id), cases);
        manifest["files"][name] = description_of(cases);
    }
    for (const auto& [name, bytes] : files) {
        manifest["files"][name]["bytes"] = bytes.size();
        manifest["files"][name]["sha256"] = sha256_hex(bytes);
    }
    files["manifest.json"] = manifest.dump(2) + '\n';
    return files;
}

Result<Files> archive_files(std::span<const Case> vectors, std::string_view suite_version) {
    Result<Files> files = vector_files(vectors, suite_version);
    if (!files) return files;
    for (const std::string_view runner : {"run.py", "run.mjs"}) {
        if (auto copied = copy_bundled(*files, "runners", runner); !copied) return tl::unexpected(copied.error());
    }
    const auto book = RuleBook::read_bundled();
    if (!book) return tl::unexpected(book.error());
    for (const Rule& rule : book->rules()) {
        if (files->contains("rules/" + rule.page)) continue;
        if (auto copied = copy_bundled(*files, "rules", rule.page, "rules/"); !copied)
            return tl::unexpected(copied.error());
    }
    std::string checksums;
    for (const auto& [name, bytes] : *files) checksums += checksum_line(name, bytes);
    (*files)["SHA256SUMS"] = checksums;
    return files;
}

std::string checksum_line(std::string_view name, std::string_view bytes) {
    return fmt::format("{}  {}\n", sha256_hex(bytes), name);
}

}  // namespace sanki
