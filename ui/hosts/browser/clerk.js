// The engine that keeps the save. It answers only once the call's changes are stored.

import { HOME, SITE } from "./address.js";
import { text } from "./answers.js";
import * as database from "./database.js";
import { Engine } from "./engine.js";
import * as handover from "./handover.js";
import * as files from "./pieces.js";

/** Each try is overtaken only if another tab writes during its few milliseconds. */
const MOST_TRIES = 20;

/** @type {Engine | undefined} */
let engine;
/** @type {{name?: string} | undefined} */
let failure;
let hasWorked = false;

/** @type {(ask: import("./desk.js").Ask) => Promise<import("./desk.js").Reply>} */
export async function answer({ json, link, isLookOnly, upload }) {
  // Storage that has just failed may take long to fail again, and an export must not wait for it.
  if (!(failure && isLookOnly)) await pull();
  for (let tries = 1; ; tries++) {
    files.refuse(failure && reasonFor(failure));
    handover.begin(upload);
    const answer = (engine ??= new Engine(HOME.href)).answer(json, link);
    if (failure || (await attempt(database.push))) {
      const isLost = hasWorked && Boolean(failure) && failure.name !== "QuotaExceededError";
      return { answer, file: handover.takeDownload(), isLost };
    }
    // The engine believes in changes that were not stored, so it starts again from what was.
    files.undo();
    engine.free();
    engine = undefined;
    if (!failure && tries === MOST_TRIES) failure = { name: "TimeoutError" };
    if (!failure) await pull();
  }
}

async function pull() {
  const wasOpen = hasWorked && !failure;
  await attempt(() => database.pull(SITE));
  // A browser may close the connection of a tab that is put away.
  if (failure && wasOpen) await attempt(() => database.pull(SITE));
  hasWorked ||= !failure;
}

/** @type {<T>(work: () => Promise<T>) => Promise<T | undefined>} */
async function attempt(work) {
  try {
    failure = undefined;
    return await work();
  } catch (cause) {
    failure = cause ?? {};
    database.close();
  }
}

/** @type {(cause: {name?: string}) => string} */
const reasonFor = ({ name }) =>
  JSON.stringify(
    { QuotaExceededError: text("host-full"), TimeoutError: text("host-silent") }[name] ?? text("host-forbidden"),
  );
