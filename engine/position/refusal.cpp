#include "engine/position/refusal.hpp"

namespace sanki {

Reason reason_for(Refusal refusal) {
    switch (refusal) {
        case Refusal::TooLong: return {"MOVE-1", "the content is longer than 256 bytes"};
        case Refusal::NotATriple: return {"MOVE-1", "the content is not a JSON array of three elements"};
        case Refusal::BadElement: return {"MOVE-2", "a square or the actor is misspelled"};
        case Refusal::NotAMove: return {"MOVE-3", "the content is neither a board move nor a drop"};
        case Refusal::NoOwnPiece: return {"MOVE-5", "the side to move has no piece on that square"};
        case Refusal::OwnPieceThere: return {"PIECE-1", "a piece of the same side stands on the destination"};
        case Refusal::OutOfReach: return {"MOVE-5", "the piece does not reach that square"};
        case Refusal::NoCastlingRight: return {"CASTLE-2", "the corner does not hold a rook marked +"};
        case Refusal::CastlingBlocked: return {"CASTLE-3", "a piece stands between the royal and the corner"};
        case Refusal::CastlingAttacked: return {"CASTLE-4", "a square on the royal's way is attacked"};
        case Refusal::PromotionUnnamed:
            return {"PROMO-2", "the promotion does not name one of the variant's four pieces"};
        case Refusal::TokinNamed: return {"PROMO-3", "a Fu promotes with a null actor"};
        case Refusal::NeedlessActor: return {"PROMO-4", "a move that does not promote has an actor"};
        case Refusal::LeavesCheck: return {"CHECK-3", "the mover would be left in check"};
        case Refusal::NotInHand: return {"DROP-1", "the mover has no such piece to drop"};
        case Refusal::DropOnPiece: return {"DROP-2", "the destination of the drop is occupied"};
        case Refusal::FuOnLastRank: return {"DROP-3", "a Fu may not be dropped on the last rank"};
        case Refusal::Nifu: return {"DROP-4", "the mover already has a Fu on that file"};
        case Refusal::Uchifuzume: return {"DROP-5", "a dropped Fu may not give mate"};
        case Refusal::TooManyPieces: break;
    }
    return {"ODD-16", "a drop among 64 pieces cannot be played"};
}

}  // namespace sanki
