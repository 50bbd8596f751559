import { PassThrough } from "node:stream";
import { inspect } from "node:util";

/** @import { Child } from "./child.mjs" */
/** @import { Answer } from "./messages.mjs" */

/** @param {string} code */
const refusal = (code) => ({ error: { code, message: "" } });

/** ABI-6 wants members in order. @param {string} _ @param {unknown} value */
const inOrder = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** @param {Answer} answer @param {string} line */
async function respond(answer, line) {
  let request;
  try {
    request = JSON.parse(line);
  } catch {
    return refusal("malformed");
  }
  if (typeof request?.op !== "string") return refusal("malformed");
  return (await answer(request, line)) ?? refusal("unsupported_op");
}

/**
 * A function behind the line protocol. An exception is to it what a crash is to a program.
 * @param {Answer} answer
 * @returns {Child}
 */
export function startFunction(answer) {
  const [stdin, stdout, stderr] = [new PassThrough({ encoding: "utf8" }), new PassThrough(), new PassThrough()];
  async function serve() {
    let started = "";
    try {
      for await (const chunk of stdin) {
        const lines = (started + chunk).split("\n");
        started = lines.pop() ?? "";
        for (const line of lines) {
          if (!stdin.destroyed) stdout.write(`${JSON.stringify(await respond(answer, line), inOrder)}\n`);
        }
      }
      return "returned";
    } catch (error) {
      // A report shows only the last lines of stderr, and the first of a stack say the most.
      stderr.write(inspect(error).split("\n").slice(0, 6).join("\n"));
      return "threw an exception";
    } finally {
      stderr.end();
      stdout.end();
    }
  }
  return { stdin, stdout, stderr, ending: serve(), kill: () => stdin.destroy() };
}
