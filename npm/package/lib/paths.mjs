// The program knows only POSIX paths, so on Windows it sees C:\a\b as /C:/a/b.

/** @param {string} path */
export const fromWindows = (path) => path.replaceAll("\\", "/").replace(/^(--[a-z-]+=)?([A-Za-z]:\/)/, "$1/$2");

/** @param {string} path */
export const toWindows = (path) => path.replace(/^[\\/]([A-Za-z]:)([\\/]|$)/, "$1/");

/** The words after `--` are another program's. @param {string[]} words */
export function argumentsFromWindows(words) {
  const own = words.includes("--") ? words.indexOf("--") : words.length;
  return words.map((word, place) => (place < own ? fromWindows(word) : word));
}
