#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "suite/systems/kernel/authoring/board_case.hpp"
#include "suite/systems/kernel/authoring/game_case.hpp"

namespace sanki::authoring {

/// One request, written out, which becomes one vector. The abbreviations of abi.md may be used in it and in the
/// response: `"#0a"`, `$R`, `$S` and `$P`, and `$C` for a Conclusion that accepts the offer of `$P`.
class RequestCase {
  public:
    explicit RequestCase(const Heading& heading) : vector_(heading.vector("", "")) {}

    RequestCase& level(Level level);
    RequestCase& asks(std::string_view request);
    /// `op` on a position.
    RequestCase& asks(std::string_view op, std::string_view feen);
    RequestCase& applies(std::string_view feen, std::string_view content);
    /// Changes the first occurrence of a text in the request.
    RequestCase& with(std::string_view old_text, std::string_view new_text);

    void gives(std::string_view statement);
    void gives_position(std::string_view feen, std::string_view status = "ongoing");
    void gives_digest(std::string_view sha256);
    void fails(std::string_view code);

    void expand(std::vector<NamedVector>& vectors) const { vectors.push_back(vector_); }

  private:
    NamedVector vector_;
};

/// The named cases of one section of a topic, such as "positions/castling". Each has a name, the ids of its rules and a
/// note.
class Topic {
  public:
    explicit Topic(std::string_view name) : name_(name) {}

    // The reference is good until the next case is begun.
    BoardCase& board(std::string_view name, std::string_view rules, std::string_view note);
    GameCase& game(std::string_view name, std::string_view rules, std::string_view note);
    RequestCase& request(std::string_view name, std::string_view rules, std::string_view note);

    void expand(std::vector<NamedVector>& vectors) const;

  private:
    template <class Kind>
    Kind& begin_case(std::string_view name, std::string_view rules, std::string_view note);

    std::string name_;
    std::vector<std::variant<BoardCase, GameCase, RequestCase>> cases_;
};

}  // namespace sanki::authoring
