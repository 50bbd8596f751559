#include "suite/vectors/archive.hpp"

#include <fmt/format.h>

#include <new>
#include <stdexcept>

#define ZLIB_CONST
#include <zlib.h>

namespace sanki {
namespace {

constexpr std::size_t tar_block = 512;

/// POSIX ustar, for a plain file of root's from the epoch.
std::string tar_header(const std::string& path, std::size_t size) {
    if (path.size() >= 100) throw std::length_error("too long a path for an archive: " + path);
    std::string header(tar_block, '\0');
    const auto put = [&](std::size_t offset, std::string_view field) { header.replace(offset, field.size(), field); };
    put(0, path);
    put(100, "0000644");
    put(108, "0000000");
    put(116, "0000000");
    put(124, fmt::format("{:011o}", size));
    put(136, "00000000000");
    put(148, "        0");  // The checksum counts as spaces, and the type follows it.
    put(257, "ustar");
    put(263, "00");
    unsigned checksum = 0;
    for (const char byte : header) checksum += static_cast<unsigned char>(byte);
    put(148, fmt::format("{:06o}", checksum) + '\0');
    return header;
}

std::string gzipped(std::string_view bytes) {
    constexpr int with_gzip_header = 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + with_gzip_header, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);  // One call is enough with the room that deflateBound gives.
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

}  // namespace

std::string to_archive(std::string_view folder, const Files& files) {
    std::string tar;
    for (const auto& [name, bytes] : files) {
        tar += tar_header(fmt::format("{}/{}", folder, name), bytes.size());
        tar += bytes;
        tar.append((tar_block - (bytes.size() % tar_block)) % tar_block, '\0');
    }
    tar.append(2 * tar_block, '\0');
    return gzipped(tar);
}

}  // namespace sanki
