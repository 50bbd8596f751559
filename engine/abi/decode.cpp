#include <algorithm>
#include <bit>

#include "engine/abi/operations.hpp"
#include "engine/abi/request.hpp"
#include "engine/abi/shapes.hpp"
#include "engine/position/feen.hpp"

namespace sanki::abi {
namespace {

/// The order in which bad values are reported (ABI-31).
enum class Stage : std::uint8_t { Terms, Position, Start, SideToMove, Rest };

/// Turns records into typed values as they close. A bad value is noted, and a default stands in for it.
class Decoder {
  public:
    tl::expected<Request, Error> decode(std::string_view text) {
        if (const auto breach = read_strict_json(text, reader_)) return tl::unexpected(*breach);
        record_ = &reader_.top();
        if (field("op").type != JsonType::String) {
            return tl::unexpected(Error{ErrorCode::Malformed, "ABI-2", "the request has no string member 'op'"});
        }
        const auto signature = std::ranges::find(signatures, field("op").text, &Signature::op);
        if (signature == signatures.end()) return OtherOperation{field("op").text};
        if (reader_.mismatch()) return tl::unexpected(*reader_.mismatch());
        if (const auto mismatch = check_arguments(*signature)) return tl::unexpected(*mismatch);
        Request request = assemble(signature->op);
        if (bad_value_) return tl::unexpected(*bad_value_);
        return request;
    }

  private:
    std::optional<Error> check_arguments(const Signature& signature) const {
        std::uint32_t wanted = 1U << shapes::place_of(shapes::request, "op");
        for (const std::string_view argument : signature.arguments) {
            if (!argument.empty()) wanted |= 1U << shapes::place_of(shapes::request, argument);
        }
        if (wanted == record_->present) return std::nullopt;
        const int member = std::countr_zero(wanted ^ record_->present);
        const char* complaint = record_->has(member) ? " takes no member " : " needs the member ";
        return Error{ErrorCode::Malformed, "ABI-13",
                     std::string(signature.op) + complaint + excerpt(shapes::request_members[member].name)};
    }

    Request assemble(std::string_view op) {
        if (op == "describe") return Describe{};
        if (op == "ggn") return Ggn{variant()};
        if (op == "legal_moves") return LegalMoves{position()};
        if (op == "apply") return Apply{position(), field("move").text};
        if (op == "classify") return Classify{position()};
        if (op == "natural_state") return StateAt{std::move(session_), time("cutoff")};
        if (op == "verdict_at") return VerdictAt{std::move(session_), seat("invoker"), time("cutoff")};
        if (op == "check") return Check{std::move(session_), std::move(conclusions_.front())};
        if (op == "select_conclusion") return SelectConclusion{std::move(session_), std::move(conclusions_)};
        if (op == "select") return Select{time("boundary"), count("cap", 1), std::move(candidates_)};
        if (op == "elapsed") return Elapsed{time("anchor"), time("timing")};
        if (op == "charges") return Charges{time("start"), std::move(timings_)};
        return ChargeClock{time_control(), clock_, duration("elapsed")};
    }

    void take(const Record& record) {
        record_ = &record;
        const Shape* shape = record.shape;
        if (shape == &shapes::ply) {
            session_.plies.push_back({id("id"), key("signer"), id("session"), count("step", 1),
                                      field("draw").number != 0, field("content").text, time("created_at")});
        } else if (shape == &shapes::attestation) {
            session_.attestations.push_back({id("id"), key("signer"), id("attests"), time("created_at")});
        } else if (shape == &shapes::conclusion) {
            conclusions_.push_back({id("id"), key("signer"), id("session"), {status(), scores_}, time("created_at")});
        } else if (shape == &shapes::candidate) {
            candidates_.push_back({field("id").text, time("created_at"), field("legal").number != 0});
        } else if (shape == &shapes::clock) {
            clock_ = {count("period", 0), count("plies_in_period", 0), duration("remaining")};
        } else if (shape == &shapes::result) {
            take_result();
        } else if (shape == &shapes::period) {
            take_period();
        } else if (shape == &shapes::timings) {
            take_timing(record.fields[0].number);
        } else {
            take_terms();
        }
    }

    void take_result() {
        scores_ = {{field("first").number, field("second").number}};
        const std::int64_t first = scores_[Seat::First];
        if (first < 0 || first > 100 || scores_[Seat::Second] != 100 - first) {
            refuse("ABI-24", "", "must be two scores of 0 or more whose sum is 100");
        }
    }

    void take_period() {
        Period& period = control_.emplace_back();
        period.duration = Seconds{field("duration").number};
        if (field("increment").type != JsonType::Null) period.increment = Seconds{field("increment").number};
        if (field("plies").type != JsonType::Null) period.plies = field("plies").number;
    }

