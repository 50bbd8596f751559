#include <algorithm>
#include <initializer_list>
#include <nlohmann/json.hpp>

#include "engine/quaternity/request.hpp"

namespace sanki::quaternity {

namespace {

/// A value of a request, and the way to it. Only the first departure from the rules is kept, and reading goes on
/// with a stand-in, so that the readers below need no branch for errors.
class Field {
  public:
    Field(const nlohmann::json& value, std::string_view label, std::optional<abi::Error>& error)
        : value_(&value), key_(label), error_(&error) {}

    bool is_null() const { return value_->is_null(); }
    bool has(std::string_view key) const { return value_->contains(key); }

    /// The member, which must be there. It refers to this field, and must not outlive it.
    Field operator[](std::string_view key) const {
        static const nlohmann::json absent;
        const auto found = value_->find(key);
        const Field member = child(found == value_->end() ? absent : *found, key, 0);
        if (!value_->is_object()) refuse("is not an object");
        if (found == value_->end()) member.refuse("is missing");
        return member;
    }

    /// The value must be an object with no other keys.
    template <class Keys = std::initializer_list<std::string_view>>
    void allow_only(const Keys& keys) const {
        if (!value_->is_object()) return refuse("is not an object");
        for (auto member = value_->begin(); member != value_->end(); ++member) {
            if (std::ranges::find(keys, member.key()) == std::end(keys)) return refuse("has an unknown key");
        }
    }

    template <class T>
    std::vector<T> list_of(T (*read)(const Field&)) const {
        std::vector<T> elements;
        if (!value_->is_array()) refuse("is not a list");
        for (std::size_t index = 0; !*error_ && index < value_->size(); ++index) {
            elements.push_back(read(child((*value_)[index], {}, index)));
        }
        return elements;
    }

    bool boolean() const {
        if (!value_->is_boolean()) refuse("is not a boolean");
        return *value_ == true;
    }

    std::string_view text() const {
        if (value_->is_string()) return value_->get_ref<const std::string&>();
        refuse("is not a string");
        return {};
    }

    template <class T>
    T parsed(std::optional<T> (*parser)(std::string_view), std::string_view objection) const {
        const std::optional<T> value = parser(text());
        if (!value) refuse(objection);
        return value.value_or(T{});
    }

    void refuse(std::string_view objection) const {
        if (!*error_) *error_ = abi::Error{abi::ErrorCode::Malformed, "QJSON-5", path().append(" ").append(objection)};
    }

  private:
    Field child(const nlohmann::json& value, std::string_view key, std::size_t index) const {
        Field field(value, key, *error_);
        field.parent_ = this;
        field.index_ = index;
        return field;
    }

    std::string path() const {
        if (parent_ == nullptr) return std::string(key_);
        if (key_.empty()) return parent_->path().append("[").append(std::to_string(index_)).append("]");
        return parent_->path().append(".").append(key_);
    }

    const nlohmann::json* value_;
    const Field* parent_ = nullptr;
    std::string_view key_;  ///< Empty for an element of a list.
    std::size_t index_ = 0;
    std::optional<abi::Error>* error_;
};

Player read_player(const Field& field) { return field.parsed(parse<Player>, "is not a player"); }
Status read_status(const Field& field) { return field.parsed(parse<Status>, "is not a status"); }
Square read_square(const Field& field) { return field.parsed(parse_square, "is not a square"); }
PlacedPiece read_piece(const Field& field) { return field.parsed(parse_piece, "is not a piece"); }

/// Entries that are left out keep their values (QJSON-1).
template <class Key, class T>
void read_entries(const Field& field, Each<Key, T>& entries, T (*read)(const Field&)) {
    field.allow_only(words(Key{}));
    for (const std::string_view key : words(Key{})) {
        if (field.has(key)) entries[*parse<Key>(key)] = read(field[key]);
    }
}

Setup read_position(const Field& field) {
    field.allow_only({"board", "turn", "status", "control"});
    Setup setup{field["board"].list_of(read_piece), {}};
    setup.seating.turn = read_player(field["turn"]);
    if (field.has("status")) read_entries(field["status"], setup.seating.status, read_status);
    if (field.has("control")) read_entries(field["control"], setup.seating.control, read_player);
    return setup;
}

/// QJSON-3, QJSON-4
Action read_action(const Field& field) {
    const std::string_view verb = field["do"].text();
    if (verb == "move") {
        field.allow_only({"do", "from", "to", "promotion"});
        Move move{read_square(field["from"]), read_square(field["to"])};
        if (field.has("promotion")) move.promotion = field["promotion"].parsed(parse<Kind>, "is not a kind of piece");
        return move;
    }
    if (verb == "respond") {
        field.allow_only({"do", "player", "accept"});
        return Respond{read_player(field["player"]), field["accept"].boolean()};
    }
    if (const auto cause = parse<Freeze::Cause>(verb)) {
        field.allow_only({"do", "player"});
        return Freeze{read_player(field["player"]), *cause};
    }
    if (verb != "pass" && verb != "propose_draw" && verb != "undo") field["do"].refuse("is not an action");
    field.allow_only({"do"});
    if (verb == "pass") return Pass{};
    return verb == "undo" ? Action{Undo{}} : Action{ProposeDraw{}};
}

Request read_request(const Field& field) {
    field.allow_only({"op", "position", "actions"});
    if (field["op"].text() != operation_name) field["op"].refuse("is another operation");
    Request request;
    if (!field["position"].is_null()) request.start = read_position(field["position"]);
    request.actions = field["actions"].list_of(read_action);
    return request;
}

template <class T>
tl::expected<T, abi::Error> read_root(const nlohmann::json& value, std::string_view label, T (*read)(const Field&)) {
    std::optional<abi::Error> error;
    T result = read(Field(value, label, error));
    if (error) return tl::unexpected(*std::move(error));
    return result;
}

}  // namespace

tl::expected<Request, abi::Error> decode_request(const nlohmann::json& request) {
    return read_root(request, "request", read_request);
}

tl::expected<Setup, abi::Error> decode_setup(const nlohmann::json& position) {
    return read_root(position, "position", read_position);
}

}  // namespace sanki::quaternity
