import { setTimeout as sleep } from "node:timers/promises";

/** In Unix seconds. The relay's clock is taken to agree. */
export function now() {
  return Math.floor(Date.now() / 1000);
}

/** @param {number} second */
export async function until(second) {
  while (now() < second) await sleep(second * 1000 - Date.now());
}
