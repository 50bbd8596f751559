// The types of what a client is asked and answers.

/** @import { ErrorResponse, Operations } from "./operations.mjs" */

/** @typedef {keyof Operations} Op */
/**
 * @template {Op} [O=Op]
 * @typedef {Operations[O]["request"]} Request
 */
/**
 * @template {Op} [O=Op]
 * @typedef {Operations[O]["response"] | ErrorResponse} Response
 */
/** @typedef {"required" | "abi" | "advisory"} Level */
/** @typedef {"chess" | "ogi" | "xiongqi"} Variant */
/** @typedef {`${Variant}/${Variant}`} Pairing */

/**
 * A client. It returns nothing for an operation that it does not have. Cases below the `required` level include
 * requests that are malformed on purpose, and so do not have their type.
 * @callback Answer
 * @param {Request} request
 * @param {string} text The request as it was written.
 * @returns {Response | undefined | Promise<Response | undefined>}
 */

export {};
