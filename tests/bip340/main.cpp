// Reads BIP-340's test-vectors.csv on stdin, and checks the rows whose message has 32 bytes, as an id has.
#include <iostream>

#include "engine/nostr/crypto.hpp"
#include "properties/nostr/split.hpp"

namespace {

using namespace sanki;

enum Column : std::uint8_t { Index, Secret, Key, Auxiliary, Message, Signature, Result };

template <class Bytes>
Bytes bytes_of(const std::string& hex) {
    Bytes bytes;
    if (!read_hex(hex, bytes)) throw std::runtime_error("malformed hex: " + hex);
    return bytes;
}

bool agrees(const std::vector<std::string>& row) {
    const PublicKey key{bytes_of<nostr::Digest>(row.at(Key))};
    const auto message = bytes_of<nostr::Digest>(row.at(Message));
    const auto signature = bytes_of<nostr::Signature>(row.at(Signature));
    if (nostr::verify_signature(key, message, signature) != (row.at(Result) == "true")) return false;
    if (row[Secret].empty()) return true;
    const auto signer = nostr::Signer::from_secret(bytes_of<nostr::Digest>(row[Secret])).value();
    return signer.key() == key && signer.sign(message, bytes_of<nostr::Digest>(row[Auxiliary])) == signature;
}

}  // namespace

int main() {
    int checked = 0;
    int wrong = 0;
    for (std::string line; std::getline(std::cin, line);) {
        for (char& letter : line) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        const auto row = nostr::split(line, ',');
        if (row.size() <= Message || row[Message].size() != 64) continue;
        ++checked;
        if (agrees(row)) continue;
        ++wrong;
        std::cerr << "vector " << row[Index] << " disagrees\n";
    }
    std::cout << checked - wrong << " of " << checked << '\n';
    return checked > 0 && wrong == 0 ? 0 : 1;
}
