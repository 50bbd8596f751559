#include "engine/quaternity/refusal.hpp"

namespace sanki::quaternity {

Reason reason_for(Refusal refusal) {
    switch (refusal) {
        case Refusal::MatchOver: return {"QEND-2", "the match is over"};
        case Refusal::NoOwnPiece: return {"QBOARD-3", "the player on turn controls no piece on that square"};
        case Refusal::GoesNowhere: return {"QJSON-4", "the move starts and ends on the same square"};
        case Refusal::OutOfReach: return {"QMOVE-1", "the piece does not reach that square"};
        case Refusal::OwnPieceThere: return {"QMOVE-3", "the piece there has the same controller"};
        case Refusal::KingThere: return {"QMOVE-3", "kings are never captured"};
        case Refusal::NotAPawnMove: return {"QPAWN-2", "a pawn goes one square, and only along a heading that it has"};
        case Refusal::PawnBlocked: return {"QPAWN-2", "a pawn steps only onto an empty square"};
        case Refusal::NothingToTake: return {"QPAWN-3", "a pawn goes diagonally only to capture"};
        case Refusal::PromotionUnnamed: return {"QPAWN-6", "the move promotes, but names no piece"};
        case Refusal::PromotionNeedless: return {"QPAWN-6", "the move names a piece, but does not promote"};
        case Refusal::PromotionForbidden: return {"QJSON-4", "nothing promotes to a king or a pawn"};
        case Refusal::LeavesCheck: return {"QCHECK-3", "a king of the mover would be attacked"};
        case Refusal::Unsafe: return {"QBATCH-6", "its settlement would mate the mover or leave it in check"};
        case Refusal::PassWithMove: return {"QPASS-1", "the player on turn has a basic move"};
        case Refusal::PassInCheck: return {"QPASS-1", "the player on turn is in check"};
        case Refusal::OfferPending: return {"QOFFER-1", "an offer is already pending"};
        case Refusal::NoOffer: return {"QOFFER-6", "no offer is pending"};
        case Refusal::NotAVoter: return {"QOFFER-2", "only the other active players vote"};
        case Refusal::AlreadyAccepted: return {"QOFFER-2", "that player has already accepted"};
        case Refusal::NotActive: return {"QFREEZE-1", "that player is not active"};
        case Refusal::NothingToUndo: return {"QUNDO-3", "the history is empty"};
        case Refusal::Vetoed: return {"QGUARD-2", "the next player would be trapped"};
        case Refusal::Stuck: return {"QGUARD-4", "the position is stuck, so only undo applies"};
    }
    return {};
}

}  // namespace sanki::quaternity
