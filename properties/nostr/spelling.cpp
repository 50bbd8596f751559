#include "properties/nostr/spelling.hpp"

#include "properties/nostr/cast.hpp"
#include "properties/nostr/placeholders.hpp"

namespace sanki::nostr {
namespace {

constexpr std::array<const char*, 7> field_names{"id", "pubkey", "created_at", "kind", "tags", "content", "sig"};

std::string in_quotes(std::string_view text) {
    std::string out;
    append_quoted(out, text);
    return out;
}

std::string tags_text(const Event& event) {
    std::string out = "[";
    for (const Tag& tag : event.tags) {
        out += out.size() > 1 ? ",[" : "[";
        for (const std::string& element : tag) out += (&element == tag.data() ? "" : ",") + in_quotes(element);
        out += ']';
    }
    return out + ']';
}

std::string bytes_of(const Digest& digest) { return {digest.begin(), digest.end()}; }

/// The e of SIG-1 under the key G, plus `step`, which is 0, 1 or −1.
std::string challenge_plus(int step, const Digest& r, const Digest& message) {
    const std::string tag = bytes_of(sha256("BIP0340/challenge"));
    Digest e = sha256(tag + tag + bytes_of(r) + bytes_of(unit_signer().key().bytes) + bytes_of(message));
    for (auto byte = e.rbegin(); byte != e.rend() && step != 0; ++byte) {
        const int sum = *byte + step;
        *byte = static_cast<std::uint8_t>(sum);
        step = sum >> 8;
    }
    return to_hex(e);
}

void name_other_signatures(const Digest& id, Placeholders& names) {
    const Signer& signer = unit_signer();
    const Digest& gx = signer.key().bytes;
    const std::string right = to_hex(signer.sign(id));
    names.values["r"] = right.substr(0, 64);
    names.values["s"] = right.substr(64);
    names.values["again"] = to_hex(signer.sign(id, {1}));
    names.values["by_stranger"] = to_hex(Cast::number(0).matchmaker->sign(id));
    names.values["over_hex"] = to_hex(signer.sign(sha256(to_hex(id))));
    names.values["over_hash"] = to_hex(signer.sign(sha256(bytes_of(id))));
    names.values["even_y"] = to_hex(gx) + challenge_plus(1, gx, id);
    names.values["odd_y"] = to_hex(gx) + challenge_plus(-1, gx, id);
    names.values["infinity"] = to_hex(Digest{}) + challenge_plus(0, {}, id);
}

}  // namespace

std::string spell(const Spelling& spelling, const Event& event, const Signer& usual_signer, bool in_tag) {
    const Signer& signer = spelling.field == Field::Sig ? unit_signer() : usual_signer;
    const bool is_string = spelling.field == Field::String;
    const auto field = static_cast<std::size_t>(!is_string ? spelling.field : in_tag ? Field::Tags : Field::Content);
    Placeholders names{{{"pubkey", in_quotes(signer.key().hex())},
                        {"created_at", std::to_string(event.created_at)},
                        {"kind", std::to_string(static_cast<int>(event.kind))},
                        {"tags", tags_text(event)},
                        {"content", in_quotes(event.content)}}};
    const auto with_field_as = [&](std::string_view text) {
        Placeholders changed = names;
        if (field >= field_names.size()) return changed;
        std::string& member = changed.values[field_names[field]];
        changed.values["was"] = member;
        if (member.starts_with('"')) changed.values["hex"] = member.substr(1, member.size() - 2);
        member = is_string && in_tag ? R"([["t",)" + changed.fill(text) + "]]" : changed.fill(text);
        return changed;
    };

    const std::string_view hashed = spelling.hashed.empty() ? spelling.written : spelling.hashed;
    const Digest id = sha256(with_field_as(hashed).fill("[0,<pubkey>,<created_at>,<kind>,<tags>,<content>]"));
    names.values["id"] = in_quotes(to_hex(id));
    names.values["sig"] = in_quotes(to_hex(signer.sign(id)));
    if (spelling.field == Field::Sig) name_other_signatures(id, names);

    Placeholders written = with_field_as(spelling.written);
    std::string& members = written.values["members"];
    for (const char* name : field_names) {
        const std::string& value = written.values[name];
        if (!value.empty()) members += (members.empty() ? "" : ",") + in_quotes(name) + ":" + value;
    }
    return written.fill(spelling.field == Field::Whole ? spelling.written : "{<members>}");
}

}  // namespace sanki::nostr
