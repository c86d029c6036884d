// This tab's right to the save.

import { HOME } from "./address.js";

/** @typedef {{name: string, hasLock: boolean, refusal?: string}} Claim */

const name = `sidle:${HOME.pathname}`;

/** A page that was closed or reloaded lets go a moment after the next one starts. */
const PATIENCE_MS = { newTab: 500, formerHolder: 4000 };

/** @returns {Promise<Claim>} */
export async function claim() {
  if (!navigator.locks) {
    return { name, hasLock: false, refusal: "it needs an https address" };
  }
  try {
    const patience = sessionStorage.getItem(name) ? PATIENCE_MS.formerHolder : PATIENCE_MS.newTab;
    const hasLock =
      (await hold({ ifAvailable: true })) || (await hold({ signal: AbortSignal.timeout(patience) }));
    sessionStorage[hasLock ? "setItem" : "removeItem"](name, "held");
    return { name, hasLock };
  } catch {
    return { name, hasLock: false, refusal: "the browser does not allow it" };
  }
}

/** @type {(options: LockOptions) => Promise<boolean>} */
function hold(options) {
  return new Promise((resolve, reject) => {
    const granted = (/** @type {Lock | null} */ lock) => {
      resolve(Boolean(lock));
      return lock && new Promise((release) => addEventListener("pagehide", (event) => {
        if (event.persisted) release(undefined);
      }));
    };
    navigator.locks
      .request(name, options, granted)
      .catch((cause) => (options.signal?.aborted ? resolve(false) : reject(cause)));
  });
}

// While this page was frozen for Back, another tab may have moved the save on.
addEventListener("pageshow", (event) => event.persisted && location.reload());

let hasAsked = false;

/** Firefox puts the question to the player, so it waits until there is a win to keep. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
