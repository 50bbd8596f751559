import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";

/**
 * Something that runs, and is talked to through three streams.
 * @typedef {object} Child
 * @property {import("node:stream").Writable} stdin
 * @property {import("node:stream").Readable} stdout
 * @property {import("node:stream").Readable} stderr
 * @property {Promise<string>} ending Completes "the program ...".
 * @property {() => void} kill Ends it, and all that it started.
 */

const onWindows = process.platform === "win32";

/** @param {number} pid */
function killTree(pid) {
  if (onWindows) return void spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // Its whole group has ended already.
  }
}

/**
 * Looks the program up in PATH, and uses no shell.
 * @param {string[]} command @param {NodeJS.ProcessEnv} env
 * @returns {Promise<Child>}
 */
export async function startProcess([program, ...words], env) {
  const child = spawn(program, words, { env, detached: !onWindows, windowsHide: true });
  await once(child, "spawn");
  const kill = () => {
    process.off("exit", kill);
    // Windows soon gives an ended process's number to another.
    if (!onWindows || child.exitCode === null) killTree(Number(child.pid));
  };
  process.on("exit", kill);
  const ending = once(child, "exit").then(([status, signal]) => {
    kill();
    const number = constants.signals[/** @type {NodeJS.Signals} */ (signal)];
    return signal ? `was killed by signal ${number} (${signal})` : `exited with status ${status}`;
  });
  return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, ending, kill };
}
