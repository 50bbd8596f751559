export { check } from "./lib/check.mjs";
export { vectors } from "./lib/vectors.mjs";

/** @typedef {import("./lib/operations.mjs").Operations} Operations */
/** @typedef {import("./lib/messages.mjs").Op} Op */
/**
 * @template {Op} [O=Op]
 * @typedef {import("./lib/messages.mjs").Request<O>} Request
 */
/**
 * @template {Op} [O=Op]
 * @typedef {import("./lib/messages.mjs").Response<O>} Response
 */
/**
 * @template {Op} [O=Op]
 * @typedef {import("./lib/vectors.mjs").Vector<O>} Vector
 */
/** @typedef {import("./lib/messages.mjs").Answer} Answer */
/** @typedef {import("./lib/messages.mjs").Level} Level */
/** @typedef {import("./lib/messages.mjs").Pairing} Pairing */
/** @typedef {import("./lib/check.mjs").CheckOptions} CheckOptions */
/** @typedef {import("./lib/check.mjs").Report} Report */
