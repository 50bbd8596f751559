#include "engine/abi/shape_reader.hpp"

#include <algorithm>
#include <bit>

namespace sanki::abi {
namespace {

std::string expectation(const Shape& shape) {
    constexpr std::array<std::string_view, 7> names{
        "null", "a boolean", "an integer of 64 bits", "a huge integer", "a string", "an array", "an object"};
    return "must be " + std::string(names[static_cast<std::size_t>(shape.type)]) + (shape.nullable ? " or null" : "");
}

}  // namespace

/// The shape that the next value must have, or null if it has none to follow.
const Shape* ShapeReader::begin_value() {
    Frame& frame = frames_[depth_ - 1];
    const Shape* shape = frame.record.shape;
    if (shape == nullptr) return nullptr;
    if (!frame.by_name) frame.member = shape->element != nullptr ? 0 : frame.count;
    ++frame.count;
    if (shape->element != nullptr) return shape->element;
    if (frame.member >= shape->members.size()) return nullptr;
    frame.record.present |= 1U << frame.member;
    return shape->members[frame.member].shape;
}

void ShapeReader::scalar(const Scalar& value) {
    const Shape* shape = begin_value();
    if (shape == nullptr) return;
    if (value.type != shape->type && (value.type != JsonType::Null || !shape->nullable)) {
        refuse(expectation(*shape));
        return;
    }
    Frame& frame = frames_[depth_ - 1];
    Record::Field& field = frame.record.fields[frame.member];
    field.type = value.type;
    field.number = value.number;
    if (value.type == JsonType::String) field.text = value.text;
    if (frame.record.shape->element != nullptr && !mismatch_) sink_(frame.record);
}

void ShapeReader::open(JsonType container) {
    const Shape* shape = depth_ == 0 ? top_ : begin_value();
    // An array of an object's values may stand for the object (ABI-14).
    if (shape != nullptr && shape->type != container && shape->type != JsonType::Object) {
        refuse(expectation(*shape));
        shape = nullptr;
    }
    Frame& frame = frames_[depth_++];
    frame.record.shape = shape;
    frame.record.present = 0;
    frame.by_name = container == JsonType::Object;
    frame.count = 0;
    if (shape != nullptr && frame.record.fields.size() <= shape->members.size()) {
        frame.record.fields.resize(shape->members.size() + 1);
    }
}

void ShapeReader::key(std::string_view name) {
    Frame& frame = frames_[depth_ - 1];
    if (frame.record.shape == nullptr) return;
    const auto members = frame.record.shape->members;
    const bool in_usual_place = frame.count < members.size() && members[frame.count].name == name;
    frame.member = in_usual_place ? frame.count : std::ranges::find(members, name, &Member::name) - members.begin();
    if (frame.member == members.size() && !mismatch_) refuse("has the unknown member " + excerpt(name));
}

void ShapeReader::close() {
    const Frame& frame = frames_[--depth_];
    const Shape* shape = frame.record.shape;
    if (shape == nullptr || shape->element != nullptr || depth_ == 0 || mismatch_) return;
    const std::size_t first_missing = std::countr_one(frame.record.present);
    if (!frame.by_name && frame.count != shape->members.size()) {
        refuse("must have exactly " + std::to_string(shape->members.size()) + " elements");
    } else if (first_missing < shape->members.size()) {
        refuse("lacks the member " + excerpt(shape->members[first_missing].name));
    } else {
        sink_(frame.record);
    }
}

std::string ShapeReader::path() const {
    std::string text;
    for (const Frame& frame : std::span(frames_).first(depth_)) {
        const Shape& shape = *frame.record.shape;
        if (!frame.by_name) {
            text.append("[").append(std::to_string(frame.count - 1)).append("]");
        } else if (frame.member < shape.members.size()) {
            text.append(text.empty() ? "" : ".").append(shape.members[frame.member].name);
        }
    }
    return text;
}

void ShapeReader::refuse(const std::string& complaint) {
    if (mismatch_) return;
    const std::string place = path();
    mismatch_ = Error{ErrorCode::Malformed, "ABI-13", (place.empty() ? "the request" : place) + " " + complaint};
}

}  // namespace sanki::abi
