#include "engine/abi/respond.hpp"

#include "engine/abi/describe.hpp"
#include "engine/abi/ggn.hpp"
#include "engine/abi/values.hpp"
#include "engine/position/feen.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/status.hpp"
#include "engine/session/conclusion.hpp"

namespace sanki::abi {
namespace {

/// Writes each operation's members, in byte order (ABI-6), into an object that is already open.
class Responder {
  public:
    using Response = tl::expected<std::string, Error>;

    Responder() { out_.open('{'); }

    Response operator()(const OtherOperation& request) const {
        return tl::unexpected(Error{ErrorCode::UnsupportedOp, "ABI-3", "there is no operation " + excerpt(request.op)});
    }
    Response operator()(const Describe& /*no arguments*/) const { return describe_response(); }
    Response operator()(const Ggn& request) const { return ggn_response(request.variant); }

    Response operator()(const LegalMoves& request) {
        out_.key("moves").array(legal_contents(request.position));
        return done();
    }

    Response operator()(const Apply& request) {
        const auto applied = apply_content(request.position, request.move);
        if (!applied) return refusal(ErrorCode::Illegal, reason_for(applied.error()));
        out_.key("irreversible").boolean(applied->irreversible).member("position", to_feen(applied->position));
        return (*this)(Classify{applied->position});
    }

    Response operator()(const Classify& request) {
        out_.member("status", sanki::name(classify(request.position)));
        return done();
    }

    Response operator()(const StateAt& request) {
        const Replay replay(request.session);
        const auto state = replay.state_at(request.cutoff);
        if (!state) return without_verdict(state.error());
        out_.key("chain").array(state->chain, [&](const Link& link) {
            out_.open('{').member("at", link.timing).member("id", link.ply->id).close('}');
        });
        out_.key("end").open('{');
        std::visit([&](const auto& end) { write_end(end); }, state->end);
        out_.close('}');
        return done();
    }

    Response operator()(const VerdictAt& request) {
        const auto verdict = Replay(request.session).verdict_at(request.invoker, request.cutoff);
        if (!verdict) return without_verdict(verdict.error());
        write_verdict(out_.key("verdict"), *verdict);
        return done();
    }

    Response operator()(const Check& request) {
        const auto ruling = check_conclusion(Replay(request.session), request.conclusion);
        if (!ruling) return without_verdict(ruling.error());
        if (ruling->conforming) {
            write_verdict(out_.key("conforming"), ruling->verdict);
        } else {
            write_claim(out_.key("wrong").open('{').key("claimed"), request.conclusion.claim);
            write_verdict(out_.key("expected"), ruling->verdict).close('}');
        }
        return done();
    }

    Response operator()(const SelectConclusion& request) {
        const auto selected = select_conclusion(Replay(request.session), request.conclusions);
        if (!selected) return without_verdict(selected.error());
        out_.key("canonical");
        if (const auto& canonical = *selected) {
            out_.open('{').member("cutoff", canonical->cutoff).member("id", canonical->id);
            write_verdict(out_.key("verdict"), canonical->verdict).close('}');
        } else {
            out_.null();
        }
        return done();
    }

    Response operator()(const Select& request) {
        const auto selected = select_bare(request.candidates, request.boundary, request.cap);
        out_.member("result", selected ? "applied" : "unfilled").key("selected").nullable(selected);
        return done();
    }

    Response operator()(const Elapsed& request) {
        out_.member("elapsed", elapsed(request.anchor, request.timing));
        return done();
    }

    Response operator()(const Charges& request) {
        Instant anchor = request.start;
        BySeat<std::vector<Seconds>> charges;
        for (std::size_t length = 0; length < request.timings.size(); ++length) {
            charges[seat_after(length)].push_back(elapsed(anchor, request.timings[length]));
            anchor = std::max(anchor, request.timings[length]);
        }
        out_.member("anchor", anchor).key("first").array(charges[Seat::First]);
        out_.member("on_move", sanki::name(seat_after(request.timings.size())))
            .key("second")
            .array(charges[Seat::Second]);
        return done();
    }

    Response operator()(const ChargeClock& request) {
        const auto charged = charge(request.time_control, request.clock, request.elapsed);
        if (charged) write_clock(out_.key("clock"), *charged);
        out_.member("kind", charged ? "continued" : "flagged");
        return done();
    }

  private:
    Response done() { return out_.close('}').take(); }

    static Response refusal(ErrorCode code, Reason reason) {
        return tl::unexpected(Error{code, reason.rule, std::string(reason.text)});
    }

    Response without_verdict(NoVerdict cause) {
        if (cause == NoVerdict::Inconsistent) return refusal(ErrorCode::Inconsistent, reason_for(cause));
        out_.member("no_verdict", sanki::name(cause));
        return done();
    }

    void write_end(const Ongoing& game) {
        out_.key("ongoing").open('{').member("anchor", game.anchor).key("clocks").open('{');
        for (const Seat seat : seats) write_clock(out_.key(sanki::name(seat)), game.clocks[seat]);
        out_.close('}').member("half_move", game.half_move).member("position", to_feen(game.position)).close('}');
    }

    void write_end(const Terminal& ended) {
        write_verdict(out_.key("terminal").open('{').member("at", ended.at).key("verdict"), ended.verdict).close('}');
    }

    JsonWriter out_;
};

}  // namespace

tl::expected<std::string, Error> respond(const Request& request) { return std::visit(Responder(), request); }

}  // namespace sanki::abi
