#include "engine/abi/operations.hpp"
#include "engine/abi/request.hpp"
#include "engine/abi/values.hpp"
#include "engine/position/feen.hpp"

namespace sanki::abi {
namespace {

/// Writes the arguments of each operation.
struct Encoder {
    JsonWriter out;

    void operator()(const Describe& /*no arguments*/) {}
    void operator()(const OtherOperation& /*not kept*/) {}
    void operator()(const Ggn& request) { out.member("variant", sanki::name(request.variant)); }
    void operator()(const LegalMoves& request) { write(request.position); }
    void operator()(const Apply& request) { write(request.position).member("move", request.move); }
    void operator()(const Classify& request) { write(request.position); }
    void operator()(const StateAt& request) { write(request.session).member("cutoff", request.cutoff); }
    void operator()(const VerdictAt& request) {
        write(request.session).member("invoker", sanki::name(request.invoker)).member("cutoff", request.cutoff);
    }
    void operator()(const Check& request) {
        write(request.session).key("conclusion");
        write(request.conclusion);
    }
    void operator()(const SelectConclusion& request) {
        write(request.session).key("conclusions").array(request.conclusions, [&](const Conclusion& c) { write(c); });
    }
    void operator()(const Select& request) {
        out.member("boundary", request.boundary).member("cap", request.cap);
        out.key("candidates").array(request.candidates, [&](const BareCandidate& candidate) {
            out.open('{').member("id", candidate.id).member("created_at", candidate.timing);
            out.key("legal").boolean(candidate.legal).close('}');
        });
    }
    void operator()(const Elapsed& request) { out.member("anchor", request.anchor).member("timing", request.timing); }
    void operator()(const Charges& request) {
        out.member("start", request.start).key("timings").array(request.timings);
    }
    void operator()(const ChargeClock& request) {
        write_clock(write(request.time_control).key("clock"), request.clock).member("elapsed", request.elapsed);
    }

    JsonWriter& write(const Position& position) { return out.member("position", to_feen(position)); }

    JsonWriter& write(const TimeControl& control) {
        return out.key("time_control").array(control, [&](const Period& period) {
            out.open('[').value(period.duration).nullable(period.increment).nullable(period.plies).close(']');
        });
    }

    JsonWriter& write(const Session& session) {
        const Terms& terms = session.terms;
        out.key("session").open('{').member("id", terms.id);
        for (const Seat seat : seats) out.member(sanki::name(seat), terms.players[seat]);
        out.key("timestamper").nullable(terms.timestamper);
        write(terms.time_control);
        write(terms.position).member("start", terms.start).close('}');
        out.key("plies").array(session.plies, [&](const Ply& ply) {
            open_event(ply).member("session", ply.session).member("step", ply.step).key("draw").boolean(ply.draw);
            out.member("content", ply.content).member("created_at", ply.created_at).close('}');
        });
        return out.key("attestations").array(session.attestations, [&](const Attestation& attestation) {
            open_event(attestation).member("attests", attestation.attests);
            out.member("created_at", attestation.created_at).close('}');
        });
    }

    void write(const Conclusion& conclusion) {
        open_event(conclusion).member("session", conclusion.session).member("status", conclusion.claim.status);
        write_scores(out.key("result"), conclusion.claim.scores).member("created_at", conclusion.created_at).close('}');
    }

    template <class Event>
    JsonWriter& open_event(const Event& event) {
        return out.open('{').member("id", event.id).member("signer", event.signer);
    }
};

}  // namespace

std::string_view op_of(const Request& request) {
    const auto* other = std::get_if<OtherOperation>(&request);
    return other != nullptr ? other->op : signatures[request.index()].op;
}

std::string encode_request(const Request& request) {
    Encoder encoder;
    encoder.out.open('{').member("op", op_of(request));
    std::visit(encoder, request);
    return encoder.out.close('}').take();
}

}  // namespace sanki::abi
