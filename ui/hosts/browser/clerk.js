// The engine that keeps the save. It answers only once the call's changes are stored.

import { failed } from "./answers.js";
import { Engine } from "./engine.js";
import { takeFile } from "./exported.js";
import * as store from "./store.js";

/** Just over the largest file that the engine takes, so that it refuses a larger one itself. */
const UPLOAD_LIMIT = 129 << 20;

/** @type {Engine | undefined} */
let engine;
/** @type {IDBDatabase | undefined} */
let database;

/** @type {(ask: import("./desk.js").Ask, claim: import("./tab.js").Claim) => Promise<import("./desk.js").Reply>} */
export async function answer({ json, link, isLaunch, upload }, claim) {
  const bytes = await upload?.slice(0, UPLOAD_LIMIT).arrayBuffer().catch(() => null);
  if (bytes === null) return { answer: failed("open the file", "the browser can't read it") };
  /** @type {[string, Uint8Array][]} */
  let pieces = [];
  try {
    if (!engine) {
      database = claim.refusal ? undefined : await store.open(claim.name);
      pieces = database ? await store.read(database) : [];
      engine = start(claim.hasLock, claim.refusal, pieces);
    }
    const answer = engine.answer(json, link, bytes && new Uint8Array(bytes));
    const changes = engine.takeChanges();
    if (database && changes.length) await store.write(database, changes);
    for (const used of changes) used.free();
    return { answer, file: takeFile(engine) };
  } catch (cause) {
    if (cause instanceof WebAssembly.RuntimeError) throw cause;
    // The engine believes in changes that were not stored, so the next call starts from what was.
    engine?.free();
    database?.close();
    engine = database = undefined;
    const why = cause?.name === "QuotaExceededError" ? "it is full" : "the browser does not allow it";
    if (!isLaunch) return { answer: failed("use this browser's storage", why) };
    engine = start(false, why, pieces);
    return { answer: engine.answer(json, link) };
  }
}

/** @type {(hasLock: boolean, refusal: string | undefined, pieces: [string, Uint8Array][]) => Engine} */
function start(hasLock, refusal, pieces) {
  const engine = new Engine(hasLock, refusal);
  for (const [name, piece] of pieces) engine.restore(name, piece);
  return engine;
}