    void take_timing(std::int64_t seconds) {
        if (std::ssize(timings_) == move_cap) {
            refuse("OP-12", "", "is one more than the 600 allowed");
        } else {
            timings_.emplace_back(checked_time(seconds, ""));
        }
    }

    void take_terms() {
        Terms& terms = session_.terms;
        stage_ = Stage::Terms;
        terms.id = id("id");
        terms.players = {{key("first"), key("second")}};
        if (field("timestamper").type != JsonType::Null) terms.timestamper = key("timestamper");
        if (terms.players[Seat::First] == terms.players[Seat::Second])
            refuse("MODEL-2", "second", "must differ from first");
        terms.time_control = time_control();
        stage_ = Stage::Position;
        terms.position = position();
        stage_ = Stage::Start;
        terms.start = time("start");
        stage_ = Stage::SideToMove;
        if (terms.position.to_move != Seat::First) {
            refuse("MODEL-2", "position", "must have first to move", ErrorCode::InvalidPosition);
        }
        stage_ = Stage::Rest;
    }

    const Record::Field& field(std::string_view name) const {
        return record_->fields[shapes::place_of(*record_->shape, name)];
    }

    template <class Hex>
    Hex hex(std::string_view name) {
        const auto value = Hex::parse(field(name).text);
        if (!value) refuse("ABI-17", name, "must be 64 lower-case hex digits");
        return value.value_or(Hex{});
    }
    EventId id(std::string_view name) { return hex<EventId>(name); }
    PublicKey key(std::string_view name) { return hex<PublicKey>(name); }

    Seconds checked_time(std::int64_t seconds, std::string_view name) {
        if (seconds < 0 || seconds >= time_limit) refuse("ABI-15", name, "must be from 0 to 2^40 - 1");
        return Seconds{seconds};
    }
    Seconds duration(std::string_view name) { return checked_time(field(name).number, name); }
    Instant time(std::string_view name) { return Instant{duration(name)}; }

    std::int64_t count(std::string_view name, std::int64_t least) {
        const std::int64_t number = field(name).number;
        if (number < least || number >= count_limit)
            refuse("ABI-16", name, "must be from " + std::to_string(least) + " to 2^31 - 1");
        return number;
    }

    Seat seat(std::string_view member) {
        for (const Seat seat : seats) {
            if (field(member).text == sanki::name(seat)) return seat;
        }
        refuse("ABI-18", member, "must be 'first' or 'second'");
        return Seat::First;
    }

    std::string status() {
        const std::string& text = field("status").text;
        if (text.empty() || text.size() > 32 ||
            !std::ranges::all_of(text, [](char c) { return c >= 'a' && c <= 'z'; })) {
            refuse("ABI-23", "status", "must be 1 to 32 letters from a to z");
        }
        return text;
    }

    TimeControl time_control() {
        if (!is_valid(control_))
            refuse("ABI-19", "time_control", "must be one or more periods, in range and valid by CLOCK-2");
        return std::move(control_);
    }

    Variant variant() {
        const auto known = parse_variant(field("variant").text);
        if (!known) refuse("OP-2", "variant", "must be 'chess', 'ogi' or 'xiongqi'", ErrorCode::UnknownVariant);
        return known.value_or(Variant::Chess);
    }

    Position position() {
        const auto parsed = parse_feen(field("position").text);
        if (parsed) return *parsed;
        const auto& [reason, offset] = parsed.error();
        refuse(reason.rule, "position", "at byte " + std::to_string(offset) + ": " + std::string(reason.text),
               ErrorCode::InvalidPosition);
        return {};
    }

    void refuse(std::string_view rule, std::string_view member, std::string_view complaint,
                ErrorCode code = ErrorCode::Malformed) {
        if (bad_value_ && bad_value_stage_ <= stage_) return;
        std::string message = reader_.path();
        if (!message.empty() && !member.empty()) message += '.';
        message.append(member).append(" ").append(complaint);
        bad_value_ = Error{code, rule, std::move(message)};
        bad_value_stage_ = stage_;
    }

    ShapeReader reader_{shapes::request, [this](const Record& record) { take(record); }};
    const Record* record_ = nullptr;
    Stage stage_ = Stage::Rest;
    std::optional<Error> bad_value_;
    Stage bad_value_stage_ = Stage::Rest;

    Session session_;
    TimeControl control_;
    Scores scores_;
    Clock clock_;
    std::vector<Conclusion> conclusions_;
    std::vector<BareCandidate> candidates_;
    std::vector<Instant> timings_;
};

}  // namespace

tl::expected<Request, Error> decode_request(std::string_view text) {
    if (text.size() > max_request_bytes) return tl::unexpected(oversized_request());
    return Decoder().decode(text);
}

Error oversized_request() { return {ErrorCode::Oversized, "ABI-4", "the request is longer than 33554432 bytes"}; }

}  // namespace sanki::abi
