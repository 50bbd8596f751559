#pragma once

#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"

namespace sanki {

/// The library's SAX interface, for readers that follow the shape of a text and care little for its scalars.
/// Each event returns whether to read on.
class JsonEvents : public nlohmann::json_sax<Json> {
  public:
    virtual bool scalar() = 0;
    virtual bool open(bool object) = 0;
    virtual bool close() = 0;

    bool string(std::string& /*text*/) override { return scalar(); }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
        return false;
    }

    bool null() final { return scalar(); }
    bool boolean(bool /*value*/) final { return scalar(); }
    bool number_integer(number_integer_t /*value*/) final { return scalar(); }
    bool number_unsigned(number_unsigned_t /*value*/) final { return scalar(); }
    bool number_float(number_float_t /*value*/, const std::string& /*text*/) final { return scalar(); }
    bool binary(binary_t& /*value*/) final { return scalar(); }
    bool start_object(std::size_t /*size*/) final { return open(true); }
    bool start_array(std::size_t /*size*/) final { return open(false); }
    bool end_object() final { return close(); }
    bool end_array() final { return close(); }
};

}  // namespace sanki
