// What Emscripten's view of Node's files lacks.
import { fstatSync, mkdirSync, rmSync, statSync } from "node:fs";
import { devNull } from "node:os";
import { setTimeout } from "node:timers/promises";
import { isatty } from "node:tty";
import { fromWindows, toWindows } from "./paths.mjs";

/** @import { FileSystem, Stream } from "./sanki.mjs" */

const emscriptenAgain = 6;
const abandonedLockMilliseconds = 30_000;

/**
 * @template {keyof FileSystem} Name
 * @param {FileSystem} files @param {Name} name @param {(inner: any, ...given: any[]) => unknown} outer
 */
function wrap(files, name, outer) {
  const inner = files[name];
  files[name] = /** @type {any} */ ((/** @type {unknown[]} */ ...given) => outer(inner, ...given));
}

/** Node makes a pipe non-blocking, and the program expects to wait. @param {Function} inner @param {unknown[]} given */
function untilReady(inner, ...given) {
  for (;;) {
    try {
      return inner(...given);
    } catch (error) {
      if (/** @type {{ errno?: number }} */ (error).errno !== emscriptenAgain) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** @param {FileSystem} files */
function translateWindowsPaths(files) {
  for (const name of /** @type {const} */ (["open", "stat", "lookupPath", "mkdir", "rename", "readdir", "readlink", "unlink", "rmdir", "chmod"])) {
    wrap(files, name, (inner, ...given) => inner(...given.map((one) => (typeof one === "string" ? toWindows(one) : one))));
  }
  for (const name of /** @type {const} */ (["cwd", "readlink"])) wrap(files, name, (inner, ...given) => fromWindows(inner(...given)));
}

/**
 * @param {FileSystem} files
 * @param {number} [output] Takes the place of stdout and stderr.
 */
export function adaptFiles(files, output) {
  if (process.platform === "win32") translateWindowsPaths(files);
  for (const stream of files.streams.slice(0, 3)) {
    if (stream.fd > 0) stream.nfd = output ?? stream.nfd;
    stream.tty = isatty(stream.nfd);
    // They are not the program's to close.
    stream.shared.refcnt = Infinity;
  }
  // Windows has no such names, and a socket cannot be opened by one.
  const standard = (/** @type {string} */ path) => files.streams[["/dev/stdin", "/dev/stdout", "/dev/stderr"].indexOf(path)];
  wrap(files, "stat", (inner, path, ...rest) => (standard(path) ? fstatSync(standard(path).nfd) : inner(path, ...rest)));
  wrap(files, "open", (inner, path, ...rest) => {
    if (standard(path)) return files.createStream(standard(path));
    const stream = inner(path === "/dev/null" ? devNull : path, ...rest);
    const status = fstatSync(stream.nfd);
    return Object.assign(stream, { seekable: status.isFile() || status.isDirectory() });
  });
  wrap(files, "read", untilReady);
  wrap(files, "write", untilReady);
  wrap(files, "close", (inner, /** @type {Stream} */ stream) => {
    stream.unlock?.();
    inner(stream);
  });
}

/**
 * Node has no file locks, so a folder beside the file stands for one until the file is closed.
 * @param {Stream} stream
 */
export async function lockUntilClosed(stream) {
  const lock = `${stream.path}.sanki-lock`;
  const unlock = () => rmSync(lock, { recursive: true, force: true });
  for (;;) {
    try {
      mkdirSync(lock);
      stream.unlock = unlock;
      return;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") return;
    }
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held && Date.now() - held.mtimeMs > abandonedLockMilliseconds) unlock();
    await setTimeout(10);
  }
}
