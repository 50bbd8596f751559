// Written by npm/write-types.mjs from vectors/schema.json.

export type Count = number;
export type PositionStatus = "ongoing" | "checkmate" | "stalemate" | "nomove" | "insufficient";
/**
 * An id or a key (ABI-17).
 */
export type Hex = string;
/**
 * Duration, increment and Plies (ABI-19).
 *
 * @minItems 3
 * @maxItems 3
 */
export type Period = [Time, Time | null, Count | null];
/**
 * An instant or a duration, in seconds (ABI-15).
 */
export type Time = number;
export type Status =
  | "checkmate"
  | "timeout"
  | "resignation"
  | "stalemate"
  | "nomove"
  | "insufficient"
  | "repetition"
  | "movelimit"
  | "movecap"
  | "agreement";
export type Seat = "first" | "second";
export type VerdictAtResponse =
  | {
      verdict: Verdict;
    }
  | {
      no_verdict: "before_start";
    };
export type CheckResponse =
  | {
      conforming: Verdict;
    }
  | {
      wrong: {
        claimed: {
          result: Result;
          status: string;
        };
        expected: Verdict;
      };
    }
  | {
      no_verdict: "other_session" | "not_a_player" | "pending" | "before_start";
    };
export type SelectResponse =
  | {
      result: "applied";
      selected: string;
    }
  | {
      result: "unfilled";
      selected: null;
    };
export type ClockResponse =
  | {
      clock: Clock;
      kind: "continued";
    }
  | {
      kind: "flagged";
    };
export type ValidateEventResponse =
  | {
      difficulty: Count;
      id: Hex;
      valid: true;
    }
  | {
      valid: false;
    };
export type Player = "white" | "red" | "black" | "green";
export type MatchStatus = "active" | "frozen" | "eliminated";
export type MatchAction =
  | {
      do: "move";
      from: string;
      to: string;
      promotion?: "queen" | "rook" | "bishop" | "knight" | "king" | "pawn";
    }
  | {
      do: "pass" | "propose_draw" | "undo";
    }
  | {
      do: "respond";
      player: Player;
      accept: boolean;
    }
  | {
      do: "resign" | "time_loss" | "walkover";
      player: Player;
    };

/**
 * The shapes of a well-formed request for each operation, and of a response that is no error. The rules narrow them further.
 */
export interface Operations {
  describe: {
    request: DescribeRequest;
    response: DescribeResponse;
  };
  ggn: {
    request: GgnRequest;
    response: GgnResponse;
  };
  legal_moves: {
    request: LegalMovesRequest;
    response: LegalMovesResponse;
  };
  apply: {
    request: ApplyRequest;
    response: ApplyResponse;
  };
  classify: {
    request: ClassifyRequest;
    response: ClassifyResponse;
  };
  natural_state: {
    request: NaturalStateRequest;
    response: NaturalStateResponse;
  };
  verdict_at: {
    request: VerdictAtRequest;
    response: VerdictAtResponse;
  };
  check: {
    request: CheckRequest;
    response: CheckResponse;
  };
  select_conclusion: {
    request: SelectConclusionRequest;
    response: SelectConclusionResponse;
  };
  select: {
    request: SelectRequest;
    response: SelectResponse;
  };
  elapsed: {
    request: ElapsedRequest;
    response: ElapsedResponse;
  };
  charges: {
    request: ChargesRequest;
    response: ChargesResponse;
  };
  clock: {
    request: ClockRequest;
    response: ClockResponse;
  };
  validate_event: {
    request: ValidateEventRequest;
    response: ValidateEventResponse;
  };
  judge_events: {
    request: JudgeEventsRequest;
    response: JudgeEventsResponse;
  };
  quaternity_match: {
    request: QuaternityMatchRequest;
    response: QuaternityMatchResponse;
  };
}
/**
 * OP-1
 */
export interface DescribeRequest {
  op: "describe";
}
export interface DescribeResponse {
  abi: string;
  game: string;
  max_step: Count;
  positions: {
    [k: string]: string;
  };
  [k: string]: unknown;
}
/**
 * OP-2
 */
export interface GgnRequest {
  op: "ggn";
  variant: string;
}
export interface GgnResponse {
  ggn: {
    [k: string]: unknown;
  };
  variant: string;
}
/**
 * OP-3
 */
export interface LegalMovesRequest {
  op: "legal_moves";
  position: string;
}
export interface LegalMovesResponse {
  moves: string[];
}
/**
 * OP-4
 */
export interface ApplyRequest {
  op: "apply";
  position: string;
  move: string;
}
export interface ApplyResponse {
  irreversible: boolean;
  position: string;
  status: PositionStatus;
}
/**
 * OP-5
 */
export interface ClassifyRequest {
  op: "classify";
  position: string;
}
export interface ClassifyResponse {
  status: PositionStatus;
}
/**
 * OP-6
 */
