#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "engine/abi/strict_json.hpp"

namespace sanki::abi {

struct Shape;

struct Member {
    std::string_view name;
    const Shape* shape;
};

/// What a JSON value must look like (ABI-13). An array has either an `element` or, as a tuple, `members`.
struct Shape {
    JsonType type;
    bool nullable = false;
    std::span<const Member> members{};
    const Shape* element = nullptr;
};

/// The scalar members of one object or tuple, by their place in its shape.
struct Record {
    struct Field {
        JsonType type = JsonType::Null;
        std::int64_t number = 0;
        std::string text;
    };

    const Shape* shape = nullptr;  ///< Null inside a value that has no shape to follow.
    std::vector<Field> fields;
    std::uint32_t present = 0;  ///< One bit for each member.

    bool has(std::size_t member) const { return (present >> member & 1) != 0; }
};

/// Checks a stream of JSON against a shape. It holds one record for each open container, and hands over each
/// record as it closes, so no tree is built. Which members the top object needs is left to the caller.
class ShapeReader final : public JsonEvents {
  public:
    /// Gets each complete record but the top one, and each scalar in a list as a record of one field.
    using Sink = std::function<void(const Record&)>;

    ShapeReader(const Shape& top, Sink sink) : top_(&top), sink_(std::move(sink)) {}

    void scalar(const Scalar& value) override;
    void open(JsonType container) override;
    void key(std::string_view name) override;
    void close() override;

    const Record& top() const { return frames_[0].record; }
    /// The first departure from the shape. Once there is one, nothing more is handed over.
    const std::optional<Error>& mismatch() const { return mismatch_; }
    /// Where the value being read or handed over is, such as "plies[3]". Empty for the top object.
    std::string path() const;

  private:
    struct Frame {
        Record record;
        bool by_name = false;
        std::size_t count = 0;   ///< The values begun so far.
        std::size_t member = 0;  ///< Past the last member if the current value belongs to none.
    };

    const Shape* begin_value();
    void refuse(const std::string& complaint);

    const Shape* top_;
    Sink sink_;
    std::array<Frame, max_open_containers> frames_;
    std::size_t depth_ = 0;
    std::optional<Error> mismatch_;
};

}  // namespace sanki::abi
