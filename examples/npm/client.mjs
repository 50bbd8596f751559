// A client that so far only charges time (TIME-9).

/** @type {import("sanki-conformance").Answer} */
export function answer(request) {
  if (request.op === "elapsed") return { elapsed: Math.max(0, request.timing - request.anchor) };
}
