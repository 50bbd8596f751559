#include "suite/vectors/file_kinds.hpp"

#include <fmt/format.h>

#include <array>

#include "suite/support/text.hpp"

#define ZLIB_CONST
#include <zlib.h>

namespace sanki {
namespace {

/// A tar file starts with the name of its first file.
bool is_archive_of_vectors(std::string_view bytes) {
    constexpr std::string_view folder = "sanki-vectors-";
    constexpr int with_gzip_header = 16;
    std::array<char, folder.size()> start{};
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + with_gzip_header) != Z_OK) return false;
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(start.data());
    stream.avail_out = start.size();
    inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    return std::string_view(start.data(), start.size()) == folder;
}

bool is_one_checksum(std::string_view bytes) {
    const std::string_view line = take_line(bytes);
    return bytes.empty() && line.find_first_not_of("0123456789abcdef") == 64 && line[64] == ' ';
}

}  // namespace

FileKind kind_of_vector_file(const std::string& name, std::string_view bytes) {
    const std::string description = fmt::format("the {} of Sanki's vectors", name);
    const auto starting = [&](std::string_view start) {
        return FileKind{description,
                        [start = std::string(start)](std::string_view text) { return starts_like(text, start); }};
    };
    const auto holding = [&](std::string_view mark) {
        return FileKind{description, [mark](std::string_view text) {
                            return starts_like(text, "{") && text.find(mark) != std::string_view::npos;
                        }};
    };
    if (name == "README.md") return starting(take_line(bytes));
    if (name == "manifest.json") return holding(R"("suite_version")");
    if (name == "schema.json") return holding(R"("Sanki conformance vectors)");
    if (name == "rules.json") return starting(R"({"format":1,"rules":{)");
    if (!name.ends_with(".json")) return starting(bytes);
    return starting(fmt::format(R"({{"format":1,"topic":"{}",)", name.substr(0, name.find('.'))));
}

const FileKind archive_file{"an archive of Sanki's vectors", is_archive_of_vectors};
const FileKind checksum_file{"the checksum of one file", is_one_checksum};

}  // namespace sanki
