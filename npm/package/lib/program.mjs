// Runs the C++ program, and does for it what it cannot do from inside WebAssembly.
import { constants, tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { startProcess } from "./child.mjs";
import { adaptFiles, lockUntilClosed } from "./files.mjs";
import { argumentsFromWindows, fromWindows, toWindows } from "./paths.mjs";
import { Pipes } from "./pipes.mjs";
import { relayServices } from "./relay-link.mjs";
import { listenerServices } from "./relay-listener.mjs";

/** @import { Child } from "./child.mjs" */
/** @import { Reply } from "./sanki.mjs" */
/** @typedef {Record<string, (given: any, bytes: Uint8Array) => Reply | void | Promise<Reply | void>>} Services */
/** @typedef {(command: string[], environment: NodeJS.ProcessEnv) => Child | Promise<Child>} StartChild */

const onWindows = process.platform === "win32";
const forProgram = (/** @type {string} */ path) => (onWindows ? fromWindows(path) : path);

/**
 * @param {StartChild} startChild
 * @returns {Services}
 */
function childServices(startChild) {
  /** @type {Record<number, Pipes>} */
  const children = {};
  const environment = { ...process.env };
  let started = 0;
  return {
    set_for_children({ name, value }) {
      environment[name] = onWindows && value ? toWindows(value) : value;
    },
    async start(command) {
      const number = started++;
      children[number] = new Pipes(await startChild(command, environment));
      return { value: number };
    },
    advance: ({ child, milliseconds }, bytes) => children[child].advance(bytes, milliseconds),
    close_input: (child) => children[child].closeInput(),
    ending: async ({ child, milliseconds }) => ({ value: await children[child].ending(milliseconds) }),
    stop(child) {
      children[child].stop();
      delete children[child];
    },
  };
}

/** Emscripten is about to make the program's status that of Node itself. */
function keepExitCode() {
  const { exitCode } = process;
  queueMicrotask(() => (process.exitCode = exitCode));
}

/**
 * @param {string[]} words The command line.
 * @param {object} [options]
 * @param {boolean} [options.forwardsSignals]
 * @param {number} [options.output] A descriptor that takes the place of stdout and stderr.
 * @param {StartChild} [options.startChild]
 * @returns {Promise<number>} The exit status.
 */
export async function runProgram(words, { forwardsSignals = false, output, startChild = startProcess } = {}) {
  // Its top-level await would keep require() from loading the package.
  const { default: load } = await import("./sanki.mjs");
  return new Promise((resolve, reject) => {
    /** @type {Services} */
    const services = {
      ...childServices(startChild),
      ...relayServices(),
      ...listenerServices(),
      program_path: () => ({ value: forProgram(fileURLToPath(import.meta.url)) }),
      lock: async (descriptor) => lockUntilClosed((await loading).FS.streams[descriptor]),
    };
    const loading = load({
      host: async (name, given, bytes) => (await services[name](given, bytes)) ?? {},
      preRun: [(program) => Object.assign(program.ENV, process.env, { TMPDIR: forProgram(tmpdir()) })],
      onExit(status) {
        keepExitCode();
        queueMicrotask(() => resolve(status));
      },
      onAbort: (cause) => reject(new Error(`sanki stopped: ${cause}`)),
    });
    loading.then((program) => {
      adaptFiles(program.FS, output);
      for (const signal of forwardsSignals ? /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]) : []) {
        process.on(signal, () => program._raise(constants.signals[signal]));
      }
      keepExitCode();
      program.callMain(onWindows ? argumentsFromWindows(words) : [...words]);
    }).catch(reject);
  });
}