export interface NaturalStateRequest {
  op: "natural_state";
  session: Terms;
  plies: Ply[];
  attestations: Attestation[];
  cutoff: Time;
}
export interface Terms {
  id: Hex;
  first: Hex;
  second: Hex;
  timestamper: Hex | null;
  time_control: Period[];
  position: string;
  start: Time;
}
export interface Ply {
  id: Hex;
  signer: Hex;
  session: Hex;
  step: Count;
  draw: boolean;
  content: string;
  created_at: Time;
}
export interface Attestation {
  id: Hex;
  signer: Hex;
  attests: Hex;
  created_at: Time;
}
export interface NaturalStateResponse {
  chain: {
    at: Time;
    id: Hex;
  }[];
  end:
    | {
        ongoing: {
          anchor: Time;
          clocks: {
            first: Clock;
            second: Clock;
          };
          half_move: Count;
          position: string;
        };
      }
    | {
        terminal: {
          at: Time;
          verdict: Verdict;
        };
      };
}
export interface Clock {
  period: Count;
  plies_in_period: Count;
  remaining: Time;
}
export interface Verdict {
  result: Result;
  status: Status;
}
export interface Result {
  first: Count;
  second: Count;
}
/**
 * OP-7
 */
export interface VerdictAtRequest {
  op: "verdict_at";
  session: Terms;
  plies: Ply[];
  attestations: Attestation[];
  invoker: Seat;
  cutoff: Time;
}
/**
 * OP-8
 */
export interface CheckRequest {
  op: "check";
  session: Terms;
  plies: Ply[];
  attestations: Attestation[];
  conclusion: Conclusion;
}
export interface Conclusion {
  id: Hex;
  signer: Hex;
  session: Hex;
  status: string;
  result: Result;
  created_at: Time;
}
/**
 * OP-9
 */
export interface SelectConclusionRequest {
  op: "select_conclusion";
  session: Terms;
  plies: Ply[];
  attestations: Attestation[];
  conclusions: Conclusion[];
}
export interface SelectConclusionResponse {
  canonical: {
    cutoff: Time;
    id: Hex;
    verdict: Verdict;
  } | null;
}
/**
 * OP-10
 */
export interface SelectRequest {
  op: "select";
  boundary: Time;
  cap: Count;
  candidates: {
    id: string;
    created_at: Time;
    legal: boolean;
  }[];
}
/**
 * OP-11
 */
export interface ElapsedRequest {
  op: "elapsed";
  anchor: Time;
  timing: Time;
}
export interface ElapsedResponse {
  elapsed: Time;
}
/**
 * OP-12
 */
export interface ChargesRequest {
  op: "charges";
  start: Time;
  timings: Time[];
}
export interface ChargesResponse {
  anchor: Time;
  first: Time[];
  on_move: Seat;
  second: Time[];
}
/**
 * OP-13
 */
export interface ClockRequest {
  op: "clock";
  time_control: Period[];
  clock: Clock;
  elapsed: Time;
}
/**
 * WOP-3
 */
export interface ValidateEventRequest {
  op: "validate_event";
  text: string;
}
/**
 * WOP-4
 */
export interface JudgeEventsRequest {
  op: "judge_events";
  events: string[];
  accepted: "all" | Hex[];
  rules: Hex[];
  matchmakers: Hex[];
}
export interface JudgeEventsResponse {
  conclusions: {
    [k: string]: "canonical" | "conforming" | "non_conforming" | "pending" | "unverified";
  };
  invalid: Count[];
  sessions: {
    [k: string]:
      | {
          conclusion: Hex;
          cutoff: Time;
          state: "concluded";
          verdict: Verdict;
        }
      | {
          state: "open" | "pending" | "unverified" | "superseded" | "non_conforming";
        };
  };
}
/**
 * QJSON-1
 */
export interface QuaternityMatchRequest {
  op: "quaternity_match";
  position: MatchPosition | null;
  actions: MatchAction[];
}
export interface MatchPosition {
  board: string[];
  turn: Player;
  status?: {
    [k: string]: MatchStatus;
  };
  control?: {
    [k: string]: Player;
  };
}
export interface QuaternityMatchResponse {
  ok: {
    history: Count;
    offer: {
      accepted: Player[];
      proposer: Player;
    } | null;
    outcome: "in_progress" | "win" | "draw_agreed" | "draw_stalemate" | "unresolved";
    position: MatchPosition;
    results: ("applied" | "rejected" | "unresolved")[];
    winner: Player | null;
  };
}
export interface ErrorResponse {
  error: {
    code:
      | "oversized"
      | "malformed"
      | "unsupported_op"
      | "unknown_variant"
      | "invalid_position"
      | "illegal"
      | "inconsistent";
    message?: string;
  };
}
